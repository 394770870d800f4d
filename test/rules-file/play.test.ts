import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import { describe, expect, test } from "vitest";
import { linesForPlayers, worldForPlayers } from "../../src/campaign/players.ts";
import { mustBePlayable } from "../../src/campaign/stored-world.ts";
import { forecast, plan } from "../../src/index.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { houseQuestions } from "../support/rules-files.js";
import { act, gameOf, hours, oddsOf, played, wait } from "./support.ts";

const doing = (level) => ({ do: "activity", who: "Ada", level });

describe("time", () => {
  const rule = (more) => `rules: [{ name: Mend, when: resting, do: hp += 1, ${more} }]`;
  const broken = [hours(8), doing("light"), hours(1), doing("rest"), hours(8)];

  test("starts again when its condition fails, and says so, unless it pauses", () => {
    const { ada, lines } = played(rule("every: 12 hours"), { hp: 1 }, broken);
    expect(ada.hp).toBe(1);
    expect(lines).toContain("Mend for Ada loses its 8 hours so far: not resting.");
    expect(played(rule("every: 12 hours, pauses: true"), { hp: 1 }, broken).ada.hp).toBe(2);
  });

  test("after happens once, until its condition has failed", () => {
    expect(played(rule("after: 2 hours"), { hp: 1 }, [hours(20)]).ada.hp).toBe(2);
    expect(played(rule("after: 2 hours"), { hp: 1 }, broken).ada.hp).toBe(3);
  });

  test("a time that is cut short by an edit is due at once", () => {
    const rules = `character: { slow: 9 }\n${rule("every: slow days")}`;
    const steps = [wait(3), { do: "set", who: "Ada", slow: 1 }, wait(1)];
    expect(played(rules, { hp: 1 }, steps).ada.hp).toBe(3);
  });

  test("healing to the full and a new blow do not keep the old time", () => {
    const steps = [hours(11), { do: "set", who: "Ada", hp: 20 }, act("damage", { amount: 5 }), hours(2)];
    expect(played(rule("every: 12 hours"), { hp: 1 }, steps).ada.hp).toBe(15);
  });

  test("a healing rule passes over the fit, and a harmful one does not, in the odds too", () => {
    const rules = `
character: { poisoned: false }
rules:
  - { name: Rest, every: night, roll: d2 = 1, success: hp += 1, failure: hp -= 1 }
  - { name: Poison, after: 36 hours, when: poisoned, do: hp -= 9 }`;
    expect(played(rules, {}, [wait(9)]).lines).toEqual([]);
    expect(oddsOf(rules, { poisoned: true }, { days: 2 }).characters[0].fitBy).toEqual([1, 1, 0]);
  });

  test("a long rest refills the spells of someone who is unhurt", () => {
    const rules =
      "character: { slots: pool 3 }\nrules: [{ name: Long rest, every: night, do: say at last; hp = maxHp; slots = maxSlots }]";
    expect(played(rules, { slots: 0 }, [wait(1)]).ada.slots).toBe(3);
  });

  test("a day with no healing says why, and so does the forecast", () => {
    const rules =
      "character: { stun: track }\nrules: [{ name: Rest, every: night, when: rested and stun = 0, do: hp += 1 }]";
    expect(played(rules, { hp: 1, activity: "light" }, [wait(3)]).lines).toEqual([
      "Rest does nothing for Ada: it was a day of light activity.",
    ]);
    expect(oddsOf(rules, { hp: 1, stun: 2 }).characters[0].why).toBe("Rest does nothing (stun 2 ≠ 0)");
  });

  test("a grave wound on its way to a light one is not said to be stuck", () => {
    const rules = `
character: { wounds: { fields: { grade: [light, grave] } } }
fit: count(wounds) = 0
damage: add wounds
rules:
  - { name: Light, each: wounds, every: week, when: grade = light, do: remove }
  - { name: Grave, each: wounds, every: month, when: grade = grave, do: grade -= 1 }`;
    expect(played(rules, { wounds: ["grave"] }, [wait(37)]).lines).toEqual([
      "Grave for Ada (wound 1). Grade grave → light.",
      "Light for Ada (wound 1). No longer has wound 1.",
    ]);
  });

  test("a wait until fit goes on where one roll must be low and the next high", () => {
    const rules = "rules: [{ name: Rest, every: night, roll: 3d6 <= 10, success: hp += 1d6 - 1 }]";
    expect(played(rules, { hp: 1 }, [{ do: "wait", untilFit: true }]).ada.status).toBe("fit");
  });

  test("a wait stops a round before a rule that kills", () => {
    const rules = "character: { gut: false }\nrules: [{ name: Bleeding, after: 1 hour, when: gut, do: die }]";
    const { minute, ada } = played(rules, { hp: 1, gut: true }, [{ do: "wait", days: 1, stopForTrouble: true }]);
    expect([minute, ada.status]).toEqual([59, "dying"]);
  });
});

