import { csvOf } from "../campaign/csv.ts";
import { fieldsOf } from "../core/forms.ts";
import { Refusal, refuse } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { sheetOf } from "../core/sheet.ts";
import { list, quoted } from "../core/words.ts";
import type { World } from "../core/world.ts";
import { cellFor, isBlank, mustBeNoDate, valueIn } from "./cells.ts";
import { columnsOf, type Match, matcherFor } from "./columns.ts";
import { at, type Draft, draftOf, guess, put, type Reading } from "./draft.ts";
import { cleaned, findHeader, meaningsOf } from "./header.ts";
import type { Table } from "./tables.ts";

const SUMMARY = /^((grand|party|sub) ?)?(totals?|sum|average)\b:?( \(.*\))?$/i;
const REMARK = /^(#|\/\/|\*)|[:.!]( |$).*\s|(\S+ ){5}|[.!]$/;

/** Spreads a cell such as "12/30" or "6/4/5" over the fields that it holds. */
function cellsIn(text: string, { path }: Match, ruleset: Ruleset): [path: string, text: string][] {
  const parts = text.split(/ ?(?:[/／⁄]| of ) ?/);
  const { pair, headings } = ruleset.roster;
  const group = Object.keys(headings).filter((other) => other.startsWith(`${path.split(".")[0]}.`));
  const paths = pair?.includes(path) ? pair : group[0] === path ? group : [];
  if (parts.length < 2 || parts.length > paths.length) return [[path, text]];
  if (pair?.includes(path)) mustBeNoDate(text);
  return parts.map((part, at) => [paths[at] as string, part]);
}

/** Fills in what follows from the cells, and notes what does not. */
function complete(draft: Draft, ruleset: Ruleset, hasColumn: (path: string) => boolean): void {
  const { sheet } = draft;
  const { pair: [now = "", most = ""] = [], guesses = {} } = ruleset.roster;
  if (sheet[now] !== undefined && sheet[most] === undefined && !hasColumn(most) && Number(sheet[now]) > 0) {
    guess(draft, most, sheet[now], "the table has one figure for hit points, so they are taken as unhurt");
  }
  for (const { key, required, fields } of fieldsOf(ruleset.sheet)) {
    if (required && sheet[key] === undefined) draft.asks.push({ field: key, why: "the table does not give it" });
    if (!fields || !sheet[key]) continue;
    const lead = at(sheet, `${key}.${fields[0]?.key}`);
    // A method alone, or a pool of 0 with nothing else, is how a table says that there is no such skill.
    if (!Number(lead ?? 0) && fields.some((part) => !Number(at(sheet, `${key}.${part.key}`) ?? 0))) {
      if (lead === undefined) draft.leftOut.push(`${key}, which has no ${fields[0]?.key}`);
      if (lead === undefined || Number(lead) === 0) delete sheet[key];
      continue;
    }
    for (const field of fields.map((part) => `${key}.${part.key}`).filter((path) => at(sheet, path) === undefined)) {
      if (guesses[field])
        guess(
          draft,
          field,
          guesses[field],
          `the table gives no ${field.split(".")[1]}, and ${guesses[field]} is usual`,
        );
      else draft.asks.push({ field, why: `the table gives no ${field.split(".")[1]}` });
    }
  }
}

export function fromRoster(source: string, tables: readonly Table[], ruleset: Ruleset, world: World): Reading {
  const match = matcherFor(ruleset, world);
  const { best, others } = findHeader(tables, match);
  const headings = (best.rows[best.at] ?? []).map(cleaned);
  const meanings = meaningsOf(headings, match);
  const nameAt = meanings.findIndex((one) => one?.path === "name");
  const unknown = headings.filter((heading, at) => heading && !meanings[at]);
  if (best.known === 1 && unknown.length > 0) {
    const expected = columnsOf(ruleset)
      .slice(2, 6)
      .map(({ headings }) => quoted(headings[0]));
    refuse(
      `None of the columns ${list(unknown.slice(0, 8).map(quoted))} is one of ${ruleset.title}'s, such as ${list(expected, "or")}.`,
    );
  }
  const leftOut = [
    ...(unknown.length > 0
      ? [`${source}: the ${unknown.length > 1 ? "columns" : "column"} ${list(unknown.map(quoted))}`]
      : []),
    ...others.map((sheet) => `${source}: the sheet ${quoted(sheet)}, since only ${quoted(best.sheet)} is read`),
  ];

  const drafts: Draft[] = [];
  let isAfterGap = false;
  for (let index = best.at + 1; index < best.rows.length; index++) {
    const row = (best.rows[index] as string[]).map(cleaned);
    const place = `${best.isTurned ? "column" : "row"} ${index + 1}`;
    const filled = row.filter(Boolean);
    const name = row[nameAt] ?? "";
    const isRemark =
      filled.length === 1 &&
      best.known > 1 &&
      (name ? REMARK.test(name) || (isAfterGap && row.length === 1) : /\p{L}/u.test(filled[0] ?? ""));
    const isHeader = name === headings[nameAt] && row.every((cell, at) => cell === (headings[at] ?? ""));
    isAfterGap = filled.length === 0;
    if (filled.every((cell) => /^([-:= ]+|```\w*)$/.test(cell)) || isHeader) continue;
    if (isRemark || SUMMARY.test(filled[0] ?? "") || row[0]?.startsWith("# ")) {
      leftOut.push(`${source}: ${place}, ${quoted(filled[0])}, which is no character`);
      continue;
    }
    const extra = row.slice(headings.length).find(Boolean);
    if (extra)
      refuse(
        `${place} has more cells than the header, from ${quoted(extra)} on. Put a value that has a comma in quotes.`,
      );
    // Rows that a template fills with unticked boxes and zeros hold nobody.
    if (!name && row.every((cell, at) => !meanings[at] || isBlank(cell) || /^(0|false)$/i.test(cell))) continue;
    if (!name) refuse(`${place} has no name.`);

    const draft = draftOf(`${source}, ${place}`, name);
    meanings.forEach((meaning, column) => {
      const text = row[column] ?? "";
      if (!meaning || column === nameAt) return;
      if (isBlank(text)) {
        const { usual, title } = meaning.field;
        if (usual && typeof usual === "number")
          draft.leftOut.push(`${title.toLowerCase()}, which is empty, so a new character gets ${usual}`);
        return;
      }
      try {
        for (const [path, part] of cellsIn(text, meaning, ruleset).filter(([, part]) => !isBlank(part))) {
          const { field } = meaning;
          const known = field.type === "table" ? ruleset.choices(field.refers ?? "", world) : [];
          const value = valueIn(part, field, known, (what) =>
            draft.leftOut.push(`${quoted(what)}, which is no healing ${field.refers}`),
          );
          const earlier = at(draft.sheet, path);
          if (earlier !== undefined && typeof earlier !== "object" && earlier !== value)
            refuse(`${path} is ${value} here, and ${earlier} in another column.`);
          put(draft.sheet, path, field.type === "table" ? { ...(earlier as object), ...(value as object) } : value);
        }
      } catch (error) {
        if (error instanceof Refusal) error.message = `${place}, ${quoted(headings[column])}: ${error.message}`;
        throw error;
      }
    });
    complete(draft, ruleset, (path) => meanings.some((one) => one?.path === path));
    drafts.push(draft);
  }
  if (drafts.length === 0) refuse("The table has a header, and no character below it.");
  return { drafts, leftOut };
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
