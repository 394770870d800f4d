const DAY = 86_400_000;

/** The first copy of each of the latest few weeks and months is kept. Periods without play do not count. */
const PERIODS = [
  // Day 0 was a Thursday, and weeks begin on Monday.
  { most: 5, of: (day: string) => Math.floor((Date.parse(day) / DAY + 3) / 7) },
  { most: 12, of: (day: string) => day.slice(0, 7) },
];

const DAILY = 5;

/**
 * Which copies to keep. They are given newest first in the order that they were made, and their dates
 * only group them, so that a wrong clock cannot make a new copy look old or an old one look spent.
 */
export function keptOf<T extends { day: string }>(copies: readonly T[]): Set<T> {
  const firsts = PERIODS.flatMap(({ most, of }) =>
    [...new Map(copies.map((copy) => [of(copy.day), copy])).values()].slice(0, most),
  );
  return new Set([...copies.slice(0, DAILY), ...firsts]);
}

/** Sweden writes its dates as ISO does, and this gives the table's own day, not Greenwich's. */
export const dayOfBackup = (): string => new Date().toLocaleDateString("sv-SE");
