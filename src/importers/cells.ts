import { toBrief } from "../core/brief.ts";
import type { Field } from "../core/forms.ts";
import { slug } from "../core/names.ts";
import { refuse } from "../core/refusal.ts";
import { quoted } from "../core/words.ts";
import { LONGEST_CELL } from "./table.ts";

// One cell's text as a field's value, and back. What is left as text is checked by the field's own schema.

const BLANK = /^([-–—?]*|n\/?a|none|null|nil)$/i;
const TICK = /^(x|✓|✔|☑|✅|ja|oui|s[ií]|wahr|vrai|verdadero)$/i;
const CROSS = /^(✗|✘|☐|nein|non|falsch|faux|falso)$/i;
const DATE =
  /^(\d{1,4}[-/.]\d\d?[-/.]\d{2,4}|\d\d?[-. ]+(jan|feb|m[aä]r|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])\w*\.?|(jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)\w*[- ]\d\d?)(?![\w/])/i;

export const isBlank = (text: string): boolean => BLANK.test(text);

/** How a cell that is left out is listed, as in: "lots" under "Gold". */
export const cellSaid = (text: string, heading: string | undefined): string =>
  `${quoted(text)} under ${heading ? quoted(heading) : "no heading"}`;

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

/** Takes a piece of a cell that is passed over. */
type Pass = (piece: string) => void;

function figureIn(text: string, field: Field, pass: Pass): string {
  mustBeNoDate(text);
  if (field.type === "number") return text.replace(",", ".");
  if (/^\d{1,3}[.,]\d{3}$/.test(text))
    refuse(`${quoted(text)} could be thousands or a fraction. Write it with digits alone.`);
  // As in "15 (+1)", "14+", "3rd" or "12 hp". A score's modifier follows from it, and "12 (+5 temp)" says more.
  const [aside = ""] = /(?<=\d ?)\([-+−±]\d+[^\d)].*\)$/.exec(text) ?? [];
  if (aside) pass(aside);
  return text
    .replace(/^(?:level|lvl|lv)\.? ?(?=\d)/i, "")
    .replace(/(?<=\d) ?(\([-+−±]\d.*\)|\(0\)|\+|st|nd|rd|th|hp)$/i, "");
}

const partsOf = (text: string): string[] =>
  text
    .split(text.includes(";") ? ";" : /,(?![^(]*\))/)
    .map((part) => part.trim())
    .filter(Boolean);

/** As in "cracked ribs (serious)" or "cracked ribs: serious", with the fields in their order. */
function groupIn(text: string, fields: readonly Field[], pass: Pass): Record<string, string> {
  const [, name = text, rest = ""] = /^(.+?) ?[(:] ?([^(:]*?)\)?$/.exec(text) ?? [];
  const values = [name, ...rest.split(",")];
  const [, second] = fields;
  if (second?.required && !rest)
    refuse(
      `${quoted(text)} needs its ${second.title.toLowerCase()}, as in "${text.slice(0, 40)} (${second.choices?.[1]})".`,
    );
  for (const extra of values.slice(fields.length)) if (extra.trim()) pass(extra.trim());
  return Object.fromEntries(fields.map(({ key }, at) => [key, values[at] ?? ""]));
}

/** For any field but a table, which `tallyOf` reads. */
export function valueIn(text: string, field: Field, pass: Pass): unknown {
  const { type, item } = field;
  if (type === "whole" || type === "number") return figureIn(text, field, pass);
  if (type === "boolean") return TICK.test(text) ? true : CROSS.test(text) ? false : text;
  if (type === "choice") return field.choices?.find((choice) => slug(text) === `${choice}ing`) ?? text;
  if (!item) return text;
  if (CROSS.test(text) || /^(no|n|false|0)$/i.test(text)) return [];
  const isFigures = item.isBrief && /^[\d\s,;]+$/.test(text);
  if (item.type !== "whole" && !isFigures)
    return partsOf(text).map((part) => (item.fields && !item.isBrief ? groupIn(part, item.fields, pass) : part));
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
    if (field?.item?.isBrief) return toBrief(item, field.item.fields ?? []);
    const { name, ...rest } = item;
    // They are read back by their place, so one that is left out keeps its comma.
    const values = field?.item?.fields?.slice(1).map(({ key }) => rest[key]) ?? Object.values(rest);
    const given = values.slice(0, values.findLastIndex((one) => one !== undefined) + 1);
    return given.length > 0 ? `${name} (${given.join(", ")})` : name;
  });
  return parts.join("; ") + (parts.length === 1 && String(parts).includes(",") ? ";" : "");
}
