import { fieldsOf } from "../core/forms.ts";
import { at } from "../core/imports.ts";
import { named } from "../core/names.ts";
import { reasonAgainst, refuse } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { list, quoted } from "../core/words.ts";
import type { World } from "../core/world.ts";
import { isBlank, mustBeNoDate, valueIn } from "./cells.ts";
import type { Match } from "./columns.ts";
import { columnsOf } from "./columns.ts";
import { ask, type Draft, finish, put } from "./draft.ts";

/** Spreads a cell such as "12/30" or "6/4/5" over the fields that it holds. */
function partsOf(text: string, path: string, ruleset: Ruleset): [path: string, text: string][] {
  const pair = ruleset.imports?.pair;
  const parts = text.split(/ ?(?:[/／⁄]| of ) ?/);
  const isPair = path === pair?.now || path === pair?.most;
  const group = columnsOf(ruleset)
    .map((column) => column.path)
    .filter((other) => other.startsWith(`${path.split(".")[0]}.`));
  const paths = pair && isPair ? [pair.now, pair.most] : group[0] === path ? group : [];
  if (parts.length < 2 || parts.length > paths.length) return [[path, text]];
  if (isPair) mustBeNoDate(text);
  return parts.map((part, index) => [paths[index] as string, part]);
}

function readCell(
  draft: Draft,
  text: string,
  { path: column, field }: Required<Match>,
  ruleset: Ruleset,
  world: World,
): void {
  const known = field.type === "table" ? ruleset.choices(field.refers ?? "", world) : [];
  const pass = (what: string): unknown => draft.leftOut.push(`${quoted(what)}, which is no healing ${field.refers}`);
  for (const [path, part] of partsOf(text, column, ruleset).filter(([, part]) => !isBlank(part))) {
    const value = valueIn(part, field, known, pass);
    const earlier = at(draft.sheet, path);
    if (field.type === "table") {
      if (Object.keys(value as object).length > 0)
        put(draft.sheet, path, { ...(earlier as object), ...(value as object) });
    } else if (earlier === undefined || earlier === value) put(draft.sheet, path, value);
    else refuse(`${path} is ${value} here, and ${earlier} in another column.`);
  }
}

/** Notes what the rules need and the row lacks. */
function askForMissing(draft: Draft, ruleset: Ruleset): void {
  const { sheet } = draft;
  const need = (field: string): void => {
    const isAsked = draft.asks.some((one) => one.field === field);
    if (!isAsked && at(sheet, field) === undefined)
      draft.asks.push({ field, why: `the table gives no ${field.split(".").at(-1)}` });
  };
  for (const { key, required, fields: [lead, ...parts] = [] } of fieldsOf(ruleset.sheet)) {
    if (required) need(key);
    if (!lead || !sheet[key]) continue;
    const pool = at(sheet, `${key}.${lead.key}`);
    // A method alone, or a pool of 0 with little else, is how a table says that there is no such skill.
    const isAbsent =
      pool === undefined || (Number(pool) === 0 && parts.some((part) => !Number(at(sheet, `${key}.${part.key}`))));
    if (draft.asks.some(({ field }) => field === `${key}.${lead.key}`)) continue;
    if (isAbsent && pool === undefined) draft.leftOut.push(`${key}, which has no ${lead.key}`);
    if (isAbsent) delete sheet[key];
    else for (const part of parts) need(`${key}.${part.key}`);
  }
}

/** Reads a roster's row into a draft. A cell that cannot be read is asked about, so that it can be corrected. */
export function readRow(
  draft: Draft,
  row: readonly string[],
  meanings: readonly (Match | undefined)[],
  ruleset: Ruleset,
  world: World,
): void {
  const cells: Record<string, string> = {};
  meanings.forEach((meaning, column) => {
    const text = row[column] ?? "";
    if (!meaning || meaning.path === "name") return;
    const { path, field } = meaning;
    cells[path] = isBlank(text) ? "" : text;
    if (isBlank(text)) return;
    const fault = field && reasonAgainst(() => readCell(draft, text, { ...meaning, field }, ruleset, world));
    if (fault) ask(draft, path, fault);
  });
  finish(draft, cells, { ruleset, world });

  const { sheet } = draft;
  const isNew = !named(world.characters, sheet.name);
  askForMissing(draft, ruleset);
  const isOpen = (key: string): boolean => sheet[key] === undefined && !draft.asks.some(({ field }) => field === key);
  const defaults = fieldsOf(ruleset.sheet).filter(
    ({ key, usual }) => usual && typeof usual === "number" && isOpen(key),
  );
  if (isNew && defaults.length > 0)
    draft.leftOut.push(`not given, so ${list(defaults.map(({ key, usual }) => `${key} ${usual}`))}`);
}
