import type { Line } from "./journal.ts";
import { list } from "./words.ts";

const MOST_NAMES = 4;

/** A few names in full, or else as in "Ox, Maud, Finn and 3 more". */
export const namesSaid = (names: readonly string[]): string =>
  list(
    names.length > MOST_NAMES ? [...names.slice(0, MOST_NAMES - 1), `${names.length - MOST_NAMES + 1} more`] : names,
  );

const subjectsOf = (lines: readonly Line[]): string[] => [
  ...new Set(lines.flatMap(({ characters }) => characters[0] ?? [])),
];

/** Everyone whom some lines are about, if the same thing befell several of them, as with a fireball. */
export function groupIn(lines: readonly Line[]): string[] {
  const rules = [...new Set(lines.map(({ rule }) => rule))];
  const isShared = rules.some((rule) => subjectsOf(lines.filter((line) => line.rule === rule)).length > 1);
  return isShared ? subjectsOf(lines) : [];
}
