import type * as z from "zod";
import { durationIn, type Unit } from "./clock.ts";
import { suggestion } from "./names.ts";
import type { Naming } from "./refusal.ts";
import { count, figure, quoted } from "./words.ts";

// What a schema finds wrong, in plain words.

const KINDS: Record<string, string> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  object: "a group of fields",
  record: "a group of fields",
};

export const isMissing = ({ input, code }: z.core.$ZodIssue): boolean => input === undefined && code !== "custom";

/** The unit of the time that `path` leads to, if it leads to one. */
export function unitOf(schema: z.core.$ZodType | undefined, path: readonly PropertyKey[] = []): Unit | undefined {
  const def = (schema as z.core.$ZodTypes | undefined)?._zod.def;
  const [step, ...rest] = path;
  if (def && "innerType" in def) return unitOf(def.innerType, path);
  if (def?.type === "object") return unitOf(def.shape[String(step)], rest);
  if (def?.type === "array") return unitOf(def.element, rest);
  if (def?.type === "record") return unitOf(def.valueType, rest);
  return (schema as z.ZodType | undefined)?.meta()?.unit as Unit | undefined;
}

export function explain(schema: z.ZodType, issue: z.core.$ZodIssue, name: Naming): string {
  const key = issue.path.findLast((step) => typeof step === "string");
  const field =
    key === undefined ? "This" : typeof issue.path.at(-1) === "number" ? `Each value in ${name(key)}` : name(key);
  const { input } = issue;
  if (isMissing(issue)) return `${field} needs a value.`;
  const unit = unitOf(schema, issue.path);
  const amount = (value: unknown): string => (unit ? durationIn(Number(value), unit) : figure(Number(value)));
  const given = unit && Number.isFinite(input) ? amount(input) : quoted(input);
  switch (issue.code) {
    case "invalid_type":
      if (unit && issue.expected === "int") return `${field} must be a whole number of ${unit}.`;
      if (unit)
        return `${field} must be a time, such as "90m" or "1 day 12 hours", or a number of ${unit}, not ${given}.`;
      return `${field} must be ${KINDS[issue.expected] ?? issue.expected}, not ${quoted(input)}.`;
    case "invalid_value":
      return `${field} cannot be ${quoted(input)}.${suggestion(String(input), issue.values.map(String))}`;
    case "too_small":
      if (issue.origin === "array") return `${field} needs at least ${count(Number(issue.minimum), "item")}.`;
      return `${field} must be at least ${amount(issue.minimum)}, not ${given}.`;
    case "too_big": {
      const most = amount(issue.maximum);
      if (issue.origin === "array") return `${field} is past the limit of ${most} items.`;
      if (issue.origin === "string") return `${field} is past the limit of ${most} characters.`;
      return `${field} must be at most ${most}, not ${given}.`;
    }
    case "custom":
      return issue.message;
    default:
      return `${field} cannot be ${quoted(input)}. ${issue.message}`;
  }
}
