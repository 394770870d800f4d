import { describe, expect, test } from "vitest";
import { fieldsOf } from "../../src/core/forms.ts";
import { run } from "../../src/index.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { cure, days, doc, heal, hit, maud, minutes, ox, realm, sprawl } from "../support/table.ts";

const knee = (level) => ({ injuries: [{ name: "knee", level }] });
const town = { places: [{ name: "Here", prices: { care: 5 } }] };
const rolled = (box, dice) => heal(box, undefined, { dice });
const castOnKnee = (successes) => heal(undefined, successes, { injury: "knee" });

// For each setting: another value, and a story that ends differently under it.
const SHADOWITZ = {
  woundDayHeals: [true, sprawl({}, [hit("Razor", 3), days(1)])],
  roundMinutes: [2, sprawl({}, [{ do: "wait", rounds: 1 }])],
  dawnHour: [5, sprawl({})],
  dieSides: [8, sprawl({ wounds: [3] }, [rolled(3, [8, 1, 1, 1, 1, 1])])],
  equalSucceeds: [false, sprawl({ wounds: [3] }, [rolled(3, [4, 4, 4, 4, 4, 4])])],
  minimumPool: [2, sprawl({ wounds: [3] }, [heal(3, 2, { bonus: -9 })])],
  bands: [{ serious: 7 }, sprawl({ wounds: [6] })],
  penalties: [{ deadly: 6 }, sprawl({ wounds: [10] })],
  minimumEssence: [2, sprawl({ wounds: [3], essence: 0 }, [rolled(3, [2, 2, 2, 2, 2, 2])])],
  oncePer: ["box", sprawl({ wounds: [6] }, [heal(6, 2)])],
  drainDivisor: [1, sprawl({ wounds: [6] }, [heal(6, 2)])],
  drainResisted: [2, sprawl({ wounds: [9] }, [heal(9, 6)])],
  lifestyles: [{ low: 5 }, sprawl({ wounds: [5] }, [days(1)])],
  successesPerLevel: [2, sprawl(knee("light"), [castOnKnee(2)])],
  forceCapsInjuries: [true, sprawl(knee("moderate"), [castOnKnee(6)])],
  treatments: [
    { light: { threshold: 2 } },
    sprawl(knee("light"), [doc("treat", { injury: "knee", successes: 1 }), minutes(60)]),
  ],
  injuryFades: [3, sprawl(knee("light"), [minutes(180)])],
  injuriesFadeUpTo: ["serious", sprawl(knee("serious"), [days(12)])],
  physician: [{ pool: 2 }, sprawl({ wounds: [6] }, [{ do: "care", patient: "Razor" }, days(1, [[1, 1]])], town)],
};

const hurt = { hp: 50 };
const walker = { hp: 50, activity: "light" };
const asFighter = { do: "set", who: "Maud", class: "fighter" };
const checked = (check) => [maud("care", { difficult: true }), days(1, [[check]])];
const poisoned = ox("poison", { save: 1 });
const rot = ox("infect", { disease: "rot", fatalAfterHours: 1, save: 1 });
const treatRot = (save) => maud("treat-disease", { disease: "rot", check: 1, save });
const prepare = { do: "prepare", healer: "Maud", item: "antitoxin" };
const dosed = (item) => [{ do: "buy", item }, ox("drink", { item })];

