import { describe, expect, test } from "vitest";
import { seeded } from "../../src/core/dice.ts";
import { actionOf, healersFor, movesFor } from "../../src/core/moves.ts";
import { isAllowed, outcomeOf } from "../../src/core/play.ts";
import { forecast, plan } from "../../src/index.ts";
import { newAdvisor } from "../../src/odds/advisor.ts";
import { followFor } from "../../src/odds/follow.ts";
import { forecastFor } from "../../src/odds/forecast.ts";
import { planFor } from "../../src/odds/plan.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { expectOften, longIn } from "../support/effort.ts";
import { predicaments } from "../support/predicaments.ts";
import { holds, IDS, KINDS, playThrough } from "../support/stories.ts";

const CASES = Number(process.env.CASES ?? 3);
const PLAYS = 40;

const sum = (figures) => figures.reduce((total, figure) => total + figure, 0);
const deathsIn = ({ characters }) => sum(characters.map(({ death }) => death));

/** The chance of missing the deadline, or the mean number of steps. */
const lossOf = ({ chance, expectedDays, expectedMinutes }) =>
  chance === undefined ? (expectedDays ?? expectedMinutes / 10) : 1 - chance;

/** Two estimates differ by their margins, and nothing is bought for less than the least gain. */
function expectNoWorse(found, other) {
  const more = deathsIn(found) - deathsIn(other);
  expect(more, "more deaths").toBeLessThan(0.05);
  if (more < -1e-9) return;
  const margins = ((found.margin ?? 0) + (other.margin ?? 0)) / (found.expectedMinutes === undefined ? 1 : 10);
  const room = margins + (found.chance === undefined ? Math.max(0.1, 0.03 * lossOf(other)) : 0.03);
  expect(lossOf(found)).toBeLessThanOrEqual(lossOf(other) + room);
}

/** The mean of some plays must be within four standard errors of what was promised. */
function expectMean(figures, promised, room, what) {
  const mean = sum(figures) / figures.length;
  const error = Math.sqrt(sum(figures.map((figure) => (figure - mean) ** 2))) / figures.length;
  expect(Math.abs(mean - promised), `${what}: ${mean} against ${promised}`).toBeLessThanOrEqual(4 * error + room);
}

describe.for(IDS)("%s", (id) => {
  longIn(id, "treat-wounds")("following the advice gives what it promised, in time, coin and lives", () => {
    holds(CASES, predicaments(id), ({ story, asked }) => {
      const { ruleset, world: start } = playScenario(story);
      let advisor = null;
      const kept = (...given) => (advisor ??= newAdvisor(...given));
      const promised = planFor(ruleset, start, asked, kept);
      const dead = ({ characters }) => characters.filter(ruleset.health.isDead).length;
      const plays = Array.from({ length: PLAYS }, (_, seed) => {
        const world = { ...start, generator: seeded(seed) };
        const following = followFor(ruleset, world, { ...asked, accept: true }, kept);
        const after = following.action ? outcomeOf(ruleset, world, following.action).world : world;
        expect([after.minute, after.spent - start.spent]).toEqual([
          following.minute,
          expect.closeTo(following.paid, 6),
        ]);
        expect(following.spend).toBeLessThanOrEqual(asked.spend);
        // It stops short of a death that it sees coming.
        return { ...following, isFatal: following.ended === "trouble" || dead(after) > dead(start) };
      });
      const risks = promised.characters.flatMap(({ death }, seat) =>
        ruleset.health.isDead(start.characters[seat]) ? [] : death,
      );
      const fatal = plays.filter(({ isFatal }) => isFatal).length / PLAYS;
      expect(fatal).toBeLessThanOrEqual(sum(risks) === 0 ? 0 : sum(risks) + 0.3);
      expect(fatal).toBeGreaterThanOrEqual(Math.max(0, ...risks) - 0.3);
      if (sum(risks) > 0) return;

      const isReady = plays.map(({ ended }) => Number(ended === "ready"));
      expectMean(isReady, promised.chance ?? promised.fitBy.at(-1), 0.12, "ready");
      if (plays.some(({ ended }) => ended === "stuck")) return;
      const prices = start.places.flatMap((place) => Object.values(place.prices ?? {}));
      const dearest = Math.max(0, ...prices) / 8;
      // A party that is ready by day does not pay for that night.
      const night = start.characters.length * Math.max(0, ...start.places.map((place) => place.prices?.lodging ?? 0));
      expectMean(
        plays.map(({ spend }) => spend),
        promised.expectedSpend,
        dearest + 0.1 * promised.expectedSpend,
        "spend",
      );
      expectMean(
        plays.map(({ paid }) => paid),
        promised.bill,
        dearest + night + 0.1 * promised.bill,
        "bill",
      );
      if (promised.chance !== undefined || asked.then) return;
      // A plan counts the whole of the step in which the party becomes ready.
      const steps = plays.map(({ minute }) => (minute - start.minute) / promised.stepMinutes);
      expectMean(steps, lossOf(promised), 1.2 + 0.05 * lossOf(promised), "steps");
    });
  });

  longIn(id, "treat-wounds")("more money, another healer or another place never makes it worse", () => {
    holds(CASES, predicaments(id), ({ story: given, asked }) => {
      // With no purse there is no debt, which a plan would rather avoid than be quick.
      const story = { ...given, purse: undefined };
      const { ruleset, world } = playScenario(story);
      const found = planFor(ruleset, world, asked);
      const having = (action) => planFor(ruleset, outcomeOf(ruleset, world, action).world, asked);
      expectNoWorse(planFor(ruleset, world, { ...asked, spend: 3 * asked.spend + 40 }), found);
      expectNoWorse(having({ do: "add", name: "Newcomer", place: "Inn", ...KINDS[id].newHealer }), found);
      expectNoWorse(having({ do: "add-place", name: "Clinic", prices: { lodging: 3, care: 12 } }), found);
    });
  });

  longIn(id, "treat-wounds")("it never loses to standing care", () => {
    holds(CASES, predicaments(id), ({ story: given, asked }) => {
      const story = { ...given, purse: undefined };
      const { characters } = playScenario(story).world;
      const orders = characters.flatMap(({ name: patient }) =>
        characters.map(({ name: healer }) => ({ do: "care", healer, patient })),
      );
      const found = plan(story, { ...asked, spend: 0 });
      for (const steps of [[], orders]) {
        // biome-ignore lint/suspicious/noThenProperty: it is the option's name
        const odds = forecast(story, { then: [...steps, ...(asked.then ?? [])] });
        const { fitBy, inTime } = odds.party;
        const mean = sum(fitBy.slice(0, -1).map((chance) => 1 - chance));
        const worth = found.by === undefined ? { expectedDays: mean } : { chance: inTime ?? fitBy[found.by] };
        expectNoWorse(found, { ...worth, characters: odds.characters, margin: 10 * (odds.margin ?? 0) });
      }
    });
  });
});

