import { shown } from "./differences.ts";
import { type Field, fieldsOf, partOf } from "./forms.ts";
import { at } from "./imports.ts";
import type { Ruleset } from "./ruleset.ts";
import { capital, midSentence, spoken } from "./words.ts";

// A sheet's field, or a part of one such as `sorcery.pool`, in words.

function fieldsAlong(path: string, { sheet }: Ruleset): (Field | undefined)[] {
  const [key, part] = path.split(".");
  const outer = fieldsOf(sheet).find((field) => field.key === key);
  return part === undefined ? [outer] : [outer, partOf(outer, part)];
}

/** Its name as users read it. */
export function titleOf(path: string, ruleset: Ruleset): string {
  const [outer, part] = fieldsAlong(path, ruleset);
  if (part && outer?.fields) return `${outer.title} ${part.title.toLowerCase()}`;
  return (part ?? outer)?.title ?? capital(spoken(path));
}

export function valueShown(sheet: object, path: string, ruleset: Ruleset): string {
  const [value, field] = [at(sheet, path), fieldsAlong(path, ruleset).at(-1)];
  // A count stands apart from a name that ends in a figure, as in "heal 3 ×4".
  const text =
    field?.type === "table"
      ? shown(Object.entries(value ?? {}).map(([key, amount]) => `${spoken(key)} ×${amount}`))
      : shown(value, field);
  return text.includes(", ") ? `(${text})` : text;
}

/** Its title, for the middle of a sentence. */
export const nameOfField = (path: string, ruleset: Ruleset): string => midSentence(titleOf(path, ruleset));

export const valueSaid = (sheet: object, path: string, ruleset: Ruleset): string =>
  `${nameOfField(path, ruleset)} ${valueShown(sheet, path, ruleset)}`;
