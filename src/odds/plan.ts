import * as z from "zod";
import type { Action } from "../core/action.ts";
import { whole } from "../core/fields.ts";
import { LIMITS } from "../core/limits.ts";
import type { World } from "../core/world.ts";
import { Budget, ifAffordable, stage } from "../search/budget.ts";
import { EQUAL } from "../search/expectimax.ts";
import { follow } from "../search/follow.ts";
import type { Cast, Game, Position } from "../search/game.ts";
import type { CastOdds, Modelled } from "../search/model.ts";
import { BUDGETS, during, type Effort, effortFields, orTooLarge, readOptions } from "./effort.ts";
import { obstacleFor } from "./forecast.ts";
import { exactSearch, type Goal } from "./kits.ts";
import { cheapest, type Estimate, Rollouts } from "./rollouts.ts";
import { type Certainty, certainty, daysUntilFit, HORIZON } from "./summary.ts";

export interface PlanOptions extends Effort {
  /** Seeks the best chance of being fit by this day, instead of the fewest days. */
  by?: number | undefined;
}

/** One of the two, as the plan was asked for. */
export interface Worth {
  /** The mean number of days until the party is fit, counting at most 60. */
  expectedDays?: number;
  /** That the party is fit by the day asked for. */
  chance?: number;
}

export interface Choice extends Worth {
  /** Null to cast nothing more today. */
  action: Action | null;
  said: string;
  /** What it loses against the best choice, in days or in chance. */
  loses: number;
  odds?: CastOdds;
}

export interface Plan extends Worth, Certainty {
  by?: number;
  /** Whether the plan covers today's casts only, with rest after them, or every day's. */
  covers: "today" | "every day";
  /** An action ready to run, or null when it is best to cast nothing more today. */
  next: Action | null;
  /** No casting can make the party fit in time. */
  isHopeless: boolean;
  /** What stands in the way without magic, where the plan is hopeless or takes over 30 days. */
  why?: string;
  /** The best first, each followed by the best play after it. */
  choices: Choice[];
  /** What "worst wound first" would bring, and what the plan gains over it. */
  habit: Worth & { gain: number };
}

interface Weighed {
  /** The best first. */
  choices: { first: Cast | undefined; cost: number }[];
  habitCost: number;
  margin?: number;
}

export const fewestDays = (days: number): Goal => ({ days, cost: daysUntilFit });

/** Stopping comes first, so that it wins a tie. */
function choicesAt(game: Game, position: Position): (Cast | undefined)[] {
  const casts = game.casts(position);
  return game.mustCast(position, casts) === "urgent" ? casts : [undefined, ...casts];
}

function searched(ruleset: Modelled, world: World, goal: Goal, budget: Budget): Weighed {
  const { game, start, search } = exactSearch(ruleset, world, goal, budget);
  const choices = choicesAt(game, start).map((first) => ({
    first,
    cost: search.costOf(start, first),
    drain: 0,
    spells: 0,
  }));
  const lowest = Math.min(...choices.map(({ cost }) => cost));
  const tied = choices.filter(({ cost }) => cost < lowest + EQUAL);
  // Among equal casts, the one whose whole line of play takes the least drain, and then the fewest spells.
  for (const choice of tied.length > 1 && tied[0]?.first ? tied : [])
    Object.assign(choice, search.tollOf(start, choice.first));
  const apart = (a: number, b: number): number => (Math.abs(a - b) < EQUAL ? 0 : a - b);
  choices.sort((a, b) => apart(a.cost, b.cost) || apart(a.drain, b.drain) || apart(a.spells, b.spells));
  const [habit] = game.habits;
  return { choices, habitCost: follow(game, start, habit, budget).cost };
}

const MOST_SAMPLED = 8;

/** The cheapest line, unless stopping is as good for all that the samples can tell, and spares drain. */
function leastDraining(lines: readonly Estimate[]): Estimate {
  const best = cheapest(lines);
  return lines.find(({ first, cost, margin }) => !first && best.drain > 0 && cost - best.cost < margin / 2) ?? best;
}

/** Picks the best habit, tries a few first choices before it, and then measures the winner on new luck. */
function estimated(ruleset: Modelled, world: World, goal: Goal, effort: Effort): Weighed {
  const rollouts = new Rollouts(ruleset, world, goal, effort);
  const { game, start } = rollouts;
  const habit = rollouts.bestHabit(0.15);
  const open = choicesAt(game, start);
  const favoured = [...game.habits.map((one) => one(start)), ...open].filter((cast) => open.includes(cast));
  const firsts = [...new Set([open[0], ...favoured])].slice(0, MOST_SAMPLED);
  const tried = rollouts.weigh(
    firsts.map((first) => ({ first, habit })),
    0.45,
  );
  const chosen = leastDraining(tried);

  const usual = { first: game.habits[0](start), habit: game.habits[0] };
  const [found, habitual] = rollouts.weigh([chosen, usual], 0.4) as [Estimate, Estimate];
  const best = leastDraining([found, habitual]);
  const others = tried
    .filter(({ first }) => first !== best.first)
    .map(({ first, cost }) => ({ first, cost: best.cost + (cost - chosen.cost) }));
  return { choices: [best, ...others.sort((a, b) => a.cost - b.cost)], habitCost: habitual.cost, margin: best.margin };
}

const optionsSchema = z.strictObject({ ...effortFields, by: whole(0, LIMITS.planDays).optional() });

/** The best use of the party's healing magic. */
export function planFor(ruleset: Modelled, world: World, given?: PlanOptions): Plan {
  const options = readOptions(optionsSchema, given);
  const { by } = options;
  const goal: Goal = by === undefined ? fewestDays(HORIZON) : { days: by, cost: (fitBy) => 1 - (fitBy[by] as number) };
  const budget = new Budget(options.budget ?? BUDGETS.plan, stage(options.onProgress, 0, 0.5));
  const { choices, habitCost, margin } =
    ifAffordable(() => searched(ruleset, world, goal, budget)) ??
    orTooLarge(() => estimated(ruleset, world, goal, during(options, 0.5, 1)));

  const worth = (cost: number): Worth =>
    by === undefined
      ? { expectedDays: Math.min(HORIZON, Math.max(0, cost)) }
      : { chance: Math.min(1, Math.max(0, 1 - cost)) };
  const best = choices[0] as Weighed["choices"][number];
  const above = (cost: number): number => (cost - best.cost < EQUAL ? 0 : cost - best.cost);
  const isHopeless = best.cost > goal.cost(new Float64Array(goal.days + 1)) - EQUAL;
  const why = isHopeless || best.cost > HORIZON / 2 ? obstacleFor(ruleset, world) : undefined;
  return {
    ...certainty(margin),
    ...(why && { why }),
    isHopeless,
    ...worth(best.cost),
    ...(by !== undefined && { by }),
    covers: ruleset.model.plansEveryDay ? "every day" : "today",
    next: best.first?.action ?? null,
    choices: choices.map(({ first, cost }) => {
      const odds = first && ruleset.model.castOdds(world, first.action);
      const said = first?.said ?? "Cast nothing more today";
      return { action: first?.action ?? null, said, ...worth(cost), loses: above(cost), ...(odds && { odds }) };
    }),
    habit: { ...worth(habitCost), gain: above(habitCost) },
  };
}
