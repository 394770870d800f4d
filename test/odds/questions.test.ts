import { describe, expect, test } from "vitest";
import { follow, forecast, plan, run, ways } from "../../src/index.ts";
import { long } from "../support/effort.ts";
import { realm } from "../support/table.ts";

const TOWN = { name: "Town", prices: { lodging: 1, care: 5, "cure-light-wounds": 100 } };
const hero = (more = {}) => ({
  ruleset: "swords-wizardry",
  seed: 1,
  purse: 300,
  places: [TOWN],
  characters: [{ name: "Ox", maxHp: 30, hp: 18 }],
  ...more,
});

const TRIAGE = {
  ruleset: "shadowitz",
  characters: [
    { name: "Razor", essence: 1.2, endurance: 3, wounds: [3, 4, 8] },
    { name: "Tank", essence: 3, endurance: 4, wounds: [2, 6], injuries: [{ name: "knee", level: "deadly" }] },
    { name: "Glitch", essence: 5, endurance: 1, wounds: [5, 9] },
    { name: "Wisp", sorcery: { pool: 7, method: 4, force: 5 } },
    { name: "Doc", wounds: [3], medicine: { pool: 8, method: 4 } },
  ],
};

test("an idle doctor is put to work, and a fresh mage casts", () => {
  const { agenda, expectedDays, bounds } = plan(TRIAGE);
  for (const part of [/Doc takes .*Razor/, /Doc treats Tank's knee/, /Wisp heals/])
    expect(agenda[0].said).toMatch(part);
  expect([bounds[0] <= expectedDays, expectedDays <= bounds[1]]).toEqual([true, true]);
});

test("free help is given to the others when one is beyond help", () => {
  const characters = [
    { name: "Razor", wounds: [6] },
    { name: "Tank", place: "Away", wounds: [9] },
    { name: "Doc", medicine: { pool: 8, method: 4 } },
  ];
  const found = plan({ ruleset: "shadowitz", places: ["Home", { name: "Away", area: "Abroad" }], characters });
  expect(found).toMatchObject({ isHopeless: true, next: { do: "care", patient: "Razor" } });
});

describe("money", () => {
  test("nothing is spent without a budget", () => {
    expect(plan(hero({ stock: { "healing-potion": 3 } }))).toMatchObject({
      next: null,
      expectedDays: 12,
      expectedSpend: 0,
    });
  });

  test("12 hit points short with 9 days to go takes a physician for 3 of them", () => {
    expect(ways(hero(), { by: 9 }).ways).toMatchObject([
      { spend: 0, chance: 0 },
      { spend: 15, expectedSpend: 15, chance: 1, said: "The physician looks after Ox for 3 days." },
    ]);
  });

  test("an empty purse leaves what is in the stock on offer", () => {
    const found = ways(hero({ purse: 0, stock: { "healing-potion": 1 } })).ways;
    expect(found.map(({ spend }) => spend)).toEqual([0, 400]);
  });

  test("a temple's standing order holds, and does not count against the budget", () => {
    const story = hero({ purse: 1000, actions: [{ do: "daily", patient: "Ox", spell: "cure-light-wounds" }] });
    expect(plan(story)).toMatchObject({
      expectedSpend: 0,
      expectedDays: expect.closeTo(forecast(story).party.mean, 9),
    });
  });

  test("a patient is sent only to a place in their own area", () => {
    const town = { name: "Town", prices: { care: 5, lodging: 2 } };
    const at = (area) => plan(hero({ places: ["Camp", { ...town, area }] }), { spend: 300, by: 9 });
    expect([at("Lowlands").chance, at(undefined)]).toMatchObject([0, { chance: 1, expectedSpend: 21 }]);
  });
});

test("a plan gives help along a journey, and following it makes the journey", () => {
  const story = hero({ places: ["Camp", { name: "Town", prices: { care: 5 } }] });
  const asked = {
    by: 9,
    spend: 100,
    // biome-ignore lint/suspicious/noThenProperty: it is the option's name
    then: [
      { do: "wait", days: 2 },
      { do: "move", who: "Ox", place: "Town" },
    ],
  };
  expect(plan(story, asked)).toMatchObject({ next: null, chance: 1, expectedSpend: 15 });
  const { action, ended } = follow(story, asked);
  expect([ended, run({ ...story, actions: [action] })]).toMatchObject([
    "ready",
    { minute: 9 * 1440, purse: 285, characters: [{ place: "Town", hp: 30 }] },
  ]);
});

test("with a deadline that is sure to be met, the plan is the soonest one", () => {
  const characters = [
    { name: "Ox", level: 6, maxHp: 44, hp: 26 },
    { name: "Bryn", level: 6, maxHp: 38, hp: 31 },
    { name: "Maud", class: "cleric", maxHp: 20, spells: { "cure-light-wounds": 1 } },
  ];
  const story = { ruleset: "swords-wizardry", characters };
  const days = plan(story, { by: 20 }).fitBy.reduce((sum, chance) => sum + 1 - chance, 0);
  expect(days).toBeLessThan(plan(story).expectedDays + 0.1);
});

describe("following", () => {
  test("stops at the chosen time, and hires nobody for a day that it does not play", () => {
    expect(follow(hero(), { spend: 50, steps: 2 })).toMatchObject({ ended: "time", minute: 2880, spend: 10, paid: 12 });
  });

  test("stops before a death", () => {
    const story = hero({ actions: [{ do: "infect", patient: "Ox", disease: "rot", fatalAfterHours: 30, save: 1 }] });
    const { ended, action } = follow(story);
    const after = run({ ...story, actions: [...story.actions, action] });
    expect([ended, after.characters[0].status]).toEqual(["trouble", "conscious"]);
  });

  test("stops when no more can be done", () => {
    expect(follow({ ruleset: "shadowitz", characters: [{ name: "Razor", wounds: [9] }] })).toMatchObject({
      ended: "stuck",
      minute: 1440,
    });
  });

  test("asks for each roll in turn", () => {
    const story = { ruleset: "old-school", characters: [{ name: "Ox", maxHp: 9, hp: 5 }] };
    expect(follow(story, { ask: true, rolls: [[3]] })).toMatchObject({
      action: null,
      needs: { count: 1, sides: 3, minute: 2880 },
    });
    const { action } = follow(story, { ask: true, rolls: [[3], [1]] });
    expect(run({ ...story, actions: [action] })).toMatchObject({ minute: 2880, characters: [{ hp: 9 }] });
  });

  test.for([
    [{ do: "sequence", steps: [] }, /cannot hold another|steps/],
    [{ do: "drink", patient: "Ox", item: "healing-potion", dice: [1] }, /sequence's own rolls/],
  ])("a sequence refuses the step %j", ([step, message]) => {
    expect(() => run(hero({ actions: [{ do: "sequence", steps: [step] }] }))).toThrow(message);
  });
});

describe("in a fight", () => {
  const MAUD = { name: "Maud", class: "cleric", maxHp: 9, spells: { "cure-light-wounds": 1 } };
  const fight = (ruleset, ...characters) => plan({ ruleset, characters }, { goal: "fight" });

  test("getting someone up comes before more hit points", () => {
    const found = fight(
      "swords-wizardry",
      { name: "Ox", maxHp: 30, hp: 2 },
      { name: "Pip", level: 2, maxHp: 2, hp: 0 },
      MAUD,
    );
    expect(found).toMatchObject({ next: { do: "cast", patient: "Pip" }, now: { standing: 2, penalty: 30 } });
    expect([found.standing, found.penalty]).toEqual([expect.closeTo(3, 9), expect.closeTo(28, 9)]);
  });

  test("a cast that costs more dice in drain than it gives back is not advised", () => {
    const wisp = { name: "Wisp", sorcery: { pool: 2, method: 3, force: 1 } };
    const { next, choices } = fight("shadowitz", { name: "Razor", wounds: [9] }, wisp);
    expect([next, choices[1].penalty > choices[0].penalty]).toEqual([null, true]);
  });
});

long("a ward that is too large to look ahead for still gets a plan, which says that it is an estimate", () => {
  const patients = Array.from({ length: 30 }, (_, at) => ({ name: `P${at}`, maxHp: 60, hp: 1 + at }));
  const cleric = { name: "Maud", class: "cleric", maxHp: 9, spells: { "cure-light-wounds": 2 } };
  const found = plan({ ruleset: "swords-wizardry", characters: [...patients, cleric] }, { plays: 20 });
  expect(found).toMatchObject({ exact: false, next: { healer: "Maud" } });
  expect(found.bounds[0]).toBeLessThanOrEqual(found.expectedDays);
});

test("a free night at a temple is taken only for what the temple sells", () => {
  const story = hero({ places: ["Camp", { name: "Temple", prices: { lodging: 0, "cure-light-wounds": 100 } }] });
  for (const budget of [undefined, 0]) {
    expect(plan(story, { budget }).next).toBeNull();
    expect(plan(story, { budget, spend: 100 })).toMatchObject({ expectedSpend: expect.closeTo(100, 6) });
  }
});

test("a lost deadline gets the most healing by then, which is what following gives", () => {
  const story = realm({ hp: 60 });
  const lost = plan(story, { by: 1 });
  expect(lost).toMatchObject({ isHopeless: true, chance: 0 });
  expect(lost.agenda[0].said).toContain("Maud casts cure light wounds on Ox 3 times");
  expect(follow(story, { by: 1 }).action.steps).toEqual(expect.arrayContaining(lost.agenda[0].actions));
});
