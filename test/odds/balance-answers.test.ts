import { expect, test } from "vitest";
import { balance, compare, run } from "../../src/index.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { long } from "../support/effort.ts";

const crew = ({ sorcery, medicine, options } = {}) => ({
  ruleset: "shadowitz",
  options,
  characters: [
    { name: "Razor" },
    { name: "Wisp", sorcery: sorcery ?? { pool: 8, method: 4, force: 5 } },
    { name: "Doc", medicine: medicine ?? { pool: 7, method: 4 } },
  ],
});

const answer = (scenario, word, options) =>
  balance(scenario, options).answers.find(({ question }) => question.includes(word));
const column = ({ rows }, at) => rows.map(({ figures }) => figures[at].value);

/** The mean of a measure of the party over so many real plays. */
function played(scenario, actions, measure, plays = 1500) {
  let sum = 0;
  for (let seed = 0; seed < plays; seed++) sum += measure(run({ ...scenario, seed, actions }));
  return sum / plays;
}

long("the verdict changes when either healer is made useless", () => {
  const [sorcery, medicine] = [
    { pool: 1, method: 1, force: 1 },
    { pool: 1, method: 1 },
  ];
  const verdicts = [{}, { sorcery }, { medicine }, { sorcery, medicine }].map(
    (healers) => balance(crew(healers)).verdict,
  );
  expect(verdicts).toEqual([
    expect.stringMatching(/^Mage and doctor are both strong/),
    "The mage is of little use.",
    "The doctor is of little use.",
    "Neither mage nor doctor is of much use.",
  ]);
  expect(answer(crew(), "triage").verdict).toMatch(/^Yes, for Razor\./);
  expect(answer(crew({ sorcery }), "triage").verdict).toMatch(/^Not for Razor: it is poor for both\./);
  expect(answer(crew({ medicine }), "triage").verdict).toMatch(/at least as good as the doctor/);
});

long("the answer on triage names those for whom it is the other way", () => {
  const scenario = crew({ sorcery: { pool: 9, method: 4, force: 5 } });
  scenario.characters.push({ name: "Katana", essence: 1.2, endurance: 3 }, { name: "Brick", endurance: 2 });
  const verdictFor = (patient) => answer(scenario, "triage", { patient }).verdict;
  expect(verdictFor("Katana")).toMatch(/^Yes, for Katana\. .* For .*Brick the answer is no\./);
  expect(verdictFor("Brick")).toMatch(/^Not for Brick: .* For .*Katana the answer is yes\./);
});

long("the drain that mounts over a row of patients is that of real play", () => {
  const scenario = crew();
  const patients = ["A", "B", "C"];
  scenario.characters.push(...patients.map((name) => ({ name, wounds: [6] })));
  const casts = patients.map((patient) => ({ do: "heal", healer: "Wisp", patient, box: 6 }));
  const drains = column(answer(scenario, "triage"), 2);
  expect(
    Math.abs(drains[2] - played(scenario, casts, ({ characters }) => characters[1].drain.at(-1) ?? 0)),
  ).toBeLessThan(0.12);
  expect(drains.slice(0, 6)).toEqual(drains.slice(0, 6).toSorted((a, b) => a - b));
});

test("essence matters up to the mage's method, unless a house rule lifts it", () => {
  const found = answer(crew({ sorcery: { pool: 3, method: 4, force: 5 } }), "essence");
  // Three dice, each of which heals on the essence or less.
  expect(column(found, 0)).toEqual([1, 2, 3, 4, 4, 4].map((essence) => expect.closeTo((3 * essence) / 6, 9)));
  expect(found.verdict).toMatch(/^Yes: .* at essence 4 or more/);
  expect(answer(crew({ options: { minimumEssence: 6 } }), "essence").verdict).toMatch(/^No/);
});

