import { healersAtHand, movesFor } from "../../core/moves.ts";
import type { Action } from "../../core/ruleset.ts";
import { type Character, type Healer, type Id, NOBODY, nameOf, type World, withId } from "../../core/world.ts";
import { healsInMinutes } from "../../odds/timeline.ts";
import { verdictOn } from "../forms/attempt.ts";
import type { Game } from "../game.ts";

export interface Bed {
  patient: Character;
  /** Those whom the rules would let take them, if there were room. The best is first, and a physician last. */
  able: Healer[];
  /** With `NOBODY`, `why` says what stands in the way, if anything does. */
  healer: Healer;
  why?: string | undefined;
}

const orderFor = (world: World, { name: patient }: Character, healer: Healer): Action =>
  healer === NOBODY
    ? { do: "end-care", patient }
    : { do: "care", patient, ...(typeof healer === "number" && { healer: nameOf(world, healer) }) };

const carerOf = ({ care }: Character): Healer => care?.healer ?? NOBODY;

/** The party's healers, and what to say if there are none. */
function healersOf({ ruleset, world }: Game, patient: Character): { healers: Id[]; lacking: string | undefined } {
  const move = movesFor(ruleset, patient, world).find(({ action, healers }) => action.do === "care" && healers);
  return {
    healers: move ? healersAtHand(ruleset, move, world).map(({ id }) => id) : [],
    lacking: move?.healers?.lacking,
  };
}

/**
 * Shares patients out among the party's healers. Whoever has care keeps it, and the game master's `picks` hold.
 * Someone hidden may be no friend, and a physician costs money, so they are asked only if nobody else can take anyone.
 */
export function sharedOut(game: Game, patients: readonly Character[], picks = new Map<Id, Healer>()): Bed[] {
  const { ruleset } = game;
  const empty = { ...game.world, characters: game.world.characters.map((one) => ({ ...one, care: null })) };
  const beds = patients.map((patient): Bed => {
    const able = [...healersOf(game, patient).healers, patient.place].filter(
      (healer) => !verdictOn(empty, orderFor(empty, patient, healer)).refusal,
    );
    return { patient, able, healer: picks.get(patient.id) ?? able.find((one) => one === carerOf(patient)) ?? NOBODY };
  });
  // The beds that are taken, as the rules will count them.
  let world: World = {
    ...game.world,
    characters: game.world.characters.map((one) => {
      const healer = beds.find(({ patient }) => patient.id === one.id)?.healer;
      return healer === undefined ? one : { ...one, care: healer === NOBODY ? null : { healer } };
    }),
  };
  const rank = (healer: Healer): number =>
    typeof healer === "string" ? 2 : Number(withId(world.characters, healer)?.hidden);
  const least = Math.min(...beds.flatMap(({ able }) => able.map(rank)));
  // Where healing takes minutes, a healer's patients wait for each other, so each goes to whoever has the fewest.
  const load = (healer: Healer): number =>
    healsInMinutes(ruleset) ? world.characters.filter((one) => carerOf(one) === healer).length : 0;
  const waiting = beds.filter(({ patient, healer }) => healer === NOBODY && !picks.has(patient.id));
  // Those with the least choice go first, such as a healer who needs the other one.
  for (const bed of waiting.sort((a, b) => a.able.length - b.able.length)) {
    const { healers, lacking } = healersOf(game, bed.patient);
    const reasons = new Set<string>();
    const asked = (bed.able.length > 0 ? bed.able : healers).filter((one) => rank(one) <= least);
    for (const healer of asked.sort((a, b) => load(a) - load(b))) {
      const { outcome, refusal } = verdictOn(world, orderFor(world, bed.patient, healer));
      if (refusal) reasons.add(refusal.message);
      if (!outcome) continue;
      [bed.healer, world] = [healer, outcome.world];
      break;
    }
    if (bed.healer === NOBODY) bed.why = [...reasons].join(" ") || (healers.length === 0 ? lacking : undefined);
  }
  return beds;
}

/** The orders that bring it about. Those who give up a bed go first, and an order that cannot be kept now is left. */
export const ordersFor = (world: World, beds: readonly Bed[]): Action[] =>
  beds
    .filter(
      ({ patient, healer, able }) =>
        healer !== carerOf(patient) && (healer !== NOBODY || able.includes(carerOf(patient))),
    )
    .sort((a, b) => Number(!a.patient.care) - Number(!b.patient.care))
    .map(({ patient, healer }) => orderFor(world, patient, healer));
