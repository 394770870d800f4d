import * as z from "zod";
import { ON_EVERY_ACTION } from "../core/action.ts";
import { DAY, duration } from "../core/clock.ts";
import { time } from "../core/fields.ts";
import { LIMITS } from "../core/limits.ts";
import { squashed } from "../core/names.ts";
import { isFields, numberIn, read } from "../core/read.ts";
import { type Path, within } from "../core/refusal.ts";
import { capital, figure, quoted, spoken } from "../core/words.ts";
import { newcomer } from "../core/world.ts";
import { formula, formulaOf } from "../mechanics/formula.ts";
import type { Field, Kind, Value } from "./scope.ts";
import { eachEntry, fieldShape, isBlank, TYPES } from "./shape.ts";
import { DICE, isUnitOfTime, mistake, parse, textOf } from "./syntax.ts";

export const LARGEST = 1_000_000;
export const LONGEST = LIMITS.waitDays * DAY;

/** The names that formulas, characters, actions and JavaScript's objects have already. */
const TAKEN = new Set(
  [
    ...Object.keys({ ...newcomer(0, "", ""), ...ON_EVERY_ACTION }),
    ...Object.getOwnPropertyNames(Object.prototype),
    ..."secrets dead fit down status who patient healer self which called buy if and or not true false this".split(" "),
    ..."roll face resting rested tended sinceHurt anyone area prices toJSON then".split(" "),
  ].map(squashed),
);

export function mustBeName(name: string, others: readonly string[]): void {
  if (!/^\p{L}[\p{L}\p{N}_]{0,39}$/u.test(name) || DICE.test(name))
    mistake(`${quoted(name)} cannot be a name in formulas. Write one word of letters and digits, as in firstAid.`);
  if (TAKEN.has(squashed(name))) mistake(`${quoted(name)} means something already. Choose another name.`);
  if (others.some((other) => squashed(other) === squashed(name))) mistake(`Two things are called ${quoted(name)}.`);
}

export const kindOf = ({ type }: Field): Kind =>
  type === "time" || type === "flag" ? type : type === "text" || type === "choice" ? "text" : "number";

export const isGauge = ({ type }: Field): boolean => type === "pool" || type === "track";

/** A list whose items come and go, and can be secret. */
export const isOpenList = ({ type, given }: Field): boolean => type === "list" && !given.items;

/** A name in capitals, such as CON, stays so. */
export const labelOf = (key: string): string => (key === key.toUpperCase() ? key : spoken(key));

export const itemLabel = ({ given, label }: Field): string =>
  given.item ?? label.replace(/ies$/, "y").replace(/(?<!s)s$/, "");

export const plainNumber = (source: unknown): number | undefined =>
  typeof source === "object" ? undefined : numberIn(String(source));

/** A time that is written out, such as "3 weeks", in minutes. */
export function plainTime(source: unknown): number | undefined {
  const node = parse(source);
  if (node.type === "Identifier" && isUnitOfTime(node.name)) return plainTime(`1 ${node.name}`);
  const amount = node.type === "Time" && node.amount.type === "Literal" && node.amount.value;
  return node.type === "Time" && typeof amount === "number" ? Math.round(amount * (node.minutes ?? 1)) : undefined;
}

function typeOf(usual: unknown): Field["type"] {
  const text = textOf(usual);
  const number = plainNumber(text);
  if (number !== undefined) return /^[-+−]?\d+$/.test(text) ? "number" : "decimal";
  if (/^(true|false|yes|no)$/i.test(text)) return "flag";
  if (DICE.test(text) && /[a-z]{3}/i.test(text))
    mistake(
      "A field holds dice or a time, and not both. Make it a time, and let a step roll it, as in lasts = 2d6 days.",
    );
  if (DICE.test(text)) return "dice";
  if (/^\d/.test(text) && plainTime(text) !== undefined) return "time";
  return mistake(
    `${quoted(text)} is no kind of field. Give a number, a time, dice, true or false, [some, choices], or one of pool, track, text and list.`,
  );
}

/** The short forms, such as `pool 10`, `12` and `[light, grave]`, written out. */
function longForm(short: unknown): unknown {
  if (isFields(short)) return short;
  if (Array.isArray(short)) return { choices: short };
  const [, type = "", rest] = /^(\S+)\s*(.+)?$/s.exec(textOf(short)) ?? [];
  if (!(TYPES as readonly string[]).includes(type.toLowerCase())) return { default: short };
  return { type, [/pool|track/i.test(type) ? "max" : "default"]: rest };
}

