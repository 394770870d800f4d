import { expect, test } from "vitest";
import { compare, forecast, plan } from "../../src/index.ts";
import { doc, maud, realm, sprawl } from "../support/table.ts";

test("one party is tried with no help, medicine, magic and both, whatever its own orders", () => {
  const story = realm({ hp: 80 }, [maud("daily", { spell: "cure-light-wounds" })]);
  const { cases, exact } = compare(story);
  const planned = (actions) => expect.closeTo(plan(realm({ hp: 80 }, actions)).expectedDays, 9);
  expect([exact, ...cases.map(({ mean }) => mean)]).toEqual([true, 20, 10, planned([]), planned([maud("care")])]);
});

test("a Shadowitz mage plans afresh each day, so does at least as well as on the first day alone", () => {
  const story = sprawl({ wounds: [2, 4, 6, 8], endurance: 1 }, [doc("care")]);
  const [none, medicine, magic, both] = compare(story).cases;
  expect(none).toMatchObject({ exact: true, median: null, why: "for Razor, box 8 needs lifestyle 8, or a doctor" });
  expect(medicine.fitBy).toEqual(forecast(story).party.fitBy);
  expect([magic.exact, magic.fitBy[60] > 0.1, magic.fitBy[60] < 0.9]).toEqual([false, true, true]);
  expect(both.mean).toBeLessThan(plan(story).expectedDays + 0.1);
});

test("medicine treats injuries", () => {
  const [none, medicine] = compare(sprawl({ injuries: [{ name: "knee", level: "serious" }] })).cases;
  expect([none.median, medicine.median]).toEqual([12, 2]);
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
])("%s is refused", ([vary, message]) => {
  expect(() => compare(sprawl({}), { vary })).toThrow(message);
});

test("a mage who is too drained to cast today does so on a later day", () => {
  const characters = [
    { name: "Razor", wounds: [9] },
    { name: "Wisp", endurance: 10, drain: [5, 6, 7, 8, 9, 10], sorcery: { pool: 30, method: 5, force: 9 } },
  ];
  const { fitBy } = compare(sprawl({}, [], { characters }), { care: "magic" }).cases[0];
  expect(fitBy.slice(0, 3)).toEqual([0, 0, 1]);
});

test("medicine tries again after a failed roll, passes over a doctor who is down, and waits for a healer to wake", () => {
  const median = (story) => compare(story, { care: "medicine", plays: 500 }).cases[0].median;
  const failed = [doc("treat", { injury: "knee", successes: 0 })];
  expect(median(sprawl({ injuries: [{ name: "knee", level: "serious" }] }, failed))).toBeLessThan(6);
  const ace = { do: "add", name: "Ace", npc: true, wounds: [10], down: true, medicine: { pool: 20, method: 4 } };
  expect(median(sprawl({ wounds: [6] }, [ace]))).toBe(3);
  expect(median(realm({ hp: 80 }, [{ do: "set", who: "Maud", hp: 0, npc: true }]))).toBe(11);
});
