import { DAY, isQuick } from "./clock.ts";
import { feeFor, priceAt } from "./money.ts";
import type { Action, Help, Move, Ruleset } from "./ruleset.ts";
import type { Character, CharacterOf, World } from "./world.ts";

/** Those who could make a move, the best first. */
export const healersFor = <W extends World>({ healers }: Move<W>, world: W): CharacterOf<W>[] =>
  healers
    ? world.characters.filter((one) => healers.skill(one) > 0).sort((a, b) => healers.skill(b) - healers.skill(a))
    : [];

/** The same, but with those who are down last: they can be given an order, and cannot yet carry it out. */
export const healersAtHand = ({ health }: Ruleset, move: Move, world: World): Character[] =>
  healersFor(move, world).sort(
    (a, b) => Number(health.isOut(a, world.settings)) - Number(health.isOut(b, world.settings)),
  );

/** A hidden healer may be no friend, and the party does not know that they are there. */
export const isKnownTo = (patient: Character, healer: Character): boolean => patient.hidden || !healer.hidden;

/** Each way in which a plan may make a move. */
export const helpsOf = ({ help, variants = [] }: Move): Help[] => (help ? [help, ...variants] : variants);

export const actionOf = ({ action }: Move, healer: Character | undefined): Action =>
  healer ? { do: action.do, healer: healer.name, ...(action as object) } : action;

/** The moves that every game has. */
function commonMoves(ruleset: Ruleset, { name }: Character, world: World): Move[] {
  const takesTurns = isQuick(ruleset.time.step ?? DAY);
  const lodgings = world.places.filter(({ prices }) => prices?.lodging !== undefined);
  return [
    {
      group: "Harm",
      label: "Damage",
      title: `Damage to ${name}`,
      action: { do: "damage", patient: name },
      form: { probe: { amount: 1 } },
    },
    {
      group: "Orders",
      label: "End care",
      action: { do: "end-care", patient: name },
      form: { atOnce: true },
      // A patient takes up one of a party healer's beds or, in steps of minutes, their time.
      ...((takesTurns || ruleset.hints.lacksBeds?.(world) !== false) && {
        help: {
          kind: "medicine",
          said: (who) => (takesTurns ? `${who} leaves care` : `${who} gives up their bed`),
          when: (patient) => typeof patient.care?.healer === "number",
        },
      }),
    },
    ...lodgings.map(
      ({ name: place }): Move => ({
        group: "Orders",
        label: `A night at ${place}`,
        action: { do: "move", who: [name], place, untilDawn: true },
        when: (patient) => patient.place !== place,
        form: { only: [] },
      }),
    ),
  ];
}

/** All that might be done for a patient. */
export const movesFor = (ruleset: Ruleset, patient: Character, world: World): Move[] => [
  ...ruleset.moves(patient, world),
  ...commonMoves(ruleset, patient, world),
];

/** Hiring the place's physician. A plan does it a day at a time, so that it pays for no day that it does not need. */
export function hiredCare<W extends World>(
  { name }: Character,
  world: W,
  isUseful: (patient: CharacterOf<W>, world: W) => boolean,
  fields: object = {},
): Move<W> {
  return {
    group: "Medicine",
    label: "Hire the physician",
    title: `A physician for ${name}`,
    verb: "Hire",
    action: { do: "care", patient: name },
    when: ({ place }) => priceAt(world, place, "care") !== undefined,
    form: { only: ["untilDawn", "difficult"], first: [] },
    help: {
      kind: "medicine",
      sold: "care",
      said: (who) => `The physician looks after ${who}`,
      when: (patient, now) => patient.care?.healer !== patient.place && isUseful(patient, now),
      fields: { ...fields, untilDawn: true },
      renewsAtDawn: true,
      cost: (before, _after, ruleset) => feeFor(ruleset, world, before),
    },
  };
}
