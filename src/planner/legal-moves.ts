import { relocate } from "../core/actions/orders.ts";
import { untilDayEnds } from "../core/clock.ts";
import { each, Tally } from "../core/distribution.ts";
import { priceAt } from "../core/money.ts";
import type { Input, Result, Shortcut, Step } from "../core/ruleset.ts";
import { type Character, seatWithId, type World } from "../core/world.ts";
import { PerState, type State, type States } from "../model/states.ts";
import type { Span } from "../model/timeline.ts";
import type { Option } from "./options.ts";
import type { Question } from "./question.ts";
import { reachIn } from "./reach.ts";

/**
 * An option that the rules allow, and how it can go. Each way that its dice fall has a usual outcome, and may have
 * others that can be chosen once the dice are seen. The outcomes of all the rolls stand in one row.
 */
export interface LegalMove {
  readonly id: number;
  readonly option: Option;
  /** Where the patient goes for it, if they do: there and back at once, until dawn, or for good. */
  readonly trip: Trip | undefined;
  /** By roll: its chance, and where its outcomes start. One more start marks the end. */
  readonly chances: readonly number[];
  readonly starts: readonly number[];
  /** By outcome, the patient's state. */
  readonly patients: readonly number[];
  /** With a shortcut: by outcome, the input of the healer's step, and by roll, the ruleset's own result. */
  readonly tolls: readonly Input[];
  readonly results: readonly Result[] | undefined;
  /** The most that it takes from the healer in a usual outcome. */
  readonly worstToll: Input;
  /** Without one: by outcome, all else that the action did. */
  readonly changes: readonly Change[];
  /** The night's lodging, and the most that it takes from the budget in all, and from the purse. */
  readonly lodging: number;
  readonly price: number;
  readonly coin: number;
}

export interface Trip {
  readonly from: string;
  readonly place: string;
  readonly lasts: "no time" | "until dawn" | "for good";
}

interface Change {
  readonly healer: number | undefined;
  readonly stores: number;
  /** What is paid at once, and what is paid later or is taken from the stock. */
  readonly paid: number;
  readonly cost: number;
}

/** An option that is worth listing for some state of its patient, with the legal moves that it has been found to give. */
export interface Listed {
  readonly option: Option;
  readonly keys: Input[];
  readonly legalMoves: (LegalMove | null)[];
}

type Outcomes = Pick<LegalMove, "chances" | "starts" | "patients" | "tolls" | "results" | "worstToll" | "changes">;

/** The mean of some measure of the patient's state after a legal move, by each roll's usual outcome. */
export function meanAfter(
  { chances, starts, patients }: LegalMove,
  measure: (id: number | undefined) => number,
): number {
  let mean = 0;
  for (let roll = 0; roll < chances.length; roll++)
    mean += (chances[roll] as number) * measure(patients[starts[roll] as number]);
  return mean;
}

const upTo = (last: number): number[] => Array.from({ length: last + 1 }, (_, at) => at);
export const visit = (_scene: unknown, one: Character, place: string): void => relocate(one, place, true);
const settle = (_scene: unknown, one: Character, place: string): void => relocate(one, place);

/** Learns what each option does, by running its rules, and keeps it. */
export class LegalMoves {
  readonly listed: PerState<Listed[]>;
  private count = 0;
  private readonly states: States;
  private readonly question: Question;
  private readonly spans: readonly Span[];
  private readonly reaches: ReturnType<typeof reachIn>;
  private readonly powers: PerState<{ of: unknown; power: Input }[]>;
  private readonly tolled: PerState<number[]>;
  private readonly layouts = new Map<readonly Result[], Omit<Outcomes, "patients"> & { inputs: Input[] }>();

  constructor(question: Question, states: States, options: readonly Option[], spans: readonly Span[]) {
    const { world } = states;
    const byPatient: Option[][] = world.characters.map(() => []);
    for (const option of options) byPatient[option.patient]?.push(option);
    this.states = states;
    this.question = question;
    this.spans = spans;
    this.reaches = reachIn(world, spans);
    this.powers = new PerState(states, () => []);
    this.tolled = new PerState(states, () => []);
    this.listed = new PerState(states, ({ character, isDead }) => {
      const isListed = ({ move, help, place = character.place }: Option): boolean =>
        move?.when?.(place === character.place ? character : { ...character, place }, world.settings) !== false &&
        !(help.shortcut && help.when?.(character, world) === false);
      const own = isDead ? [] : (byPatient[seatWithId(world.characters, character.id)] as Option[]);
      // This stands for the memory of all that will be kept about the state.
      states.meter.add(100 + 3 * own.length);
      return own.filter(isListed).map((option) => ({ option, keys: [], legalMoves: [] }));
    });
  }

