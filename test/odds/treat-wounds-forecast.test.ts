import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seeded } from "../../src/core/dice.ts";
import { perform } from "../../src/core/play.ts";
import { isCounted } from "../../src/core/scene.ts";
import { copyOf } from "../../src/core/world.ts";
import { forecast } from "../../src/index.ts";
import { Timeline } from "../../src/model/timeline.ts";
import { balanceFor } from "../../src/odds/balance.ts";
import { forecastFor } from "../../src/odds/forecast.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { expectOften } from "../support/effort.ts";
import { expectNear } from "../support/sampling.ts";
import { holds, stories } from "../support/stories.ts";
import { hit, minutes } from "../support/table.ts";

const STEPS = 16;
const PLAYS = 120;

/** For each step, whether each character is fit, and last the party. */
function playSteps(ruleset, start, seed) {
  const world = { ...copyOf(start), generator: seeded(seed) };
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    if (step > 0) perform(ruleset, world, minutes(10));
    const fit = world.characters.map(ruleset.health.isFit);
    return [...fit, fit.every((isFit, seat) => isFit || !isCounted(ruleset, start.characters[seat]))];
  });
}

const beforeDawn = ({ actions, ...story }, left) => ({ ...story, actions: [minutes(1440 - left), ...actions] });

test("forecasts agree with sampled plays, from the middle of random stories", () => {
  let uncertain = 0;
  holds(80, stories("treat-wounds", 20), fc.constantFrom(0, 25, 60), (story, left) => {
    const played = playScenario(story);
    const { ruleset } = played;
    // Timers are relative, so the clock can be put just before a dawn.
    const world = left ? { ...played.world, minute: 1440 - left } : played.world;
    const odds = forecastFor(ruleset, world, { steps: STEPS });
    const plays = Array.from({ length: PLAYS }, (_, seed) => playSteps(ruleset, world, seed));
    for (const [at, { fitBy }] of [...odds.characters, odds.party].entries()) {
      for (const [step, chance] of fitBy.entries()) {
        const sure = odds.exact ? chance : Math.min(0.999, Math.max(0.001, chance));
        expectNear(plays.filter((play) => play[step][at]).length, PLAYS, sure);
        if (chance > 0.05 && chance < 0.95) uncertain++;
      }
    }
  });
  expectOften(uncertain, 200);
});

const ward = (feats, hps, more = {}) => ({
  ruleset: "treat-wounds",
  characters: [
    ...hps.map((hp, at) => ({ name: `P${at}`, level: 3, maxHp: 12, hp })),
    { name: "Doc", maxHp: 12, medicine: { rank: "master", modifier: 6 }, feats },
  ],
  actions: hps.map((_, at) => ({ do: "care", healer: "Doc", patient: `P${at}` })),
  ...more,
});
const SMALL_DICE = {
  options: { successDice: "1d3", criticalDice: "1d3+3", harmDice: "1d2", addedHealing: { expert: 2 } },
};
const curves = ({ characters, party }) => [...characters, party].flatMap(({ fitBy }) => fitBy);

test.for([
  ["who take turns", ward(["continual-recovery"], [2, 5, 7], SMALL_DICE)],
  ["whose turns are an hour apart", ward([], [2, 7], SMALL_DICE)],
  ["who are treated together across a dawn", beforeDawn(ward(["ward-medic"], [1, 5], SMALL_DICE), 95)],
  ["with steps to come", ward(["continual-recovery"], [2, 5], SMALL_DICE), [minutes(15), hit("P1", 3)]],
])("blending changes nothing for patients %s", ([, story, then]) => {
  const { ruleset, world } = playScenario(story);
  const [quick, plain] = [ruleset, { ...ruleset, hints: {} }].map((rules) =>
    forecastFor(rules, world, { then, budget: 1e8 }),
  );
  expect([quick.exact, plain.exact]).toEqual([true, true]);
  expect(curves(quick)).toEqual(curves(plain).map((chance) => expect.closeTo(chance, 11)));
});

