import { describe, expect, test } from "vitest";
import { seeded } from "../../src/core/dice.ts";
import { perform } from "../../src/core/play.ts";
import { isReady } from "../../src/core/readiness.ts";
import { copyOf } from "../../src/core/world.ts";
import { aimedAt, readySaid } from "../../src/odds/aim.ts";
import { forecastFor } from "../../src/odds/forecast.ts";
import { planFor } from "../../src/odds/plan.ts";
import { fitSaid, partySaid } from "../../src/odds/words/said.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { long } from "../support/effort.ts";
import { expectNear } from "../support/sampling.ts";

const cleric = { name: "Maud", class: "cleric", level: 2, maxHp: 10, spells: { "cure-light-wounds": 1 } };
const hurt = [cleric, { name: "Al", maxHp: 20, hp: 4 }, { name: "Bo", maxHp: 12, hp: 3 }];
const daily = { do: "daily", healer: "Maud", patient: "Al", spell: "cure-light-wounds" };
const mage = { name: "Wisp", essence: 6, endurance: 1, sorcery: { pool: 5, method: 4, force: 4 } };
const runners = [mage, { name: "Ox", essence: 5, endurance: 1, wounds: [2, 5] }];
const doc = { name: "Doc", medicine: { pool: 4, method: 4 } };
const home = [{ name: "Home", lifestyle: "high" }];

const CASES = {
  "half of the hit points": {
    ruleset: "swords-wizardry",
    characters: hurt,
    actions: [daily],
    ready: { hitPoints: 50 },
  },
  "able to travel": { ruleset: "swords-wizardry", characters: hurt, actions: [daily], ready: { travel: true } },
  "one of each": {
    ruleset: "swords-wizardry",
    characters: hurt,
    actions: [daily],
    ready: [{ who: "Al", hitPoints: 75 }, { hitPoints: 40 }],
  },
  "rolled rest": {
    ruleset: "old-school",
    options: { restHealing: "1d3" },
    characters: hurt,
    actions: [daily],
    ready: { hitPoints: 70 },
  },
  "a penalty, drain included": { ruleset: "shadowitz", places: home, characters: runners, ready: { penalty: 1 } },
  "a drained mage and a doctor": {
    ruleset: "shadowitz",
    characters: [{ ...mage, drain: [3] }, { ...runners[1], wounds: [4] }, doc],
    actions: [{ do: "care", healer: "Doc", patient: "Ox" }],
    ready: { penalty: 1 },
  },
  "a penalty for one": { ruleset: "shadowitz", places: home, characters: runners, ready: { who: "Ox", penalty: 1 } },
};

const allReady = (ruleset, world) => world.characters.every((one) => isReady(ruleset, world, one));

describe.for(Object.entries(CASES))("%s", ([, scenario]) => {
  const { ruleset, world } = playScenario({ seed: 1, ...scenario });
  const plain = { ...ruleset, hints: {} };

  test("the forecast is what real play brings, and sooner than being fit", () => {
    const [days, plays] = [12, 300];
    const { fitBy } = forecastFor(ruleset, world, { days }).party;
    const hits = fitBy.map(() => 0);
    for (let seed = 0; seed < plays; seed++) {
      const played = { ...copyOf(world), generator: seeded(seed) };
      for (let day = 0; day <= days; day++) {
        hits[day] += Number(allReady(ruleset, played));
        perform(ruleset, played, { do: "wait", days: 1 });
      }
    }
    for (const [day, chance] of fitBy.entries()) expectNear(hits[day], plays, chance);
    expect(forecastFor(plain, world, { days }).party.fitBy).toEqual(fitBy.map((chance) => expect.closeTo(chance, 9)));
    const fit = forecastFor(ruleset, { ...world, ready: [] }, { days }).party.fitBy;
    expect(fitBy.some((chance, day) => chance > fit[day] + 0.05)).toBe(true);
  });

  test.for(["spells", "all"])("the hints change no plan using %s", (using) => {
    const { world } = playScenario(scenario);
    for (const by of [0, 1, 2]) {
      const [quick, slow] = [ruleset, plain].map((rules) => planFor(rules, world, { by, using }));
      expect([slow.exact, quick.exact, quick.chance]).toEqual([true, true, expect.closeTo(slow.chance, 9)]);
    }
  });
});