  /** As if the two were alone, whatever the budget. Null if the rules refuse it, or if it could put the healer down. */
  of(
    { option, keys, legalMoves }: Listed,
    patient: State,
    healer: State | undefined,
    stores: number,
    like: number,
  ): LegalMove | null {
    const { shortcut } = option.help;
    const power = shortcut ? this.powerOf(shortcut, healer as State) : 0;
    if (power === undefined) return null;
    const isByPower = shortcut && healer?.character.place === patient.character.place;
    const key = isByPower ? power : -1 - (((healer?.id ?? 0) * 2 ** 12 + stores) * 2 ** 12 + like);
    let at = keys.indexOf(key);
    if (at < 0) {
      legalMoves.push(this.learn(option, patient, healer, stores, like));
      at = keys.push(key) - 1;
    }
    const legalMove = legalMoves[at] as LegalMove | null;
    const isDraining = shortcut && typeof legalMove?.worstToll === "number";
    return isDraining && this.states.at(this.afterToll(shortcut, healer?.id, legalMove.worstToll)).isOut
      ? null
      : legalMove;
  }

  private powerOf({ power: of }: Shortcut, healer: State): Input {
    const all = this.powers.of(healer.id);
    for (const one of all) if (one.of === of) return one.power;
    const power = of(healer.character, this.states.world.settings);
    all.push({ of, power });
    return power;
  }

  afterToll({ onHealer }: Shortcut, healer: number | undefined, toll: Input): number {
    const { states } = this;
    const step = onHealer as Step<World, Input>;
    if (typeof toll !== "number") return states.next(states.at(healer), step, toll).id;
    // It is asked for every outcome, so it is kept by number. A ruleset has one step that takes a toll.
    const byToll = this.tolled.of(healer);
    while (byToll.length <= toll) byToll.push(states.next(states.at(healer), step, byToll.length).id);
    return byToll[toll] as number;
  }

  private learn(
    option: Option,
    given: State,
    healer: State | undefined,
    stores: number,
    like: number,
  ): LegalMove | null {
    const { states, question } = this;
    const { help, action, isArrangement } = option;
    const { place: from, returnsTo } = given.character;
    const place = option.place ?? healer?.character.place ?? from;
    const isThere = place === from;
    if (isThere ? !action : !question.goesAbout) return null;
    if (
      (!isThere || help.sold) &&
      !this.reaches(given.character, place, like, !isArrangement && help.minutes === undefined)
    )
      return null;
    const stays = !isThere && (isArrangement || help.minutes !== undefined);
    // Tonight's lodging has been chosen.
    if (stays && returnsTo !== null) return null;
    const listed = stays ? (priceAt(states.world, place, "lodging") ?? 0) : 0;
    const { from: minute } = this.spans[like] as Span;
    const { timeline } = question;
    const lodging = minute + untilDayEnds(minute) <= timeline.minuteAt(Math.max(1, timeline.steps)) ? listed : 0;
    const lasts = !stays
      ? "no time"
      : healer && listed === 0 && healer.character.returnsTo === null
        ? "for good"
        : "until dawn";
    const patient = isThere ? given : states.next(given, lasts === "for good" ? settle : visit, place);

    const outcomes = help.shortcut
      ? this.stepped(help.shortcut, patient, healer as State)
      : this.tried(option, patient, healer, stores, minute);
    const isStocked = outcomes?.changes.some((change) => change.stores !== stores);
    if (!outcomes || (!isStocked && outcomes.patients.every((id) => id === given.id))) return null;
    const back = (id: number): number => states.next(states.at(id), visit, from).id;
    let [price, coin] = [lodging, lodging];
    for (const { paid, cost, stores: after } of outcomes.changes) {
      price = Math.max(price, lodging + paid + cost);
      coin = Math.max(coin, lodging + paid + (after === stores ? cost : 0));
    }
    const { chances, starts, tolls, results, worstToll, changes } = outcomes;
    const patients = isThere || stays ? outcomes.patients : outcomes.patients.map(back);
    const trip = isThere ? undefined : ({ from, place, lasts } as const);
    return {
      id: this.count++,
      option,
      trip,
      chances,
      starts,
      patients,
      tolls,
      results,
      worstToll,
      changes,
      lodging,
      price,
      coin,
    };
  }

