import type { Run as Days, Detail } from "../core/journal.ts";
import type { StepScene } from "../core/ruleset.ts";
import { capital } from "../core/words.ts";
import { type Healer, isWoundDay, nameOf, SAID } from "../core/world.ts";
import { kindOf, labelled, valueSaid } from "./fields.ts";
import type { Formula } from "./formula.ts";
import type { Game } from "./game.ts";
import {
  type Field,
  Frame,
  type Holder,
  type Item,
  itemsOf,
  type Patient,
  Story,
  type Term,
  type Value,
} from "./scope.ts";

// The journal's lines, made from a rule's own name and terms.

export interface Heading {
  rule: string;
  title: string;
  /** How its line starts, if not with the title and for whom. */
  head?: string | undefined;
  healer?: Healer | undefined;
  /** It is told even if nothing comes of it. */
  isAct?: boolean;
  /** The one for whom a healer's own change was made. */
  patient?: Patient;
  /** What its dice are asked for as, if not by the title. */
  why?: string | undefined;
  /** Anyone else whom its `head` names. */
  others?: readonly Patient[];
}

function changeSaid(field: Field, before: Holder, after: Holder): string[] {
  const { key, label, type, given } = field;
  const [from, to, kind] = [before[key] as Value, after[key] as Value, kindOf(field)];
  if (from === to || type === "list" || given.show === false) return [];
  return [
    kind === "flag"
      ? `${to ? "now" : "no longer"} ${label}`
      : `${label} ${valueSaid(kind, from)} → ${valueSaid(kind, to)}`,
  ];
}

/** The fields that tell an item from a blank one, as in "points 3, bleeding". */
export const fieldsSaid = (fields: readonly Field[], holder: Holder): string[] =>
  fields.flatMap((field) => {
    const { key, label, type, usual, maximum, isMaximum, given } = field;
    const value = holder[key] as Value;
    if (
      isMaximum ||
      type === "list" ||
      given.show === false ||
      (type !== "pool" && type !== "choice" && !value && !usual)
    )
      return [];
    if (type === "flag" && value && usual) return [];
    if (type === "text") return [String(value)];
    return [
      maximum && type === "pool"
        ? `${labelled(label, "number", value)}/${holder[maximum.key]}`
        : labelled(label, kindOf(field), value),
    ];
  });

export function itemSaid(list: Field, item: Item): string {
  const parts = fieldsSaid(list.fields, item);
  return parts.length > 0 ? `${item.name} (${parts.join(", ")})` : item.name;
}

function itemChanges(list: Field, before: Patient, after: Patient, scoped?: Item): { item: Item; said: string }[] {
  const [was, now] = [itemsOf(before, list), itemsOf(after, list)];
  const gone = was.filter(({ id }) => !now.some((item) => item.id === id));
  return [
    ...gone.map((item) => ({ item, said: `no longer has ${item.name}` })),
    ...now.flatMap((item) => {
      const old = was.find(({ id }) => id === item.id);
      if (!old) return { item, said: `now has ${itemSaid(list, item)}` };
      const parts = list.fields.flatMap((field) => changeSaid(field, old, item));
      return parts.length > 0 ? { item, said: `${item === scoped ? "" : `${item.name}: `}${parts.join(", ")}` } : [];
    }),
  ];
}

/** What has changed of all that makes someone fit. */
export const changesSaid = ({ fields, fit }: Game, before: Patient, after: Patient): string[] =>
  fields
    .filter(({ key }) => fit.uses.reads.has(key))
    .flatMap((field) =>
      field.type === "list"
        ? itemChanges(field, before, after).map(({ said }) => said)
        : changeSaid(field, before, after),
    );

const sentence = (parts: readonly string[]): string => (parts.length > 0 ? ` ${capital(parts.join("; "))}.` : "");

