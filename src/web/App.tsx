import { type ReactNode, useEffect, useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";
import { connect, type Host } from "./client.ts";
import { Campaign } from "./screens/Campaign.tsx";
import { Home } from "./screens/Home.tsx";
import { Lazy, prefetch } from "./screens/Lazy.tsx";
import { guardAgainstDoubleTaps } from "./ui/one-tap.ts";

function onNavigation(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

/** Addresses are `#/` for the list of campaigns, and `#/campaign/tab` for one of them. */
function App(): ReactNode {
  const [, id, tab = "party"] = useSyncExternalStore(onNavigation, () => location.hash).split("/");
  useEffect(prefetch, []);
  if (!id) return <Home />;
  const name = decodeURIComponent(id);
  return tab === "backups" ? (
    <Lazy>{({ Backups }) => <Backups key={id} id={name} />}</Lazy>
  ) : (
    <Campaign key={id} id={name} tab={tab} />
  );
}

export function startApp(host: Host): void {
  connect(host);
  guardAgainstDoubleTaps();
  addEventListener("hashchange", () => scrollTo(0, 0));
  createRoot(document.getElementById("app") as HTMLElement).render(<App />);
}
