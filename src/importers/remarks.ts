import { numberIn } from "../core/read.ts";
import { isBlank } from "./cells.ts";
import type { Match, Matcher } from "./columns.ts";
import { isAboutThings } from "./headings.ts";

// The rows under a header that hold no character: titles, notes, totals, and the start of some other table.

export type Meanings = readonly (Match | undefined)[];

type Cells = readonly string[];

const TOTAL =
  /^((grand|party|sub)[- ]?)?(totale?s?|sums?|averages?|avg\.?|mean|summe|gesamt)( (hp|hit points|party))? ?:?( \(.*\))?$/i;
/** Someone could be called this. */
const BARE_TOTAL = /^(total|sum|average|avg|mean)$/i;
const SENTENCE = /^(#|\/\/|\*)|: |[.!]( |$).*\s|(\S+ ){5}|[:.!]$/;

const isFigure = (meaning: Match | undefined): boolean => ["whole", "number"].includes(meaning?.field?.type ?? "");
const isWord = (cell: string): boolean => /^[^\d#]*\p{L}\D*$/u.test(cell.slice(0, 200)) && !isBlank(cell);

/** Nothing, or a line drawn across the table. */
export const isRule = (row: Cells): boolean => row.every((cell) => /^([-:= ]*|```\w*)$/.test(cell));

export const nameIn = (row: Cells, meanings: Meanings): string =>
  row[meanings.findIndex((one) => one?.path === "name")] ?? "";

export const hasFigures = (row: Cells, meanings: Meanings): boolean =>
  row.some((cell, column) => isFigure(meanings[column]) && /^[-−]?\d/.test(cell));

/** Whether most of a row's figures are the sums or the means of those above. */
function addsUp(row: Cells, above: readonly Cells[]): boolean {
  const figureIn = (cell = ""): number | undefined => numberIn(cell.split("/")[0] ?? "");
  const verdicts = row.flatMap((cell, column) => {
    const figure = figureIn(cell);
    if (figure === undefined) return [];
    const figures = above.flatMap((other) => figureIn(other[column]) ?? []);
    const sum = figures.reduce((a, b) => a + b, 0);
    return Math.abs(figure - sum) < 0.01 || (figures.length > 1 && Math.abs(figure - sum / figures.length) <= 0.5);
  });
  return verdicts.length === 0 || verdicts.filter(Boolean).length * 2 > verdicts.length;
}

/** `characters` has the rows so far. */
export function isTotal(row: Cells, meanings: Meanings, characters: ReadonlyMap<number, Cells>): boolean {
  const name = nameIn(row, meanings);
  if (!name) return row.some((cell) => TOTAL.test(cell));
  if (!TOTAL.test(name) || row.some((cell, column) => meanings[column] && cell !== name && isWord(cell))) return false;
  if (!BARE_TOTAL.test(name)) return true;
  const above = [...characters.values()];
  // A total that was typed by hand may be out of date, but it lacks something that everyone else has.
  const isSparse = meanings.some((one, column) => one && !row[column] && above.every((other) => other[column]));
  return above.length > 0 && (addsUp(row, above) || (isSparse && /^total$/i.test(name)));
}

/** A title or a note. `isAlone` means that nothing but a gap or a header is next to it. */
export function isNote(row: Cells, meanings: Meanings, isAlone: boolean, match: Matcher): boolean {
  const [first = "", second] = row.filter(Boolean);
  if (first.startsWith("# ")) return true;
  if (second) return false;
  if (!nameIn(row, meanings)) return /\p{L}/u.test(first);
  // As with "Hirelings".
  const isGroup = match(first)?.path === "name" && /(s|men)$/i.test(first);
  return isAlone || isGroup || SENTENCE.test(first.slice(0, 200));
}

/** Whether a row reads as the header of a table of something else, which `next` belongs to. */
export function startsOtherTable(
  row: Cells,
  next: Cells,
  meanings: Meanings,
  isAfterGap: boolean,
  match: Matcher,
): boolean {
  const filled = row.filter(Boolean);
  if (filled.length < 2 || !filled.every((cell) => isWord(cell) || cell === "#")) return false;
  const [first = ""] = filled;
  if (isAboutThings(first)) return isAfterGap || !nameIn(row, meanings) || filled.some((cell) => match(cell));
  const hasOwnWidth = row.length === next.length && row.length !== meanings.length;
  const hasWordForFigure = row.some((cell, column) => isFigure(meanings[column]) && isWord(cell));
  return isAfterGap && next.some(Boolean) && (hasOwnWidth || hasWordForFigure || /^names?$/i.test(first));
}
