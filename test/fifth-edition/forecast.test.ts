import { describe, expect, test } from "vitest";
import { forecast, run } from "../../src/index.ts";
import { expectNear } from "../support/sampling.ts";
import { GRITTY, hit, hours, OLD, SLOW, story } from "./support.ts";

const fitBy = (scenario, days) => forecast(scenario, { days }).characters[0].fitBy;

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
