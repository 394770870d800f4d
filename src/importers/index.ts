import { updatedOnImport } from "../core/actions/import.ts";
import { fieldsOf } from "../core/forms.ts";
import { at } from "../core/imports.ts";
import { LIMITS } from "../core/limits.ts";
import { folded, named } from "../core/names.ts";
import { outcomeOf } from "../core/play.ts";
import { Refusal, refuse } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { sheetOf } from "../core/sheet.ts";
import { figure, quoted } from "../core/words.ts";
import type { World } from "../core/world.ts";
import { textOf } from "../files/text.ts";
import { ask, type Draft, importOf, put, type Reading } from "./draft.ts";
import { fromRecords, mustNeedNoAdvice, refuseUnknown } from "./formats.ts";
import { recordsInJson } from "./json.ts";
import { fromRoster } from "./roster.ts";
import { tablesInText, tablesInWorkbook } from "./tables.ts";
import { treeOfXml } from "./xml.ts";

/** Files are told apart by what is in them, since people rename them. */
async function readingOf(
  name: string,
  bytes: Uint8Array,
  ruleset: Ruleset,
  world: World,
  sheet?: string,
): Promise<Reading> {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === "PK\x03\x04") return fromRoster(name, await tablesInWorkbook(bytes), ruleset, world, sheet);
  if (start === "\xd0\xcf\x11\xe0")
    refuse("This is an old .xls workbook, or one with a password. Save it as .xlsx or .csv.");
  const text = textOf(bytes);
  const opening = text.trimStart().slice(0, 4000);
  if (!opening) refuse("The file is empty.");
  mustNeedNoAdvice(name, opening);
  if (opening.includes("\0"))
    refuseUnknown("This is not text, or is UTF-16 without its byte order mark, so it", ruleset);
  if (/^<[?a-z]/i.test(opening)) return fromRecords(name, [treeOfXml(text.trim())], "xml", { ruleset, world });
  if (/^(\[\s*)?\{/.test(opening) || /\.json$/i.test(name))
    return fromRecords(name, recordsInJson(text.trim()), "json", { ruleset, world });
  return fromRoster(name, tablesInText(text), ruleset, world);
}

/** Puts a draft's sheet through the rules. It gets a scenario's types, and whatever they refuse is asked about. */
export function checked(given: Draft, ruleset: Ruleset, world: World): Draft {
  const draft = structuredClone(given);
  const known = named(world.characters, draft.sheet.name);
  if (known) {
    // Someone who is already in the party has no use for the file's wounds, and keeps what it lacks.
    const present = sheetOf({ ruleset, world }, known);
    const isKept = (path: string): boolean => ![...updatedOnImport(ruleset), "name"].includes(path.replace(/\..*/, ""));
    for (const field of Object.keys(draft.sheet).filter(isKept)) delete draft.sheet[field];
    draft.asks = draft.asks.filter(({ field }) => !isKept(field));
    for (const { field } of draft.guessed) put(draft.sheet, field, at(present, field) ?? at(draft.sheet, field));
    for (const { field } of draft.asks.filter(({ isUnclear }) => !isUnclear)) {
      if (at(draft.sheet, field) === undefined) put(draft.sheet, field, at(present, field));
    }
  }
  draft.asks = draft.asks.filter(({ field }) => at(draft.sheet, field) === undefined);

  for (;;) {
    const trial = structuredClone(draft);
    for (const { field } of draft.asks) put(trial.sheet, field, standInFor(field, ruleset));
    try {
      const [typed] = outcomeOf(ruleset, { ...world, characters: [] }, importOf([trial])).action.characters as [
        Draft["sheet"],
      ];
      for (const { field } of draft.asks) if (at(typed, field) !== undefined) put(typed, field, undefined);
      return { ...draft, sheet: JSON.parse(JSON.stringify(typed)) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const [, , key, part] = error.path;
      const field = typeof part === "string" ? `${key}.${part}` : String(key);
      if (key === "name" || at(draft.sheet, field) === undefined) refuse(`${draft.source}: ${error.message}`);
      ask(draft, field, error.message);
    }
  }
}

/** A value that lets the rest of a sheet be checked while a field that it needs is missing. */
function standInFor(path: string, ruleset: Ruleset): number | undefined {
  const [key, part] = path.split(".");
  const outer = fieldsOf(ruleset.sheet).find((one) => one.key === key);
  const field = outer?.fields?.find((one) => one.key === part) ?? outer;
  return field?.required ? field.max : undefined;
}

/** What a file holds, for a party under `world`'s rules. Nothing is saved. */
export async function readParty(
  name: string,
  bytes: Uint8Array,
  ruleset: Ruleset,
  world: World,
  sheet?: string,
): Promise<Reading> {
  if (bytes.length > LIMITS.importBytes)
    refuse(`${name}: The file is past the limit of ${LIMITS.importBytes / 2 ** 20} MiB.`);
  const reading = await readingOf(name, bytes, ruleset, world, sheet).catch((error) => {
    if (error instanceof Refusal) error.message = `${name}: ${error.message}`;
    throw error;
  });
  const { drafts } = reading;
  if (drafts.length > LIMITS.characters)
    refuse(`${name}: It is past the limit of ${figure(LIMITS.characters)} characters.`);
  mustDiffer(drafts);
  return { ...reading, drafts: drafts.map((draft) => checked(draft, ruleset, world)) };
}

export function mustDiffer(drafts: readonly Draft[]): void {
  const sources = new Map<string, string>();
  for (const { sheet, source } of drafts) {
    const earlier = sources.get(folded(sheet.name));
    if (earlier) refuse(`${source}: ${quoted(sheet.name)} is also in ${earlier}. Names must differ.`);
    sources.set(folded(sheet.name), source);
  }
}
