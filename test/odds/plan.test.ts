import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { outcomeOf, perform } from "../../src/core/play.ts";
import { copyOf } from "../../src/core/world.ts";
import { plan } from "../../src/index.ts";
import { planFor } from "../../src/odds/plan.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { bestCuring, bestHealing } from "../support/brute-force.ts";
import { expectNear, playDays } from "../support/sampling.ts";
import { holds, plannable } from "../support/stories.ts";
import { DOC, doc, hit, MAUD, ox, realm, sprawl, WISP } from "../support/table.ts";

describe.for([
  ["shadowitz", bestHealing],
  ["swords-wizardry", bestCuring],
])("%s", ([id, bruteForce]) => {
  const day = fc.integer({ min: 1, max: id === "shadowitz" ? 5 : 3 });

  test("no line of play beats the plan, by brute force over the real actions", () => {
    let mattered = 0;
    holds(id === "shadowitz" ? 150 : 50, plannable(id), day, (story, by) => {
      const { ruleset, world } = playScenario(story);
      fc.pre(!world.characters.some(({ poisoning, diseases }) => poisoning || diseases?.length));
      const { chance, exact, choices } = plan(story, { by });
      expect([exact, chance]).toEqual([true, expect.closeTo(bruteForce(ruleset, world, by), 9)]);
      if (choices.some(({ loses }) => loses > 0.01)) mattered++;
    });
    expect(mattered).toBeGreaterThan(10);
  });

  test("following next, step by step, achieves the chance that was promised", () => {
    let uncertain = 0;
    holds(id === "shadowitz" ? 150 : 50, plannable(id), day, (story, by) => {
      const { ruleset, world: start } = playScenario(story);
      const { chance, covers } = plan(story, { by });
      const advice = new Map();
      const adviceFor = (world, daysLeft) => {
        const key = JSON.stringify([world.characters, daysLeft]);
        if (!advice.has(key)) advice.set(key, planFor(ruleset, world, { by: daysLeft }).next);
        return advice.get(key);
      };
      const plays = Array.from({ length: 150 }, (_, seed) => {
        const world = copyOf({
          ...start,
          characters: start.characters.map((one) => ruleset.model.without("magic", one)),
        });
        return playDays(ruleset, world, seed, by, (today) => {
          const daysLeft = today === 0 ? by : by - today + 1;
          if (today > 0 && covers === "today") return;
          for (let cast = adviceFor(world, daysLeft); cast; cast = adviceFor(world, daysLeft))
            perform(ruleset, world, cast);
        });
      });
      expectNear(plays.filter(({ party }) => party <= by).length, plays.length, chance);
      if (chance > 0.05 && chance < 0.95) uncertain++;
    });
    expect(uncertain).toBeGreaterThan(3);
  });

  test("an estimated plan is no worse than the habit and no better than the best, within its margin", () => {
    holds(10, plannable(id), (story) => {
      const exact = plan(story);
      const estimate = plan(story, { budget: 0, plays: 1000 });
      expect(estimate.exact).toBe(false);
      expect(estimate.expectedDays).toBeLessThanOrEqual(exact.habit.expectedDays + 2 * estimate.margin);
      expect(estimate.expectedDays).toBeGreaterThanOrEqual(exact.expectedDays - 2 * estimate.margin);
      const { ruleset, world } = playScenario(story);
      if (estimate.next) expect(outcomeOf(ruleset, world, estimate.next).lines).not.toEqual([]);
    });
  });
});

test("it clears a small wound first when that makes room for the large one", () => {
  const { next, habit, choices } = plan(
    sprawl({ wounds: [3, 4, 5], endurance: 1 }, [], { options: { drainDivisor: 10 } }),
  );
  expect(next.box).toBeLessThan(5);
  expect(habit.gain).toBeGreaterThan(0.5);
  expect(choices.map(({ loses }) => loses)).toEqual(choices.map(({ loses }) => loses).sort((a, b) => a - b));
});

test("where casting gains nothing it advises none", () => {
  expect(plan(sprawl({ wounds: [1, 4], tried: [4] }))).toMatchObject({ next: null, expectedDays: 2, covers: "today" });
  expect(plan(realm({ hp: 99 }), { by: 1 })).toMatchObject({ next: null, chance: 1 });
  expect(plan(realm({ hp: 99 }))).toMatchObject({ next: { do: "cast" }, expectedDays: 0 });
});

