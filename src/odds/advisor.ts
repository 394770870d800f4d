import { Sampler } from "../core/chance.ts";
import { DAY, untilDayEnds } from "../core/clock.ts";
import type { Help, Ruleset } from "../core/ruleset.ts";
import { partyIn, pass } from "../core/time.ts";
import { copyOf, type World } from "../core/world.ts";
import { Budget, ifAffordable, stage } from "../search/budget.ts";
import { Endings, type Goal } from "../search/endings.ts";
import { Expectimax, isBetter, type Value } from "../search/expectimax.ts";
import { type Followed, followExactly, followSampled } from "../search/follow.ts";
import { type Decision, Game } from "../search/game.ts";
import { worstFirst } from "../search/habit.ts";
import { Priorities } from "../search/priorities.ts";
import { pruningFor } from "../search/pruning.ts";
import { breakingTies } from "../search/ties.ts";
import type { Timeline } from "../search/timeline.ts";
import { type Advice, startingWith } from "./advice.ts";
import { BUDGETS, type Effort, ESTIMATE_SEED, orTooLarge } from "./effort.ts";
import { estimate, plainWeights } from "./estimate.ts";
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

function searched(question: Question, budget: Budget): Advice {
  const { game, endings } = gameOf(question, budget);
  const { start } = game;
  const pruning = pruningFor(game, endings);
  const search = new Expectimax(game, endings, pruning);
  const best = search.valueAt(start);
  const target = question.isDeadline ? game.timeline.steps : best.cost;
  let priorities: Priorities | undefined;
  const policy = breakingTies(game, search, () => {
    priorities ??= new Priorities(game, plainWeights(game, target));
    return priorities;
  });
  const next = policy(start);
  const quick = startingWith(game, next, search.best);

  // The answer is known. What follows only adds to it, so it may not cost the answer its exactness.
  budget.limit = Math.max(budget.limit, budget.spent) + BUDGETS.extras;
  // With a deadline, the ties decide how soon the party is fit before it.
  const followed: Followed =
    (question.isDeadline && budget.within(BUDGETS.extras / 2, () => followExactly(game, endings, policy))) ||
    followExactly(game, endings, quick, pruning.merge);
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
    followed: { ...followed, cost: best.cost },
    choices: [{ ...best, decision: next }, ...others],
  };
}

/** The best play if it can be found within the effort's budget, and otherwise a good one. */
export function advise(question: Question, effort: Effort): Advice {
  const budget = new Budget(effort.budget ?? BUDGETS.plan, stage(effort.onProgress, 0, 0.5));
  return (
    ifAffordable(() => searched(question, budget)) ??
    orTooLarge(() => {
      const sampling = new Budget(BUDGETS.overrun, stage(effort.onProgress, 0.5, 1), BUDGETS.planSampling);
      const { game, endings } = gameOf(question, sampling);
      return estimate(game, endings, question.isDeadline, effort.plays);
    })
  );
}

/** What "worst wound first" costs. */
export function costOfHabit({ game, endings, bounds, merge }: Advice): number {
  const habit = worstFirst(game);
  const exactly = bounds
    ? undefined
    : game.budget.within(BUDGETS.extras, () => followExactly(game, endings, habit, merge));
  return (exactly ?? followSampled(game, endings, habit, Math.ceil(2400 / (game.size + 4)), ESTIMATE_SEED)).cost;
}