const SWORDS = {
  woundDayHeals: [true, realm({}, [hit("Ox", 3), days(1)])],
  roundMinutes: [2, realm({}, [poisoned, minutes(4)])],
  dawnHour: [5, realm({})],
  unconsciousAt: [-1, realm({ hp: 0 })],
  deathAt: ["zero", realm({}, [hit("Ox", 100)])],
  restHitPoints: [2, realm(hurt, [days(1)])],
  weekLimits: [{ first: "light" }, realm(walker, [days(1)])],
  lostDay: ["restart", realm({ ...walker, restDays: 9 }, [days(1)])],
  conBonus: [2, realm({ ...hurt, con: 13 }, [days(8)])],
  conBonusFrom: [10, realm(hurt, [days(8)])],
  conBonusWeek: [1, realm({ ...hurt, con: 13 }, [days(1)])],
  reopenWeeks: [2, realm({ ...walker, restDays: 9 }, [days(1)])],
  reopenFromDamage: [51, realm(walker, [days(1)])],
  bleedHitPoints: [2, realm(walker, [days(1)])],
  bleedMinutes: [30, realm(walker, [minutes(30)])],
  autoBind: [false, realm(walker, [days(1)])],
  healerClasses: [["fighter"], realm(hurt, [asFighter, maud("care"), days(1)])],
  herbalistClasses: [["cleric"], realm(hurt, checked(60))],
  healingClasses: [[], realm(hurt, checked(55))],
  competencyDie: [120, realm(hurt, checked(110))],
  competencyMultiplier: [5, realm(hurt, checked(60))],
  competencyMultipliesLevel: [true, realm(hurt, checked(60))],
  careMultiplier: [3, realm(hurt, checked(1))],
  beds: [1, realm(hurt, [{ do: "add", name: "Two", maxHp: 9, hp: 1 }, maud("care"), maud("care", { patient: "Two" })])],
  firstAidDice: ["1d3+1", realm({}, [hit("Ox", 9), maud("first-aid", { dice: [1] })])],
  firstAidRounds: [2, realm({}, [hit("Ox", 9), minutes(2), maud("first-aid")])],
  spells: [{ "cure-light-wounds": "1d8" }, realm(hurt, [cure(3)])],
  potions: [{ "healing-potion": "1d8" }, realm(hurt, [ox("drink", { item: "healing-potion", dice: [3] })])],
  laterDoseDivisor: [3, realm(hurt, [cure(5), cure(5)])],
  laterDoseMinimum: [2, realm(hurt, [cure(1), cure(1)])],
  cureDays: [3, realm(hurt, [cure(1)])],
  cureDaysLimit: [5, realm(hurt, [cure(1)])],
  cureAdvances: ["stage", realm(hurt, [cure(1)])],
  layOnHandsClasses: [["cleric"], realm(hurt, [maud("lay-on-hands")])],
  layOnHandsPerLevel: [3, realm(hurt, [{ ...asFighter, class: "paladin" }, maud("lay-on-hands")])],
  saveDie: [30, realm({}, [ox("poison", { save: 25 })])],
  poisonBonus: [3, realm({ class: "monk" }, [ox("poison", { save: 11 })])],
  poisonBonusClasses: [["fighter"], realm({}, [ox("poison", { save: 12 })])],
  poisonRounds: [4, realm({}, [poisoned, minutes(4)])],
  promptRounds: [2, realm({}, [poisoned, minutes(2), maud("treat-poison", { check: 1, save: 12 })])],
  promptBonus: [3, realm({}, [poisoned, maud("treat-poison", { check: 1, save: 11 })])],
  slowPoisonHours: [2, realm({}, [poisoned, maud("treat-poison", { check: 1, save: 1 }), days(1)])],
  diseaseBonus: [3, realm({}, [rot, treatRot(11)])],
  slowDiseaseHours: [2, realm({}, [rot, treatRot(1), days(1)])],
  remedies: [{ antitoxin: { preserved: 2 } }, realm({}, [...dosed("antitoxin"), ox("poison", { save: 12 })])],
  antitoxinHours: [2, realm({}, [...dosed("antitoxin"), minutes(60), ox("poison", { save: 13 })])],
  panaceaHours: [25, realm({}, [...dosed("panacea"), days(1), { ...rot, save: 13 }])],
  freshHours: [24, realm({}, [prepare, minutes(1441), ox("drink", { item: "antitoxin" })])],
  vialsPerDay: [2, realm({}, [prepare, prepare])],
  prepareShare: [0.25, realm({}, [prepare])],
  physicianCompetency: [70, realm(hurt, [ox("care", { difficult: true }), days(1, [[65]])], town)],
  potionPrices: [{ "healing-potion": 50 }, realm({}, [{ do: "buy", item: "healing-potion" }])],
};

