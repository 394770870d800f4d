import { csvOf } from "../campaign/csv.ts";
import { at } from "../core/imports.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { sheetOf } from "../core/sheet.ts";
import type { World } from "../core/world.ts";
import { cellFor } from "./cells.ts";
import { columnsOf } from "./columns.ts";

/** The party as a table that reads back in. With nobody in the party, it is the template. */
export function rosterCsv(ruleset: Ruleset, world: World): string {
  const columns = columnsOf(ruleset);
  const sheets = world.characters.map((character) => sheetOf({ ruleset, world }, character));
  const cell = (sheet: unknown, { path, field }: (typeof columns)[number]): string | number =>
    at(sheet, path) === false && !field.nullable ? "" : cellFor(at(sheet, path), field);
  return csvOf([
    columns.map(({ headings }) => headings[0] as string),
    ...sheets.map((sheet) => columns.map((column) => cell(sheet, column))),
  ]);
}
