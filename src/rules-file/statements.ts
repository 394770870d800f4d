import { LIMITS } from "../core/limits.ts";
import { named, squashed, suggestion } from "../core/names.ts";
import { isSecret, keepSecret, newConditionId, update } from "../core/secrets.ts";
import { quoted } from "../core/words.ts";
import { isGauge, isOpenList, itemLabel, kindOf, LARGEST, LONGEST } from "./fields.ts";
import { type Formula, formulaFrom, formulaOf, localCalled } from "./formula.ts";
import { roundedDown } from "./functions.ts";
import { called, type Located, listCalled, locate, nameIn, scopeOf, unknownName } from "./names.ts";
import {
  type Field,
  type Frame,
  type Holder,
  type Item,
  itemsOf,
  NO_TRIES,
  type Patient,
  type Scope,
  type Step,
  Uses,
  type Value,
} from "./scope.ts";
import { mistake, type Node, operatorOf, parse } from "./syntax.ts";
import { mustBeAmong } from "./terms.ts";

// The steps that change something.

/** The least and the most that a field can be. `person` is the holder, or whoever has it as an item. */
export function boundsOf(frame: Frame, field: Field, holder: Holder, person: Patient): [number, number] {
  const { type, least, most, maximum } = field;
  if (type === "time") return [0, LONGEST];
  const own = least || most ? frame.about(person, holder) : frame;
  const low = Number(least?.of(own) ?? (isGauge(field) ? 0 : -LARGEST));
  const high = Number(most?.of(own) ?? (maximum ? holder[maximum.key] : LARGEST));
  return [withinReach(low, type), withinReach(high, type)];
}

function withinReach(bound: number, type: Field["type"]): number {
  const near = Math.max(-LARGEST, Math.min(LARGEST, bound));
  return type === "decimal" ? near : roundedDown(near);
}

export function store(frame: Frame, field: Field, holder: Holder, person: Patient, value: Value): void {
  const { key, type, given } = field;
  if (type === "choice" && !given.choices?.includes(String(value)))
    frame.fault(`${field.label} cannot be ${quoted(value)}`);
  if (typeof value !== "number") holder[key] = value;
  else {
    const [least, most] = boundsOf(frame, field, holder, person);
    holder[key] =
      Math.min(most, Math.max(least, type === "decimal" ? Math.round(value * 1e6) / 1e6 : roundedDown(value))) + 0;
  }
}

export function targetOf(text: string, outer: Scope): Located & { subject: Scope["subject"] } {
  const given = nameIn(parse(text)) ?? mistake(`${quoted(text)} is not a field.`);
  const scope = scopeOf(outer, given);
  const { name, owner } = given;
  const isFixed =
    owner === "place" || called([...scope.names.settings, ...scope.names.formulas], name) || localCalled(scope, name);
  if (isFixed) mistake(`${text} cannot be changed here. Only the fields of a sheet can.`);
  if (name === "dead") mistake('To kill someone, write "die".');
  const found = locate(scope, name) ?? unknownName(scope, name);
  const { field } = found;
  if (scope.subject === "healer" && scope.without.healerAtHand) mistake("Only an action can change the healer.");
  if (field.derived !== undefined || field.follows)
    mistake(`${field.key} follows from its formula, and cannot be set.`);
  if (field.type === "list")
    mistake(`${field.key} is a list. Use "add ${field.key}", or "remove" under "each ${field.key}".`);
  if (field.type === "dice") mistake(`${field.key} holds dice, which a rule cannot change.`);
  return { ...found, subject: scope.subject };
}