const caves = (ox, actions) => ({
  ruleset: "old-school",
  seed: 1,
  characters: [
    { name: "Ox", maxHp: 100, ...ox },
    { name: "Maud", class: "cleric", maxHp: 9, spells: { "cure-light-wounds": 1 } },
  ],
  actions,
});

const OLD_SCHOOL = {
  woundDayHeals: [true, caves({}, [hit("Ox", 9), days(1)])],
  roundMinutes: [2, caves({}, [{ do: "wait", rounds: 1 }])],
  dawnHour: [5, caves({})],
  restHealing: ["4+level", caves(hurt, [days(1)])],
  activeHealing: [1, caves(walker, [days(1)])],
  fullAfterDays: [3, caves(hurt, [days(3)])],
  unconsciousAt: [2, caves({ hp: 2 })],
  deathAt: [-10, caves({}, [hit("Ox", 105)])],
  spells: [{ "cure-light-wounds": "1d6+9" }, caves(hurt, [cure(3)])],
  potions: [{ "healing-potion": "1d8" }, caves(hurt, [ox("drink", { item: "healing-potion", dice: [3] })])],
  potionPrices: [{ "healing-potion": 50 }, caves({}, [{ do: "buy", item: "healing-potion" }])],
  careMultiplier: [2, caves(hurt, [maud("care"), days(1)])],
  beds: [1, caves(hurt, [{ do: "add", name: "Two", maxHp: 9, hp: 1 }, maud("care"), maud("care", { patient: "Two" })])],
  healerClasses: [["monk"], caves(hurt, [maud("care")])],
};

/** The state alone: a change in the journal's wording is no change in the outcome. */
function outcome(scenario) {
  try {
    const { log, ...state } = run(scenario);
    return state;
  } catch (error) {
    if (!error.action) throw error;
    return "refused";
  }
}

describe.for(RULESETS)("$id", (ruleset) => {
  const stories = { shadowitz: SHADOWITZ, "swords-wizardry": SWORDS, "old-school": OLD_SCHOOL }[ruleset.id];

  test.for(fieldsOf(ruleset.settings))("$key is explained, and changes an outcome", ({ key, help, mark, usual }) => {
    expect([help.length > 0, ["source", "base game", "ruling"].includes(mark)]).toEqual([true, true]);
    const [value, story] = stories[key];
    expect(outcome({ ...story, options: { [key]: value } })).not.toEqual(outcome(story));
    expect(outcome({ ...story, options: { [key]: usual } })).toEqual(outcome(story));
  });

  test.for(ruleset.presets)("the preset $name is valid, and changes something", ({ options }) => {
    const { text } = run({ ruleset: ruleset.id, actions: [{ do: "house-rules", options }] }).log[0];
    for (const key of Object.keys(options))
      expect(text).toMatch(new RegExp(ruleset.settings.shape[key].meta().title, "i"));
  });
});

test("a table can add a lifestyle, and cannot remove one that is in use", () => {
  const palace = {
    options: { lifestyles: { "Corp Clinic": 9 } },
    places: [{ name: "Ward", lifestyle: "corp clinic" }],
  };
  expect(run(sprawl({ wounds: [9] }, [days(1)], palace)).characters[0].wounds).toEqual([7]);
  const removal = { do: "house-rules", options: { lifestyles: { "corp-clinic": null } } };
  expect(() => run(sprawl({}, [removal], palace))).toThrow("no lifestyle called");
});

test("a change of house rules applies from then on", () => {
  const story = realm(hurt, [days(1), { do: "house-rules", options: { restHitPoints: 5 } }, days(1)]);
  expect(run(story).characters[0].hp).toBe(56);
});
