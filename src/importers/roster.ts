import { csvOf } from "../campaign/csv.ts";
import { at } from "../core/imports.ts";
import { mustChoose } from "../core/names.ts";
import { refuse } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { sheetOf } from "../core/sheet.ts";
import { list, quoted } from "../core/words.ts";
import type { World } from "../core/world.ts";
import { cellFor, isBlank } from "./cells.ts";
import { columnsOf, type Match, matcherFor } from "./columns.ts";
import { type Draft, draftOf, type Reading } from "./draft.ts";
import { cleaned, findHeader, type Headed, headerAt, meaningsOf } from "./header.ts";
import { readRow } from "./row.ts";
import type { Table } from "./tables.ts";

const SUMMARY = /^((grand|party|sub) ?)?(totals?|sum|average)\b:?( \(.*\))?$/i;
const SENTENCE = /^(#|\/\/|\*)|: |[.!]( |$).*\s|(\S+ ){5}|[:.!]$/;

/** A title, a note or a total. `isAlone` means that nothing but a gap or a header is next to it. */
function isRemark(filled: readonly string[], name: string, isAlone: boolean): boolean {
  const [first = ""] = filled;
  if (SUMMARY.test(first) || first.startsWith("# ")) return true;
  return filled.length === 1 && (name ? SENTENCE.test(name) || isAlone : /\p{L}/u.test(first));
}

function rowsOf(source: string, table: Headed, ruleset: Ruleset, world: World): Reading {
  const { rows } = table;
  const match = matcherFor(ruleset, world);
  const drafts: Draft[] = [];
  const leftOut = new Set<string>();
  let meanings: (Match | undefined)[] = [];
  let isAfterGap = false;
  for (let index = table.at; index < rows.length; index++) {
    const row = (rows[index] as string[]).map(cleaned);
    const filled = row.filter(Boolean);
    // A second table, such as the hirelings', can have columns of its own.
    const header = filled.length > 0 ? headerAt(rows, index, match) : undefined;
    if (header && (index === table.at || header.known > 1)) {
      meanings = meaningsOf(header.headings, match, ruleset.imports);
      const unknown = header.headings.filter((heading, column) => heading && !meanings[column]);
      if (unknown.length > 0)
        leftOut.add(`${source}: the ${unknown.length > 1 ? "columns" : "column"} ${list(unknown.map(quoted))}`);
      index += header.height - 1;
      continue;
    }
    const place = `${table.isTurned ? "column" : "row"} ${index + 1}`;
    const name = row[meanings.findIndex((one) => one?.path === "name")] ?? "";
    const isAlone = (isAfterGap && row.length === 1) || (headerAt(rows, index + 1, match)?.known ?? 0) > 1;
    isAfterGap = filled.length === 0;
    if (filled.every((cell) => /^([-:= ]+|```\w*)$/.test(cell))) continue;
    if (table.known > 1 && isRemark(filled, name, isAlone)) {
      leftOut.add(`${source}: ${place}, ${quoted(filled[0])}, which is no character`);
      continue;
    }
    const extra = row.slice(meanings.length).find(Boolean);
    if (extra)
      refuse(
        `${place} has more cells than the header, from ${quoted(extra)} on. Put a value that has a comma in quotes.`,
      );
    // Rows that a template fills with unticked boxes and zeros hold nobody.
    if (!name && row.every((cell, column) => !meanings[column] || isBlank(cell) || /^(0|false)$/i.test(cell))) continue;
    if (!name) refuse(`${place} has no name.`);
    const draft = draftOf(`${source}, ${place}`, name);
    readRow(draft, row, meanings, ruleset, world);
    drafts.push(draft);
  }
  if (drafts.length === 0) refuse("The table has a header, and no character below it.");
  return { drafts, leftOut: [...leftOut] };
}

/** `sheet` chooses among a workbook's. */
export function fromRoster(
  source: string,
  tables: readonly Table[],
  ruleset: Ruleset,
  world: World,
  sheet?: string,
): Reading {
  const found = findHeader(tables, matcherFor(ruleset, world));
  const sheets = [...new Set(found.flatMap((one) => one.sheet ?? []))];
  const chosen =
    sheet !== undefined && sheets.length > 0 ? mustChoose(sheets, sheet, "sheet with a roster") : sheets[0];
  const best = found.find((one) => one.sheet === chosen) as Headed;
  if (best.fault) refuse(best.fault);
  const named = best.headings.filter(Boolean);
  if (best.known === 1 && named.length > 1) {
    const expected = columnsOf(ruleset)
      .slice(2, 6)
      .map(({ headings }) => quoted(headings[0]));
    refuse(
      `Among the columns ${list(named.slice(0, 8).map(quoted))}, none is one of ${ruleset.title}'s, such as ${list(expected, "or")}.`,
    );
  }
  const { drafts, leftOut } = rowsOf(sheets.length > 1 ? `${source}, ${chosen}` : source, best, ruleset, world);
  const otherSheets = sheets.filter((other) => other !== chosen);
  const passed = otherSheets.map(
    (other) => `${source}: the sheet ${quoted(other)}, since only ${quoted(chosen)} is read`,
  );
  return { drafts, leftOut: [...leftOut, ...passed], otherSheets };
}

/** The party as a table that reads back in. With nobody in the party, it is the template. */
export function rosterCsv(ruleset: Ruleset, world: World): string {
  const columns = columnsOf(ruleset);
  const sheets = world.characters.map((character) => sheetOf({ ruleset, world }, character));
  const cell = (sheet: unknown, { path, field }: (typeof columns)[number]): string | number =>
    at(sheet, path) === false && !field.nullable ? "" : cellFor(at(sheet, path));
  return csvOf([
    columns.map(({ headings }) => headings[0] as string),
    ...sheets.map((sheet) => columns.map((column) => cell(sheet, column))),
  ]);
}
