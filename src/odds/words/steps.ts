import { DAY, duration, HOUR, WEEK } from "../../core/clock.ts";
import { count } from "../../core/words.ts";

// Time in a game's own period, from minutes to weeks.

export type Stepped = { stepMinutes: number };

/** What steps of whole days are counted in. Others are told in hours and minutes. */
export const unitOf = (stepMinutes: number): { name: string; minutes: number } | undefined =>
  [
    { name: "week", minutes: WEEK },
    { name: "day", minutes: DAY },
  ].find(({ minutes }) => stepMinutes % minutes === 0);

/** So many steps, as weeks, as days, or as hours and minutes. A mean of long steps is not known to the minute. */
export function stepsSaid(steps: number, { stepMinutes }: Stepped): string {
  const [minutes, unit] = [steps * stepMinutes, unitOf(stepMinutes)];
  if (unit) return count(Number((steps * (stepMinutes / unit.minutes)).toFixed(1)), unit.name);
  const grain = stepMinutes % HOUR === 0 && stepMinutes >= 4 * HOUR && minutes >= HOUR ? HOUR : 1;
  return duration(grain * Math.round(minutes / grain));
}

/** One step, as it follows "every" or "the next": "week", "5 days". */
export const periodSaid = (stepped: Stepped): string => stepsSaid(1, stepped).replace(/^1 (\w+)$/, "$1");
