import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { snapshotOf, viewIn } from "../../src/browser/players/snapshot.ts";
import { worldForPlayers } from "../../src/campaign/players.ts";
import { fieldsOf } from "../../src/core/forms.ts";
import { run } from "../../src/index.ts";
import { rulesetCalled } from "../../src/rulesets/index.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { reading } from "../importers/support.ts";
import { bea, die, doing, hit, hours, minutes, OLD, own, play, sample, story } from "./support.ts";

const ones = (count) => Array(count).fill(1);
const slotsOf = (one) =>
  ones(9)
    .map((_, at) => one[`slots${at + 1}`])
    .join("");

describe("a sheet", () => {
  test.for([
    ["cleric", 1, "200000000"],
    ["bard", 2, "300000000"],
    ["druid", 3, "420000000"],
    ["cleric", 9, "433310000"],
    ["cleric", 17, "433321111"],
    ["cleric", 20, "433332211"],
    ["paladin", 1, "200000000"],
    ["ranger", 9, "432000000"],
    ["fighter", 20, "000000000"],
  ])("of a %s of level %i has the slots %s", ([kind, level, slots]) => {
    expect(slotsOf(play({ class: kind, level }).ash)).toBe(slots);
  });

  test("of a first-level paladin has no slots in 2014, even if the rules change in play", () => {
    const paladin = { class: "paladin", level: 1 };
    expect(play(paladin, [], OLD).ash.slots1).toBe(0);
    expect(play(paladin, [{ do: "house-rules", preset: "2014" }]).ash.slots1).toBe(0);
  });

  test("follows the class and the level, but for what it has been given", () => {
    const set = (fields) => ({ do: "set", who: "Ash", ...fields });
    expect(play({}, [set({ class: "barbarian" })]).ash.hitDie).toBe(12);
    expect(play({ hitDie: 6 }, [set({ class: "barbarian" })]).ash.hitDie).toBe(6);
    expect(play({ hitDie: 6 }, [set({ hitDie: 8 }), set({ class: "fighter" })]).ash.hitDie).toBe(10);
    // An edit that repeats a value does not pin it.
    expect(play({}, [set({ class: "wizard", hitDie: 8 })]).ash.hitDie).toBe(6);
    expect(play({ class: "cleric" }, [set({ level: 7 })]).ash).toMatchObject({ hitDice: 7, slots4: 1 });
  });
});

describe("a spell", () => {
  test.for([
    ["cure-wounds", 1, {}, [8, 8], 19],
    ["cure-wounds", 3, {}, ones(6), 9],
    ["cure-wounds", 2, OLD, [8, 8], 19],
    ["healing-word", 2, {}, [4, 4, 4, 4], 19],
    ["healing-word", 1, OLD, [4], 7],
    ["cure-wounds", 2, { bea: { discipleOfLife: true } }, ones(4), 11],
    ["healing-word", 1, { bea: { discipleOfLife: true } }, ones(2), 8],
    ["cure-wounds", 1, { bea: { class: "bard" } }, ones(2), 6],
    ["healing-word", 1, { bea: { wis: -4 } }, ones(2), 0],
  ])("%s at level %i with %j and the dice %j heals %i", ([spell, slot, more, dice, gain]) => {
    const after = play({}, [bea(spell, { slot, dice })], more);
    expect([after.ash.hp - 10, after.bea[`maxSlots${slot}`] - after.bea[`slots${slot}`]]).toEqual([gain, 1]);
  });

  test("takes the lowest slot that is left, and is refused with none", () => {
    expect(slotsOf(play({}, [bea("cure-wounds")], { bea: { slots1: 0 } }).bea)).toBe("022000000");
    expect(() => play({}, [bea("cure-wounds", { slot: 4 })])).toThrow("no 4th-level slots left");
    expect(() => play({}, [bea("cure-wounds")], { bea: { level: 1, slots1: 0 } })).toThrow("no 1st-level slots");
    expect(() => play({}, [bea("healing-word")], { bea: { class: "paladin" } })).toThrow("beyond Bea");
  });

  test("can be bought where a place has a price for it", () => {
    const places = [{ name: "Temple", prices: { "cure-wounds": 10 } }];
    expect(play({}, [own("cure-wounds", { dice: [1, 1] })], { places })).toMatchObject({ spent: 10, ash: { hp: 15 } });
  });
});

