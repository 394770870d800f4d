import { type Distribution, each, Tally } from "../core/chance.ts";
import type { Input, Result, Shortcut, Step } from "../core/ruleset.ts";
import type { World } from "../core/world.ts";
import type { Option } from "./options.ts";
import { PerState, type State, type States } from "./states.ts";

/**
 * How an option can go. Each way that its dice fall has a usual outcome, and may have others that can be chosen once
 * the dice are seen. The outcomes of all the rolls stand in one row.
 */
export interface Outcomes {
  /** By roll: its chance, and where its outcomes start. One more start marks the end. */
  readonly chances: readonly number[];
  readonly starts: readonly number[];
  /** By outcome. */
  readonly patients: readonly State[];
  /** With a shortcut: by outcome, the input of the healer's step, and by roll, the ruleset's own result. */
  readonly tolls: readonly Input[];
  readonly results: readonly Result[] | undefined;
  /** Without one: by outcome, all else that the action did. */
  readonly changes: readonly Change[] | undefined;
  /** The most that it takes from the budget, and with a shortcut from the healer in a usual outcome. */
  readonly price: number;
  readonly worstToll: Input;
}

export interface Change {
  readonly healer: State | undefined;
  /** What it takes from the budget, and the potion that it takes from the stock. */
  readonly cost: number;
  readonly takes: string | undefined;
  /** Everyone whom it changes, by their place among those who were there. */
  readonly seats: readonly (readonly [seat: number, state: State])[];
}

/** What is known of one option, or one shortcut, for one patient's state. */
interface Known {
  readonly kind: object;
  readonly healer: Input;
  readonly outcomes: Outcomes | null;
}

type Layout = Pick<Outcomes, "chances" | "starts" | "tolls" | "worstToll"> & { inputs: readonly Input[] };

function upTo(last: number): number[] {
  const numbers: number[] = [];
  while (numbers.length <= last) numbers.push(numbers.length);
  return numbers;
}

const pairOf = (patient: State, healer = patient): State[] =>
  [...new Set([patient, healer])].sort((a, b) => a.character.id - b.character.id);

/** Finds what options lead to, and keeps it. */
export class OutcomeTable {
  /** Whether any move so far takes a measured toll of its healer. */
  hasDrain = false;
  private readonly states: States;
  private readonly withChoices: boolean;
  private readonly spend: number;
  /** The goods that are beyond the budget, by option and place. They cost the same for a patient in any state. */
  private readonly tooDear: string[][] = [];
  private readonly known: PerState<Known[]>;
  private readonly powers: PerState<{ of: unknown; power: Input }[]>;
  private readonly layouts = new Map<readonly Result[], Layout>();
  private readonly tolled: PerState<number[]>;

  /** Without choices, each roll has only its usual outcome. */
  constructor(states: States, { withChoices, spend }: { withChoices: boolean; spend: number }) {
    this.spend = spend;
    this.states = states;
    this.withChoices = withChoices;
    this.known = new PerState(states, () => []);
    this.powers = new PerState(states, () => []);
    this.tolled = new PerState(states, () => []);
  }

  /** As if the two were alone, whatever is left of the budget. Null if the rules refuse it, or if it could put the healer down. */
  of(option: Option, patient: State, healer: State | undefined, minute: number): Outcomes | null {
    const { shortcut } = option;
    if (healer && healer.character.place !== patient.character.place) return null;
    if (option.isGoods && this.tooDear[option.index]?.includes(patient.character.place)) return null;
    const kind = shortcut ?? option;
    const key = shortcut ? this.powerOf(shortcut, healer as State) : minute * 2 ** 24 + (healer?.id ?? 0);
    if (key === undefined) return null;
    const all = this.known.of(patient.id);
    let outcomes: Outcomes | null | undefined;
    for (let at = 0; at < all.length && outcomes === undefined; at++) {
      const one = all[at] as Known;
      if (one.kind === kind && one.healer === key) outcomes = one.outcomes;
    }
    if (outcomes === undefined) {
      outcomes = shortcut
        ? this.stepped(shortcut, patient, key)
        : this.tried(option, patient, healer, pairOf(patient, healer), minute);
      all.push({ kind, healer: key, outcomes });
    }
    if (outcomes && option.isGoods && outcomes.price > this.spend)
      this.tooDear[option.index] = [...(this.tooDear[option.index] ?? []), patient.character.place];
    if (!outcomes || !shortcut) return outcomes;
    return this.states.at(this.afterToll(shortcut, healer?.id, outcomes.worstToll)).isOut ? null : outcomes;
  }

  powerOf({ power: of }: Shortcut, healer: State): Input {
    const all = this.powers.of(healer.id);
    for (const one of all) if (one.of === of) return one.power;
    const power = of(healer.character, this.states.world.settings);
    all.push({ of, power });
    return power;
  }

