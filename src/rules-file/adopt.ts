import { mustBeUnique, named, namesOf } from "../core/names.ts";
import { endOrders } from "../core/orders.ts";
import { refuse } from "../core/refusal.ts";
import type { Ruleset, Scene, Sheets } from "../core/ruleset.ts";
import { asBelieved } from "../core/secrets.ts";
import { pickFields } from "../core/sheet.ts";
import { newcomer } from "../core/world.ts";
import type { OwnAction } from "./actions.ts";
import { follow } from "./bounds.ts";
import { isGauge, isOpenList, kindOf, LARGEST, labelled, schemaOf, timeSaid, valueSaid } from "./fields.ts";
import type { Game } from "./game.ts";
import { Run } from "./run.ts";
import { type Field, Frame, type Holder, itemsOf, NO_TRIES, type OwnWorld, type Patient, type Value } from "./scope.ts";
import { allItems, newItem, store } from "./statements.ts";

// Brings a character from one rules file to another, and says all that it does to them.

interface Parts {
  game: Game;
  actions: readonly OwnAction[];
  /** A new character's fields. */
  blank: Holder;
}

/** A character, or one of their items, on one side of the change. */
interface Side extends Parts {
  holder: Holder;
  fields: readonly Field[];
  list?: Field;
  /** As the file lays it down, for a fixed item. */
  laid?: Holder | undefined;
}

const isNumber = (field: Field): boolean => kindOf(field) === "number" && field.type !== "dice";

/** A pool, a track or a list is taken to be renamed if it is the only one of its kind to go, and another the only one to come. */
function renamed(field: Field, old: Side, now: Side): Field | undefined {
  const gauge = now.fields.find(({ maximum }) => maximum === field);
  if (gauge) return renamed(gauge, old, now)?.maximum;
  const only = (side: Side, other: Side): Field[] =>
    side.fields.filter(({ key, type }) => type === field.type && !other.fields.some((one) => one.key === key));
  const [gone, come] = [only(old, now), only(now, old)];
  return (isGauge(field) || field.type === "list") && gone.length === 1 && come.length === 1 && come[0] === field
    ? gone[0]
    : undefined;
}

/** The old field that a new one carries on. A pool counts down and a track up, so neither stands for the other. */
function forerunner(field: Field, old: Side, now: Side): Field | undefined {
  const was = old.fields.find(({ key }) => key === field.key) ?? renamed(field, old, now);
  if (!was || was.type === field.type) return was && isOpenList(was) === isOpenList(field) ? was : undefined;
  if (isNumber(was) && isNumber(field)) return isGauge(was) && isGauge(field) ? undefined : was;
  return kindOf(was) === "text" && kindOf(field) === "text" ? was : undefined;
}

/** A track's length and a fixed item's values are the file's, until someone changes them for one character. */
function isTheFiles(was: Field, { holder, fields, laid }: Side): boolean {
  if (laid) return was.type !== "pool" && holder[was.key] === laid[was.key];
  return holder[was.key] === was.usual && fields.some(({ type, maximum }) => type === "track" && maximum === was);
}

class Adoption {
  readonly changes: string[] = [];
  private readonly pairs: { old: Side; now: Side; about: string }[] = [];
  private readonly patient: Patient;

  constructor(patient: Patient) {
    this.patient = patient;
  }

  /** Writes what still means something onto `now`, which starts blank. */
  carry(old: Side, now: Side, about = ""): void {
    this.pairs.push({ old, now, about });
    for (const field of now.fields) {
      const { key, type, isMaximum, usual, derived } = field;
      const was = forerunner(field, old, now);
      if (type === "list") this.carryItems(field, was, old, now);
      else if (
        was &&
        !isTheFiles(was, old) &&
        (isNumber(field) || schemaOf(field).safeParse(old.holder[was.key]).success)
      )
        now.holder[key] = old.holder[was.key];
      else if (!was && isMaximum && usual === undefined && derived === undefined && !now.laid)
        refuse(
          `${this.patient.name} would have no ${field.label}, since it is new and the rules give it no value. Give it one, as in "pool 10", and change each sheet afterwards.`,
        );
    }
    // Past the longest time that the old rules asked about, the wound's age is not known, and it counts as old.
    const { sinceHurt } = old.holder;
    const { oldest } = now.game.names;
    now.holder.sinceHurt = sinceHurt < old.game.names.oldest ? Math.min(sinceHurt, oldest) : oldest;
    this.carryTimers(old, now, about);
    this.carryTries(old, now, about);
  }

  private carryItems(list: Field, was: Field | undefined, old: Side, now: Side): void {
    const before = was ? itemsOf(old.holder, was) : [];
    const laid = itemsOf(now.blank, list);
    const items = isOpenList(list)
      ? before.map(({ id, name }) => newItem(now.game.names, list, id, name))
      : laid.map((item) => ({ ...item }));
    now.holder[list.key] = items;
    for (const item of items) {
      const holder = named(before, item.name);
      if (!was || !holder) this.changes.push(`gains ${item.name}`);
      else
        this.carry(
          { ...old, holder, fields: was.fields, list: was, laid: named(itemsOf(old.blank, was), item.name) },
          { ...now, holder: item, fields: list.fields, list, laid: named(laid, item.name) },
          `${item.name}: `,
        );
    }
  }

  private carryTimers(old: Side, now: Side, about: string): void {
    for (const { name, timer, list } of old.game.timed) {
      const sofar = timer && list === old.list ? old.holder[timer.key] : 0;
      const next = now.game.timed.find((rule) => rule.timer?.key === timer?.key && rule.list === now.list)?.timer;
      if (timer?.limit && next?.limit) now.holder[next.limit.key] = old.holder[timer.limit.key];
      if (next && (sofar || (sofar === null && !next.repeats))) now.holder[next.key] = sofar;
      else if (sofar) this.changes.push(`${about}${name} loses its ${timeSaid(sofar as number)} so far`);
    }
  }

