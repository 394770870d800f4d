import { expect, test } from "vitest";
import { act, oddsOf, played, toCome } from "./support.ts";

const SHEET = `
character: { out: { type: decimal }, con: 14, frail: true, grade: [light, grave, very grave], lasts: 3 days, wounds: { fields: { points: 0 } } }
settings: { nightly: 2d4+1 }
formulas: { "twice(x)": 2 * x, total: "sum(wounds, points)" }
`;
const doing = (step) => `${SHEET}actions: { Try: { do: ${JSON.stringify(step)} } }`;
const ADA = { grade: "grave", wounds: [3, 5] };

test.for([
  ["1 + 2 * 3 - 4 / 8", 6.5],
  ["=IF(CON > 10, 1, 2)", 1],
  ["if(con < 5, 1, con < 15, 2, 3)", 2],
  ["if(not frail, 7)", 0],
  ["con > 10 ? 4 : 5", 4],
  ["con + frail", 15],
  ["AND(frail, con ≥ 14) + (con <> 14 or not frail)", 1],
  ["con × 50% − 1", 6],
  ["0.1 + 0.2 = 0.3", 1],
  ["floor(1 / 3 * 3) + ceil(2.1) + round(2.5) + ROUNDUP(0.2, 0) + abs(-1) + mod(-1, 3)", 11],
  ["min(3, con, 9) + max(-1, -2)", 2],
  ["choose(0, 5, 6) + choose(2, 50, 60, 70) + choose(9, 500, 600)", 665],
  ["choose(grade, 1, 3, 5) + (grade > light) + (grade < 'very grave') + (activity >= light)", 5],
  ["(lasts + 12h) / 1d + 2 weeks / 1 day + 1 round / 1m", 18.5],
  ["count(wounds) + count(wounds, points > 3) * 10 + total * 100", 812],
  ["highest(wounds, points) - lowest(wounds, twice(points))", -1],
])("%s is %d", ([formula, value]) => {
  expect(played(doing(`out = ${formula}`), ADA, [act("try")]).ada.out).toBe(value);
});

test.for([
  ["3d6 + d4", [[1, 2, 6], [4]], 13],
  ["dice(con / 7, 10)", [[3, 4]], 7],
  ["d66", [[2, 5]], 25],
  ["nightly", [[1, 4]], 6],
  ["count(5d6, face >= 5)", [[1, 5, 6, 4, 5]], 3],
  [
    "highest(2d20) - lowest(2d20)",
    [
      [3, 17],
      [3, 17],
    ],
    14,
  ],
  ["explode(4)", [[4], [4], [2]], 10],
  ["twice(1d6)", [[5]], 10],
])("%s takes typed dice", ([formula, rolls, value]) => {
  expect(played(doing(`out = ${formula}`), ADA, [act("try", { rolls })]).ada.out).toBe(value);
});

test.for([
  ["3d6 <= 10", 1 / 2],
  ["d% <= 37", 0.37],
  ["highest(2d20) >= 11", 3 / 4],
  ["count(3d6, face >= 5) = 2", 2 / 9],
  ["explode(6) >= 8", 5 / 36],
  ["d66 <= 26", 1 / 3],
  ["d6 > d6", 15 / 36],
  ["d6 = 1 or d6 = 1", 11 / 36],
  ["dice(0, 6) = 0", 1],
])("the chance of %s is exact", ([test, chance]) => {
  const rules = `rules: [{ name: Rest, every: night, roll: "${test}", success: hp = maxHp }]`;
  expect(oddsOf(rules, { hp: 1 }, { days: 1 }).party.fitBy[1]).toBeCloseTo(chance, 12);
});

test("several things can be asked of one roll", () => {
  const rules = `
formulas: { "ones(pool)": "count(pool, face = 1)" }
rules:
  - { name: Rest, every: night, roll: 2d6, results: [{ "good if ones(roll) = 1 and highest(roll) = 6 and roll = 7": hp = maxHp }] }`;
  expect(oddsOf(rules, { hp: 1 }, { days: 1 }).party.fitBy[1]).toBeCloseTo(2 / 36, 12);
});

test("after a test, roll is the side that has the dice, in a named formula too", () => {
  const rules = `
formulas: { margin: 50 - roll }
actions: { Mend: { roll: 50 >= d100, success: hp += margin / 10 } }`;
  expect(played(rules, { hp: 1 }, [act("mend", { dice: [5] })]).ada.hp).toBe(5);
  expect(oddsOf(rules, { hp: 16 }, { days: 1, ...toCome(act("mend")) }).party.fitBy[1]).toBeCloseTo(0.1, 12);
});

test("a whole number is rounded down, an amount towards 0, and a choice moves along its order", () => {
  const after = (step) => played(doing(step), { ...ADA, hp: 10 }, [act("try")]).ada;
  expect(
    ["hp = con / 3", "hp += con / 9", "hp -= con / 9", "hp += 99", "hp -= 99"].map((step) => after(step).hp),
  ).toEqual([4, 11, 9, 20, 0]);
  expect(["grade -= 1", "grade += 5"].map((step) => after(step).grade)).toEqual(["light", "very grave"]);
});

test("the journal shows the dice, the terms that counted, and the change", () => {
  const rules = `
character: { con: 10, skill: 0 }
place: { comfort: 0 }
care: { healer: skill }
rules: [{ name: A day's rest, every: night, when: rested, roll: "3d6 <= con + place.comfort + if(tended, 2)", success: hp += 1d3 }]`;
  const steps = [act("care", { healer: "Bo" }), { do: "wait", days: 2, rolls: [[4, 4, 4], [2], [6, 6, 1]] }];
  expect(played(rules, { hp: 5 }, steps, { bo: { skill: 1 } }).lines.slice(1)).toEqual([
    "A day's rest for Ada, by Bo: 3d6 [4 4 4 = 12] ≤ con 10 + 2 (tended), so success; 1d3 [2]. Hp 5 → 7.",
    "A day's rest for Ada, by Bo: 3d6 [6 6 1 = 13] > con 10 + 2 (tended), so failure. Nothing changes.",
  ]);
});

test("do comes before the roll or after it, as it is written", () => {
  const hpAfter = (steps) => played(`actions: { Try: { ${steps} } }`, { hp: 2 }, [act("try", { dice: [3] })]).ada.hp;
  expect(hpAfter("roll: 1d6, do: hp += roll")).toBe(5);
  expect(hpAfter("roll: 1d6 > 0, success: hp += 1, do: hp = hp * 2")).toBe(6);
  expect(hpAfter("do: hp = hp * 2, roll: 1d6 > 0, success: hp += 1")).toBe(5);
  expect(hpAfter('roll: 1d6 > 9, failure: "hp += 1; if hp > 2: hp = 9; hp += 1"')).toBe(10);
});
