import { LIMITS } from "../core/limits.ts";
import { refuse } from "../core/refusal.ts";
import { capital, list, quoted } from "../core/words.ts";
import { carriedColumns, readCarried } from "./carried.ts";
import { cellSaid, isBlank, isError } from "./cells.ts";
import type { Matcher } from "./columns.ts";
import { type Draft, draftOf, mustFitAParty, type Reading, type Target } from "./draft.ts";
import type { Headed } from "./header.ts";
import { isNote, isRule, isTotal, type Meanings, nameIn } from "./remarks.ts";
import { readRow } from "./row.ts";
import { type Roster, sectionsIn } from "./sections.ts";
import { lettersOf, type Merge, MOST_COLUMNS } from "./table.ts";

export const someOf = (cells: readonly string[], most = 12): string =>
  list([...cells.slice(0, most).map(quoted), ...(cells.length > most ? [`${cells.length - most} more`] : [])]);

/** Where a row is, as the user sees the file. */
function placeOf({ kind, isTurned }: Headed, index: number): string {
  if (isTurned) return `column ${kind === "sheet" ? lettersOf(index) : index + 1}`;
  return `${kind === "markdown" ? "line" : "row"} ${index + 1}`;
}

function unknownIn(
  { kind, isTurned }: Headed,
  { headings, meanings }: Roster,
  carried: ReadonlyMap<number, unknown>,
): string[] {
  const unknown = headings.filter((heading, column) => heading && !meanings[column] && !carried.has(column));
  const [one, many] =
    kind === "properties" ? ["property", "properties"] : isTurned ? ["row", "rows"] : ["column", "columns"];
  return unknown.length > 0 ? [`the ${unknown.length > 1 ? many : one} ${someOf(unknown, MOST_COLUMNS)}`] : [];
}

const covers = ({ left, right }: Merge, column: number): boolean => left <= column && column <= right;

/** A template fills its spare rows with unticked boxes, zeros and formulas. */
const isSpare = (row: readonly string[], meanings: Meanings): boolean =>
  !nameIn(row, meanings) &&
  row.every((cell, column) => !meanings[column] || isBlank(cell) || isError(cell) || /^(0|false)$/i.test(cell));

function mustBeWhole(table: Headed, index: number, row: readonly string[], meanings: Meanings): void {
  const place = capital(placeOf(table, index));
  const extra = table.kind !== "sheet" && table.rows[index]?.slice(meanings.length).find(Boolean);
  if (extra)
    refuse(
      `${place} has more cells than the header, from ${quoted(extra)} on. Put a value that has a comma in quotes.`,
    );
  const name = nameIn(row, meanings);
  if (!name) refuse(`${place} has no name.`);
  if (isError(name)) refuse(`${place} has no name, but a formula with no result.`);
}

/** The characters' rows by their index, with merged cells filled in. The others go to `leaveOut`. */
function charactersIn(
  table: Headed,
  { meanings, from, to }: Roster,
  match: Matcher,
  leaveOut: (what: string) => void,
): Map<number, string[]> {
  const { rows, kind } = table;
  const characters = new Map<number, string[]>();
  const nameAt = meanings.findIndex((one) => one?.path === "name");
  for (let index = from; index < to && characters.size <= LIMITS.characters; index++) {
    const own = rows[index] as string[];
    if (isRule(own)) continue;
    const merges = table.merges?.filter(({ top, bottom }) => from <= top && top <= index && index <= bottom) ?? [];
    const overName = merges.find((merge) => covers(merge, nameAt));
    const upper = overName && characters.get(overName.top);
    if (upper) {
      // One name over several rows: the lower ones add to its lists.
      characters.set(
        overName.top,
        upper.map((cell, column) => [cell, own[column]].filter(Boolean).join("; ")),
      );
      continue;
    }
    const isBanner = overName && meanings.some((one, column) => one && column !== nameAt && covers(overName, column));
    const isOverHeader = index === to - 1 && (rows[to]?.length ?? 0) > 0;
    const isAlone = isOverHeader || (kind === "text" && own.length === 1 && !rows[index - 1]?.some(Boolean));
    const isRemark = isBanner || isTotal(own, meanings, characters) || isNote(own, meanings, isAlone, match);
    if (isRemark && table.known > 1 && kind !== "properties") {
      leaveOut(`${placeOf(table, index)}, ${quoted(own.find(Boolean))}, which is no character`);
    } else if (!isSpare(own, meanings)) {
      const row = meanings.map((_, column) => own[column] || (merges.find((one) => covers(one, column))?.text ?? ""));
      mustBeWhole(table, index, row, meanings);
      characters.set(index, row);
    }
  }
  return characters;
}

export function readRows(source: string, table: Headed, match: Matcher, target: Target): Reading {
  const drafts: Draft[] = [];
  const leftOut = new Set<string>();
  const leaveOut = (what: string): unknown => leftOut.add(`${source}: ${what}`);
  for (const { meanings, ...section } of sectionsIn(table, match, target.ruleset)) {
    if (!meanings) {
      const headings = someOf(section.headings.filter(Boolean));
      leaveOut(`the table of ${headings} from ${placeOf(table, section.at)} on, which is no roster`);
      continue;
    }
    const roster = { ...section, meanings };
    const carried = carriedColumns(roster.headings, meanings, target);
    unknownIn(table, roster, carried).forEach(leaveOut);
    const characters = charactersIn(table, roster, match, leaveOut);
    mustFitAParty(drafts.length + characters.size);
    for (const [index, row] of characters) {
      const place = table.kind === "properties" ? source : `${source}, ${placeOf(table, index)}`;
      const draft = draftOf(place, nameIn(row, meanings));
      readRow(draft, row, roster, target);
      const unheaded = table.rows[index]?.filter((cell, column) => !roster.headings[column] && !isBlank(cell));
      for (const cell of unheaded ?? []) draft.leftOut.push(cellSaid(cell, undefined));
      // A sum in a cell that is merged over several rows is there once.
      const own = row.map((cell, column) => (table.rows[index]?.[column] || cell.includes(";") ? cell : ""));
      readCarried(draft, own, carried, target);
      drafts.push(draft);
    }
  }
  if (drafts.length === 0) refuse("The table has a header, and no character below it.");
  return { drafts, leftOut: [...leftOut] };
}
