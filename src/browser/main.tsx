import "../web/no-eval.ts";
import { lazy, type ReactNode, Suspense } from "react";
import type { Campaign } from "../app/service.ts";
import { startApp } from "../web/App.tsx";
import { Problem } from "../web/ui/Button.tsx";
import { Copies } from "./copies/Copies.tsx";
import { Lost } from "./copies/Lost.tsx";
import { InstallFirst } from "./InstallFirst.tsx";
import { isOneFile } from "./offline/index.ts";
import { showPlayers } from "./players/page.tsx";
import { service } from "./service.ts";
import { isErasedWhenUnused } from "./storage/persistence.ts";
import { Whereabouts } from "./Whereabouts.tsx";

const Unfetched = (): ReactNode => <Problem>The snapshot could not be made. Go online, and reload the page.</Problem>;
const LazySnapshot = lazy(() => import("./players/Snapshot.tsx").catch(() => ({ default: Unfetched })));
const Snapshot = ({ id }: Campaign): ReactNode => (
  <Suspense>
    <LazySnapshot id={id} />
  </Suspense>
);

/** The game master's addresses all start with `#/` or `#rules`. */
const playersAddress = (): string[] | null => /^(#players|#snapshot)\/(.*)/.exec(location.hash);

const [address, kind, rest = ""] = playersAddress() ?? [];
addEventListener("hashchange", () => playersAddress()?.[0] === address || location.reload());
if (kind) showPlayers(service, kind, rest);
else
  startApp({
    service,
    site: location.protocol === "file:" ? undefined : location.href,
    Copies,
    Lost,
    Snapshot,
    Whereabouts,
    // The one file cannot be installed.
    get BeforeStarting() {
      return isErasedWhenUnused() && !isOneFile ? InstallFirst : undefined;
    },
  });
