import * as z from "zod";
import { LIMITS } from "../core/limits.ts";
import { refuse } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import type { World } from "../core/world.ts";
import { BUDGETS, during, readOptions } from "./effort.ts";
import { type ForecastOptions, forecastOptions, spanAsked } from "./forecast.ts";
import { HELPS, type Help, oddsWith } from "./help.ts";
import { type Certainty, certainty, type Outlook, outlookOf } from "./summary.ts";
import { horizonOf } from "./timeline.ts";
import { varied } from "./vary.ts";

export interface CompareOptions extends ForecastOptions {
  /** A sweep, such as "Razor.endurance=1..4". */
  vary?: string | undefined;
  /** The help that every case gets. By default, several cases keep their own orders, and one is tried with each kind. */
  care?: Help | undefined;
}

export interface Compared extends Outlook, Certainty {
  label: string;
  /** Why the party may never be fit. */
  why?: string;
}

export interface Comparison extends Certainty {
  stepMinutes: number;
  horizon: number;
  cases: Compared[];
}

export interface Contender {
  label: string;
  ruleset: Ruleset;
  world: World;
}

const compareOptions = forecastOptions.extend({ vary: z.string().optional(), care: z.enum(HELPS).optional() });

const KINDS = {
  none: "No help",
  medicine: "Medicine alone",
  magic: "Magic alone",
  both: "Medicine and magic",
} as const;

function casesOf(given: readonly Contender[], { vary, care }: CompareOptions): (Contender & { help: Help })[] {
  const help = care ?? "orders";
  const [only] = given;
  if (!only) refuse("There is nothing to compare.");
  if (vary !== undefined) {
    return given.flatMap(({ label, ruleset, world }) =>
      varied(ruleset, world, vary).map((one) => ({
        ...one,
        label: given.length > 1 ? `${label}, ${one.label}` : one.label,
        ruleset,
        help,
      })),
    );
  }
  if (given.length > 1 || care) return given.map((contender) => ({ ...contender, help }));
  return Object.entries(KINDS).map(([kind, label]) => ({ ...only, label, help: kind as Help }));
}

/** The party's odds under several plans of care or sets of house rules, side by side. */
export function comparisonOf(given: readonly Contender[], asked?: CompareOptions): Comparison {
  const options = readOptions(compareOptions, asked);
  // Several answers are wanted in the time of one or two, so each gets less.
  const { budget = BUDGETS.forecast / 2, plays, onProgress } = options;
  const all = casesOf(given, options as CompareOptions);
  const { stepMinutes, last } = spanAsked((given[0] as Contender).ruleset, options);
  const horizon = Math.max(last, horizonOf(stepMinutes));
  if (all.length > LIMITS.comparedCases)
    refuse(`That is past the limit of ${LIMITS.comparedCases} cases in one comparison.`);
  const cases = all.map(({ label, ruleset, world, help }, at) => {
    const effort = during({ budget, plays, onProgress }, at / all.length, (at + 1) / all.length);
    const asked = { ...effort, every: stepMinutes, steps: horizon, then: (options as CompareOptions).then };
    const { fitBy, margin, why } = oddsWith(help, ruleset, world, asked);
    return { label, ...certainty(margin), ...outlookOf(fitBy, last), ...(why && { why }) };
  });
  const margins = cases.flatMap(({ margin }) => margin ?? []);
  return { ...certainty(margins.length > 0 ? Math.max(...margins) : undefined), stepMinutes, horizon, cases };
}
