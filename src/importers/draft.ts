import type { Carried } from "../core/actions/carried.ts";
import { at, put } from "../core/imports.ts";
import { LIMITS } from "../core/limits.ts";
import { type Path, refuse } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { figure } from "../core/words.ts";
import type { Place, World } from "../core/world.ts";

export interface Remark {
  /** A field's key, and after a dot any part of it. */
  field: string;
  why: string;
  /** The file has something for it, which could not be read. */
  isUnclear?: boolean;
}

/** One character as a file has them, before anyone has looked it over. */
export interface Draft {
  /** As in "party.csv, row 4". */
  source: string;
  sheet: { name: string; [field: string]: unknown };
  /** The file's name for them, once they have been given another. */
  formerly?: string | undefined;
  /** Once it has been corrected: the draft as the file had it, and the fields that have had the game master's word. */
  corrections?: (Pick<Draft, "sheet" | "guessed"> & { fields: string[] }) | undefined;
  /** The fields for which the game master has chosen the campaign's value over the file's. */
  keeps?: string[];
  /** What they bring to the party's purse and stock. */
  carries?: Carried | undefined;
  /** What had to be guessed to count it. */
  carriesGuessed?: string[];
  /** What they have used up today, in fields that are on no sheet. Only a newcomer takes it. */
  inPlay?: Record<string, unknown> | undefined;
  guessed: Remark[];
  /** What the file lacks or leaves unclear, and must not be guessed. */
  asks: Remark[];
  leftOut: string[];
  /** Where they might be put. It is used only if their sheet names it. */
  suggestedPlace?: Place & Record<string, unknown>;
}

export interface Reading {
  drafts: Draft[];
  /** What was passed over in the file as a whole. */
  leftOut: string[];
  /** A workbook's other sheets that could be read instead. */
  otherSheets?: string[];
}

/** Whom a file is read for. */
export interface Target {
  ruleset: Ruleset;
  world: World;
}

export const stemOf = (fileName: string): string => fileName.replace(/^.*[\\/]|\.\w+$/g, "");

export const draftOf = (source: string, name: string): Draft => ({
  source,
  sheet: { name },
  guessed: [],
  asks: [],
  leftOut: [],
});

export function guess(draft: Draft, field: string, value: unknown, why: string): void {
  put(draft.sheet, field, value);
  draft.guessed.push({ field, why });
}

/** A sentence without its full stop, to stand within another. */
export const clauseOf = (sentence: string): string => sentence.replace(/\.$/, "");

export function mustFitAParty(characters: number): void {
  if (characters > LIMITS.characters) refuse(`It is past the limit of ${figure(LIMITS.characters)} characters.`);
}

/** Sets aside a value that cannot be read with certainty. */
export function ask(draft: Draft, field: string, why: string): void {
  if (at(draft.sheet, field) !== undefined) put(draft.sheet, field, undefined);
  draft.asks = [
    ...draft.asks.filter((earlier) => earlier.field !== field),
    { field, why: clauseOf(why), isUnclear: true },
  ];
}

/** Notes a field that a newcomer cannot do without. */
export function need(draft: Draft, field: string, why = "the file does not give it"): void {
  if (!draft.asks.some((one) => one.field === field)) draft.asks.push({ field, why });
}

/** The sheet's own field that a path is in. */
export const keyOf = (path: string): string => path.replace(/\..*/, "");

/** The field that a refusal's path within a sheet points to. */
export const fieldAt = ([key = "", part]: Path): string => (typeof part === "string" ? `${key}.${part}` : String(key));
