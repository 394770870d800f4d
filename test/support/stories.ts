// Random parties, house rules and actions, for the property tests.
import fc from "fast-check";
import { outcomeOf } from "../../src/core/play.ts";
import { Refusal } from "../../src/core/refusal.ts";
import { run } from "../../src/index.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { playScenario } from "../../src/scenario/run.ts";

const NAMES = ["Ash", "Bryn", "Çelik", "Dara"];
const pick = fc.constantFrom;
const between = (min, max) => fc.integer({ min, max });
const some = (fields, requiredKeys = []) => fc.record(fields, { requiredKeys, noNullPrototype: true });
const act = (name, fields) => fc.record({ do: fc.constant(name), ...fields }, { noNullPrototype: true });
const often = (weight, arbitrary) => ({ weight, arbitrary });

const name = pick(...NAMES);
const pair = { healer: name, patient: name };
const activity = pick("rest", "rest", "rest", "light", "strenuous", "overexertion");
const common = { place: pick("Inn", "Inn", "Inn", "Inn", "Road"), activity, npc: pick(false, false, false, true) };
const commonActions = [
  often(2, act("wait", { minutes: pick(1, 2, 30, 59, 61, 600, 1400, 1440, 3000) })),
  often(1, act("activity", { who: name, level: activity })),
  often(1, act("move", { who: name, place: common.place, untilDawn: pick(false, false, true) })),
];
const purchases = (...items) => [
  often(1, act("buy", { item: pick(...items) })),
  often(1, act("drink", { patient: name, item: pick(...items), buy: pick(false, false, true) })),
];

const level = pick("light", "moderate", "serious", "deadly");
const injury = pick("knee", "ribs");
const shadowitz = {
  places: fc.tuple(between(0, 7), between(0, 10)).map(([inn, road]) => [
    { name: "Inn", lifestyle: inn, prices: { care: 200, lodging: 30 } },
    { name: "Road", lifestyle: road },
  ]),
  stock: fc.constant({}),
  options: some({
    woundDayHeals: fc.boolean(),
    oncePer: pick("wound", "box"),
    forceCapsInjuries: fc.boolean(),
    equalSucceeds: fc.boolean(),
    dieSides: pick(6, 8),
    drainDivisor: between(1, 3),
    drainResisted: between(1, 2),
    successesPerLevel: between(1, 3),
    penalties: pick({ light: 0 }, { deadly: 6 }),
    injuriesFadeUpTo: pick("none", "moderate", "deadly"),
  }),
  sheet: some(
    {
      ...common,
      essence: pick(0.5, 2.5, 4, 6),
      endurance: between(1, 3),
      wounds: fc.uniqueArray(between(1, 10), { maxLength: 2 }),
      sorcery: some({ pool: between(3, 9), method: between(3, 5), force: between(2, 6) }, ["pool", "method", "force"]),
      medicine: some({ pool: between(4, 10), method: between(3, 5) }, ["pool", "method"]),
    },
    ["wounds", "medicine"],
  ),
  action: fc.oneof(
    ...commonActions,
    often(1, act("damage", { patient: name, amount: between(1, 12) })),
    often(6, act("heal", { ...pair, box: between(1, 10) })),
    often(1, act("heal", { ...pair, injury })),
    often(1, act("injure", { patient: name, injury, level })),
    often(2, act("treat", { ...pair, injury, keepTrying: fc.boolean() })),
    often(1, act("treat", { patient: name, injury, keepTrying: fc.boolean() })),
    often(1, act("care", { patient: name, untilDawn: fc.boolean() })),
    often(1, act("doctor", pair)),
    often(5, act("care", pair)),
  ),
};

const spell = pick("cure-light-wounds", "cure-light-wounds", "cure-serious-wounds");
const disease = fc.constant("rot");
const town = pick({}, { lodging: 1.5, "healing-potion": 90 }).map((more) => [
  { name: "Inn", prices: { care: 5, "cure-light-wounds": 100, ...more } },
  { name: "Road" },
]);
const potions = some({ "healing-potion": between(0, 2) });
const swords = {
  places: town,
  stock: potions,
  options: some({
    woundDayHeals: fc.boolean(),
    deathAt: pick("minus-level", "minus-one"),
    lostDay: pick("pause", "restart"),
    autoBind: fc.boolean(),
    cureAdvances: pick("days", "stage"),
    restHitPoints: between(1, 2),
    reopenFromDamage: between(1, 6),
    bleedMinutes: pick(60, 500),
    careMultiplier: between(2, 3),
    conBonus: between(1, 4),
  }),
  sheet: some(
    {
      ...common,
      maxHp: between(12, 22),
      hp: between(-1, 12),
      class: pick("cleric", "cleric", "druid", "paladin", "fighter"),
      level: between(2, 9),
      con: pick(10, 15),
      restDays: between(0, 27),
      spells: some({
        "cure-light-wounds": between(0, 1),
        "cure-serious-wounds": pick(0, 0, 0, 1),
        "cure-disease": between(0, 1),
      }),
    },
    ["maxHp", "hp", "class", "level", "spells"],
  ),
  action: fc.oneof(
    ...commonActions,
    often(1, act("damage", { patient: name, amount: between(1, 8) })),
    often(4, act("care", { ...pair, difficult: fc.boolean() })),
    often(4, act("daily", { ...pair, spell })),
    often(1, act("daily", { patient: name, spell })),
    often(1, act("end-daily", { patient: name })),
    often(1, act("cast", { ...pair, spell })),
    often(1, act("first-aid", pair)),
    often(1, act("care", { patient: name, difficult: fc.boolean() })),
    often(1, act("lay-on-hands", pair)),
    often(1, act("bind", { patient: name })),
    often(1, act("cast", { patient: name, spell })),
    often(1, act("buy", { item: pick("antitoxin", "panacea"), fresh: fc.boolean() })),
    ...purchases("healing-potion", "antitoxin", "panacea"),
    often(1, act("poison", { patient: name, modifier: between(0, 6) })),
    often(2, act("treat-poison", pair)),
    often(1, act("infect", { patient: name, disease, fatalAfterHours: pick(5, 50, 200) })),
    often(1, act("treat-disease", { ...pair, disease })),
  ),
};

