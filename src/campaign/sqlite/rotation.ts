const DAY = 86_400_000;

/** The first copy of each of the latest few such periods is kept. Periods without play do not count. */
const PERIODS = [
  // Day 0 was a Thursday, and weeks begin on Monday.
  { kind: "weekly", most: 5, of: (day: string) => Math.floor((Date.parse(day) / DAY + 3) / 7) },
  { kind: "monthly", most: 12, of: (day: string) => day.slice(0, 7) },
] as const;

const DAILY = 5;

export type Rotated = "daily" | (typeof PERIODS)[number]["kind"];

/**
 * Which copies to keep, and as what. They are given newest first in the order that they were made, and their dates
 * only group them, so that a wrong clock cannot make a new copy look old or an old one look spent.
 */
export function keptOf<T extends { day: string }>(copies: readonly T[]): Map<T, Rotated> {
  const kept = new Map<T, Rotated>(copies.slice(0, DAILY).map((copy) => [copy, "daily"]));
  for (const { kind, most, of } of PERIODS) {
    const firsts = new Map(copies.map((copy) => [of(copy.day), copy]));
    for (const copy of [...firsts.values()].slice(0, most)) if (!kept.has(copy)) kept.set(copy, kind);
  }
  return kept;
}

/** Sweden writes its dates as ISO does, and this gives the table's own day, not Greenwich's. */
export const dayOfBackup = (): string => new Date().toLocaleDateString("sv-SE");
