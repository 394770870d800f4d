import { distance } from "fastest-levenshtein";
import { type Naming, type Path, refuseAs } from "./refusal.ts";
import { list, quoted, remembered, spoken } from "./words.ts";

interface Named {
  readonly name: string;
}

/** One spelling for text that looks the same on paper. */
export const tidyText = (text: string): string => text.normalize("NFC").replace(/\s+/g, " ").trim();

/** What two spellings of one name have in common. */
export const folded = remembered((name) => tidyText(name).toLowerCase().replace(/[‘’]/g, "'"));

/** "Cure Light Wounds" as `cure-light-wounds`. */
export const slug = (text: string): string =>
  folded(text.normalize("NFKC"))
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");

/** "Max HP", "max_hp" and "maxHp" all as `maxhp`. */
export const squashed = (text: string): string => slug(text).replaceAll("-", "");

/** The end of a message about an unknown word: the nearest known one, or else the choices. */
export function suggestion(word: string, known: readonly string[]): string {
  const typed = squashed(word.slice(0, 100));
  const [best] = known
    .map((name) => ({ name, gap: distance(typed, squashed(name)) / Math.max(typed.length, squashed(name).length, 1) }))
    .sort((a, b) => a.gap - b.gap);
  if (!best) return "";
  return best.gap <= 0.5 || known.length > 40 ? ` Did you mean "${best.name}"?` : ` Choose from ${list(known, "or")}.`;
}

const indexes = new WeakMap<readonly Named[], Map<string, number>>();

/** The position of a name in any letter case, or -1. Long lists keep an index, which is checked on use. */
export function seatOf(items: readonly Named[], name: string): number {
  if (items.length < 16) {
    for (let seat = 0; seat < items.length; seat++) if (items[seat]?.name === name) return seat;
    return items.findIndex((item) => folded(item.name) === folded(name));
  }
  const exact = indexes.get(items)?.get(name) ?? -1;
  if (items[exact]?.name === name) return exact;
  const key = folded(name);
  const seat = indexes.get(items)?.get(key) ?? -1;
  if (folded(items[seat]?.name ?? "") === key) return seat;
  const index = new Map<string, number>();
  for (const [at, item] of items.entries()) index.set(item.name, at).set(folded(item.name), at);
  indexes.set(items, index);
  return index.get(key) ?? -1;
}

export const named = <T extends Named>(items: readonly T[], name: string): T | undefined => items[seatOf(items, name)];

export const namesOf = (items: readonly Named[]): string[] => items.map((item) => item.name);

/** `lacking` begins the refusal, as in "There is no place called". */
export function mustFind<T extends Named>(items: readonly T[], name: string, lacking: string, ...path: Path): T {
  return (
    named(items, name) ?? refuseAs("invalid", `${lacking} ${quoted(name)}.${suggestion(name, namesOf(items))}`, ...path)
  );
}

export function mustBeUnique(names: readonly string[], what: string, ...path: Path): void {
  const seen = new Set<string>();
  names.forEach((name, at) => {
    if (seen.has(folded(name)))
      refuseAs("invalid", `Two ${what} are called ${quoted(name)}. Names must differ.`, ...path, at);
    seen.add(folded(name));
  });
}

/** Reads a table whose keys come from users, for whom "constructor" is a word like any other. */
export const entryOf = <T>(table: Readonly<Record<string, T>>, key: string): T | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined;

/** The key among `keys` that the user means, however they spaced it. */
export function mustChoose(keys: readonly string[], typed: string, what: string, ...path: Path): string {
  if (keys.includes(typed)) return typed;
  const key = keys.find((known) => squashed(known) === squashed(typed));
  if (key !== undefined) return key;
  const unknown = (field: Naming): string => {
    const said = (one: string): string => field("", one) || spoken(one);
    return `There is no ${what} called ${quoted(said(typed))}.${suggestion(typed, keys.map(said))}`;
  };
  return refuseAs("invalid", unknown, ...path);
}

/** What an edited list's item was before: the one of its name, or else the one in its place whose name has gone. */
export function counterpart<T extends Named>(before: readonly T[], after: readonly Named[], at: number): T | undefined {
  const old = before[at];
  const isRenamed = old && before.length === after.length && !named(after, old.name);
  return named(before, after[at]?.name ?? "") ?? (isRenamed ? old : undefined);
}
