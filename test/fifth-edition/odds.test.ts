import { describe, expect, test } from "vitest";
import { seeded } from "../../src/core/dice.ts";
import { forecast, plan, run } from "../../src/index.ts";
import { Advisor } from "../../src/odds/advisor.ts";
import { followFor } from "../../src/odds/follow.ts";
import { questionOf } from "../../src/odds/question.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { expectNear } from "../support/sampling.ts";
import { GRITTY, hit, hours, OLD, SLOW, sample, story } from "./support.ts";

const fitBy = (scenario, days) => forecast(scenario, { days }).characters[0].fitBy;
const deadline = (span) => ({ do: "deadline", in: span });
const used = ({ moves }) => [...new Set(moves.map(({ avoid }) => avoid.do))];

describe("the forecast", () => {
  test("counts long rests, by hand", () => {
    expect(fitBy(story({ exhaustion: 3 }), 3)).toEqual([0, 0, 0, 1]);
    expect(fitBy(story({}, [], GRITTY), 8).indexOf(1)).toBe(7);
    expect(fitBy(story({ hp: 0 }, [], GRITTY), 8).indexOf(1)).toBe(8);
    expect(fitBy(story({}, [], SLOW), 30).at(-1)).toBe(0);
    // With 10 hours until dawn, a long rest fits in after a 1 or a 2 on the d4.
    expect(
      fitBy(story({ activity: "light" }, [hours(14), hit(10), { do: "activity", who: ["Ash"], level: "rest" }]), 2),
    ).toEqual([0, 0.5, 1]);
  });

  test.for([{}, OLD, GRITTY, SLOW])("agrees with sampled play under %j", (preset) => {
    const then = [
      hours(9),
      { do: "spend-a-hit-die", patient: "Ash" },
      { do: "cure-wounds", healer: "Bea", patient: "Ash" },
    ];
    const start = story({ maxHp: 20, hp: 0 }, [], preset);
    const chances = forecast(start, { every: "5h", steps: 3, then }).characters[0].fitBy;
    const plays = Array.from({ length: 200 }, (_, seed) =>
      run({ ...start, seed, actions: [{ do: "sequence", steps: [...then, hours(1)], skipRefused: true }] }),
    );
    expect(chances[2]).toBeGreaterThan(0.1);
    expect(chances[2]).toBeLessThan(0.99);
    expectNear(plays.filter(({ characters }) => characters[0].hp === 20).length, 200, chances[2]);
  });
});

describe("the advice", () => {
  test("with an hour, spends hit dice before slots, and casts only once the rest is over", () => {
    const advice = plan(sample({ actions: [deadline("1h")] }));
    const [said] = advice.agenda.map((stretch) => stretch.said);
    expect(advice.chance).toBeGreaterThan(0.99);
    expect(said).toMatch(/^Brakka uses Second Wind\. After 1 hour: .*hit die.*lays hands.*Cure Wounds at level 1/);
  });

  test("still knows what to spend once the hour is up", () => {
    expect(used(plan(sample({ actions: [deadline("1h"), hours(1)] })))).toContain("spend-a-hit-die");
  });

  test("uses up nothing that a coming long rest makes pointless", () => {
    expect(plan(sample())).toMatchObject({ next: null, moves: [], expectedDays: 1 });
    expect(plan(sample(GRITTY), { by: 13, spend: 200 })).toMatchObject({ next: null, moves: [], chance: 1 });
    // The party must wait a week for Nim in any case.
    const exhausted = sample({ ...GRITTY, actions: [{ do: "set", who: "Nim", exhaustion: 1 }] });
    expect(plan(exhausted)).toMatchObject({ moves: [], expectedDays: 7 });
  });

  test("does not let a spell spoil the long rest that its caster needs", () => {
    const tired = story({ hp: 100 }, [hours(120), hit(5)], { ...GRITTY, bea: { exhaustion: 1 } });
    const { chance, agenda } = plan(
      { ...tired, characters: [{ ...tired.characters[0], hitDice: 0 }, tired.characters[1]] },
      { by: 3 },
    );
    expect(chance).toBe(1);
    expect(agenda[0]).toMatchObject({ from: 2, said: expect.stringContaining("Bea casts") });
  });

  test("gets someone up at once, so that they can rest", () => {
    const down = story({ maxHp: 30, hp: 0 }, [deadline("1h")], { bea: { level: 1, slots1: 1 } });
    expect(plan(down).next).toMatchObject({ healer: "Bea", patient: "Ash" });
  });

  test("drinks a potion only if it may, and must", () => {
    const bare = story({ hp: 96, hitDice: 0 }, [deadline("1h")], {
      bea: { class: "rogue" },
      stock: { "healing-potion": 1 },
    });
    expect([plan(bare).chance, plan(bare, { spend: 50 }).chance]).toEqual([0, 1]);
    expect(plan(sample({ actions: [deadline("1h")] }), { spend: 100 }).expectedSpend).toBe(0);
  });

  test.for([{}, OLD, GRITTY])("brings what it promises when it is followed, under %j", (preset) => {
    const others = ["Cy", "Di"].map((name) => ({ name, maxHp: 40, hp: 22, level: 3, hitDice: 1 }));
    const more = { ...preset, others, bea: { level: 3, slots1: 1, slots2: 1 } };
    const start = story({ hp: 84, hitDice: 1 }, [deadline("1h")], more);
    const advice = plan(start);
    const { ruleset, world } = playScenario(start);
    const advisor = new Advisor(questionOf(ruleset, world, {}), {});
    const ends = Array.from({ length: 150 }, (_, seed) =>
      followFor(ruleset, { ...world, generator: seeded(seed) }, {}, () => advisor),
    );
    expect(used(advice)).toContain("prayer-of-healing");
    expect(Math.max(...ends.map(({ minute }) => minute))).toBe(60);
    expectNear(ends.filter(({ ended }) => ended === "ready").length, 150, advice.chance);
  });
});
