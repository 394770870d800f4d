import fc from "fast-check";
import { expect, test } from "vitest";
import { follow, forecast, plan, run } from "../../src/index.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { bestPlay } from "../support/brute-force.ts";
import { expectOften, long } from "../support/effort.ts";
import { all, between, pick, some } from "../support/games/parts.ts";
import { holds, playThrough } from "../support/stories.ts";

const camp = (characters, more = {}) => ({ ruleset: "treat-wounds", seed: 1, characters, ...more });
const ash = (more) => ({ name: "Ash", level: 7, maxHp: 100, hp: 30, ...more });
const doc = (modifier, feats = [], more = {}) => ({
  name: "Doc",
  level: 7,
  maxHp: 60,
  medicine: { rank: "master", modifier },
  feats,
  ...more,
});
const QUICK = ["continual-recovery"];
const BY_HAND = { avoid: [{ do: "care" }] };
const verbsOf = ({ choices }) => new Set(choices.map(({ action }) => action?.do));

long.for([
  [4, 15],
  [14, 20],
  [26, 30],
])("at +%i, a badly hurt patient is treated at DC %i", ([modifier, dc]) => {
  expect(plan(camp([ash({ maxHp: 200 }), doc(modifier, QUICK)]), BY_HAND).next).toMatchObject({
    do: "treat-wounds",
    dc,
  });
});

test("Assurance is taken for a scratch that it is sure to heal, and each choice gives its harm", () => {
  const { next, chance, choices } = plan(camp([ash({ hp: 90 }), doc(10, ["assurance"])]), { by: 1 });
  expect([next, chance]).toEqual([expect.objectContaining({ dc: 20, assurance: true }), 1]);
  expect(choices[0].odds.harms).toBe(0);
  expect(choices.find(({ action }) => action?.dc === 20 && !action.assurance).odds.harms).toBeCloseTo(0.05, 12);
});

long("the full hour is for a patient who must wait that long anyway", () => {
  expect(plan(camp([ash(), doc(14)])).next.hour).toBe(true);
  expect(plan(camp([ash(), doc(14, QUICK)])).next.hour).toBeUndefined();
});

long("Risky Surgery is used where it gains, and not for the last hit point", () => {
  const surgeon = doc(14, [...QUICK, "risky-surgery", "assurance"]);
  expect(plan(camp([ash(), surgeon])).next.risky).toBe(true);
  expect(plan(camp([ash({ hp: 99 }), surgeon])).expectedMinutes).toBe(0);
});

long("a slow healer does not keep a patient from a quick one", () => {
  const slow = { ...doc(14), name: "Slow" };
  const both = plan(camp([ash(), ash({ name: "Bo" }), doc(14, QUICK), slow]));
  expect(both.expectedMinutes).toBeLessThan(
    plan(camp([ash(), ash({ name: "Bo" }), doc(14, QUICK)])).expectedMinutes + 1,
  );
});

test("a champion alone heals and refocuses", () => {
  const champion = { name: "Isaude", level: 7, maxHp: 90, focus: 1, focusHealing: "lay-on-hands" };
  // Three casts of 24, with ten minutes between them.
  expect(plan(camp([ash(), champion]))).toMatchObject({ exact: true, expectedMinutes: 20 });
});

long("spells and Battle Medicine are kept unless they are allowed, and in a fight nothing slow is advised", () => {
  const story = camp([ash({ hp: 75 }), doc(14, ["battle-medicine"], { spells: { "heal-3": 1 } })]);
  expect([...verbsOf(plan(story))].filter(Boolean)).toEqual(["treat-wounds"]);
  expect(plan(story, { dailies: true }).expectedMinutes).toBe(0);
  expect(verbsOf(plan(story, { goal: "fight" }))).toEqual(new Set(["cast", "battle-medicine", undefined]));
});

test("a potion wakes the only healer, but only within a budget", () => {
  const story = camp([doc(14, QUICK, { hp: 0 }), ash({ hp: 100 })], { stock: { "minor-healing-potion": 1 } });
  expect(plan(story)).toMatchObject({ next: null, isHopeless: true });
  expect(plan(story, { spend: 4 })).toMatchObject({ next: { do: "drink", patient: "Doc" }, expectedSpend: 4 });
});

