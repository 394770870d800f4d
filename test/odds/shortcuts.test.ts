import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gameOf } from "../../src/odds/advisor.ts";
import { oddsWith } from "../../src/odds/help.ts";
import { planFor, questionOf } from "../../src/odds/plan.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { Budget } from "../../src/search/budget.ts";
import { floorAtStart, floorByParts } from "../../src/search/floors.ts";
import { aims, bands, crews } from "../support/hurt-parties.ts";
import { holds } from "../support/stories.ts";

const DUST = 1e-9;

const without = (ruleset, hint) => ({ ...ruleset, hints: { ...ruleset.hints, [hint]: undefined } });
const figureOf = ({ chance, expectedDays }) => chance ?? expectedDays;

/** Holds a plan against the search without each hint in turn. Gives the hints for which both were exact. */
function compare(story, asked, hints, budget = 1e6) {
  const { ruleset, world } = playScenario(story);
  const planBy = (rules) => planFor(rules, world, { ...asked, budget, plays: 1 });
  const hinted = planBy(ruleset);
  return hints.filter((hint) => {
    const plain = hinted.exact && planBy(without(ruleset, hint));
    if (!plain?.exact) return false;
    expect(Math.abs(figureOf(hinted) - figureOf(plain)), `without ${hint}`).toBeLessThan(DUST);
    expect(hinted.expectedSpend, `the spending, without ${hint}`).toBeCloseTo(plain.expectedSpend, 1);
    return true;
  });
}

/** Holds an estimate against the exact plan. Gives how far off it is, if there are both. */
function estimate(story, asked) {
  const { ruleset, world } = playScenario(story);
  const best = planFor(ruleset, world, { ...asked, budget: 1e6, plays: 1 });
  if (!best.exact) return undefined;

  // An estimate stops raising its floor once that is close, which would hide one that goes too high.
  const { game, endings } = gameOf(questionOf(ruleset, world, asked), new Budget(1e8));
  const floor = floorByParts(game, endings, floorAtStart(game, endings, 5e5), Number.POSITIVE_INFINITY, 5e5);
  expect(floor, "the floor").toBeLessThan((best.expectedDays ?? 1 - best.chance) + DUST);

  const rough = planFor(ruleset, world, { ...asked, budget: 0, plays: 1000 });
  if (rough.exact) return undefined;
  expect(rough.bounds[0]).toBeLessThan(figureOf(best) + DUST);
  expect(rough.bounds[1]).toBeGreaterThan(figureOf(best) - DUST);
  return (
    Math.abs(figureOf(rough) - figureOf(best)) / (best.expectedDays === undefined ? 1 : Math.max(3, best.expectedDays))
  );
}

const CURES = ["withSupplies", "isSteady", "atBest"];
const shapes = (text) => text.split(" ").map((shape) => [...shape].map(Number));

const KINDS = [
  ["several patients", crews(shapes("022 121 112 0211 1120 220 031")), "spells", ["oneCast"], 105],
  [
    "doctors who need doctors",
    crews(shapes("111 0111 1111"), { doctors: 70, lifestyles: [0, 2, 4] }),
    "spells",
    ["oneCast"],
    50,
  ],
  ["one long track", crews(shapes("040 130 40 032")), "spells", ["oneCast"], 25],
  ["a crew", crews(shapes("02 11 20 03 011 020")), "all", ["oneCast"], 30],
  ["Swords & Wizardry", bands("swords-wizardry", [2, 3, 4], 12), "spells", CURES, 30],
  ["long recoveries", bands("swords-wizardry", [2], 20), "spells", CURES, 25],
  ["Swords & Wizardry", bands("swords-wizardry", [2, 3], 8), "all", CURES, 15],
  ["old school", bands("old-school", [2, 3, 4], 12), "spells", CURES, 30],
  ["old school", bands("old-school", [2, 3], 8), "all", CURES, 15],
];

describe.for(KINDS.map(([name, ...rest]) => [`${name}, using ${rest[1]}`, ...rest]))(
  "%s",
  ([, stories, using, hints, runs]) => {
    const cases = fc.noBias(fc.tuple(stories, aims(using)));

    test("each hint leaves the exact figure as it is", () => {
      const compared = [];
      holds(runs, cases, ([story, asked]) => void compared.push(...compare(story, asked, hints)));
      for (const hint of hints) expect(compared.filter((one) => one === hint).length, hint).toBeGreaterThan(runs / 2);
    });

    test("an estimate's bounds hold the exact figure, and it is near that", () => {
      const misses = [];
      holds(12, cases, ([story, asked]) => {
        const miss = estimate(story, asked);
        if (miss === undefined) return;
        // In chance, or as a share of the days.
        expect(miss).toBeLessThan(0.08);
        misses.push(miss);
      });
      expect(misses.length).toBeGreaterThan(4);
    });
  },
);

