import { marginOf, Sampler } from "../core/chance.ts";
import { DAY, untilDayEnds } from "../core/clock.ts";
import type { Help, Ruleset } from "../core/ruleset.ts";
import { partyIn, pass } from "../core/time.ts";
import { copyOf, type World } from "../core/world.ts";
import { Budget, ifAffordable, stage } from "../search/budget.ts";
import { Endings, type Goal } from "../search/endings.ts";
import { Expectimax, isBetter, type Value } from "../search/expectimax.ts";
import { type Followed, followExactly, followSampled } from "../search/follow.ts";
import { type Decision, Game, type Policy } from "../search/game.ts";
import { worstFirst } from "../search/habit.ts";
import { Priorities } from "../search/priorities.ts";
import { pruningFor } from "../search/pruning.ts";
import { breakingTies } from "../search/ties.ts";
import type { Timeline } from "../search/timeline.ts";
import { type Advice, startingWith } from "./advice.ts";
import { BUDGETS, during, type Effort, ESTIMATE_SEED, orTooLarge } from "./effort.ts";
import { estimate, isCrowded, plainWeights } from "./estimate.ts";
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
  spend: number;
}

/** What a day as things stand takes from the purse. */
function upkeepOf(ruleset: Ruleset, start: World): number {
  const scene = { ruleset, world: copyOf(start), dice: new Sampler(ESTIMATE_SEED) };
  pass(scene, partyIn(scene), untilDayEnds(start.minute));
  return scene.world.spent - start.spent;
}

export function gameOf(question: Question, budget: Budget): { game: Game; endings: Endings } {
  const { ruleset, world, timeline, isDeadline, kinds, isTodayOnly, withChoices, spend } = question;
  const upkeep = spend > 0 && world.purse !== null ? (upkeepOf(ruleset, world) * timeline.stepMinutes) / DAY : 0;
  const goal: Goal = isDeadline ? (fitBy) => 1 - (fitBy[timeline.steps] as number) : daysUntilFit;
  const game = new Game(ruleset, world, timeline, { kinds, isTodayOnly, withChoices, spend, upkeep }, budget);
  return { game, endings: new Endings(game, goal) };
}

/** A party with more choices than this seldom has an exact answer that a longer search would find. */
const FEW_CHOICES = 6;

/** The steps that an exact answer is worth, by how likely it is to be found. */
function patienceFor(game: Game): number {
  if (!game.means.withChoices) return game.size > 24 ? BUDGETS.widePlan / 3 : BUDGETS.plan;
  if (isCrowded(game)) return BUDGETS.widePlan / 10;
  if (game.openings(game.start).length <= FEW_CHOICES) return BUDGETS.plan;
  // A cast that can wait for any later day multiplies the positions.
  return game.ruleset.hints.oneCast ? BUDGETS.widePlan / 3 : BUDGETS.widePlan;
}

