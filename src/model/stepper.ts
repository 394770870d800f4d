import { type Chooser, Paths } from "../core/chance.ts";
import type { Dice } from "../core/dice.ts";
import { named, seatOf } from "../core/names.ts";
import type { Action, Input, Party, Scene, Step } from "../core/ruleset.ts";
import { advance } from "../core/time.ts";
import type { Character, World } from "../core/world.ts";
import type { State, States } from "./states.ts";
import type { Event, Span } from "./timeline.ts";

/** Only steps roll, and their results are looked up. */
const NO_DICE: Dice = {
  roll({ why }) {
    throw new Error(`${why} was rolled outside a step`);
  },
};

/** A joint state partway through a span. */
export interface Midway {
  ids: number[];
  minute: number;
  /** How many of the span's events are behind it. */
  done: number;
  chance: number;
  paid: number;
}

export const isAtEnd = ({ minute, done }: Midway, { to, events }: Span): boolean =>
  minute === to && done === events.length;

interface Settings {
  blends?: boolean;
  keepsStores?: boolean;
  /** After it, nothing draws on the stores, and they are forgotten. */
  lastEvent?: Event | undefined;
}

/** An action for those of a party who are present, or nothing if it concerns none of them. */
function forThose(present: readonly Character[], action: Action): Action | undefined {
  const isHere = (name: unknown): boolean => named(present, String(name)) !== undefined;
  if (!Array.isArray(action.who)) return action;
  const who = action.who.filter(isHere);
  return who.length > 0 ? { ...action, who } : undefined;
}

/** Whether all whom an action names are present. */
const isAmong = (present: readonly Character[], { patient, healer, who }: Action): boolean =>
  [patient, healer, who].every((name) => typeof name !== "string" || named(present, name));

/**
 * Passes time for some characters, by the code that passes it in play, with each rule's result looked up.
 * `ids` holds each member's state, in party order. If it `keepsStores`, one more number is what the party owns.
 */
export class Stepper implements Party {
  readonly members: Character[] = [];
  private readonly states: States;
  private readonly size: number;
  private readonly blends: boolean;
  private readonly keepsStores: boolean;
  private readonly lastEvent: Event | undefined;
  private readonly scene: Scene;
  private ids: number[] = [];
  /** The number of the stores that the scene has. */
  private stores: number | undefined;
  /** The joint state that the span began in. */
  private first: readonly number[] = [];
  /** An action cannot be tried on a blend, so there is none until the last event is behind. */
  private isBlending = false;
  private isLastEventful = false;
  private examined: number | undefined;
  private chooser: Chooser = new Paths();

  constructor(states: States, size: number, { blends = false, keepsStores = false, lastEvent }: Settings = {}) {
    this.states = states;
    this.size = size;
    this.blends = blends && states.ruleset.hints.signal !== undefined;
    this.keepsStores = keepsStores;
    this.lastEvent = lastEvent;
    this.scene = { ruleset: states.ruleset, world: { ...states.world }, dice: NO_DICE, meter: states.meter };
  }

  apply<I extends Input>(seat: number, step: Step<World, I>, input: I): void {
    const { states } = this;
    const from = states.at(this.ids[seat]);
    const { outcomes, chances } = this.isBlending
      ? states.blendedAfter(from, step, input)
      : states.after(from, step, input);
    this.take(seat, outcomes, chances);
  }

  examine(seat: number): void {
    const { blend } = this.states.at(this.ids[seat]);
    if (!blend) return;
    if (seat < this.first.length && this.states.at(this.first[seat]).blend) this.examined ??= seat;
    else this.take(seat, blend.outcomes, blend.chances);
  }

  private take(seat: number, outcomes: readonly State[], chances: readonly number[]): void {
    const to = outcomes[outcomes.length === 1 ? 0 : this.chooser.choose(chances, seat)] as State;
    this.ids[seat] = to.id;
    this.members[seat] = to.character;
  }

  /** Follows up an act, on `ids` itself. */
  afterAct(ids: number[]): void {
    this.seat(ids, this.scene.world.minute, this.chooser);
    this.states.ruleset.time.afterAct?.(this, this.scene.world);
  }

  /** Plays a span on `ids` itself, as `chooser` decides. Returns the coin that is paid in it. */
  sample(ids: number[], { from, to, events }: Span, chooser: Chooser): number {
    const { world } = this.scene;
    this.seat(ids, from, chooser);
    world.spent = 0;
    for (let done = 0; done < events.length || world.minute < to; ) done += this.proceed(events[done], to);
    return world.spent;
  }

