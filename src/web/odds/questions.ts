import type { Ruleset } from "../../core/ruleset.ts";
import type { World } from "../../core/world.ts";
import { Advisor, type AdvisorFor } from "../../odds/advisor.ts";
import { balanceFor } from "../../odds/balance.ts";
import { bestCareFor } from "../../odds/best-care.ts";
import { type CompareOptions, type Comparison, comparisonOf } from "../../odds/compare.ts";
import { fightFor } from "../../odds/fight.ts";
import { type Following, type FollowOptions, followFor } from "../../odds/follow.ts";
import { planFor } from "../../odds/plan.ts";
import type { Plan } from "../../odds/plan-result.ts";
import type { PlanOptions } from "../../odds/question.ts";
import { type Ways, type WaysOptions, waysFor } from "../../odds/ways.ts";

let latest: { key: string; advisor: Advisor } | undefined;

/** One advisor serves every budget, and following a plan asks it again after each typed roll. */
const remembered: AdvisorFor = (question, options) => {
  const { by, then, dailies, avoid } = options;
  const key = JSON.stringify([
    { ...question.world, maySpend: 0 },
    { by, then, dailies, avoid },
  ]);
  if (latest?.key !== key) latest = { key, advisor: new Advisor(question, options) };
  return latest.advisor;
};

/** All but the forecast. */
export const QUESTIONS = {
  balance: balanceFor,
  care: bestCareFor,
  plan: (ruleset: Ruleset, world: World, options?: PlanOptions): Plan => planFor(ruleset, world, options, remembered),
  follow: (ruleset: Ruleset, world: World, options?: FollowOptions): Following =>
    followFor(ruleset, world, options, remembered),
  fight: fightFor,
  ways: (ruleset: Ruleset, world: World, options?: WaysOptions): Ways => waysFor(ruleset, world, options, remembered),
  compare: (ruleset: Ruleset, world: World, options?: CompareOptions): Comparison =>
    comparisonOf([{ label: "", ruleset, world }], options),
};