function searched(question: Question, budget: Budget, isLimitGiven: boolean): Advice {
  const { game, endings } = gameOf(question, budget);
  const { start } = game;
  if (!isLimitGiven) budget.limit = patienceFor(game);
  const pruning = pruningFor(game, endings);
  const search = new Expectimax(game, endings, pruning);
  const best = search.valueAt(start);
  const target = question.isDeadline ? game.timeline.steps : best.cost;
  let priorities: Priorities | undefined;
  const tiesWith = (second?: Expectimax): Policy =>
    breakingTies(game, search, () => (priorities ??= new Priorities(game, plainWeights(game, target))), second);
  let policy = tiesWith();
  let next = policy(start);

  // The answer is known. What follows only adds to it, so it may not cost the answer its exactness.
  const extra = <T>(work: () => T): T | undefined => {
    budget.limit = budget.spent + BUDGETS.extras;
    return ifAffordable(work);
  };
  let followed: Followed | undefined;
  if (question.isDeadline && question.withChoices && question.spend === 0) {
    // Many plans meet a deadline equally well, and the soonest of them is found by a search of its own.
    const days = new Endings(game, (fitBy) => fitBy.reduce((sum, chance) => sum + 1 - chance, 0));
    const soonest = tiesWith(new Expectimax(game, days, pruningFor(game, days)));
    followed = extra(() => followExactly(game, endings, soonest));
    if (followed) [policy, next] = [soonest, soonest(start)];
  } else if (question.isDeadline) followed = extra(() => followExactly(game, endings, policy));
  budget.limit = Number.POSITIVE_INFINITY;
  let fitByMargin: number | undefined;
  if (!followed) {
    followed = followExactly(game, endings, startingWith(game, next, search.best), pruning.merge);
    // The search's own choices do nothing for the days before a deadline, so those are sampled with the ties broken.
    const sampled = question.isDeadline
      ? followSampled(game, endings, policy, 2000, ESTIMATE_SEED, BUDGETS.extras / 2)
      : undefined;
    const last = followed.fitBy.at(-1) as number;
    if (sampled)
      followed.fitBy = sampled.fitBy.map((chance, at, all) => (at === all.length - 1 ? last : Math.min(chance, last)));
    fitByMargin = sampled && marginOf(sampled.costs.length);
  }
  budget.limit = budget.spent + BUDGETS.extras;
  const openings = game.openings(start);
  const others = [...(game.isUrgent(openings) ? [] : [undefined]), ...openings].flatMap(
    (opening): (Value & { decision: Decision | undefined })[] => {
      const confirmed = opening && game.confirmed(start, opening);
      if (opening?.option === next?.option || (opening && !confirmed)) return [];
      const weighed = ifAffordable(() => search.weigh(start, confirmed));
      return weighed ? [weighed] : [];
    },
  );
  others.sort((a, b) => Number(isBetter(b, a)) - Number(isBetter(a, b)));
  budget.limit = Number.POSITIVE_INFINITY;
  return {
    game,
    endings,
    policy,
    merge: pruning.mergeForAnyPlay,
    work: budget.spent,
    fitByMargin,
    followed: { ...followed, cost: best.cost },
    choices: [{ ...best, decision: next }, ...others],
  };
}

function exactly(question: Question, effort: Effort): { advice: Advice | undefined; work: number } {
  const budget = new Budget(effort.budget ?? BUDGETS.plan, effort.onProgress);
  return { advice: ifAffordable(() => searched(question, budget, effort.budget !== undefined)), work: budget.spent };
}

/**
 * The best play if it can be found within the effort's budget, and otherwise a good one.
 * `free` is the advice for the same question with nothing to spend, if that is known.
 */
export function advise(question: Question, effort: Effort, free?: Advice): Advice {
  const best = exactly(question, during(effort, 0, 0.4));
  if (best.advice) return best.advice;
  const plain =
    question.spend > 0 && !free
      ? exactly({ ...question, spend: 0 }, during(effort, 0.4, 0.5))
      : { advice: free, work: 0 };
  const sampling = new Budget(BUDGETS.overrun, stage(effort.onProgress, 0.5, 1), 2 * BUDGETS.planSampling);
  const found = orTooLarge(() => {
    const { game, endings } = gameOf(question, sampling);
    return estimate(game, endings, question.isDeadline, effort.plays);
  });
  const work = best.work + plain.work + found.work;
  const sure = plain.advice?.bounds ? undefined : plain.advice;
  if (!sure) return { ...found, work };
  // Money is not spent to do worse than the best free plan, nor on a lead over it that may be luck.
  const [low = 0, high = 0] = found.bounds ?? [];
  const { cost } = sure.followed;
  const isAhead = found.followed.spend > 0 && found.followed.cost < cost - (found.margin ?? 0) / 2;
  return isAhead
    ? { ...found, work, bounds: [low, Math.min(high, cost)] }
    : { ...sure, work, bounds: [Math.min(low, cost), cost] };
}

/** What "worst wound first" costs. */
export function costOfHabit({ game, endings, bounds, merge, isHabit, followed }: Advice): number {
  if (isHabit) return followed.cost;
  const habit = worstFirst(game);
  const followedExactly =
    bounds && !merge ? undefined : game.budget.within(BUDGETS.extras, () => followExactly(game, endings, habit, merge));
  return (followedExactly ?? followSampled(game, endings, habit, 1000, ESTIMATE_SEED + 1, BUDGETS.planSampling / 8))
    .cost;
}
