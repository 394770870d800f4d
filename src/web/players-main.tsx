import "./no-eval.ts";
import { createRoot } from "react-dom/client";
import { overHttp } from "./http.ts";
import { Players } from "./players.tsx";

createRoot(document.getElementById("app") as HTMLElement).render(<Players service={overHttp} />);
