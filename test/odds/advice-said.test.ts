import { expect, test } from "vitest";
import { remarksOn, stretchSaid, worthSaid } from "../../src/odds/advice-said.ts";

test("a stretch of minutes is said as one span", () => {
  const said = (from, to) => stretchSaid({ minute: 0 }, { from, to }, 10);
  expect([said(0, 2), said(1, 2), said(5, 7)]).toEqual([
    "The next 20 minutes",
    "In 10 to 20 minutes",
    "In 50 minutes to 1 hour 10 minutes",
  ]);
});

test("no time is said as 0 days or 0 minutes", () => {
  const mean = (expectedDays) => worthSaid({ stepMinutes: 1440, exact: true }, { expectedDays });
  expect([mean(0), mean(0.001), mean(2)]).toEqual(["no time", "<0.01 days", "2 days"]);
  const range = (...bounds) => remarksOn({ stepMinutes: 10, bounds, choices: [], habit: { gain: 0 } })[0];
  expect(range(0, 39)).toContain("is 39 minutes or less.");
  expect(range(13, 15)).toContain("is between 13 and 15 minutes.");
});
