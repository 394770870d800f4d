import { describe, expect, test } from "vitest";
import { outcomeOf } from "../../src/core/play.ts";
import { bestCareFor } from "../../src/odds/best-care.ts";
import { healUp } from "../../src/odds/heal-up.ts";
import { rulesetCalled } from "../../src/rulesets/index.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { judged } from "../../src/web/forms/Menu.tsx";
import { moveOffers } from "../../src/web/party/offers.ts";
import { long } from "../support/effort.ts";

const ruleset = rulesetCalled("treat-wounds");
const party = (...characters) => playScenario({ ruleset: ruleset.id, seed: 3, characters }).world;
const one = (name, hp, more = {}) => ({ name, level: 7, maxHp: 80, hp, ...more });
const champion = (name, hp) => one(name, hp, { focus: 2, focusHealing: "lay-on-hands" });
const medic = (name, hp, rank, modifier, feats = []) => one(name, hp, { medicine: { rank, modifier }, feats });
const doc = medic("Doc", 0, "master", 17, ["continual-recovery", "ward-medic"]);
const eli = medic("Eli", 40, "trained", 9);
const textOf = (world, action) =>
  outcomeOf(ruleset, world, action)
    .lines.map(({ text }) => text)
    .join("\n");

long.each([
  ["another medic", [doc, eli, one("Ash", 10), one("Bea", 10)]],
  ["a champion, when the first of them is down too", [doc, champion("Ash", 0), champion("Cid", 30), one("Bea", 5)]],
  ["either", [doc, eli, champion("Ash", 0), champion("Cid", 30)]],
])("the best medic is woken by %s, and takes over", (_, people) => {
  const world = party(...people);
  const care = bestCareFor(ruleset, world);
  expect(care.patients.map(({ isHelped }) => isHelped)).toEqual([true, true, true, true]);
  expect(textOf(world, healUp(ruleset, world, care).action)).toMatch(/Doc treats (Ash|Bea)'s wounds/);
});

test("a medic who is down and left out keeps nobody else from care", () => {
  const { orders } = bestCareFor(ruleset, party(doc, eli), { who: [2] });
  expect(orders).toMatchObject([{ healer: "Eli", patient: "Eli" }]);
});

test("the menu offers a healer who is awake", () => {
  const world = party(doc, eli);
  const offer = moveOffers({ ruleset, world }, world.characters[0]).find(({ action }) => action.do === "care");
  expect(judged(world, offer).picked.healer).toBe("Eli");
});

test("two like medics share the patients", () => {
  const quick = ["continual-recovery"];
  const world = party(medic("Doc", 30, "expert", 16, quick), medic("Eli", 30, "expert", 15, quick), one("Ash", 30));
  expect(new Set(bestCareFor(ruleset, world).orders.map(({ healer }) => healer)).size).toBe(2);
});

test("healing up ends with full focus pools if asked to, but never past its time", () => {
  const world = party(one("Ash", 10), champion("Cid", 70));
  const care = bestCareFor(ruleset, world);
  const spent = (end) => end.characters[1].focusSpent;
  const plain = healUp(ruleset, world, care).world;
  const { action, world: rested } = healUp(ruleset, world, care, { regain: true });
  expect([spent(plain), spent(rested), rested.minute - plain.minute]).toEqual([2, 0, 20]);
  expect(outcomeOf(ruleset, world, action).world.characters).toEqual(rested.characters);
  const hurried = healUp(ruleset, world, care, { regain: true, steps: plain.minute / 10 + 1 }).world;
  expect([spent(hurried), hurried.minute - plain.minute]).toEqual([1, 10]);
});

test("the journal names Lay on Hands, and is not padded with the orders' ends", () => {
  const world = party(one("Ash", 10), champion("Cid", 80));
  const text = textOf(world, healUp(ruleset, world, bestCareFor(ruleset, world)).action);
  expect(text).toContain("on Ash with Lay on Hands, and heals 24");
  expect(text).not.toContain("standing orders");
});

test("a deadline without a name is not called Deadline", () => {
  const steps = [
    { do: "deadline", in: "10 minutes" },
    { do: "wait", minutes: 10 },
  ];
  const text = textOf(party(eli), { do: "sequence", steps });
  expect(text).toContain("The deadline has come.");
  expect(text).not.toContain("Deadline");
});

describe("what the table asks for", () => {
  const stock = { "lesser-healing-potion": 2 };
  const kyra = { ...medic("Kyra", 30, "master", 17, ["battle-medicine"]), spells: { "heal-4": 2 } };
  const people = [one("Ash", 10), one("Bea", 70), kyra, eli];
  const worldOf = (seed, characters = people) => playScenario({ ruleset: ruleset.id, seed, stock, characters }).world;
  const healed = (wishes, steps, world = worldOf(3)) => {
    const { action, world: after } = healUp(ruleset, world, bestCareFor(ruleset, world, wishes), { steps });
    expect(outcomeOf(ruleset, world, action).world.characters).toEqual(after.characters);
    return { ...after, text: textOf(world, action) };
  };

  test("one healer treats, at one DC", () => {
    const { text } = healed({ healer: 3, style: "DC 15" });
    expect(new Set(text.match(/\w+(?= treats)|(?<=wounds at )DC \d+/g))).toEqual(new Set(["Kyra", "DC 15"]));
  });

  test("good enough leaves out those who are, and stops sooner", () => {
    const { text, characters, minute } = healed({ enough: 75 });
    expect(Math.min(...characters.map(({ hp }) => hp))).toBeGreaterThanOrEqual(60);
    expect([characters[1].hp, minute < healed({}).minute]).toEqual([70, true]);
    expect(text).toContain("All are at 75% or more");
  });

  long.for([
    ["spells", /casts/],
    ["battle-medicine", /Battle Medicine/],
    ["potions", /drinks/],
  ])("%s are used only when allowed, and only on those who are short at the end", ([name, said]) => {
    const others = ["spells", "battle-medicine", "potions"].filter((other) => other !== name);
    expect(healed({ extras: [name] }, 1).text).toMatch(said);
    expect(healed({ extras: others }, 1).text).not.toMatch(said);
    expect(healed({ extras: [name] }).text).not.toMatch(said);
  });

  test("a potion wakes the only healer first, and the undead have only what works", () => {
    const { text, stock: left } = healed({ extras: ["potions"] }, undefined, worldOf(3, [doc, one("Ash", 10)]));
    expect([text, left]).toEqual([expect.stringMatching(/Doc drinks.*Doc treats.*$/s), { "lesser-healing-potion": 1 }]);
    const bones = worldOf(3, [one("Bones", 10, { undead: true }), { ...kyra, hp: 80 }]);
    const care = bestCareFor(ruleset, bones, { extras: ["potions", "spells"] });
    expect(care.patients).toMatchObject([{ said: expect.stringContaining("Stitch Flesh"), isHelped: false }]);
  });

  long.for([{ enough: 75 }, { extras: ["spells", "potions"] }, { enough: 90, extras: ["battle-medicine"] }])(
    "with %j it goes as its odds say",
    (wishes) => {
      const care = bestCareFor(ruleset, worldOf(0), wishes);
      const { fitBy } = care.forecast.party;
      const steps = fitBy.findIndex((chance) => chance > 0.3);
      const ends = Array.from({ length: 150 }, (_, seed) => healUp(ruleset, worldOf(seed), care, { steps }).world);
      const well = ends.filter(({ characters }) => characters.every(({ hp }) => hp >= 0.8 * (wishes.enough ?? 100)));
      expect(fitBy[steps]).toBeLessThan(0.95);
      expect(Math.abs(well.length / 150 - fitBy[steps])).toBeLessThan(0.15);
    },
  );
});

test("every healer's magic is used on every patient", () => {
  const world = party(one("Ash", 1), champion("Cid", 80), one("Yoon", 80, { feats: ["oceans-balm"] }));
  const text = textOf(world, healUp(ruleset, world, bestCareFor(ruleset, world)).action);
  expect(text).toMatch(/on Ash with Lay on Hands.*Ocean's Balm on Ash/s);
});

describe("with the best medic and the witch both down", () => {
  const witch = one("Wyn", 0, { focus: 3, focusHealing: "life-boost" });
  const characters = [medic("Eli", 10, "trained", 6), witch, doc, medic("Quinn", 12, "trained", 6)];
  const worldOf = (seed) =>
    playScenario({ ruleset: ruleset.id, seed, characters, stock: { "minor-healing-potion": 1 } }).world;

  test("nobody stands idle beside them for more than ten minutes", () => {
    const care = bestCareFor(ruleset, worldOf(0));
    for (let seed = 0; seed < 20; seed++) {
      const { world } = healUp(ruleset, worldOf(seed), care, { steps: 3 });
      for (const { hp, immuneFor } of world.characters.slice(1, 3)) expect(hp + immuneFor).toBeGreaterThan(0);
    }
  });

  test("a potion that is allowed wakes one of them first", () => {
    const world = worldOf(0);
    const { steps } = healUp(ruleset, world, bestCareFor(ruleset, world, { extras: ["potions"] })).action;
    expect(steps[0]).toMatchObject({ do: "drink", patient: expect.stringMatching(/Wyn|Doc/) });
  });
});

test("focus points go before anything that is used up, and refocusing afterwards is told apart", () => {
  const world = party(one("Ash", 40), { ...champion("Cid", 80), spells: { "heal-1": 1 } });
  const care = bestCareFor(ruleset, world, { extras: ["spells"] });
  expect(textOf(world, healUp(ruleset, world, care, { steps: 0 }).action)).not.toContain("casts");
  const { title } = healUp(ruleset, world, care, { regain: true }).action;
  expect(title).toBe("The party heals up for 10 minutes, and takes 20 minutes more to refocus. All are healed.");
});

test("free magic goes first to a medic who is down, though another is hurt worse", () => {
  const world = party(one("Ash", 5, { maxHp: 200 }), doc, { ...champion("Cid", 80), focus: 1 });
  const care = bestCareFor(ruleset, world);
  expect(care.patients[1].said).toMatch(/^Woken first/);
  expect(textOf(world, healUp(ruleset, world, care, { steps: 1 }).action)).toContain("Doc treats Ash's wounds");
});
