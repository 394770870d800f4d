import type * as z from "zod";
import { isFields } from "./read.ts";
import { spoken } from "./words.ts";

export function shown(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "object" || value === null) return String(value ?? "none");
  const parts = Array.isArray(value)
    ? value.map(shown)
    : Object.entries(value).map(([key, part]) => (key === "name" ? part : `${spoken(key)} ${shown(part)}`));
  return parts.join(", ") || "none";
}

/** What an edit changes, as "essence: 6 → 2.5". Fields go by their titles in `schema`, where they have them. */
export function differences(before: object, after: object, schema?: z.ZodObject): string[] {
  const [old, next] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  return [...new Set([...old.keys(), ...next.keys()])].flatMap((key) => {
    const [from, to] = [old.get(key), next.get(key)];
    if (shown(from) === shown(to)) return [];
    const title: string = schema?.shape[key]?.meta()?.title ?? spoken(key);
    const label = title.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase());
    if (isFields(from) && isFields(to)) return differences(from, to).map((part) => `${label}, ${part}`);
    return `${label}: ${shown(from)} → ${shown(to)}`;
  });
}

export const differencesSaid = (changes: readonly string[]): string => changes.join("; ") || "nothing changes";
