import { LIMITS } from "../core/limits.ts";
import { refuse } from "../core/refusal.ts";
import { capital, figure, list, quoted } from "../core/words.ts";
import { isBlank, isError } from "./cells.ts";
import type { Matcher } from "./columns.ts";
import { type Draft, draftOf, type Reading, type Target } from "./draft.ts";
import { type Headed, type Header, headerAt, meaningsOf } from "./header.ts";
import { hasFigures, isNote, isTotal, type Meanings, nameIn, startsOtherTable } from "./remarks.ts";
import { readRow } from "./row.ts";
import { lettersOf, type Merge } from "./table.ts";

/** A character's row, and what its columns mean. */
interface Entry {
  place: string;
  row: string[];
  meanings: Meanings;
}

const isRule = (row: readonly string[]): boolean => row.every((cell) => /^([-:= ]*|```\w*)$/.test(cell));

export const someOf = (cells: readonly string[]): string =>
  list([...cells.slice(0, 12).map(quoted), ...(cells.length > 12 ? [`${cells.length - 12} more`] : [])]);

/** A merged cell counts in each column that it covers. */
const spread = (row: readonly string[], merges: readonly Merge[], meanings: Meanings): string[] =>
  meanings.map(
    (meaning, column) =>
      row[column] || ((meaning && merges.find(({ left, right }) => left <= column && column <= right)?.text) ?? ""),
  );

/** Sorts a table's rows into characters and the rest. Several rosters can follow each other, each with its header. */
function entriesIn(table: Headed, match: Matcher, { ruleset }: Target, leaveOut: (what: string) => void): Entry[] {
  const { rows, kind, isTurned } = table;
  const entries: Entry[] = [];
  /** Nothing, outside a roster. */
  let meanings: Meanings = [];
  let headerEnd = 0;
  let isAfterGap = true;

  const rosterAt = (index: number): Header | undefined => {
    const header = headerAt(rows, index, match);
    return index === table.at || (header?.isOfGame && !hasFigures(rows[index] ?? [], meanings)) ? header : undefined;
  };
  const otherTableAt = (index: number, isAfterGap: boolean): boolean =>
    meanings.length > 0
      ? startsOtherTable([rows[index], rows[index + 1]], meanings, isAfterGap, match)
      : isAfterGap &&
        rows.slice(index, index + 2).filter((row) => row.filter(Boolean).length > 1 || row[0] === "-").length > 1;

  for (const [index, own] of rows.entries()) {
    const place = !isTurned
      ? `${kind === "markdown" ? "line" : "row"} ${index + 1}`
      : `column ${kind === "sheet" ? lettersOf(index) : index + 1}`;
    const filled = own.filter(Boolean);
    const wasGap = isAfterGap;
    isAfterGap = filled.length === 0 || (meanings.length === 0 && filled.length === 1 && !isRule(own));
    // In Markdown, a table ends with its last line.
    if (kind === "markdown" && own.length === 0) meanings = [];
    if (index < headerEnd || isRule(own)) continue;

    const header = rosterAt(index);
    if (header) {
      const meant = meaningsOf(header.headings, match, ruleset);
      const unknown = header.headings.filter((heading, column) => heading && !meant[column]);
      const [one, many] =
        kind === "properties" ? ["property", "properties"] : isTurned ? ["row", "rows"] : ["column", "columns"];
      if (unknown.length > 0) leaveOut(`the ${unknown.length > 1 ? many : one} ${someOf(unknown)}`);
      [meanings, headerEnd, isAfterGap] = [meant, index + header.height, false];
      continue;
    }
    if (otherTableAt(index, wasGap)) {
      leaveOut(`the table of ${someOf(filled)} from ${place} on, which is no roster`);
      meanings = [];
    }
    if (meanings.length === 0) continue;

    const merges = table.merges?.filter(({ top, bottom }) => top >= headerEnd && top <= index && index <= bottom) ?? [];
    const nameAt = meanings.findIndex((one) => one?.path === "name");
    const overName = merges.find(({ left, right }) => left <= nameAt && nameAt <= right);
    const last = entries.at(-1);
    if (last && overName && overName.top < index) {
      // One name over several rows: the lower ones add to its lists.
      last.row = last.row.map((cell, column) => [cell, own[column]].filter(Boolean).join("; "));
      continue;
    }
    const row = spread(own, merges, meanings);
    const name = nameIn(row, meanings);
    const isBanner = meanings.some(
      (one, column) => one && overName && column !== nameAt && row[column] === name && !own[column],
    );
    const isAlone =
      (wasGap && kind === "text" && own.length === 1) ||
      rosterAt(index + 1) !== undefined ||
      otherTableAt(index + 1, true);
    const above = entries.flatMap((entry) => (entry.meanings === meanings ? [entry.row] : []));
    if (
      table.known > 1 &&
      kind !== "properties" &&
      (isBanner || isTotal(own, meanings, above) || isNote(own, meanings, isAlone, match))
    ) {
      leaveOut(`${place}, ${quoted(filled[0])}, which is no character`);
      isAfterGap = true;
      continue;
    }
    const extra = kind !== "sheet" && own.slice(meanings.length).find(Boolean);
    if (extra)
      refuse(
        `${capital(place)} has more cells than the header, from ${quoted(extra)} on. Put a value that has a comma in quotes.`,
      );
    // Rows that a template fills with unticked boxes, zeros and formulas hold nobody.
    if (
      !name &&
      own.every((cell, column) => !meanings[column] || isBlank(cell) || isError(cell) || /^(0|false)$/i.test(cell))
    )
      continue;
    if (!name) refuse(`${capital(place)} has no name.`);
    if (isError(name))
      refuse(`${capital(place)} has a formula with no result for its name. Open the workbook and save it again.`);
    if (entries.push({ place, row, meanings }) > LIMITS.characters)
      refuse(`It is past the limit of ${figure(LIMITS.characters)} characters.`);
  }
  return entries;
}

export function readRows(source: string, table: Headed, match: Matcher, target: Target): Reading {
  const leftOut = new Set<string>();
  const entries = entriesIn(table, match, target, (what) => leftOut.add(`${source}: ${what}`));
  if (entries.length === 0) refuse("The table has a header, and no character below it.");
  const drafts = entries.map(({ place, row, meanings }): Draft => {
    const draft = draftOf(table.kind === "properties" ? source : `${source}, ${place}`, nameIn(row, meanings));
    readRow(draft, row, meanings, target);
    return draft;
  });
  return { drafts, leftOut: [...leftOut] };
}
