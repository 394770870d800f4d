import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seeded } from "../../src/core/dice.ts";
import { outcomeOf, perform } from "../../src/core/play.ts";
import { isCounted } from "../../src/core/scene.ts";
import { copyOf } from "../../src/core/world.ts";
import { forecast, plan, ways } from "../../src/index.ts";
import { horizonOf } from "../../src/model/timeline.ts";
import { newAdvisor } from "../../src/odds/advisor.ts";
import { followFor } from "../../src/odds/follow.ts";
import { planFor } from "../../src/odds/plan.ts";
import { stepOf } from "../../src/odds/timeline.ts";
import { rulesetCalled } from "../../src/rulesets/index.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { bestPlay } from "../support/brute-force.ts";
import { longIn } from "../support/effort.ts";
import { expectNear } from "../support/sampling.ts";
import { questions, smallParties } from "../support/small-parties.ts";
import { expectSeen, holds, IDS, KINDS, playThrough } from "../support/stories.ts";

const stepsOf = ({ expectedDays, expectedMinutes }) => expectedDays ?? (expectedMinutes && expectedMinutes / 10);
const costOf = (found) => stepsOf(found) ?? 1 - found.chance;
const PLAYS = 80;

/** The days on which plays ended fit must agree with the curve that was promised. */
function expectAsPromised(days, promised) {
  for (const [day, chance] of promised) expectNear(days.filter((one) => one <= day).length, days.length, chance);
}

