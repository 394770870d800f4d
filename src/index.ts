import type { Scenario } from "./core/scenario.ts";
import { type Balance, type BalanceOptions, balanceFor } from "./odds/balance.ts";
import { type CompareOptions, type Comparison, comparisonOf } from "./odds/compare.ts";
import { readOptions } from "./odds/effort.ts";
import { type FightPlan, fightFor } from "./odds/fight.ts";
import { type Following, type FollowOptions, followFor } from "./odds/follow.ts";
import { type Forecast, type ForecastOptions, forecastFor } from "./odds/forecast.ts";
import { planFor } from "./odds/plan.ts";
import type { Plan } from "./odds/plan-result.ts";
import { type PlanOptions, planOptions } from "./odds/question.ts";
import { type Ways, type WaysOptions, waysFor } from "./odds/ways.ts";
import type { FileName, OwnReport } from "./rulesets/index.ts";
import { playScenario, type RunResult, resultOf } from "./scenario/run.ts";

export type { Line } from "./core/journal.ts";
export { Refusal } from "./core/refusal.ts";
export type { Action } from "./rulesets/index.ts";
export type {
  Balance,
  BalanceOptions,
  CompareOptions,
  Comparison,
  FightPlan,
  Following,
  FollowOptions,
  Forecast,
  ForecastOptions,
  OwnReport,
  Plan,
  PlanOptions,
  RunResult,
  Scenario,
  Ways,
  WaysOptions,
};

/** Plays a scenario, and gives the journal and the party as it ends. Throws a `Refusal` for bad input. */
export function run(scenario: Scenario & { ruleset: object | FileName }): RunResult<OwnReport>;
export function run(scenario: Scenario): RunResult;
export function run(scenario: Scenario): RunResult<object> {
  return resultOf(playScenario(scenario));
}

/** Plays a scenario, and gives the odds of being fit from there on. */
export function forecast(scenario: Scenario, options?: ForecastOptions): Forecast {
  const { ruleset, world } = playScenario(scenario, { quiet: true });
  return forecastFor(ruleset, world, options);
}

/** Plays a scenario, and finds the best thing to do from there on. */
export function plan(scenario: Scenario, options: PlanOptions & { goal: "fight" }): FightPlan;
export function plan(scenario: Scenario, options?: PlanOptions): Plan;
export function plan(scenario: Scenario, options?: PlanOptions): Plan | FightPlan {
  const { ruleset, world } = playScenario(scenario, { quiet: true });
  return (readOptions(planOptions, options).goal === "fight" ? fightFor : planFor)(ruleset, world, options);
}

/** Plays a scenario, and gives the plans worth choosing between, from the cheapest to the quickest. */
export function ways(scenario: Scenario, options?: WaysOptions): Ways {
  const { ruleset, world } = playScenario(scenario, { quiet: true });
  return waysFor(ruleset, world, options);
}

/** Plays a scenario, and then the advice, with the scenario's own dice. */
export function follow(scenario: Scenario, options?: FollowOptions): Following {
  const { ruleset, world } = playScenario(scenario, { quiet: true });
  return followFor(ruleset, world, options);
}

/** Sets several scenarios' odds side by side, or one party's with and without medicine and magic. */
export function compare(scenarios: Scenario | readonly Scenario[], options?: CompareOptions): Comparison {
  const stories = [scenarios].flat().map((scenario) => playScenario(scenario, { quiet: true }));
  const contenders = stories.map((story, at) => ({ ...story, label: story.title ?? `Scenario ${at + 1}` }));
  return comparisonOf(contenders, options);
}

/** Sets magic beside medicine for each kind of harm, under a scenario's house rules. */
export function balance(scenario: Scenario, options?: BalanceOptions): Balance {
  const { ruleset, world } = playScenario(scenario, { quiet: true });
  return balanceFor(ruleset, world, options);
}
