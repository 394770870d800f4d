import type * as z from "zod";
import { durationIn, minutesIn } from "./clock.ts";
import { type Field, fieldsOf } from "./forms.ts";
import { folded, squashed, tidyText } from "./names.ts";
import { refuseAs } from "./refusal.ts";
import { quoted } from "./words.ts";

// An item of a list in a few words: "gash 3", "burn 3 days infected", or "gash (points 3, bleeding)".

type Values = Record<string, unknown>;

const NUMBER = /^[-−+]?\d+(\.\d+)?$/;
const isFigure = ({ type }: Field): boolean => type === "whole" || type === "number";

/** The field that a bare value is for. A maximum only goes with it. */
const leadOf = (fields: readonly Field[]): Field | undefined =>
  fields.find(({ key }) => key !== "name" && !fields.some((other) => squashed(key) === `max${squashed(other.key)}`));

/** A flag by its name, a choice, a time, or a number for the first field. */
function bareValue(text: string, fields: readonly Field[]): Values | undefined {
  const [word, lead] = [squashed(text), leadOf(fields)];
  for (const { key, title, type, choices, unit } of fields) {
    const names = [key, title].map(squashed);
    if (type === "boolean" && names.includes(word)) return { [key]: true };
    if (type === "boolean" && /^not /i.test(text) && names.includes(word.slice(3))) return { [key]: false };
    if (choices?.some((choice) => squashed(choice) === word)) return { [key]: text };
    if (unit && minutesIn(text) !== undefined) return { [key]: text };
  }
  return lead && isFigure(lead) && !lead.unit && NUMBER.test(text) ? { [lead.key]: text } : undefined;
}

function labelledValue(text: string, fields: readonly Field[]): Values | undefined {
  const starts = fields.flatMap(({ key, title }) => [title, key].map((name) => ({ key, name: `${folded(name)} ` })));
  const [found] = starts
    .filter(({ name }) => `${folded(text).replace(":", "")} `.startsWith(name))
    .sort((a, b) => b.name.length - a.name.length);
  return found && { [found.key]: text.slice(found.name.length).trim() };
}

function fromBrief(typed: string, fields: readonly Field[]): Values {
  const [, before = typed, inside = "", after = ""] = /^(.*)\(([^()]*)\)([^()]*)$/s.exec(typed) ?? [];
  const start = tidyText(`${before} ${after}`);
  const lead = leadOf(fields);
  const unclear = (part: string): never => {
    const example = !lead
      ? ""
      : lead.unit
        ? "3 days"
        : `${lead.title.toLowerCase()} ${lead.choices?.[0] ?? (isFigure(lead) ? 3 : "")}`;
    return refuseAs(
      "invalid",
      `It is not clear what ${quoted(part)} is in ${quoted(typed)}. ${/\dd\d/.test(part) ? "Roll the dice, and write" : "Write"} it as in "gash (${example.trim()})".`,
    );
  };
  const values: Values = {};
  for (const part of inside.split(",").flatMap((one) => one.trim() || []))
    Object.assign(values, bareValue(part, fields) ?? labelledValue(part, fields) ?? unclear(part));
  const words = start.split(" ");
  // Values are taken from the end of the name, until the first field has one.
  for (let at = Math.max(0, words.length - 6); at < words.length && lead && !(lead.key in values); at++) {
    const found = bareValue(words.slice(at).join(" "), fields);
    if (!found || Object.keys(found).some((key) => key in values)) continue;
    Object.assign(values, found);
    words.length = at;
    at = Math.max(0, words.length - 6) - 1;
  }
  const name = words.join(" ").replace(/:$/, "");
  const [stray] = /(?<=^| )(\d*d\d+ .*|[-−]?\d+)$/i.exec(name) ?? [];
  if (stray && lead && !(lead.key in values)) unclear(stray);
  return { name, ...values };
}

/** Its first field is always given, so that no word of the name is read as a value. */
export function toBrief({ name, ...values }: Values, fields: readonly Field[]): string {
  const parts = fields.flatMap((field) => {
    const { key, title, type, unit, usual } = field;
    const [value, label] = [values[key], title.replace(/^.(?!\p{Lu})/u, (first) => first.toLowerCase())];
    if (value === undefined || (value === usual && field !== leadOf(fields))) return [];
    if (type === "boolean") return `${value ? "" : "not "}${label}`;
    return `${label} ${unit ? durationIn(Number(value), unit) : String(value).replace(/[,;()]/g, "")}`;
  });
  return parts.length > 0 ? `${name} (${parts.join(", ")})` : String(name);
}

/** Lets a group of fields be typed in words. */
export const typedBriefly = (schema: z.ZodObject): z.ZodObject =>
  schema.meta({ brief: (text: string) => fromBrief(text, fieldsOf(schema)) });
