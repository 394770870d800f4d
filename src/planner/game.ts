import { type Chooser, MIDDLING } from "../core/chance.ts";
import { priceAt, rounded } from "../core/money.ts";
import { healersOf } from "../core/orders.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { isCounted } from "../core/scene.ts";
import type { Character, World } from "../core/world.ts";
import type { Meter } from "../model/meter.ts";
import { type Moments, momentsIn } from "../model/moments.ts";
import { detailFor, PerState, type State, States } from "../model/states.ts";
import { Stepper } from "../model/stepper.ts";
import { storesOf } from "../model/stores.ts";
import { type LegalMove, LegalMoves, type Listed, meanAfter, visit } from "./legal-moves.ts";
import { isReserve, type Option, optionsIn, takesAToll, takesItsTick } from "./options.ts";
import { copyOf, firstPosition, OPEN, type Position } from "./position.ts";
import { Nights, Prognoses } from "./prognoses.ts";
import type { Question } from "./question.ts";
import { REMOTE, type Score } from "./score.ts";
import { type Tick, type Ticks, ticksOf } from "./ticks.ts";

/** A legal move, and by roll the outcome to take, where that is not the usual one. */
export interface Decision {
  readonly legalMove: LegalMove;
  readonly picks?: readonly number[] | undefined;
}

/** The next thing to do, or nothing to wait for the next tick. */
export type Policy = (position: Position) => Decision | undefined;

export const outcomeAt = ({ legalMove, picks }: Decision, roll: number): number =>
  (picks ?? legalMove.starts)[roll] as number;

const NOBODY: readonly number[] = [];
/** An NPC is helped only with what the others do not need. */
const NPC_WEIGHT = 1e-6;
/** What is limited by the day counts as this many moves. */
const DAILY_EFFORT = 10;
/** For each character, in one tick. Rules that set no limit of their own could keep a policy busy for ever. */
const MOST_MOVES = 100;
/** Keeping a reserve counts for more than anyone's being ready sooner than the goal asks. */
const [SLOWNESS_A_WORTH, HASTE_BESIDE_RESERVES] = [0.1, 1e-3];
/** Being one more character ready outweighs this much harm. */
const HARM_A_CHARACTER = 1000;

/** Helping a party, as a game against the dice. It knows no rule: it tries the ruleset's moves, and passes its time. */
export class Game {
  readonly question: Question;
  readonly ruleset: Ruleset;
  readonly states: States;
  readonly ticks: Ticks;
  readonly options: readonly Option[];
  readonly legalMoves: LegalMoves;
  readonly nights: Nights;
  /** Under standing orders alone. */
  readonly prognoses: Prognoses;
  readonly size: number;
  /** By seat: whether the party waits for them, and whether anyone's recovery can depend on them. */
  readonly isCounted: readonly boolean[];
  readonly isHealer: readonly boolean[];
  /** How many healers have acts that take a toll of them. */
  readonly casters: number;
  /** Whether any help has a `worth`. */
  readonly hasReserves: boolean;
  /** By seat, what their need counts for. */
  readonly weights: readonly number[];
  readonly penalties: PerState<number>;
  /** The goal's figure when it is never met. */
  readonly worst: number;
  readonly purse: number;
  /** By tick, what has been paid by then if nothing is done. */
  readonly upkeep: number[] = [0];
  private readonly first: number[];
  private readonly stepper: Stepper;
  private readonly harms: PerState<number>;
  private readonly risks: PerState<number>[];
  private readonly lacksBeds: boolean;
  private readonly viewed: number[];
  private readonly view: World & { characters: Character[] };
  private dies: Moments["dies"] | undefined;