  private carryTries(old: Side, now: Side, about: string): void {
    const tries = Object.entries(old.holder._tries).flatMap(([tried, wait]) => {
      const [key, healer] = tried.split(" ");
      const { limit, list, title } = now.actions.find((one) => one.key === key) ?? {};
      const isAlike = limit?.isPerHealer === (healer !== "anyone") && list === now.list;
      if (isAlike && typeof limit.renewal === "string") return [[tried, limit.renewal]];
      if (isAlike && typeof wait === "number") return [[tried, wait]];
      if (title) this.changes.push(`${about}can have ${title} again`);
      return [];
    });
    now.holder._tries = tries.length > 0 ? Object.fromEntries(tries) : NO_TRIES;
  }

  /** Brings each number within its new bounds. A pool that is new, or was full, is full. */
  bound(frame: Frame): void {
    for (const { old, now } of this.pairs) {
      for (const field of now.fields.filter(isNumber)) {
        const { key, type, usual, derived } = field;
        const was = forerunner(field, old, now);
        const isFull = was ? was.maximum && old.holder[was.key] === old.holder[was.maximum.key] : usual === undefined;
        const isMost = derived !== undefined || (type === "pool" && isFull);
        store(frame, field, now.holder, this.patient, isMost ? LARGEST : (now.holder[key] as number));
      }
    }
  }

  /** It is said from the character as they end up, since the new rules can follow one change with another. */
  tell(): void {
    const { patient, changes } = this;
    for (const { old, now, about } of this.pairs) {
      const holder = now.list ? itemsOf(patient, now.list).find(({ id }) => id === now.holder.id) : patient;
      if (!holder) continue;
      const said = (field: Field, of: Holder): string => labelled(field.label, kindOf(field), of[field.key] as Value);
      for (const was of old.fields) {
        const field = now.fields.find((one) => forerunner(one, old, now) === was);
        const [from, to] = [old.holder[was.key], holder[field?.key ?? was.key]] as [Value, Value];
        if (field && field.key !== was.key && !was.isMaximum && !now.list)
          changes.push(`${was.label} is now ${field.label}`);
        if (was.type === "list") {
          const gone = itemsOf(old.holder, was).filter(({ name }) => !field || !named(itemsOf(holder, field), name));
          changes.push(...gone.map(({ name }) => `drops ${name}`));
        } else if (!field) changes.push(`${about}drops ${said(was, old.holder)}`);
        else if (from !== to)
          changes.push(`${about}${field.label} ${valueSaid(kindOf(was), from)} → ${valueSaid(kindOf(field), to)}`);
      }
      for (const field of now.fields)
        if (field.type !== "list" && !forerunner(field, old, now)) changes.push(`${about}gains ${said(field, holder)}`);
    }
  }
}

function adopted(scene: Scene<OwnWorld>, was: Patient, from: Parts, to: Parts): [Patient, string[]] {
  const { game, blank } = to;
  const patient = {
    ...pickFields(was, Object.keys(newcomer(0, "", ""))),
    ...blank,
    dead: was.dead,
    _hurtToday: was._hurtToday,
  } as Patient;
  const adoption = new Adoption(patient);
  const old = { ...from, holder: was, fields: from.game.fields };
  const now = { ...to, holder: patient, fields: game.fields };
  adoption.carry(old, now);
  mustBeUnique(namesOf(allItems(patient, game.lists)), `of ${was.name}'s wounds and conditions`);
  const followers = game.fields.filter(({ follows }) => follows);
  // A value that was typed in stays, and one that followed the old formula follows the new.
  if (followers.length > 0)
    patient._given = followers.flatMap((field) => {
      const before = forerunner(field, old, now);
      return before && (!before.follows || was._given?.includes(before.key)) ? field.key : [];
    });
  follow(game, new Frame(patient, scene.world));
  adoption.bound(new Frame(patient, scene.world));
  new Run(game, scene, patient).finish({ isEdit: true });
  if (patient._harm === 0 || patient.dead || !game.names.hasCare) endOrders(scene, patient);
  // Nobody gave a new field its value, so a roster that is imported again can.
  const added = game.fields
    .filter((field) => field.type !== "list" && !forerunner(field, old, now))
    .map(({ key }) => key);
  if (was.imported) patient.assumed = { ...was.assumed, ...pickFields(patient, added) };
  adoption.tell();
  return [patient, adoption.changes];
}

const known = new WeakMap<object, Parts>();

/** A ruleset's `adopt`. It is known by its sheet, so that the next rules can read its characters. */
export function adopterOf(sheet: Ruleset["sheet"], to: Parts): NonNullable<Sheets<OwnWorld>["adopt"]> {
  known.set(sheet, to);
  return (scene, was, before) => {
    const from = known.get(before.sheet) as Parts;
    const quietly = { ...scene, journal: undefined };
    const [character, changes] = adopted(quietly, was, from, to);
    // What the players believe goes through the same change, so that it gives no secret away.
    const [belief] = adopted(quietly, asBelieved(was), from, to);
    const { fields, names } = to.game;
    const values = [...fields.filter(({ type }) => type !== "list"), ...names.timers.filter(({ list }) => !list)];
    const differs = values.filter(({ key }) => belief[key] !== character[key]);
    character.believed = Object.fromEntries(differs.map(({ key }) => [key, belief[key]]));
    return { character, changes };
  };
}
