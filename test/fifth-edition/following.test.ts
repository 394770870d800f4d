import { expect, test } from "vitest";
import { seeded } from "../../src/core/dice.ts";
import { plan } from "../../src/index.ts";
import { Advisor } from "../../src/odds/advisor.ts";
import { followFor } from "../../src/odds/follow.ts";
import { questionOf } from "../../src/odds/question.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { cases } from "../support/effort.ts";
import { expectNear } from "../support/sampling.ts";
import { GRITTY, OLD, story } from "./support.ts";

const deadline = (span) => ({ do: "deadline", in: span });

test.for([{}, OLD, GRITTY].slice(0, cases(3)))(
  "the advice brings what it promises when it is followed, under %j",
  (preset) => {
    const others = ["Cy", "Di"].map((name) => ({ name, maxHp: 40, hp: 22, level: 3, hitDice: 1 }));
    const more = { ...preset, others, bea: { level: 3, slots1: 1, slots2: 1 } };
    const start = story({ hp: 84, hitDice: 1 }, [deadline("1h")], more);
    const advice = plan(start);
    const { ruleset, world } = playScenario(start);
    const advisor = new Advisor(questionOf(ruleset, world, {}), {});
    const ends = Array.from({ length: 150 }, (_, seed) =>
      followFor(ruleset, { ...world, generator: seeded(seed) }, {}, () => advisor),
    );
    expect(advice.agenda[0].said).toContain(
      "After 50 minutes: Bea casts Prayer of Healing at level 2 on the worst hurt.",
    );
    expect(Math.max(...ends.map(({ minute }) => minute))).toBe(60);
    expectNear(ends.filter(({ ended }) => ended === "ready").length, 150, advice.chance);
  },
);
