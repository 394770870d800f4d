import Papa from "papaparse";
import { figure } from "../core/words.ts";
import { mustHaveAtMost } from "../files/limit.ts";
import { cleaned, MOST_CELLS, MOST_ROWS, type Table } from "./table.ts";

/** A spreadsheet can save a million rows of nothing but separators. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && " ,;|\t\r\n".includes(text.charAt(end - 1))) end--;
  return text.slice(0, end + text.slice(end).search(/[\r\n]|$/));
}

/** People type a space before a quoted cell, and start a plain one with a quotation, as in: "Ace" of spades. */
function requoted(text: string, delimiter: string): string {
  const edge = `${delimiter}\\n`;
  const cell = `(?<![^${edge}]) ?(?:("[^"]*(?:""[^"]*)*") *(?![^${edge}])|("[^"${edge}]*"[^${edge}]*))`;
  return text.replace(
    new RegExp(cell, "g"),
    (_, sound: string | undefined, plain: string) => sound ?? `"${plain.replaceAll('"', '""')}"`,
  );
}

/** A title above the header misleads guessing, so each separator is tried, and the headings decide. */
export function tablesInText(whole: string): Table[] {
  const text = withoutEmptyEnd(whole);
  mustHaveAtMost(MOST_CELLS, /[,;|\t"]|\r\n?|\n/, text, "cells");
  const lines = text.replace(/\r\n?/g, "\n");
  return [",", ";", "\t", "|"].map((delimiter) => {
    const options = { delimiter, newline: "\n" as const, preview: MOST_ROWS + 1 };
    const { data, errors } = Papa.parse<string[]>(requoted(lines, delimiter), options);
    const [error] = errors;
    return {
      kind: "text",
      rows: data.map((row) => row.map(cleaned)),
      fault:
        data.length > MOST_ROWS
          ? `The table is past the limit of ${figure(MOST_ROWS)} rows.`
          : error && `Row ${(error.row ?? 0) + 1} has a quotation mark that is not closed, or is out of place.`,
    };
  });
}
