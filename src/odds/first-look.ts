import type { Ruleset } from "../core/ruleset.ts";
import type { World } from "../core/world.ts";
import { Budget, ifAffordable } from "../search/budget.ts";
import { greedy } from "../search/greedy.ts";
import { worstFirst } from "../search/habit.ts";
import { OneDay } from "../search/one-day.ts";
import { PLAIN_STYLE, paced, paceOf } from "../search/paced.ts";
import { pruningFor } from "../search/pruning.ts";
import { gameOf } from "./advisor.ts";
import { PLAN_STEPS, readOptions } from "./effort.ts";
import { type PlanOptions, planOptions, questionOf, type Suggestion, suggestionOf } from "./plan.ts";
import { hasOneCast } from "./rule-of-thumb.ts";

/**
 * A good first move with the free help, in a twentieth of a plan's time. It promises nothing, and the plan may differ.
 * There is none for a party that is ready, or too large for a glance.
 */
export function firstLookFor(ruleset: Ruleset, world: World, given?: PlanOptions): Suggestion | null {
  const question = { ...questionOf(ruleset, world, readOptions(planOptions, given)), spend: 0 };
  const budget = new Budget(3 * PLAN_STEPS.firstLook);
  const look = (): Suggestion | null => {
    const { game, endings } = gameOf(question, budget);
    if (game.endAt(game.start) !== undefined) return null;
    if (paceOf(game)) return suggestionOf(game, world, paced(game, endings, PLAIN_STYLE)(game.start));
    const cast = budget.within(PLAN_STEPS.firstLook, () => {
      const policy = hasOneCast(game)
        ? new OneDay(game, endings, 0).casting(0.08)
        : greedy(game, endings, pruningFor(game, endings));
      return { decision: policy(game.start) };
    });
    const castsNothing = cast !== undefined && hasOneCast(game);
    return suggestionOf(game, world, cast?.decision ?? worstFirst(game, { castsNothing })(game.start));
  };
  return ifAffordable(look) ?? null;
}
