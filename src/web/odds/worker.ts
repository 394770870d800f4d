import "../no-eval.ts";
import type { World } from "../../core/world.ts";
import { type Comparison, comparisonOf } from "../../odds/compare.ts";
import { type Forecast, forecastFor } from "../../odds/forecast.ts";
import { type Plan, planFor } from "../../odds/plan.ts";
import { rulesetCalled } from "../../rulesets/index.ts";

export interface Answers {
  forecast: Forecast;
  plan: Plan;
  compare: Comparison;
}

export interface Question {
  kind: keyof Answers;
  world: World;
  by?: number | undefined;
}

function answer({ kind, world, by }: Question): Answers[keyof Answers] {
  const ruleset = rulesetCalled(world.ruleset);
  if (kind === "plan") return planFor(ruleset, world, { by });
  return kind === "forecast" ? forecastFor(ruleset, world) : comparisonOf([{ label: "", ruleset, world }]);
}

addEventListener("message", ({ data }: MessageEvent<Question>) => {
  try {
    postMessage({ value: answer(data) });
  } catch (error) {
    postMessage({ problem: (error as Error).message });
  }
});