function baseSchema({ type, given, maximum }: Field): z.ZodType {
  if (type === "flag") return z.boolean();
  if (type === "text") return z.string().max(LIMITS.formulaLength);
  if (type === "choice") return z.enum(given.choices ?? mistake("A choice needs its choices."));
  if (type === "dice")
    return formula.refine((text) => !formulaOf(text)?.levels, "Write a number, or dice such as 2d6+2.");
  if (type === "time") return time("minutes", z.int().min(0).max(LONGEST));
  const least = plainNumber(given.min) ?? (given.min === undefined && /pool|track/.test(type) ? 0 : -LARGEST);
  const most = (maximum ? undefined : plainNumber(given.max)) ?? LARGEST;
  return (type === "decimal" ? z.number() : z.int()).min(least).max(most);
}

/** For a field that holds one value. */
export const schemaOf = (field: Field): z.ZodType =>
  baseSchema(field).meta({
    title: capital(field.label),
    ...(field.given.help && { description: field.given.help }),
    ...(field.usual !== undefined && field.given.follows === undefined && { default: field.usual }),
    ...(field.given.show === false && { rare: true }),
    ...(field.given.from && { mark: field.given.from }),
  });

export const optionalShape = (fields: readonly Field[]): Record<string, z.ZodType> =>
  Object.fromEntries(fields.map((field) => [field.key, schemaOf(field).optional()]));

function usualOf(field: Field): Value | undefined {
  const { type, given } = field;
  if (type === "list" || (type === "pool" && given.default === undefined)) return undefined;
  const least = Math.min(Math.max(0, plainNumber(given.min) ?? 0), plainNumber(given.max) ?? LARGEST);
  const blank = { flag: false, text: "", choice: given.choices?.[0], dice: "0", time: 0 }[type as string] ?? least;
  if (isBlank(given.default)) return baseSchema(field).safeParse(blank).success ? blank : mistake("min is above max.");
  const value = type === "time" ? (plainTime(given.default) ?? given.default) : given.default;
  return read(z.object({ default: baseSchema(field) }), { default: value }).default as Value;
}

function maximumOf({ key, label, type, given, path }: Field): Field {
  const usual = plainNumber(given.max);
  const maximum: Field = {
    ...{ key: `max${capital(key)}`, label: `max ${label}`, type: "number", usual, path, fields: [] },
    isMaximum: true,
    // A track's length is the game's, so a form folds it away.
    given: { min: 0, default: usual, show: type === "track" ? false : given.show },
  };
  if (usual !== undefined) within(["max"], () => usualOf(maximum));
  return given.max !== undefined && usual === undefined ? { ...maximum, derived: given.max } : maximum;
}

/** `whose` has pools and lists only if it is a character, and pools if it is an item. `taken` gains the new names. */
export function readFields(
  group: unknown,
  whose: "character" | "item" | "input" | "other",
  taken: string[],
  path: Path = [],
): Field[] {
  return eachEntry(group, (key, short) => {
    const given = read(fieldShape, longForm(short));
    const implied = given.fields || given.items ? "list" : given.choices ? "choice" : undefined;
    const type = given.type ?? implied ?? (isBlank(given.default) ? "number" : typeOf(given.default));
    const field: Field = {
      key,
      label: given.label ?? labelOf(key),
      type,
      given,
      path: [...path, key],
      usual: undefined,
      fields: [],
    };
    if ((type === "list" && whose !== "character") || (isGauge(field) && /input|other/.test(whose)))
      mistake(`A ${type} belongs under character.`);
    const misfit = (type === "list" ? ["default", "min", "max", "choices"] : ["fields", "item", "items", "endsWhen"])
      .concat(/number|decimal|pool|track/.test(type) ? [] : ["min", "max"])
      .find((one) => given[one as "min"] !== undefined);
    if (misfit) mistake(`A ${type} has no ${misfit}.`);
    if (given.follows !== undefined && (/item|other/.test(whose) || /pool|track|list|dice/.test(type)))
      mistake("Only an input, or a character's field that holds one plain value, can follow a formula.");
    if (type === "pool" || (type === "track" && given.max !== undefined)) field.maximum = maximumOf(field);
    field.usual = usualOf(field);
    field.fields = within(["fields"], () => readFields(given.fields, "item", taken, [...field.path, "fields"]));
    const fields = field.maximum ? [field.maximum, field] : [field];
    for (const one of fields) {
      mustBeName(one.key, taken);
      taken.push(one.key);
    }
    return fields;
  }).flat();
}

/** As people say it, with whole weeks as weeks. */
export const timeSaid = (minutes: number): string =>
  minutes >= 14 * DAY && minutes % (7 * DAY) === 0 ? `${minutes / (7 * DAY)} weeks` : duration(Math.round(minutes));

export function valueSaid(kind: Kind, value: Value): string {
  if (typeof value !== "number") return String(value);
  return kind === "time" ? timeSaid(value) : figure(Number(value.toFixed(2))).replace("-", "−");
}

/** As in "health 10", "frail" and "not frail". */
export const labelled = (label: string, kind: Kind, value: Value): string =>
  kind === "flag" ? `${value ? "" : "not "}${label}` : `${label} ${valueSaid(kind, value)}`;
