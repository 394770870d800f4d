import { Stepper } from "../model/stepper.ts";
import type { Candidate } from "./candidates.ts";
import type { Decision, Game } from "./game.ts";
import type { LegalMove, Listed } from "./legal-moves.ts";
import { isReserve, takesItsTick } from "./options.ts";
import { copyOf, type Position } from "./position.ts";
import type { Tick } from "./ticks.ts";

/** Not being ready counts as this much harm. */
const UNREADY = 1000;
/** A dearer form of some help is taken only if it heals this many times as much. */
const MUCH_MORE = 1.35;

const worthOf = ({ option }: Pick<Listed, "option">): number => option.help.worth as number;

/** Chooses among the help that has a `worth`: the cheapest first, and only for someone whom rest alone would leave late. */
export class Reserves {
  private readonly game: Game;
  private readonly stepper: Stepper;
  /** By the tick that is looked to, the present tick, and the state. */
  private readonly lateness: Map<number, number>[][] = [];
  private readonly sorted = new Map<readonly Listed[], Listed[]>();

  constructor(game: Game) {
    this.game = game;
    this.stepper = new Stepper(game.states, 1);
  }

  next(position: Position, candidate: Candidate, isLeftOut: readonly boolean[], mayPay: boolean): Decision | undefined {
    const { game } = this;
    if (!game.hasReserves) return undefined;
    const lateOf = (seat: number): number => this.lateAt(position, seat);
    const late = game.weights
      .map((_, seat) => seat)
      .filter((seat) => lateOf(seat) > 0 && !game.stateAt(position, seat).isDead);
    if (late.length === 0) return undefined;
    // Those whom the party waits for come before any NPC.
    const counted = late.filter((seat) => game.isCounted[seat]);
    const isDue = (listed: Listed, seat: number): boolean =>
      !isLeftOut[listed.option.index] &&
      worthOf(listed) <= candidate.dearest &&
      // Someone who is down cannot rest until they are up.
      ((!takesItsTick(listed.option) && (worthOf(listed) === 0 || game.stateAt(position, seat).isOut)) ||
        !this.isHeld(position, candidate, listed));
    const usable = (listed: Listed, seat: number): LegalMove | undefined => {
      const legalMove = isDue(listed, seat) ? game.legalMoveOf(position, listed) : undefined;
      const isWanted = legalMove && (mayPay || legalMove.price === 0) && this.helps(position, legalMove);
      return isWanted && game.isAllowed(position, legalMove) ? legalMove : undefined;
    };
    for (const seats of [counted, late.filter((seat) => !game.isCounted[seat])]) {
      let [best, least] = [undefined as LegalMove | undefined, Number.POSITIVE_INFINITY];
      for (const seat of seats.toSorted((a, b) => lateOf(b) - lateOf(a))) {
        for (const listed of this.listedFor(position, seat)) {
          if (worthOf(listed) >= least) break;
          const legalMove = listed.option.help.isForAll ? undefined : usable(listed, seat);
          if (legalMove) [best, least] = [legalMove, worthOf(listed)];
        }
      }
      for (let seat = 0; seat < game.size && seats.length > 0; seat++) {
        for (const listed of this.listedFor(position, seat)) {
          const share = worthOf(listed) / seats.length;
          const legalMove = listed.option.help.isForAll && share < least ? usable(listed, seat) : undefined;
          if (legalMove) [best, least] = [legalMove, share];
        }
      }
      if (best) return { legalMove: candidate.fitsSize ? this.sized(position, best, usable) : best };
    }
    return undefined;
  }

  /** The cheapest first. */
  private listedFor(position: Position, seat: number): readonly Listed[] {
    const all = this.game.listedFor(position, seat);
    if (all.length === 0) return all;
    if (!this.sorted.has(all))
      this.sorted.set(
        all,
        all.filter(({ option }) => isReserve(option)).sort((a, b) => worthOf(a) - worthOf(b)),
      );
    return this.sorted.get(all) as Listed[];
  }

  /** Whether it is kept back for now. With no deadline, nothing is spent to save the hours until a rest allows other help. */
  private isHeld(position: Position, { holds }: Candidate, { option }: Listed): boolean {
    const { ticks, question } = this.game;
    const { timeline, isDeadline } = question;
    const end = timeline.minuteAt(timeline.steps);
    const isLong = takesItsTick(option);
    const arranged = this.game.options[position.arranged];
    if (isLong && arranged && takesItsTick(arranged)) return true;
    if (isDeadline && !isLong && holds === "never") return false;
    if (!isDeadline || (!isLong && holds === "until rested")) return this.game.tickAt(position).from < ticks.rested;
    const next = position.tick + 1 < ticks.open ? (ticks.all[position.tick + 1] as Tick) : undefined;
    return next !== undefined && next.from + (option.help.minutes ?? 0) <= end;
  }

  /** A large wound gets the dearer form of the same help, so that the cheaper is left for a small one. */
  private sized(
    position: Position,
    first: LegalMove,
    usable: (listed: Listed, seat: number) => LegalMove | undefined,
  ): LegalMove {
    const { game } = this;
    const { patient, source, help } = first.option;
    const gainOf = ({ chances, patients }: LegalMove): number =>
      chances.reduce(
        (gain, chance, roll) => gain - chance * game.harmOf(patients[roll]),
        game.harmOf(position.ids[patient]),
      );
    let best = first;
    for (const listed of help.isForAll ? [] : this.listedFor(position, patient)) {
      const dearer = listed.option.source === source && worthOf(listed) > worthOf(best) && usable(listed, patient);
      if (dearer && gainOf(dearer) < MUCH_MORE * gainOf(best)) break;
      if (dearer) best = dearer;
    }
    return best;
  }

  /** Whether, with the best of rolls, it leaves the party better off when the time comes. It may spoil its healer's rest. */
  private helps(position: Position, legalMove: LegalMove): boolean {
    const { game } = this;
    const harms = legalMove.patients.map((id) => game.harmOf(id));
    const after = copyOf(position);
    game.meter.add(4 * game.size);
    game.apply(after, legalMove, harms.lastIndexOf(Math.min(...harms)));
    let gain = 0;
    for (let seat = 0; seat < game.size; seat++)
      if (after.ids[seat] !== position.ids[seat])
        gain += (game.weights[seat] as number) * (this.lateAt(position, seat) - this.lateAt(after, seat));
    return gain > 1e-9;
  }

  /** How far from ready they would be with no more help: at the deadline or, with none, after a whole step more. */
  private lateAt({ tick, ids }: Position, seat: number): number {
    const { ticks, question } = this.game;
    const until = (ticks.all[tick] as Tick).from + question.timeline.stepMinutes;
    let end = question.isDeadline ? ticks.open : tick + 1;
    while (end < ticks.open && (ticks.all[end] as Tick).from < until) end++;
    return this.lateFrom(tick, end, ids[seat] as number);
  }

  private lateFrom(tick: number, end: number, id: number): number {
    const { game, lateness } = this;
    if (game.states.at(id).isFit) return 0;
    if (tick >= end) return UNREADY + game.harmOf(id);
    lateness[end] ??= [];
    lateness[end][tick] ??= new Map();
    const known = lateness[end][tick];
    if (!known.has(id)) {
      const ways: [number, number][] = [];
      this.stepper.each([id], game.ticks.all[tick] as Tick, ([next], chance) => ways.push([next as number, chance]));
      known.set(
        id,
        ways.reduce((sum, [next, chance]) => sum + chance * this.lateFrom(tick + 1, end, next), 0),
      );
    }
    return known.get(id) as number;
  }
}