describe("a rule that waits for a condition", () => {
  const clock =
    "character: { clock: 0 }\nactions: { Mark: { do: clock += 9 } }\nrules: [{ name: Full, when: clock >= 4, do: clock -= 4; hp += 1 }]";
  const save = "character: { saves: 0 }\nrules: [{ name: Save, when: hp = 0, do: saves += 1d1 }]";

  test("happens again while its own steps leave it true", () => {
    expect(played(clock, { hp: 1 }, [act("mark")]).ada).toMatchObject({ clock: 1, hp: 3 });
  });

  test("and otherwise only as it comes true", () => {
    expect(played(save, {}, [act("damage", { amount: 20 }), act("damage", { amount: 1 })]).ada.saves).toBe(1);
  });

  test("follows an edit, unless it rolls", () => {
    expect(played(clock, { hp: 1 }, [{ do: "set", who: "Ada", clock: 4 }]).ada.hp).toBe(2);
    expect(played(save, {}, [{ do: "set", who: "Ada", hp: 0 }]).ada.saves).toBe(0);
  });
});

describe("actions", () => {
  const limited = (limit) => `actions: { Aid: { healer: anyone, do: hp += 1, ${limit} } }`;
  const [byBo, byAda] = [act("aid", { healer: "Bo" }), act("aid", { healer: "Ada" })];
  const blow = act("damage", { amount: 1 });

  test.for([
    ["limit: once a wound", [byBo, wait(2)], [blow], /until a new wound/],
    ["limit: once a day", [hours(23), byBo], [hours(1)], /until tomorrow/],
    ["limit: twice a day", [byBo, byAda], [wait(1)], /until tomorrow/],
    ["limit: once every 3 hours", [byBo, hours(2)], [hours(1)], /another 1 hour/],
    ["limit: once a round", [byBo], [{ do: "wait", rounds: 1 }], /another 1 round/],
    ["limit: once a wound for each healer", [byAda, byBo], [blow], /tried by Bo/],
    ["within: 1 hour", [hours(2)], [blow, hours(1)], /within 1 hour/],
  ])("%s", ([limit, before, renewal, message]) => {
    const next = (...steps) => played(limited(limit), { hp: 5 }, [...before, ...steps]);
    expect(() => next(byBo)).toThrow(message);
    expect(next({ ...byBo, override: true }).lines.at(-1)).toMatch(/^Aid for Ada, by Bo/);
    expect(next(...renewal, byBo).lines.at(-1)).toMatch(/^Aid for Ada, by Bo/);
  });

  test("with a healer, must say whose a score is", () => {
    const rules = (step) => `character: { wis: 0 }\nactions: { Aid: { healer: anyone, do: hp += ${step} } }`;
    expect(() => played(rules("wis"), {})).toThrow("healer.wis or patient.wis");
    expect(played(rules("healer.wis + patient.wis"), { hp: 1, wis: 1 }, [byBo], { bo: { wis: 3 } }).ada.hp).toBe(5);
  });

  test("limit: once is for good", () => {
    expect(() => played(limited("limit: once"), { hp: 5 }, [byBo, blow, wait(9), byBo])).toThrow("at any time");
  });

  const spell = `
character: { slots: pool 0, skill: 0 }
goods: { herb: 5 }
actions: { Cure: { healer: skill, uses: { healer.slots: 2, herb: 1 }, costs: 1, do: hp += healer.skill } }`;
  const town = { purse: 50, stock: { herb: 1 }, places: [{ name: "Town", prices: { cure: 20 } }] };
  const cured = (steps, rules = spell) =>
    played(rules, { hp: 1 }, steps, { bo: { maxSlots: 5, skill: 3 }, scenario: town });

  test("use up what they name, and are refused without it", () => {
    const cure = act("cure", { healer: "Bo" });
    expect(cured([cure, { ...cure, buy: true }])).toMatchObject({
      ada: { hp: 7 },
      bo: { slots: 1 },
      purse: 43,
      stock: { herb: 0 },
    });
    expect(() => cured([cure, cure])).toThrow("too little herb");
    expect(() => cured([cure, { ...cure, buy: true }, { ...cure, buy: true }])).toThrow(
      "Bo has 1 slots, and it takes 2",
    );
  });

  test("can be paid for, but not if the rules give a hired healer no skill", () => {
    expect(cured([act("cure")], `${spell}\nphysician: { skill: 9 }`)).toMatchObject({ ada: { hp: 10 }, purse: 29 });
    expect(() => cured([act("cure")])).toThrow("beyond a hired healer");
  });
});

describe("the advice for someone who is sinking", () => {
  const advised = (rules, ada) =>
    plan({ ruleset: gameOf(rules), characters: [{ name: "Ada", ...ada }, { name: "Bo" }] });

  test("tries again each round, in a game of days", () => {
    const rules = `
character: { bleeding: false }
dead: hp = 0
rules: [{ name: Bleed, every: round, when: bleeding, do: hp -= 1 }]
actions: { Staunch: { healer: anyone, when: bleeding and not self, limit: once a round, roll: d2 = 1, success: bleeding = false } }`;
    expect(advised(rules, { hp: 4, bleeding: true }).characters[0].death).toBeCloseTo(1 / 16, 9);
  });

  test("gives the soonest that they can die", () => {
    const rules = `
dead: hp = 0
rules: [{ name: Fade, every: 12 hours, when: hp < 20, do: hp -= 1d4 }]
actions: { Cure: { do: hp = maxHp } }`;
    expect(advised(rules, { hp: 12 }).reason).toContain("Ada may die in as little as 1 day 12 hours");
  });
});

