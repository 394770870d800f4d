import { unzipSync } from "fflate";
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
  return [",", ";", "\t", "|"].map((delimiter) => {
    // Quotes may follow a separator and a space, and line ends may be mixed.
    const tidied = text
      .replace(/\r\n?/g, "\n")
      .replaceAll(`${delimiter} "`, `${delimiter}"`)
      .replace(/[\s,;|]+$/, (end) => (end.length > 1000 ? "" : end));
    const { data, errors, meta } = Papa.parse<string[]>(tidied, { delimiter, newline: "\n", preview: MOST_ROWS });
    const [error] = errors;
    const fault = error && `Row ${(error.row ?? 0) + 1} has a quotation mark that is not closed, or is out of place.`;
    return { rows: data, fault: meta.truncated ? `The table is past the limit of ${MOST_ROWS} rows.` : fault };
  });
}

const textOf = (cell: unknown): string =>
  cell instanceof Date
    ? cell.toISOString().slice(0, 10)
    : typeof cell === "number"
      ? String(Number(cell.toPrecision(15)))
      : String(cell ?? "");

export async function tablesInWorkbook(bytes: Uint8Array): Promise<Table[]> {
  try {
    let unpacked = 0;
    const names: string[] = [];
    unzipSync(bytes, {
      filter({ name, originalSize }) {
        unpacked += originalSize;
        names.push(name);
        return false;
      },
    });
    if (unpacked > LIMITS.importBytes)
      refuse(`Unpacked, the file is past the limit of ${LIMITS.importBytes / 2 ** 20} MiB.`);
    if (!names.includes("xl/workbook.xml")) refuse("This is no xlsx workbook. Save it as .xlsx or .csv.");
    const sheets = await readWorkbook(new Uint8Array(bytes).buffer);
    return sheets.map(({ sheet, data }) => ({ sheet, rows: data.map((row) => row.map(textOf)) }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse(`This workbook is cut short or damaged: ${(error as Error).message.slice(0, 120)}`);
  }
}
