import type { Roll, Rolled } from "../core/dice.ts";
import type { Input, Party, Step } from "../core/party.ts";
import type { Scene } from "../core/scene.ts";
import type { CharacterOf, World } from "../core/world.ts";
import type { Budget } from "./budget.ts";
import { type Chooser, type Distribution, each, Paths, Tally, totalsOf } from "./chance.ts";
import type { Modelled } from "./model.ts";

/** One condition that a character can be in, or several that look the same from outside. */
export interface State<W extends World> {
  readonly id: number;
  readonly table: Table<W>;
  readonly character: CharacterOf<W>;
  readonly isFit: boolean;
  readonly isDead: boolean;
  /** The single states that it stands for, if there are several. */
  readonly blend: Distribution<State<W>> | undefined;
  signal: number | string | undefined;
  readonly moves: Move<W>[];
}

interface Move<W extends World> extends Distribution<State<W>> {
  readonly step: unknown;
  readonly input: Input;
  /** The same, with outcomes of one signal blended. */
  blended: Distribution<State<W>> | undefined;
}

interface Table<W extends World> {
  readonly known: Map<number | string, State<W>>;
}

const NO_FACES: readonly number[] = [];

/** Learns what each step does to each state, by running the rule itself once for each way that its dice can fall. */
export class States<W extends World> {
  readonly all: State<W>[] = [];
  readonly ruleset: Modelled<W>;
  readonly world: W;
  readonly budget: Budget;
  private readonly scene: Scene<W>;
  private readonly tables = new Map<string, Table<W>>();
  private readonly paths = new Paths();
  private readonly rolls: Distribution<number>[] = [];
  private readonly totals = new Map<string, Distribution<number>>();

  constructor(ruleset: Modelled<W>, world: W, budget: Budget) {
    this.ruleset = ruleset;
    this.world = world;
    this.budget = budget;
    this.scene = { ruleset, world, dice: { roll: (roll) => this.roll(roll) } };
  }

  of(character: CharacterOf<W>): State<W> {
    const table = this.tables.get(character.name) ?? { known: new Map() };
    this.tables.set(character.name, table);
    return this.intern(table, character);
  }

  after<I extends Input>(state: State<W>, step: Step<W, I>, input: I): Move<W> {
    for (const move of state.moves) if (move.step === step && move.input === input) return move;
    const tally = new Tally<State<W>>();
    if (state.blend) {
      each(state.blend, (single, share) => {
        const move = this.after(single, step, input);
        this.budget.spend(move.outcomes.length);
        each(move, (next, chance) => tally.add(next, share * chance));
      });
    } else {
      do {
        this.budget.spend(25);
        const character = { ...state.character };
        step(this.scene, character, input);
        tally.add(this.intern(state.table, character), this.paths.chance);
      } while (this.paths.next());
    }
    const move = { step, input, outcomes: tally.outcomes, chances: tally.chances, blended: undefined };
    state.moves.push(move);
    return move;
  }

  /** Like `after`, but outcomes that nobody else can tell apart stay together as one. */
  blendedAfter<I extends Input>(state: State<W>, step: Step<W, I>, input: I): Distribution<State<W>> {
    const move = this.after(state, step, input);
    move.blended ??= move.outcomes.length === 1 ? move : this.blend(move);
    return move.blended;
  }

  private blend(spread: Distribution<State<W>>): Distribution<State<W>> {
    const bySignal = new Map<State<W>["signal"], { outcomes: State<W>[]; chances: number[] }>();
    each(spread, (state, chance) => {
      state.signal ??= this.ruleset.model.signal?.(state.character, this.world);
      const alike = bySignal.get(state.signal) ?? { outcomes: [], chances: [] };
      bySignal.set(state.signal, alike);
      alike.outcomes.push(state);
      alike.chances.push(chance);
    });
    const blended = new Tally<State<W>>();
    for (const { outcomes, chances } of bySignal.values()) {
      const first = outcomes[0] as State<W>;
      const total = chances.reduce((sum, chance) => sum + chance);
      const blend = { outcomes, chances: chances.map((chance) => chance / total) };
      if (total > 0) blended.add(outcomes.length === 1 ? first : this.add(first.table, first.character, blend), total);
    }
    return blended;
  }

  private intern(table: Table<W>, character: CharacterOf<W>): State<W> {
    const key = this.ruleset.model.key(character);
    let state = table.known.get(key);
    if (!state) {
      state = this.add(table, character, undefined);
      table.known.set(key, state);
    }
    return state;
  }

  private add(table: Table<W>, character: CharacterOf<W>, blend: State<W>["blend"]): State<W> {
    // A state takes far more memory than a step takes time.
    this.budget.spend(100);
    const isFit = this.ruleset.isFit(character);
    const isDead = this.ruleset.isDead(character);
    const state = { id: this.all.length, table, character, isFit, isDead, blend, signal: undefined, moves: [] };
    this.all.push(state);
    return state;
  }

  private roll(roll: Roll): Rolled {
    const { paths, rolls } = this;
    if (!paths.isRetracing) rolls[paths.depth] = this.totalsOf(roll);
    const { outcomes, chances } = rolls[paths.depth] as Distribution<number>;
    return { faces: NO_FACES, total: outcomes[paths.choose(chances)] as number };
  }

  private totalsOf(roll: Roll): Distribution<number> {
    const { count, sides, score } = roll;
    // The scores, as the faces at which they change, tell one test from another.
    let key = `${count}d${sides}`;
    for (let face = 1, last = -1; score && face <= sides; face++) {
      const scored = score(face);
      if (scored !== last) key += ` ${face}:${scored}`;
      last = scored;
    }
    let totals = this.totals.get(key);
    if (!totals) {
      totals = totalsOf(roll);
      this.budget.spend((count * totals.outcomes.length * (score ? 2 : sides)) / 2);
      this.totals.set(key, totals);
    }
    return totals;
  }
}

/** A party whose steps are looked up. `ids` holds each member's state, and may have more numbers after them. */
export class TabledParty<W extends World> implements Party<W> {
  readonly members: CharacterOf<W>[] = [];
  private ids: number[] = [];
  private chooser: Chooser = new Paths();
  private readonly states: States<W>;
  private readonly size: number;
  private readonly blends: boolean;

  constructor(states: States<W>, size: number, blends: boolean) {
    this.states = states;
    this.size = size;
    this.blends = blends;
  }

  /** From now on, steps change `ids` in place, as `chooser` decides. */
  seat(ids: number[], chooser: Chooser): void {
    this.ids = ids;
    this.chooser = chooser;
    for (let seat = 0; seat < this.size; seat++) this.members[seat] = this.stateAt(seat).character;
  }

  apply<I extends Input>(seat: number, step: Step<W, I>, input: I): void {
    const { states } = this;
    const from = this.stateAt(seat);
    const { outcomes, chances } = this.blends
      ? states.blendedAfter(from, step, input)
      : states.after(from, step, input);
    const to = outcomes[outcomes.length === 1 ? 0 : this.chooser.choose(chances)] as State<W>;
    this.ids[seat] = to.id;
    this.members[seat] = to.character;
  }

  private stateAt(seat: number): State<W> {
    return this.states.all[this.ids[seat] as number] as State<W>;
  }
}
