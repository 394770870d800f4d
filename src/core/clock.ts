import { count } from "./words.ts";

export const HOUR = 60;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

/** Days run from dawn to dawn, and the first is day 1. */
export const dayOf = (minute: number): number => Math.floor(minute / DAY) + 1;

export const untilDayEnds = (minute: number): number => DAY - (minute % DAY);

/** After midnight it is still the same day of play, so the time gets a "+1", as on a timetable. */
export function timeOfDay(minute: number, dawnHour: number): string {
  const since = ((minute % DAY) + DAY + dawnHour * HOUR) % DAY;
  const two = (value: number): string => String(value).padStart(2, "0");
  return `${two(Math.floor(since / HOUR))}:${two(since % HOUR)}${since < dawnHour * HOUR ? "+1" : ""}`;
}

/** Whether steps are so short that healing is a matter of minutes, which the players sit through. */
export const isQuick = (stepMinutes: number): boolean => stepMinutes <= HOUR;

export function duration(minutes: number): string {
  const parts = [
    [Math.floor(minutes / DAY), "day"],
    [Math.floor((minutes % DAY) / HOUR), "hour"],
    [minutes % HOUR, "minute"],
  ] as const;
  const said = parts.filter(([amount]) => amount > 0).map(([amount, unit]) => count(amount, unit));
  return said.join(" ") || "0 minutes";
}

/** Time that is running out: in rounds while it is a fight's length, and without the minutes beside days. */
export const countdown = (minutes: number, round: number): string =>
  minutes <= 10 * round
    ? count(Math.ceil(minutes / round), "round")
    : duration(minutes > DAY ? minutes - (minutes % HOUR) : minutes);

/** For where there is little room: "40 min", "2 h", "1 h 10". */
export function briefly(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / HOUR), minutes % HOUR];
  return hours === 0 ? `${rest} min` : `${hours} h${rest > 0 ? ` ${String(rest).padStart(2, "0")}` : ""}`;
}

/** The minutes in each unit that a field can count time in. */
export const UNITS = { minutes: 1, hours: HOUR, days: DAY };
export type Unit = keyof typeof UNITS;

/** So many of a unit, as people say it and `minutesIn` reads it: 36 hours are "1 day 12 hours". */
export const durationIn = (amount: number, unit: Unit): string =>
  amount > 0 ? duration(Math.max(1, Math.round(amount * UNITS[unit]))).replaceAll(",", "") : `${amount} ${unit}`;

const WRITTEN: [RegExp, number][] = [
  [/^m(in(ute)?s?)?$/, 1],
  [/^h((ou)?rs?)?$/, HOUR],
  [/^d(ays?)?$/, DAY],
  [/^w((ee)?ks?)?$/, WEEK],
];

// "1,000 days" could be read two ways, and is not matched.
const PART = /(\d{1,9}(?:\.\d{1,9}|,\d{1,2})?|\.\d{1,9}) ?([a-z]+)\.?,? ?(?:and )?/gy;

/** The minutes in a time as people write it: "5d", "1h30m", "1 day and 12 hours". */
export function minutesIn(text: string): number | undefined {
  const plain = text.normalize("NFKC").trim().toLowerCase();
  // "2d6 days" is dice, and not 2 days and 6 more.
  if (/\dd\d+( |d|w)/.test(plain)) return undefined;
  let [minutes, read] = [0, 0];
  for (const [part, amount = "", word = ""] of plain.matchAll(PART)) {
    const [, size] = WRITTEN.find(([spelling]) => spelling.test(word)) ?? [];
    if (!size) return undefined;
    minutes += Number(amount.replace(",", ".")) * size;
    read += part.length;
  }
  return read > 0 && read === plain.length ? Math.round(minutes * 1e6) / 1e6 : undefined;
}
