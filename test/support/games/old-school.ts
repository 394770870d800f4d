import fc from "fast-check";
import { cure, days, hit, maud, ox } from "../table.ts";
import { adventurers, hitPoints, purchases, spell, trimmedWith } from "./hit-points.ts";
import { act, all, between, common, commonActions, game, name, often, pair, pick, some } from "./parts.ts";

const hurt = { hp: 50 };
const walker = { hp: 50, activity: "light" };
const caves = (ox, actions) => ({
  ruleset: "old-school",
  seed: 1,
  characters: [
    { name: "Ox", maxHp: 100, ...ox },
    { name: "Maud", class: "cleric", maxHp: 9, spells: { "cure-light-wounds": 1 } },
  ],
  actions,
});

const houseRules = {
  woundDayHeals: [true, caves({}, [hit("Ox", 9), days(1)])],
  roundMinutes: [2, caves({}, [{ do: "wait", rounds: 1 }])],
  dawnHour: [5, caves({})],
  restHealing: ["4+level", caves(hurt, [days(1)])],
  activeHealing: [1, caves(walker, [days(1)])],
  fullAfterDays: [3, caves(hurt, [days(3)])],
  unconsciousAt: [2, caves({ hp: 2 })],
  deathAt: [-10, caves({}, [hit("Ox", 105)])],
  spells: [{ "cure-light-wounds": "1d6+9" }, caves(hurt, [cure(3)])],
  potions: [{ "healing-potion": "1d8" }, caves(hurt, [ox("drink", { item: "healing-potion", dice: [3] })])],
  potionPrices: [{ "healing-potion": 50 }, caves({}, [{ do: "buy", item: "healing-potion" }])],
  careMultiplier: [2, caves(hurt, [maud("care"), days(1)])],
  beds: [1, caves(hurt, [{ do: "add", name: "Two", maxHp: 9, hp: 1 }, maud("care"), maud("care", { patient: "Two" })])],
  healerClasses: [["monk"], caves(hurt, [maud("care")])],
};

export const oldSchool = game({
  ...hitPoints,
  options: some({
    woundDayHeals: fc.boolean(),
    restHealing: pick("1", "2", "1d3", "1d2+1"),
    activeHealing: pick("0", "1", "1d2-1"),
    fullAfterDays: pick(3, 28),
    deathAt: pick(0, -10, "minus-level"),
    careMultiplier: between(1, 2),
    beds: pick(1, 6),
    spells: pick({ "cure-light-wounds": "1d4+level" }, {}),
  }),
  sheet: some(
    {
      ...common,
      maxHp: between(12, 22),
      hp: between(-1, 12),
      class: pick("cleric", "cleric", "fighter"),
      level: between(2, 9),
      spells: some({ "cure-light-wounds": between(0, 1), "cure-serious-wounds": pick(0, 0, 0, 1) }),
    },
    ["maxHp", "hp", "class", "level", "spells"],
  ),
  action: fc.oneof(
    ...commonActions,
    often(1, act("damage", { patient: name, amount: between(1, 8) })),
    often(3, act("care", pair)),
    often(1, act("care", { patient: name, untilDawn: fc.boolean() })),
    often(4, act("daily", { ...pair, spell })),
    often(1, act("daily", { patient: name, spell })),
    often(1, act("end-daily", { patient: name })),
    often(2, act("cast", { ...pair, spell })),
    often(1, act("cast", { patient: name, spell })),
    ...purchases("healing-potion"),
  ),
  smallParty: adventurers(
    "old-school",
    all({
      beds: pick(1, 6),
      careMultiplier: between(1, 2),
      restHealing: pick("1", "1d2", "1d3"),
      fullAfterDays: pick(4, null),
    }),
    {},
  ),
  houseRules,
  healing: ["cast", "drink"],
  trimmed: trimmedWith({}),
});
