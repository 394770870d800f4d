import Papa from "papaparse";

/** LibreOffice splits on semicolons and tabs as well as on commas, unless they are in quotes. */
const quotes = (cell: unknown): boolean => /[;\t]/.test(String(cell));

/** CSV that a spreadsheet opens with its accents, and in which no text is run as a formula, nor "007" taken for 7. */
export const csvOf = (rows: (string | number)[][]): string =>
  `\ufeff${Papa.unparse(rows, { quotes, escapeFormulae: /^([=+\-@\t\r]|0\d+$)/ })}\r\n`;