describe.for(IDS)("%s", (id) => {
  const parties = smallParties(id);
  const step = stepOf(rulesetCalled(id));
  const horizon = horizonOf(step);

  longIn(id, "treat-wounds")("the plan equals a brute-force search, in days or chance and then in money", () => {
    let paid = 0;
    holds(KINDS[id].searches, parties, questions, (...given) => {
      const [story, asked] = KINDS[id].forBruteForce(...given);
      const { ruleset, world } = playScenario(story);
      const found = plan(story, { ...asked, budget: 5e7 });
      const best = bestPlay(ruleset, world, asked);
      expect(found.exact).toBe(true);
      expect(found.expectedSpend).toBeLessThanOrEqual(best.spend + 1e-4);
      expect(costOf(found)).toBeGreaterThanOrEqual(best.cost - 1e-9);
      // The search pays for any gain at all, and a plan for no less than a point, or a twentieth of a step.
      const forgone = found.expectedSpend < best.spend - 1e-4 ? (asked.by === undefined ? 0.05 : 0.01) : 1e-9;
      expect(costOf(found)).toBeLessThanOrEqual(best.cost + forgone);
      expect(found.mostSpend).toBeLessThanOrEqual(asked.spend);
      if (found.expectedSpend > 0) paid++;
    });
    expectSeen(id, "money", paid, 1);
  });

  longIn(id, "treat-wounds")("asking again after every roll and every step brings what was promised", () => {
    holds(5, parties, questions, (story, { by, spend }) => {
      const { ruleset, world: start } = playScenario(story);
      const promised = plan(story, { by, spend });
      const answers = new Map();
      const nextIn = (world, asked) => {
        const key = JSON.stringify([world.characters, world.stock, world.purse, asked]);
        if (!answers.has(key)) answers.set(key, planFor(ruleset, world, asked));
        return answers.get(key);
      };
      const isFit = ({ characters }) =>
        characters.every((one) => !isCounted(ruleset, one) || ruleset.health.isFit(one));
      const days = Array.from({ length: PLAYS }, (_, seed) => {
        const world = { ...copyOf(start), generator: seeded(seed) };
        let left = spend;
        for (let day = 0; day < Math.max(1, by ?? horizon); day++) {
          for (let acts = 0; !isFit(world); acts++) {
            const { next, choices } = nextIn(world, { by: by === undefined ? by : by - day, spend: left });
            if (!next) break;
            expect(acts).toBeLessThan(30);
            left -= choices[0].price;
            perform(ruleset, world, next);
          }
          if (isFit(world)) return day === 0 ? 0 : day + 1;
          perform(ruleset, world, { do: "wait", minutes: step });
          expect(world.spent).toBeLessThanOrEqual(spend);
          if (isFit(world)) return day + 1;
        }
        return Number.POSITIVE_INFINITY;
      });
      if (by !== undefined) expectNear(days.filter((day) => day <= by).length, PLAYS, promised.chance);
      else {
        const mean = days.reduce((sum, day) => sum + Math.min(horizon, day), 0) / PLAYS;
        const spread = Math.sqrt(days.reduce((sum, day) => sum + (Math.min(horizon, day) - mean) ** 2, 0)) / PLAYS;
        // A plan made on a later day counts its own day as 0, so it may buy for nothing what it need not.
        expect(Math.abs(mean - stepsOf(promised))).toBeLessThanOrEqual(4 * spread + 0.1);
      }
    });
  });

  test.for([undefined, 0])("following it, with a budget of work of %s, brings what was promised", (budget) => {
    holds(5, parties, questions, (story, question) => {
      const { ruleset, world: start } = playScenario(story);
      const asked = { ...question, budget };
      let advice = null;
      const advisor = (...given) => {
        advice ??= newAdvisor(...given);
        return advice;
      };
      const promised = planFor(ruleset, start, asked, advisor);
      const days = Array.from({ length: PLAYS }, (_, seed) => {
        const world = { ...start, generator: seeded(seed) };
        const { action, ended, minute, spend, paid } = followFor(ruleset, world, asked, advisor);
        const after = action ? outcomeOf(ruleset, world, action).world : world;
        expect([after.minute, after.spent]).toEqual([minute, paid]);
        expect(paid).toBeLessThanOrEqual(Math.min(spend, asked.spend, start.purse ?? spend));
        const isByDay = minute > 0 && action.steps.at(-1).do !== "wait";
        return ended === "ready" ? minute / step + Number(isByDay) : Number.POSITIVE_INFINITY;
      });
      // A treatment that is begun now counts as done now, and following goes on to its end.
      const checked = [...promised.fitBy.entries()].slice(step < 1440 ? 1 : 0, 12);
      if (promised.exact) expectAsPromised(days, checked);
      else
        for (const [day, chance] of checked) {
          expect(Math.abs(days.filter((one) => one <= day).length / PLAYS - chance)).toBeLessThan(0.2);
        }
    });
  });

  test("an estimate's bounds hold the best", () => {
    holds(5, parties, questions, (story, asked) => {
      const best = plan(story, asked);
      const estimate = plan(story, { ...asked, budget: 0 });
      const truth = best.expectedDays ?? best.expectedMinutes ?? best.chance;
      expect(estimate.exact).toBe(false);
      expect(truth).toBeGreaterThanOrEqual(estimate.bounds[0] - 1e-9);
      expect(truth).toBeLessThanOrEqual(estimate.bounds[1] + 1e-9);
    });
  });

  test("it is never worse than any standing orders", () => {
    const name = fc.constantFrom("Ash", "Bryn", KINDS[id].healer);
    const order = (kinds) =>
      fc.tuple(fc.constantFrom(...kinds), name, name).map(([kind, healer, patient]) => ({ ...kind, healer, patient }));
    const { orders: kinds } = KINDS[id];
    const orders = kinds.length > 0 ? fc.array(order(kinds), { minLength: 12, maxLength: 20 }) : fc.constant([]);
    holds(8, parties, orders, (story, actions) => {
      // The orders are steps to come, so that a treatment's first roll is not yet made.
      const given = playThrough({ ...story, actions }).actions;
      // biome-ignore lint/suspicious/noThenProperty: it is the option's name
      const { fitBy } = forecast(story, { then: given }).party;
      const days = fitBy.slice(0, -1).reduce((sum, chance) => sum + 1 - chance, 0);
      expect(stepsOf(plan(story))).toBeLessThanOrEqual(days + 1e-9);
      const estimate = plan(story, { budget: 0 });
      expect(stepsOf(estimate)).toBeLessThanOrEqual(days + 0.1);
    });
  });

  longIn(id, "treat-wounds")(
    "each way is what its budget plans, is within the purse, and beats the cheaper ones",
    () => {
      holds(5, parties, questions, (story, { by }) => {
        const found = ways(story, { by }).ways;
        expect(found[0].expectedSpend).toBe(0);
        for (const [at, way] of found.entries()) {
          const planned = plan(story, { by, spend: way.spend });
          expect([costOf(planned), planned.expectedSpend]).toEqual([
            expect.closeTo(costOf(way), 9),
            expect.closeTo(way.expectedSpend, 4),
          ]);
          expect(way.spend).toBeLessThanOrEqual((story.purse ?? 1e9) + 400 * (story.stock?.["healing-potion"] ?? 0));
          if (at > 0) expect(costOf(way)).toBeLessThan(costOf(found[at - 1]));
          if (at > 0) expect(way.expectedSpend).toBeGreaterThan(found[at - 1].expectedSpend);
        }
        expect(costOf(found.at(-1))).toBeCloseTo(costOf(plan(story, { by, spend: 1e6 })), 9);
      });
    },
  );
});
