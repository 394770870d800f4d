import fc from "fast-check";
import { expect, test } from "vitest";
import { actionFrom } from "../../src/cli/fields.ts";
import { durationIn, minutesIn } from "../../src/core/clock.ts";
import { rulesetCalled } from "../../src/rulesets/index.ts";
import { heroes, ox, runners } from "../support/table.ts";

test.for([
  ["5d", 7200],
  ["90m", 90],
  ["1h30m", 90],
  ["4 Hours", 240],
  ["1,5 hrs", 90],
  ["1 day 12 hours", 2160],
  ["1 day, 2 hours and 5 min.", 1565],
  ["2w", 20160],
  ["5", undefined],
  ["1 month", undefined],
  ["1,000 days", undefined],
  ["-1d", undefined],
  ["1h30", undefined],
])("%s is read as %s minutes", ([text, minutes]) => expect(minutesIn(text)).toBe(minutes));

test("a time that is shown can be typed back", () => {
  fc.assert(
    fc.property(fc.nat(1e8), (minutes) => minutesIn(durationIn(minutes, "minutes")) === minutes),
    { seed: 1 },
  );
});

test("house rules take times or plain numbers, and the journal tells them as times", () => {
  const options = { treatments: { deadly: { baseMinutes: "5d", cutMinutes: 90 } } };
  expect(runners({}, [{ do: "house-rules", options }]).text).toContain(
    "deadly, base time: 7 days → 5 days; treating injuries, deadly, cut: 1 day → 1 hour 30 minutes",
  );
});

test("a deadline is kept to the minute, and an edit tells it as a time", () => {
  const rot = ox("infect", { disease: "rot", fatalAfterHours: "1d 7m", save: 1 });
  const after = (minutes) => heroes({}, [rot, { do: "wait", minutes }]).Ox.status;
  expect([after("1 day 6 minutes"), after(1447)]).toEqual(["conscious", "dead"]);
  const edit = { do: "set", who: "Ox", diseases: [{ name: "rot", fatalAfterHours: "3 days" }] };
  expect(heroes({}, [rot, edit]).text).toMatch(/fatal after 1 day 7 minutes.* → rot, fatal after 3 days/);
});

test("a time that does not fit its field is refused in times", () => {
  const ruling = (options) => () => heroes({}, [], { options });
  expect(ruling({ bleedMinutes: "2d" })).toThrow("bleedMinutes must be at most 1 day, not 2 days.");
  expect(ruling({ panaceaHours: "90m" })).toThrow("panaceaHours must be a whole number of hours.");
  expect(ruling({ panaceaHours: "soon" })).toThrow('must be a time, such as "90m"');
  expect(ruling({ beds: "2d" })).toThrow("beds must be a number");
});

test.for([["36h"], ["1", "day", "12", "hours"], ["1 day 12 hours", "stopForTrouble"], ["days=36h"], ["days=1.5"]])(
  "the command's wait takes %s",
  (words) => expect(runners({}, [actionFrom(rulesetCalled("shadowitz"), "wait", words)]).minute).toBe(2160),
);
