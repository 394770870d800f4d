import type { Ruleset } from "../core/ruleset.ts";
import type { World } from "../core/world.ts";
import { Budget, ifAffordable } from "../search/budget.ts";
import type { Endings } from "../search/endings.ts";
import type { Decision, Game } from "../search/game.ts";
import { greedy } from "../search/greedy.ts";
import { worstFirst } from "../search/habit.ts";
import { OneDay } from "../search/one-day.ts";
import { PLAIN_STYLE, paced, paceOf } from "../search/paced.ts";
import { pruningFor } from "../search/pruning.ts";
import { gameOf } from "./advisor.ts";
import type { Stretch } from "./agenda.ts";
import { PLAN_STEPS, readOptions } from "./effort.ts";
import { type PlanOptions, planOptions, questionOf, type Suggestion, suggestionOf } from "./plan.ts";
import { hasOneCast } from "./rule-of-thumb.ts";

export interface LookOptions extends PlanOptions {
  /** The last plan's agenda, and the minute at which it was made. */
  before?: { minute: number; agenda: readonly Stretch[] } | undefined;
}

/** What the last plan would do next, if the table seems to have followed it: by its first move, or by waiting as it said. */
function asPlanned(
  game: Game,
  { minute, agenda }: NonNullable<LookOptions["before"]>,
): { decision: Decision | undefined } | undefined {
  const { start, stepMinutes } = game.timeline;
  const openings = new Map(game.openings(game.start).map((one) => [JSON.stringify(one.option.action), one]));
  const [first] = agenda;
  const open = (first?.actions ?? []).map((action) => openings.get(JSON.stringify(action)));
  const decision = open.find(Boolean);
  if (start === minute) return first?.from === 0 && !open[0] ? { decision } : undefined;
  return first?.from === 1 && start > minute && start - minute <= stepMinutes && decision ? { decision } : undefined;
}

function atAGlance(game: Game, endings: Endings): Decision | undefined {
  if (paceOf(game)) return paced(game, endings, { ...PLAIN_STYLE, share: Number.POSITIVE_INFINITY })(game.start);
  const cast = game.budget.within(PLAN_STEPS.firstLook, () => {
    const policy = hasOneCast(game)
      ? new OneDay(game, endings, 0).casting(0.005)
      : greedy(game, endings, pruningFor(game, endings));
    return { decision: policy(game.start) };
  });
  return cast?.decision ?? worstFirst(game, { castsNothing: cast !== undefined && hasOneCast(game) })(game.start);
}

/**
 * A good first move, in a twentieth of a plan's time. It promises nothing, and the plan may differ.
 * There is none for a party that is ready, or too large for a glance.
 */
export function firstLookFor(
  ruleset: Ruleset,
  world: World,
  { before, ...given }: LookOptions = {},
): Suggestion | null {
  const question = questionOf(ruleset, world, readOptions(planOptions, given));
  const budget = new Budget(3 * PLAN_STEPS.firstLook);
  const look = (): Suggestion | null => {
    const { game, endings } = gameOf(question, budget);
    if (game.endAt(game.start) !== undefined) return null;
    const planned = before && budget.within(PLAN_STEPS.firstLook, () => asPlanned(game, before));
    const decision = planned ? planned.decision : atAGlance(game, endings);
    // What is worth buying takes a plan to tell.
    return decision || question.spend === 0 ? suggestionOf(game, world, decision) : null;
  };
  return ifAffordable(look) ?? null;
}
