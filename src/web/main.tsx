import "./no-eval.ts";
import { type ReactNode, useEffect, useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";
import { Campaign } from "./screens/Campaign.tsx";
import { Home } from "./screens/Home.tsx";
import { prefetch } from "./screens/Lazy.tsx";
import { guardAgainstDoubleTaps } from "./ui/one-tap.ts";

function onNavigation(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

/** Addresses are `#/` for the list of campaigns, and `#/campaign/tab` for one of them. */
function App(): ReactNode {
  const [, id, tab = "party"] = useSyncExternalStore(onNavigation, () => location.hash).split("/");
  useEffect(prefetch, []);
  return id ? <Campaign key={id} id={decodeURIComponent(id)} tab={tab} /> : <Home />;
}

guardAgainstDoubleTaps();
addEventListener("hashchange", () => scrollTo(0, 0));
createRoot(document.getElementById("app") as HTMLElement).render(<App />);
