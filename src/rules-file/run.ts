import { LIMITS } from "../core/limits.ts";
import type { StepScene } from "../core/ruleset.ts";
import { asBelieved, update } from "../core/secrets.ts";
import { type Heading, tell, tellDeath } from "./account.ts";
import { follow, unsteadyIn } from "./bounds.ts";
import { isGauge } from "./fields.ts";
import type { Formula } from "./formula.ts";
import type { Game, Rule, TimedRule, Trigger } from "./game.ts";
import {
  type Field,
  Frame,
  type Holder,
  type Item,
  itemsOf,
  maxOf,
  type Patient,
  Story,
  type Uses,
  type Value,
} from "./scope.ts";
import { allItems, store } from "./statements.ts";

/** The character, or each of their items if the rule has a list. */
export const holdersOf = ({ list }: Pick<Rule, "list">, patient: Patient): readonly Holder[] =>
  list ? itemsOf(patient, list) : [patient];

export function allHold(parts: readonly Formula[], frame: Frame, holder: Holder): boolean {
  frame.slots[0] = holder;
  for (const part of parts) if (!part.of(frame)) return false;
  return true;
}

/** Whether it is for them, as far as their own sheet decides. */
export const concerns = (rule: TimedRule, frame: Frame, holder: Holder): boolean =>
  !frame.patient.dead && !(rule.skipsTheFit && frame.patient._harm === 0) && allHold(rule.own, frame, holder);

export const applies = (rule: TimedRule, frame: Frame, holder: Holder): boolean =>
  concerns(rule, frame, holder) && allHold(rule.circumstances, frame, holder);

/** The items that a line could give away: the one that it is about, and all of each list that its rule reads. */
export function secretsIn(
  { lists }: Game,
  patient: Patient,
  uses: Uses | undefined,
  about: Holder | undefined,
): Item[] {
  const read = allItems(
    patient,
    lists.filter(({ key }) => uses?.reads.has(key)),
  );
  return [...new Set([...(about && about !== patient ? [about as Item] : []), ...read])].filter(({ id }) => id > 0);
}

/** Gives them lists and items of their own, which can be edited. */
export function detach({ lists, fields, timed }: Game, frame: Frame): void {
  const { patient } = frame;
  frame.spend(4 * (fields.length + timed.length));
  for (const list of lists) {
    const items = itemsOf(patient, list);
    frame.spend(4 * items.length * (2 + list.fields.length + timed.length));
    patient[list.key] = items.map((item) => ({ ...item }));
  }
}

const isAlike = (a: Holder, b: Holder | undefined): boolean => Object.keys(a).every((key) => a[key] === b?.[key]);

/**
 * One change to a character, and all that follows from it. Steps edit the character's items freely, so it gives them
 * lists of their own until `finish`.
 */
export class Run {
  readonly frame: Frame;
  private readonly game: Game;
  private readonly scene: StepScene;
  private readonly start: Patient;
  /** As the journal last told of them. */
  private told: Patient;
  /** The fields whose bounds may have moved. */
  private bounded: readonly Field[];
  /** The value that each trigger last saw, by item. */
  private readonly watched: Map<unknown, Value>[];

  /** A new character has no past, so every condition that holds has just come true. */
  constructor(game: Game, scene: StepScene, patient: Patient, isNew = false) {
    this.game = game;
    this.scene = scene;
    this.frame = new Frame(patient, scene.world, scene);
    this.start = { ...patient };
    this.told = this.start;
    this.bounded = unsteadyIn(game);
    detach(this.game, this.frame);
    this.watched = game.triggers.map(
      (trigger) => new Map(isNew ? [] : holdersOf(trigger, patient).map((one) => [one.id, this.watch(trigger, one)])),
    );
  }

  /** The sheet or the house rules have been edited, which can move any bound. */
  edited(): this {
    this.bounded = this.game.fields;
    follow(this.game, this.frame);
    return this;
  }

  /** Plays some steps, for the item with this id if there is a list, and says what they did. */
  play(heading: Heading, { step, list, uses }: Partial<Pick<Rule, "step" | "list" | "uses">>, id?: number): void {
    const { frame, scene } = this;
    const { patient } = frame;
    const item = list && itemsOf(patient, list).find((one) => one.id === id);
    frame.slots[0] = item;
    frame.title = heading.title;
    frame.story = scene.journal && new Story();
    frame.lastResult = "";
    frame.isWhyWhole = heading.why !== undefined;
    frame.why = heading.why ?? `${heading.title} for ${patient.name}${item ? ` (${item.name})` : ""}`;
    if (frame.story) frame.story.items.push(...secretsIn(this.game, patient, uses, item));
    step?.(frame);
    const { story } = frame;
    frame.story = undefined;
    this.tidy();
    if (!story) return;
    tell(this.game, scene, { ...heading, item }, this.told, patient, story);
    this.told = { ...patient };
    detach(this.game, this.frame);
  }

