import type * as z from "zod";
import { type Path, within } from "../core/refusal.ts";
import { commonSettings } from "../core/settings.ts";
import { isGauge, kindOf, mustBeName, readFields } from "./fields.ts";
import { type Formula, formulaOf } from "./formula.ts";
import { FUNCTION_NAMES } from "./functions.ts";
import {
  type Field,
  type Frame,
  type Holder,
  itemsOf,
  type Kind,
  maxOf,
  type Names,
  type Scope,
  type Step,
  Uses,
} from "./scope.ts";
import { eachEntry, type fileShape, isBlank } from "./shape.ts";
import { mistake, parse, textOf } from "./syntax.ts";
import { mustBeAmong } from "./terms.ts";

// What a file says of a character: their fields, and what makes them fit, down or dead.

export type File = z.infer<typeof fileShape>;

export interface Game {
  file: File;
  names: Names;
  fields: Field[];
  lists: Field[];
  /** The pool or the track that stands for their health, if one does. */
  main: Field | undefined;
  fit: Formula;
  down: Formula | undefined;
  dead: Formula | undefined;
  penalty: Formula | undefined;
  status: Formula | undefined;
  harm(frame: Frame): number;
  /** What `fit`, `down` and `dead` read. */
  vital: Uses;
  /** What all the file's formulas and steps touch. It grows as they are compiled. */
  uses: Uses;
  /** These are filled in by `compileRulesOf`. */
  timed: TimedRule[];
  triggers: Trigger[];
}

export interface Rule {
  name: string;
  list: Field | undefined;
  step: Step;
  /** Of its steps and its conditions together. */
  uses: Uses;
}

export interface Timer {
  key: string;
  length: Formula;
  repeats: boolean;
  pauses: boolean;
  /** The field `key` holds the minutes until it may happen again. */
  limit: { key: string; length: Formula } | undefined;
}

export interface TimedRule extends Rule {
  /** The parts of its condition that only the sheet decides, and those that rest, the place or a healer do. */
  own: Formula[];
  circumstances: Formula[];
  /** None for a nightly rule. The field `key` holds the minutes so far, or null once an `after` is over. */
  timer: Timer | undefined;
  path: Path;
  heals: boolean;
  skipsTheFit: boolean;
}

export interface Trigger extends Rule {
  watched: Formula;
  /** Any change sets it off, and not only a change to true. */
  isChange: boolean;
  condition(frame: Frame): boolean;
}

/** For a formula of the sheet and the settings alone. With a list, it is about the item in slot 0. */
export const sheetScope = (names: Names, where: string, list?: Field, uses = new Uses()): Scope => ({
  names,
  uses,
  subject: "patient",
  without: { dice: where, healer: where, circumstances: where },
  items: list ? [{ list, slot: 0 }] : [],
  locals: new Map(),
  inside: [],
});

/** Whether some steps can make someone fitter. */
export const canHeal = ({ fit }: Pick<Game, "fit">, { mends }: Uses): boolean =>
  [...mends].some((key) => fit.uses.reads.has(key));

function namesOf(file: File): Names {
  const taken = Object.keys(commonSettings);
  const read = (part: "character" | "settings" | "place", group: unknown, names = taken): Field[] =>
    within([part], () => readFields(group, part === "character" ? part : "other", names, [part]));
  const character = read("character", file.character);
  if (character.length === 0) within(["character"], () => mistake('Give a character some fields, as in "hp: pool".'));
  // A file can give the settings that every game has another default.
  const settings = read("settings", file.settings, taken.slice(Object.keys(commonSettings).length));
  taken.push(...settings.map(({ key }) => key));
  const formulas = within(["formulas"], () =>
    eachEntry(file.formulas, (heading, source) => {
      const [, key = heading, list = ""] = /^(\S+?)\s*\((.*)\)$/.exec(heading) ?? [];
      const parameters = list.split(",").flatMap((name) => name.trim() || []);
      mustBeName(key, [...taken, ...FUNCTION_NAMES]);
      taken.push(key);
      parse(source);
      return { key, parameters, source: textOf(source), path: ["formulas", heading] };
    }),
  );
  for (const { parameters, path } of formulas)
    within(path, () => parameters.map((name, at) => mustBeName(name, [...taken, ...parameters.slice(0, at)])));
  const steps = within(["steps"], () => eachEntry(file.steps, (name, source) => ({ name, source })));
  const states = (["fit", "down"] as const).map((key) => ({
    key,
    parameters: [],
    source: file[key] ?? "false",
    path: [key],
  }));
  return {
    ...{ character, settings, place: read("place", file.place, []), formulas: [...formulas, ...states], steps, taken },
    ...{ timers: [], visited: new Set(), hasCare: file.care !== undefined, oldest: 0, slots: 1, size: 0, depth: 0 },
  };
}

