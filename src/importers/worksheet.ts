import { reasonAgainst, refuse } from "../core/refusal.ts";
import { figure } from "../core/words.ts";
import { UNCALCULATED } from "./cells.ts";
import {
  cleaned,
  LONGEST_CELL,
  lettersOf,
  type Merge,
  MOST_CELLS,
  MOST_COLUMNS,
  MOST_ROWS,
  type Table,
} from "./table.ts";
import { type Attributes, walkXml } from "./xml.ts";

/** What the sheets of a workbook share. */
export interface Book {
  strings: string[];
  styles: ("date" | "percent" | undefined)[];
  /** A program wrote it, and left the formulas for a spreadsheet to work out. */
  isUncalculated: boolean;
  cellsLeft: number;
}

interface Cell {
  type: string | undefined;
  style: number;
  hasFormula?: boolean;
  value?: string;
}

/** Gathers a string from its runs of text, without their phonetic guides. */
export function stringOf(): { open(tag: string): void; close(tag: string, text: string): void; take(): string } {
  let string = "";
  let isGuide = false;
  return {
    open(tag) {
      if (tag === "rPh") isGuide = true;
    },
    close(tag, text) {
      if (tag === "rPh") isGuide = false;
      if (tag === "t" && !isGuide && string.length <= LONGEST_CELL) string += text;
    },
    take() {
      const whole = string.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
      string = "";
      return cleaned(whole);
    },
  };
}

/** Days count from the end of 1899. A date is never a field's value, so one that is out of range can be cut off. */
const dateOf = (days: number): string =>
  new Date(Date.UTC(1899, 11, 30 + Math.min(Math.max(days, 0), 2_958_465))).toISOString().slice(0, 10);

function textIn({ type, style, hasFormula, value }: Cell, book: Book): string {
  // Such programs give every formula the result 0, or none.
  const isPlaceholder = book.isUncalculated && (value === "0" || value === "");
  if (hasFormula && (value === undefined || isPlaceholder || (value === "" && type !== "str"))) return UNCALCULATED;
  if (!value) return "";
  if (type === "s") return book.strings[Number(value)] ?? "#REF!";
  if (type === "b") return String(value === "1" || value === "true");
  if (type === "d") return value.slice(0, 10);
  const number = Number(value);
  if ((type && type !== "n") || !Number.isFinite(number)) return cleaned(value);
  const kind = book.styles[style];
  if (kind === "date") return dateOf(number);
  return kind === "percent" ? `${Math.round(number * 100)}%` : String(Number(number.toPrecision(15)));
}

/** "B3" as its row and column, from 0. */
function placeOf(reference: string): [row: number, column: number] {
  const [, letters = "", digits] = /^([A-Z]{1,3})(\d+)$/.exec(reference.toUpperCase().replaceAll("$", "")) ?? [];
  if (!Number(digits)) refuse("This workbook is damaged: a cell has no proper address.");
  return [Number(digits) - 1, [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1];
}

const isHidden = (attribute: Attributes, size: string): boolean =>
  /^(1|true)$/.test(attribute("hidden") ?? "") || Number(attribute(size) ?? 1) === 0;

export function tableInSheet(xml: string, book: Book): Table {
  const rows: string[][] = [];
  const merges: Merge[] = [];
  const [hiddenRows, hiddenColumns] = [new Set<number>(), new Set<number>()];
  const string = stringOf();
  let [row, column] = [-1, -1];
  let cell: Cell = { type: undefined, style: 0 };

  function write(text: string): void {
    if (!(row >= 0 && row < MOST_ROWS && column < MOST_COLUMNS))
      refuse(`The cell ${lettersOf(column)}${row + 1} is past the limit of ${figure(MOST_ROWS)} rows or column ZZ.`);
    book.cellsLeft -= Math.max(0, row - rows.length) + Math.max(0, column + 1 - (rows[row]?.length ?? 0));
    if (book.cellsLeft < 0) refuse(`The workbook is past the limit of ${figure(MOST_CELLS)} cells.`);
    while (rows.length <= row) rows.push([]);
    const cells = rows[row] as string[];
    while (cells.length < column) cells.push("");
    cells[column] = text;
  }

  function open(tag: string, attribute: Attributes): void {
    string.open(tag);
    // Addresses are optional, and without one a row or a cell follows the last.
    if (tag === "row") {
      [row, column] = [Number(attribute("r") ?? row + 2) - 1, -1];
      if (row < MOST_ROWS && isHidden(attribute, "ht")) hiddenRows.add(row);
    } else if (tag === "c") {
      const reference = attribute("r");
      [row, column] = reference ? placeOf(reference) : [row, column + 1];
      cell = { type: attribute("t"), style: Number(attribute("s") ?? 0) };
    } else if (tag === "col" && isHidden(attribute, "width")) {
      const last = Math.min(Number(attribute("max")), MOST_COLUMNS);
      // They come in order, so none need be gone through twice.
      for (let at = Math.max(hiddenColumns.size, Number(attribute("min")) - 1); at < last; at++) hiddenColumns.add(at);
    } else if (tag === "mergeCell") {
      const [from = "", to = from] = (attribute("ref") ?? "").split(":");
      const [[top, left], [bottom, right]] = [placeOf(from), placeOf(to)];
      const text = rows[top]?.[left];
      if (text) merges.push({ top, left, bottom, right, text });
      if (merges.length > MOST_ROWS) refuse(`The sheet is past the limit of ${figure(MOST_ROWS)} merged cells.`);
    }
  }

  function close(tag: string, text: string): void {
    string.close(tag, text);
    if (tag === "f") cell.hasFormula = true;
    else if (tag === "v") cell.value = text.trim();
    else if (tag === "c") {
      const shown = string.take() || textIn(cell, book);
      if (shown) write(shown);
    }
  }

  const fault = xml
    ? reasonAgainst(() => walkXml(xml, { open, close }))
    : "This workbook is damaged: a sheet is missing.";
  return { kind: "sheet", rows, merges, hiddenRows, hiddenColumns, fault };
}
