import Papa from "papaparse";

/** CSV that a spreadsheet opens with its accents, and in which no text is run as a formula. */
export const csvOf = (rows: (string | number)[][]): string =>
  `\ufeff${Papa.unparse(rows, { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
