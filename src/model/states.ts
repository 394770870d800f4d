import { EveryRoll } from "../core/chance.ts";
import { type Distribution, each, Tally } from "../core/distribution.ts";
import { Fault, Refusal } from "../core/refusal.ts";
import type { Action, Input, Ruleset, Step, StepScene } from "../core/ruleset.ts";
import { type Character, type Id, identityOf, type World } from "../core/world.ts";
import { type Meter, TooMuchWork } from "./meter.ts";
import { type Stores, StoresTable } from "./stores.ts";
import type { Event, Timeline } from "./timeline.ts";
import { Variations } from "./variations.ts";

/** One condition that a character can be in, or several that look the same from outside. */
export interface State {
  readonly id: number;
  readonly character: Character;
  readonly isFit: boolean;
  readonly isDead: boolean;
  readonly isOut: boolean;
  /** The single states that it stands for, if there are several. */
  readonly blend: Distribution<State> | undefined;
  signal: number | string | undefined;
  readonly transitions: Transition[];
}

interface Transition extends Distribution<State> {
  readonly step: unknown;
  readonly input: Input;
  /** The same, with outcomes of one signal blended. */
  blended: Distribution<State> | undefined;
}

const [USUAL_FIELDS, USUAL_TEXT] = [60, 800];
/** More would not fit in the memory that is promised, whatever the budget. */
const MOST_STATES = 350_000;

const SURE: readonly number[] = [1];

/** Something that is worked out once for each state. */
export class PerState<T> {
  private readonly values: (T | undefined)[] = [];
  private readonly states: States;
  private readonly work: (state: State) => T;

  constructor(states: States, work: (state: State) => T) {
    this.states = states;
    this.work = work;
  }

  of(id: number | undefined): T {
    const { values } = this;
    const known = (id as number) < values.length ? values[id as number] : undefined;
    return known === undefined ? this.find(id as number) : known;
  }

  private find(id: number): T {
    const { values } = this;
    const value = this.work(this.states.at(id));
    this.states.meter.add(Math.max(0, id - values.length) >> 3);
    while (values.length <= id) values.push(undefined); // A list with gaps is slow.
    values[id] = value;
    return value;
  }
}

/** How much of a character is kept: all, what matters while help may come, or what matters to their rest alone. */
export type Detail = "whole" | "helped" | "resting";

/** An action that is still to come may turn on anything about a character, so then nothing is forgotten. */
export const detailFor = ({ events }: Timeline, otherwise: Detail): Detail => (events.length > 0 ? "whole" : otherwise);

/** Learns what each step does to each state, by running the rule itself once for each way that its dice can fall. */
export class States {
  readonly ruleset: Ruleset;
  /** The world at the start, without what cannot matter to recovery. */
  readonly world: World;
  readonly stores: StoresTable;
  /** For each event that has been tried, why the rules refused it, or null once they have allowed it. */
  readonly refusals = new Map<Event, string | null>();
  /** The reason for the latest refusal in `tryAction`. */
  lastRefusal = "";
  readonly meter: Meter;
  private readonly all: State[] = [];
  private readonly detail: Detail;
  private readonly dice = new EveryRoll();
  private readonly scene: StepScene;
  private readonly variations = new Map<Id, Variations<Character, State>>();
  /** By a hash of their outcomes and chances. */
  private readonly blends = new Map<number, State>();

  constructor(ruleset: Ruleset, world: World, meter: Meter, detail: Detail) {
    const { settings, places, departed } = world;
    this.ruleset = ruleset;
    this.world = ruleset.money.open({ ...world, hits: [], purse: null, spent: 0, believed: {} });
    this.stores = new StoresTable(ruleset, this.world);
    this.meter = meter;
    this.detail = detail;
    // A step's result is kept by its character and its input, so it is given nothing else that can change.
    this.scene = {
      ruleset,
      world: { settings, places, departed, characters: world.characters.map(identityOf) },
      dice: this.dice,
      meter,
    };
  }

  of(character: Character): State {
    const variations = this.variationsOf(character);
    return this.intern(variations, variations.open(Object.values(character)));
  }

  at(id: number | undefined): State {
    return this.all[id as number] as State;
  }

  after<I extends Input>(state: State, step: Step<World, I>, input: I): Transition {
    for (const known of state.transitions) if (known.step === step && known.input === input) return known;
    const learned = this.learn(state, step, input);
    state.transitions.push(learned);
    return learned;
  }

  /** For a step that rolls no dice. */
  next<I extends Input>(state: State, step: Step<World, I>, input: I): State {
    return this.after(state, step, input).outcomes[0] as State;
  }

  /** Like `after`, but outcomes that nobody else can tell apart stay together as one. */
  blendedAfter<I extends Input>(state: State, step: Step<World, I>, input: I): Distribution<State> {
    const transition = this.after(state, step, input);
    transition.blended ??= transition.outcomes.length === 1 ? transition : this.blend(transition);
    return transition.blended;
  }

