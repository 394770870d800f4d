import { describe, expect, test } from "vitest";
import { linesForPlayers, worldForPlayers } from "../../src/campaign/players.ts";
import { mustBePlayable } from "../../src/campaign/stored-world.ts";
import { dateSaid, momentSaid } from "../../src/core/calendar.ts";
import { deadlineStep } from "../../src/odds/aim.ts";
import { playScenario } from "../../src/scenario/run.ts";

const play = (top, ...actions) => playScenario({ ruleset: "old-school", seed: 1, ...top, actions });
const dateAfter = (calendar, days) => {
  const { world } = play({ calendar }, { do: "wait", days });
  return dateSaid(world, world.minute);
};

const REAL = { today: "3 March 2027" };
const OWN = {
  months: "Deep Frost 30, Midwinter 1, Thaw (28), Frost: 10 days",
  weekdays: "Sunday, Moonday, Starday",
  today: "Moonday 29 Deep Frost 1492 DR",
};

describe("dates", () => {
  test.for([
    ["28 February 2024", 1, "Thursday 29 February 2024"],
    ["Feb 28th, 2100", 1, "Monday 1 March 2100"],
    ["2000-02-28", 1, "Tuesday 29 February 2000"],
    ["31/12/2050", 1, "Sunday 1 January 2051"],
    ["12/31/2050", 366, "Monday 1 January 2052"],
    ["the 1st of Sept 99", 0, "Tuesday 1 September 99"],
  ])("%s and %i days is %s", ([today, days, said]) => expect(dateAfter({ today }, days)).toBe(said));

  test("a table's own months roll over, through a feast day and into the next year", () => {
    expect([0, 2, 3, 41].map((days) => dateAfter(OWN, days))).toEqual([
      "Moonday 29 Deep Frost 1492",
      "Sunday Midwinter 1492",
      "Moonday 1 Thaw 1492",
      "Sunday 1 Deep Frost 1493",
    ]);
    expect(dateAfter({ months: ["Wet 2", "Dry 3"], today: "3 Dry" }, 1)).toBe("1 Wet");
    expect(dateAfter(undefined, 2)).toBe("Day 3");
  });

  test("every date that is shown can be typed back in", () => {
    for (const calendar of [REAL, OWN])
      for (let days = 0; days < 70; days++) {
        const today = dateAfter(calendar, days);
        expect(dateAfter({ ...calendar, today }, 0)).toBe(today);
      }
  });

  test("a calendar that is begun or put right in play names today, and keeps its months", () => {
    const { world } = play(
      {},
      { do: "wait", days: 5 },
      { do: "calendar", ...OWN },
      { do: "calendar", today: "Starday 4 Thaw 7" },
    );
    expect([dateSaid(world, world.minute), dateSaid(world, 0)]).toEqual(["Starday 4 Thaw 7", "Sunday 30 Deep Frost 7"]);
  });

  test.for([
    [{ today: "29 February 2027" }, "February has 28 days"],
    [{ today: "3/4/2027" }, "could be 3 April or 4 March"],
    [{ today: "Monday 3 March 2027" }, "falls on Wednesday"],
    [{ today: "3 March" }, "Give the whole date"],
    [{ today: "soon" }, "cannot be read as a date"],
    [{ ...OWN, months: "Frost" }, "a name and from 1 to 999 days"],
    [{ ...OWN, months: "Frost 3, frost 4" }, "Two months"],
  ])("%o is refused", ([calendar, why]) => expect(() => play({ calendar })).toThrow(why));
});

