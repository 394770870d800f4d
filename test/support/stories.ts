// Random parties, house rules and actions, for the property tests.

import fc from "fast-check";
import { expect } from "vitest";
import { outcomeOf } from "../../src/core/play.ts";
import { Refusal } from "../../src/core/refusal.ts";
import { RULESETS, rulesetFrom } from "../../src/rulesets/index.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { bookkeepingIn } from "./bookkeeping.ts";
import { cases, expectOften } from "./effort.ts";
import { GALLERY } from "./games/gallery.ts";
import { oldSchool } from "./games/old-school.ts";
import { NAMES, often, pick } from "./games/parts.ts";
import { shadowitz } from "./games/shadowitz.ts";
import { swordsWizardry } from "./games/swords-wizardry.ts";
import { treatWounds } from "./games/treat-wounds.ts";

export const KINDS = {
  shadowitz,
  "swords-wizardry": swordsWizardry,
  "old-school": oldSchool,
  "treat-wounds": treatWounds,
  ...GALLERY,
};

/** The property tests run on all of these, so a ruleset that has no entry in `KINDS` fails them. */
export const IDS = RULESETS.map(({ id }) => id);

/** The gallery's games share one compiler, so for a costly property a quick run takes only one. */
export const OTHER_FILES = Object.keys(GALLERY).filter((id) => id !== "daily-roll");

/** Those and the gallery, for the properties that ask nothing of a game but the contract. */
export const ALL_IDS = [...IDS, ...Object.keys(GALLERY)];

export const rulesetFor = (id) => rulesetFrom(KINDS[id].rules ?? id);

/** The gallery's games share one compiler, so each takes fewer cases. This scales a count of cases, or of things seen. */
export const scaled = (id, count) => (id in GALLERY ? Math.floor(count / 4) : count);

/** A game's own actions, and now and then some bookkeeping. */
export const anyAction = (ruleset) =>
  fc.oneof(often(3, KINDS[ruleset].action), often(1, bookkeepingIn(KINDS[ruleset].rules ?? ruleset)));

/** A scenario of four characters, whose actions the rules may well refuse. */
export function attempts(ruleset, most = 25, action = KINDS[ruleset].action) {
  const { places, stock, options, sheet } = KINDS[ruleset];
  return fc.record({
    ruleset: fc.constant(KINDS[ruleset].rules ?? ruleset),
    seed: fc.nat(),
    purse: pick(undefined, 120, 2000),
    stock,
    places,
    options,
    characters: fc.tuple(...NAMES.map((name) => sheet.map((fields) => ({ name, ...fields })))),
    actions: fc.array(action, { maxLength: most, size: "max" }),
  });
}

/** Tries each action in turn, and tells `watch` the world before and what came of it. */
export function playThrough(scenario, watch = () => {}) {
  let { ruleset, world } = playScenario({ ...scenario, actions: [] });
  const actions = scenario.actions.filter((action) => {
    const before = structuredClone(world);
    try {
      const outcome = outcomeOf(ruleset, world, action);
      watch({ ruleset, action, before, kept: world, outcome });
      world = outcome.world;
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      watch({ ruleset, action, before, kept: world });
      return false;
    }
  });
  return { ...scenario, actions };
}

/** A scenario that plays to its end, and stops in the middle of things. */
export const stories = (ruleset, most, action) =>
  attempts(ruleset, most, action).map((scenario) => playThrough(scenario));

export const holds = (numRuns, ...parts) =>
  fc.assert(fc.property(...parts), { seed: 20261231, numRuns: cases(numRuns), endOnFailure: true });

/** The cases must often have had the thing in them, or never, in a game that lacks it. */
export function expectSeen(ruleset, thing, count, moreThan) {
  if (KINDS[ruleset].lacks.includes(thing)) expect(count, thing).toBe(0);
  else expectOften(count, ruleset in GALLERY ? 0 : moreThan, `${thing}, which is not among what the game lacks`);
}

/** A story with one sure caster and few enough wounds for a brute-force search to check its plan. */
export function plannable(ruleset) {
  const { trimmed, isSmall } = KINDS[ruleset];
  return attempts(ruleset, 10)
    .map((scenario) => playThrough({ ...scenario, characters: scenario.characters.map(trimmed) }))
    .filter(isSmall);
}

export const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 20261231, numRuns: cases(numRuns) });
