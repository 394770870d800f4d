import { expect, test } from "vitest";
import { compare, forecast, plan } from "../../src/index.ts";
import { heatMapOf, timesOf } from "../../src/odds/words/compare-said.ts";
import crowded from "../fixtures/compare-margin.json" with { type: "json" };
import { long } from "../support/effort.ts";
import { days, doc, doing, maud, ox, realm, sprawl } from "../support/table.ts";

const knee = (level, actions) => sprawl({ injuries: [{ name: "knee", level }] }, actions);

test("one party is tried with no help, medicine, magic and both, whatever its own orders", () => {
  const story = realm({ hp: 80 }, [maud("daily", { spell: "cure-light-wounds" })]);
  const { cases, exact } = compare(story);
  const planned = (using) => expect.closeTo(plan(realm({ hp: 80 }), { using }).expectedDays, 9);
  expect([exact, ...cases.map(({ mean }) => mean)]).toEqual([true, 20, 10, planned("spells"), planned("all")]);
  expect(cases.map(({ isAdvised }) => isAdvised)).toEqual([false, true, true, true]);
});

long("a Shadowitz mage plans afresh each day, so does at least as well as on the first day alone", () => {
  const story = sprawl({ wounds: [2, 4, 6, 8], endurance: 1 }, [doc("care")]);
  const [none, medicine, magic, both] = compare(story).cases;
  expect(none).toMatchObject({ exact: true, median: null, why: "for Razor, box 8 needs lifestyle 8, or a doctor" });
  expect(medicine.fitBy).toEqual(forecast(story).party.fitBy.map((chance) => expect.closeTo(chance, 9)));
  expect([magic.fitBy[60] > 0.1, magic.fitBy[60] < 0.9]).toEqual([true, true]);
  expect(both.mean).toBeLessThan(plan(story, { using: "spells" }).expectedDays + 0.1);
});

test("medicine treats injuries", () => {
  const [none, medicine] = compare(sprawl({ injuries: [{ name: "knee", level: "serious" }] })).cases;
  expect([none.median, medicine.median]).toEqual([null, 2]);
});

test("several scenarios keep their own orders", () => {
  const { cases } = compare([realm({ hp: 90 }, [], { title: "Alone" }), realm({ hp: 90 }, [maud("care")])]);
  expect(cases).toMatchObject([
    { label: "Alone", mean: 10 },
    { label: "Scenario 2", mean: 5 },
  ]);
});

test.for([
  ["razor.Endurance=1..4:3", sprawl({ wounds: [4] }), [4, 1]],
  ["Here.lifestyle=low,high", sprawl({ wounds: [8] }), [null, 4]],
  ["Doc.medicine.method=6,6", sprawl({ wounds: [8] }, [doc("care")]), [4, 4]],
  ["restHitPoints=1..2", realm({ hp: 90 }), [10, 5]],
  ["weekLimits.second=rest,light", realm({ hp: 95, restDays: 7, activity: "light" }), [null, 5]],
])("%s is swept", ([vary, story, medians]) => {
  expect(compare(story, { vary }).cases.map(({ median }) => median)).toEqual(medians);
});

test.for([
  ["Razr.endurance=1..4", 'Did you mean "Razor"?'],
  ["Razor.endurence=1..4", 'Did you mean "endurance"?'],
  ["Razor.endurance=4..1", "no range"],
  ["Razor.endurance=1..99", "limit of 24"],
  ["endurance", "what to vary"],
  [["Razor.endurance=1..5", "Razor.essence=1..5"], "limit of 24"],
  [["Razor.endurance=1,2", "razor.endurance=3,4"], "varied twice"],
  [["Razor.endurance=1", "Razor.essence=1", "dieSides=6"], "At most two"],
])("%s is refused", ([vary, message]) => {
  expect(() => compare(sprawl({}), { vary })).toThrow(message);
});

test("a mage who is too drained to cast today does so on a later day", () => {
  const characters = [
    { name: "Razor", wounds: [9] },
    { name: "Wisp", endurance: 10, drain: [5, 6, 7, 8, 9, 10], sorcery: { pool: 30, method: 5, force: 9 } },
  ];
  const { fitBy } = compare(sprawl({}, [], { characters }), { care: "magic" }).cases[0];
  expect(fitBy.slice(0, 3)).toEqual([0, 0, expect.closeTo(1, 9)]);
});

test("medicine tries again after a failed roll, passes over a doctor who is down, and waits for a healer to wake", () => {
  const median = (story) => compare(story, { care: "medicine", plays: 500 }).cases[0].median;
  const failed = [doc("treat", { injury: "knee", successes: 0 })];
  expect(median(sprawl({ injuries: [{ name: "knee", level: "serious" }] }, failed))).toBeLessThan(6);
  const ace = { do: "add", name: "Ace", npc: true, wounds: [10], down: true, medicine: { pool: 20, method: 4 } };
  expect(median(sprawl({ wounds: [6] }, [ace]))).toBe(3);
  expect(median(realm({ hp: 80 }, [{ do: "set", who: "Maud", hp: 0, npc: true }]))).toBe(11);
});

long("a party too large to search does at least as well as with the best of today's casts", () => {
  const [both] = compare(crowded, { care: "both" }).cases;
  expect(both.fitBy[6] + (both.margin ?? 0)).toBeGreaterThan(0.31);
  expect(both.margin ?? 0).toBeLessThan(0.07);
});

