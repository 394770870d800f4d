import { type ReactNode, useEffect, useState } from "react";
import { Problem } from "../ui/Button.tsx";

interface Script<T> {
  fetch(): Promise<T>;
  loaded?: T;
}

const later: Script<typeof import("./later.ts")> = { fetch: () => import("./later.ts") };
const editor: Script<typeof import("../editor/editor.ts")> = { fetch: () => import("../editor/editor.ts") };

async function load<T>(script: Script<T>): Promise<T> {
  script.loaded = await script.fetch();
  return script.loaded;
}

/** Fetches the other screens before they are wanted, so that they still open if the server goes away. */
export function prefetch(): void {
  // Safari cannot say when it is idle.
  (globalThis.requestIdleCallback ?? setTimeout)(() => void load(later).catch(() => undefined));
}

interface Props<T> {
  meanwhile?: ReactNode;
  children(screens: T): ReactNode;
}

/** Unlike React's own `lazy`, it shows at once what has been fetched, and survives a fetch that fails. */
function Fetched<T>({ script, meanwhile, children }: Props<T> & { script: Script<T> }): ReactNode {
  const [outcome, setOutcome] = useState<{ problem?: string }>();
  useEffect(() => {
    if (script.loaded) return;
    load(script).then(
      () => setOutcome({}),
      (error: Error) => setOutcome({ problem: error.message }),
    );
  }, [script]);
  if (script.loaded) return children(script.loaded);
  return (
    <>
      {meanwhile}
      {outcome?.problem && (
        <div className="notice">
          <Problem>{outcome.problem}</Problem>
        </div>
      )}
    </>
  );
}

export const Lazy = (props: Props<typeof import("./later.ts")>): ReactNode => <Fetched script={later} {...props} />;

/** The editor, with its gallery and the YAML parser, is fetched only when it is opened. */
export const LazyEditor = (props: Props<typeof import("../editor/editor.ts")>): ReactNode => (
  <Fetched script={editor} {...props} />
);
