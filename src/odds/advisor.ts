import { Sampler } from "../core/chance.ts";
import { DAY, untilDayEnds } from "../core/clock.ts";
import type { Help, Ruleset } from "../core/ruleset.ts";
import { partyIn, pass } from "../core/time.ts";
import { copyOf, type World } from "../core/world.ts";
import { Budget } from "../search/budget.ts";
import { Endings, type Goal } from "../search/endings.ts";
import { Expectimax } from "../search/expectimax.ts";
import { followExactly, followSampled } from "../search/follow.ts";
import { Game } from "../search/game.ts";
import { worstFirst } from "../search/habit.ts";
import { paceOf } from "../search/paced.ts";
import { pruningFor } from "../search/pruning.ts";
import type { Timeline } from "../search/timeline.ts";
import type { Advice } from "./advice.ts";
import { BUDGETS, during, type Effort, ESTIMATE_SEED, MEASURING_SEED, orTooLarge, PLAN_STEPS } from "./effort.ts";
import { estimate, isCrowded } from "./estimate.ts";
import { searched } from "./searched.ts";
import { daysUntilFit } from "./summary.ts";

export interface Question {
  ruleset: Ruleset;
  world: World;
  timeline: Timeline;
  /** Seeks the best chance of being fit by the timeline's end, and not the fewest steps. */
  isDeadline: boolean;
  kinds: readonly Help["kind"][];
  isTodayOnly: boolean;
  /** It may choose how a roll is used. */
  withChoices: boolean;
  dailies: boolean;
  spend: number;
}

/** What a day as things stand takes from the purse. */
function upkeepOf(ruleset: Ruleset, start: World): number {
  const scene = { ruleset, world: copyOf(start), dice: new Sampler(ESTIMATE_SEED) };
  pass(scene, partyIn(scene), untilDayEnds(start.minute));
  return scene.world.spent - start.spent;
}

export function gameOf(question: Question, budget: Budget): { game: Game; endings: Endings } {
  const { ruleset, world, timeline, isDeadline, ...means } = question;
  const { spend } = means;
  const upkeep = spend > 0 && world.purse !== null ? (upkeepOf(ruleset, world) * timeline.stepMinutes) / DAY : 0;
  const goal: Goal = isDeadline ? (fitBy) => 1 - (fitBy[timeline.steps] as number) : daysUntilFit;
  const game = new Game(ruleset, world, timeline, { ...means, upkeep }, budget);
  return { game, endings: new Endings(game, goal) };
}

/** A party with more choices than this seldom has an exact answer that a longer search would find. */
const FEW_CHOICES = 6;

/** The steps that an exact answer is worth, by how likely it is to be found. */
function patienceFor(game: Game): number {
  if (isCrowded(game)) return PLAN_STEPS.wideExact;
  if (game.means.withChoices && game.openings(game.start).length > FEW_CHOICES) return PLAN_STEPS.wideExact;
  // With many short steps the estimate takes longer, and needs its share of the second.
  return paceOf(game) ? PLAN_STEPS.exact / 2 : PLAN_STEPS.exact;
}

function exactly(game: Game, endings: Endings, given: number | undefined): Advice | undefined {
  const { budget, start } = game;
  const patience = given ?? patienceFor(game);
  const pruning = budget.within(patience, () => pruningFor(game, endings));
  const search = pruning && new Expectimax(game, endings, pruning);
  const isSolved =
    given === undefined ? search?.solveWithin(patience) : budget.within(given, () => search?.valueAt(start));
  return pruning && search && isSolved ? searched(game, endings, pruning, search) : undefined;
}

/**
 * The best play if it can be found within the effort's budget, and otherwise a good one.
 * `free` is the advice for the same question with nothing to spend, if that is known. `work` is the steps that it took.
 */
export function advise(question: Question, effort: Effort, free?: Advice): Advice & { work: number } {
  const needsFree = question.spend > 0 && !free;
  const budget = new Budget(
    BUDGETS.overrun + 2 * (effort.budget ?? 0),
    during(effort, 0, needsFree ? 0.6 : 1).onProgress,
    PLAN_STEPS.exact,
  );
  const found = orTooLarge(() => {
    const { game, endings } = gameOf(question, budget);
    return exactly(game, endings, effort.budget) ?? estimate(game, endings, effort.plays);
  });
  budget.limit = Number.POSITIVE_INFINITY;
  if (!found.bounds || question.spend === 0) return { ...found, work: budget.spent };

  // Money is not spent to do worse than the free plan, nor on a lead over it that may be luck.
  const plain = free ?? advise({ ...question, spend: 0 }, during(effort, 0.6, 1));
  const [low, high] = found.bounds;
  const { cost } = plain.followed;
  const bounds: Advice["bounds"] = [Math.min(low, cost), Math.min(high, plain.bounds?.[1] ?? cost)];
  const isAhead = found.followed.cost < cost - (found.margin ?? 0) / 2;
  return { ...(isAhead ? found : plain), bounds, work: budget.spent };
}

/** What "worst wound first" costs. */
export function costOfHabit({ game, endings, bounds, merge, isHabit, followed, luck }: Advice): number {
  if (isHabit) return followed.cost;
  const habit = worstFirst(game);
  const exact = bounds
    ? undefined
    : game.budget.within(PLAN_STEPS.extras / 2, () => followExactly(game, endings, habit, merge));
  if (exact) return exact.cost;
  const { cost, costs } = followSampled(
    game,
    endings,
    habit,
    Math.min(1000, luck?.length ?? 1000),
    MEASURING_SEED,
    PLAN_STEPS.extras / 2,
  );
  // Where the plan had the same luck, what that luck was worth to it is taken out.
  const same = luck?.subarray(0, costs.length);
  return Math.max(
    bounds?.[0] ?? followed.cost,
    same ? followed.cost + cost - same.reduce((sum, one) => sum + one) / same.length : cost,
  );
}
