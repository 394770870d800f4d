// What the games of hit points, cures and potions share.
import fc from "fast-check";
import { act, all, between, name, often, pick, some } from "./parts.ts";

export const purchases = (...items) => [
  often(1, act("buy", { item: pick(...items) })),
  often(1, act("drink", { patient: name, item: pick(...items), buy: pick(false, false, true) })),
];

export const spell = pick("cure-light-wounds", "cure-light-wounds", "cure-serious-wounds");
const town = pick({}, { lodging: 1.5, "healing-potion": 90 }).map((more) => [
  { name: "Inn", prices: { care: 5, "cure-light-wounds": 100, ...more } },
  { name: "Road" },
]);
const potions = some({ "healing-potion": between(0, 2) });

const hurt = (name, most, fields = {}) =>
  fc.tuple(between(0, most), all(fields)).map(([lost, rest]) => ({ name, maxHp: 20, hp: 20 - lost, ...rest }));

export const adventurers = (ruleset, options, fields) =>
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

/** Leaves one caster, who has `more` spells besides a cure or two. */
export const trimmedWith = (more) => (one, seat) => {
  const spells = seat === 0 ? { "cure-light-wounds": 1 + (one.level % 2), ...more } : {};
  const hp = seat === 3 || (seat === 0 && one.level > 3) ? one.maxHp : Math.max(one.hp, one.maxHp - 12);
  return { ...one, spells, hp, ...(seat === 2 && one.level === 9 && { maxHp: 7, hp: 0 }) };
};

const CURES = ["cure-light-wounds", "cure-serious-wounds"];

export const hitPoints = {
  places: town,
  stock: potions,
  healer: "Maud",
  orders: [{ do: "care" }, { do: "daily", spell: "cure-light-wounds" }],
  gainSaid: /regains|heals fully/i,
  isNoWorse: (was, now) => now.hp >= was.hp,
  acts({ world, healer, patient, isSpellsOnly }) {
    const { prices = {} } = world.places.find(({ name }) => name === patient.place);
    const casts = (offered) => CURES.filter((spell) => offered[spell]).map((spell) => ({ do: "cast", spell }));
    const others = healer
      ? [{ do: "lay-on-hands" }]
      : [...casts(prices), ...(world.stock["healing-potion"] ? [{ do: "drink", item: "healing-potion" }] : [])];
    return [...casts(healer?.spells ?? {}), ...(isSpellsOnly ? [] : others)].map((action) => [
      { ...action, ...(healer && { healer: healer.name }), patient: patient.name },
    ]);
  },
};
