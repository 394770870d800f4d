import { readFileSync } from "node:fs";
import { many } from "./measure.js";

export const questions = () =>
  JSON.parse(readFileSync(new URL("questions.json", import.meta.url), "utf8")).map((one) =>
    one.call === "plan" ? { ...one, options: { ...one.options, using: "spells" } } : one,
  );

// Half of each ward never recovers, and their doctors keep rolling, so that every day has work in it.
export const wards = {
  shadowitz: (days) => ({
    ruleset: "shadowitz",
    seed: 1,
    characters: many(100, (at) => ({ name: `P${at}`, wounds: [1 + (at % 10)], medicine: { pool: 3, method: 4 } })),
    actions: [...many(100, (at) => ({ do: "care", healer: "P0", patient: `P${at}` })), { do: "wait", days }],
  }),
  "swords-wizardry": (days) => ({
    ruleset: "swords-wizardry",
    seed: 1,
    characters: many(100, (at) => ({
      name: `P${at}`,
      maxHp: 60,
      hp: 5,
      restDays: 7,
      activity: at % 2 ? "rest" : "light",
    })),
    actions: [{ do: "wait", days }],
  }),
};

const skirmish = [
  { do: "damage", patient: "Ox", amount: 3 },
  { do: "drink", patient: "Ox", item: "extra-healing-potion" },
  { do: "wait", hours: 5 },
];
export const skirmishes = (size) => ({
  ruleset: "swords-wizardry",
  characters: [{ name: "Ox", maxHp: 50 }],
  actions: many(size, (at) => skirmish[at % 3]),
});

const FULL = many(10, (at) => at + 1);
const mage = (name) => ({ name, sorcery: { pool: 10, method: 4, force: 5 } });
const runners = (size, wounds) => ({
  ruleset: "shadowitz",
  characters: [
    ...many(size, (at) => ({
      name: `P${at}`,
      endurance: 1 + (at % 3),
      wounds: wounds(at),
      medicine: { pool: 12, method: 4 },
    })),
    mage("Wisp"),
    mage("Hex"),
  ],
  actions: many(size, (at) => ({ do: "care", healer: "P0", patient: `P${at}` })),
});
const cleric = (at) => ({
  name: `H${at}`,
  class: "cleric",
  level: 6,
  int: 13,
  maxHp: 20,
  spells: { "cure-light-wounds": 2 },
});

export const LARGE_PARTIES = {
  "ten full tracks, wounded doctor": runners(10, () => FULL),
  "Shadowitz ward of 60": runners(60, (at) => [1 + (at % 4), 5 + ((at + 3) % 6)]),
  "Swords & Wizardry ward of 60": {
    ruleset: "swords-wizardry",
    characters: [
      ...many(60, (at) => ({ name: `P${at}`, maxHp: 60, hp: 1 + (at % 40), con: 10 + (at % 6) })),
      ...many(10, cleric),
    ],
    actions: many(60, (at) => ({ healer: `H${at % 10}`, patient: `P${at}` })).flatMap((pair) => [
      { do: "care", ...pair, difficult: true },
      { do: "daily", ...pair, spell: "cure-light-wounds" },
    ]),
  },
};
