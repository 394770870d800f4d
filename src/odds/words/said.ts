import { isQuick } from "../../core/clock.ts";
import { capital, percent } from "../../core/words.ts";
import type { Character } from "../../core/world.ts";
import { REMOTE } from "../../planner/score.ts";
import type { CharacterForecast, Forecast } from "../forecast.ts";
import type { Certainty, Outlook } from "../summary.ts";
import { stepOf } from "../timeline.ts";
import { type Stepped, stepsSaid } from "./steps.ts";
import { bySaid, minuteOf, type Table } from "./when.ts";
import { whyNotFit } from "./why-not-fit.ts";

// The odds in a game master's words, for the terminal and the page alike. An estimate always shows as one.

/** Whether a chance of death is worth a mention. */
export const mayDie = ({ death = 0 }: { death?: number | undefined }): boolean => death >= REMOTE;

export const about = ({ exact }: Certainty, figure: string): string => (exact ? figure : `≈${figure}`);

/** The chance by a step, or by the deadline's own minute if the step `isDeadline`. */
export function chanceSaid(
  odds: Certainty & { fitBy: readonly number[]; inTime?: number | undefined },
  step: number,
  isDeadline: boolean,
): string {
  const chance = (isDeadline ? odds.inTime : undefined) ?? odds.fitBy[step];
  return chance === undefined ? "–" : about(odds, percent(chance));
}

export const marginSaid = ({ margin = 0 }: Certainty): string =>
  `An estimate from sampled plays: each chance is good to ±${percent(margin)}.`;

/** The median, the step that is 90% sure, and the mean. */
export function figuresOf(outlook: Outlook & Certainty, stepped: Stepped): [string, string, string] {
  const said = (steps: number | null): string =>
    steps === null ? "–" : steps === 0 ? "now" : about(outlook, stepsSaid(steps, stepped));
  return [said(outlook.median), said(outlook.day90), said(outlook.mean)];
}

/** A mean that counts "never" is no time to quote. */
export const hasATime = ({ fitBy }: { fitBy: readonly number[] }): boolean => (fitBy.at(-1) as number) >= 0.99;

/** Whether the step in which they are ready owes nothing to luck. */
export const isSure = ({ fitBy }: { fitBy: readonly number[] }): boolean =>
  fitBy.every((chance) => chance === 0 || chance === 1);

type Prospect = Outlook & Certainty & Pick<Partial<CharacterForecast>, "why" | "ready">;

/** When someone, or else the party, is likely to be ready, and when that is 90% sure. */
export function fitSaid(table: Table, outlook: Prospect, who?: Character): [likely: string, surely: string] {
  const { median, day90, fitBy, why, ready = "fit" } = outlook;
  const by = (step: number): string => bySaid(table, minuteOf(table, fitBy, step, who));
  const stepMinutes = stepOf(table.ruleset);
  if (median === null) {
    const within = `within ${stepsSaid(fitBy.length - 1, { stepMinutes })}`;
    if (!why) return [`${fitBy.at(-1) === 0 ? "Not" : "Unlikely to be"} ${ready} ${within}.`, ""];
    const lead = isQuick(stepMinutes)
      ? `Not ${ready} ${within}`
      : `${fitBy.at(-1) === 0 ? "Never" : "Likely never"} ${ready}`;
    return [`${lead}: ${why}.`, ""];
  }
  const chance = fitBy[median] as number;
  if (chance > 1 - 1e-9) return [`${capital(ready)} ${by(median)}.`, ""];
  const likely = `Likely ${ready} ${by(median)}.`;
  if (day90 === null) return [likely, why ? `It may never be: ${why}.` : "It may take much longer."];
  return [likely, day90 === median ? `That is ${about(outlook, percent(chance))} sure.` : `90% sure ${by(day90)}.`];
}

/** With nobody to wait for, the party's odds are 100% and mean nothing. */
export function nobodySaid({ characters }: Forecast): string | undefined {
  if (characters.some(({ counted }) => counted)) return undefined;
  if (characters.length === 0) return "Nobody is in the party yet.";
  return characters.every(({ death }) => death === 1)
    ? "The whole party is dead."
    : "Nobody is left to wait for: all are dead or NPCs.";
}

export function partySaid(table: Table, forecast: Forecast): string {
  const { party, exact } = forecast;
  if (nobodySaid(forecast) || party.median === 0) return nobodySaid(forecast) ?? `${capital(party.ready ?? "fit")}.`;
  const why = whyNotFit(forecast);
  return fitSaid(table, { exact, ...party, ...(why && { why }) })
    .join(" ")
    .trim();
}
