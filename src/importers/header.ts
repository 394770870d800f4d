import { tidyText } from "../core/names.ts";
import { refuse } from "../core/refusal.ts";
import { list, quoted } from "../core/words.ts";
import { unguarded } from "./cells.ts";
import type { Match } from "./columns.ts";
import type { Table } from "./tables.ts";

type Matcher = (heading: string) => Match | undefined;

/** A table with its header found. */
export interface Headed extends Table {
  /** The header's index among the rows. */
  at: number;
  /** How many of its headings are known. */
  known: number;
  /** The characters stand in columns, and the table has been turned. */
  isTurned: boolean;
}

const SEARCHED = 40;

export const cleaned = (cell: string): string => unguarded(tidyText(cell.replace(/[\u200b\u2060\ufeff]/g, "")));

function headed(table: Table, isTurned: boolean, match: Matcher): Headed[] {
  const { rows } = table;
  const turned = (): string[][] => {
    const width = rows.slice(0, SEARCHED).reduce((most, row) => Math.max(most, row.length), 0);
    return Array.from({ length: Math.min(width, 200) }, (_, column) =>
      rows.slice(0, 200).map((row) => row[column] ?? ""),
    );
  };
  const oriented = isTurned ? turned() : rows;
  return oriented.slice(0, SEARCHED).flatMap((row, at) => {
    const paths = new Set(row.slice(0, 1000).flatMap((cell) => match(cleaned(cell))?.path ?? []));
    return paths.has("name") ? { ...table, rows: oriented, at, known: paths.size, isTurned } : [];
  });
}

/** The reading whose header has the most known headings, and other sheets that have a header too. */
export function findHeader(tables: readonly Table[], match: Matcher): { best: Headed; others: string[] } {
  const found = [false, true].flatMap((isTurned) => tables.flatMap((table) => headed(table, isTurned, match)));
  const [best] = found.sort((a, b) => b.known - a.known);
  if (!best) refuse('There is no header row with a "Name" column. A roster is a table with one character in each row.');
  if (best.fault) refuse(best.fault);
  const others = found
    .filter(({ sheet, known }) => sheet !== best.sheet && known > 1)
    .map(({ sheet }) => sheet as string);
  return { best, others: [...new Set(others)] };
}

/** What each of the header's cells means, if anything. */
export function meaningsOf(headings: readonly string[], match: Matcher): (Match | undefined)[] {
  const matches = headings.map(match);
  const nameRank = Math.min(...matches.flatMap((one) => (one?.path === "name" ? one.rank : [])));
  const meanings = matches.map((one) => (one?.path === "name" && one.rank > nameRank ? undefined : one));
  for (const meaning of meanings) {
    const alike = headings.filter((_, at) => meaning && meanings[at]?.path === meaning.path);
    if (alike.length > 1)
      refuse(`The columns ${list(alike.map(quoted))} both mean ${meaning?.path}. Rename or remove one.`);
  }
  return meanings;
}
