import { expect, test } from "vitest";
import * as z from "zod";
import { actionFrom } from "../../src/cli/fields.ts";
import { ActionDice, seeded } from "../../src/core/dice.ts";
import { die } from "../../src/core/fields.ts";
import { rulesetCalled } from "../../src/rulesets/index.ts";
import { days, heroes, maud } from "../support/table.ts";

const schema = z.object({ cut: die("d8"), depth: z.int() });

function rolled(typed, ...fields) {
  const record = [];
  const dice = new ActionDice({ generator: seeded(1), minute: 0 }, typed, record, schema);
  for (const field of fields) dice.roll({ field, count: 1, sides: 8, why: "a cut" });
  return record.map(({ faces, typed }) => (typed ? faces[0] : "rolled"));
}

test("any field that the schema marks is a roll, and no other", () => {
  expect(rolled({ cut: 5, depth: 3 }, "cut", "depth")).toEqual([5, "rolled"]);
});

test("a second roll of one kind does not reuse the first's faces", () => {
  expect(rolled({ cut: 5 }, "cut", "cut")).toEqual([5, "rolled"]);
  expect(rolled({ cut: 5, rolls: [[2]] }, "cut", "cut")).toEqual([5, 2]);
  expect(() => rolled({ cut: 5, ask: true }, "cut", "cut")).toThrow("add the faces to rolls");
});

test("a night's rolls can mix typed and rolled dice, also when the table is asked for them", () => {
  const orders = [maud("care", { difficult: true }), maud("daily", { spell: "cure-light-wounds" })];
  const { rolls: typed } = actionFrom(rulesetCalled("swords-wizardry"), "wait", ["rolls=;99;;98"]);
  for (const rolls of [[[], [99], [], [98]], [null, 99, null, 98], typed]) {
    const { needs, text } = heroes({ hp: 10 }, [...orders, { ...days(2, rolls), ask: true }]);
    expect(needs).toBeUndefined();
    expect(text).toMatch(/check 99.*check 98/s);
  }
});
