import { describe, expect, test } from "vitest";
import { Sampler } from "../../src/core/chance.ts";
import { DAY } from "../../src/core/clock.ts";
import { actionOf, healersFor } from "../../src/core/moves.ts";
import { performIn, readAction } from "../../src/core/play.ts";
import { reasonAgainst } from "../../src/core/refusal.ts";
import { hurtIn } from "../../src/core/scene.ts";
import { copyOf } from "../../src/core/world.ts";
import { follow, plan, ways } from "../../src/index.ts";
import { horizonOf } from "../../src/model/timeline.ts";
import { Advisor } from "../../src/odds/advisor.ts";
import { questionOf } from "../../src/odds/question.ts";
import { stepOf } from "../../src/odds/timeline.ts";
import { Runner } from "../../src/planner/race.ts";
import { GOAL, SLOWNESS } from "../../src/planner/score.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { long, longIn } from "../support/effort.ts";
import { galleryParties, houseParties } from "../support/rules-files.js";
import { OTHER_FILES } from "../support/stories.ts";

const PLAYS = 100;

/** The steps until fit in one real play, where each step the ablest healers give the hurt all the free help there is. */
function routineTakes({ ruleset, world: start }, seed) {
  const scene = { ruleset, world: copyOf(start), dice: new Sampler(seed) };
  const { world } = scene;
  const does = (action) => !reasonAgainst(() => performIn(scene, readAction(ruleset, action)));
  const step = stepOf(ruleset);
  for (let steps = 1; steps < horizonOf(step); steps++) {
    for (const patient of hurtIn(ruleset, world).sort((a, b) => ruleset.health.harm(b) - ruleset.health.harm(a))) {
      for (const move of ruleset.moves(patient, world).filter(({ help }) => help && !help.cost && !help.sold)) {
        const gives = (healer) => move.help.when(patient, world) && does(actionOf(move, healer));
        while ((move.healers ? healersFor(move, world) : [undefined]).some(gives));
      }
    }
    if (steps === 1 && hurtIn(ruleset, world).length === 0) return 0;
    does({ do: "wait", minutes: step, stopForTrouble: false });
    if (world.characters.every(ruleset.health.isFit)) return steps;
  }
  return horizonOf(step);
}

describe.for(galleryParties)("in $name", ({ name, scenario }) => {
  const played = playScenario(scenario);
  const { ruleset, world } = played;

  longIn(name, ...OTHER_FILES)(
    "the advice for four does as well as the obvious routine, says why, and can be followed",
    () => {
      const { expectedDays, margin = 0, reason, holdsUp, choices } = plan(scenario);
      const days = Array.from({ length: PLAYS }, (_, seed) => (routineTakes(played, seed) * stepOf(ruleset)) / DAY);
      const mean = days.reduce((sum, one) => sum + one) / PLAYS;
      const error = Math.sqrt(days.reduce((sum, one) => sum + (one - mean) ** 2, 0)) / PLAYS;
      expect(world.characters).toHaveLength(4);
      expect(expectedDays).toBeLessThanOrEqual(mean + 2.5 * error + margin + 1e-9);
      expect(reason).toContain(holdsUp);
      expect(`${reason} ${choices.map(({ said }) => said)}`).not.toMatch(/undefined|NaN|null|\0/);
      expect(follow(scenario, { accept: true }).ended).toBe("ready");
    },
  );

  long("whatever scarce thing the advice uses, someone is fit later without it", () => {
    const spend = world.purse ?? 0;
    const waitWithout = (avoid) => {
      const { game, strategy } = new Advisor(questionOf(ruleset, world, { avoid }), {}).adviceFor(spend);
      const runner = new Runner(game, strategy);
      runner.runTo(2 * PLAYS);
      return runner.meanOf(GOAL) + runner.meanOf(SLOWNESS);
    };
    const scarce = world.characters.flatMap((one) => ruleset.moves(one, world)).filter(({ help }) => help?.isScarce);
    const used = new Set(scarce.length > 0 ? plan(scenario, { spend }).moves.map(({ avoid }) => avoid.do) : []);
    const spent = [...used].filter((name) => scarce.some(({ action }) => action.do === name));
    expect(spent.length > 0).toBe(scarce.length > 0);
    for (const name of spent) expect(waitWithout([{ do: name }]), name).toBeGreaterThan(waitWithout([]));
  });
});

long.for(houseParties)("there is advice for four under $name", ({ scenario }) => {
  const { fitBy, reason } = plan(scenario, { plays: 50 });
  expect(fitBy.at(-1)).toBeGreaterThan(0.9);
  expect(reason).toMatch(/Ash|Bryn|Cole/);
});