describe("lists", () => {
  const rules = `
character: { wounds: { fields: { points: track, lasts: time, grade: [light, grave] }, endsWhen: points = 0 } }
fit: count(wounds) = 0 and hp = maxHp
damage: add wounds(points = amount)
rules:
  - { name: Rot, each: wounds, every: night, when: grade = grave, do: hp -= 1 }
  - { name: Worry, every: night, when: count(wounds) > 1, do: say it looks bad }`;

  test("an item can be typed in a few words, and one that would end at once is refused", () => {
    const items = (wounds) => played(rules.replace(", endsWhen: points = 0", ""), { wounds }).ada.wounds;
    expect(
      items(["sword cut 3", 2, "burn 3 days", "bite: grave", "old scar", "cut (grave, lasts 1 week) 2"]),
    ).toMatchObject([
      { name: "sword cut", points: 3 },
      { name: "wound 1", points: 2 },
      { name: "burn", lasts: 4320, points: 0 },
      { name: "bite", grade: "grave" },
      { name: "old scar" },
      { name: "cut", points: 2, grade: "grave", lasts: 10_080 },
    ]);
    for (const typed of ["ribs 2d6 days", "ribs (deep)"]) expect(() => items([typed])).toThrow("It is not clear");
    expect(() => items([{ lasts: "2d6 days" }])).toThrow("must be a time");
    expect(() => played(rules, { wounds: ["gash"] })).toThrow("Gash would be over at once");
  });

  test("a wound can be dealt in secret, and neither a name nor care tells of it", () => {
    const actions = [
      act("damage", { amount: 3, hidden: true }),
      act("damage", { amount: 2, hidden: true, called: "wound 1" }),
      act("care", { healer: "Bo" }),
    ];
    const seen = (...more) => {
      const characters = [{ name: "Ada" }, { name: "Bo" }];
      const { ruleset, world, log } = playScenario({
        ruleset: gameOf(`${rules}\ncare: {}`),
        characters,
        actions: [...actions, ...more],
      });
      return {
        ...worldForPlayers(ruleset, world).characters[0],
        told: linesForPlayers(log, world).map(({ text }) => text),
      };
    };
    expect(seen()).toMatchObject({ wounds: [], care: null, damagedToday: false, told: ["Bo takes Ada into care."] });
    expect(seen(act("damage", { amount: 1 }))).toMatchObject({
      wounds: [{ name: "wound 1", points: 1 }],
      damagedToday: true,
    });
  });

  test("a secret item is in nothing that the players get, though they see what it costs", () => {
    const ada = { name: "Ada", wounds: [{ name: "curse", points: 1, grade: "grave" }, "cut 2"], secrets: ["curse"] };
    const { ruleset, world, log } = playScenario({ ruleset: gameOf(rules), characters: [ada], actions: [wait(2)] });
    expect(JSON.stringify(worldForPlayers(ruleset, world).characters)).not.toMatch(/curse|grave/);
    expect(linesForPlayers(log, world).map(({ text }) => text)).toEqual(["Ada: hp 20 → 18."]);
  });
});

test("every world that the house rules lead to can be stored", () => {
  for (const { scenario } of houseQuestions) {
    const blows = scenario.characters.map(({ name }) => ({ do: "damage", patient: name, amount: 1 }));
    const { world } = playScenario({ ...scenario, seed: 2, actions: [...(scenario.actions ?? []), ...blows, wait(9)] });
    expect(() => mustBePlayable(JSON.parse(JSON.stringify(world)))).not.toThrow();
  }
});

test("the tutorial's game works after each of its steps", () => {
  const blocks = [...readFileSync("docs/own-rules.md", "utf8").matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) =>
    load(text),
  );
  const [start, rules, list, fit, knits, ...rest] = blocks;
  const third = { ...start, ...fit, character: { ...start.character, ...list }, rules: [...rules.rules, ...knits] };
  const characters = [{ name: "Kestrel", maxHp: 14, hp: 13 }];
  expect(forecast({ ruleset: start, characters }).party.fitBy[1]).toBe(0);
  expect(forecast({ ruleset: { ...start, ...rules }, characters }).party.fitBy[1]).toBeCloseTo(0.5, 12);
  const whole = Object.assign(third, ...rest);
  const { fitBy } = forecast({ ruleset: whole, characters: whole.sample }).party;
  expect([fitBy[13], fitBy[14] > 0]).toEqual([0, true]);
  expect(plan({ ruleset: whole, characters: whole.sample }).next).toMatchObject({ do: "first-aid", healer: "Odile" });
});
