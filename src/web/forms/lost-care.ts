import type { Line } from "../../core/journal.ts";
import { healersOf } from "../../core/orders.ts";
import type { Ruleset } from "../../core/ruleset.ts";
import { capital } from "../../core/words.ts";
import { type Character, type World, withId } from "../../core/world.ts";
import { aheadSaid, type Tonight, tonightFor } from "../../odds/tonight.ts";

/** A day that is spoilt already would hide what the orders are worth. */
const rested = (world: World): World => ({
  ...world,
  characters: world.characters.map((one) => ({ ...one, hardestToday: "rest", damagedToday: false })),
});

const meanGain = ({ gains }: Tonight): number => [...gains].reduce((sum, [gain, chance]) => sum + gain * chance, 0);

/**
 * Orders that still stand, but will do less after a change, as when their healer has gone elsewhere. No journal line
 * tells of that before the night, so it is found by playing the day out on both sides.
 */
export function lostCare(ruleset: Ruleset, before: World, after: World): Line[] {
  const { harm, isDead } = ruleset.health;
  const isTended = (one: Character): boolean => {
    const was = withId(before.characters, one.id);
    const isAsBefore = was && harm(was) === harm(one) && was.activity === one.activity;
    return Boolean(isAsBefore) && !isDead(one) && healersOf(ruleset, one).length > 0;
  };
  const tended = after.characters.filter(isTended);
  if (tended.length === 0) return [];
  const [was, will] = [before, after].map((world) => tonightFor(ruleset, rested(world)));
  return tended.flatMap(({ id, name }): Line[] => {
    const [old, next] = [was?.get(id), will?.get(id)];
    // Two estimates differ by chance.
    if (!old || !next || meanGain(next) >= meanGain(old) * (old.exact && next.exact ? 1 - 1e-9 : 0.8)) return [];
    const text = `${name}'s standing orders will do less. ${capital(aheadSaid(ruleset) ?? "a day")} now brings: ${next.said.replace(/^./, (first) => first.toLowerCase())}`;
    return [{ minute: after.minute, rule: "care", text, characters: [name], ids: [id], conditions: [], tone: "bad" }];
  });
}