test("a ward with room for all is exact, and one that takes turns is a repeatable estimate", () => {
  const large = (feats) => {
    const story = ward(feats, [20, 45, 70, 90]);
    return { ...story, characters: story.characters.map((one) => ({ ...one, maxHp: 150 })) };
  };
  expect(forecast(large(["continual-recovery", "ward-medic"])).exact).toBe(true);
  const [one, again] = [1, 2].map(() => forecast(large(["continual-recovery"]), { budget: 1e5, plays: 200 }));
  expect([one.exact, one.stepMinutes, one.party.fitBy.length]).toEqual([false, 10, 49]);
  expect(again).toEqual(one);
});

test("the steps on both sides of a dawn are twins, and the one that holds it is not", () => {
  const timeline = new Timeline(1440 - 45, 10, 48);
  expect([0, 1, 2, 3, 4, 5, 40].map((step) => timeline.twinOf(step))).toEqual([0, 1, 1, 1, 4, 1, 1]);
  expect([3, 4, 5, 40].map((step) => timeline.likeStep(step))).toEqual([3, 4, 5, 5]);
});

test("Balance weighs care, to the minute", () => {
  const { ruleset, world } = playScenario(
    ward(["assurance", "continual-recovery"], [1], {
      options: {
        successDice: "3",
        assuranceBase: 9,
        harmDice: "0",
        criticalDice: "3",
        addedHealing: { expert: 0, master: 0 },
      },
    }),
  );
  const [five, ten] = balanceFor(ruleset, world).harms.map(({ medicine }) => 60 * medicine.hours);
  expect([five, ten]).toEqual([expect.closeTo(20, 9), expect.closeTo(40, 9)]);
});

describe("with the other healing", () => {
  const one = (name, hp, more) => ({ name, level: 6, maxHp: 60, hp, ...more });
  const who = ["Ash", "Bones", "Yoon"];
  const characters = [
    one("Ash", 1),
    one("Bones", 35, { voidHealing: true }),
    one("Yoon", 20, { feats: ["fresh-produce", "torrent-in-the-blood"] }),
    one("Kyra", 30, { medicine: { rank: "expert", modifier: 11 }, focus: 1, focusHealing: "cornucopia" }),
  ];
  const both = { do: "set", who: "Kyra", refocusesWhileTreating: true, spells: { "heal-1": 1 } };
  const care = { do: "care", healer: "Kyra", who };

  test.for([
    ["impulses", [{ do: "focus-care", healer: "Yoon", patient: "Ash" }], []],
    ["refocusing while treating", [both, care, { do: "focus-care", healer: "Kyra", who: ["Ash", "Yoon"] }], []],
    ["a heal for everyone to come", [both, care], [{ do: "cast", healer: "Kyra", spell: "heal-1", actions: 3 }]],
  ])("a forecast of %s agrees with sampled plays", ([, actions, then]) => {
    const { ruleset, world } = playScenario({ ruleset: "pf2e", characters, actions });
    const odds = forecastFor(ruleset, world, { steps: STEPS, then, budget: 5e5, plays: 3000 });
    const plays = Array.from({ length: 300 }, (_, seed) => {
      const start = { ...copyOf(world), generator: seeded(-1 - seed) };
      for (const action of then) perform(ruleset, start, action);
      return playSteps(ruleset, start, seed);
    });
    const figures = odds.characters.flatMap(({ fitBy }, at) => fitBy.map((chance, step) => ({ at, step, chance })));
    for (const { at, step, chance } of figures)
      expectNear(plays.filter((play) => play[step][at]).length, 300, Math.min(0.999, Math.max(0.001, chance)));
    expect(figures.filter(({ chance }) => chance > 0.05 && chance < 0.95).length).toBeGreaterThan(0);
  });
});
