import { expect, test } from "vitest";
import { actionFrom } from "../../src/cli/fields.ts";
import { outcomeOf, readAction } from "../../src/core/play.ts";
import { rulesetCalled } from "../../src/rulesets/index.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { attempt, rollIn } from "../../src/web/forms/attempt.ts";

const ruleset = rulesetCalled("treat-wounds");
const characters = [
  { name: "Ash", maxHp: 60, hp: 10 },
  { name: "Doc", maxHp: 20, medicine: { rank: "trained", modifier: 7 } },
];
const { world } = playScenario({ ruleset: ruleset.id, seed: 1, characters });
const treat = { do: "treat-wounds", healer: "Doc", patient: "Ash" };
const play = (action) => outcomeOf(ruleset, world, readAction(ruleset, action));
const healed = (outcome) => outcome.world.characters[0].hp - 10;
const typed = (check, dice) => attempt(world, treat, { 0: check, 1: dice }, 2);

test.each([
  ["10", "12", 12],
  ["10", " 12 ", 12],
  ["10", "7", 7],
  ["10", "1 2", 3],
  ["10", "1,2", 3],
  ["20", "21", 21],
  ["20", "1234", 10],
])("after a check of %s, a dice field that holds %j heals %i", (check, dice, amount) => {
  expect(healed(typed(check, dice).outcome)).toBe(amount);
});

test("the journal says that only the total is known", () => {
  const { lines, rolls } = typed("10", "12").outcome;
  expect(lines[0].text).toContain("2d8 [total 12] = 12");
  expect(rolls[1]).toMatchObject({ faces: [], total: 12, typed: true });
});

test.each(["1", "17", "35"])("a total of %s is refused for 2d8, with the range", (dice) => {
  expect(typed("10", dice).refusal.message).toContain("between 2 and 16");
});

test("a pool has no total", () => {
  expect(rollIn("12", { count: 2, sides: 6 })).toEqual(["1", "2"]);
  const story = {
    ruleset: "shadowitz",
    characters: [{ name: "Razor" }, { name: "Doc", medicine: { pool: 4, method: 4 } }],
    actions: [
      { do: "damage", patient: "Razor", amount: 3 },
      { do: "doctor", healer: "Doc", patient: "Razor", dice: { total: 12 } },
    ],
  };
  expect(() => playScenario(story)).toThrow(/It takes \d dice/);
});

test.each([["check=10 dice=12"], ["rolls=10;12"], ["rolls=10;5,7"]])("the command reads %s", (words) => {
  const action = actionFrom(ruleset, treat.do, ["healer=Doc", "patient=Ash", ...words.split(" ")]);
  expect(healed(play(action))).toBe(12);
});

test("in a scenario a total has a form of its own", () => {
  const given = (dice) => play({ ...treat, check: 10, dice });
  expect(healed(given({ total: 12 }))).toBe(12);
  expect(() => given([12])).toThrow("It takes 2 dice");
  expect(() => given({ total: "x" })).toThrow("total must be a number");
  expect(() => given([3, "x"])).toThrow("Each value in dice must be a number");
});
