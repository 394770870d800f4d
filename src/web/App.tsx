import { type ReactNode, useSyncExternalStore } from "react";
import { connect, type Host } from "./client.ts";
import { idIn } from "./screens/address.ts";
import { Campaign } from "./screens/Campaign.tsx";
import { Home } from "./screens/Home.tsx";
import { Lazy, LazyEditor } from "./screens/Lazy.tsx";
import { Masthead, Trouble } from "./ui/Masthead.tsx";
import { mount } from "./ui/mount.tsx";
import { guardAgainstDoubleTaps } from "./ui/one-tap.ts";

function onNavigation(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

const BARE = <Masthead title="Convalesce" home />;

/** Addresses are `#/` for the list of campaigns, `#/campaign/tab` for one of them, and `#rules` for the editor. */
function App(): ReactNode {
  const address = useSyncExternalStore(onNavigation, () => location.hash);
  const [part, id, tab = "party"] = address.split("/");
  if (part === "#rules")
    return <LazyEditor meanwhile={BARE}>{({ OwnRules }) => <OwnRules key={address} address={address} />}</LazyEditor>;
  if (!id) return <Home />;
  const name = idIn(id);
  return tab === "backups" ? (
    <Lazy meanwhile={BARE}>{({ Backups }) => <Backups key={id} id={name} />}</Lazy>
  ) : (
    <Campaign key={id} id={name} tab={tab} />
  );
}

export function startApp(host: Host): void {
  connect(host);
  guardAgainstDoubleTaps();
  addEventListener("hashchange", () => scrollTo(0, 0));
  mount(
    <App />,
    <>
      {BARE}
      <Trouble message="This screen cannot be shown. All that you have done is kept. Reload the page." />
    </>,
  );
}
