import { type Activity, isHarder, isWoundDay, SAID } from "../../core/world.ts";
import type { Hero } from "./hero.ts";
import type { Settings } from "./settings.ts";

export const WEEK = 7;
export const FOUR_WEEKS = 4 * WEEK;

const ORDINALS = ["first", "second", "third", "fourth"] as const;

/** From 1 to 4. */
export const weekOf = (days: number): number => Math.min(4, Math.floor(days / WEEK) + 1);

/** The week whose limit on activity applies. */
export const stageOf = (hero: Hero): number => weekOf(hero.restDays + hero.easedDays);

export const limitIn = (week: number, { weekLimits }: Settings): Activity => weekLimits[ORDINALS[week - 1] ?? "fourth"];

export function allowance(week: number, settings: Settings): string {
  const limit = limitIn(week, settings);
  return `week ${week} allows ${limit === "rest" ? "only rest" : `at most ${SAID[limit]}`}`;
}

export const isTooHard = (hero: Hero, activity: Activity, settings: Settings): boolean =>
  activity !== "rest" && isHarder(activity, limitIn(stageOf(hero), settings));

export const tooHardSaid = (hero: Hero, activity: Activity, settings: Settings): string =>
  `${allowance(stageOf(hero), settings)}, not ${SAID[activity]}`;

/** Why today gives a hurt character nothing, if it does. */
export function lostDay(hero: Hero, settings: Settings): string | undefined {
  if (isWoundDay(hero, settings)) return "a day of fresh damage is no day of rest";
  if (hero.bleedsIn > 0) return "the wounds are bleeding";
  return isTooHard(hero, hero.hardestToday, settings) ? tooHardSaid(hero, hero.hardestToday, settings) : undefined;
}

/** The Constitution bonus that tonight's rest would pay. */
export function bonusDue(hero: Hero, settings: Settings): number {
  const week = weekOf(hero.restDays);
  const isDue = hero.con >= settings.conBonusFrom && week >= settings.conBonusWeek && week > hero.paidWeek;
  return isDue ? settings.conBonus : 0;
}

export const nightsGain = (hero: Hero, underCare: boolean, settings: Settings): number =>
  (settings.restHitPoints + bonusDue(hero, settings)) * (underCare ? settings.careMultiplier : 1);