describe("Prayer of Healing", () => {
  const pray = (more) => ({ do: "prayer-of-healing", healer: "Bea", ...more });
  const others = [1, 2, 3, 4, 5, 6].map((at) => ({ name: `P${at}`, maxHp: 50, hp: 10 + at }));
  const helped = (result) => others.filter(({ name, hp }) => result[name.toLowerCase()].hp > hp).length;

  test("takes 10 minutes, and gives one roll to the five worst hurt", () => {
    const after = play({}, [pray({ dice: [3, 4] })], { others });
    expect([after.minute, after.ash.hp, after.p4.hp, helped(after), after.bea.slots2]).toEqual([10, 17, 21, 4, 2]);
    expect(play({}, [pray({ slot: 3, dice: ones(3) })], { bea: { discipleOfLife: true } }).ash.hp).toBe(18);
    expect(() => play({}, [pray({ who: others.map(({ name }) => name) })], { others })).toThrow("at most 5");
  });

  test("is a short rest, for the caster too, and helps once between long rests", () => {
    const fighter = { class: "fighter", secondWind: 0 };
    expect(play(fighter, [pray({ dice: [1, 1] }), die(1)]).ash).toMatchObject({ hp: 15, secondWind: 1 });
    expect(play({}, [hit(30, "Bea"), pray(), { ...die(1), patient: "Bea" }]).bea.hitDice).toBe(4);
    expect(() => play({}, [pray(), pray({ who: ["Ash"] })])).toThrow("prayed for since a long rest");
    expect(play({}, [pray(), hours(9), hit(50), pray({ dice: [1, 1] })]).ash.hp).toBe(52);
  });

  test("in 2014 adds the modifier, is for six, and is no rest", () => {
    const after = play({}, [pray({ dice: [3, 4] }), pray({ who: ["Ash"], dice: [1, 1] })], { ...OLD, others });
    expect([after.ash.hp, helped(after)]).toEqual([25, 5]);
    expect(() => play({}, [pray(), die(1)], OLD)).toThrow("short rest");
  });

  test("reaches nobody elsewhere, and is refused before any time passes", () => {
    const places = [{ name: "Here" }, { name: "Away" }];
    expect(() => play({ place: "Away" }, [pray()], { places })).toThrow("for nobody");
    expect(() => play({ place: "Away" }, [pray({ who: ["Ash"] })], { places })).toThrow("must be with the patient");
    expect(() => play({}, [pray()], { bea: { level: 2 } })).toThrow("no 2nd-level slots");
  });
});

test("Goodberry makes ten berries of 1 hit point, which last 24 hours", () => {
  const druid = { bea: { class: "druid", discipleOfLife: true } };
  expect(play({ hp: 97 }, [bea("goodberry")], druid)).toMatchObject({
    ash: { hp: 100 },
    bea: { berries: 7, slots1: 3 },
  });
  const kept = (span, ...more) =>
    play({ activity: "light" }, [bea("goodberry", { eaten: 0 }), minutes(span), ...more], druid);
  expect(kept(1439, bea("berries", { eaten: 4 }), bea("berries"))).toMatchObject({
    ash: { hp: 20 },
    bea: { berries: 0 },
  });
  expect(() => kept(1, bea("berries", { eaten: 11 }))).toThrow("does not apply");
  expect(kept(1440).bea.berries).toBe(0);
  expect(play({}, [bea("goodberry", { patient: "Bea" })], druid).bea.berries).toBe(10);
});

test("Lay on Hands gives any part of 5 a level, and is no spell", () => {
  const paladin = { bea: { class: "paladin" } };
  expect(play({}, [bea("lay-on-hands", { points: 7 })], paladin)).toMatchObject({
    ash: { hp: 17 },
    bea: { layOnHands: 18 },
  });
  expect(play({ hp: 97 }, [bea("lay-on-hands")], paladin).bea.layOnHands).toBe(22);
  expect(() => play({}, [bea("lay-on-hands", { points: 26 })], paladin)).toThrow("takes 26");
  expect(play({}, [hours(7), bea("lay-on-hands"), hours(1)], paladin).bea.layOnHands).toBe(25);
});

test("Second Wind has two uses, of which a short rest returns one, and in 2014 one", () => {
  const wind = own("second-wind", { dice: [10] });
  const fighter = (actions, more) => play({ class: "fighter" }, actions, more).ash;
  expect(fighter([wind, wind, hours(1)])).toMatchObject({ hp: 40, secondWind: 1 });
  expect(() => fighter([wind, wind], OLD)).toThrow("no Second Wind left");
  expect(fighter([wind, hours(1), wind], OLD).hp).toBe(40);
  expect(() => fighter([hit(10), wind])).toThrow("does not apply");
});

describe("Song of Rest", () => {
  const bard = (level) => ({ ...OLD, bea: { class: "bard", level } });
  const rest = (face) => ({ do: "short-rest", rolls: [[1], [face]] });

  test.for([
    [2, 6],
    [8, 6],
    [9, 8],
    [13, 10],
    [17, 12],
  ])("at level %i is a d%i", ([level, sides]) => {
    expect(play({ level: 1 }, [rest(sides)], bard(level)).ash.hp).toBe(13 + sides);
    expect(() => play({ level: 1 }, [rest(sides + 1)], bard(level))).toThrow(`A d${sides} cannot show`);
  });

  test("is once a rest, for those who spend hit dice, and only in 2014", () => {
    const song = bea("song-of-rest", { dice: [6] });
    expect(() => play({}, [hours(1), song], bard(2))).toThrow("does not apply");
    expect(() => play({}, [hours(1), die(1), song, die(1), song], bard(2))).toThrow("does not apply");
    expect(play({}, [hours(1), die(1), song, hit(1), hours(1), die(1), song], bard(2)).ash.hp).toBe(27);
    expect(play({ level: 1 }, [rest(6)], { bea: { class: "bard" } }).ash.hp).toBe(13);
  });
});

