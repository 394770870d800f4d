import type * as z from "zod";
import { durationIn } from "./clock.ts";
import { type Field, fieldsOf, isKey, partOf } from "./forms.ts";
import { isFields } from "./read.ts";
import { midSentence, spoken } from "./words.ts";

const labelOf = (key: string, field: Field | undefined): string => midSentence(field?.title ?? spoken(key));

/** A value in words. With its `field`, times, choices and parts are said as people say them. */
export function shown(value: unknown, field?: Field): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number" && field?.unit) return durationIn(value, field.unit);
  if (typeof value === "string" && field && isKey(value, field)) return spoken(value);
  if (typeof value !== "object" || value === null) return String(value ?? "none");
  const parts = Array.isArray(value)
    ? value.map((item) => shown(item, field?.item))
    : Object.entries(value).map(([key, part]) => {
        const inner = partOf(field, key);
        return key === "name" ? part : `${labelOf(key, inner)} ${shown(part, inner)}`;
      });
  return parts.join(", ") || "none";
}

function changed(before: object, after: object, whole?: Pick<Field, "fields" | "item">): string[] {
  const [old, next] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  return [...new Set([...old.keys(), ...next.keys()])].flatMap((key) => {
    const [from, to] = [old.get(key), next.get(key)];
    const field = partOf(whole, key);
    if (shown(from, field) === shown(to, field)) return [];
    if (isFields(from) && isFields(to))
      return changed(from, to, field).map((part) => `${labelOf(key, field)}, ${part}`);
    return `${labelOf(key, field)}: ${shown(from, field)} → ${shown(to, field)}`;
  });
}

/** What an edit changes, as "essence: 6 → 2.5". Fields go by their titles in `schema`, where they have them. */
export const differences = (before: object, after: object, schema?: z.ZodObject): string[] =>
  changed(before, after, schema && { fields: fieldsOf(schema) });

export const differencesSaid = (changes: readonly string[]): string => changes.join("; ") || "nothing changes";