test("four treatment times read differently, while fitBy still counts days", () => {
  const compared = compare(knee("moderate"), { vary: "treatments.moderate.baseMinutes=3h,4h,6h,8h", care: "medicine" });
  expect(compared.cases.map(({ median, fitBy }) => [median, fitBy.length])).toEqual(Array(4).fill([1, 61]));
  // Seven dice at 4 or less give a median of five successes, each past the second taking off an hour.
  expect(compared.cases.map((one) => timesOf(one, compared)[0])).toEqual(["1 h", "1 h", "3 h", "5 h"]);
  expect(new Set(compared.cases.map((one) => timesOf(one, compared)[2])).size).toBe(4);
});

test("a close-up is the forecast in its own step, and every says otherwise", () => {
  const story = knee("moderate", [doc("treat", { injury: "knee", successes: 0, keepTrying: true })]);
  const [{ closeUp }] = compare(story, { care: "orders" }).cases;
  const steps = closeUp.fitBy.length - 1;
  expect(closeUp.stepMinutes).toBeLessThan(15);
  expect(closeUp.fitBy).toEqual(forecast(story, { every: closeUp.stepMinutes, steps }).party.fitBy);
  const hourly = compare(story, { care: "orders", every: "1h" });
  expect([hourly.stepMinutes, hourly.cases[0].median, hourly.cases[0].closeUp]).toEqual([60, 2, undefined]);
});

test("days are kept where a wound outlasts the injury", () => {
  const story = sprawl({ wounds: [4], injuries: [{ name: "knee", level: "light" }] });
  expect(compare(story, { care: "orders" }).cases[0]).not.toHaveProperty("closeUp");
});

test("a grid of equal cells has no best, and says why", () => {
  const compared = compare(realm({}), { vary: ["Ox.hp=80,88", "restHitPoints=1,2"] });
  const { rows, tie } = heatMapOf(compared, "fit", 2);
  expect(rows.flat()).toEqual(Array(4).fill({ text: "0%", shade: undefined }));
  expect(tie).toBe("None is best: in no case is the party fit within 2 days.");
  expect(heatMapOf(compared, "fit").tie).toBeUndefined();
});

test("two sweeps make a grid, shaded from the quickest to the slowest", () => {
  const compared = compare(realm({}), { vary: ["Ox.hp=96,88", "restHitPoints=1,2,4"] });
  expect(compared.cases[1].label).toBe("Ox.hp = 96, restHitPoints = 2");
  expect(heatMapOf(compared, "fit").rows.map((row) => row.map(({ text, shade }) => `${text} ${shade}`))).toEqual([
    ["4 d 1", "2 d 0", "1 d 0"],
    ["12 d 4", "6 d 2", "3 d 1"],
  ]);
  expect(heatMapOf(compared, "fit", 3).rows[1].map(({ text }) => text)).toEqual(["0%", "0%", "100%"]);
  expect(compared.notes).toEqual([]);
});

test.for([
  ["nobody is treated", knee("serious"), "treatments.serious.threshold=1..3"],
  ["nobody is treated", realm({ hp: 90 }), "careMultiplier=2,3"],
  ["fit at once", realm({}), "careMultiplier=2,3"],
  ["Varying beds changes nothing: whoever", realm({ hp: 90 }, [maud("care")]), ["careMultiplier=2,5", "beds=1,2"]],
  ["does not get fit", sprawl({ wounds: [9], endurance: 0 }, [doc("care")]), "dieSides=6,8"],
  ["stays as it began", knee("serious", [doc("treat", { injury: "knee", successes: 3 })]), "Doc.medicine.pool=3,9"],
  ["times of rest alone", knee("light"), "treatments.light.baseMinutes=1h,2h"],
])("a sweep that could mislead says so: %s", ([note, story, vary]) => {
  expect(compare(story, { vary }).notes.join(" ")).toContain(note);
});

test("fewer beds turn a patient out", () => {
  const second = [{ do: "add", name: "Bo", maxHp: 30, hp: 20 }, maud("care"), maud("care", { patient: "Bo" })];
  const { cases } = compare(realm({ hp: 96 }, second), { vary: "beds=1,2" });
  expect(cases.map(({ median }) => median)).toEqual([10, 5]);
});

const treated = knee("serious", [doc("treat", { injury: "knee", successes: 3 })]);

test.for([
  ["bleedMinutes=5,50", realm({ hp: 50, bleeding: true })],
  ["poisonRounds=5,50", realm({ poisoned: true })],
  ["roundMinutes=1,2", realm({ poisoned: true })],
  ["antitoxinHours=1,2", realm({}, [{ do: "buy", item: "antitoxin" }, ox("drink", { item: "antitoxin" })])],
])("%s is refused once it is under way", ([vary, story]) => {
  expect(() => compare(story, { vary })).toThrow("already under way");
});

test("a treatment that is under way begins again under each value", () => {
  const [quick, slow] = compare(treated, { vary: "treatments.serious.baseMinutes=1d,9d" }).cases;
  expect([quick.median, slow.median]).toEqual([1, 8]);
});

test("a rule that nothing under way has read is swept", () => {
  const medians = (options) => compare(treated, options).cases.map(({ median }) => median);
  expect(medians({ vary: "treatments.light.baseMinutes=1h,2h" })).toEqual([3, 3]);
  expect(medians({ vary: "treatments.serious.baseMinutes=1d,5d", care: "none" })).toEqual([null, null]);
});

test("every case takes the steps to come", () => {
  const then = [doing("Razor", "strenuous"), days(3), doing("Razor", "rest")];
  const { cases } = compare(sprawl({ wounds: [4] }), { vary: "Razor.endurance=1,4", then });
  expect(cases.map(({ median }) => median)).toEqual([7, 4]);
});