  constructor(question: Question, meter: Meter) {
    const { ruleset, world, timeline } = question;
    const { characters } = world;
    const states = new States(ruleset, world, meter, detailFor(timeline, "helped"));
    this.question = question;
    this.ruleset = ruleset;
    this.states = states;
    this.size = characters.length;
    this.options = optionsIn(question, meter);
    this.ticks = ticksOf(world, timeline, this.options);
    this.legalMoves = new LegalMoves(question, states, this.options, this.ticks.unlike);
    this.nights = new Nights(states, this.ticks.unlike);
    this.prognoses = new Prognoses(this.nights);
    this.harms = new PerState(states, ({ character }) => ruleset.health.harm(character));
    this.risks = this.ticks.unlike.map(
      (_, like) =>
        new PerState(states, (one) => {
          const risk = one.isDead ? 1 : this.prognoses.of(one, like).risk;
          return risk < REMOTE ? 0 : risk;
        }),
    );
    this.isCounted = characters.map((one) => isCounted(ruleset, one));
    this.weights = this.isCounted.map((counts) => (counts ? 1 : NPC_WEIGHT));
    this.penalties = new PerState(states, ({ character }) => ruleset.health.penalty(character, world.settings));
    const healers = new Set(characters.flatMap((one) => healersOf(ruleset, one)));
    for (const { healer } of this.options) healers.add(characters[healer]?.id ?? "");
    this.isHealer = characters.map(({ id }) => healers.has(id));
    this.casters = new Set(this.options.flatMap((one) => (takesAToll(one, ruleset) ? one.healer : []))).size;
    this.hasReserves = this.options.some(isReserve);
    this.worst = question.isDeadline ? 1 : timeline.steps;
    this.purse = (question.goesAbout ? world.purse : null) ?? Number.POSITIVE_INFINITY;
    this.lacksBeds = timeline.events.length > 0 || ruleset.hints.lacksBeds?.(world) !== false;
    this.stepper = new Stepper(states, this.size, { keepsStores: true });
    this.view = { ...states.world, characters: [...characters] };
    this.first = [...characters.map((one) => states.of(one).id), this.storesIn(world)];
    this.viewed = this.first.map(() => -1);
    const ids = this.first.slice();
    for (const tick of this.ticks.all) {
      const paid = Number.isFinite(this.purse) ? this.stepper.sample(ids, tick, MIDDLING) : 0;
      this.upkeep.push((this.upkeep.at(-1) as number) + paid);
    }
  }

  get meter(): Meter {
    return this.states.meter;
  }

  start(left: number): Position {
    const position = firstPosition(this.first, left);
    this.judge(position, 0);
    return position;
  }

  /** The purse is followed apart from the rest of what the party owns. */
  storesIn(world: World): number {
    return this.states.stores.numberOf({ ...this.states.world, ...storesOf(this.ruleset, world), purse: null });
  }

  stateAt(position: Position, seat: number): State {
    return this.states.at(position.ids[seat]);
  }

  tickAt(position: Position): Tick {
    return this.ticks.all[position.tick] as Tick;
  }

  harmOf(id: number | undefined): number {
    return this.harms.of(id);
  }

  private risksAt(position: Position): PerState<number> {
    return this.risks[this.tickAt(position).like] as PerState<number>;
  }

  /** The chance that they die if no more is done for them. For the dead it is 1, so that killing never counts as a rescue. */
  riskAt(position: Position, seat: number): number {
    return this.risksAt(position).of(position.ids[seat]);
  }

  /** How much a legal move lowers that. */
  riskSaved(position: Position, legalMove: LegalMove): number {
    const risks = this.risksAt(position);
    const after = meanAfter(legalMove, (id) => risks.of(id));
    return this.riskAt(position, legalMove.option.patient) - after;
  }

  /** A move that does nothing for the risk by itself may make ready for one that does, unless it is mere care or healing. */
  mayPrepare({ ids }: Position, { option, patients }: LegalMove): boolean {
    return !option.isArrangement && patients.every((id) => this.harmOf(id) === this.harmOf(ids[option.patient]));
  }

  /** The minute of their death as things first stand, with middling dice, if it is coming. */
  diesAt(seat: number): number | undefined {
    const { world } = this.question;
    this.dies ??= momentsIn(this.ruleset, world).dies;
    return this.dies.get((world.characters[seat] as Character).id);
  }

  /** Those who may die, the most urgent first. A risk knows only the tick, and one round can be all the difference. */
  inDanger(position: Position): readonly number[] {
    const risks = this.risksAt(position);
    let seats = NOBODY;
    for (let seat = 0; seat < this.size; seat++)
      if (risks.of(position.ids[seat]) > 0 && !this.stateAt(position, seat).isDead) seats = [...seats, seat];
    if (seats.length < 2) return seats;
    const minuteOf = (seat: number): number => this.diesAt(seat) ?? Number.MAX_SAFE_INTEGER;
    return seats.toSorted((a, b) => risks.of(position.ids[b]) - risks.of(position.ids[a]) || minuteOf(a) - minuteOf(b));
  }

  /** Play goes on after the goal has been met or missed, for as long as anyone's life is at stake. */
  isOver(position: Position): boolean {
    return (
      position.readyAt !== OPEN && (position.tick >= this.ticks.all.length || this.inDanger(position).length === 0)
    );
  }