describe("a deadline", () => {
  test.for([
    ["the 14th", "Sunday 14 March 2027, 06:00"],
    ["on the 2nd", "Friday 2 April 2027, 06:00"],
    ["March 14", "Sunday 14 March 2027, 06:00"],
    ["1 feb", "Tuesday 1 February 2028, 06:00"],
    ["29 Feb", "Tuesday 29 February 2028, 06:00"],
    ["2027-03-14T18:30", "Sunday 14 March 2027, 18:30"],
    ["Friday at noon", "Friday 5 March 2027, 12:00"],
    ["Wednesday", "Wednesday 10 March 2027, 06:00"],
    ["tomorrow 6pm", "Thursday 4 March 2027, 18:00"],
    ["tonight at 2am", "Wednesday 3 March 2027, 02:00+1"],
    ["midnight", "Wednesday 3 March 2027, 00:00+1"],
    ["day 12", "Sunday 14 March 2027, 06:00"],
    ["in a week", "Wednesday 10 March 2027, 06:00"],
    ["in 40 minutes", "Wednesday 3 March 2027, 06:40"],
  ])("%s is %s", ([on, said]) => {
    const { world } = play({ calendar: REAL, deadline: { on } });
    expect(momentSaid(world, world.deadline.minute)).toBe(said);
  });

  test.for([
    [{ on: "the 3rd" }, "For later today"],
    [{ on: "1 March 2027" }, "still to come"],
    [{ on: "the 32nd" }, "No month has a day 32"],
    [{ on: "31 April" }, "April has 30 days"],
    [{ on: "Monday the 14th" }, "falls on Sunday"],
    [{ on: "the 14th at 25:00" }, "no time of day"],
    [{ name: "Caravan" }, "Say when"],
  ])("%o is refused", ([deadline, why]) => expect(() => play({ calendar: REAL, deadline })).toThrow(why));

  test("it counts down, never slips, and is no longer aimed at once it has come", () => {
    const stepAfter = (hours, step = 1440) =>
      deadlineStep(play({ deadline: { on: "day 4 at noon" } }, { do: "wait", hours }).world, step);
    expect([0, 23, 24, 71, 72, 77, 78, 200].map((hours) => stepAfter(hours))).toEqual([
      3,
      3,
      2,
      1,
      0,
      0,
      undefined,
      undefined,
    ]);
    expect([77, 77.75, 78].map((hours) => stepAfter(hours, 10))).toEqual([6, 1, undefined]);
  });

  test("the journal says once when it comes, at its minute, however the time is passed", () => {
    const set = { do: "deadline", name: "The caravan leaves", in: "30 hours" };
    for (const waits of [[100], [30, 70], [29, 2, 69]]) {
      const { log } = play({}, set, ...waits.map((hours) => ({ do: "wait", hours })));
      expect(log.map(({ minute, text }) => [minute, text])).toEqual([
        [0, "A deadline is set. The caravan leaves: Day 2, 12:00, in 1 day 6 hours."],
        [1800, "The deadline has come: The caravan leaves."],
      ]);
    }
  });

  test("players see the date, and nothing of a hidden deadline or of what is asked of someone hidden", () => {
    const characters = [
      { name: "Spy", maxHp: 5, hidden: true },
      { name: "Ann", maxHp: 5 },
    ];
    const { ruleset, world, log } = play(
      { calendar: REAL, characters },
      { do: "deadline", name: "Ambush", in: 2, hidden: true },
      { do: "deadline", in: 3 },
      { do: "ready", who: "Spy", hitPoints: 37 },
      { do: "ready", who: "Ann", travel: true },
      { do: "wait", days: 4 },
      { do: "ready", who: "Spy, Ann", hitPoints: 60 },
    );
    const known = worldForPlayers(ruleset, world);
    expect(JSON.stringify([known, linesForPlayers(log, world).map(({ text }) => text)])).not.toMatch(/Ambush|Spy|37%/);
    expect(known.ready).toEqual([{ who: [1], standard: { hitPoints: 60 } }]);
    expect(dateSaid(known, known.minute)).toBe("Sunday 7 March 2027");
  });
});

test("a stored calendar, deadline or readiness that is damaged is refused", () => {
  const { world } = play({ calendar: OWN, deadline: { in: 3 }, ready: { travel: true } });
  mustBePlayable(world);
  for (const damage of [{ calendar: { ...world.calendar, months: [] } }, { deadline: "soon" }, { ready: [{}] }])
    expect(() => mustBePlayable({ ...world, ...damage })).toThrow("cannot be read");
});
