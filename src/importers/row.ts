import { fieldsOf } from "../core/forms.ts";
import { at, type Importing, put } from "../core/imports.ts";
import { LIMITS } from "../core/limits.ts";
import { reasonAgainst, refuse } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { choicesOf } from "../core/verify.ts";
import { quoted } from "../core/words.ts";
import { isBlank, isError, mustBeLegible, mustBeNoDate, valueIn } from "./cells.ts";
import { columnsOf, type Match, titleOf } from "./columns.ts";
import { ask, type Draft, finish, importing, type Target } from "./draft.ts";
import type { Meanings } from "./remarks.ts";

/** Spreads a cell such as "12/30" or "6/4/5" over the fields that it holds. */
function partsOf(text: string, path: string, ruleset: Ruleset): [path: string, text: string][] {
  const pair = ruleset.imports?.pair;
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

function readCell(
  draft: Draft,
  text: string,
  { path: column, field }: Required<Match>,
  { ruleset, world }: Target,
): void {
  mustBeLegible(text);
  const known = field.type === "table" ? choicesOf(ruleset, field.refers ?? "", world) : [];
  const pass = (what: string): unknown => draft.leftOut.push(`${quoted(what)}, which is no healing ${field.refers}`);
  for (const [path, part] of partsOf(text, column, ruleset).filter(([, part]) => !isBlank(part))) {
    const value = valueIn(part, field, known, pass);
    const earlier = at(draft.sheet, path);
    if (field.type === "table") {
      if (Object.keys(value as object).length > 0)
        put(draft.sheet, path, { ...(earlier as object), ...(value as object) });
    } else if (earlier === undefined || earlier === value) put(draft.sheet, path, value);
    else refuse(`${titleOf(path, ruleset)} is ${value} here, and ${earlier} in another column.`);
  }
}

/** A column of that heading often holds backstory, and only the name of a condition can be a secret. */
const isBackstory = (text: string): boolean =>
  text.split(/[;,]/, 1000).some((part) => part.length > LIMITS.nameLength) ||
  (/[.!?]$/.test(text) && text.includes(" "));

/** Notes what the rules need and the row lacks. */
function askForMissing(draft: Draft, ruleset: Ruleset): void {
  const { sheet } = draft;
  const need = (field: string): void => {
    if (at(sheet, field) === undefined) importing(draft).need(field, "the file does not give it");
  };
  for (const { key, title, required, fields: [lead, ...parts] = [] } of fieldsOf(ruleset.sheet)) {
    if (required && !lead) need(key);
    if (!lead || !sheet[key] || draft.asks.some(({ field }) => field === `${key}.${lead.key}`)) continue;
    const first = at(sheet, `${key}.${lead.key}`);
    // A later part alone, or a first of 0 with little else, is how a table says that there is no such thing.
    const isAbsent =
      first === undefined || (Number(first) === 0 && parts.some((part) => !Number(at(sheet, `${key}.${part.key}`))));
    if (first === undefined) draft.leftOut.push(`${title.toLowerCase()}, which has no ${lead.title.toLowerCase()}`);
    if (isAbsent) delete sheet[key];
    else for (const part of parts) if (part.required) need(`${key}.${part.key}`);
  }
}

/** Reads a roster's row into a draft. A cell that cannot be read is asked about, so that it can be corrected. */
export function readRow(draft: Draft, row: readonly string[], meanings: Meanings, target: Target): void {
  const cells: Importing["cells"] = {};
  meanings.forEach((meaning, column) => {
    const text = row[column] ?? "";
    if (!meaning || meaning.path === "name") return;
    const { path, field } = meaning;
    cells[path] = isBlank(text) ? "" : text.slice(0, 1000);
    if (!field || isBlank(text)) return;
    const fault =
      path === "secrets" && isBackstory(text)
        ? void draft.leftOut.push(`the secret ${quoted(text)}, which is no name of a condition`)
        : reasonAgainst(() => readCell(draft, text, { ...meaning, field }, target));
    if (fault) ask(draft, path, fault);
  });
  finish(draft, cells, target);
  for (const [clue, { about }] of Object.entries(target.ruleset.imports?.clues ?? {})) {
    const fault = isError(cells[clue] ?? "") && reasonAgainst(() => mustBeLegible(cells[clue] as string));
    if (
      fault &&
      about &&
      (!cells[about] || draft.guessed.some(({ field }) => field === target.ruleset.imports?.pair?.most))
    )
      ask(draft, about, fault);
  }
  askForMissing(draft, target.ruleset);
}
