import { named, squashed, suggestion } from "../core/names.ts";
import { quoted } from "../core/words.ts";
import { ACTIVITIES, isWoundDay } from "../core/world.ts";
import { formulaOf } from "../mechanics/formula.ts";
import { diceTerm } from "./dice.ts";
import { kindOf, labelled } from "./fields.ts";
import type { Field, Frame, Holder, Item, Kind, Scope, Term, Value } from "./scope.ts";
import { mistake, type Node } from "./syntax.ts";
import { constant, noted, operation } from "./terms.ts";

// What each name in a formula means. Letter case does not matter.

export const called = <T extends { key: string }>(all: readonly T[], name: string): T | undefined =>
  all.find(({ key }) => key === name) ?? all.find(({ key }) => squashed(key) === squashed(name));

/** A name, and whose it is if it says so, as in `healer.firstAid`. */
export interface Name {
  owner?: string;
  name: string;
}

export function nameIn(node: Node): Name | undefined {
  if (node.type === "Identifier") return { name: node.name };
  if (node.type !== "MemberExpression") return undefined;
  const { object, property, computed } = node;
  const owner = object.type === "Identifier" ? object.name.toLowerCase() : "";
  if (computed || property.type !== "Identifier" || !["healer", "patient", "place"].includes(owner))
    return mistake("Only healer, patient and place can have a dot after them, as in healer.firstAid.");
  return { owner, name: property.name };
}

/** The scope in which bare names are the owner's. */
export function scopeOf(scope: Scope, { owner = scope.subject }: Name): Scope {
  if (owner === scope.subject || owner === "place") return scope;
  if (owner === "healer" && scope.without.healer) mistake(`There is no healer ${scope.without.healer}.`);
  scope.uses.reads.add("@care");
  return { ...scope, subject: owner as Scope["subject"], items: [], locals: new Map() };
}

/** A field of the subject or of one of their items. */
export interface Located {
  field: Field;
  /** As `Uses` has it. */
  use: string;
  list?: Field;
  holder(frame: Frame): Holder;
}

export function locate({ names, items, subject }: Scope, name: string): Located | undefined {
  const prefix = subject === "healer" ? "healer." : "";
  for (const { list, slot } of items) {
    const field = called(list.fields, name);
    if (field) return { field, list, use: prefix + field.key, holder: (frame) => frame.slots[slot] as Item };
  }
  const field = called(names.character, name);
  return field && { field, use: prefix + field.key, holder: (frame) => frame[subject] };
}

export function withItem(scope: Scope, list: Field): { scope: Scope; slot: number } {
  const slot = scope.names.slots++;
  return { slot, scope: { ...scope, items: [{ list, slot }, ...scope.items] } };
}

export function listCalled(scope: Scope, name: string): Field {
  const lists = scope.names.character.filter(({ type }) => type === "list");
  const keys = lists.map(({ key }) => key);
  const list = called(lists, name) ?? mistake(`There is no list called ${quoted(name)}.${suggestion(name, keys)}`);
  scope.names.visited.add(list.key);
  scope.uses.reads.add((locate(scope, list.key) as Located).use);
  return list;
}

const reading = (label: string, kind: Kind, of: Term["of"], choices?: readonly string[]): Term => ({
  ...noted(kind, of, (value) => (value === undefined ? label : labelled(label, kind, value))),
  choices,
  isOrdered: choices !== undefined,
});

export function fieldTerm(scope: Scope, field: Field, holder: (frame: Frame) => object, whose = ""): Term {
  const { key, label, type, given } = field;
  if (type === "list")
    mistake(`${key} is a list. Write count(${key}), or sum, highest or lowest with one of its fields.`);
  const of = (frame: Frame): Value => (holder(frame) as Holder)[key] as Value;
  if (type !== "dice") return reading(whose + label, kindOf(field), of, given.choices);
  const part = (name: "count" | "sides" | "plus"): Term =>
    noted("number", (frame) => formulaOf(String(of(frame)))[name], String);
  return operation("+", diceTerm(scope, part("count"), part("sides")), part("plus"));
}

export function placeTerm(scope: Scope, name: string): Term {
  const { place: fields } = scope.names;
  const place = (frame: Frame): object => named(frame.world.places, frame.patient.place) ?? {};
  circumstance(scope, "@place");
  if (name === "name") return reading("at", "text", (frame) => frame.patient.place);
  const keys = fields.map(({ key }) => key);
  const field = called(fields, name) ?? mistake(`A place has no field ${quoted(name)}.${suggestion(name, keys)}`);
  return fieldTerm(scope, field, (frame) => ({ [field.key]: (place(frame) as Holder)[field.key] ?? field.usual }));
}