test("nobody dies whom one affordable act would save", () => {
  let saved = 0;
  const prices = { lodging: 1, "cure-disease": 200, "neutralize-poison": 250 };
  holds(14 * CASES, predicaments("swords-wizardry"), ({ story: given, asked }) => {
    const story = playThrough({ ...given, places: [{ name: "Inn", prices }, { name: "Road" }] });
    const { ruleset, world } = playScenario(story);
    const deathsAfter = (...steps) =>
      // biome-ignore lint/suspicious/noThenProperty: it is the option's name
      deathsIn(forecastFor(ruleset, world, { then: [...steps, ...(asked.then ?? [])], budget: 1e6, plays: 400 }));
    const [untreated, dead] = [deathsAfter(), world.characters.filter(ruleset.health.isDead).length];
    if (untreated < dead + 0.1) return;
    const acts = world.characters
      .flatMap((patient) => movesFor(ruleset, patient, world))
      .flatMap((move) => (move.healers ? healersFor(move, world) : [undefined]).map((one) => actionOf(move, one)))
      .filter(
        (action) =>
          /cast|treat|drink|bind|first-aid/.test(action.do) && !action.scroll && isAllowed(ruleset, world, action),
      )
      .filter((action) => {
        const after = outcomeOf(ruleset, world, action).world;
        // A spell that nobody casts and nobody sells is the game master's gift.
        if (!action.healer && after.spent === world.spent) return false;
        const isFromStock = JSON.stringify(after.stock) !== JSON.stringify(world.stock);
        return !isFromStock && after.spent - world.spent <= Math.min(asked.spend, Math.max(0, world.purse ?? 1e9));
      });
    const fewest = Math.min(untreated, ...acts.map((act) => deathsAfter(act)));
    if (fewest < untreated - 0.1) saved++;
    expect(deathsIn(planFor(ruleset, world, asked))).toBeLessThan(fewest + 0.08);
  });
  expectOften(saved, 3);
});

for (const id of IDS)
  longIn(id, "treat-wounds")(`${id} is advised as well with no hints`, () => {
    holds(Math.ceil(CASES / 2), predicaments(id), ({ story, asked }) => {
      const { ruleset, world } = playScenario(story);
      expectNoWorse(planFor({ ...ruleset, hints: {} }, world, asked), planFor(ruleset, world, asked));
    });
  });