test("an estimate for a whole party is no worse than standing care, and its advice can be played", () => {
  const characters = [
    ash(),
    ash({ name: "Bo", hp: 50 }),
    ash({ name: "Cy", hp: 10 }),
    doc(18, [...QUICK, "ward-medic"]),
  ];
  const found = plan(camp(characters));
  const { mean } = forecast(
    camp(characters, { actions: [{ do: "care", healer: "Doc", who: ["Ash", "Bo", "Cy"] }] }),
  ).party;
  expect(found.exact).toBe(false);
  expect(found.bounds[0]).toBeLessThan(10 * mean);
  expect(found.expectedMinutes).toBeLessThan(10 * mean + 1);
  expect(run(camp(characters, { actions: [found.next] })).log.length).toBeGreaterThan(0);
});

test("the least mean time equals a brute-force search over all eight hours", () => {
  const options = { successDice: "2", criticalDice: "4", harmDice: "1", hourMinutes: 10, immuneMinutes: 20 };
  const story = camp([ash({ maxHp: 5, hp: 1 }), doc(6, [], { medicine: { rank: "trained", modifier: 6 } })], {
    options,
  });
  const { ruleset, world } = playScenario(story);
  expect(plan(story)).toMatchObject({
    exact: true,
    expectedMinutes: expect.closeTo(10 * bestPlay(ruleset, world, {}).cost, 7),
  });
});

long("an estimate's bounds hold the best, under random house rules and with all kinds of help", () => {
  const feats = fc.subarray([
    "assurance",
    "battle-medicine",
    "continual-recovery",
    "ward-medic",
    "risky-surgery",
    "medic",
  ]);
  const medicine = all({ rank: pick("trained", "expert"), modifier: between(3, 13) });
  const sheet = (name, more, required = []) =>
    some({ name: pick(name), maxHp: pick(10), focus: pick(1), focusHealing: pick(2, "1d2+1"), feats, ...more }, [
      "name",
      "maxHp",
      ...required,
    ]);
  const stories = all({
    ruleset: pick("treat-wounds"),
    seed: between(1, 99),
    stock: pick({}, { "minor-healing-potion": 2 }),
    places: pick(undefined, undefined, { care: 5 }, { "minor-healing-potion": 4 }).map((prices) => [
      { name: "Camp", prices },
    ]),
    options: some(
      {
        successDice: pick("1d3"),
        criticalDice: pick("1d2+5"),
        harmDice: pick("1d2"),
        cutDie: pick(2),
        addedHealing: pick({ expert: 2 }),
        potions: pick({ "minor-healing-potion": "1d3" }),
        immuneMinutes: pick(20, 25),
        hourMinutes: pick(20, 30),
        treatMinutes: pick(10, 10, 5, 15),
      },
      ["successDice", "criticalDice", "harmDice", "cutDie", "addedHealing", "potions"],
    ),
    characters: fc.tuple(
      sheet("Ash", { hp: between(0, 7), medicine }, ["hp"]),
      sheet("Doc", { hp: between(4, 10), medicine }, ["medicine", "feats"]),
    ),
    actions: fc.subarray(
      [
        { do: "treat-wounds", healer: "Doc", patient: "Ash", hour: true },
        { do: "care", healer: "Doc", patient: "Ash" },
        { do: "wait", minutes: 3 },
      ],
      { maxLength: 2 },
    ),
  });
  let compared = 0;
  holds(30, stories, all({ by: between(0, 3), spend: pick(0, 10), dailies: fc.boolean() }), (given, asked) => {
    const story = playThrough(given);
    const best = plan(story, { ...asked, budget: 6e6, plays: 1 });
    if (!best.exact) return;
    compared++;
    const { bounds } = plan(story, { ...asked, budget: 0, plays: 400 });
    expect(best.chance).toBeGreaterThanOrEqual(bounds[0] - 1e-9);
    expect(best.chance).toBeLessThanOrEqual(bounds[1] + 1e-9);
  });
  expectOften(compared, 10);
});

