import { describe, expect, test } from "vitest";
import { DAY, HOUR, WEEK } from "../../src/core/clock.ts";
import { balance, compare, forecast, plan } from "../../src/index.ts";
import { aheadSaid, tonightFor } from "../../src/odds/tonight.ts";
import { worthSaid } from "../../src/odds/words/advice-said.ts";
import { timesOf } from "../../src/odds/words/compare-said.ts";
import { partySaid } from "../../src/odds/words/said.ts";
import { playScenario } from "../../src/scenario/run.ts";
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

describe.for([
  { period: "10m", minutes: 10, when: "in 30 minutes", takes: "30 minutes" },
  { period: "12h", minutes: 12 * HOUR, when: "by Day 2, 18:00", takes: "1 day 12 hours", ahead: "the next 12 hours" },
  { period: "5d", minutes: 5 * DAY, when: "in 15 days", takes: "15 days", ahead: "the next 5 days" },
  { period: "1w", minutes: WEEK, when: "in 3 weeks", takes: "3 weeks", ahead: "the next week" },
  { period: "90d", minutes: 90 * DAY, when: "in 270 days", takes: "270 days", ahead: "the next 90 days" },
])("a game whose period is $period", ({ period, minutes, when, takes, ahead }) => {
  const rules = [{ name: "Mending", every: period, do: "hp += 1" }];
  const ruleset = { title: "Ours", period, character: { hp: "pool" }, fit: "hp = maxHp", rules };
  const scenario = { ruleset, characters: [{ name: "Ash", maxHp: 5, hp: 2 }] };
  const table = playScenario(scenario);

  test("is forecast, planned and compared in its own steps, and says so", () => {
    const [odds, found, compared] = [forecast(scenario), plan(scenario), compare(scenario, { care: "orders" })];
    expect([odds.stepMinutes, odds.party.median, partySaid(table, odds)]).toEqual([minutes, 3, `Fit ${when}.`]);
    expect([found.expectedMinutes ?? found.expectedDays * DAY, worthSaid(found, found)]).toEqual([3 * minutes, takes]);
    expect([2, 3].map((by) => plan(scenario, { by }).chance)).toEqual([0, 1]);
    expect(timesOf(compared.cases[0], compared)[0]).toBe({ "10m": "30 min", "12h": "36 h" }[period] ?? takes);
  });

  test("has dates with a calendar, where a date can tell", () => {
    const dated = { ...scenario, calendar: { today: "1 March 2051" } };
    expect(partySaid(playScenario(dated), forecast(dated))).toMatch(
      ["10m", "90d"].includes(period) ? when : /^Fit by /,
    );
  });

  test("meets a deadline by its own minute, inside a step", () => {
    const chanceIn = (left) => plan({ ...scenario, deadline: { in: `${left} minutes` } }).chance;
    expect([3 * minutes - 1, 3 * minutes, 3 * minutes + 1].map(chanceIn)).toEqual([0, 1, 1]);
  });

  test("follows a harm for long enough, and tells what the next step brings", () => {
    expect(balance(scenario).harms[1].rest).toMatchObject({ fit: 1, hours: (3 * minutes) / HOUR });
    expect(aheadSaid(table.ruleset)).toBe(ahead);
    expect([...tonightFor(table.ruleset, table.world).get(1).gains]).toEqual([[ahead ? 1 : 3, 1]]);
  });
});
