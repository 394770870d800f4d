import { mustChoose } from "../core/names.ts";
import { refuse } from "../core/refusal.ts";
import { commonSheet } from "../core/sheet.ts";
import { list, quoted } from "../core/words.ts";
import { columnsOf, type Matcher } from "./columns.ts";
import type { Reading, Target } from "./draft.ts";
import { findHeaders, type Headed, pathsIn } from "./header.ts";
import { readRows, someOf } from "./rows.ts";
import { lettersOf, type Table } from "./table.ts";

/** A sheet as it is seen, and what that leaves out. Who is hidden from the players must stay so, and is read anyway. */
function visible(table: Table, match: Matcher): { table: Table; unseen: string[] } {
  const { rows, hiddenRows, hiddenColumns = [] } = table;
  const isSecrecy = (cell: string): boolean => ["hidden", "secrets"].includes(match(cell)?.path ?? "");
  const cellsIn = (column: number): string[] => rows.flatMap((row) => row[column] || []);
  const columns = new Set([...hiddenColumns].filter((column) => !cellsIn(column).some(isSecrecy)));
  if (!hiddenRows?.size && columns.size === 0) return { table, unseen: [] };
  const said = (what: string, first: string | undefined): string[] =>
    first ? [`the hidden ${what}, ${quoted(first)}`] : [];
  const unseen = [
    ...[...(hiddenRows ?? [])].flatMap((row) => said(`row ${row + 1}`, rows[row]?.find(Boolean))),
    ...[...columns].flatMap((column) => said(`column ${lettersOf(column)}`, cellsIn(column)[0])),
  ];
  // A rule stands in for a hidden row, since an empty one could end the table.
  const seen = rows.map((row, at) =>
    hiddenRows?.has(at) ? ["-"] : row.map((cell, column) => (columns.has(column) ? "" : cell)),
  );
  return { table: { ...table, rows: seen }, unseen };
}

/** Why none of the tables is a roster. */
function faultOf(tables: readonly Table[], match: Matcher): string {
  const isWords = (row: string[]): boolean => row.length > 1 && row.every((cell) => /^\D.{0,40}$/.test(cell));
  const knownIn = (row: string[]): number => [...pathsIn(row, match)].filter((path) => path !== "name").length;
  const [likeliest] = tables
    .flatMap(({ rows }) =>
      rows
        .slice(0, 200)
        .map((row) => row.filter(Boolean))
        .filter(isWords)
        .slice(0, 3),
    )
    .sort((a, b) => knownIn(b) - knownIn(a));
  const broken = tables.find(({ kind, fault }) => kind === "sheet" && fault)?.fault;
  if (broken) return broken;
  return likeliest
    ? `There is no name among the columns ${someOf(likeliest)}. Head the characters' column "Name".`
    : 'There is no header row with a "Name" column. A roster is a table with one character in each row.';
}

function mustSuit({ headings, known, isOfGame, kind, fault }: Headed, { ruleset }: Target): void {
  if (fault) refuse(fault);
  const named = headings.filter(Boolean);
  if (kind === "properties" ? isOfGame : known > 1 || named.length === 1) return;
  const own = columnsOf(ruleset).filter(({ path }) => !(path in commonSheet));
  const expected = list(
    own.slice(0, 4).map(({ headings }) => quoted(headings[0])),
    "or",
  );
  const what = kind === "properties" ? "properties" : "columns";
  refuse(`Among the ${what} ${someOf(named)}, none is one of ${ruleset.title}'s, such as ${expected}.`);
}

/** Reads the best of a file's tables, and lists the others. `sheet` chooses among a workbook's, even a hidden one. */
export function fromRoster(
  source: string,
  tables: readonly Table[],
  match: Matcher,
  target: Target,
  sheet?: string,
): Reading {
  const views = tables.map((table) => visible(table, match));
  const found = findHeaders(
    views.map(({ table }) => table),
    match,
  );
  const sheets = [...new Set(found.flatMap((one) => one.sheet ?? []))];
  const chosen =
    sheet !== undefined && sheets.length > 0 ? mustChoose(sheets, sheet, "sheet with a roster") : undefined;
  const best = found.find((one) => (chosen === undefined ? !one.isHidden : one.sheet === chosen));
  if (!best) {
    const [unseen] = [
      ...sheets.map((name) => `the hidden sheet ${quoted(name)}`),
      ...views.flatMap((view) => view.unseen),
    ];
    const seen = views.flatMap(({ table }) => (table.isHidden ? [] : table));
    refuse(`${faultOf(seen, match)}${unseen ? ` What is hidden is not read, such as ${unseen}.` : ""}`);
  }
  mustSuit(best, target);

  const otherSheets = sheets.filter((other) => other !== best.sheet);
  const { drafts, leftOut } = readRows(
    otherSheets.length > 0 ? `${source}, ${best.sheet}` : source,
    best,
    match,
    target,
  );
  const passed = views.flatMap(({ table: { kind, sheet: name = "", isHidden, fault, rows }, unseen }) => {
    if (kind === "markdown") return kind !== best.kind && rows.some((row) => row.length > 0) ? "the note's tables" : [];
    if (kind === "properties")
      return kind !== best.kind && found.some((one) => one.kind === kind && one.isOfGame)
        ? "the note's properties"
        : [];
    if (name === best.sheet) return unseen;
    if (isHidden) return `the hidden sheet ${quoted(name)}`;
    if (otherSheets.includes(name)) return `the sheet ${quoted(name)}, since only ${quoted(best.sheet)} is read`;
    return kind === "sheet" && fault ? `the sheet ${quoted(name)}, which cannot be read` : [];
  });
  return { drafts, leftOut: [...leftOut, ...passed.map((what) => `${source}: ${what}`)], otherSheets };
}
