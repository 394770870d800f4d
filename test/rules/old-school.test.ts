import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { run } from "../../src/index.ts";
import { days, doing, hit, maud, minutes, move, ox } from "../support/table.ts";

const SPELLS = { "cure-light-wounds": 2, "cure-serious-wounds": 1 };

const play = (sheet, actions, more) =>
  run({
    ruleset: "old-school",
    seed: 1,
    places: [{ name: "Here" }, { name: "Away" }],
    characters: [
      { name: "Ox", level: 4, maxHp: 100, hp: 10, ...sheet },
      { name: "Maud", class: "cleric", level: 5, maxHp: 20, spells: SPELLS },
    ],
    actions,
    ...more,
  });
const delver = (...parts) => play(...parts).characters[0];
const gain = (actions, more) => delver({}, actions, more).hp - 10;
const light = (...dice) => maud("cast", { spell: "cure-light-wounds", dice });
const serious = (...dice) => maud("cast", { spell: "cure-serious-wounds", dice });
const potion = (...dice) => ox("drink", { item: "healing-potion", dice });

test.for([
  ["Old-School Essentials", 1, "conscious"],
  ["B/X", 0, "dead"],
  ["Basic Fantasy", 0, "dead"],
  ["Swords & Wizardry as written", -3, "unconscious"],
  ["Swords & Wizardry as written", -4, "dead"],
  ["OSRIC", 0, "unconscious"],
  ["OSRIC", -9, "unconscious"],
  ["OSRIC", -10, "dead"],
])("in %s, %i hit points is %s", ([preset, hp, status]) => {
  expect(delver({}, [hit("Ox", 10 - hp)], { preset }).status).toBe(status);
});

test("the thresholds take any number, and death comes first where they meet", () => {
  const at = (options) => delver({}, [hit("Ox", 8)], { options }).status;
  expect([at({ unconsciousAt: 2 }), at({ unconsciousAt: 2, deathAt: 2 })]).toEqual(["unconscious", "dead"]);
});

test.for([
  ["Old-School Essentials", [3, 0, 7, 14, 7], [6], [6, 6], [6]],
  ["Swords & Wizardry as written", [1, 0, 7, 14, 9], [6], [6, 6], [8]],
  ["Basic Fantasy", [2, 1, 7, 17, 7], [6], [6, 6], [6]],
  ["OSRIC", [1, 0, 8, 17, 10], [8], [8, 8], [4, 4]],
])("%s: the most from rest, another day, each cure and a potion", ([preset, gains, ...faces]) => {
  const stories = [
    [days(1, [[3]])],
    [doing("Ox", "light"), days(1)],
    [light(...faces[0])],
    [serious(...faces[1])],
    [potion(...faces[2])],
  ];
  expect(stories.map((story) => gain(story, { preset }))).toEqual(gains);
});

test("a day of damage gives nothing, and the unconscious rest", () => {
  const preset = "Basic Fantasy";
  expect(gain([hit("Ox", 1), doing("Ox", "light"), days(1)], { preset })).toBe(-1);
  expect(delver({ hp: -2, activity: "strenuous" }, [days(1)], { preset: "OSRIC" }).hp).toBe(-1);
});

test("enough days of rest restore everything: a lost day pauses the count, and damage restarts it", () => {
  const osric = (...story) => gain(story, { preset: "OSRIC" });
  expect([osric(days(27)), osric(days(28))]).toEqual([27, 90]);
  const lost = [days(20), doing("Ox", "light"), days(1), doing("Ox", "rest")];
  expect([osric(...lost, days(7)), osric(...lost, days(8))]).toEqual([27, 90]);
  expect(osric(days(20), hit("Ox", 1), days(28))).toBe(46);
  expect(gain([days(40)], { preset: "Basic Fantasy" })).toBe(80);
});

test("care multiplies the day's gain, with a conscious healer who is there", () => {
  const options = { restHealing: 2, careMultiplier: 3, deathAt: -10 };
  const cared = (...story) => gain([maud("care"), ...story, days(1)], { options });
  expect([cared(), cared(move("Maud", "Away")), cared(hit("Maud", 20))]).toEqual([6, 2, 2]);
  expect(gain([maud("care"), days(1, [[2]])])).toBe(2);
  expect(() => play({}, [hit("Maud", 1), maud("care", { patient: "Maud" })])).toThrow(/another healer/);
});

test("a healer has six beds", () => {
  const names = [..."ABCDEFG"];
  const admit = (name) => [{ do: "add", name, maxHp: 5, hp: 1 }, maud("care", { patient: name })];
  expect(() => play({}, names.flatMap(admit))).toThrow(expect.objectContaining({ action: 14 }));
});

test("nothing is halved, and spells run out until dawn", () => {
  expect(gain([light(4), light(4), potion(4)])).toBe(15);
  expect(() => play({}, [light(1), light(1), light(1)])).toThrow(/has used today's 2 casts/);
  expect(gain([light(1), light(1), days(1, [[1]]), light(1)])).toBe(7);
});

test("a formula's level is the caster's, or 1 for a scroll", () => {
  const preset = "Basic Fantasy";
  expect(gain([{ ...serious(1, 1), healer: undefined }], { preset })).toBe(3);
  expect(gain([maud("daily", { spell: "cure-serious-wounds" }), days(1, [[1, 1]])], { preset })).toBe(9);
  expect(gain([ox("cast", { spell: "cure-critical-wounds", dice: [1, 1, 1] })], { preset: "OSRIC" })).toBe(6);
});

test("daily orders add up, and a wait's rolls are the casts and then each patient's in party order", () => {
  const orders = ["cure-serious-wounds", "cure-light-wounds"].map((spell) => maud("daily", { spell }));
  const story = [{ do: "set", who: "Maud", hp: 10 }, ...orders, days(1, [[6, 6], [5], [1], [3]])];
  expect(play({}, story).characters.map(({ hp }) => hp)).toEqual([31, 13]);
});

test("a wait until fit is not given up for a night's bad roll, but is where nothing can heal", () => {
  const untilFit = (options, rolls) =>
    play({ hp: 98 }, [minutes(1), { do: "wait", untilFit: true, rolls }], { options });
  expect(untilFit({ restHealing: "1d2-1" }, [[1], [1], [1]]).characters[0].hp).toBe(100);
  expect(untilFit({ restHealing: 0 }).log.at(-1).text).toMatch(/will not recover/);
});

test("the ruleset is at most 600 lines", () => {
  const folder = "src/rulesets/old-school";
  const source = readdirSync(folder).map((file) => readFileSync(`${folder}/${file}`, "utf8"));
  expect(source.join("").split("\n").length).toBeLessThanOrEqual(600);
});
