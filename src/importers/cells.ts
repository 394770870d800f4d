import type { Field } from "../core/forms.ts";
import { slug, squashed } from "../core/names.ts";
import { refuse } from "../core/refusal.ts";
import { quoted } from "../core/words.ts";
import { initialsOf } from "./columns.ts";
import { LONGEST_CELL } from "./table.ts";

// One cell's text as a field's value, and back. What is left as text is checked by the field's own schema.

const BLANK = /^([-–—?]*|n\/?a|none|null|nil)$/i;
const TICK = /^(x|✓|✔|☑|✅|ja|oui|s[ií]|wahr|vrai|verdadero)$/i;
const CROSS = /^(✗|✘|☐|nein|non|falsch|faux|falso)$/i;
const DATE =
  /^(\d{1,4}[-/.]\d\d?[-/.]\d{2,4}|\d\d?[-. ]+(jan|feb|m[aä]r|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])\w*\.?|(jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)\w*[- ]\d\d?)(?![\w/])/i;

export const isBlank = (text: string): boolean => BLANK.test(text);

/** Stands for a formula that has no result, as a spreadsheet's own #REF! and #N/A do. */
export const UNCALCULATED = "#UNCALCULATED";

export const isError = (text: string): boolean =>
  /^(#(UNCALCULATED|N\/A|[A-Z/0]+[!?])|=[A-Z(].*[\d)]|Err:\d+)$/.test(text);

export function mustBeLegible(text: string): void {
  if (text === UNCALCULATED)
    refuse("The formula was never calculated, which a spreadsheet does when it saves the file.");
  if (isError(text)) refuse(`${quoted(text)} is a formula with no result.`);
  if (text.length > LONGEST_CELL) refuse(`${quoted(text)} is too long.`);
}

export function mustBeNoDate(text: string): void {
  if (!DATE.test(text)) return;
  refuse(
    `${quoted(text)} is a date. A spreadsheet makes one out of something like 12/30. Format the cell as text, and type it again.`,
  );
}

function figureIn(text: string, field: Field): string {
  mustBeNoDate(text);
  if (field.type === "number") return text.replace(",", ".");
  if (/^\d{1,3}[.,]\d{3}$/.test(text))
    refuse(`${quoted(text)} could be thousands or a fraction. Write it with digits alone.`);
  // As in "15 (+1)", "14+", "3rd" or "12 hp".
  return text
    .replace(/^(?:level|lvl|lv)\.? ?(?=\d)/i, "")
    .replace(/(?<=\d) ?(\([-+−±]\d.*\)|\(0\)|\+|st|nd|rd|th|hp)$/i, "");
}

const partsOf = (text: string): string[] =>
  text
    .split(text.includes(";") ? ";" : /,(?![^(]*\))/)
    .map((part) => part.trim())
    .filter(Boolean);

/** As in "cure light wounds x2; CSW". A name that is not among `known` goes to `pass`. */
function tableIn(text: string, known: readonly string[], pass: (what: string) => void): Record<string, number> {
  const table = new Map<string, number>();
  for (const part of text
    .replace(/^\{|\}$/g, "")
    .split(/[;,|]/)
    .map((one) => one.trim())
    .filter(Boolean)) {
    const [, before, name = part, after] =
      /^(?:(\d+) ?[x×*]? )?(.+?)(?:[ :=]*\(?[x×*]? ?(\d+)(?:[x×]|\/day)?\)?)?$/i.exec(part) ?? [];
    const key = known.find((one) =>
      [one, ...initialsOf(one)].some((spelling) => squashed(spelling) === squashed(name)),
    );
    if (key) table.set(key, (table.get(key) ?? 0) + Number(before ?? after ?? 1));
    else pass(part);
  }
  return Object.fromEntries(table);
}

/** As in "cracked ribs (serious)" or "cracked ribs: serious", with the fields in their order. */
function groupIn(text: string, fields: readonly Field[]): Record<string, string> {
  const [, name = text, rest = ""] = /^(.+?) ?[(:] ?([^(:]*?)\)?$/.exec(text) ?? [];
  const values = [name, ...rest.split(",")];
  const [, second] = fields;
  if (second?.required && !rest)
    refuse(
      `${quoted(text)} needs its ${second.title.toLowerCase()}, as in "${text.slice(0, 40)} (${second.choices?.[1]})".`,
    );
  return Object.fromEntries(fields.map(({ key }, at) => [key, values[at] ?? ""]));
}

export function valueIn(text: string, field: Field, known: readonly string[], pass: (what: string) => void): unknown {
  const { type, item } = field;
  if (type === "whole" || type === "number") return figureIn(text, field);
  if (type === "boolean") return TICK.test(text) ? true : CROSS.test(text) ? false : text;
  if (type === "table") return tableIn(text, known, pass);
  if (type === "choice") return field.choices?.find((choice) => slug(text) === `${choice}ing`) ?? text;
  if (!item) return text;
  if (CROSS.test(text) || /^(no|n|false|0)$/i.test(text)) return [];
  if (item.type !== "whole") return partsOf(text).map((part) => (item.fields ? groupIn(part, item.fields) : part));
  if (/^\d+\.\d*[1-9]\d*$/.test(text))
    refuse(`${quoted(text)} may be a list that became a fraction. Write a list as 3; 8.`);
  if (!/^\d\d?\/\d\d?\/\d\d?$/.test(text)) mustBeNoDate(text);
  return text.split(/[\s,;|/+&[\]]+|\band\b/).filter(Boolean);
}

export function cellFor(value: unknown, field?: Field): string | number {
  if (typeof value === "number") return value;
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "object" || value === null) return String(value ?? "");
  if (!Array.isArray(value))
    return Object.entries(value)
      .map(([key, amount]) => `${key.replaceAll("-", " ")} x${amount}`)
      .join("; ");
  const parts = value.map((item) => {
    if (typeof item !== "object" || item === null) return item;
    const { name, ...rest } = item;
    // They are read back by their place, so one that is left out keeps its comma.
    const values = field?.item?.fields?.slice(1).map(({ key }) => rest[key]) ?? Object.values(rest);
    const given = values.slice(0, values.findLastIndex((one) => one !== undefined) + 1);
    return given.length > 0 ? `${name} (${given.join(", ")})` : name;
  });
  return parts.join("; ") + (parts.length === 1 && String(parts).includes(",") ? ";" : "");
}
