import { describe, expect, test } from "vitest";
import { DAY, HOUR, WEEK } from "../../src/core/clock.ts";
import { forecast } from "../../src/index.ts";
import { DOC, doc } from "../support/table.ts";

describe("a forecast in steps of any length", () => {
  const characters = [
    { name: "Razor", endurance: 5, wounds: [4, 5] },
    { ...DOC, medicine: { pool: 1, method: 2 } },
  ];
  const storyOf = (...actions) => ({ ruleset: "shadowitz", characters, actions });
  const journey = [
    { do: "wait", days: 2, hours: 3 },
    { do: "end-care", patient: "Razor" },
    { do: "wait", days: 8 },
    doc("care"),
  ];

  describe.for([0, 5 * HOUR])("from minute %i", (start) => {
    test.for([12 * HOUR, 36 * HOUR, 5 * DAY, WEEK, 90 * DAY])("steps of %i minutes agree with days", (every) => {
      const story = storyOf(doc("care"), ...(start ? [{ do: "wait", minutes: start }] : []));
      for (const then of [[], journey]) {
        const daily = forecast(story, { days: 900, then }).party.fitBy;
        const { exact, party } = forecast(story, { every, steps: 10, then });
        const dawns = party.fitBy.map((_, step) => Math.floor((start + step * every) / DAY));
        expect([exact, dawns.length, daily.some((chance) => chance > 0.1 && chance < 0.9)]).toEqual([true, 11, true]);
        expect(party.fitBy).toEqual(dawns.map((day) => expect.closeTo(daily[day], 12)));
      }
    });
  });

  test("a step is at most a year, and all of them at most as long as a wait", () => {
    const story = storyOf();
    expect(forecast(story, { every: "1w" })).toMatchObject({ stepMinutes: WEEK, horizon: 26 });
    expect(forecast(story, { every: "365d" }).party.fitBy).toHaveLength(13);
    expect(() => forecast(story, { every: "367d" })).toThrow(/every/i);
    expect(() => forecast(story, { every: "365d", steps: 201 })).toThrow("past the limit of 73,000 days");
  });
});
