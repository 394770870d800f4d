import type * as z from "zod";
import { EveryRoll } from "../core/chance.ts";
import { ActionDice, type Dice } from "../core/dice.ts";
import { LIMITS } from "../core/limits.ts";
import { Fault, type Path } from "../core/refusal.ts";
import type { StepScene, Work } from "../core/ruleset.ts";
import type { Character, World } from "../core/world.ts";
import { type Cooldowns, NO_COOLDOWNS } from "../mechanics/cooldowns.ts";
import type { fieldShape, TYPES } from "./shape.ts";

// What a formula can see while it is compiled (a `Scope`), and while it runs (a `Frame`).

export type Value = number | boolean | string;
export type Kind = "number" | "time" | "flag" | "text";

/** A field of a character, an item, a place, the settings or an action. */
export interface Field {
  key: string;
  label: string;
  type: (typeof TYPES)[number];
  /** Where in the file its formulas are. */
  path: Path;
  /** As the file has it. */
  given: z.infer<typeof fieldShape>;
  /** None for a maximum that each sheet must give, or for a pool, which starts full. */
  usual: Value | undefined;
  /** The field that holds a pool's or a track's maximum. */
  maximum?: Field;
  isMaximum?: true;
  /** It is such a maximum, and this formula gives it. */
  derived?: unknown;
  /** Those of a list's items. */
  fields: Field[];
  // These are compiled once all the names are known.
  least?: Term;
  most?: Term;
  endsWhen?: Term;
  follows?: Term;
}

/** A character or an item. Keys that start with "_" are bookkeeping, which no file can name. */
export interface Holder {
  [key: string]: unknown;
  name: string;
  sinceHurt: number;
  /** For each action that has been used up: the minutes until it can be tried again, or what renews it. */
  _tries: Cooldowns<number | "wound" | "day" | "never">;
}

export const NO_TRIES: Holder["_tries"] = NO_COOLDOWNS;

export interface Item extends Holder {
  id: number;
}

export interface Patient extends Character, Holder {
  dead: boolean;
  _harm: number;
  _penalty: number;
  _isDown: boolean;
  _isDying: boolean;
  /** Whether the players know of today's damage. */
  _hurtToday: "no" | "in secret" | "openly";
  /** Where some fields follow a formula, the keys of those that have been given a value of their own. */
  _given?: readonly string[];
  /** Where a healer can have several patients: in the odds, what they have done that is still to reach them. */
  _spreads?: string;
}

export type OwnWorld = World<Patient>;

export const itemsOf = (holder: Holder, { key }: Field): Item[] => holder[key] as Item[];

/** The maximum of a pool, or of a track that has one. */
export const maxOf = (holder: Holder, { maximum }: Field): number => (maximum && holder[maximum.key]) as number;

/** A compiled formula. */
export interface Term {
  kind: Kind;
  of(frame: Frame): Value;
  /** In words, with the values that it last had if the frame keeps a `story`. */
  said(frame: Frame): string;
  constant?: Value | undefined;
  /** The words that it can be, if they are known. */
  choices?: readonly string[] | undefined;
  /** They are a field's, in their order. */
  isOrdered?: boolean | undefined;
  /** How tightly its outermost operator binds. */
  precedence?: number | undefined;
  /** Where it is some dice and nothing else. */
  pool?: Pool | undefined;
}

/** Something that is asked of a roll's faces, such as how many are 5 or more. */
export interface Measure {
  join(a: number, b: number): number;
  score(frame: Frame, face: number): number;
  said(dice: string, frame: Frame): string;
}

/** One figure for each measure. */
export type Figures = readonly number[];

export interface Pool {
  /** Where they are rolled, which is where a measure's formula is worked out. */
  scope: Scope;
  measured(measure: Measure): Term;
  /** Only for dice that are still to be rolled. */
  roll?(frame: Frame, measures: Measure[]): Figures;
}

/** A value that is worked out once, by `store`, and can then be read many times as `term`. */
export interface Kept {
  store(frame: Frame): void;
  term(): Term;
  pool?: Pool | undefined;
  choices?: Term["choices"];
  /** How many formulas read it. */
  readers: number;
}

export type Step = (frame: Frame) => void;

/** What some formulas and steps touch. */
export class Uses {
  /** Fields by key, a healer's with "healer." before it, and the circumstances: "@rest", "@care", "@place", "@age", "@self". */
  readonly reads = new Set<string>();
  readonly writes = new Set<string>();
  /** Those writes that are not plainly for the worse. */
  readonly mends = new Set<string>();
  /** Those writes that may be for the worse. */
  readonly harms = new Set<string>();
  /** The patient's fields that they read without saying whose. */
  readonly bare = new Set<string>();
  /** The lists that they add to. */
  readonly adds = new Set<string>();
  rolls = false;
  kills = false;
  size = 0;

  add(other: Uses): this {
    for (const part of ["reads", "writes", "mends", "harms", "bare", "adds"] as const)
      for (const key of other[part]) this[part].add(key);
    this.rolls ||= other.rolls;
    this.kills ||= other.kills;
    this.size += other.size;
    return this;
  }

  get isCircumstantial(): boolean {
    return [...this.reads].some((key) => key.startsWith("@"));
  }

  /** They read nothing but the patient's sheet, the healer's and the settings. */
  get isOfSheets(): boolean {
    return [...this.reads].every((key) => !key.startsWith("@") || key === "@care");
  }

  get changesHealer(): boolean {
    return [...this.writes].some((key) => key.startsWith("healer."));
  }
}

