import fc from "fast-check";
import { days, hit, minutes } from "../table.ts";
import { act, all, between, common, commonActions, game, name, often, pair, pick, some } from "./parts.ts";

const EVERY_FEAT = ["assurance", "battle-medicine", "risky-surgery", "ward-medic", "medic"];

/** Doc has the feats that leave the hour between treatments as it is, and any in `more`. */
export const mill = (ash, actions = [], more = []) => ({
  ruleset: "treat-wounds",
  seed: 1,
  places: [{ name: "Mill", prices: { care: 5 } }, { name: "Away" }],
  characters: [
    { name: "Ash", level: 5, maxHp: 200, hp: 20, ...ash },
    {
      name: "Doc",
      level: 5,
      maxHp: 50,
      medicine: { rank: "expert", modifier: 10 },
      feats: [...EVERY_FEAT, ...more],
      focus: 2,
      focusHealing: "lay-on-hands",
      spells: { "heal-1": 1, "heal-3": 1 },
    },
    { name: "Bryn", maxHp: 200, hp: 30 },
    { name: "Cal", maxHp: 200, hp: 40 },
  ],
  actions,
});

export const doc = (action, more) => ({ do: action, healer: "Doc", patient: "Ash", ...more });
export const treat = (check, more) => doc("treat-wounds", { check, ...more });
const battle = doc("battle-medicine", { check: 12 });
const other = (patient) => treat(12, { patient });
const drink = { do: "drink", patient: "Ash", item: "minor-healing-potion" };
const hardy = { feats: ["godless-healing", "robust-health"] };

const houseRules = {
  woundDayHeals: [true, mill({}, [hit("Ash", 1), days(1)])],
  roundMinutes: [2, mill({}, [{ do: "wait", rounds: 1 }])],
  dawnHour: [5, mill({})],
  dcs: [{ trained: 12 }, mill({}, [treat(3)])],
  addedHealing: [{ trained: 3 }, mill({}, [treat(12)])],
  successDice: ["2d8+4", mill({}, [treat(12)])],
  criticalDice: ["32", mill({}, [treat(20)])],
  harmDice: ["9", mill({}, [treat(1)])],
  criticalMargin: [5, mill({}, [treat(12)])],
  treatMinutes: [20, mill({}, [treat(12), minutes(10), other("Bryn")])],
  immuneMinutes: [90, mill({}, [treat(12), minutes(60), treat(12)])],
  hourMinutes: [30, mill({}, [treat(12, { hour: true }), minutes(30)])],
  woundedMinutes: [5, mill({ hp: 200, wounded: 1 }, [minutes(5)])],
  continualMinutes: [20, mill({}, [treat(12), minutes(10), treat(12)], ["continual-recovery"])],
  wardPatients: [{ expert: 1 }, mill({}, [treat(12), other("Bryn")])],
  assuranceBase: [5, mill({}, [doc("treat-wounds", { assurance: true })])],
  proficiency: [{ expert: 10 }, mill({}, [doc("treat-wounds", { assurance: true })])],
  medicHealing: [{ expert: 9 }, mill({}, [treat(12, { dc: 20 })])],
  cutDie: [4, mill({}, [treat(12, { risky: true, cut: 8 })])],
  riskyBonus: [0, mill({}, [treat(3, { risky: true })])],
  battleMinutes: [2000, mill({}, [battle, days(1), battle])],
  hardyMinutes: [90, mill(hardy, [battle, minutes(60), battle])],
  godlessHealing: [1, mill(hardy, [battle])],
  robustHealing: [2, mill(hardy, [battle])],
  refocusMinutes: [20, mill({}, [doc("focus-care"), minutes(10)])],
  layOnHands: [8, mill({}, [doc("focus-heal")])],
  spells: [{ "heal-1": "1d8+9" }, mill({}, [doc("cast", { spell: "heal-1", dice: [3] })])],
  potions: [{ "minor-healing-potion": "8" }, mill({}, [{ ...drink, dice: [3] }])],
  potionPrices: [{ "minor-healing-potion": 3 }, mill({}, [{ ...drink, buy: true }])],
  dcAdjustment: [3, mill({}, [treat(6)])],
  proficiencyWithoutLevel: [true, mill({}, [doc("treat-wounds", { assurance: true })])],
  otherHealing: [{ "minor-elixir-of-life": { heals: "9" } }, mill({}, [{ ...drink, item: "minor-elixir-of-life" }])],
  sleepMinutes: [360, mill({}, [{ do: "sleep" }])],
  leastCon: [2, mill({}, [days(1)])],
  restMultiplier: [3, mill({}, [days(1)])],
  physician: [{ modifier: 40 }, mill({}, [{ do: "care", patient: "Ash" }, minutes(1)])],
};

