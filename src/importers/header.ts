import type { Imports } from "../core/imports.ts";
import { squashed, tidyText } from "../core/names.ts";
import { refuse } from "../core/refusal.ts";
import { list, quoted } from "../core/words.ts";
import { unguarded } from "./cells.ts";
import type { Match } from "./columns.ts";
import type { Table } from "./tables.ts";

type Matcher = (heading: string) => Match | undefined;

export interface Header {
  headings: string[];
  /** How many of them are known. */
  known: number;
  /** The rows that it takes up. */
  height: number;
}

/** A table with its first header found. */
export interface Headed extends Table, Header {
  /** The header's index among the rows. */
  at: number;
  /** The characters stand in columns, and the table has been turned. */
  isTurned: boolean;
}

const SEARCHED = 40;
const WIDEST = 200;

export const cleaned = (cell: string): string => unguarded(tidyText(cell.replace(/[\u200b\u2060\ufeff]/g, "")));

const pathsIn = (headings: readonly string[], match: Matcher): Set<string> =>
  new Set(headings.slice(0, WIDEST).flatMap((heading) => match(heading)?.path ?? []));

/** The header that starts at a row, if one does. It can run into a second row, as with HP over Current and Max. */
export function headerAt(rows: readonly string[][], at: number, match: Matcher): Header | undefined {
  const upper = (rows[at] ?? []).map(cleaned);
  const nameAt = upper.slice(0, WIDEST).findIndex((heading) => match(heading)?.path === "name");
  if (nameAt < 0) return undefined;
  const lower = (rows[at + 1] ?? []).map(cleaned);
  const joined = Array.from({ length: Math.max(upper.length, lower.length) }, (_, column) => {
    const [own = "", below = ""] = [upper[column], lower[column]];
    const above = upper.slice(0, column + 1).findLast(Boolean);
    return below ? ([`${above} ${below}`, below].find(match) ?? `${own} ${below}`.trim()) : own;
  });
  const [alone, together] = [upper, joined].map((headings) => pathsIn(headings, match).size) as [number, number];
  const isTall = !lower[nameAt] && together > alone && lower.every((cell) => !/\d/.test(cell));
  return isTall ? { headings: joined, known: together, height: 2 } : { headings: upper, known: alone, height: 1 };
}

function turned(rows: readonly string[][]): string[][] {
  const width = rows.slice(0, SEARCHED).reduce((most, row) => Math.max(most, row.length), 0);
  return Array.from({ length: Math.min(width, WIDEST) }, (_, column) =>
    rows.slice(0, WIDEST).map((row) => row[column] ?? ""),
  );
}

function headed(table: Table, isTurned: boolean, match: Matcher): Headed[] {
  const rows = isTurned ? turned(table.rows) : table.rows;
  // The corner over the names is often left empty.
  const [corner, ...beside] = rows[0] ?? [];
  const isCornerless = corner === "" && !headerAt(rows, 0, match) && pathsIn(beside.map(cleaned), match).size > 1;
  const filled = isCornerless ? rows.with(0, ["Name", ...beside]) : rows;
  return filled.slice(0, SEARCHED).flatMap((_, at) => {
    const header = headerAt(filled, at, match);
    return header ? { ...table, ...header, rows: filled, at, isTurned } : [];
  });
}

const PARTY_SHEET = /party|roster|\bpcs?\b|character|player|heroes|crew|runners|current/i;

/** The sheet that is named like a party's, or else the reading with the most known headings. */
export function findHeader(tables: readonly Table[], match: Matcher): Headed[] {
  const found = [false, true].flatMap((isTurned) => tables.flatMap((table) => headed(table, isTurned, match)));
  const isParty = ({ sheet, known }: Headed): number => Number(known > 1 && PARTY_SHEET.test(sheet ?? ""));
  if (found.length === 0)
    refuse('There is no header row with a "Name" column. A roster is a table with one character in each row.');
  return found.sort((a, b) => isParty(b) - isParty(a) || b.known - a.known);
}

/** What each heading means, if anything. */
export function meaningsOf(headings: readonly string[], match: Matcher, { pair }: Imports = {}): (Match | undefined)[] {
  const matches = headings.map(match);
  const all = (path: string | undefined): Match[] =>
    matches.filter((one): one is Match => one !== undefined && one.path === path);
  const nameRank = Math.min(...all("name").map(({ rank }) => rank));
  const isBare = (at: number): boolean =>
    pair?.either.some((one) => squashed(one) === squashed(headings[at] ?? "")) ?? false;
  // Beside "Current HP", a plain "HP" is the maximum.
  const hasNow = matches.some((one, at) => one && one.path === pair?.now && !isBare(at));
  const meanings = matches.map((one, at) => {
    if (one?.path === "name" && one.rank > nameRank) return undefined;
    return one && pair && hasNow && isBare(at) ? { ...one, path: pair.most } : one;
  });
  for (const meaning of meanings) {
    const alike = meaning ? headings.filter((_, at) => meanings[at]?.path === meaning.path) : [];
    if (alike.length > 1)
      refuse(`The columns ${list(alike.map(quoted))} both mean ${meaning?.path}. Rename or remove one.`);
  }
  return meanings;
}
