import Papa from "papaparse";
import { type Dated, daySaid } from "../core/calendar.ts";
import { daysOf, type Line, whenOf } from "../core/journal.ts";

/** LibreOffice splits on semicolons and tabs as well as on commas, unless they are in quotes. */
const quotes = (cell: unknown): boolean => /[;\t]/.test(String(cell));

/** CSV that a spreadsheet opens with its accents, and in which no text is run as a formula, nor "007" taken for 7. */
export const csvOf = (rows: (string | number)[][]): string =>
  `\ufeff${Papa.unparse(rows, { quotes, escapeFormulae: /^([=+\-@\t\r]|0\d+$)/ })}\r\n`;

export const journalCsv = (lines: readonly Line[], world: Dated): string =>
  csvOf([
    [
      "day",
      "last day",
      "time",
      "minute",
      "rule",
      "characters",
      "conditions",
      "text",
      ...(world.calendar ? ["date"] : []),
    ],
    ...lines.map((line) => [
      ...daysOf(line),
      whenOf(line, world).time,
      line.minute,
      line.rule,
      line.characters.join("; "),
      line.conditions.join("; "),
      line.text,
      ...(world.calendar ? [daySaid(world, daysOf(line)[0])] : []),
    ]),
  ]);