  afterToll(shortcut: Shortcut, healer: number | undefined, toll: Input): number {
    if (typeof toll !== "number") return this.take(shortcut, healer, toll);
    // The search asks this for every outcome, so it is kept by number. A ruleset has one step that takes a toll.
    const byToll = this.tolled.of(healer);
    while (byToll.length <= toll) byToll.push(this.take(shortcut, healer, byToll.length));
    return byToll[toll] as number;
  }

  private take({ onHealer }: Shortcut, healer: number | undefined, toll: Input): number {
    return this.states.next(this.states.at(healer), onHealer as Step<World, Input>, toll).id;
  }

  /** Tries the action itself, among `members`. */
  tried(
    option: Option,
    patient: State,
    healer: State | undefined,
    members: readonly State[],
    minute: number,
  ): Outcomes | null {
    const { states } = this;
    const { ruleset, world: before } = states;
    const [chances, patients, changes]: [number[], State[], Change[]] = [[], [], []];
    const isAllowed = states.tryAction(option.action, members, minute, (after, chance, world) => {
      const seat = members.indexOf(patient);
      const change: Change = {
        healer: healer && after[members.indexOf(healer)],
        cost: world.spent + (option.help.cost?.(patient.character, (after[seat] as State).character, ruleset) ?? 0),
        takes: Object.keys(before.stock).find((item) => world.stock[item] !== before.stock[item]),
        seats: after.flatMap((state, at) => (state === members[at] ? [] : [[at, state] as const])),
      };
      const same = changes.findIndex(
        (one, at) => patients[at] === after[seat] && one.healer === change.healer && one.cost === change.cost,
      );
      if (same >= 0) chances[same] = (chances[same] as number) + chance;
      else {
        chances.push(chance);
        patients.push(after[seat] as State);
        changes.push(change);
      }
    });
    if (!isAllowed || patients.every((state) => state === patient) || changes.some((one) => one.healer?.isOut))
      return null;
    const price = Math.max(...changes.map(({ cost }) => cost));
    return {
      chances,
      starts: upTo(chances.length),
      patients,
      tolls: [],
      results: undefined,
      changes,
      price,
      worstToll: undefined,
    };
  }

  private stepped(shortcut: Shortcut, patient: State, power: Input): Outcomes | null {
    const { states } = this;
    const results = shortcut.results(patient.character, power as never, states.world.settings, this.withChoices);
    if (!results) return null;
    const step = shortcut.onPatient as Step<World, Input>;
    const layout = this.layoutOf(results);
    states.budget.spend(4 + layout.inputs.length);
    if (layout.inputs.length === 1) {
      // With one result, the step may roll the dice itself.
      const { outcomes: patients, chances } = this.rolled(shortcut, patient, layout.inputs[0]);
      const tolls = patients.map(() => layout.tolls[0]);
      return {
        chances,
        starts: upTo(chances.length),
        patients,
        tolls,
        results: undefined,
        changes: undefined,
        price: 0,
        worstToll: layout.worstToll,
      };
    }
    const patients: State[] = [];
    for (let at = 0; at < layout.inputs.length; at++) {
      const input = layout.inputs[at];
      patients.push(
        at > 0 && input === layout.inputs[at - 1] ? (patients[at - 1] as State) : states.next(patient, step, input),
      );
    }
    return {
      chances: layout.chances,
      starts: layout.starts,
      patients,
      tolls: layout.tolls,
      results,
      changes: undefined,
      price: 0,
      worstToll: layout.worstToll,
    };
  }

  private rolled({ first, onPatient }: Shortcut, patient: State, input: Input): Distribution<State> {
    const { states } = this;
    const after = (state: State, step: Shortcut["onPatient"]): Distribution<State> =>
      states.after(state, step as Step<World, Input>, input);
    if (!first) return after(patient, onPatient);
    const tally = new Tally<State>();
    each(after(patient, first), (midway, share) =>
      each(after(midway, onPatient), (state, chance) => tally.add(state, share * chance)),
    );
    states.budget.spend(4 * tally.outcomes.length);
    return tally;
  }

  private layoutOf(results: readonly Result[]): Layout {
    let layout = this.layouts.get(results);
    if (!layout) {
      const [chances, starts, tolls, inputs]: [number[], number[], Input[], Input[]] = [[], [0], [], []];
      let worstToll = results[0]?.effects[0]?.healer;
      for (const { chance, effects } of results) {
        const toll = effects[0]?.healer;
        if ((toll as number) > (worstToll as number)) worstToll = toll;
        for (const { patient, healer } of effects) {
          inputs.push(patient);
          tolls.push(healer);
        }
        chances.push(chance);
        starts.push(inputs.length);
      }
      layout = { chances, starts, tolls, inputs, worstToll };
      this.hasDrain ||= typeof tolls[0] === "number";
      this.layouts.set(results, layout);
    }
    return layout;
  }
}