test("among equal casts it prefers the one that needs fewer spells", () => {
  const characters = [
    { name: "Ox", maxHp: 9, hp: 5 },
    { ...MAUD, spells: { "cure-light-wounds": 3, "cure-serious-wounds": 1 } },
  ];
  const options = { spells: { "cure-light-wounds": "1d20" } };
  expect(plan(realm({}, [], { characters, options })).next.spell).toBe("cure-serious-wounds");
});

test("a cast whose drain could put the caster down is never advised", () => {
  const withDrain = (drain) =>
    plan(
      sprawl({}, [], {
        characters: [
          { name: "Razor", wounds: [9] },
          { ...WISP, drain },
        ],
      }),
    ).choices;
  expect([withDrain([6, 7, 8, 9, 10]).length, withDrain([5, 6, 7, 8, 9, 10]).length]).toEqual([2, 1]);
});

test("poison comes before any cure", () => {
  expect(plan(realm({}, [hit("Ox", 9), ox("poison", { save: 1 })])).next.spell).toBe("neutralize-poison");
});

test("each cast comes with its own odds", () => {
  const characters = [
    { name: "Razor", wounds: [2, 3], injuries: [{ name: "knee", level: "light" }] },
    { name: "Wisp", sorcery: { pool: 3, method: 3, force: 5 } },
    { ...DOC, medicine: { pool: 2, method: 3 } },
  ];
  const odds = (said) =>
    plan(sprawl({}, [doc("care")], { characters })).choices.find((one) => one.said.endsWith(said)).odds;
  expect(odds("box 3")).toMatchObject({
    clears: 1 / 8,
    landing: [1 / 8, 3 / 8, 0, 4 / 8],
    rollsBack: 3 / 8,
    drain: [0, 3 / 8, 5 / 8],
  });
  expect(odds("knee")).toMatchObject({ clears: 1 / 8, byMedicine: [{ healer: "Doc", chance: 3 / 4, minutes: 55 }] });
});

test("a second fatal disease is cured at the next dawn, since it cannot wait for the evening", () => {
  const plague = (patient, fatalAfterHours) => ({ do: "infect", patient, disease: "plague", fatalAfterHours, save: 1 });
  expect(plan(realm({}, [plague("Ox", 30), plague("Maud", 40)]))).toMatchObject({
    next: { patient: "Ox" },
    expectedDays: 2,
  });
});

test("when no casting can help, it says what is in the way", () => {
  expect(plan(sprawl({ wounds: [8], tried: [8] }))).toMatchObject({
    next: null,
    why: "for Razor, box 8 needs lifestyle 8, or a doctor",
  });
});

test("an estimate does not advise drain for nothing", () => {
  const slow = { name: "Tank", injuries: [{ name: "knee", level: "deadly" }], place: "Away" };
  expect(
    plan(sprawl({}, [], { characters: [{ name: "Razor", wounds: [4] }, slow, WISP] }), { budget: 0, plays: 100 }).next,
  ).toBeNull();
});

test.for([7, { bye: 3 }, { by: -1 }, { onProgress: 1 }])("the options %j are refused", (options) => {
  expect(() => plan(sprawl({}), options)).toThrow(expect.objectContaining({ name: "Refusal" }));
});

test("it holds a cure back when the days skipped would cost more than it heals", () => {
  const characters = [
    { name: "Ox", maxHp: 50, hp: 30, con: 13, restDays: 13 },
    { name: "Page", maxHp: 9, hp: 1, npc: true },
    { ...MAUD, spells: { "cure-light-wounds": 1 } },
  ];
  const spent = [
    { do: "care", healer: "Maud", patient: "Ox" },
    { do: "cast", healer: "Maud", patient: "Page", spell: "cure-light-wounds" },
  ];
  expect(plan(realm({}, spent, { characters, options: { conBonus: 2 } }), { by: 3 }).chance).toBeCloseTo(1, 9);
});

test("a cure's odds allow for the maximum, and for a dose already had", () => {
  const odds = (ox, actions) => plan(realm(ox, actions)).choices.find(({ action }) => action).odds;
  expect(odds({ hp: 94 })).toMatchObject({ least: 2, most: 6, clears: expect.closeTo(2 / 6, 12) });
  expect(odds({ hp: 9 }, [ox("drink", { item: "healing-potion" })])).toMatchObject({
    least: 1,
    most: 3,
    clears: 0,
    mean: expect.closeTo(2, 12),
  });
});
