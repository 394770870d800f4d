import { Sampler } from "../core/chance.ts";
import { performIn } from "../core/play.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { copyOf, type World } from "../core/world.ts";
import { horizonOf } from "../model/timeline.ts";
import { ESTIMATE_SEED } from "./effort.ts";
import { Healing, type Play, type Routine } from "./routine.ts";
import { type Outlook, outlookOf } from "./summary.ts";
import { stepOf } from "./timeline.ts";

export interface RoutineOdds {
  exact: boolean;
  /** Its `fitBy` is the chance that all are well enough, if the routine is given so many steps. */
  party: Outlook;
  /** For the same steps, how many of each extra it uses on average. */
  uses?: Record<string, number[]>;
}

/** The odds of a routine that is more than standing orders, by playing it. */
export function routineOdds(ruleset: Ruleset, start: World, routine: Routine, plays: number): RoutineOdds {
  const horizon = horizonOf(stepOf(ruleset));
  const healing = new Healing(ruleset, start, routine);
  const counts = (): number[] => new Array(horizon + 1).fill(0);
  const [fitBy, uses] = [counts(), Object.fromEntries(routine.extras.map((name) => [name, counts()]))];
  const add = (curve: number[], from: number, to: number): void => {
    for (let step = from; step <= to; step++) curve[step] = (curve[step] as number) + 1 / plays;
  };
  for (let seed = 0; seed < plays; seed++) {
    const dice = new Sampler(ESTIMATE_SEED + seed);
    const on =
      (world: World): Play =>
      (action) =>
        performIn({ ruleset, world, dice }, action);
    const world = copyOf(start);
    for (const name of healing.begin(world, on(world))) add(uses[name] as number[], 0, horizon);
    let end = { harms: "", used: [] as string[], isWell: false };
    for (let step = 0, isOver = false; !isOver; step++) {
      if (step > 0) healing.step(world, on(world));
      isOver = step === horizon || !healing.isMending(world);
      const last = isOver ? horizon : step;
      // Most steps change nobody's harm, and would end as the last did.
      const harms = world.characters.map(ruleset.health.harm).join();
      if (harms !== end.harms) {
        const ended = routine.extras.length > 0 ? copyOf(world) : world;
        end = { harms, used: healing.topUp(ended, on(ended)), isWell: healing.short(ended).length === 0 };
      }
      for (const name of end.used) add(uses[name] as number[], step, last);
      if (end.isWell) add(fitBy, step, last);
    }
  }
  return { exact: false, party: outlookOf(Float64Array.from(fitBy), horizon), uses };
}
