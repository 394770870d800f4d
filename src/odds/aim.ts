import { deadlineAhead } from "../core/calendar.ts";
import { LIMITS } from "../core/limits.ts";
import { asksFit, isReady, standardFor, standardSaid } from "../core/readiness.ts";
import type { Ruleset } from "../core/ruleset.ts";
import type { World } from "../core/world.ts";
import { endOf, stepsBy } from "../model/timeline.ts";

// What the campaign asks of the odds: who must be how well, and by when.

/** So that aiming twice starts from the rules themselves. */
const unaimed = new WeakMap<Ruleset, Ruleset>();

/** The ruleset with `health.isFit` meaning ready. It is for the odds only: play and the cards keep to fit. */
export function aimedAt(given: Ruleset, { ready, settings, characters }: World): Ruleset {
  const ruleset = unaimed.get(given) ?? given;
  const aim = { ready, settings };
  if (characters.every(({ id }) => asksFit(standardFor(aim, id)))) return ruleset;
  // It forgets whatever cannot delay full health, and being ready may turn on just that.
  const { simplify: _simplify, ...hints } = ruleset.hints;
  const aimed: Ruleset = {
    ...ruleset,
    hints,
    health: { ...ruleset.health, isFit: (character) => isReady(ruleset, aim, character) },
  };
  unaimed.set(aimed, ruleset);
  return aimed;
}

/** The steps that end at or before the deadline. There are none to aim at once it has come, or beyond a plan's reach. */
export function deadlineStep(world: World, stepMinutes: number): number | undefined {
  const deadline = deadlineAhead(world);
  if (!deadline) return undefined;
  const steps = stepsBy(world.minute, stepMinutes, deadline.minute);
  return steps <= LIMITS.planDays ? steps : undefined;
}

/** The steps until the deadline, where it falls inside the last of them, which it then cuts short. */
export function cutByDeadline(world: World, stepMinutes: number): { steps: number; cutAt: number } | undefined {
  const whole = deadlineStep(world, stepMinutes);
  if (whole === undefined) return undefined;
  const cutAt = deadlineAhead(world)?.minute as number;
  return cutAt > endOf(world.minute, stepMinutes, whole) ? { steps: whole + 1, cutAt } : undefined;
}

/** The word for the aim, as in "the party is able to travel in 4 days". */
export function readySaid(world: World): string {
  const asked = new Set(world.characters.map(({ id }) => standardSaid(standardFor(world, id))));
  const [only = "fit"] = asked;
  return asked.size <= 1 && (only === "fit" || only === standardSaid({ travel: true })) ? only : "ready";
}
