import type { Input, Result, Shortcut, Step } from "../core/ruleset.ts";
import type { Character, World } from "../core/world.ts";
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
  /** The most that it takes from the budget. */
  readonly price: number;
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

type Layout = Pick<Outcomes, "chances" | "starts" | "tolls"> & { inputs: readonly Input[] };

const upTo = (last: number): number[] => Array.from({ length: last + 1 }, (_, at) => at);

/** Finds what options lead to, and keeps it. */
export class OutcomeTable {
  /** Whether any move so far takes a measured toll of its healer. */
  hasDrain = false;
  private readonly states: States;
  private readonly withChoices: boolean;
  private readonly known: PerState<Known[]>;
  private readonly powers: PerState<{ of: unknown; power: Input }[]>;
  private readonly layouts = new Map<readonly Result[], Layout>();
  private readonly tolled: PerState<number[]>;

  /** Without choices, each roll has only its usual outcome. */
  constructor(states: States, withChoices: boolean) {
    this.states = states;
    this.withChoices = withChoices;
    this.known = new PerState(states, () => []);
    this.powers = new PerState(states, () => []);
    this.tolled = new PerState(states, () => []);
  }

  /** As if the two were alone, and money no object. Null if the rules refuse it, or if it could put the healer down. */
  of(option: Option, patient: State, healer: State | undefined, minute: number): Outcomes | null {
    const { shortcut } = option.help;
    if (healer && healer.character.place !== patient.character.place) return null;
    const kind = shortcut ?? option;
    const key = shortcut ? this.powerOf(shortcut, healer as State) : minute * 2 ** 24 + (healer?.id ?? 0);
    if (key === undefined) return null;
    const all = this.known.of(patient.id);
    let outcomes: Outcomes | null | undefined;
    for (const one of all) if (one.kind === kind && one.healer === key) outcomes = one.outcomes;
    if (outcomes === undefined) {
      const pair = (): State[] =>
        [...new Set([patient, healer ?? patient])].sort((a, b) => a.character.id - b.character.id);
      outcomes = shortcut ? this.stepped(shortcut, patient, key) : this.tried(option, patient, healer, pair(), minute);
      all.push({ kind, healer: key, outcomes });
    }
    return outcomes && (!shortcut || this.isSafe(shortcut, outcomes, healer as State)) ? outcomes : null;
  }

  powerOf({ power: of }: Shortcut, healer: State): Input {
    const all = this.powers.of(healer.id);
    for (const one of all) if (one.of === of) return one.power;
    const power = of(healer.character, this.states.world.settings);
    all.push({ of, power });
    return power;
  }

  afterToll({ onHealer }: Shortcut, healer: number | undefined, toll: Input): number {
    const { states } = this;
    if (typeof toll !== "number") return states.next(states.at(healer), onHealer as Step<World, Input>, toll).id;
    // The search asks this for every outcome, so it is kept by number. A ruleset has one step that takes a toll.
    const byToll = this.tolled.of(healer);
    while (byToll.length <= toll)
      byToll.push(states.next(states.at(healer), onHealer as Step<World, Input>, byToll.length).id);
    return byToll[toll] as number;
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
    const isAllowed = states.tryAction(option.action, members, minute, (world, chance) => {
      const after = world.characters.map((character) => states.of(character));
      const seat = members.indexOf(patient);
      const change: Change = {
        healer: healer && after[members.indexOf(healer)],
        cost: world.spent + (option.help.cost?.(patient.character, world.characters[seat] as Character, ruleset) ?? 0),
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
    return { chances, starts: upTo(chances.length), patients, tolls: [], results: undefined, changes, price };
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
      const { outcomes: patients, chances } = states.after(patient, step, layout.inputs[0]);
      const tolls = patients.map(() => layout.tolls[0]);
      return {
        chances,
        starts: upTo(chances.length),
        patients,
        tolls,
        results: undefined,
        changes: undefined,
        price: 0,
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
    };
  }

  private layoutOf(results: readonly Result[]): Layout {
    let layout = this.layouts.get(results);
    if (!layout) {
      const [chances, starts, tolls, inputs]: [number[], number[], Input[], Input[]] = [[], [0], [], []];
      for (const { chance, effects } of results) {
        for (const { patient, healer } of effects) {
          inputs.push(patient);
          tolls.push(healer);
        }
        chances.push(chance);
        starts.push(inputs.length);
      }
      layout = { chances, starts, tolls, inputs };
      this.hasDrain ||= typeof tolls[0] === "number";
      this.layouts.set(results, layout);
    }
    return layout;
  }

  private isSafe(shortcut: Shortcut, { tolls, starts, chances }: Outcomes, healer: State): boolean {
    for (let roll = 0; roll < chances.length; roll++) {
      const toll = tolls[starts[roll] as number];
      if (this.states.at(this.afterToll(shortcut, healer.id, toll)).isOut) return false;
      if (typeof toll !== "number") break;
    }
    return true;
  }
}
