import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parties } from "../../bench/parties.js";
import { plan as planned } from "../../src/index.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { bestPlay } from "../support/brute-force.ts";
import { longIn } from "../support/effort.ts";
import { expectSeen, holds, IDS, plannable } from "../support/stories.ts";
import { DOC, doc, hit, MAUD, ox, realm, sprawl, WISP } from "../support/table.ts";

// Plans of the party's spells alone. advice.test.ts has those of all the help.

const plan = (story, options) => planned(story, { using: "spells", ...options });

describe.for(IDS)("%s", (id) => {
  longIn(id, "treat-wounds")("no line of play beats the plan, by brute force over the real actions", () => {
    let mattered = 0;
    holds({ shadowitz: 30, "old-school": 16 }[id] ?? 24, plannable(id), fc.integer({ min: 1, max: 3 }), (story, by) => {
      const { ruleset, world } = playScenario(story);
      fc.pre(!world.characters.some(({ poisoning, diseases }) => poisoning || diseases?.length));
      const { chance, exact, choices } = plan(story, { by });
      const { cost } = bestPlay(ruleset, world, { by, using: "spells", spend: 1e9 });
      expect([exact, chance]).toEqual([true, expect.closeTo(1 - cost, 9)]);
      if (choices.some(({ loses }) => loses > 0.01)) mattered++;
    });
    expectSeen(id, "spells", mattered, 2);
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
});

test("help that makes no difference to a deadline is still given, since it gets people well sooner", () => {
  expect(plan(realm({ hp: 99 }), { by: 1 })).toMatchObject({ next: { do: "cast" }, chance: 1, fitBy: [1, 1] });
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

test("an estimate does not withhold help because someone else is beyond it", () => {
  const slow = { name: "Tank", injuries: [{ name: "knee", level: "deadly" }], place: "Away" };
  expect(
    plan(sprawl({}, [], { characters: [{ name: "Razor", wounds: [4] }, slow, WISP] }), { budget: 0, plays: 100 }).next,
  ).toMatchObject({ do: "heal", patient: "Razor" });
});

test.for([7, { bye: 3 }, { by: -1 }, { onProgress: 1 }])("the options %j are refused", (options) => {
  expect(() => planned(sprawl({}), options)).toThrow(expect.objectContaining({ name: "Refusal" }));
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

test("an estimate stops casting once the drain costs more than a cast gains", () => {
  const { exact, expectedDays, habit } = plan(parties[28], { using: "spells" });
  expect([exact, expectedDays < habit.expectedDays - 1]).toEqual([false, true]);
});