  /** How a play that is over has gone, apart from what it took on the way. */
  scoreAt(position: Position): Score {
    const { readyAt } = position;
    let [deaths, shortfall] = [0, 0];
    for (let seat = 0; seat < this.size; seat++) {
      const { id, isDead, isFit } = this.stateAt(position, seat);
      if (isDead) deaths += Number(!this.states.at(this.first[seat]).isDead);
      else if (!isFit && this.isCounted[seat]) shortfall += 1 + this.harmOf(id) / HARM_A_CHARACTER;
    }
    const { steps } = this.question.timeline;
    const goal = this.question.isDeadline ? Number(readyAt > steps) : Math.min(readyAt, steps);
    return [deaths, Number(this.billAt(position) > this.purse + 1e-6), goal, shortfall, 0, 0, 0];
  }

  /** All that has been paid, and what physicians are owed. */
  billAt(position: Position): number {
    let bill = position.paid;
    for (let seat = 0; seat < this.size; seat++)
      for (const { place, isPaid } of this.stateAt(position, seat).character.physicians)
        if (!isPaid) bill += priceAt(this.view, place, "care") ?? 0;
    return bill;
  }

  /** What the purse holds, less what has been arranged and is not yet paid. */
  cashAt({ paid, promised }: Position): number {
    return this.purse - paid - promised;
  }

  mayHelp(position: Position): boolean {
    return (position.tick === 0 || !this.question.isTodayOnly) && !this.isEndless(position);
  }

  isEndless({ moves }: Position): boolean {
    return moves >= MOST_MOVES * this.size;
  }

  /** The position as a world, for moves that ask about it. The next call changes it. */
  private viewOf(position: Position): World {
    const { view, viewed, states, size } = this;
    const { ids } = position;
    view.minute = this.tickAt(position).from;
    for (let at = 0; at <= size; at++) {
      if (viewed[at] === ids[at]) continue;
      viewed[at] = ids[at] as number;
      if (at < size) view.characters[at] = states.at(ids[at]).character;
      else Object.assign(view, states.stores.at(ids[at]));
    }
    return view;
  }

  /** What might be done for one patient. Once the goal is met or missed, that is only for those in danger. */
  listedFor(position: Position, seat: number): readonly Listed[] {
    return position.readyAt === OPEN || this.riskAt(position, seat) > 0
      ? this.legalMoves.listed.of(position.ids[seat])
      : [];
  }

  /** The legal move that an option gives, if it is allowed and can be paid for. */
  legalMoveOf(position: Position, listed: Listed): LegalMove | undefined {
    const { help, patient: seat, healer, price } = listed.option;
    if (price > position.left && help.sold !== "care") return undefined;
    const patient = this.stateAt(position, seat);
    const tick = this.tickAt(position);
    if (help.minutes !== undefined && !this.hasTimeFor(help.minutes, tick)) return undefined;
    if (!help.shortcut && help.when?.(patient.character, this.viewOf(position)) === false) return undefined;
    const helper = healer < 0 ? undefined : this.stateAt(position, healer);
    const legalMove = this.legalMoves.of(listed, patient, helper, position.ids[this.size] as number, tick.like);
    return legalMove &&
      legalMove.price <= position.left &&
      (legalMove.coin === 0 || legalMove.coin <= this.cashAt(position))
      ? legalMove
      : undefined;
  }

  private hasTimeFor(minutes: number, { from }: Tick): boolean {
    const { timeline, isDeadline } = this.question;
    return !isDeadline || timeline.steps === 0 || from + minutes <= timeline.minuteAt(timeline.steps);
  }

  legalMovesAt(position: Position): LegalMove[] {
    const legalMoves: LegalMove[] = [];
    if (!this.mayHelp(position)) return legalMoves;
    for (let seat = 0; seat < this.size; seat++) {
      const all = this.listedFor(position, seat);
      this.meter.add(1 + 2 * all.length);
      for (const listed of all) {
        const legalMove = this.legalMoveOf(position, listed);
        if (legalMove && this.isAllowed(position, legalMove)) legalMoves.push(legalMove);
      }
    }
    return legalMoves;
  }

  /** Whether a legal move is known to be no worse than leaving it undone. */
  isHarmless(position: Position, { option, price, trip }: LegalMove): boolean {
    return (
      price === 0 &&
      !trip &&
      option.help.isHarmless?.(this.stateAt(position, option.patient).character, this.viewOf(position)) === true
    );
  }

