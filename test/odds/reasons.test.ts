import { describe, expect, test } from "vitest";
import { seeded } from "../../src/core/dice.ts";
import { outcomeOf } from "../../src/core/play.ts";
import { isCounted } from "../../src/core/scene.ts";
import { follow, forecast, plan, run, ways } from "../../src/index.ts";
import { newAdvisor } from "../../src/odds/advisor.ts";
import { fightFor } from "../../src/odds/fight.ts";
import { followFor } from "../../src/odds/follow.ts";
import { forecastFor } from "../../src/odds/forecast.ts";
import { planFor } from "../../src/odds/plan.ts";
import { adviceSaid, livesSaid, wayCostSaid, wayWorthSaid } from "../../src/odds/words/advice-said.ts";
import { fitSaid, partySaid } from "../../src/odds/words/said.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { long, longIn } from "../support/effort.ts";
import { predicaments } from "../support/predicaments.ts";
import { holds, IDS } from "../support/stories.ts";

const PLAYS = 60;
const MAGE = { name: "Wisp", sorcery: { pool: 8, method: 4, force: 5 } };
const DOC = { name: "Doc", medicine: { pool: 7, method: 4 } };
const CLERIC = { name: "Maud", class: "cleric", level: 5, maxHp: 20, spells: { "cure-light-wounds": 2 } };

const FACE = {
  ruleset: "shadowitz",
  characters: [
    { name: "Face", injuries: [{ name: "torn artery", level: "deadly" }] },
    { name: "Razor", wounds: [1, 2] },
    MAGE,
    DOC,
  ],
  actions: [
    { do: "calendar", today: "Saturday 4 March 2051" },
    { do: "treat", healer: "Doc", patient: "Face", injury: "torn artery", successes: 5 },
  ],
};

const PARTIES = [
  ...RULESETS.map(({ id, sample }) => ({ ...sample, ruleset: id })),
  FACE,
  { ruleset: "shadowitz", characters: [{ name: "Razor", wounds: [4] }, { name: "Glitch", wounds: [1] }, MAGE] },
  { ruleset: "old-school", characters: [{ name: "Ox", maxHp: 40, hp: 5 }, { name: "Bo", maxHp: 9, hp: 6 }, CLERIC] },
  {
    ruleset: "swords-wizardry",
    characters: [{ name: "Bo", maxHp: 9, hp: 8 }, { name: "Ox", maxHp: 90, hp: 5, restDays: 26 }, CLERIC],
  },
];

/** Follows the advice with real dice. Each play gives the minute at which it ends, and who was still unfit just before. */
function playsOf(ruleset, start) {
  let advisor = null;
  const kept = (...given) => (advisor ??= newAdvisor(...given));
  return Array.from({ length: PLAYS }, (_, seed) => {
    let world = { ...start, generator: seeded(seed) };
    const { action, minute } = followFor(ruleset, world, { accept: true }, kept);
    let last = [];
    for (const step of action.steps) {
      const unfit = world.characters.filter((one) => isCounted(ruleset, one) && !ruleset.health.isFit(one));
      if (unfit.length > 0) last = unfit.map(({ name }) => name);
      world = outcomeOf(ruleset, world, step).world;
    }
    return { minute, last };
  });
}

/** In steps, when the party is fit after this action and then the best advice. */
function stepsAfter(ruleset, start, action, plays) {
  const each = Array.from({ length: plays }, (_, seed) => {
    const { world } = outcomeOf(ruleset, { ...start, generator: seeded(seed) }, action);
    const days = Math.floor(world.minute / 1440) - Math.floor(start.minute / 1440);
    const found = planFor(ruleset, world);
    // Help at a later dawn counts as the whole of that day.
    return days + found.expectedDays + (days > 0 && found.next ? found.fitBy[0] : 0);
  });
  return each.reduce((sum, steps) => sum + steps, 0) / plays;
}

