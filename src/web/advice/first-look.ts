import { useEffect, useLayoutEffect, useSyncExternalStore } from "react";
import type { Action, Ruleset } from "../../core/ruleset.ts";
import { worldOf } from "../../core/scenario.ts";
import { isSame } from "../../core/values.ts";
import type { World } from "../../core/world.ts";
import type { LookOptions } from "../../odds/first-look.ts";
import type { Plan, PlanOptions, Suggestion } from "../../odds/plan.ts";
import type { Report } from "../odds/jobs.ts";
import type { Question } from "../odds/worker.ts";
import OddsWorker from "../odds/worker.ts?worker";

// A first look is quick only in a warm worker. So it has its own, which is never stopped: a question that is overtaken
// while it waits is dropped.

interface Look {
  world: World;
  /** The options, as JSON. */
  asked: string;
  before?: LookOptions["before"];
  found?: Suggestion | null;
}

/** How often the worker looks at the sample party, and the pause before each time, in which the page comes first. */
const [WARM_UPS, WARM_UP_PAUSE] = [6, 400];

let worker: Worker | undefined;
let isBusy = false;
let latest: Look | undefined;
/** The last plan that was shown, for as long as the table does only what it advised. */
let planned: (Pick<Look, "asked" | "before"> & { advised: Action[] }) | undefined;
const listeners = new Set<() => void>();

function work(look: Look): void {
  const finish = (found: Suggestion | null): void => {
    isBusy = false;
    look.found = found;
    if (latest && latest.found === undefined) work(latest);
    else for (const listener of listeners) listener();
  };
  isBusy = true;
  worker ??= new OddsWorker();
  // A problem is left for the plan to tell.
  worker.onmessage = ({ data }: MessageEvent<Report>) => finish((data.value as Suggestion | undefined) ?? null);
  worker.onerror = () => {
    worker = undefined;
    finish(null);
  };
  worker.postMessage({
    kind: "firstLook",
    world: look.world,
    options: { ...JSON.parse(look.asked), before: look.before },
  } satisfies Question);
}

const lookFor = (world: World, asked: string): Look | undefined =>
  latest?.world === world && latest.asked === asked ? latest : undefined;

function ask(world: World, asked: string, before?: Look["before"]): void {
  if (lookFor(world, asked)) return;
  latest = { world, asked, before };
  if (!isBusy) work(latest);
}

/** What was done may have more to it than what was advised, such as its dice. */
const isAdvised = (done: Action): boolean =>
  done.do === "wait" ||
  Boolean(planned?.advised.some((action) => Object.entries(action).every(([key, value]) => isSame(done[key], value))));

/** Asks the panel's question of the world that `done` has led to, so that the worker is at it while the page is being drawn. */
export function lookAhead(world: World, done: Action | undefined): void {
  if (!done || !isAdvised(done)) planned = undefined;
  if (latest && listeners.size > 0)
    ask(world, latest.asked, planned?.asked === latest.asked ? planned.before : undefined);
}

const warmUps = new Map<Ruleset, number>();

/** A party is often unhurt when the page is opened, and a look at it warms nothing. */
function useWarmUp(ruleset: Ruleset): void {
  useEffect(() => {
    const timer = setInterval(() => {
      const done = warmUps.get(ruleset) ?? 0;
      if (done === WARM_UPS) return clearInterval(timer);
      if (isBusy) return;
      warmUps.set(ruleset, done + 1);
      work({ world: worldOf(ruleset, { ...ruleset.sample, ruleset: ruleset.id, seed: 0 }), asked: "{}" });
    }, WARM_UP_PAUSE);
    return () => clearInterval(timer);
  }, [ruleset]);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A good first move in this very world, once one has been found. `plan` is this world's, when it is ready. */
export function useFirstLook(
  ruleset: Ruleset,
  world: World,
  options: PlanOptions,
  plan: Plan | undefined,
): Suggestion | undefined {
  const asked = JSON.stringify(options);
  useLayoutEffect(() => ask(world, asked), [world, asked]);
  useEffect(() => {
    if (!plan) return;
    const { next, agenda } = plan;
    const advised = [...(next ? [next] : []), ...(agenda[0]?.actions ?? [])];
    planned = { asked, before: { minute: world.minute, agenda }, advised };
  }, [plan, world, asked]);
  useWarmUp(ruleset);
  return useSyncExternalStore(subscribe, () => lookFor(world, asked)?.found ?? undefined);
}