  /** A legal move is learned for two people alone, but others may have taken the beds, or be in the midst of a treatment. */
  isAllowed(position: Position, { option, trip }: LegalMove): boolean {
    const { states, size } = this;
    const { patient, healer, action, isArrangement } = option;
    if (!trip && !(isArrangement && healer >= 0 && this.lacksBeds)) return true;
    const ids = position.ids.slice();
    if (trip) {
      ids[patient] = states.next(states.at(ids[patient]), visit, trip.place).id;
      const after = ids.slice();
      this.stepper.afterAct(after);
      if (after.some((id, seat) => id !== ids[seat])) return false;
    }
    if (!action || !isArrangement || healer < 0) return true;
    const members = ids.slice(0, size).map((id) => states.at(id));
    return states.tryAction(action, members, this.tickAt(position).from, () => {});
  }

  /** Changes a position by an outcome of a legal move. */
  apply(position: Position, legalMove: LegalMove, outcome: number): void {
    const { ids } = position;
    const { patient, healer, help, isArrangement, index } = legalMove.option;
    const toll = legalMove.tolls[outcome];
    const change = legalMove.changes[outcome];
    let spent = legalMove.lodging;
    ids[patient] = legalMove.patients[outcome] as number;
    if (help.shortcut) ids[healer] = this.legalMoves.afterToll(help.shortcut, ids[healer], toll);
    if (change) {
      if (change.healer !== undefined && healer !== patient) ids[healer] = change.healer;
      if (change.stores === ids[this.size]) position.promised += change.cost;
      ids[this.size] = change.stores;
      position.paid += change.paid;
      spent += change.paid + change.cost;
    }
    position.promised += legalMove.lodging;
    if (spent > 0) position.left = rounded(position.left - spent);
    position.effort += (help.isDaily ? DAILY_EFFORT : 1) + (typeof toll === "number" ? toll : 0);
    position.slowness += SLOWNESS_A_WORTH * (help.worth ?? 0);
    position.moves++;
    if (isArrangement || takesItsTick(legalMove.option)) position.arranged = index;
    if (this.ruleset.time.afterAct) this.stepper.afterAct(ids);
    this.judge(position, this.tickAt(position).count);
  }

  /** Changes a position into one that waiting for the next tick leads to. */
  wait(position: Position, chooser: Chooser): void {
    this.countWait(position);
    this.endTick(position, this.stepper.sample(position.ids, this.tickAt(position), chooser));
  }

  /** Visits each such position. */
  eachAfterWaiting(position: Position, visit: (next: Position, chance: number) => void): void {
    this.stepper.each(position.ids, this.tickAt(position), (ids, chance, paid) => {
      const next = copyOf(position);
      this.countWait(next);
      for (let at = 0; at < ids.length; at++) next.ids[at] = ids[at] as number;
      this.endTick(next, paid);
      visit(next, chance);
    });
  }

  private countWait(position: Position): void {
    const { from, to } = this.tickAt(position);
    let unready = 0;
    for (let seat = 0; seat < this.size; seat++) if (!this.stateAt(position, seat).isFit) unready++;
    position.slowness +=
      (this.slownessOf(unready, Number(position.readyAt === OPEN)) * (to - from)) / this.question.timeline.stepMinutes;
  }

  /** From the time that its members wait, added up, and the party's own. Without a deadline, that is the goal already. */
  slownessOf(members: number, party: number): number {
    return (
      (this.hasReserves ? HASTE_BESIDE_RESERVES : 1) *
      (this.question.isDeadline ? 0.2 * members + this.size * party : members)
    );
  }

  /** Moves a position on to the next tick, once its characters have been. */
  endTick(position: Position, paid: number): void {
    const { countAfter } = this.tickAt(position);
    position.tick++;
    position.arranged = -1;
    position.moves = 0;
    position.paid += paid;
    position.promised = Math.max(0, position.promised - paid);
    this.judge(position, countAfter);
    if (position.readyAt === OPEN && position.tick >= this.ticks.open)
      position.readyAt = this.question.timeline.steps + 1;
  }

  /** Closes the goal once the party has nobody left to wait for. */
  judge(position: Position, count: number): void {
    if (position.readyAt !== OPEN) return;
    let [worst, most, hasLost] = [-1, -1, false];
    for (let seat = 0; seat < this.size; seat++) {
      const { id, isFit, isDead } = this.stateAt(position, seat);
      if (isFit || !this.isCounted[seat]) continue;
      if (isDead) hasLost = true;
      else if (this.harmOf(id) > most) [worst, most] = [seat, this.harmOf(id)];
    }
    if (worst >= 0) position.waitsFor = worst;
    else position.readyAt = hasLost ? this.question.timeline.steps + 1 : count;
  }
}