long.for(PARTIES)("$ruleset: whoever is said to hold the party up does, for about as long as is said", (scenario) => {
  const { ruleset, world } = playScenario(scenario);
  const found = planFor(ruleset, world);
  const plays = playsOf(ruleset, world);
  const share = (holds) => plays.filter(holds).length / PLAYS;
  const [, only, likeliest] = /^What holds you up is (\w+)'s|^Several .* and (\w+) is the likeliest/.exec(found.reason);
  expect(only ?? likeliest).toBe(found.holdsUp);
  expect(share(({ last }) => last.includes(found.holdsUp))).toBeGreaterThan(only ? 0.4 : 0.2);
  expect(share(({ minute }) => minute <= found.holdsUpUntil)).toBeGreaterThan(0.35);
  expect(share(({ minute }) => minute <= found.holdsUpUntil - 2 * found.stepMinutes)).toBeLessThan(0.5);
});

test("what is said to change nothing changes nothing", () => {
  const { ruleset, world } = playScenario(FACE);
  const found = planFor(ruleset, world);
  expect(found.reason).toMatch(
    /^What holds you up is Face's torn artery, until Friday on this plan\. Putting this off until tomorrow would not change the date/,
  );
  expect(stepsAfter(ruleset, world, { do: "wait", days: 1 }, 1)).toBeCloseTo(found.expectedDays, 9);
  expect(plan(FACE, { avoid: [{ do: "heal" }] }).reason).toBe(
    "What holds you up is Face's torn artery, until Friday. Nothing else makes it sooner.",
  );
});

test("an order that is said to make no difference makes none, and one that matters is not said to", () => {
  const twins = { ruleset: "shadowitz", characters: [{ name: "A", wounds: [3] }, { name: "B", wounds: [3] }, MAGE] };
  const { ruleset, world } = playScenario(twins);
  expect(planFor(ruleset, world).reason).toContain("The order of these casts makes no difference.");
  const [a, b] = ["A", "B"].map((patient) =>
    stepsAfter(ruleset, world, { do: "heal", healer: "Wisp", patient, box: 3 }, 40),
  );
  expect(a).toBeCloseTo(b, 9);

  const stacked = plan({
    ruleset: "shadowitz",
    characters: [{ name: "A", essence: 1, endurance: 1, wounds: [3, 4] }, MAGE],
  });
  expect(stacked.choices.some(({ action, loses }) => action && loses > 0.05)).toBe(true);
  expect(stacked.reason).not.toContain("no difference");
});