  /** `isEdit` is for the game master's word, which rolls no dice and kills nobody. */
  finish({ isEdit = false, isUnseen = false } = {}): void {
    const { game, frame, start } = this;
    const { patient } = frame;
    if (isEdit) this.edited();
    // After `play` this is a second pass, for a bound that reads a field further down the sheet.
    this.tidy();
    this.setOff(isEdit);
    const isFatal = !patient.dead && Boolean(game.dead?.of(frame));
    patient.dead ||= isFatal;
    if (patient.dead && !start.dead) tellDeath(this.scene, frame, isFatal ? game.dead : undefined);
    appraise(game, frame);
    if (patient._isDying && !start._isDying)
      this.scene.journal?.say("dying", [patient], `${patient.name} is dying.`, { tone: "danger" });
    for (const list of game.lists) {
      const [was, now] = [itemsOf(start, list), itemsOf(patient, list)];
      if (was.length === now.length && now.every((item, at) => isAlike(item, was[at]))) patient[list.key] = was;
    }
    if (!isEdit && (isUnseen || Object.keys(patient.believed).length > 0)) this.keepBeliefs(isUnseen);
  }

  private watch({ watched }: Trigger, holder: Holder): Value {
    this.frame.slots[0] = holder;
    return watched.of(this.frame);
  }

  /** Brings each value within bounds that may have moved, and takes out the items that have ended. */
  private tidy(): void {
    const { frame, game } = this;
    const { patient } = frame;
    const bound = (fields: readonly Field[], holder: Holder): void => {
      for (const field of fields) {
        const { derived, least, most, key } = field;
        if (derived !== undefined) store(frame, field, holder, patient, Number.POSITIVE_INFINITY);
        else if (least || most || isGauge(field)) store(frame, field, holder, patient, holder[key] as number);
      }
    };
    for (const list of game.lists) {
      const items = itemsOf(patient, list);
      for (const item of items) bound(list.fields, item);
      if (list.endsWhen) patient[list.key] = items.filter((item) => !list.endsWhen?.of(frame.about(patient, item)));
    }
    bound(this.bounded, patient);
  }

  private setOff(isEdit: boolean): void {
    for (let times = 0, next = this.nextTrigger(isEdit); next; next = this.nextTrigger(isEdit)) {
      const { trigger, holder, seen } = next;
      const { name, list, watched, isChange } = trigger;
      if (++times > LIMITS.rulesParts) this.frame.fault("it is set off again and again, without end");
      const read = (): string => {
        const item = list && itemsOf(this.frame.patient, list).find(({ id }) => id === holder.id);
        const all = { ...this.frame.patient, ...item } as Holder;
        return JSON.stringify([...watched.uses.reads].map((key) => all[key]));
      };
      const before = read();
      this.play({ rule: "rule", title: name }, trigger, holder.id as number);
      // A clock that has filled twice over is emptied twice.
      if (!isChange && read() !== before) seen.delete(holder.id);
    }
  }

  private nextTrigger(isEdit: boolean): { trigger: Trigger; holder: Holder; seen: Map<unknown, Value> } | undefined {
    const { frame, game } = this;
    for (const [at, trigger] of frame.patient.dead ? [] : game.triggers.entries()) {
      if (isEdit && (trigger.uses.rolls || trigger.uses.kills)) continue;
      const seen = this.watched[at] as Map<unknown, Value>;
      for (const holder of holdersOf(trigger, frame.patient)) {
        const [was, now] = [seen.get(holder.id), this.watch(trigger, holder)];
        seen.set(holder.id, now);
        if (now !== was && (trigger.isChange ? was !== undefined : now) && trigger.condition(frame))
          return { trigger, holder, seen };
      }
    }
    return undefined;
  }

  /** What a secret has used up is still there for the players, until it is refilled. */
  private keepBeliefs(isUnseen: boolean): void {
    const { patient } = this.frame;
    for (const field of this.game.fields) {
      const { key, type } = field;
      const [from, to] = [this.start[key], patient[key]];
      if (from === to || type === "list") continue;
      const isFull = type === "pool" && to === maxOf(patient, field);
      patient[key] = from;
      const change = (value: unknown): unknown =>
        value === from || isFull || typeof value !== "number" ? to : Math.max(0, value + Number(to) - Number(from));
      update(patient, key, change, isUnseen);
    }
    if (!isUnseen) return;
    // To the players, a rest that a secret has restarted goes on.
    const believed = asBelieved(this.start);
    for (const { key } of this.game.names.timers.filter(({ list }) => !list)) {
      const actual = patient[key];
      patient[key] = believed[key];
      update(patient, key, () => actual, true);
    }
  }
}

/** Writes down how they are doing, for all that asks without the settings to hand, and stops the timers that are over. */
export function appraise(game: Game, frame: Frame): void {
  const { patient } = frame;
  const isFit = !patient.dead && game.fit.of(frame);
  const harm = isFit ? 0 : game.harm(frame);
  patient._harm = isFit || harm > 0 ? harm : 1;
  patient._penalty = game.penalty ? Math.abs(Number(game.penalty.of(frame))) : 0;
  patient._isDown = patient.dead || Boolean(game.down?.of(frame));
  patient._isDying = false;
  if (isFit) patient.sinceHurt = game.names.oldest;
  for (const rule of game.timed) {
    const { timer, uses, own, list } = rule;
    for (const holder of timer || uses.kills ? holdersOf(rule, patient) : []) {
      if (timer && holder[timer.key] === 0 && !uses.kills) continue;
      const isOn = concerns(rule, frame, holder as Item);
      patient._isDying ||= isOn && uses.kills && Boolean(own.length || list) && (!timer || holder[timer.key] !== null);
      if (timer && !isOn && (!timer.pauses || isFit || patient.dead)) holder[timer.key] = 0;
    }
  }
}