export function followed(field: Field, scope: Scope): Formula {
  const formula = formulaOf(field.given.follows, scope, kindOf(field), field.key);
  mustBeAmong(field.given.choices, formula.choices);
  return formula;
}

function compileBounds(names: Names, field: Field, vital: Uses, list?: Field): void {
  const { given, derived, maximum, path } = field;
  const part = (key: "min" | "max" | "endsWhen", source: unknown, kind: Kind, of = list): Formula | undefined =>
    source === undefined
      ? undefined
      : within([...path, key], () => formulaOf(source, sheetScope(names, `in ${key}`, of, vital), kind, key));
  field.least = part("min", given.min, "number");
  field.most = part("max", maximum ? maximum.derived : (derived ?? given.max), "number");
  field.endsWhen = part("endsWhen", given.endsWhen, "flag", field);
  if (given.follows !== undefined)
    field.follows = within([...path, "follows"], () => followed(field, sheetScope(names, "in follows")));
  if (given.endsWhen !== undefined && given.items)
    within([...path, "endsWhen"], () => mistake("Fixed items cannot end."));
  for (const own of field.fields) compileBounds(names, own, vital, field);
}

/** How much of a pool is missing, or of a track is filled. */
export const lackOf = (field: Field, holder: Holder): number =>
  field.type === "pool" ? maxOf(holder, field) - (holder[field.key] as number) : (holder[field.key] as number);

const total = <T>(parts: readonly T[], of: (part: T) => number): number =>
  parts.reduce((sum, part) => sum + of(part), 0);

/** What is missing from a pool or a track, at least 1 for each item that comes and goes, and 1 for a flag that is up. */
function harmIn(field: Field, holder: Holder): number {
  const { key, type, usual, isMaximum, given, fields } = field;
  const ofItem = (item: Holder): number => total(fields, (own) => (isGauge(own) ? lackOf(own, item) : 0));
  if (type === "list") return total(itemsOf(holder, field), (item) => Math.max(given.items ? 0 : 1, ofItem(item)));
  if (type === "flag" || type === "choice") return Number(holder[key] !== usual);
  return isGauge(field) || (type === "number" && usual === 0 && !isMaximum) ? Math.max(0, lackOf(field, holder)) : 0;
}

export function gameOf(file: File): Game {
  const names = namesOf(file);
  const fields = names.character;
  const vital = new Uses();
  for (const field of fields) compileBounds(names, field, vital);
  const part = (key: "fit" | "down" | "dead" | "harm" | "penalty" | "status", kind: Kind): Formula | undefined =>
    isBlank(file[key])
      ? undefined
      : within([key], () => formulaOf(file[key], sheetScope(names, `in ${key}`, undefined, vital), kind, key));
  const fit = part("fit", "flag") ?? mistake('Say when someone is healed, as in "fit: hp = maxHp".');
  const own = part("harm", "number");
  const counted = fields.filter(({ key }) => fit.uses.reads.has(key));
  return {
    ...{ file, names, fields, fit, vital, uses: new Uses(), timed: [], triggers: [] },
    lists: fields.filter(({ type }) => type === "list"),
    main: fields.find((field) => isGauge(field) && fit.uses.reads.has(field.key)),
    down: part("down", "flag"),
    dead: part("dead", "flag"),
    penalty: part("penalty", "number"),
    status: part("status", "text"),
    harm: (frame) => (own ? Number(own.of(frame)) : total(counted, (field) => harmIn(field, frame.patient))),
  };
}