const medicine = all({ rank: pick("trained", "expert"), modifier: between(3, 14) });
const feats = fc.subarray([
  ...EVERY_FEAT,
  "continual-recovery",
  "godless-healing",
  "robust-health",
  "stitch-flesh",
  "forensic-medicine",
]);
const impulses = pick([], [], [], ["oceans-balm"], ["torrent-in-the-blood"], ["fresh-produce", "torrent-in-the-blood"]);
const SMALL_ROWS = {
  "oceans-balm": { heals: "1d2", more: "1" },
  "fresh-produce": { heals: "2", more: "1", every: 25 },
  "torrent-in-the-blood": { heals: "1d2", more: "1", from: 2 },
  soothe: { heals: "1d2+4", more: "4" },
  "three-action-heal": { heals: "1d2+2", more: "2" },
};
const rarely = pick(false, false, true);
const check = { ...pair, dc: pick(15, 15, 20), assurance: rarely };
const potion = pick("minor-healing-potion");

const smallParty = all({
  ruleset: pick("treat-wounds"),
  places: pick([{ name: "Camp" }], [{ name: "Camp" }], [{ name: "Camp", prices: { care: 5 } }]),
  stock: pick({}, { "minor-healing-potion": 1 }),
  options: all({
    successDice: pick("1d2+2"),
    criticalDice: pick("6"),
    harmDice: pick("1"),
    cutDie: pick(2),
    addedHealing: pick({ expert: 2 }),
    potions: pick({ "minor-healing-potion": "1d2+1" }),
    spells: pick({ "heal-1": "1d2+3" }),
    otherHealing: pick(SMALL_ROWS),
    immuneMinutes: pick(20, 20, 25),
    hourMinutes: pick(20),
  }),
  characters: fc.tuple(
    some({ name: pick("Ash"), maxHp: pick(9), hp: between(0, 7), focus: pick(1), focusHealing: pick(2) }, [
      "name",
      "maxHp",
      "hp",
    ]),
    all({
      name: pick("Bryn"),
      maxHp: pick(9),
      hp: pick(2, 7, 9, 9),
      medicine,
      feats: fc.subarray(["assurance", "continual-recovery", "ward-medic", "risky-surgery", "battle-medicine"]),
      spells: pick({}, { "heal-1": 1 }),
    }),
  ),
});

/** What the rules would surely refuse is left out, since a refusal is slow. */
function acts({ world, healer, patient, isSpellsOnly, dailies }) {
  const when = (isSo, ...actions) => (isSo ? actions : []);
  const isHurt = patient.hp < patient.maxHp;
  const isNearVoid = world.characters.some((one) => one.place === patient.place && (one.undead || one.voidHealing));
  const item = "minor-healing-potion";
  const withFeat = (feat) => [false, ...when(healer?.feats.includes(feat), true)];
  const dcs = when(isHurt && healer?.medicine, 15, ...when(healer?.medicine?.rank === "expert", 20));
  const checks = dcs.flatMap((dc) => withFeat("assurance").map((assurance) => ({ dc, assurance })));
  const treatments = checks.flatMap((one) =>
    withFeat("risky-surgery")
      .filter((risky) => !risky || patient.hp > 0)
      .flatMap((risky) => [false, true].map((hour) => ({ do: "treat-wounds", ...one, risky, hour }))),
  );
  const free = healer?.feats.filter((feat) => feat in SMALL_ROWS);
  const actions = healer
    ? [
        ...when(isHurt && healer.focus > 0, { do: "focus-heal" }),
        ...when(isHurt && (healer.focus > 0 || free.length > 0), { do: "focus-care" }),
        ...when(isHurt && !patient.undead && !patient.voidHealing, ...free.map((feat) => ({ do: "use-feat", feat }))),
        ...when(isHurt && healer.spells["soothe-1"] && (isSpellsOnly || dailies), { do: "cast", spell: "soothe-1" }),
        ...when(
          isHurt && healer.spells["heal-1"] && (isSpellsOnly || dailies),
          { do: "cast", spell: "heal-1" },
          ...when(!isNearVoid, { do: "cast", spell: "heal-1", actions: 3 }),
        ),
        ...when(!isSpellsOnly && patient.immuneFor === 0, ...treatments),
        ...when(
          dailies && healer.feats.includes("battle-medicine"),
          ...checks.map((one) => ({ do: "battle-medicine", ...one })),
        ),
      ]
    : [
        ...when(patient.focusSpent > 0, { do: "refocus", healer: patient.name }),
        ...when(patient.focusCare.length > 0, { do: "end-focus-care" }),
        ...when(isHurt && !isSpellsOnly && world.stock[item], { do: "drink", item }),
      ];
  return actions.map((one) => [{ healer: healer?.name, patient: patient.name, ...one }]);
}

