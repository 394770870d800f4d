import type { Action } from "../core/action.ts";
import { folded } from "../core/names.ts";
import type { Place } from "../core/world.ts";

export interface Remark {
  /** As in `maxHp` or `sorcery.force`. */
  field: string;
  why: string;
}

/** One character as a file has them, before anyone has looked it over. */
export interface Draft {
  /** As in "party.csv, row 4". */
  source: string;
  sheet: { name: string; [field: string]: unknown };
  guessed: Remark[];
  /** What the file lacks, and must not be guessed. */
  asks: Remark[];
  leftOut: string[];
  /** Where they might be put. It is used only if someone chooses it. */
  suggestedPlace?: Place & Record<string, unknown>;
}

export interface Reading {
  drafts: Draft[];
  /** What was passed over in the file as a whole. */
  leftOut: string[];
}

export const draftOf = (source: string, name: string): Draft => ({
  source,
  sheet: { name },
  guessed: [],
  asks: [],
  leftOut: [],
});

export function put(sheet: Record<string, unknown>, field: string, value: unknown): void {
  const [key = "", part] = field.split(".");
  sheet[key] = part === undefined ? value : { ...(sheet[key] as object), [part]: value };
}

export function guess(draft: Draft, field: string, value: unknown, why: string): void {
  put(draft.sheet, field, value);
  draft.guessed.push({ field, why });
}

/** Follows a path through parsed XML or JSON, which may lack any step of it. */
export const at = (tree: unknown, path: string): unknown =>
  path
    .split(".")
    .reduce(
      (node, key) => (typeof node === "object" && node !== null ? (node as Record<string, unknown>)[key] : undefined),
      tree,
    );

/** The one action that brings these characters in, with any places that they name. */
export function importOf(drafts: readonly Draft[]): Action & { characters: Draft["sheet"][]; places: Place[] } {
  const places = new Map<string, Place>();
  for (const { sheet, suggestedPlace } of drafts) {
    const name = String(sheet.place ?? "");
    if (name && !places.has(folded(name)))
      places.set(folded(name), suggestedPlace?.name === name ? suggestedPlace : { name });
  }
  return { do: "import", characters: drafts.map(({ sheet }) => sheet), places: [...places.values()] };
}
