import { fieldsOf } from "./forms.ts";
import { at, put } from "./imports.ts";
import { folded, named, namesOf } from "./names.ts";
import { isFields } from "./read.ts";
import type { Ruleset } from "./ruleset.ts";
import { commonSheet } from "./sheet.ts";
import { isSame } from "./values.ts";
import type { Character } from "./world.ts";

// What an import does to someone who is already in the party.

type Fields = Record<string, unknown>;

/**
 * The fields that it may change. What play changes starts as nothing, such as wounds or days of rest, so a field that
 * is required or has some other default is taken to describe the character.
 */
export const updatedOnImport = ({ sheet, imports }: Ruleset): string[] =>
  fieldsOf(sheet)
    .filter(({ key, required, usual }) =>
      key in commonSheet ? key === "npc" : required || usual || imports?.updates?.includes(key),
    )
    .map(({ key }) => key);

/** For each name, who bears it, or else all who once did and are not named as well. */
export function bearersOf(names: readonly string[], party: readonly Character[]): Character[][] {
  const present = new Set(names.map(folded));
  const renamed = party.filter(({ name, formerly }) => formerly.length > 0 && !present.has(folded(name)));
  const taken = new Set<Character>();
  return names.map((name) => {
    const bearer = named(party, name);
    if (bearer) return [bearer];
    const earlier = renamed.filter((one) => !taken.has(one) && one.formerly.map(folded).includes(folded(name)));
    for (const one of earlier) taken.add(one);
    return earlier;
  });
}

/** Keeps the name that a file has for someone, unless it is another's. */
export function rememberName(character: Character, name: string, party: readonly Character[]): void {
  const isKnown = [...namesOf(party), ...character.formerly].some((one) => folded(one) === folded(name));
  if (!isKnown) character.formerly = [...character.formerly, name];
}

export interface Update {
  changes: Fields;
  assumed: Fields;
}

/** Lays a file's sheet over the present one. A guess replaces only what an import assumed, and nobody has changed. */
export function updateOf(
  ruleset: Ruleset,
  { assumed: earlier }: Character,
  present: Fields,
  sheet: Fields,
  guessed: readonly string[],
): Update {
  const assumed = structuredClone(earlier) as Fields;
  const changes: Fields = {};
  const mayGuess = (path: string, value: unknown): boolean => {
    const old = at(present, path);
    // The one figure that a table has for hit points may be what is left of them.
    if (path === ruleset.imports?.pair?.most && Number(value) < Number(old)) return false;
    // For someone who was entered by hand, a guess can still fill what was left empty.
    return old === undefined || (Object.keys(earlier).length > 0 ? isSame(at(earlier, path), old) : old === null);
  };
  const groups = fieldsOf(ruleset.sheet).flatMap(({ key, fields }) => (fields ? key : []));
  for (const key of updatedOnImport(ruleset)) {
    const value = sheet[key];
    if (value === undefined) continue;
    // A group's parts are each given, guessed or kept.
    const isGroup = groups.includes(key) && isFields(value) && (isFields(present[key]) || !guessed.includes(key));
    if (isGroup) changes[key] = present[key];
    for (const path of isGroup ? Object.keys(value).map((part) => `${key}.${part}`) : [key]) {
      const next = at(sheet, path);
      const isGuess = guessed.includes(key) || guessed.includes(path);
      if (isGuess && !mayGuess(path, next)) continue;
      put(changes, path, next);
      put(assumed, path, isGuess ? next : undefined);
    }
  }
  return { changes, assumed: JSON.parse(JSON.stringify(assumed)) };
}

/** Of a newcomer's fields, those that were guessed or left to their defaults. */
export function assumedOf(ruleset: Ruleset, present: Fields, sheet: Fields, guessed: readonly string[]): Fields {
  const assumed: Fields = {};
  const updated = updatedOnImport(ruleset);
  const defaults = updated.filter((key) => sheet[key] === undefined);
  for (const path of [...defaults, ...guessed.filter((one) => updated.includes(one.replace(/\..*/, "")))]) {
    const value = at(present, path);
    if (value !== undefined) put(assumed, path, value);
  }
  return assumed;
}