  /** Visits each way that a span can end, from states that are no blends. Each list that `visit` gets is its to keep. */
  each(ids: readonly number[], span: Span, visit: (ids: number[], chance: number, paid: number) => void): void {
    // Ways that part during the span are merged as they go, the earliest first.
    let waiting: Map<string, Midway> | undefined;
    const reach = (to: Midway): void => {
      if (isAtEnd(to, span)) {
        visit(to.ids, to.chance, to.paid);
        return;
      }
      waiting ??= new Map();
      const key = `${to.minute} ${to.done} ${to.paid} ${to.ids}`;
      this.states.meter.add(20 + waiting.size / 8);
      to.chance += waiting.get(key)?.chance ?? 0;
      waiting.set(key, to);
    };
    let from: Midway | undefined = { ids: ids as number[], minute: span.from, done: 0, chance: 1, paid: 0 };
    for (; from; from = waiting && takeEarliest(waiting)) this.hop(from, span, ids, reach);
  }

  /**
   * The same, but only as far as the next time that ways part. `first` is the joint state that the span began in. If a
   * member who began as a blend is examined, it gives up and returns their seat, to be taken from each single state.
   */
  hop(from: Midway, span: Span, first: readonly number[], reach: (to: Midway) => void): number | undefined {
    const { to: end, events } = span;
    this.first = first;
    this.examined = undefined;
    this.isLastEventful = end >= (this.lastEvent?.minute ?? end);
    const { world } = this.scene;
    const paths = new Paths();
    do {
      const ids = from.ids.slice();
      let { done } = from;
      this.seat(ids, from.minute, paths);
      world.spent = from.paid;
      while (paths.depth === 0 && (done < events.length || world.minute < end)) done += this.proceed(events[done], end);
      if (this.examined !== undefined) return this.examined;
      reach({ ids, minute: world.minute, done, chance: from.chance * paths.chance, paid: world.spent });
    } while (paths.next());
    return undefined;
  }

  private seat(ids: number[], minute: number, chooser: Chooser): void {
    this.ids = ids;
    this.chooser = chooser;
    this.scene.world.minute = minute;
    if (this.keepsStores && this.stores !== ids[this.size])
      Object.assign(this.scene.world, this.states.stores.at(ids[this.size]));
    this.stores = ids[this.size];
    for (let seat = 0; seat < this.size; seat++) this.members[seat] = this.states.at(ids[seat]).character;
  }

  /** Plays the next event if it is due, and otherwise lets time pass. Returns how many events it has played. */
  private proceed(event: Event | undefined, end: number): number {
    const { scene, states, size } = this;
    const { minute } = scene.world;
    states.meter.add(3 * size + 6);
    if (event?.minute !== minute) {
      this.isBlending = this.blends && this.isLastEventful && !event;
      advance(scene, this, (event?.minute ?? end) - minute);
      if (this.keepsStores) this.ids[size] = states.stores.numberOf(scene.world, this.stores);
      // Time may have changed the scene's stores.
      if (this.stores !== this.ids[size]) this.seat(this.ids, scene.world.minute, this.chooser);
      return 0;
    }
    const action = forThose(this.members, event.action);
    if (action && isAmong(this.members, action)) this.play(event, action);
    if (this.keepsStores && event === this.lastEvent) {
      this.ids[size] = 0;
      this.seat(this.ids, minute, this.chooser);
    }
    return 1;
  }

  private play(event: Event, action: Action): void {
    const { scene, states, members } = this;
    const { minute } = scene.world;
    if (event.forEach) {
      for (const name of action.who as string[]) this.apply(seatOf(members, name), event.forEach, undefined);
    } else {
      const [ways, chances]: [{ ids: number[]; paid: number }[], number[]] = [[], []];
      const present = members.map((_, seat) => states.at(this.ids[seat]));
      const note = (after: State[], chance: number, world: World): void => {
        const ids = [...after.map(({ id }) => id), ...(this.keepsStores ? [states.stores.numberOf(world)] : [])];
        ways.push({ ids, paid: world.spent });
        chances.push(chance);
      };
      const stores = this.keepsStores ? states.stores.at(this.ids[this.size]) : {};
      // An event that this outcome has made pointless is refused, and so passed over.
      if (!states.tryAction(action, present, minute, note, stores)) {
        if (!states.refusals.has(event)) states.refusals.set(event, states.lastRefusal);
        return;
      }
      const way = ways[ways.length === 1 ? 0 : this.chooser.choose(chances)] as (typeof ways)[number];
      Object.assign(this.ids, way.ids);
      scene.world.spent += way.paid;
      this.seat(this.ids, minute, this.chooser);
    }
    states.ruleset.time.afterAct?.(this, scene.world);
    states.refusals.set(event, null);
  }
}

function takeEarliest(waiting: Map<string, Midway>): Midway | undefined {
  let earliest: [string, Midway] | undefined;
  for (const entry of waiting) if (!earliest || entry[1].minute < earliest[1].minute) earliest = entry;
  if (earliest) waiting.delete(earliest[0]);
  return earliest?.[1];
}
