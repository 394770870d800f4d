import type * as z from "zod";
import { minutesIn, UNITS } from "./clock.ts";
import { explain, isMissing, unitOf } from "./explain.ts";
import { slug, squashed, suggestion, tidyText } from "./names.ts";
import { type Path, refuseAs, within } from "./refusal.ts";
import { quoted } from "./words.ts";

type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Checks input at the border. What people mean plainly is accepted, and the rest is refused with its place. */
export function read<T extends z.ZodType>(schema: T, input: unknown, base?: unknown): z.infer<T> {
  const value = tidy(schema, input, []);
  // Compiling a parser costs more than it saves.
  const result = schema.safeParse(base ? laidOver(base, value) : value, { reportInput: true, jitless: true });
  if (result.success) return result.data;
  const issue = causeOf(result.error.issues[0] as z.core.$ZodIssue);
  return refuseAs(
    isMissing(issue) ? "missing" : "invalid",
    (field) => explain(schema, issue, field),
    ...(issue.path as Path),
  );
}

/** Of the forms that a value may take, the one that it has is faulted for one of its parts. */
function causeOf(issue: z.core.$ZodIssue): z.core.$ZodIssue {
  const inner = issue.code === "invalid_union" && issue.errors.flat().find(({ path }) => path.length > 0);
  return inner ? { ...inner, path: [...issue.path, ...inner.path] } : issue;
}

/** Of a choice between a list and a group of fields, the one that the value is meant for. Any other schema is itself. */
function formFor(schema: z.core.$ZodType, value?: unknown): z.core.$ZodType {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const options = def.type === "union" ? def.options : [];
  const [list, group] = ["array", "object"].map((type) => options.find((option) => option._zod.def.type === type));
  if (!list || !group) return schema;
  return isFields(value) ? group : list;
}

/** Changes named fields and keeps the others, at every depth. Below the top, a null takes an entry out. */
function laidOver(base: unknown, changes: unknown, isTop = true): unknown {
  if (changes === undefined) return base;
  if (!isFields(base) || !isFields(changes)) return changes;
  const merged = new Map(Object.entries(base));
  for (const [key, change] of Object.entries(changes)) {
    if (change === null && !isTop) merged.delete(key);
    else merged.set(key, laidOver(merged.get(key), change, false));
  }
  return Object.fromEntries(merged);
}

const NOTHING = /^(|~|null)$/i;
const TRUTHS = new Map([
  ...["true", "yes", "y", "on", "1"].map((word) => [word, true] as const),
  ...["false", "no", "n", "off", "0"].map((word) => [word, false] as const),
]);

/** "2,5" is two and a half, but "1,000" could be read two ways, and stays text to be refused. */
export function numberIn(text: string): number | undefined {
  const plain = text.normalize("NFKC").trim().replace(/^[−–]/, "-");
  return /^[-+]?(\d+(\.\d*|,\d{1,2})?|\.\d+)(e[-+]?\d+)?$/i.test(plain) ? Number(plain.replace(",", ".")) : undefined;
}

function timeIn(text: string, schema: z.core.$ZodType): number | undefined {
  const unit = unitOf(schema);
  const minutes = unit && minutesIn(text);
  return unit && minutes !== undefined ? minutes / UNITS[unit] : undefined;
}

