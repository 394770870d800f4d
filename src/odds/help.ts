import type { Action } from "../core/action.ts";
import { untilDayEnds } from "../core/clock.ts";
import { advance, finishDay, partyIn } from "../core/party.ts";
import { perform } from "../core/play.ts";
import { reasonAgainst } from "../core/refusal.ts";
import { isCounted } from "../core/ruleset.ts";
import { copyOf, type World } from "../core/world.ts";
import { Budget, ifAffordable, stage } from "../search/budget.ts";
import { marginOf, Sampler } from "../search/chance.ts";
import { follow } from "../search/follow.ts";
import type { Modelled } from "../search/model.ts";
import { addTo, type Curve, curveOf } from "../search/recovery.ts";
import { BUDGETS, during, type Effort, ESTIMATE_SEED, sampled } from "./effort.ts";
import { forecastFor, obstacleFor } from "./forecast.ts";
import { exactSearch } from "./kits.ts";
import { mage } from "./mage.ts";
import { fewestDays } from "./plan.ts";
import { type Estimate, Rollouts } from "./rollouts.ts";
import { whyNotFit } from "./said.ts";

/** Who looks after the party. `orders` leaves its standing orders as they are. */
export const HELPS = ["orders", "none", "medicine", "magic", "both"] as const;
export type Help = (typeof HELPS)[number];

export interface Helped {
  fitBy: Curve;
  margin: number | undefined;
  why?: string | undefined;
}

function underOrders(ruleset: Modelled, world: World, days: number, effort: Effort): Helped {
  const forecast = forecastFor(ruleset, world, { ...effort, days });
  return { fitBy: Float64Array.from(forecast.party.fitBy), margin: forecast.margin, why: whyNotFit(forecast) };
}

/** One plan covers every day, so its own odds are the answer. */
function underPlan(ruleset: Modelled, world: World, days: number, effort: Effort): Helped {
  const goal = fewestDays(days);
  const budget = new Budget(effort.budget ?? BUDGETS.plan, stage(effort.onProgress, 0, 0.5));
  const fitBy = ifAffordable(() => {
    const { game, start, search } = exactSearch(ruleset, world, goal, budget);
    return follow(game, start, search.best, budget).fitBy;
  });
  if (fitBy) return { fitBy, margin: undefined };
  const rollouts = new Rollouts(ruleset, world, goal, during(effort, 0.5, 1));
  const habit = rollouts.bestHabit(0.15);
  const [estimate] = rollouts.weigh([{ first: habit(rollouts.start), habit }], 0.45) as [Estimate];
  return { fitBy: estimate.fitBy, margin: marginOf(estimate.plays) };
}

/** Plays the real rules many times. Today's help comes now, and each later day's in its evening. */
function played(ruleset: Modelled, start: World, days: number, help: Help, effort: Effort): Helped {
  const luck = new Sampler(ESTIMATE_SEED);
  const budget = new Budget(BUDGETS.overrun);
  const advise = help === "medicine" ? () => undefined : mage(ruleset, start, effort, budget);
  const onDay = new Float64Array(days + 1);
  let plays = 0;
  for (; plays === 0 || sampled(effort, plays, budget.spent, 0.6) < 1; plays++) {
    const world = copyOf(start);
    const scene = { ruleset, world, dice: luck };
    const party = partyIn(scene);
    const counted = world.characters.filter((character) => isCounted(ruleset, character));
    const isFit = (): boolean => counted.every((character) => ruleset.isFit(character));
    const act = (action: Action): void => {
      budget.spend(100 + 20 * world.characters.length);
      ruleset.actions[action.do]?.perform(scene, action as never);
    };
    const tend = (): void => {
      budget.spend(30 * world.characters.length);
      for (let cast = advise(world); cast; cast = advise(world)) act(cast);
      for (const chore of help === "magic" ? [] : ruleset.model.doctoring(world)) reasonAgainst(() => act(chore));
    };
    tend();
    let day = 0;
    while (!isFit() && ++day <= days) {
      if (day > 1) {
        while (untilDayEnds(world.minute) > 1) advance(scene, party, untilDayEnds(world.minute) - 1);
        tend();
      }
      finishDay(scene, party);
    }
    addTo(onDay, day);
    effort.onProgress?.(sampled(effort, plays, budget.spent, 0.6));
  }
  return { fitBy: curveOf(onDay, plays), margin: marginOf(plays) };
}

/** The party's odds with only some kinds of help, as docs/odds.md describes them. */
export function oddsWith(help: Help, ruleset: Modelled, actual: World, days: number, effort: Effort): Helped {
  if (help === "orders") return underOrders(ruleset, actual, days, effort);
  const { model } = ruleset;
  const hasMedicine = help === "medicine" || help === "both";
  const characters = actual.characters.map((one) =>
    model.without("magic", hasMedicine ? one : model.without("medicine", one)),
  );
  const world = copyOf({ ...actual, characters });

  // Most orders can be given now. What hangs on a roll, or must wait for a healer or a bed, has to be played.
  let isCertain = true;
  for (const action of hasMedicine ? model.doctoring(world) : []) {
    if (reasonAgainst(() => perform(ruleset, world, { ...action, ask: true }))) isCertain = false;
  }
  const hasMagic = (help === "magic" || help === "both") && model.hasMagic(world);
  if (isCertain && !hasMagic) return underOrders(ruleset, world, days, effort);
  const helped =
    isCertain && model.plansEveryDay
      ? underPlan(ruleset, world, days, effort)
      : played(ruleset, world, days, hasMagic ? help : "medicine", effort);
  const why = (helped.fitBy[days] as number) < 0.999 && obstacleFor(ruleset, world, days);
  return why ? { ...helped, why: hasMagic ? `without magic, ${why}` : why } : helped;
}
