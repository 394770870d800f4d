import { actionOf, healersFor, movesFor } from "../core/moves.ts";
import type { Action, Effect, Help, Input, Move, Result, Shortcut, Step } from "../core/ruleset.ts";
import { type Character, seatWithId, type World } from "../core/world.ts";
import { recall, remember, type State, type States } from "./states.ts";

/** One healer's move for one patient. */
export interface Option {
  readonly move: Move;
  readonly help: Help;
  readonly action: Action;
  readonly patient: number;
  /** A seat, or -1 if it takes no healer. */
  readonly healer: number;
  /** Which of the patient's arrangements it settles for the day, as a bit, or 0. */
  readonly settles: number;
}

/** One way that an option's dice can fall. */
export interface Branch {
  readonly chance: number;
  /** The usual outcome, and then any others that can be chosen once the dice are seen. */
  readonly outcomes: readonly Outcome[];
  readonly source?: Result;
}

export interface Outcome {
  readonly patient: State;
  /** What becomes of the healer: their state, or else the input of the shortcut's step. */
  readonly healer: State | undefined;
  readonly toll: Input;
  /** What it takes from the budget, and the potion that it takes from the stock. */
  readonly cost: number;
  readonly takes: string | undefined;
  /** Anyone else whom it changes. */
  readonly others?: readonly (readonly [seat: number, state: State])[];
  readonly source?: Effect;
}

/** Every move that a plan may make, for the kinds of help that it may use. */
export function optionsIn({ ruleset, world, budget }: States, kinds: readonly Help["kind"][]): Option[] {
  const arrangements: string[] = [];
  return world.characters.flatMap((character, patient) =>
    movesFor(ruleset, character, world).flatMap((move) => {
      const { help } = move;
      if (!help || !kinds.includes(help.kind) || ruleset.health.isDead(character)) return [];
      if (help.settles && !arrangements.includes(help.settles)) arrangements.push(help.settles);
      const settles = help.settles ? 1 << arrangements.indexOf(help.settles) : 0;
      const healers = move.healers ? healersFor(move, world).filter((one) => !ruleset.health.isDead(one)) : [undefined];
      budget.spend(world.characters.length / 4 + 20 * healers.length);
      return healers.map((healer) => ({
        move,
        help,
        action: { ...actionOf(move, healer), ...help.fields },
        patient,
        healer: healer ? seatWithId(world.characters, healer.id) : -1,
        settles,
      }));
    }),
  );
}

/** What options lead to. */
export class Branches {
  /** Whether any move so far takes a measured toll of its healer. */
  hasDrain = false;
  private readonly states: States;
  private readonly withChoices: boolean;

  /** Without choices, each roll has only its usual outcome. */
  constructor(states: States, withChoices: boolean) {
    this.states = states;
    this.withChoices = withChoices;
  }

  /** As if the two were alone, and money no object. Null if the rules refuse it, or if it could put the healer down. */
  of(option: Option, patient: State, healer: State | undefined, minute: number): readonly Branch[] | null {
    const { shortcut } = option.help;
    if (healer && healer.character.place !== patient.character.place) return null;
    if (!shortcut || !healer) {
      const input = `${healer?.id} ${minute}`;
      const known = recall<readonly Branch[] | null>(patient, option, input);
      if (known !== undefined) return known;
      const pair = [...new Set([patient, healer ?? patient])].sort((a, b) => a.character.id - b.character.id);
      return remember(patient, option, input, this.tried(option, patient, healer, pair, minute));
    }
    const power = this.powerOf(shortcut, healer);
    if (power === null) return null;
    let branches = recall<readonly Branch[] | null>(patient, shortcut, power);
    if (branches === undefined) branches = remember(patient, shortcut, power, this.stepped(shortcut, patient, power));
    return branches && this.isSafe(option, branches, healer) ? branches : null;
  }

  powerOf(shortcut: Shortcut, healer: State): Input | null {
    const known = recall<Input | null>(healer, shortcut.power, undefined);
    if (known !== undefined) return known;
    return remember(
      healer,
      shortcut.power,
      undefined,
      shortcut.power(healer.character, this.states.world.settings) ?? null,
    );
  }

  /** The healer's state after an outcome. `healer` is how they are once the patient has changed, who may be they. */
  healerAfter({ help }: Option, outcome: Outcome, healer: State): State {
    return outcome.healer ?? this.states.next(healer, help.shortcut?.onHealer as Step<World, Input>, outcome.toll);
  }

  /** Tries the action itself, among `members`. */
  tried(
    option: Option,
    patient: State,
    healer: State | undefined,
    members: readonly State[],
    minute: number,
  ): Branch[] | null {
    const { states } = this;
    const { ruleset, world: before } = states;
    const branches: { chance: number; outcomes: [Outcome] }[] = [];
    const isAllowed = states.tryAction(option.action, members, minute, (world, chance) => {
      const after = world.characters.map((character) => states.of(character));
      const changed = world.characters[members.indexOf(patient)] as Character;
      const outcome: Outcome = {
        patient: after[members.indexOf(patient)] as State,
        healer: healer && after[members.indexOf(healer)],
        toll: undefined,
        cost: world.spent + (option.help.cost?.(patient.character, changed, ruleset) ?? 0),
        takes: Object.keys(before.stock).find((item) => world.stock[item] !== before.stock[item]),
        others: after.flatMap((state, seat) => (state === members[seat] ? [] : [[seat, state] as const])),
      };
      const same = branches.find(
        ({ outcomes: [one] }) =>
          one.patient === outcome.patient && one.healer === outcome.healer && one.cost === outcome.cost,
      );
      if (same) same.chance += chance;
      else branches.push({ chance, outcomes: [outcome] });
    });
    const isIdle = branches.every(({ outcomes: [one] }) => one.patient === patient);
    return isAllowed && !isIdle && (!healer || this.isSafe(option, branches, healer)) ? branches : null;
  }

  private stepped(shortcut: Shortcut, patient: State, power: Input): Branch[] | null {
    const { states } = this;
    const results = shortcut.results(patient.character, power as never, states.world.settings, this.withChoices);
    if (!results) return null;
    states.budget.spend(4 * results.length);
    const step = shortcut.onPatient as Step<World, Input>;
    const outcomeOf = (source: Effect, patient: State): Outcome => ({
      patient,
      healer: undefined,
      toll: source.healer,
      cost: 0,
      takes: undefined,
      source,
    });
    const branches: Branch[] = [];
    for (const source of results) {
      const { chance, effects } = source;
      this.hasDrain ||= typeof effects[0]?.healer === "number";
      if (effects.length > 1) {
        branches.push({
          chance,
          source,
          outcomes: effects.map((effect) => outcomeOf(effect, states.next(patient, step, effect.patient))),
        });
        continue;
      }
      // With nothing to choose, the step may roll the dice itself.
      const effect = effects[0] as Effect;
      const { outcomes, chances } = states.after(patient, step, effect.patient);
      for (let at = 0; at < outcomes.length; at++) {
        branches.push({
          chance: chance * (chances[at] as number),
          outcomes: [outcomeOf(effect, outcomes[at] as State)],
        });
      }
    }
    return branches;
  }

  private isSafe(option: Option, branches: readonly Branch[], healer: State): boolean {
    let checked: unknown = branches;
    for (const { outcomes } of branches) {
      const usual = outcomes[0] as Outcome;
      if (!usual.healer && usual.toll === checked) continue;
      checked = usual.toll;
      if (this.healerAfter(option, usual, healer).isOut) return false;
    }
    return true;
  }
}
