// What a game's entry is made of.
import fc from "fast-check";

export const NAMES = ["Ash", "Bryn", "Çelik", "Dara"];
export const pick = fc.constantFrom;
export const between = (min, max) => fc.integer({ min, max });
export const some = (fields, requiredKeys = []) => fc.record(fields, { requiredKeys, noNullPrototype: true });
export const act = (name, fields) => fc.record({ do: fc.constant(name), ...fields }, { noNullPrototype: true });
export const often = (weight, arbitrary) => ({ weight, arbitrary });

export const name = pick(...NAMES);
export const pair = { healer: name, patient: name };
const activity = pick("rest", "rest", "rest", "light", "strenuous", "overexertion");
export const common = {
  place: pick("Inn", "Inn", "Inn", "Inn", "Road"),
  activity,
  npc: pick(false, false, false, true),
};
export const commonActions = [
  often(2, act("wait", { minutes: pick(1, 2, 30, 59, 61, 600, 1400, 1440, 3000) })),
  often(1, act("activity", { who: name, level: activity })),
  often(1, act("move", { who: name, place: common.place, untilDawn: pick(false, false, true) })),
];
export const all = (fields) => fc.record(fields, { noNullPrototype: true });

/**
 * All that the property tests know of one game. It must give:
 * - `sheet` and `action`: random ones, which the rules may well refuse;
 * - `healing`: the names of the actions that can only help;
 * - `smallParty`: scenarios small enough for a brute-force search, whose people are among Ash, Bryn and its `healer`.
 */
export const game = (entry) => ({
  /** Any of "money", "spells", "supplies" and "dice at night". The tests then expect to see none of it. */
  lacks: [],
  places: fc.constant([{ name: "Inn" }, { name: "Road" }]),
  stock: fc.constant({}),
  options: fc.constant({}),
  /** For each of its own settings: another value, and a story that ends differently under it. */
  houseRules: {},
  healer: "Bryn",
  /** The sheet of an unhurt healer who might join the party. */
  newHealer: { maxHp: 12, class: "cleric", level: 3, spells: { "cure-light-wounds": 1 } },
  /** How many small parties to search by brute force. */
  searches: 30,
  /** A party and a question, made small enough for that. */
  forBruteForce: (story, asked) => [story, asked],
  /** Its standing orders, without their healer and patient. */
  orders: [],
  /** How Tonight says that someone heals. */
  gainSaid: /heals \d/i,
  isNoWorse: (was, now, { health }) => health.harm(now) <= health.harm(was),
  /** Cuts a random sheet down to what a brute-force search of spells can manage. */
  trimmed: (sheet) => sheet,
  isSmall: () => true,
  /**
   * What a brute-force search tries on a patient, with each healer and with none, besides `care`. Each act is a list of
   * actions on the same dice, of which one is chosen once they are seen.
   */
  acts: ({ healer, patient, isSpellsOnly }) =>
    healer && !isSpellsOnly
      ? entry.healing.map((name) => [{ do: name, healer: healer.name, patient: patient.name }])
      : [],
  ...entry,
});
