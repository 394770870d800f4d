import "../no-eval.ts";
import type { Ruleset } from "../../core/ruleset.ts";
import type { World } from "../../core/world.ts";
import { balanceFor } from "../../odds/balance.ts";
import { type CompareOptions, type Comparison, comparisonOf } from "../../odds/compare.ts";
import { forecastFor } from "../../odds/forecast.ts";
import { planFor } from "../../odds/plan.ts";
import { rulesetCalled } from "../../rulesets/index.ts";

const QUESTIONS = {
  balance: balanceFor,
  forecast: forecastFor,
  plan: planFor,
  compare: (ruleset: Ruleset, world: World, options?: CompareOptions): Comparison =>
    comparisonOf([{ label: "", ruleset, world }], options),
};

export type Questions = typeof QUESTIONS;

export interface Question {
  kind: keyof Questions;
  world: World;
  options: object;
}

addEventListener("message", ({ data: { kind, world, options } }: MessageEvent<Question>) => {
  const onProgress = (progress: number): void => postMessage({ progress });
  try {
    postMessage({ value: QUESTIONS[kind](rulesetCalled(world.ruleset), world, { ...options, onProgress }) });
  } catch (error) {
    postMessage({ problem: (error as Error).message });
  }
});