// A budget of 0 leaves no work for the exact search.
describe.for([{}, { budget: 0 }])("with the effort %o", (effort) => {
  const rest = (gain) => [{ name: "Rest", every: "night", do: `hp += ${gain}` }];
  const table = ({ hp = 10, character, ...rules }, more = {}) => ({
    ruleset: { title: "Ours", character: { hp: "pool", skill: 0, ...character }, fit: "hp = maxHp", ...rules },
    seed: 1,
    characters: [
      { name: "Ash", maxHp: 20, hp },
      { name: "Doc", maxHp: 20, skill: 1 },
    ],
    ...more,
  });
  const doneIn = ({ agenda }) => agenda.flatMap(({ actions }) => actions.map((action) => action.do));

  test.for([
    [1, 0],
    [2, 2],
    [3, 2],
  ])("of %i charges, %i are used, where two save a night", ([charges, used]) => {
    const actions = { Touch: { healer: "skill", uses: "healer.charges", do: "hp += 1" } };
    const found = plan(table({ hp: 13, character: { charges: `pool ${charges}` }, rules: rest(5), actions }), effort);
    expect([doneIn(found).length, found.expectedDays]).toEqual([used, used ? 1 : 2]);
  });

  test("goods and coin are kept where they would not save a night", () => {
    const actions = { Chew: { uses: "herb", do: "hp += 1" }, Bathe: { costs: 3, limit: "once a day", do: "hp += 1" } };
    const scenario = (hp) => table({ hp, goods: { herb: null }, rules: rest(5), actions }, { stock: { herb: 1 } });
    expect(doneIn(plan(scenario(12), { ...effort, spend: 3 }))).toEqual([]);
    expect(doneIn(plan(scenario(13), { ...effort, spend: 3 })).sort()).toEqual(["bathe", "chew"]);
  });

  test("the one try goes to the ablest healer", () => {
    const actions = {
      Aid: { healer: "skill", limit: "once a wound", roll: "1d6 <= healer.skill", success: "hp += 5" },
    };
    const scenario = table({ rules: rest(1), actions });
    scenario.characters.push({ name: "Sage", maxHp: 20, skill: 5 });
    expect(plan(scenario, effort).next).toMatchObject({ do: "aid", healer: "Sage" });
  });

  test("a try that the rules do not limit is made until it works", () => {
    const scenario = table({ actions: { Pray: { roll: "1d20 = 20", success: "hp += 5" } } });
    expect(plan(scenario, effort)).toMatchObject({ expectedDays: 0, next: { do: "pray" } });
    expect(follow(scenario, effort)).toMatchObject({ ended: "ready", minute: 0 });
  });

  test("what can be done for ever to no end is left undone", () => {
    const actions = { Turn: { do: "turned = not turned" }, Count: { do: "sheep += 1" } };
    const scenario = table({ hp: 17, character: { turned: false, sheep: 0 }, rules: rest(1), actions });
    expect(plan(scenario, effort)).toMatchObject({ expectedDays: 3, next: null, agenda: [] });
  });

  test("help that is of use only after other help is given", () => {
    const actions = {
      Wash: { when: "not clean", do: "clean = true" },
      Stitch: { healer: "skill", when: "clean", limit: "once a wound", do: "hp += 6" },
      Bleed: { healer: "skill", limit: "once a day", do: "hp -= 1" },
    };
    const found = plan(table({ character: { clean: false }, rules: rest(1), actions }), effort);
    expect([doneIn(found), found.expectedDays]).toEqual([["wash", "stitch"], 4]);
  });

  test("a cure that may kill is left out, and the reason says so", () => {
    const actions = { Cut: { healer: "skill", roll: "1d20 > 1", success: "hp = maxHp", failure: "die" } };
    const { next, reason } = plan(table({ rules: rest(1), actions }), effort);
    expect(next).toBeNull();
    expect(reason).toContain("“Doc uses Cut on Ash” is left out, since it could cost a life.");
  });

  test.for([
    [6, null],
    [20, "cut"],
  ])("against a sickness that kills 1 in 10, a cure that kills 1 in %i is %s", ([sides, advised]) => {
    const rules = [{ name: "Fever", every: "night", roll: "1d10 > 1", success: "hp = maxHp", failure: "die" }];
    const actions = { Cut: { healer: "skill", roll: `1d${sides} > 1`, success: "hp = maxHp", failure: "die" } };
    expect(plan(table({ rules, actions }), effort).next?.do ?? null).toBe(advised);
  });

  test("care is not shunned because twenty fumbles in a row would kill", () => {
    const tending = { name: "Tending", every: "night", when: "tended", roll: "1d10 > 1" };
    const rules = [...rest("1d2 - 1"), { ...tending, success: "hp += 2", failure: "hp -= 1" }];
    const found = plan(table({ hp: 14, dead: "hp = 0", care: { healer: "skill" }, rules }), effort);
    expect(found).toMatchObject({ next: { do: "care" }, isLifeAtStake: false });
    expect(found.expectedDays).toBeLessThan(4);
  });

  test("in a game of weeks, what a dawn renews is given every day", () => {
    const actions = { Dress: { healer: "skill", limit: "once a day", do: "hp += 1" } };
    const found = plan(table({ period: "1 week", actions }), effort);
    expect(found.expectedDays).toBe(14);
    expect(found.reason).toContain("for 2 weeks");
  });

  test("in a game of weeks, the physician is hired by the day", () => {
    const rules = [{ name: "Mending", every: "1 week", when: "tended", do: "hp += 10" }];
    const inn = { purse: 50, places: [{ name: "Inn", prices: { care: 2 } }] };
    const scenario = table({ period: "1 week", care: { healer: "skill > 1" }, physician: { skill: 2 }, rules }, inn);
    expect(ways(scenario, effort).ways.at(-1)).toMatchObject({ expectedDays: 7, expectedSpend: 14 });
  });
});