test("minor wounds: a heal rolls back up only into a full track, and a hit drops only those with box 10", () => {
  const top = answer(crew({ sorcery: { pool: 2, method: 3, force: 5 } }), "minor");
  expect([column(top, 0)[0], column(top, 0).at(-1)]).toEqual([0, expect.closeTo(0.75, 9)]);
  // With two below, a hit of 9 drops them if box 9 is one of the two, and one of 8 if both are there.
  expect(column(top, 2)[1]).toBeCloseTo((1 + 2 / 9 + 1 / 36) / 10, 9);
  expect(new Set(column(answer(crew(), "minor", { box: 8 }), 2))).toEqual(new Set([0]));
});

long("an injury's times are those of real play, and are held to what the posts want", () => {
  const found = answer(crew(), "threshold");
  const [works, quickest, usual, slowest] = found.rows[3].figures.map(({ value }) => value);
  const treat = [
    { do: "injure", patient: "Razor", injury: "x", level: "deadly" },
    { do: "treat", healer: "Doc", patient: "Razor", injury: "x", keepTrying: true },
    { do: "wait", untilFit: true },
  ];
  const minutes = Array.from({ length: 400 }, (_, seed) => run({ ...crew(), seed, actions: treat }).minute).sort(
    (a, b) => a - b,
  );
  expect([minutes[0], minutes[200]]).toEqual([quickest, usual]);
  expect(Math.abs(minutes[380] - slowest)).toBeLessThanOrEqual(1440);
  expect(works).toBeCloseTo(0.8267, 4);
  expect(found.verdict).toMatch(/^These times do what the Shadowitz posts want/);
  const hasty = crew({ options: { treatments: { deadly: { cutMinutes: "3d", minimumMinutes: 60 } } } });
  expect(answer(hasty, "threshold").verdict).toContain("a deadly injury can be over in an hour");
});

test.for([
  ["serious takes about three days", 2, 3 * 1440],
  ["Light: an hour", 0, 60],
  ["light takes a scene", 0, 60],
  ["deadly=2w", 3, 14 * 1440],
  ["a moderate one should be half a day", 1, 720],
])("the numbers for “%s” grant it", ([wish, row, minutes]) => {
  for (const medicine of [undefined, { pool: 3, method: 3 }]) {
    const { options } = answer(crew({ medicine }), "threshold", { wish }).suggestion;
    const usual = column(answer(crew({ medicine, options }), "threshold"), 2)[row];
    expect(usual).toBe(minutes);
  }
  expect(() => balance(crew(), { wish: "quicker" })).toThrow(/needs a level and a time/);
});

test.for(RULESETS)("$id gets the questions that apply to it", ({ id, sample }) => {
  expect(balance({ ...sample, ruleset: id }).answers).toHaveLength(id === "shadowitz" ? 4 : 1);
});

test("a sweep takes a range of times, on the sample party with its treatment under way", () => {
  const { sample } = RULESETS.find(({ id }) => id === "shadowitz");
  const swept = (vary) => compare({ ...sample, ruleset: "shadowitz" }, { vary });
  const { sweeps, cases, notes } = swept("treatments.serious.baseMinutes=6h..24h:6h");
  expect(sweeps[0].values).toEqual(["6 hours", "12 hours", "18 hours", "1 day"]);
  expect(cases).toHaveLength(4);
  expect(notes[0]).toBe("The treatment of Glitch's cracked ribs begins again in each case.");
  const means = swept("treatments.serious.baseMinutes=6d..8d").cases.map(({ mean }) => mean);
  expect(means[0]).toBeLessThan(means[1] - 0.5);
  expect(means[1]).toBeLessThan(means[2] - 0.5);
});

test("a longer bar stands beside a longer time", () => {
  const times = answer(crew(), "triage").rows.map(({ figures }) => figures[1]);
  expect(times.some(({ said }) => /, but .* never heal$/.test(said))).toBe(true);
  const longest = Math.max(...times.map(({ value }) => value));
  for (const { value, share } of times) expect(share).toBeCloseTo(value / longest, 9);
});
