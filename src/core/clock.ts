import { count } from "./words.ts";

export const HOUR = 60;
export const DAY = 24 * HOUR;

/** Days run from dawn to dawn, and the first is day 1. */
export const dayOf = (minute: number): number => Math.floor(minute / DAY) + 1;

export const untilDayEnds = (minute: number): number => DAY - (minute % DAY);

/** After midnight it is still the same day of play, so the time gets a "+1", as on a timetable. */
export function timeOfDay(minute: number, dawnHour: number): string {
  const since = (minute + dawnHour * HOUR) % DAY;
  const two = (value: number): string => String(value).padStart(2, "0");
  return `${two(Math.floor(since / HOUR))}:${two(since % HOUR)}${since < dawnHour * HOUR ? "+1" : ""}`;
}

export const moment = (minute: number, dawnHour: number): string =>
  `Day ${dayOf(minute)}, ${timeOfDay(minute, dawnHour)}`;

export function duration(minutes: number): string {
  const parts = [
    [Math.floor(minutes / DAY), "day"],
    [Math.floor((minutes % DAY) / HOUR), "hour"],
    [minutes % HOUR, "minute"],
  ] as const;
  const said = parts.filter(([amount]) => amount > 0).map(([amount, unit]) => count(amount, unit));
  return said.join(" ") || "0 minutes";
}
