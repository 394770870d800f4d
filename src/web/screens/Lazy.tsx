import { type ReactNode, useEffect, useState } from "react";
import { Button, Problem } from "../ui/Button.tsx";
import type * as later from "./later.ts";

type Later = typeof later;

let loaded: Later | undefined;

async function load(): Promise<void> {
  loaded = await import("./later.ts");
}

/** Fetches the other screens before they are wanted, so that they still open if the server goes away. */
export function prefetch(): void {
  // Safari cannot say when it is idle.
  (globalThis.requestIdleCallback ?? setTimeout)(() => void load().catch(() => undefined));
}

/** Unlike React's own `lazy`, it shows at once what has been fetched, and survives a fetch that fails. */
export function Lazy({ children }: { children(screens: Later): ReactNode }): ReactNode {
  const [outcome, setOutcome] = useState<"loaded" | "failed">();
  useEffect(() => {
    if (loaded) return;
    load().then(
      () => setOutcome("loaded"),
      () => setOutcome("failed"),
    );
  }, []);
  if (loaded) return children(loaded);
  return (
    outcome === "failed" && (
      <div className="notice row">
        <Problem>This part of Convalesce could not be fetched. Once it is running, reload the page.</Problem>
        <Button onClick={() => location.reload()}>Reload</Button>
      </div>
    )
  );
}