/** Turns values as they were typed into the types that the schema wants. What cannot be turned is left for it. */
function tidy(schema: z.core.$ZodType, value: unknown, path: Path): unknown {
  const { def } = (formFor(schema, value) as z.core.$ZodTypes)._zod;
  if (value === undefined) return undefined;
  if (def.type === "optional") return tidy(def.innerType, value, path);
  if (def.type === "unknown") return value;
  const text = typeof value === "string" ? tidyText(value) : undefined;
  const isNothing = value === null || (text !== undefined && (def.type === "string" ? !text : NOTHING.test(text)));
  if (def.type === "nullable") return isNothing || text === "none" ? null : tidy(def.innerType, value, path);
  if (isNothing) return def.type === "array" && text === "" ? [] : undefined;

  switch (def.type) {
    case "string":
      return text ?? (typeof value === "number" ? String(value) : value);
    case "number":
      return text === undefined ? value : (numberIn(text) ?? timeIn(text, schema) ?? text);
    case "boolean":
      return TRUTHS.get((text ?? String(value)).toLowerCase()) ?? value;
    case "enum": {
      const choices = Object.keys(def.entries);
      return text === undefined || choices.includes(text) ? (text ?? value) : (spelled(choices, text) ?? text);
    }
    case "union":
      return text === undefined ? value : (numberIn(text) ?? text);
    case "array":
      return itemsOf(def.element, value).map((item, at) => tidy(def.element, item, [...path, at]));
    case "object": {
      // A group whose schema has a `brief` can be typed in a few words, which that reads.
      const brief =
        typeof value !== "object" && ((schema as z.ZodType).meta()?.brief as ((text: string) => Fields) | undefined);
      const fields = brief ? within(path, () => brief(String(value))) : value;
      return isFields(fields) ? tidyFields(def.shape, fields, path) : fields;
    }
    case "record":
      return isFields(value) ? tidyTable(def.valueType, value, path) : value;
    default:
      return value;
  }
}

export const spelled = (known: readonly string[], word: string): string | undefined =>
  known.includes(word) ? word : known.find((one) => squashed(one) === squashed(word));

/** A list can be typed as "1, 2, 5", lists of lists as "1,2;; 3,4" (the second is empty), and a list of one as that one. */
function itemsOf(element: z.core.$ZodType, value: unknown): unknown[] {
  // The journal prints dice as [1 2 5], which YAML reads as a list of one.
  if (Array.isArray(value))
    return value.length === 1 && typeof value[0] === "string" && element._zod.def.type === "number"
      ? itemsOf(element, value[0])
      : value;
  if (typeof value !== "string") return [value];
  const { def } = (element as z.core.$ZodTypes)._zod;
  const { type } = def.type === "nullable" ? formFor(def.innerType)._zod.def : def;
  if (type === "array") return value.replace(/;\s*$/, "").split(";");
  return value.split(type === "number" ? /[\s,]+/ : ",").filter((item) => item.trim());
}

/** Between braces, YAML takes whatever follows a stray comma, or lacks a space after its colon, for a field's name. */
function hintFor(typed: string, value: unknown, known: readonly string[]): string {
  if (value !== null) return suggestion(typed, known);
  if (typed.includes(":")) return " Put a space after the colon.";
  return " If it belongs to the value before the comma, put a list in [brackets] and text in quotes, and write 2,5 as 2.5.";
}

function tidyFields(shape: z.core.$ZodShape, fields: Fields, path: Path): Fields {
  const tidied: Fields = {};
  for (const typed of Object.keys(fields)) {
    const key = Object.hasOwn(shape, typed) ? typed : spelled(Object.keys(shape), typed);
    const schema = key && shape[key];
    if (!schema)
      refuseAs(
        "invalid",
        `There is no field ${quoted(typed)}.${hintFor(typed, fields[typed], Object.keys(shape))}`,
        ...path,
        typed,
      );
    if (key in tidied) refuseAs("invalid", `${key} is given twice.`, ...path, typed);
    const value = tidy(schema, fields[typed], [...path, key]);
    if (value !== undefined) tidied[key] = value;
  }
  return tidied;
}

function tidyTable(entry: z.core.$ZodType, table: Fields, path: Path): Fields {
  const tidied = new Map<string, unknown>();
  for (const [typed, value] of Object.entries(table)) {
    const key = slug(typed);
    if (!key) refuseAs("invalid", `${quoted(typed)} is no name: it needs a letter or a digit.`, ...path, typed);
    if (tidied.has(key)) refuseAs("invalid", `${key} is given twice.`, ...path, typed);
    tidied.set(key, value === null || value === "none" ? null : tidy(entry, value, [...path, typed]));
  }
  return Object.fromEntries(tidied);
}
