import { expect, test } from "vitest";
import { LIMITS } from "../../src/core/limits.ts";
import { sweepIn, varied } from "../../src/odds/vary.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { targetsOf } from "../../src/web/balance/targets.ts";

test.for(RULESETS)("$id suggests several values for all that a sweep can vary", (ruleset) => {
  const { world } = playScenario({ ...ruleset.sample, ruleset: ruleset.id, seed: 1 });
  const sweeps = targetsOf(ruleset, world).map(({ name, suggested }) => sweepIn(`${name}=${suggested}`));
  expect(sweeps.filter(({ values }) => values.length < 2 || values.length ** 2 > LIMITS.comparedCases)).toEqual([]);
  for (const { name, values } of sweeps.filter(({ name }) => /lifestyle$|^spells|^potions|Healing$/.test(name)))
    expect(new Set(values.map((value) => JSON.stringify(varied(ruleset, world, name, value)))).size).toBe(
      values.length,
    );
});