function assignment(target: string, operator: string, source: string, scope: Scope): Step {
  const { field, holder, use, subject } = targetOf(target, scope);
  const { key, type, given, isMaximum } = field;
  const kind = kindOf(field);
  const sign = operator === "=" ? 0 : operator === "+=" ? 1 : -1;
  if (sign && (type === "flag" || type === "text")) mistake(`${key} is not a number. Set it with =.`);
  const value = formulaOf(source, scope, sign && given.choices ? "number" : kind, key);
  mustBeAmong(given.choices, value.choices);
  if (kind === "number" && type !== "decimal" && Number(value.constant) % 1)
    mistake(`${key} is a whole number, so part of this would be lost. Use a whole amount, less often.`);
  // The change itself shows a value that is only copied.
  const isTold =
    value.uses.rolls ||
    (value.uses.size > 1 && (sign !== 0 || value.precedence !== undefined)) ||
    (sign !== 0 && value.uses.reads.size > 0);
  // What is set may be better or worse, unless it is a pool's maximum or a track's 0.
  const isBest =
    type === "pool" ? squashed(source) === squashed(field.maximum?.key ?? "") : value.constant === field.usual;
  const way =
    sign && isGauge(field)
      ? sign * (type === "pool" ? 1 : -1)
      : sign === 0 && isBest
        ? 1
        : type === "pool" && value.constant === 0
          ? -1
          : 0;
  scope.uses.writes.add(use);
  if (way >= 0 && !isMaximum) scope.uses.mends.add(use);
  if (way <= 0) scope.uses.harms.add(use);
  return (frame) => {
    const found = frame.valueFor(frame.lastResult ? "" : field.label, isTold ? value.told : value.of);
    const own = holder(frame);
    // The amount is what is rounded, so that a loss of 1.5 is no more than a gain of 1.5.
    const amount = type === "decimal" ? Number(found) : Math.sign(Number(found)) * roundedDown(Math.abs(Number(found)));
    const { choices } = given;
    if (sign && choices)
      own[key] = choices[Math.max(0, Math.min(choices.length - 1, choices.indexOf(String(own[key])) + sign * amount))];
    else store(frame, field, own, frame[subject], sign ? (own[key] as number) + sign * amount : found);
  };
}

/** `name`, or failing that the list's word for an item, with a number if it is taken. */
export function freeName(others: readonly Item[], list: Field, name?: string): string {
  for (let number = 1; ; number++) {
    const numbered = `${name?.slice(0, LIMITS.nameLength - 5) || itemLabel(list)}${name && number === 1 ? "" : ` ${number}`}`;
    if (!named(others, numbered)) return numbered;
  }
}

/** Every item of every list. */
export const allItems = (one: Holder, fields: readonly Field[]): Item[] =>
  fields.flatMap((field) => (field.type === "list" ? itemsOf(one, field) : []));

export function blankOf(fields: readonly Field[], timers: readonly { key: string }[]): Omit<Holder, "name"> {
  const values = fields.map(({ key, type, usual }) => [key, type === "list" ? [] : (usual ?? 0)]);
  return { ...Object.fromEntries([...values, ...timers.map(({ key }) => [key, 0])]), sinceHurt: 0, _tries: NO_TRIES };
}

/** Changes a rule's time so far, and what the players believe of it where a secret has restarted it. */
export function retime(holder: Holder, key: string, change: (sofar: number | null) => number | null): void {
  if (holder.believed) update(holder as Patient, key, change as (sofar: unknown) => unknown);
  else holder[key] = change(holder[key] as number | null);
}

export const newItem = ({ timers }: Scope["names"], list: Field, id: number, name: string): Item =>
  ({
    id,
    name,
    ...blankOf(
      list.fields,
      timers.filter((timer) => timer.list === list),
    ),
  }) as Item;

/** Secret items are numbered apart, and give way, or the next name that the players see would tell of them. */
function nameFor(
  { patient, wound }: Frame,
  { character }: Scope["names"],
  list: Field,
  given: string | undefined,
): string {
  const all = allItems(patient, character);
  if (wound.hidden) return freeName(all, list, given ?? `hidden ${itemLabel(list)}`);
  const name = freeName(
    all.filter((item) => !isSecret(patient, item)),
    list,
    given,
  );
  const secret = named(all, name);
  if (secret) secret.name = freeName(all, list, `hidden ${name}`);
  return name;
}