  private tried(
    { action, help }: Option,
    patient: State,
    healer: State | undefined,
    stores: number,
    minute: number,
  ): Outcomes | null {
    const { states } = this;
    const members = [...new Set([patient, healer ?? patient])].sort((a, b) => a.character.id - b.character.id);
    const [chances, patients, changes]: [number[], number[], Change[]] = [[], [], []];
    let fells = false;
    const note = (after: State[], chance: number, world: World): void => {
      const { id, character } = after[members.indexOf(patient)] as State;
      const helper = healer && after[members.indexOf(healer)];
      const left = states.stores.numberOf(world, stores);
      const same = changes.findIndex(
        (one, at) => patients[at] === id && one.healer === helper?.id && one.stores === left,
      );
      fells ||= helper?.isOut === true && !healer?.isOut;
      if (same >= 0) chances[same] = (chances[same] as number) + chance;
      else {
        chances.push(chance);
        patients.push(id);
        const cost = help.cost?.(patient.character, character, states.ruleset) ?? 0;
        changes.push({ healer: helper?.id, stores: left, paid: world.spent, cost });
      }
    };
    if (!action) note(members, 1, { ...states.world, ...states.stores.at(stores) });
    else if (!states.tryAction(action, members, minute, note, states.stores.at(stores)) || fells) return null;
    // A try that leaves no trace is made again, so only its other outcomes count.
    const idle = changes.findIndex(
      (one, at) =>
        patients[at] === patient.id && one.healer === healer?.id && one.stores === stores && one.paid + one.cost === 0,
    );
    const others = idle >= 0 && chances.length > 1 ? 1 - (chances[idle] as number) : 1;
    if (others < 1) for (const all of [chances, patients, changes]) all.splice(idle, 1);
    return {
      chances: chances.map((chance) => chance / others),
      starts: upTo(chances.length),
      patients,
      tolls: [],
      results: undefined,
      worstToll: undefined,
      changes,
    };
  }

  private stepped(shortcut: Shortcut, patient: State, healer: State): Outcomes | null {
    const { states, question } = this;
    const power = this.powerOf(shortcut, healer) as never;
    const results = shortcut.results(patient.character, power, states.world.settings, question.choosesRolls);
    if (!results) return null;
    const { inputs, ...layout } = this.layoutOf(results);
    const [first, step] = [shortcut.first, shortcut.onPatient] as [Step<World, Input> | undefined, Step<World, Input>];
    states.meter.add(4 + inputs.length);
    if (inputs.length > 1) return { ...layout, patients: inputs.map((input) => states.next(patient, step, input).id) };
    // With one result, the steps may roll the dice themselves.
    const tally = new Tally<number>();
    each(first ? states.after(patient, first, inputs[0]) : { outcomes: [patient], chances: [1] }, (midway, share) =>
      each(states.after(midway, step, inputs[0]), ({ id }, chance) => tally.add(id, share * chance)),
    );
    const { outcomes: patients, chances } = tally;
    const tolls = patients.map(() => layout.worstToll);
    return { ...layout, chances, starts: upTo(chances.length), patients, tolls, results: undefined };
  }

  private layoutOf(results: readonly Result[]): Omit<Outcomes, "patients"> & { inputs: Input[] } {
    let layout = this.layouts.get(results);
    if (!layout) {
      const effects = results.flatMap((result) => result.effects);
      const starts = [0];
      for (const result of results) starts.push((starts.at(-1) as number) + result.effects.length);
      const usual = results.map((result) => result.effects[0]?.healer);
      layout = {
        chances: results.map(({ chance }) => chance),
        starts,
        inputs: effects.map(({ patient }) => patient),
        tolls: effects.map(({ healer }) => healer),
        results,
        worstToll: usual.reduce((worst, toll) => Math.max(toll as number, worst as number)),
        changes: [],
      };
      this.layouts.set(results, layout);
    }
    return layout;
  }
}
