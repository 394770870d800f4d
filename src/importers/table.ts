import { tidyText } from "../core/names.ts";

/** Cells that a spreadsheet shows as one. Only the first has its text in the rows. */
export interface Merge {
  top: number;
  left: number;
  bottom: number;
  right: number;
  text: string;
}

/** One way to read a file as rows of `cleaned` text, such as a sheet of a workbook, or text split on one separator. */
export interface Table {
  kind: "text" | "markdown" | "properties" | "sheet";
  rows: string[][];
  /** Why this reading cannot be trusted, if it is the one chosen. */
  fault?: string | undefined;
  sheet?: string;
  isHidden?: boolean;
  hiddenRows?: ReadonlySet<number>;
  hiddenColumns?: ReadonlySet<number>;
  merges?: readonly Merge[];
}

// Far more than a roster has, and few enough to read at once.
export const MOST_ROWS = 20_000;
export const MOST_COLUMNS = 702;
export const MOST_CELLS = 500_000;
export const LONGEST_CELL = 12_000;

/** Tidies a cell, and takes off the guards that keep a spreadsheet from running or converting text. */
export function cleaned(cell: string): string {
  // Enough of it is kept to be quoted, and to be known as too long.
  if (cell.length > LONGEST_CELL) return cell.slice(0, LONGEST_CELL + 1);
  return (
    cell &&
    tidyText(cell.replace(/[\u200b\u2060\ufeff]/g, ""))
      .replace(/^'(?=[=+\-@\d])/, "")
      .replace(/^="(.*)"$/, "$1")
  );
}

/** As a spreadsheet names a column: A for 0, and AA for 26. */
export const lettersOf = (column: number): string =>
  (column < 26 ? "" : lettersOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
