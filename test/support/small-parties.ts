// Parties that are small enough for a brute-force search over all the help, with money.
import fc from "fast-check";

const pick = fc.constantFrom;
const between = (min, max) => fc.integer({ min, max });
const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const all = (fields) => fc.record(fields, { noNullPrototype: true });

const hurt = (name, most, fields = {}) =>
  fc.tuple(between(0, most), all(fields)).map(([lost, rest]) => ({ name, maxHp: 20, hp: 20 - lost, ...rest }));

const adventurers = (ruleset, options, fields) =>
  all({
    ruleset: pick(ruleset),
    options,
    purse: pick(12, 150, 1000),
    stock: pick({}, { "healing-potion": 1 }),
    places: pick({ care: 5 }, { "cure-light-wounds": 100 }, { care: 5, "cure-light-wounds": 100 }).map((prices) => [
      { name: "Town", prices },
    ]),
    characters: fc.tuple(
      hurt("Ash", 9, fields),
      hurt("Bryn", 3, { class: pick("fighter", "fighter", "paladin") }),
      hurt("Maud", 0, { class: pick("cleric", "thief"), spells: pick({}, { "cure-light-wounds": 1 }) }),
    ),
  });

const runner = (name, most, fields = {}) =>
  all({
    name: pick(name),
    essence: pick(2, 6),
    endurance: between(2, 3),
    wounds: fc.uniqueArray(between(1, 6), { minLength: most > 1 ? 1 : 0, maxLength: most }),
    ...fields,
  });

const PARTIES = {
  shadowitz: all({
    ruleset: pick("shadowitz"),
    options: some({ drainDivisor: between(1, 3), forceCapsInjuries: fc.boolean() }),
    places: between(2, 5).map((lifestyle) => [{ name: "Town", lifestyle, prices: { care: 100 } }]),
    characters: fc.tuple(
      runner("Ash", 2),
      runner("Bryn", 0, {
        injuries: pick([], [], [{ name: "knee", level: "moderate" }]),
        medicine: pick(undefined, { pool: 5, method: 4 }),
      }),
      runner("Wisp", 1, { sorcery: all({ pool: between(3, 5), method: pick(4), force: between(2, 4) }) }),
    ),
  }),
  "swords-wizardry": adventurers(
    "swords-wizardry",
    some({ beds: pick(1, 6), careMultiplier: between(2, 3), cureAdvances: pick("days", "stage") }),
    { restDays: pick(0, 6, 22), con: pick(10, 15) },
  ),
  "old-school": adventurers(
    "old-school",
    all({
      beds: pick(1, 6),
      careMultiplier: between(1, 2),
      restHealing: pick("1", "1d2", "1d3"),
      fullAfterDays: pick(4, null),
    }),
    {},
  ),
};

export const smallParties = (id) => PARTIES[id];

export const questions = all({ by: pick(undefined, undefined, 0, 1, 2, 3, 4), spend: pick(0, 10, 100, 215, 500) });