long("following today's casts makes the party ready as often as was promised", () => {
  const chances = [5, 6].map((box) => {
    const characters = [mage, { ...runners[1], wounds: [box] }];
    const { ruleset, world } = playScenario({ ...CASES["a penalty, drain included"], characters, deadline: { in: 1 } });
    const { chance } = planFor(ruleset, world, { using: "spells" });
    let hits = 0;
    for (let seed = 0; seed < 150; seed++) {
      const played = { ...copyOf(world), generator: seeded(seed) };
      const next = () => planFor(ruleset, played, { using: "spells" }).next;
      for (let cast = next(); cast; cast = next()) perform(ruleset, played, cast);
      perform(ruleset, played, { do: "wait", days: 1 });
      hits += Number(allReady(ruleset, played));
    }
    expectNear(hits, 150, chance);
    return chance;
  });
  expect(
    chances.some((chance) => chance > 0.05 && chance < 0.95),
    String(chances),
  ).toBe(true);
});

test("the odds say what they count as ready, for each and for all", () => {
  const { ruleset, world } = playScenario({
    ruleset: "swords-wizardry",
    characters: hurt,
    ready: { who: "Al", travel: true },
  });
  const forecast = forecastFor(ruleset, world);
  const table = { ruleset, world };
  expect([...forecast.characters.slice(1).map((one) => fitSaid(table, one)[0]), partySaid(table, forecast)]).toEqual([
    "Able to travel by Day 8.",
    "Fit by Day 10.",
    "Ready by Day 10.",
  ]);
});

test("a plan aims at the deadline until it comes, unless it is asked for the soonest", () => {
  const byAfter = (days, options) => {
    const { ruleset, world } = playScenario({
      ruleset: "old-school",
      characters: [hurt[1]],
      deadline: { in: 5 },
      actions: [{ do: "wait", days }],
    });
    return planFor(ruleset, world, options).by;
  };
  expect([byAfter(0), byAfter(2), byAfter(5), byAfter(0, { by: null }), byAfter(0, { by: 9 })]).toEqual([
    5,
    3,
    undefined,
    undefined,
    9,
  ]);
});

test("whoever is able to travel does not bleed on the road, and whoever is not, does", () => {
  for (const restDays of [0, 6, 7, 27]) {
    const start = { ruleset: "swords-wizardry", characters: [{ ...hurt[1], restDays }], ready: { travel: true } };
    const { ruleset, world } = playScenario(start);
    const road = [
      { do: "activity", who: "Al", level: "light" },
      { do: "wait", days: 1 },
    ];
    const bleeds = playScenario({ ...start, actions: road }).log.some(({ rule }) => rule === "reopen");
    expect([allReady(ruleset, world), bleeds]).toEqual([restDays >= 7, restDays < 7]);
  }
});

test("someone with a fatal disease is not ready, whatever their hit points", () => {
  const characters = [{ name: "Al", maxHp: 9 }];
  const actions = [{ do: "infect", patient: "Al", disease: "plague", fatalAfterHours: 72, save: 1 }];
  const { ruleset, world } = playScenario({
    ruleset: "swords-wizardry",
    characters,
    actions,
    ready: { hitPoints: 50 },
  });
  expect(allReady(ruleset, world)).toBe(false);
});

test("a ruleset offers only what it can measure, and asking for nothing leaves it as it is", () => {
  expect(() => playScenario({ ruleset: "shadowitz", ready: { hitPoints: 50 } })).toThrow("Use travel or penalty");
  expect(() => playScenario({ ruleset: "old-school", ready: { penalty: 1 } })).toThrow("Use travel or hit points");
  const { ruleset, world } = playScenario({ ...CASES["able to travel"], actions: [{ do: "ready" }] });
  expect(aimedAt(ruleset, world)).toBe(ruleset);
  const words = ["able to travel", "one of each"].map((name) => readySaid(playScenario(CASES[name]).world));
  expect([readySaid(world), ...words]).toEqual(["fit", "able to travel", "ready"]);
});