/** The names that a whole file gives. */
export interface Names {
  character: Field[];
  place: Field[];
  settings: Field[];
  formulas: { key: string; parameters: string[]; source: unknown; path: Path }[];
  steps: { name: string; source: unknown }[];
  /** The field that keeps each timed rule's time, or the time until its limit is over, and the list whose items have it. */
  timers: { name: string; key: string; list: Field | undefined; isLimit?: true }[];
  /** The lists that anything reads or goes through. */
  visited: Set<string>;
  hasCare: boolean;
  /** The time since a wound matters up to here. */
  oldest: number;
  /** How many slots and terms have been made. */
  slots: number;
  size: number;
  /** How deep in steps the compiler now is. */
  depth: number;
  /** Every name that a formula can use bare. */
  taken: string[];
}

export interface Scope {
  names: Names;
  uses: Uses;
  /** Whose fields a bare name means. */
  subject: "patient" | "healer";
  /** The file has said so, as in `patient.total`. */
  isExplicit?: boolean;
  /** Why dice, a healer, the circumstances or the time since the wound cannot be used here, if they cannot. */
  without: { dice?: string; healer?: string; circumstances?: string; age?: string; healerAtHand?: boolean };
  /** The lists that are being gone through, the innermost first, with the slot of the present item. */
  items: readonly { list: Field; slot: number }[];
  locals: ReadonlyMap<string, Kept>;
  /** The named formulas and steps that are being spelled out. */
  inside: readonly string[];
}

/** What one rule or action has done, for the journal. */
export class Story {
  readonly events: string[] = [];
  /** It has rolled dice or said something, so it is told even if nothing changes, and never folded into other days. */
  isNews = false;
  hasSpoken = false;
  /** The value that each term last had, and the faces of dice. */
  readonly seen = new Map<unknown, Value>();
  /** The items that it concerns, any of which may be a secret. */
  readonly items: Item[] = [];
}

/** Enough for a quiet day of one character with a long sheet. */
const DAY_OF_WORK = 600;

/** Where no meter counts the work, as in play, there is a fixed amount of it, and a little more for each day. */
class Allowance implements Work {
  private left: number = LIMITS.rulesWork;
  private spare = 3 * LIMITS.rulesWork;

  addDay(): void {
    const more = Math.min(this.spare, DAY_OF_WORK);
    this.spare -= more;
    this.left += more;
  }

  add(units: number): void {
    this.left -= units;
    if (this.left < 0)
      throw new Fault(
        "These rules take too much work to play for so long. Look for one that happens every minute, and never ends.",
      );
  }
}

const allowances = new WeakMap<object, Allowance>();

function workIn(scene: StepScene): Work {
  const { meter, dice } = scene;
  if (meter) return meter;
  // Those dice last for a whole entry or question, through many scenes.
  const owner = dice instanceof ActionDice || dice instanceof EveryRoll ? dice : scene;
  if (!allowances.has(owner)) allowances.set(owner, new Allowance());
  return allowances.get(owner) as Allowance;
}

/** A long wait may take more work than a short one. */
export function allowForDay(scene: StepScene): void {
  const work = workIn(scene);
  if (work instanceof Allowance) work.addDay();
}

const PLAIN = {};

export class Frame {
  readonly patient: Patient;
  readonly world: StepScene["world"];
  /** Someone whose numbers are all 0, where nobody is tending. */
  healer: Patient;
  isTended = false;
  dice: Dice | undefined;
  story: Story | undefined;
  /** The rule or action that is running, and what its dice are for. */
  title = "";
  why = "";
  /** The file's own words say what the dice are for. */
  isWhyWhole = false;
  /** What the game master has said of the items that it adds. */
  wound: { called?: string | undefined; hidden?: boolean | undefined } = PLAIN;
  /** What the value that is being worked out is for. */
  purpose = "";
  /** Tells a later roll from the first, for a table that is asked for both. */
  lastResult = "";
  /** The name of the first result that it came to. */
  result: string | undefined;
  readonly slots: unknown[] = [];
  private readonly meter: Work | undefined;
  private readonly work: { left: number };

  /** With no scene it only reads. */
  constructor(patient: Patient, world: StepScene["world"], scene?: StepScene) {
    this.patient = patient;
    this.healer = patient;
    this.world = world;
    this.dice = scene?.dice;
    this.meter = scene && workIn(scene);
    this.work = { left: LIMITS.rulesWork / (this.dice instanceof EveryRoll ? 4 : 100) };
  }

  /** For a formula that stands by itself, such as a field's maximum. Slot 0 is always the item that it is about. */
  about(person: Patient, holder: Holder = person): Frame {
    if (person === this.patient && holder === person) return this;
    const frame = new Frame(person, this.world);
    frame.slots[0] = holder;
    return Object.assign(frame, { meter: this.meter, work: this.work, title: this.title });
  }

  /** So that a table which is asked for dice knows what they decide. */
  valueFor<T>(purpose: string, work: (frame: Frame) => T): T {
    this.purpose = purpose;
    const value = work(this);
    this.purpose = "";
    return value;
  }

  /** `terms` is how many parts of formulas are about to be worked out. */
  spend(terms: number): void {
    const units = terms / 4;
    this.meter?.add(units);
    this.work.left -= units;
    if (this.work.left < 0) this.fault("it takes too much work. Use fewer dice, or fewer lists inside lists");
  }

  fault(why: string): never {
    throw new Fault(`${this.title || "A formula"} cannot be worked out for ${this.patient.name}: ${why}.`);
  }
}

/** For what is only shown. The fault itself is told when the rule comes to be played. */
export function unlessFault<T>(work: () => T, otherwise: T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Fault) return otherwise;
    throw error;
  }
}
