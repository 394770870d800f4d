import { describe, expect, test } from "vitest";
import { copyOf } from "../../src/core/world.ts";
import { forecast } from "../../src/index.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { longIn } from "../support/effort.ts";
import { expectNear, playDays } from "../support/sampling.ts";
import { ALL_IDS, expectSeen, holds, OTHER_FILES, rulesetFor, scaled, stories } from "../support/stories.ts";
import { DOC, doc, maud, minutes, ox, realm, sprawl } from "../support/table.ts";

const DAYS = 14;
const PLAYS = 150;

// Rulesets of shorter steps have this test beside their rules.
describe.for(ALL_IDS.filter((id) => !rulesetFor(id).time.step))("%s", (id) => {
  test("forecasts agree with sampled plays of the real engine, from the middle of random stories", () => {
    let uncertain = 0;
    holds(scaled(id, 60), stories(id, 40), (story) => {
      const odds = forecast(story, { days: DAYS });
      const { ruleset, world } = playScenario(story);
      const plays = Array.from({ length: PLAYS }, (_, seed) => playDays(ruleset, copyOf(world), seed, DAYS));
      expect(odds.exact).toBe(true);
      for (let day = 0; day <= DAYS; day++) {
        for (const [seat, { fitBy }] of odds.characters.entries()) {
          expectNear(plays.filter(({ fitOn }) => fitOn[seat] <= day).length, PLAYS, fitBy[day]);
          if (fitBy[day] > 0.05 && fitBy[day] < 0.95) uncertain++;
        }
        expectNear(plays.filter(({ party }) => party <= day).length, PLAYS, odds.party.fitBy[day]);
      }
    });
    expectSeen(id, "dice at night", uncertain, 25);
  });

  longIn(id, ...OTHER_FILES)("an estimate says that it is one, repeats, and lies near the exact odds", () => {
    holds(4, stories(id), (story) => {
      const exact = forecast(story);
      const estimate = forecast(story, { budget: 0, plays: 1000 });
      expect([estimate.exact, estimate.characters[0].exact, estimate.margin < 0.04]).toEqual([false, false, true]);
      expect(forecast(story, { budget: 0, plays: 1000 })).toEqual(estimate);
      for (const [day, chance] of exact.party.fitBy.entries()) {
        expect(Math.abs(estimate.party.fitBy[day] - chance)).toBeLessThan(2 * estimate.margin);
      }
    });
  });
});

test("a doctor's nightly chance gives a geometric wait, with its median, 90% day and mean", () => {
  const characters = [
    { name: "Razor", endurance: 5, wounds: [5] },
    { ...DOC, medicine: { pool: 1, method: 2 } },
  ];
  const { party } = forecast(sprawl({}, [doc("care")], { characters }), { days: 2 });
  expect(party.fitBy).toEqual([0, expect.closeTo(1 / 3, 12), expect.closeTo(5 / 9, 12)]);
  expect(party).toMatchObject({ median: 2, day90: 6, mean: expect.closeTo(3, 6) });
});

test("it says why someone will never recover", () => {
  expect(forecast(sprawl({ wounds: [8] })).characters[0]).toMatchObject({
    why: "box 8 needs lifestyle 8, or a doctor",
    mean: null,
  });
  expect(forecast(realm({ hp: 9, restDays: 8, activity: "light" })).characters[0].why).toBe(
    "week 2 allows only rest, not light activity",
  );
});

test("it gives the chance of death, and leaves an npc out of the party's odds", () => {
  const doomed = (npc) => forecast(realm({ npc }, [ox("infect", { disease: "rot", fatalAfterHours: 99, save: 1 })]));
  expect(doomed(false).characters[0]).toMatchObject({
    death: 1,
    why: expect.stringContaining("rot kills in 4 days 3 hours"),
  });
  expect([doomed(false).party.fitBy[60], doomed(true).party.fitBy[0]]).toEqual([0, 1]);
});

test("whether a bleeder is bound can hang on a companion's luck", () => {
  // Maud wakes at the first dawn only on a 4 or better. Ox is out cold and bleeding, with nobody else to bind him.
  const characters = [
    { name: "Ox", maxHp: 30, hp: -3, level: 30, bleeding: true },
    { name: "Maud", maxHp: 30, hp: -5, level: 9 },
  ];
  const odds = forecast(realm({}, [{ do: "daily", patient: "Maud", spell: "cure-light-wounds" }], { characters }));
  expect(odds.characters[0].death).toBeCloseTo(1 / 2, 12);
});

test("it says when a treated injury ends, and counts it on the right day", () => {
  const story = sprawl({ injuries: [{ name: "knee", level: "serious" }] }, [
    doc("treat", { injury: "knee", successes: 3 }),
    minutes(9),
  ]);
  expect(forecast(story).characters[0]).toMatchObject({
    median: 3,
    injuries: [{ name: "knee", endsAt: 4320, treated: true }],
  });
});

test("a ward of 60 is split into groups, and stays exact", () => {
  const ward = Array.from({ length: 60 }, (_, at) => ({ name: `P${at}`, maxHp: 40, hp: 1 + (at % 30) }));
  const healers = Array.from({ length: 10 }, (_, at) => ({ name: `H${at}`, class: "cleric", maxHp: 9 }));
  const orders = ward.map(({ name }, at) => maud("care", { healer: `H${at % 10}`, patient: name, difficult: true }));
  expect(forecast(realm({}, orders, { characters: [...ward, ...healers] }))).toMatchObject({
    exact: true,
    party: { day90: 28 },
  });
});
