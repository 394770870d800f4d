import { type ReactNode, useEffect, useState } from "react";
import { OWN } from "../../core/rules.ts";
import { fetchGame } from "../../rulesets/index.ts";
import { Problem } from "../ui/Button.tsx";

interface Script<T> {
  fetch(): Promise<T>;
  loaded?: T;
}

const later: Script<typeof import("./later.ts")> = { fetch: () => import("./later.ts") };
const editor: Script<typeof import("../editor/editor.ts")> = {
  fetch: async () => (await Promise.all([import("../editor/editor.ts"), fetchGame(OWN)]))[0],
};

async function load<T>(script: Script<T>): Promise<T> {
  script.loaded = await script.fetch();
  return script.loaded;
}

let hasBegun = false;

/**
 * Once a first screen is up, fetches the others, so that they still open if the server goes away. It says whether that
 * has begun. Whatever else is large waits for it too, so that the first screen has the network to itself.
 */
export function usePrefetch(isShown = true): boolean {
  const [isBegun, setBegun] = useState(hasBegun);
  useEffect(() => {
    if (isBegun || !isShown) return;
    const begin = (): void => {
      hasBegun = true;
      setBegun(true);
      load(later).catch(() => undefined);
    };
    // Safari cannot say when it is idle.
    if (typeof requestIdleCallback === "function") requestIdleCallback(begin, { timeout: 500 });
    else setTimeout(begin);
  }, [isBegun, isShown]);
  return isBegun;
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