  /** Plays an action on some characters once for each way that its dice can fall. False if the rules refuse it. */
  tryAction(
    action: Action,
    members: readonly State[],
    minute: number,
    visit: (after: State[], chance: number, world: World) => void,
    stores: Stores = {},
  ): boolean {
    const { ruleset, dice } = this;
    const before = members.map(({ character }) => [this.variationsOf(character), Object.values(character)] as const);
    const ways: Parameters<typeof visit>[] = [];
    try {
      do {
        this.count(80 + 25 * members.length);
        const world = { ...this.world, ...stores, minute, characters: before.map(([own, values]) => own.open(values)) };
        const scene = { ruleset, world, dice, meter: this.meter, override: action.override === true, isPartial: true };
        ruleset.actions[action.do]?.perform(scene, action as never);
        const after = before.map(([own], seat) => this.intern(own, world.characters[seat] as Character));
        ways.push([after, dice.chance, world]);
      } while (dice.next());
    } catch (error) {
      dice.reset();
      if (!(error instanceof Refusal) || error instanceof Fault) throw error;
      this.meter.add(300);
      this.lastRefusal = error.message;
      return false;
    }
    for (const way of ways) visit(...way);
    return true;
  }

  private count(units: number): void {
    const { work } = this.dice;
    this.dice.work = 0;
    this.meter.add(units + work);
  }

  private learn<I extends Input>(state: State, step: Step<World, I>, input: I): Transition {
    const { dice } = this;
    const tally = new Tally<State>();
    if (state.blend) {
      each(state.blend, (single, share) => {
        const transition = this.after(single, step, input);
        this.meter.add(transition.outcomes.length);
        each(transition, (next, chance) => tally.add(next, share * chance));
      });
    } else {
      const variations = this.variationsOf(state.character);
      const values = Object.values(state.character);
      dice.reset();
      do {
        this.count(12);
        const character = variations.open(values);
        step(this.scene, character, input);
        tally.add(this.intern(variations, character), dice.chance);
      } while (dice.next());
    }
    // There are very many of these, and a list that has grown keeps room to spare.
    const chances = tally.chances.length === 1 && tally.chances[0] === 1 ? SURE : tally.chances.slice();
    return { step, input, outcomes: tally.outcomes.slice(), chances, blended: undefined };
  }

  private blend(spread: Distribution<State>): Distribution<State> {
    const bySignal = new Map<State["signal"], { outcomes: State[]; chances: number[] }>();
    each(spread, (state, chance) => {
      if (state.signal === undefined) {
        const signal = this.ruleset.hints.signal?.(state.character, this.world);
        state.signal = signal === undefined ? state.id : `${state.isFit} ${signal}`;
      }
      const alike = bySignal.get(state.signal) ?? { outcomes: [], chances: [] };
      bySignal.set(state.signal, alike);
      alike.outcomes.push(state);
      alike.chances.push(chance);
    });
    const blended = new Tally<State>();
    for (const { outcomes, chances } of bySignal.values()) {
      const first = outcomes[0] as State;
      const total = chances.reduce((sum, chance) => sum + chance);
      const blend = { outcomes, chances: chances.map((chance) => chance / total) };
      if (total > 0) blended.add(outcomes.length === 1 ? first : this.blendOf(blend), total);
    }
    return blended;
  }

  /** Different histories often leave the same blend, up to rounding. */
  private blendOf(blend: Distribution<State>): State {
    const { outcomes, chances } = blend;
    let key = 0;
    for (let at = 0; at < outcomes.length; at++)
      key = (Math.imul(key, 31) + (outcomes[at] as State).id + 1e6 * (chances[at] as number)) | 0;
    const known = this.blends.get(key);
    const isSame = (other: Distribution<State>): boolean =>
      other.outcomes.length === outcomes.length &&
      chances.every(
        (chance, at) =>
          other.outcomes[at] === outcomes[at] && Math.abs(chance - (other.chances[at] as number)) <= 1e-14 * chance,
      );
    if (known?.blend && isSame(known.blend)) return known;
    const state = this.add((outcomes[0] as State).character, blend);
    this.blends.set(key, state);
    return state;
  }

  private intern(variations: Variations<Character, State>, draft: Character): State {
    if (this.detail !== "whole") this.ruleset.hints.simplify?.(draft, this.detail === "helped");
    return variations.keep();
  }

  private variationsOf(character: Character): Variations<Character, State> {
    let variations = this.variations.get(character.id);
    if (!variations) {
      // A rules file can make a character of any size, and the work and the memory grow with it.
      const breadth = 4 * Math.max(0, Object.keys(character).length - USUAL_FIELDS);
      const make = (one: Character): State => {
        this.meter.add(breadth);
        return this.add(one, undefined);
      };
      variations = new Variations(character, make, (length) => this.meter.add(Math.max(0, length - USUAL_TEXT)));
      this.variations.set(character.id, variations);
    }
    return variations;
  }

  private add(character: Character, blend: State["blend"]): State {
    // This stands for its memory, which matters more than the time that it takes to make.
    this.meter.add(60);
    if (this.all.length >= MOST_STATES) throw new TooMuchWork();
    const { health } = this.ruleset;
    const state = {
      id: this.all.length,
      character,
      isFit: health.isFit(character),
      isDead: health.isDead(character),
      isOut: health.isOut(character, this.world.settings),
      blend,
      signal: undefined,
      transitions: [],
    };
    this.all.push(state);
    return state;
  }
}
