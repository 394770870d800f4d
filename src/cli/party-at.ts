import { basename } from "node:path";
import { isCampaignFile } from "../campaign/sqlite/header.ts";
import { actionCalled } from "../core/play.ts";
import { refuse } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import type { Contender } from "../odds/contender.ts";
import type { PlanOptions } from "../odds/question.ts";
import { stepOf } from "../odds/timeline.ts";
import { stepsSaid } from "../odds/words/steps.ts";
import { playScenario } from "../scenario/run.ts";
import { withScenarioAt } from "./run.ts";

export type Json = { json?: boolean };

export async function partyAt(path: string): Promise<Contender> {
  if (isCampaignFile(path)) {
    const { withCampaign } = await import("../campaign/sqlite/file.ts");
    const { ruleset, world } = withCampaign(path, (ledger) => ledger.now());
    return { ruleset, world, label: basename(path) };
  }
  return { ...withScenarioAt(path, (scenario) => playScenario(scenario, { quiet: true })), label: basename(path) };
}

/** The actions still to come, from the file that `--then` names. */
export function stepsAt(path: string | undefined): Record<string, unknown>[] | undefined {
  if (path === undefined) return undefined;
  return withScenarioAt(path, (steps) =>
    Array.isArray(steps) ? steps : refuse("The steps to come are a list of actions, as in: - { do: wait, days: 1 }"),
  );
}

/** A number of steps, or a time. */
export type Span = number | { minutes: number };

export function stepsIn(ruleset: Ruleset, span: Span | undefined, flag: string): number | undefined {
  if (typeof span !== "object") return span;
  const step = stepOf(ruleset);
  if (span.minutes % step !== 0)
    refuse(
      `This game is planned in steps of ${stepsSaid(1, { stepMinutes: step })}, so ${flag} must be a whole number of those.`,
    );
  return span.minutes / step;
}

/** The flags that say what a plan is after. */
export interface Aim {
  by?: Span;
  soonest?: boolean;
  dailies?: boolean;
  daily?: string[];
  avoid?: string[];
  then?: string;
}

/** Reads some of an action, such as `cast healer=Maud` or `place=Crash house`. */
function avoidedIn(ruleset: Ruleset, text: string): Record<string, unknown> {
  const words = text.trim().split(/\s+(?=\w+=)/);
  const pairs = words.map((word) => /^(\w+)=(.*)$/s.exec(word)?.slice(1) ?? ["do", actionCalled(ruleset, word).name]);
  return Object.fromEntries(pairs);
}

export const aimOf = (
  ruleset: Ruleset,
  { by, soonest, dailies, daily, avoid, then }: Aim,
): Pick<PlanOptions, "by" | "dailies" | "avoid" | "then"> => ({
  by: soonest ? null : stepsIn(ruleset, by, "--by"),
  dailies: dailies || daily,
  avoid: avoid?.map((text) => avoidedIn(ruleset, text)),
  // biome-ignore lint/suspicious/noThenProperty: it is the option's public name
  then: stepsAt(then),
});