describe.for(IDS)("%s", (id) => {
  longIn(id, "treat-wounds")(
    "each claim agrees with the plan's figures, in plain words, and a declined move is gone",
    () => {
      holds(Number(process.env.CASES ?? 4), predicaments(id), ({ story, asked }) => {
        const table = playScenario(story);
        const found = planFor(table.ruleset, table.world, asked);
        const { reason, choices, moves, characters } = found;
        const said = [...Object.values(adviceSaid(table, found)), ...moves.map((move) => move.said)].join(" ");
        expect(said).not.toMatch(
          /\d\.\d\d days|undefined|NaN|null|in 60 days on|\b([A-Z]\w+) (\w+ ){1,5}?\1('s| into| at DC|\.|$)(?<!\.)/,
        );
        const skipping = choices.find(({ action }) => !action || action.do === "wait" || action.skipRefused);
        if (reason.includes("would not change")) expect(skipping.loses).toBe(0);
        if (reason.includes("With no help")) expect(skipping.loses + skipping.deaths).toBeGreaterThan(0);
        const [, name] = /^(\w+) dies in/.exec(reason) ?? [];
        const { death } = characters.find((one) => one.name === name) ?? {};
        if (name) expect(reason.includes("would prevent it")).toBe(death === 1);
        if (reason.includes("This prevents it")) expect(death).toBe(0);

        const { avoid } = choices[0];
        if (!avoid) return;
        const without = planFor(table.ruleset, table.world, { ...asked, avoid: [avoid] });
        expect([without.choices[0], ...without.moves].map((move) => move.avoid)).not.toContainEqual(avoid);
      });
    },
  );
});

test("a life at stake leads, with its countdown, its targets and their chance", () => {
  const characters = [
    { name: "Pip", level: 3, maxHp: 9 },
    { ...CLERIC, name: "Fern", level: 4, int: 17, spells: {} },
  ];
  const scenario = { ruleset: "swords-wizardry", characters, actions: [{ do: "poison", patient: "Pip", save: 1 }] };
  const said =
    "Pip dies in 4 rounds unless treated. Fern must roll under 72, and then Pip saves on 11 or more: a 36% chance.";
  const found = plan(scenario);
  expect([found.reason, plan(scenario, { goal: "fight" }).reason]).toEqual([said, said]);
  expect(1 - found.characters[0].death).toBeCloseTo(0.71 * 0.5, 9);
  expect(follow(scenario, { ask: true }).needs.target).toBe("Fern must roll under 72: a 71% chance.");
  const listed = ways(scenario);
  expect(wayWorthSaid(listed, listed.ways[0])).toBe("36% chance");
});

test("a plan says what it costs its healers", () => {
  const weak = { name: "Wisp", endurance: 1, sorcery: { pool: 4, method: 6, force: 4 } };
  const { tolls } = plan({ ruleset: "shadowitz", characters: [{ name: "Razor", endurance: 1, wounds: [8] }, weak] });
  expect(tolls).toEqual(["The whole plan will likely put Wisp at −2 dice, with drain until Day 5."]);
  expect(plan(PARTIES.at(-2)).tolls).toEqual(["The help that is due now uses up Maud's cure light wounds."]);
});

test("being fit is given as a date or an hour, and never as never's number", () => {
  const said = (character, actions) => {
    const table = playScenario({ ruleset: "shadowitz", characters: [character, DOC], actions });
    return fitSaid(table, forecastFor(table.ruleset, table.world).characters[0], table.world.characters[0])[0];
  };
  const cut = { name: "A", injuries: [{ name: "cut", level: "light" }] };
  const treat = [{ do: "treat", healer: "Doc", patient: "A", injury: "cut", successes: 1 }];
  expect(said(cut, treat)).toBe("Fit by 07:00.");
  expect(said({ ...cut, wounds: [1] }, treat)).toBe("Fit by dawn.");
  expect(said({ name: "A", wounds: [4] })).toBe("Fit by Day 3.");
  expect(said({ name: "A", wounds: [8] })).toBe("Never fit: box 8 needs lifestyle 8, or a doctor.");
});

test("a way costs what its label lists", () => {
  const places = [{ name: "Temple", prices: { "cure-light-wounds": 100 } }];
  const scenario = { ruleset: "old-school", purse: 900, places, characters: [{ name: "Ox", maxHp: 30, hp: 18 }] };
  const paid = ways(scenario).ways.slice(1);
  expect(paid.length).toBeGreaterThan(1);
  for (const way of paid) {
    const casts = way.said.includes("twice") ? 2 : Number(/(\d+) times/.exec(way.said)?.[1] ?? 1);
    expect(wayCostSaid(playScenario(scenario).ruleset, way)[0]).toBe(`${100 * casts} gp`);
  }
});

long("nobody treats their own name, and a night's lodging is one line", () => {
  const seelah = {
    name: "Seelah",
    maxHp: 40,
    hp: 10,
    medicine: { rank: "trained", modifier: 9 },
    focus: 1,
    focusHealing: "lay-on-hands",
  };
  const scenario = { ruleset: "treat-wounds", seed: 1, characters: [seelah] };
  const { moves } = plan(scenario);
  expect(moves.length).toBeGreaterThan(1);
  for (const text of [...moves.map((move) => move.said), ...follow(scenario).log.map((line) => line.text)])
    expect(text).not.toMatch(/Seelah[^.:]*Seelah/);

  const characters = ["A", "B", "C"].map((name) => ({ name, maxHp: 9 }));
  const places = [{ name: "Inn", prices: { lodging: 2 } }];
  const { log } = run({ ruleset: "old-school", places, characters, actions: [{ do: "wait", days: 1 }] });
  expect(log.map(({ text }) => text)).toEqual(["6 gp is paid for lodging at Inn, for A, B and C."]);
});

describe("two lives at stake", () => {
  const scenario = {
    ruleset: "swords-wizardry",
    characters: [
      { ...CLERIC, name: "Maud", hp: 6, maxHp: 12, int: 13 },
      { ...CLERIC, name: "Fern", int: 17 },
      { name: "Aldous", class: "paladin", level: 3, maxHp: 24, hp: 7 },
      { name: "Brannoc", level: 4, maxHp: 28, hp: 3 },
      { name: "Osric", level: 6, maxHp: 10, hp: 3 },
      { name: "Pip", level: 3, maxHp: 11, hp: 7 },
    ],
    actions: [
      { do: "infect", patient: "Osric", disease: "tomb rot", fatalAfterHours: 144, save: 1 },
      { do: "poison", patient: "Pip", save: 1 },
    ],
  };

  long.for([{}, { goal: "fight" }])("whoever has rounds comes before whoever has days: %o", (asked) => {
    const { next, reason } = plan(scenario, asked);
    expect(next).toMatchObject({ do: "treat-poison", healer: "Fern", patient: "Pip" });
    expect(reason).toMatch(/^Pip dies in 4 rounds unless treated\. Fern must roll/);
  });

  const tried = (...tries) => ({
    ...scenario,
    actions: [...scenario.actions, ...tries.map((one) => ({ do: "treat-poison", patient: "Pip", ...one }))],
  });

  long("the next move is the rescue that the reason speaks of, as the dice fall", () => {
    const failed = { healer: "Fern", check: 99 };
    expect(plan(tried(failed)).next).toMatchObject({ do: "treat-poison", healer: "Maud" });
    expect(plan(tried({ healer: "Fern", check: 1, save: 20 })).next).toMatchObject({ do: "treat-disease" });
    expect(plan(tried(failed, { healer: "Maud", check: 99 })).reason).toMatch(
      /^Pip dies in 4 rounds\. Nothing .* would prevent it\. Osric dies/,
    );
  });

  test("only a move that ends the danger is said to prevent it", () => {
    const town = {
      ...scenario,
      purse: 600,
      places: [
        { name: "Camp", area: "wilds" },
        { name: "Temple", area: "town", prices: { "cure-disease": 400 } },
      ],
      roads: [{ between: ["Camp", "Temple"], takes: "3d" }],
      characters: scenario.characters.slice(3, 5),
      actions: scenario.actions.slice(0, 1),
    };
    expect(plan(town, { spend: 400 }).reason).toMatch(/^Osric dies .* There is help at Temple, 3 days away\.$/);
    const there = { ...town, characters: town.characters.map((one) => ({ ...one, place: "Temple" })) };
    expect(plan(there, { spend: 400 }).reason).toMatch(/^Osric dies .* This prevents it\.$/);
  });
});

describe("two who are poisoned", () => {
  const poisoned = (first, second, { rounds = 3, extra = [] } = {}) => ({
    ruleset: "swords-wizardry",
    characters: [
      { name: "Aldric", level: 5, maxHp: 35, hp: 20 },
      { name: "Pip", class: "thief", level: 3, maxHp: 12 },
      { name: "Fern", class: "druid", level: 5, int: 14, maxHp: 22 },
      ...extra,
    ],
    actions: [
      { do: "poison", patient: first, save: 2 },
      { do: "wait", rounds },
      { do: "poison", patient: second, save: 2 },
    ],
  });

  long.for([
    ["Pip", "Aldric"],
    ["Aldric", "Pip"],
  ])("%s, with fewer rounds left, comes before %s, and both are named", ([first, second]) => {
    for (const rounds of [1, 3])
      for (const extra of [[], [CLERIC]])
        for (const asked of [{}, { budget: 0 }, { goal: "fight" }]) {
          const { next, reason } = plan(poisoned(first, second, { rounds, extra }), asked);
          expect(next).toMatchObject({ do: "treat-poison", patient: first });
          expect(reason).toMatch(new RegExp(`^${first} dies in ${4 - rounds} round.* ${second} dies in 4 rounds`));
        }
  });

  test("a fight's advice says that the healer has had their turn", () => {
    const { ruleset, world } = playScenario(poisoned("Pip", "Aldric"));
    const treated = outcomeOf(ruleset, world, {
      do: "treat-poison",
      healer: "Fern",
      patient: "Pip",
      check: 1,
      save: 20,
    });
    expect(fightFor(ruleset, treated.world).reason).toMatch(/^Aldric dies .* Fern has already acted this round\.$/);
  });

  test("a poison comes first, though a disease would still kill within the day", () => {
    const infect = (patient, fatalAfterHours) => ({
      do: "infect",
      patient,
      disease: "plague",
      fatalAfterHours,
      save: 2,
    });
    const actions = [infect("Pip", 5), infect("Aldric", 2), { do: "poison", patient: "Pip", save: 2 }];
    const scenario = { ...poisoned(), purse: 40, actions };
    for (const asked of [{}, { goal: "fight" }])
      expect(plan(scenario, asked).next).toMatchObject({ do: "treat-poison", patient: "Pip" });
    expect(plan(scenario, { spend: 15 }).agenda[0].said).toMatch(
      /^Fern treats Pip for poison.* prepares fresh panacea for (\w+)\. \1 drinks .* treats .*\1's plague/,
    );
  });

  test("in a fight, someone who is past help is not said to be waiting for it", () => {
    const scenario = poisoned("Pip", "Aldric");
    scenario.actions.push({ do: "treat-poison", healer: "Fern", patient: "Pip", check: 99 });
    expect(plan(scenario, { goal: "fight" }).reason).toMatch(
      /^Pip dies in 1 round, and no one act would prevent it\. Aldric dies in 4 rounds unless treated\. Fern must/,
    );
  });

  test("the party's outlook names both", () => {
    const scenario = poisoned("Pip", "Aldric");
    expect(partySaid(playScenario(scenario), forecast(scenario))).toMatch(/for Aldric, poison .*; for Pip, poison /);
  });
});

describe("a deadly disease", () => {
  const sick = (fields, ...characters) => ({
    ruleset: "swords-wizardry",
    places: [{ name: "Camp" }, { name: "Temple", area: "town", prices: { "cure-disease": 500, lodging: 1 } }],
    characters: [{ name: "Pip", level: 3, maxHp: 12 }, { name: "Ox", level: 3, maxHp: 20 }, ...characters],
    actions: [{ do: "infect", patient: "Pip", disease: "grave rot", fatalAfterHours: 72, save: 2 }],
    ...fields,
  });
  const road = (takes) => [{ between: ["Camp", "Temple"], takes }];

  test.for([
    [{ purse: 40, roads: road("1d") }, "the purse holds 40 gp"],
    [{ purse: 600, roads: road("5d") }, "it is 5 days away"],
    [{ purse: 40 }, "no road to it is known and the purse holds 40 gp"],
  ])("a cure that is out of reach is named, with what is in the way: %j", ([fields, obstacle]) => {
    expect(plan(sick(fields), { spend: 600 }).reason).toBe(
      `Pip dies in 3 days. Temple has a cure for 500 gp, but ${obstacle}.`,
    );
  });

  test("so is a budget that is too small, or a purse that pays for only one of two", () => {
    const scenario = sick({ purse: 600, roads: road("1d") }, { name: "Tam", level: 1, maxHp: 6 });
    expect(plan(scenario).reason).toMatch(/ but the budget does not cover it\.$/);
    scenario.actions.push({ ...scenario.actions[0], patient: "Ox" });
    expect(plan(scenario, { spend: 600 }).reason).toMatch(
      /Ox dies in 3 days\. Temple has a cure for 500 gp, but the purse will not pay for that too\.$/,
    );
  });

  test("panacea is prepared before the treatment, and does what is promised", () => {
    const scenario = sick({ purse: 15 }, { name: "Fern", class: "druid", level: 5, int: 14, maxHp: 22 });
    const [free, paid] = [0, 15].map((spend) => plan(scenario, { spend }));
    expect(livesSaid(playScenario(scenario), free)).toMatch(
      /15 gp, if you allow it first, would better the odds for Pip: Fern prepares fresh panacea for Pip\.$/,
    );
    expect(paid.next).toMatchObject({ do: "prepare", healer: "Fern", item: "panacea" });
    expect(paid.characters[0].death).toBeLessThan(free.characters[0].death - 0.08);
    const plays = Array.from({ length: PLAYS }, (_, seed) => follow({ ...scenario, seed }, { spend: 15 }));
    const saved = plays.filter(({ ended }) => ended === "ready").length / PLAYS;
    expect(Math.abs(1 - saved - paid.characters[0].death)).toBeLessThan(0.18);
  });
});

test("someone who is held up by wounds and an injury is said to be held up by both", () => {
  const razor = { name: "Razor", wounds: [8], injuries: [{ name: "torn artery", level: "deadly" }] };
  const { reason } = plan({ ruleset: "shadowitz", characters: [razor] });
  expect(reason).toMatch(/^What holds you up is Razor's wounds and torn artery\./);
});
