import { cardOf } from "../core/card.ts";
import type { Note } from "../core/display.ts";
import { healersOf } from "../core/orders.ts";
import type { Action, Ruleset } from "../core/ruleset.ts";
import { isSame } from "../core/values.ts";
import { type Character, type World, withId } from "../core/world.ts";

/** The notes on a card that stand for orders, each with the action that ends it. */
export const ordersShown = (ruleset: Ruleset, world: World, patient: Character): Note[] =>
  cardOf(ruleset, world, patient).notes.filter(({ end }) => end);

/** The actions that end each order which stands now for these patients, and did not before. */
export function endsOfOrders(ruleset: Ruleset, before: World, now: World, patients = now.characters): Action[] {
  const endsIn = (world: World, one: Character | undefined): Action[] =>
    one && healersOf(ruleset, one).length > 0 ? ordersShown(ruleset, world, one).map(({ end }) => end as Action) : [];
  return patients.flatMap((patient) => {
    const ends = endsIn(now, patient).filter((end) => ruleset.actions[end.do]?.isOrder);
    const earlier = ends.length > 0 ? endsIn(before, withId(before.characters, patient.id)) : [];
    return ends.filter((end) => !earlier.some((one) => isSame(one, end)));
  });
}
