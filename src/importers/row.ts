import { type Field, fieldsOf } from "../core/forms.ts";
import { at, type Importing, put } from "../core/imports.ts";
import { LIMITS } from "../core/limits.ts";
import { reasonAgainst, refuse } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { titleOf } from "../core/sheet-said.ts";
import { choicesOf } from "../core/verify.ts";
import { capital, quoted } from "../core/words.ts";
import { cellSaid, isBlank, isError, mustBeLegible, mustBeNoDate, valueIn } from "./cells.ts";
import { columnsOf, type Match } from "./columns.ts";
import { keyCalled, tallyOf } from "./counted.ts";
import { ask, type Draft, guess, need, type Target } from "./draft.ts";
import { finish, importing } from "./importing.ts";
import type { Roster } from "./sections.ts";
import { readStatus } from "./status.ts";

/** Spreads a cell such as "12/30" or "6/4/5" over the fields that it holds. */
function partsOf(text: string, path: string, ruleset: Ruleset): [path: string, text: string][] {
  const most = `max${capital(path)}`;
  const hasMost = ruleset.rules && most in ruleset.sheet.shape;
  const pair = hasMost ? { now: path, most } : ruleset.imports?.pair;
  const parts = text.split(/ ?(?:[/／⁄]| of ) ?/);
  if (parts.length < 2) return [[path, text]];
  const isPair = path === pair?.now || path === pair?.most;
  const group = columnsOf(ruleset).flatMap((other) =>
    other.path.startsWith(`${path.split(".")[0]}.`) ? other.path : [],
  );
  const paths = pair && isPair ? [pair.now, pair.most] : group[0] === path ? group : [];
  if (parts.length > paths.length) return [[path, text]];
  if (isPair) mustBeNoDate(text);
  return parts.map((part, index) => [paths[index] as string, part]);
}

function mustAgree({ sheet }: Draft, path: string, value: unknown, ruleset: Ruleset): void {
  const earlier = at(sheet, path);
  if (earlier !== undefined && earlier !== value)
    refuse(`${titleOf(path, ruleset)} is ${value} here, and ${earlier} in another column.`);
}

/** A table, such as of spells, adds to what other columns have given. */
function readTable(draft: Draft, text: string, { key, refers = "" }: Field, { ruleset, world }: Target): void {
  const known = choicesOf(ruleset, refers, world);
  const { counts, guesses, others } = tallyOf(text, (name) => {
    const meant = ruleset.imports?.entry?.(name, draft.sheet, world);
    return meant === null || (meant && known.includes(meant.key)) ? meant : keyCalled(name, known);
  });
  for (const other of others) draft.leftOut.push(`${quoted(other)}, which is no healing ${refers} of these rules`);
  if (Object.keys(counts).length === 0) return;
  for (const [entry, amount] of Object.entries(counts)) mustAgree(draft, `${key}.${entry}`, String(amount), ruleset);
  const table = { ...(draft.sheet[key] as object), ...counts };
  if (guesses.length > 0) guess(draft, key, table, guesses.join("; "));
  else draft.sheet[key] = table;
}

function readCell(draft: Draft, text: string, heading: string, meaning: Required<Match>, target: Target): void {
  const { path: column, field } = meaning;
  mustBeLegible(text);
  if (field.type === "table") {
    readTable(draft, text, field, target);
    return;
  }
  for (const [path, part] of partsOf(text, column, target.ruleset).filter(([, part]) => !isBlank(part))) {
    const value = valueIn(part, field, (piece) => draft.leftOut.push(cellSaid(piece, heading)));
    mustAgree(draft, path, value, target.ruleset);
    put(draft.sheet, path, value);
  }
}

/** A column of that heading often holds backstory, and only the name of a condition can be a secret. */
const isBackstory = (text: string): boolean =>
  text.split(/[;,]/, 1000).some((part) => part.length > LIMITS.nameLength) ||
  (/[.!?]$/.test(text) && text.includes(" "));

/** Notes what the rules need and the row lacks. */
function askForMissing(draft: Draft, ruleset: Ruleset): void {
  const { sheet } = draft;
  const expect = (field: string): void => {
    if (at(sheet, field) === undefined) need(draft, field);
  };
  for (const { key, title, required, fields: [lead, ...parts] = [] } of fieldsOf(ruleset.sheet)) {
    if (required && !lead) expect(key);
    if (!lead || !sheet[key] || draft.asks.some(({ field }) => field === `${key}.${lead.key}`)) continue;
    const first = at(sheet, `${key}.${lead.key}`);
    // A later part alone, or a first of 0 with little else, is how a table says that there is no such thing.
    const isAbsent =
      first === undefined || (Number(first) === 0 && parts.some((part) => !Number(at(sheet, `${key}.${part.key}`))));
    if (first === undefined) draft.leftOut.push(`${title.toLowerCase()}, which has no ${lead.title.toLowerCase()}`);
    if (isAbsent) delete sheet[key];
    else for (const part of parts) if (part.required) expect(`${key}.${part.key}`);
  }
}

/** A formula with no result is asked for, where a field would have come from it. */
function askForBrokenClues(draft: Draft, { cells, understand }: Importing, { imports }: Ruleset): void {
  for (const [clue, { about }] of Object.entries(imports?.clues ?? {})) {
    const fault = isError(cells[clue] ?? "") && reasonAgainst(() => mustBeLegible(cells[clue] as string));
    if (!fault || !about || (cells[about] && !draft.guessed.some(({ field }) => field === imports?.pair?.most)))
      continue;
    ask(draft, about, fault);
    understand(clue);
  }
}

/**
 * Reads a roster's row into a draft. A field's cell that cannot be read is asked about, so that it can be corrected.
 * Any other that nothing has understood is listed.
 */
export function readRow(draft: Draft, row: readonly string[], { headings, meanings }: Roster, target: Target): void {
  const cells: Importing["cells"] = {};
  const understood = new Set<string>();
  const character = importing(draft, target, cells, understood);
  const columns = meanings.flatMap((meaning, column) =>
    meaning && meaning.path !== "name" ? { meaning, text: row[column] ?? "", heading: headings[column] ?? "" } : [],
  );
  // What a spell's name means can depend on the level.
  const isTable = ({ meaning }: (typeof columns)[number]): number => Number(meaning.field?.type === "table");
  for (const { meaning, text, heading } of columns.toSorted((a, b) => isTable(a) - isTable(b))) {
    const { path, field } = meaning;
    cells[path] = isBlank(text) ? "" : text.slice(0, 1000);
    if (!field || isBlank(text)) continue;
    if (path === "secrets" && isBackstory(text)) {
      draft.leftOut.push(`the secret ${quoted(text)}, which is no name of a condition`);
      continue;
    }
    const fault = reasonAgainst(() => readCell(draft, text, heading, { ...meaning, field }, target));
    if (fault) ask(draft, path, fault);
  }
  finish(draft, character, target);
  readStatus(character, target.ruleset);
  askForBrokenClues(draft, character, target.ruleset);
  askForMissing(draft, target.ruleset);
  for (const { meaning, text, heading } of columns)
    if (!meaning.field && !isBlank(text) && !understood.has(meaning.path)) draft.leftOut.push(cellSaid(text, heading));
}