export const treatWounds = game({
  lacks: ["dice at night"],
  places: fc.constant([
    { name: "Inn", prices: { lodging: 1, care: 5, "heal-1": 3, "minor-healing-potion": 5 } },
    { name: "Road" },
  ]),
  newHealer: { maxHp: 30, medicine: { rank: "trained", modifier: 8 } },
  stock: pick({}, { "minor-healing-potion": 1 }),
  options: some(
    {
      woundDayHeals: fc.boolean(),
      immuneMinutes: pick(60, 25),
      successDice: pick("2d8", "1d4+2"),
      criticalDice: pick("4d8", "1d4+8"),
      harmDice: pick("1d8", "1d2"),
      dcAdjustment: pick(0, 2),
      otherHealing: pick(SMALL_ROWS),
    },
    ["otherHealing"],
  ),
  sheet: some(
    {
      ...common,
      maxHp: between(14, 30),
      hp: between(0, 14),
      level: between(1, 4),
      con: between(-1, 2),
      wounded: pick(0, 0, 1),
      medicine: fc.oneof(medicine, medicine, pick(null)),
      feats: fc.tuple(feats, impulses).map((both) => both.flat()),
      refocusesWhileTreating: fc.boolean(),
      voidHealing: fc.oneof(often(7, pick(false)), often(1, pick(true))),
      undead: fc.oneof(often(7, pick(false)), often(1, pick(true))),
      focus: between(0, 2),
      focusHealing: pick("lay-on-hands", "life-boost", "1d2+1", null),
      spells: some({ "heal-1": between(0, 1), "soothe-1": between(0, 1) }),
    },
    ["maxHp", "hp", "medicine", "feats", "focus", "focusHealing", "spells"],
  ),
  action: fc.oneof(
    ...commonActions,
    often(2, act("wait", { minutes: pick(5, 10, 10, 20) })),
    often(2, act("damage", { patient: name, amount: between(1, 12) })),
    often(4, act("care", pair)),
    often(1, act("care", { patient: name, untilDawn: fc.boolean() })),
    often(4, act("treat-wounds", { ...check, risky: rarely, hour: rarely })),
    often(2, act("battle-medicine", check)),
    often(2, act("focus-heal", pair)),
    often(1, act("refocus", { healer: name })),
    often(2, act("focus-care", pair)),
    often(1, act("end-focus-care", { patient: name })),
    often(2, act("cast", { ...pair, spell: pick("heal-1", "heal-1", "soothe-1") })),
    often(1, act("cast", { healer: name, spell: pick("heal-1"), actions: pick(3) })),
    often(2, act("use-feat", { ...pair, feat: pick("oceans-balm", "torrent-in-the-blood") })),
    often(1, act("care", { ...pair, dc: pick(15, 20) })),
    often(1, act("sleep", { who: fc.tuple(name), begin: rarely })),
    often(1, act("wake", { patient: name })),
    often(1, act("cast", { patient: name, spell: pick("heal-1") })),
    often(1, act("drink", { patient: name, item: potion, buy: fc.boolean() })),
    often(1, act("buy", { item: potion })),
  ),
  trimmed: (sheet, seat) => ({
    ...sheet,
    maxHp: 8,
    hp: seat < 2 ? Math.min(8, sheet.hp + 2) : 8,
    ...(seat > 0 && { medicine: null, feats: [] }),
    ...(seat === 1 ? { focus: 1, focusHealing: "1d2+1" } : { focus: 0, spells: {} }),
  }),
  smallParty,
  acts,
  searches: 24,
  // It can manage two patients, focus healing or a physician, but no two of them.
  forBruteForce({ characters: [ash, bryn], places, ...story }, { by = 3, spend }) {
    const isAlone = ash.focusHealing || places[0].prices;
    const characters = [ash, isAlone ? { ...bryn, hp: bryn.maxHp } : bryn];
    const asked = { by: Math.min(by, isAlone ? 3 : 2), spend, dailies: spend === 0 && by < 3 };
    return [{ ...story, characters, places: ash.focusHealing ? [{ name: "Camp" }] : places }, asked];
  },
  houseRules,
  orders: [{ do: "focus-care" }],
  gainSaid: /regains \d/i,
  healing: ["cast", "drink", "focus-heal", "use-feat"],
});