export function tell(
  game: Game,
  { journal, world }: StepScene,
  heading: Heading & { item?: Item | undefined },
  before: Patient,
  after: Patient,
  story: Story,
): void {
  const { rule, title, healer, item, isAct, patient } = heading;
  const { main, fields, lists } = game;
  const own = (from: Holder): string[] => fields.flatMap((field) => changeSaid(field, from, after));
  const items = lists.flatMap((list) => itemChanges(list, before, after, item));
  const changes = [...own(before), ...items.map(({ said }) => said)];
  const isDeath = after.dead && !before.dead;
  if (!journal || (changes.length === 0 && !story.isNews && !isAct && !isDeath)) return;
  const by = healer === undefined || healer === after.id ? "" : `, by ${nameOf(world, healer)}`;
  const head = heading.head ?? `${title} for ${patient?.name ?? after.name}${item ? ` (${item.name})` : ""}${by}`;
  const events = story.events
    .join("; ")
    .replaceAll("; , so", ", so")
    .replace(/^, so /, "");
  const moved = main &&
    before[main.key] !== after[main.key] && {
      field: main.key,
      from: before[main.key] as number,
      to: after[main.key] as number,
    };
  const concerns = [...new Set([...story.items, ...items.map((one) => one.item)])].filter(
    ({ id }, at, all) => id > 0 && all.findIndex((one) => one.id === id) === at,
  );
  const tone = toneOf(game, before, after, world);
  const detail: Detail = { concerns, ...(moved && { change: moved }), ...(tone && { tone }) };
  // Whatever is kept from the players, they can see the sheet change.
  const seen = (from: Holder): string => `${after.name}: ${own(from).join("; ")}.`;
  const mayBeSecret = (concerns.length > 0 || healer !== undefined) && own(before).length > 0;
  if (patient) {
    journal.say(rule, [after, patient], `${after.name}: ${changes.join("; ")}.`, detail);
  } else if (moved && journal.night && changes.length === 1 && !story.isNews) {
    const start = ({ from }: Days): Holder => ({ ...before, [moved.field]: from });
    const like = `${title} ${events} ${concerns.map(({ id }) => id)}`;
    const { forPlayers: _, dice: __, ...plain } = detail;
    journal.daily(
      rule,
      [after, healer],
      { ...plain, like, healerLike: by, forPlayers: mayBeSecret ? (run) => seen(start(run)) : undefined },
      (run) => `${head}${events && `: ${events}`}.${sentence(own(start(run)))}`,
    );
  } else {
    const outcome = sentence(changes) || (isDeath || (story.hasSpoken && !isAct) ? "" : " Nothing changes.");
    journal.say(rule, [after, healer, ...(heading.others ?? [])], `${head}${events && `: ${events}`}.${outcome}`, {
      ...detail,
      ...(mayBeSecret && { forPlayers: seen(before) }),
    });
  }
}

function toneOf(game: Game, before: Patient, after: Patient, world: StepScene["world"]): Detail["tone"] {
  const gain = game.harm(new Frame(before, world)) - game.harm(new Frame(after, world));
  return after.dead || gain < 0 ? "bad" : gain > 0 ? "good" : undefined;
}

/** A condition as it now stands, with its values: "stun 3 > 0". */
export function standing(condition: Term, frame: Frame): string {
  const { story, patient, world } = frame;
  frame.story = new Story();
  condition.of(frame);
  const said = condition.said(frame);
  frame.story = story;
  if (said !== "not rested") return said;
  return isWoundDay(patient, world.settings) ? "they were hurt today" : `it was a day of ${SAID[patient.hardestToday]}`;
}

export function tellDeath({ journal }: StepScene, frame: Frame, cause: Formula | undefined): void {
  const { patient } = frame;
  const isPlain = cause && ![...cause.uses.reads].some((key) => Array.isArray(patient[key]));
  const text = `${patient.name} dies${journal && isPlain ? `, with ${standing(cause, frame)}` : ""}.`;
  journal?.say("death", [patient], text, { tone: "danger", forPlayers: `${patient.name} dies.` });
}
