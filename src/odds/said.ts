import { count, percent } from "../core/words.ts";
import type { CharacterForecast, Forecast } from "./forecast.ts";
import type { Plan, Worth } from "./plan.ts";
import type { Certainty, Outlook } from "./summary.ts";

// The odds in a game master's words, for the terminal and the page alike. An estimate always shows as one.

export const about = ({ exact }: Certainty, figure: string): string => (exact ? figure : `≈${figure}`);

const daysSaid = (days: number): string => count(Number(days.toFixed(2)), "day");

export const marginSaid = ({ margin = 0 }: Certainty): string =>
  `An estimate from sampled plays: each chance is good to ±${percent(margin)}.`;

/** The median, the day that is 90% sure, and the mean. */
export function figuresOf(outlook: Outlook & Certainty): [string, string, string] {
  const said = (days: number | null): string =>
    days === null ? "–" : days === 0 ? "now" : about(outlook, daysSaid(days));
  return [said(outlook.median), said(outlook.day90), said(outlook.mean)];
}

export function fitSaid(outlook: Outlook & Certainty & Partial<CharacterForecast>, horizon: number): string {
  const { median, day90, fitBy, why, death = 0 } = outlook;
  const days = (amount: number): string => about(outlook, count(amount, "day"));
  if (median === 0) return "Fit.";
  if (median === null)
    return why
      ? `${death > 0.5 ? "Never fit" : "Not fit as things stand"}: ${why}.`
      : `Unlikely to be fit within ${days(horizon)}.`;
  if (day90 === median)
    return (fitBy[median] ?? 0) > 1 - 1e-9
      ? `Fit in ${days(median)}.`
      : `Fit in ${days(median)}, ${about(outlook, percent(fitBy[median] ?? 0.9))} sure.`;
  return `Likely fit in ${days(median)}; ${day90 === null ? (why ?? "it may take much longer") : `90% sure in ${days(day90)}`}.`;
}

export const worthSaid = (plan: Plan, { expectedDays, chance }: Worth): string =>
  about(plan, chance === undefined ? daysSaid(expectedDays ?? 0) : percent(chance));

export function lossSaid(plan: Plan, loss: number): string {
  if (plan.by !== undefined) return about(plan, loss < 0.0005 ? "<0.1 points" : `${(100 * loss).toFixed(1)} points`);
  return about(plan, loss < 0.005 ? "<0.01 days" : daysSaid(loss));
}

/** What a plan promises, what it gains over the habit, and what it covers. */
export function planSaid(plan: Plan): string[] {
  const { by, habit, margin } = plan;
  const within =
    margin === undefined
      ? ""
      : ` (an estimate, ±${by === undefined ? daysSaid(Math.max(0.01, margin)) : percent(margin)})`;
  const isLong = plan.choices.some(({ expectedDays = 0 }) => expectedDays > 20);
  if (plan.isHopeless && plan.why) {
    return [
      `No casting makes the party fit in time: ${plan.why}.`,
      "See to that first, or mark them as an NPC to plan for the others.",
    ];
  }
  return [
    by === undefined
      ? `The party is fit in ${worthSaid(plan, plan)} on average${isLong ? ', counting "never" as 60' : ""}${within}.${plan.why ? ` Magic may not be enough: ${plan.why}.` : ""}`
      : `The party is fit within ${count(by, "day")} with a chance of ${worthSaid(plan, plan)}${within}.`,
    worthSaid(plan, habit) === worthSaid(plan, plan)
      ? `"Worst wound first" does ${habit.gain > 0 ? "almost " : ""}as well.`
      : `That is ${lossSaid(plan, habit.gain)} better than "worst wound first" (${worthSaid(plan, habit)}).`,
    plan.covers === "today"
      ? "This plans today's casts only, with rest under the standing orders after them. Ask again after each roll."
      : "This plans every day's casts, in place of any daily orders. Ask again after each roll.",
  ];
}

/** Who keeps the party from being fit, and why. */
export function whyNotFit({ characters }: Forecast): string | undefined {
  const stuck = characters.find(({ counted, why }) => counted && why);
  return stuck && `for ${stuck.name}, ${stuck.why}`;
}