function circumstance({ without, uses, subject }: Scope, use: string): void {
  if (without.circumstances) mistake(`Only the sheet and the settings can be used ${without.circumstances}.`);
  if (subject === "healer" && without.healerAtHand) mistake("A rule can read only the fields of the healer's sheet.");
  uses.reads.add(use);
}

const isResting = ({ activity, _isDown }: Frame["patient"]): boolean => activity === "rest" || _isDown;

/** The names that every game has: each with what it depends on, its kind, its label and its value. */
const BUILT_IN: {
  key: string;
  use: string;
  kind: Kind;
  label?: string;
  of(one: Frame["patient"], frame: Frame): Value;
}[] = [
  { key: "resting", use: "@rest", kind: "flag", of: isResting },
  {
    ...{ key: "rested", use: "@rest", kind: "flag" },
    of: (one, { world }) => one.hardestToday === "rest" && !isWoundDay(one, world.settings),
  },
  { key: "activity", use: "@rest", kind: "text", of: (one) => (isResting(one) ? "rest" : one.activity) },
  { key: "hardestToday", use: "@rest", kind: "text", label: "hardest activity", of: (one) => one.hardestToday },
  { key: "damagedToday", use: "@rest", kind: "flag", label: "hurt today", of: (one) => one.damagedToday },
  { key: "tended", use: "@care", kind: "flag", of: (_one, frame) => frame.isTended },
  { key: "self", use: "@care", kind: "flag", label: "their own healer", of: (one, frame) => one === frame.healer },
];

export function builtInTerm(scope: Scope, name: string): Term | undefined {
  const { subject, items, without, names } = scope;
  const word = squashed(name);
  if (word === "true" || word === "false") return constant("flag", word === "true");
  const holder = (frame: Frame): Holder => (items[0] ? (frame.slots[items[0].slot] as Item) : frame[subject]);
  if (word === "name" && items[0]) return noted("text", (frame) => holder(frame).name, String);
  if (word === "sincehurt") {
    if (without.age) mistake(`sinceHurt cannot be used ${without.age}. Give a rule an "after" instead.`);
    circumstance(scope, "@age");
    return reading("time since the wound", "time", (frame) => holder(frame).sinceHurt);
  }
  const found = called(BUILT_IN, name);
  if (!found) return undefined;
  const { key, use, kind, label = key, of } = found;
  if (key === "tended" && !names.hasCare) mistake('Nobody can be tended until the file has a "care" part.');
  if (key === "tended" && without.healer) mistake("tended is for a timed rule, or an action that has a healer.");
  if (key === "self" && (without.healer || without.healerAtHand)) mistake("self is for an action that has a healer.");
  circumstance(scope, use);
  if (key === "self") scope.uses.reads.add("@self");
  return reading(label, kind, (frame) => of(frame[subject], frame), kind === "text" ? ACTIVITIES : undefined);
}

const everyField = ({ names }: Scope): Field[] =>
  [...names.character, ...names.place, ...names.settings].flatMap((field) => [field, ...field.fields]);

/** A choice can be written without quotes. */
export function choiceTerm(scope: Scope, name: string): Term | undefined {
  const word =
    choicesIn(scope).find((one) => one === name) ?? choicesIn(scope).find((one) => squashed(one) === squashed(name));
  return word === undefined ? undefined : constant("text", word);
}

const choicesIn = (scope: Scope): string[] => [
  ...everyField(scope).flatMap(({ given }) => given.choices ?? []),
  ...[...scope.locals.values()].flatMap((local) => local.choices ?? []),
  ...ACTIVITIES,
];

export function unknownName(scope: Scope, name: string): never {
  const { names, items, locals } = scope;
  const list = names.character.find(({ fields }) => called(fields, name));
  if (list)
    mistake(`${name} belongs to each of the ${list.label}. Use "each: ${list.key}", or sum(${list.key}, ${name}).`);
  if (called(names.place, name)) mistake(`${name} belongs to the place. Write place.${name}.`);
  if (name === "roll") mistake('There is no roll here. It comes after a "roll" of one value, or of one test.');
  const fields = [...items.flatMap((item) => item.list.fields), ...names.character, ...names.settings];
  const known = [...locals.keys(), ...[...fields, ...names.formulas, ...BUILT_IN].map(({ key }) => key), "fit"];
  const near = suggestion(name, [...known, "sinceHurt", ...choicesIn(scope)]);
  const hint = near.includes("Did you") ? near : ' Add it under "character" or "settings", or put a word in quotes.';
  return mistake(`Nothing is called ${quoted(name)}.${hint}`);
}