test("nobody is cut at 0 hit points, and the odds do not call harm there harmless", () => {
  const story = camp([ash({ hp: 0, maxHp: 9 }), doc(14, [...QUICK, "risky-surgery", "assurance"])]);
  const { choices } = plan(story, { by: 1 });
  expect(choices.filter(({ action }) => action?.risky)).toEqual([]);
  const rolled = choices.find(({ action }) => action?.dc === 20 && !action.assurance);
  expect(rolled.odds.said.at(-1)).toMatch(/dying/);
});

long("a scratch does not get the full hour", () => {
  const { agenda } = plan(camp([ash({ hp: 99 }), ash({ name: "Bo", hp: 99 }), doc(4)]), { budget: 0 });
  expect(agenda.flatMap(({ actions }) => actions).filter(({ hour }) => hour)).toEqual([]);
});

test("among plans that are sure at once, the next move is the agenda's first, and uses no spell that it need not", () => {
  const cleric = doc(14, ["assurance"], { spells: { "heal-4": 4 } });
  const { next, agenda } = plan(camp([ash({ hp: 92 }), cleric]), { dailies: true });
  expect(next).toMatchObject({ do: "treat-wounds", assurance: true });
  expect(agenda[0].actions).toEqual([next]);
});

test("following goes on until the last treatment has ended", () => {
  expect(follow(camp([ash({ hp: 92 }), doc(14, ["assurance"])]))).toMatchObject({ ended: "ready", minute: 10 });
});

test("spells and Battle Medicine are allowed apart, and a heal for everyone is chosen where it does more", () => {
  const hurt = ["Ash", "Bea", "Cal"].map((name) => ({ name, maxHp: 30, hp: 27 }));
  const cleric = { name: "Doc", level: 5, maxHp: 30, spells: { "heal-3": 1 } };
  const medic = { ...cleric, feats: ["battle-medicine"], medicine: { rank: "trained", modifier: 20 } };
  const story = (healer) => ({ ruleset: "pf2e", characters: [...hurt, healer] });
  const used = (dailies) => new Set(plan(story(medic), { dailies, by: 0 }).agenda[0].actions.map((one) => one.do));
  expect([used(["spells"]).has("battle-medicine"), used(["Battle Medicine"]).has("cast")]).toEqual([false, false]);
  expect([used(["spells"]).has("cast"), used(["Battle Medicine"]).has("battle-medicine")]).toEqual([true, true]);
  for (const options of [{ dailies: ["spells"] }, { dailies: true, budget: 0 }, { goal: "fight" }])
    expect(plan(story(cleric), options).next).toMatchObject({ do: "cast", actions: 3 });
});

test("nothing is advised that does nothing for the undead", () => {
  const characters = [
    { name: "Bones", maxHp: 30, hp: 27, undead: true },
    { name: "Doc", maxHp: 30, medicine: { rank: "trained", modifier: 9 }, spells: { "heal-1": 1, "soothe-1": 1 } },
  ];
  const story = { ruleset: "pf2e", characters, stock: { "minor-healing-potion": 1 } };
  expect(plan(story, { spend: 50 })).toMatchObject({ next: null, why: expect.stringContaining("Stitch Flesh") });
  expect(plan(story, { spend: 50, dailies: true }).next).toMatchObject({ spell: "soothe-1" });
});

test("in a fight, a heal for everyone names those whom it gets up, and is not advised beside the undead", () => {
  const characters = [
    { name: "Doc", maxHp: 30, hp: 9, spells: { "heal-1": 1 } },
    ...["Ash", "Bea"].map((name) => ({ name, maxHp: 30, hp: 0 })),
  ];
  const advised = (...more) => plan({ ruleset: "pf2e", characters: [...characters, ...more] }, { goal: "fight" });
  expect(advised().reason).toContain("Ash and Bea are down, and this is sure to get them up");
  expect(advised({ name: "Bones", maxHp: 9, undead: true }).next.actions).toBeUndefined();
});
