import { expect, test } from "vitest";
import { run } from "../../src/index.ts";
import { days, doc, doing, heroes, maud, ox, realm, runners } from "../support/table.ts";

const places = [
  { name: "Squat", lifestyle: 2 },
  { name: "Clinic", lifestyle: 3 },
];
const night = { do: "move", who: "Razor", place: "Clinic", untilDawn: true };
const linesOf = ({ log }, rule) =>
  log.filter((line) => line.rule === rule).map(({ days = 1, text }) => `${days}: ${text}`);

test("a night away is not folded into the nights at home", () => {
  expect(linesOf(runners({ wounds: [3], endurance: 1 }, [night, days(3)], { places }), "rest")).toEqual([
    expect.stringMatching(/^1: Razor rests at Clinic, lifestyle 3/),
    expect.stringMatching(/^2: Razor rests at Squat, lifestyle 2/),
  ]);
  expect(linesOf(runners({ wounds: [8] }, [night, days(3)], { places }), "lifestyle")).toEqual([
    expect.stringMatching(/^1: .* Clinic's lifestyle 3/),
    expect.stringMatching(/^2: .* Squat's lifestyle 2/),
  ]);
});

test("care until dawn is not folded into the nights without it", () => {
  const tended = runners({ wounds: [10] }, [doc("care", { untilDawn: true }), days(3, [Array(7).fill(1)])], { places });
  expect(linesOf(tended, "lifestyle")).toEqual([
    expect.stringMatching(/^1: .*Doc/),
    expect.stringMatching(/^2: .*no doctor/),
  ]);
  expect(linesOf(heroes({ hp: 50 }, [maud("care", { untilDawn: true }), days(3)]), "rest")).toEqual([
    expect.stringMatching(/^1: Ox rests in the care of Maud/),
    expect.stringMatching(/^2: Ox rests for/),
  ]);
});

test("a day on the move is not folded into days of rest that heal as much", () => {
  const actions = [doing("Ox", "light"), { do: "wait", hours: 1 }, doing("Ox", "rest"), days(3)];
  const characters = [{ name: "Ox", maxHp: 30, hp: 10 }];
  const rules = { do: "house-rules", options: { restHealing: "1", activeHealing: "1" } };
  expect(linesOf(run({ ruleset: "old-school", seed: 1, characters, actions: [rules, ...actions] }), "rest")).toEqual([
    expect.stringMatching(/^1: Ox mends/),
    expect.stringMatching(/^2: Ox rests/),
  ]);
});

test("a cure that nobody in the party casts names its roll after the patient", () => {
  const cast = ox("cast", { spell: "cure-light-wounds", dice: [1, 2] });
  expect(() => run(realm({ hp: 50 }, [cast]))).toThrow("(1d6) for Ox's cure light wounds from a scroll, not 2");
});
