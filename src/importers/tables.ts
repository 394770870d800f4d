import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import Papa from "papaparse";
import readWorkbook from "read-excel-file/universal";
import { LIMITS } from "../core/limits.ts";
import { Refusal, refuse } from "../core/refusal.ts";

/** One way to read a file as rows of text: a sheet of a workbook, or text split on one separator. */
export interface Table {
  sheet?: string;
  rows: string[][];
  /** Why this reading cannot be trusted, if it is the one chosen. */
  fault?: string | undefined;
}

/** Far more than a roster has, and few enough to read at once. */
const MOST_ROWS = 20_000;

/** A title above the header misleads guessing, so each separator is tried, and the headings decide. */
export function tablesInText(text: string): Table[] {
  const lines = text.replace(/\r\n?/g, "\n");
  return [",", ";", "\t", "|"].map((delimiter) => {
    // A quote may follow a separator and a space.
    const tidied = lines.replace(new RegExp(`(?<=[${delimiter}]) (?="[^"])`, "g"), "");
    const { data, errors, meta } = Papa.parse<string[]>(tidied, { delimiter, newline: "\n", preview: MOST_ROWS });
    const [error] = errors;
    const fault = error && `Row ${(error.row ?? 0) + 1} has a quotation mark that is not closed, or is out of place.`;
    return {
      rows: data,
      fault:
        meta.truncated && /[^\s,;|"]/.test(tidied.slice(meta.cursor))
          ? `The table is past the limit of ${MOST_ROWS} rows.`
          : fault,
    };
  });
}

const textOf = (cell: unknown): string =>
  cell instanceof Date
    ? cell.toISOString().slice(0, 10)
    : typeof cell === "number"
      ? String(Number(cell.toPrecision(15)))
      : String(cell ?? "");

/** The reader would give an error cell, or a formula that was never worked out, as empty. These make them text. */
function legible(sheet: string): string {
  const filled = sheet
    .replace(/<c [^>]*\/>/g, "")
    .replace(/<row [^>]*(\/>|><\/row>)/g, "")
    .replaceAll(' t="e"', ' t="str"')
    .replace(
      /<c (r="\w+")(?![^>]*t="str")[^>]*><f[ >][^<]*<\/f>(<v ?\/>|<v><\/v>)?<\/c>/g,
      '<c $1 t="str"><v>#UNCALCULATED</v></c>',
    )
    .replace(/<dimension [^>]*>/, "");
  // It also fills in every cell up to the last, however far out that is.
  for (const [, column = "", row] of filled.matchAll(/<(?:\w+:)?(?:c|row) r="([A-Z]*)(\d+)"/g)) {
    if (column.length > 2 || Number(row) > MOST_ROWS)
      refuse(`The cell ${column}${row} is past the limit of ${MOST_ROWS} rows or column ZZ.`);
  }
  return filled;
}

export async function tablesInWorkbook(bytes: Uint8Array): Promise<Table[]> {
  try {
    let unpacked = 0;
    const parts = unzipSync(bytes, {
      filter({ name, originalSize }) {
        unpacked += originalSize;
        if (unpacked > LIMITS.importBytes)
          refuse(`Unpacked, the file is past the limit of ${LIMITS.importBytes / 2 ** 20} MiB.`);
        return /\.(xml|rels)$/.test(name);
      },
    });
    if (!parts["xl/workbook.xml"]) refuse("This is no xlsx workbook. Save it as .xlsx or .csv.");
    for (const [name, part] of Object.entries(parts)) {
      if (name.startsWith("xl/worksheets/")) parts[name] = strToU8(legible(strFromU8(part)));
    }
    const sheets = await readWorkbook(zipSync(parts, { level: 0 }).buffer as ArrayBuffer);
    return sheets.map(({ sheet, data }) => ({ sheet, rows: data.map((row) => row.map(textOf)) }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse(`This workbook is cut short or damaged: ${(error as Error).message.slice(0, 120)}`);
  }
}