const mage = (pool, method, force) => ({ sorcery: { pool, method, force } });
const doctor = (pool) => ({ medicine: { pool, method: 4 } });
const cleric = (casts) => ({ class: "cleric", spells: { "cure-light-wounds": casts } });
const care = (healer, patient) => ({ do: "care", healer, patient });

const CASES = {
  "three mages, of whom one was hurt today, under heavy drain": [
    {
      ruleset: "shadowitz",
      seed: 58,
      places: [{ name: "Home", lifestyle: 6, prices: { care: 100 } }],
      options: { drainDivisor: 1, bands: { moderate: 2, serious: 5, deadly: 8 } },
      characters: [
        { name: "Ash", essence: 1, endurance: 1, wounds: [5, 1], ...mage(3, 5, 4) },
        { name: "Bryn", essence: 1, endurance: 2, ...mage(7, 2, 1) },
        {
          name: "Cal",
          essence: 5,
          endurance: 1,
          wounds: [4],
          injuries: [{ name: "ribs", level: "moderate" }],
          ...mage(7, 5, 2),
        },
        { name: "Dara", essence: 6, endurance: 1 },
      ],
      actions: [{ do: "damage", patient: "Cal", amount: 1 }],
    },
    { using: "all" },
    ["oneCast"],
  ],
  "three doctors who look after each other in a ring": [
    {
      ruleset: "shadowitz",
      seed: 282,
      places: [{ name: "Home", lifestyle: 4 }],
      characters: [
        { name: "Ash", essence: 3, endurance: 3, wounds: [8, 7, 2], ...mage(9, 3, 6), ...doctor(4) },
        { name: "Bryn", essence: 4, endurance: 2, wounds: [3], ...doctor(6) },
        { name: "Cal", essence: 1, endurance: 1, wounds: [1], npc: true, ...doctor(7) },
      ],
      actions: [
        care("Bryn", "Ash"),
        care("Cal", "Bryn"),
        care("Ash", "Cal"),
        { do: "damage", patient: "Cal", amount: 7 },
      ],
    },
    { using: "spells", by: 5 },
    ["oneCast"],
  ],
  "two mages cast alike, but the drain would hamper the one who is the doctor": [
    {
      ruleset: "shadowitz",
      options: { drainDivisor: 1 },
      places: [{ name: "Home", lifestyle: 2 }],
      characters: [
        { name: "Ash", endurance: 1, ...mage(5, 4, 3), ...doctor(4) },
        { name: "Bryn", endurance: 1, ...mage(5, 4, 3) },
        { name: "Cal", endurance: 1, wounds: [7] },
      ],
      actions: [care("Ash", "Cal")],
    },
    { using: "all" },
    ["oneCast"],
  ],
  "two long recoveries share one cure a day": [
    {
      ruleset: "swords-wizardry",
      characters: [
        { name: "Ash", level: 3, con: 14, maxHp: 21, hp: 2, ...cleric(1) },
        { name: "Bryn", level: 6, con: 14, maxHp: 22, hp: 9 },
      ],
      actions: [care("Ash", "Bryn")],
    },
    { using: "spells" },
    CURES,
  ],
  "the budget buys just two cures, for two patients": [
    {
      ruleset: "swords-wizardry",
      places: [{ name: "Town", prices: { "cure-light-wounds": 100 } }],
      characters: [
        { name: "Ash", maxHp: 20, hp: 14 },
        { name: "Bryn", maxHp: 20, hp: 13 },
      ],
    },
    { using: "all", spend: 200, by: 2 },
    CURES,
  ],
};

test.for(Object.keys(CASES))("%s", (name) => {
  const [story, asked, hints] = CASES[name];
  expect(compare(story, asked, hints, 2e7)).toEqual(hints);
  estimate(story, asked);
});

test("in steps of hours, no night is counted on before its dawn", () => {
  const { ruleset, world } = playScenario({
    ruleset: "shadowitz",
    characters: [
      { name: "Razor", wounds: [1], injuries: [{ name: "ribs", level: "light" }] },
      { name: "Wisp", sorcery: { pool: 4, method: 3, force: 3 } },
    ],
  });
  const curveIn = (rules) => [...oddsWith("magic", rules, world, { every: 60, steps: 30 }).fitBy];
  const plain = curveIn({ ...ruleset, hints: {} });
  expect(plain[23]).toBeLessThan(1);
  expect(curveIn(ruleset)).toEqual(plain.map((chance) => expect.closeTo(chance, 9)));
});