test.for([
  ["healing-potion", 2, 2],
  ["greater-healing-potion", 4, 4],
  ["superior-healing-potion", 8, 8],
  ["supreme-healing-potion", 10, 20],
])("a %s heals %id4+%i", ([item, count, plus]) => {
  const { ash, stock } = play({ hp: 0 }, [own(item, { dice: Array(count).fill(4) })], { stock: { [item]: 2 } });
  expect([ash.hp, stock[item]]).toEqual([4 * count + plus, 1]);
});

test("a healing potion costs 50 gp", () => {
  expect(play({}, [{ do: "buy", item: "healing potion" }]).spent).toBe(50);
});

test("a roster is read as tables write them", async () => {
  const text = `Character Name,Class & Level,HP,Max HP,Hit Dice,CON,WIS,CHA,1st,Spells,Conditions
Ada,Life Cleric 5,20,43,5d8,16 (+3),18,10,2/4,"Cure Wounds, Bless",
Bo,Fighter 3 / Wizard 2,30,30,3/5,+1,12,8,,,Exhaustion 2
Cy,Pal 6,52,52,d10,14,10,17,,,
Di,Blood Hunter 4,5,30,2d10,-1,10,9,,Goodberry,`;
  const { drafts } = await reading("5e", text);
  expect(drafts.flatMap(({ asks }) => asks)).toEqual([]);
  expect(run({ ruleset: "5e", characters: drafts.map(({ sheet }) => sheet) }).characters).toMatchObject([
    { class: "cleric", level: 5, hp: 20, con: 3, spellMod: 4, discipleOfLife: true, slots1: 2, slots3: 2 },
    { class: "fighter", level: 5, hitDice: 3, con: 1, cha: -1, exhaustion: 2 },
    { class: "paladin", level: 6, hitDice: 6, hitDie: 10, spellMod: 3, layOnHands: 30 },
    { class: "adventurer", level: 4, hitDice: 2, hitDie: 10, con: -1, goodberry: true },
  ]);
});

test("the file is short, marks whose each house rule is, and credits both documents", () => {
  const { settings, display } = rulesetCalled("5e");
  expect(readFileSync("rules/5e.yaml", "utf8").split("\n").length).toBeLessThanOrEqual(300);
  expect(fieldsOf(settings).filter(({ mark }) => !mark)).toEqual([]);
  expect(display.credit).toMatch(/SRD 5\.2.*Creative Commons.*SRD 5\.1.*Creative Commons/);
});

test("a roster's several classes each give their own level, and one figure for hit points is the maximum", async () => {
  const { drafts } = await reading("5e", "Name,Class,HP\nAda,Bard 3 / Rogue 2,30\nBo,Fighter 2/Cleric 3,41");
  expect(run({ ruleset: "5e", characters: drafts.map(({ sheet }) => sheet) }).characters).toMatchObject([
    { level: 5, maxHp: 30, slots2: 2, slots3: 0, bardLevel: 3 },
    { level: 5, maxHp: 41, slots2: 2, fighterLevel: 2, cureWounds: true },
  ]);
});

describe("a spell for someone hidden", () => {
  const others = [{ name: "Spy", maxHp: 50, hp: 5, hidden: true }];
  const secret = bea("cure-wounds", { patient: "Spy" });
  const seen = (actions) => {
    const { ruleset, world } = playScenario(story({}, actions, { others }));
    return worldForPlayers(ruleset, world).characters[1];
  };

  test.for([
    ["at once", []],
    ["an hour later", [hours(1)]],
    ["after another", [hours(1), secret]],
    ["after a march", [doing("strenuous", ["Bea"]), hours(1)]],
    ["after damage", [hit(1, "Bea")]],
    ["once it is over", [hours(8)]],
  ])("leaves the caster's rest as the players knew it, %s", ([when, after]) => {
    const open = after.filter((action) => action !== secret);
    const expected = when === "once it is over" ? 0 : seen([hours(3), ...open]).timerLongRest;
    expect(seen([hours(3), secret, ...after]).timerLongRest).toBe(expected);
  });

  test("restarts it all the same, and a spell in the open does so for the players too", () => {
    expect(play({}, [hours(3), secret, hours(7)], { others }).bea.slots1).toBe(3);
    expect(seen([hours(3), secret, bea("cure-wounds")]).timerLongRest).toBe(0);
  });

  test("names them to the game master", () => {
    const prayer = { do: "prayer-of-healing", healer: "Bea", who: ["Spy"] };
    expect(play({}, [prayer], { others }).text).toContain("at level 2 on Spy");
  });
});

test("a party can wait for ten years", { timeout: 60_000 }, () => {
  expect(run(sample({ actions: [{ do: "wait", days: 3650 }] })).minute).toBe(3650 * 24 * 60);
});

test("a players' link is short enough for a QR code, and opens with the rules", async () => {
  const { ruleset, world } = playScenario(sample());
  const view = { title: "Town", world: worldForPlayers(ruleset, world), lines: [] };
  const link = await snapshotOf(view);
  expect(link.length).toBeLessThan(1500);
  expect((await viewIn(link)).world).toEqual(view.world);
});