const oldSchool = {
  places: town,
  stock: potions,
  options: some({
    woundDayHeals: fc.boolean(),
    restHealing: pick("1", "2", "1d3", "1d2+1"),
    activeHealing: pick("0", "1", "1d2-1"),
    fullAfterDays: pick(3, 28),
    deathAt: pick(0, -10, "minus-level"),
    careMultiplier: between(1, 2),
    beds: pick(1, 6),
    spells: pick({ "cure-light-wounds": "1d4+level" }, {}),
  }),
  sheet: some(
    {
      ...common,
      maxHp: between(12, 22),
      hp: between(-1, 12),
      class: pick("cleric", "cleric", "fighter"),
      level: between(2, 9),
      spells: some({ "cure-light-wounds": between(0, 1), "cure-serious-wounds": pick(0, 0, 0, 1) }),
    },
    ["maxHp", "hp", "class", "level", "spells"],
  ),
  action: fc.oneof(
    ...commonActions,
    often(1, act("damage", { patient: name, amount: between(1, 8) })),
    often(3, act("care", pair)),
    often(1, act("care", { patient: name, untilDawn: fc.boolean() })),
    often(4, act("daily", { ...pair, spell })),
    often(1, act("daily", { patient: name, spell })),
    often(1, act("end-daily", { patient: name })),
    often(2, act("cast", { ...pair, spell })),
    often(1, act("cast", { patient: name, spell })),
    ...purchases("healing-potion"),
  ),
};

export const KINDS = { shadowitz, "swords-wizardry": swords, "old-school": oldSchool };

/** The property tests run on all of these, so a ruleset that has no entry in `KINDS` fails them. */
export const IDS = RULESETS.map(({ id }) => id);

/** A scenario of four characters, whose actions the rules may well refuse. */
export function attempts(ruleset, most = 25) {
  const { places, stock, options, sheet, action } = KINDS[ruleset];
  return fc.record({
    ruleset: fc.constant(ruleset),
    seed: fc.nat(),
    purse: pick(undefined, 120, 2000),
    stock,
    places,
    options,
    characters: fc.tuple(...NAMES.map((name) => sheet.map((fields) => ({ name, ...fields })))),
    actions: fc.array(action, { maxLength: most, size: "max" }),
  });
}

/** Tries each action in turn, and tells `watch` the world before and what came of it. */
export function playThrough(scenario, watch = () => {}) {
  let { ruleset, world } = playScenario({ ...scenario, actions: [] });
  const actions = scenario.actions.filter((action) => {
    const before = structuredClone(world);
    try {
      const outcome = outcomeOf(ruleset, world, action);
      watch({ ruleset, action, before, kept: world, outcome });
      world = outcome.world;
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      watch({ ruleset, action, before, kept: world });
      return false;
    }
  });
  return { ...scenario, actions };
}

/** A scenario that plays to its end, and stops in the middle of things. */
export const stories = (ruleset, most) => attempts(ruleset, most).map((scenario) => playThrough(scenario));

export const holds = (numRuns, ...parts) =>
  fc.assert(fc.property(...parts), { seed: 20261231, numRuns, endOnFailure: true });

/** A story with one sure caster and few enough wounds for a brute-force search to check its plan. */
export function plannable(ruleset) {
  const trimmed = (one, seat) => {
    if (ruleset === "shadowitz") {
      const sorcery =
        seat === 0 ? { pool: 6, method: 4, force: 4, ...one.sorcery } : seat === 3 ? one.sorcery : undefined;
      return { ...one, sorcery, wounds: one.wounds.slice(0, seat === 1 ? 2 : seat === 3 ? 0 : 1) };
    }
    const spells =
      seat === 0
        ? { "cure-light-wounds": 1 + (one.level % 2), ...(ruleset === "swords-wizardry" && { "cure-disease": 1 }) }
        : {};
    const hp = seat === 3 || (seat === 0 && one.level > 3) ? one.maxHp : Math.max(one.hp, one.maxHp - 12);
    return { ...one, spells, hp, ...(seat === 2 && one.level === 9 && { maxHp: 7, hp: 0 }) };
  };
  const isSmall = (story) => {
    const { characters } = run(story);
    const targets = characters.flatMap(({ wounds = [], injuries = [] }) => [...wounds, ...injuries]).length;
    const mages = story.characters.filter(({ sorcery }) => sorcery).length;
    // Under oncePer: box, a wound can be cast on again and again.
    return targets * mages <= (story.options.oncePer === "box" ? 1 : 4) && targets <= 3;
  };
  return attempts(ruleset, 10)
    .map((scenario) => playThrough({ ...scenario, characters: scenario.characters.map(trimmed) }))
    .filter(isSmall);
}

export const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 20261231, numRuns });
