import "./no-eval.ts";
import { startApp } from "./App.tsx";
import { overHttp } from "./http.ts";

startApp({ service: overHttp });