function addition(text: string, scope: Scope): Step {
  const node = parse(text);
  const [callee, nodes] = node.type === "CallExpression" ? [node.callee, node.arguments] : [node, []];
  // Adding to a list tells nothing of what is in it.
  const list = listCalled(
    { ...scope, uses: new Uses(), names: { ...scope.names, visited: new Set() } },
    nameIn(callee)?.name ?? "",
  );
  if (!isOpenList(list)) mistake(`The ${list.label} are fixed, so nothing can be added.`);
  const keys = ["name", ...list.fields.map(({ key }) => key)];
  const given = new Map<string, Formula>();
  for (const part of nodes) {
    // In "grave = amount > 5", the first = is the one that sets.
    const split = (one: Node): [Node, Node] | undefined => {
      if (one.type !== "BinaryExpression") return undefined;
      if (one.left.type === "Identifier") return operatorOf(one) === "=" ? [one.left, one.right] : undefined;
      const [name, left] = split(one.left) ?? [];
      return name && left && [name, { ...one, left }];
    };
    const [left, right] =
      part.type === "Literal"
        ? [parse("name"), part]
        : (split(part) ?? mistake(`Write it as add ${list.key}(${keys.at(-1)} = …).`));
    const typed = nameIn(left)?.name ?? "";
    const field = called(list.fields, typed);
    if (typed !== "name" && (!field || field.derived !== undefined || field.type === "dice"))
      mistake(`The ${list.label} have no field ${quoted(typed)} to set.${suggestion(typed, keys)}`);
    const value = formulaFrom(right, scope, field ? kindOf(field) : "text", typed);
    mustBeAmong(field?.given.choices, value.choices);
    given.set(field?.key ?? "name", value);
  }
  scope.uses.writes.add(list.key);
  scope.uses.adds.add(list.key);
  scope.uses.harms.add(list.key);
  const { names } = scope;
  return (frame) => {
    const { patient } = frame;
    const values = new Map(
      [...given].map(([key, value]) => [key, frame.valueFor(called(list.fields, key)?.label ?? key, value.told)]),
    );
    const items = itemsOf(patient, list);
    frame.spend(20 + items.length + list.fields.length);
    if (items.length >= LIMITS.listItems) frame.fault(`the ${list.label} would pass the limit of ${LIMITS.listItems}`);
    const name = nameFor(frame, names, list, frame.wound.called ?? (values.get("name") as string | undefined));
    const item = newItem(names, list, newConditionId(patient), name);
    if (frame.wound.hidden) keepSecret(patient, item);
    for (const field of list.fields) {
      const value = values.get(field.key) ?? (field.type === "pool" && field.usual === undefined ? LARGEST : undefined);
      if (value !== undefined) store(frame, field, item, patient, value);
    }
    patient[list.key] = [...items, item];
  };
}

function removal(scope: Scope): Step {
  const { list, slot } =
    scope.items[0] ?? mistake('"remove" takes out one item of a list, so it goes under "each" or "first".');
  if (!isOpenList(list)) mistake(`The ${list.label} are fixed, so none can be removed.`);
  scope.uses.writes.add(list.key);
  scope.uses.mends.add(list.key);
  return ({ patient, slots }) => {
    patient[list.key] = itemsOf(patient, list).filter((item) => item !== slots[slot]);
  };
}

function restart(name: string, { names, items, uses }: Scope): Step {
  const known = names.timers.map((timer) => timer.name);
  const { key, list } =
    names.timers.find((timer) => squashed(timer.name) === squashed(name)) ??
    mistake(`No rule that keeps time is called ${quoted(name)}.${suggestion(name, known)}`);
  const slot = items.find((item) => item.list === list)?.slot;
  uses.writes.add(key);
  return ({ patient, slots }) => {
    for (const holder of !list ? [patient] : slot === undefined ? itemsOf(patient, list) : [slots[slot] as Item])
      retime(holder, key, () => 0);
  };
}

export function statementOf(text: string, scope: Scope): Step {
  const [, target, operator = "", source = ""] = /^([\p{L}\p{N}_.]+)\s*([-+−]?=)(?!=)(.*)$/su.exec(text) ?? [];
  if (operator === "=" && /^(\+|- )/.test(source)) mistake(`Put the sign first, as in ${target} ${source[0]}= 1.`);
  if (target) return assignment(target, operator, source, scope);
  const [, word = "", rest = ""] = /^(\S+)\s*(.*)$/s.exec(text) ?? [];
  const verb = `${word.toLowerCase()}${rest ? " …" : ""}`;
  if (verb === "nothing") return () => {};
  if (verb === "say …") {
    return ({ story }) => {
      story?.events.push(rest.replace(/\s+/g, " ").replace(/\.$/, ""));
      if (story) story.isNews = story.hasSpoken = true;
    };
  }
  if (verb === "add …") return addition(rest, scope);
  if (verb === "remove") return removal(scope);
  if (verb === "remove …")
    mistake(`To take out every item, write "each ${rest}: remove". For one, write "first ${rest}: remove".`);
  if (verb === "restart …") return restart(rest, scope);
  if (verb === "die") {
    scope.uses.kills = true;
    return ({ patient }) => {
      patient.dead = true;
    };
  }
  if (/^(if|each|first|else) /.test(verb))
    mistake('Put a colon between the condition and what happens, as in "if amount >= 8: hp -= 1".');
  return mistake(
    `${quoted(text)} is not a step. Write a change, such as hp += 1d6 or frail = false, or one of let, add, remove, restart, say, die and nothing.`,
  );
}
