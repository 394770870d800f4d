import { MIDDLING } from "../core/chance.ts";
import type { PerState } from "../model/states.ts";
import type { Candidate } from "./candidates.ts";
import type { Decision, Game } from "./game.ts";
import type { LegalMove, Listed } from "./legal-moves.ts";
import type { Needs } from "./needs.ts";
import { isReserve, type Option } from "./options.ts";
import { copyOf, OPEN, type Position } from "./position.ts";
import { isPreparation, KINDS, type Tables } from "./tables.ts";

/** The least share of the party's need that is paid to be rid of. */
const WORTH_PAYING = 1e-3;
/** The share of a patient's need that a new order must take away, to take the place of one that stands. */
const MUCH_BETTER = 0.3;
/** The share of a patient's need that a move which `prepares` is hoped to take away. */
const HOPE = 0.02;
/** Any rank that a gain can have lies between these. */
const [LAST, FIRST] = [1e-200, 1e200];

/** Plays a candidate: lives first, and then, of each kind of move in turn, what lowers the party's need the most. */
export class Greedy {
  private readonly game: Game;
  private readonly tables: Tables;
  private readonly candidate: Candidate;
  private readonly tolled: ReturnType<Tables["tolledFor"]>;
  private readonly isLeftOut: readonly boolean[];
  private readonly hasOnlyReserves: boolean;
  private readonly byTick: ReturnType<Tables["at"]>[] = [];
  /** The kinds of move before this one are used up, in this tick of this rollout. */
  private readonly reached = { position: undefined as Position | undefined, tick: 0, kind: KINDS.orders };
  // For the position in hand.
  private needs!: Needs;
  private listed!: PerState<Listed[][]>;
  private total = 0;

  constructor(tables: Tables, candidate: Candidate) {
    this.game = tables.game;
    this.tables = tables;
    this.candidate = candidate;
    this.isLeftOut = this.game.options.map(
      ({ source, index }) => candidate.without.includes(source) || candidate.never.includes(index),
    );
    this.hasOnlyReserves = this.game.hasReserves && this.game.options.every(isReserve);
    this.tolled = tables.tolledFor(candidate, this.isLeftOut);
  }

  readonly policy = (position: Position): Decision | undefined => {
    const { game, candidate, reached } = this;
    if (!game.mayHelp(position)) return undefined;
    const inDanger = game.inDanger(position);
    const rescue = this.tables.rescue(position, inDanger, candidate.rescue === "last");
    if (rescue || position.readyAt !== OPEN) return rescue;

    const mayPay = position.left > 0 && (inDanger.length === 0 || candidate.rescue === "and the rest");
    if (this.hasOnlyReserves) return this.tables.reserves.next(position, candidate, this.isLeftOut, mayPay);
    this.byTick[position.tick] ??= this.tables.at(position.tick, candidate);
    const { needs, listed } = this.byTick[position.tick] as ReturnType<Tables["at"]>;
    this.needs = needs;
    this.listed = listed;
    this.total = 0;
    for (let seat = 0; seat < game.size; seat++)
      if (!game.stateAt(position, seat).isDead)
        this.total += (game.weights[seat] as number) * needs.ahead.of(position.ids[seat]);
    const from = reached.position === position && reached.tick === position.tick ? reached.kind : KINDS.orders;
    for (let kind = from; kind <= KINDS.stays; kind++) {
      const decision =
        kind === KINDS.reserves
          ? this.tables.reserves.next(position, candidate, this.isLeftOut, mayPay)
          : kind === KINDS.tolls && candidate.ahead > 0
            ? this.tolledAt(position)
            : this.bestOf(kind, position, mayPay);
      if (!decision) continue;
      reached.position = position;
      reached.tick = position.tick;
      // Someone who comes round can give help of their own, and what has been prepared for can now be done.
      const { patient, help } = decision.legalMove.option;
      reached.kind = game.stateAt(position, patient).isOut || help.prepares ? KINDS.orders : kind;
      return decision;
    }
    reached.position = undefined;
    return undefined;
  };

  private tolledAt(position: Position): Decision | undefined {
    const { game, listed, isLeftOut } = this;
    let seat = 0;
    while (seat < game.size && listed.of(position.ids[seat])[KINDS.tolls]?.length === 0) seat++;
    if (seat === game.size) return undefined;
    return this.tolled(position, () =>
      position.ids
        .slice(0, game.size)
        .flatMap((id) => listed.of(id)[KINDS.tolls] as Listed[])
        .flatMap((one) => (isLeftOut[one.option.index] ? [] : (game.legalMoveOf(position, one) ?? [])))
        .filter((legalMove) => legalMove.price === 0 && game.isAllowed(position, legalMove)),
    );
  }

  private bestOf(kind: number, position: Position, mayPay: boolean, refused?: Option[]): Decision | undefined {
    const { game, needs, total, candidate } = this;
    // The share of the party's wait that a purchase saves must be `thrift` times the share of the budget that it takes.
    const coinWorth =
      position.tick + 1 >= game.ticks.open ? 0 : (candidate.thrift * candidate.power * total) / position.left;
    let best: LegalMove | undefined;
    let [most, patients] = [0, 0];
    for (let seat = 0; seat < game.size; seat++) {
      const id = position.ids[seat] as number;
      const all = this.listed.of(id)[kind] as Listed[];
      if (all.length === 0) continue;
      const isHealerDown = game.isHealer[seat] === true && game.states.at(id).isOut;
      const isWorthPaying = mayPay && (isHealerDown || needs.mayBeLate.of(id));
      const need = isHealerDown ? FIRST : (game.weights[seat] as number) * needs.ahead.of(id);
      let isWaiting = false;
      for (let at = 0; at < all.length; at++) {
        const listed = all[at] as Listed;
        const { index, price: listedPrice, longer } = listed.option;
        if (this.isLeftOut[index] || (listedPrice > 0 && !isWorthPaying)) continue;
        if (
          refused?.some((one) => one.source === listed.option.source && (kind === KINDS.orders || one.patient === seat))
        )
          continue;
        if (kind === KINDS.goods && need <= listedPrice * Math.max(most, coinWorth)) continue;
        const legalMove = game.legalMoveOf(position, listed);
        if (!legalMove || (legalMove.price > 0 && !isWorthPaying)) continue;
        const { price } = legalMove;
        let rank = this.rankOf(kind, position, legalMove);
        if (price > 0) {
          if (rank < WORTH_PAYING * total || rank < coinWorth * price) continue;
          rank = kind === KINDS.stays ? rank - coinWorth * price : rank / price;
        }
        isWaiting ||= rank > 0 && longer !== undefined;
        if (rank <= most || (price > 0 && !this.canSpare(kind, position, legalMove))) continue;
        best = legalMove;
        most = rank;
      }
      if (isWaiting) patients++;
    }
    if (!best) return undefined;
    // A healer who has no bed for one patient has none for another.
    if (!game.isAllowed(position, best)) return this.bestOf(kind, position, mayPay, [...(refused ?? []), best.option]);
    const { longer, patient } = best.option;
    const listed =
      candidate.longer > Number(patients > 1) &&
      game.listedFor(position, patient).find(({ option }) => option === longer);
    const kept = listed && game.legalMoveOf(position, listed);
    return { legalMove: kept && String(kept.patients) !== String(best.patients) ? kept : best };
  }

  /** As a rule it is the need that the legal move takes away, and not above 0 if it is not worth taking. */
  private rankOf(kind: number, position: Position, legalMove: LegalMove): number {
    const { game, needs, total } = this;
    const { patient, help } = legalMove.option;
    const id = position.ids[patient] as number;
    const weight = game.weights[patient] as number;
    if (kind === KINDS.orders || kind === KINDS.stays) {
      const after = legalMove.patients[0];
      // An order that stands is changed only for a much better one, so that asking again never changes it back.
      const replaces = kind === KINDS.orders && this.tables.orders.of(after) <= this.tables.orders.of(id);
      const gain = needs.now.of(id) - needs.now.of(after);
      if (kind === KINDS.orders && !replaces && !this.candidate.countsOnOrders)
        return game.isCounted[patient] ? Math.max(gain, LAST) : 0;
      return gain > (replaces ? MUCH_BETTER : 1e-9) * needs.now.of(id) ? weight * gain : 0;
    }
    // Someone who has nothing else to do makes ready for the next tick.
    if (isPreparation(legalMove.option)) return LAST;
    let gain = needs.ahead.of(id) - needs.after(legalMove);
    const least = 1e-9 * needs.ahead.of(id);
    if (help.prepares && this.candidate.isHopeful && Math.abs(gain) <= least) return HOPE * weight * needs.ahead.of(id);
    gain = gain > least && (!help.isScarce || this.mayHasten(position, legalMove)) ? weight * gain : 0;
    if (help.isForAll) gain += this.gainOfOthers(position, legalMove);
    if (game.isHealer[patient] && game.states.at(id).isOut)
      for (const [roll, chance] of legalMove.chances.entries())
        if (!game.states.at(legalMove.patients[roll]).isOut) gain += chance * total;
    return help.isDaily ? gain * 1e-9 : gain;
  }

  /** The need that an act takes from all but its patient, with a middling roll. */
  private gainOfOthers(position: Position, legalMove: LegalMove): number {
    const { game, needs } = this;
    const after = copyOf(position);
    game.meter.add(4 * game.size);
    game.apply(after, legalMove, MIDDLING.choose(legalMove.chances));
    return game.weights.reduce((gain, weight, seat) => {
      const [was, now] = [position.ids[seat], after.ids[seat]];
      const counts = seat !== legalMove.option.patient && was !== now;
      return counts ? gain + weight * (needs.ahead.of(was) - needs.ahead.of(now)) : gain;
    }, 0);
  }

  /** Whether the patient could be ready any sooner for it, with the best of luck and as many more as there are. */
  private mayHasten(start: Position, first: LegalMove): boolean {
    const { game, needs } = this;
    const { patient } = first.option;
    const ticksOf = (id: number | undefined): number => needs.prognosis.of(id).ticks;
    const sooner = ticksOf(start.ids[patient]) - 1e-6;
    const position = copyOf(start);
    for (let move: LegalMove | undefined = first; move && !game.isEndless(position); ) {
      if (move.patients.some((id) => ticksOf(id) < sooner)) return true;
      const after: number[] = move.patients.map((id) => needs.ahead.of(id));
      game.apply(position, move, after.indexOf(Math.min(...after)));
      move = game
        .listedFor(position, patient)
        .flatMap((listed) => (listed.option.isArrangement ? [] : (game.legalMoveOf(position, listed) ?? [])))
        .find((next) => needs.after(next) < Math.min(...after));
    }
    return false;
  }

  /** Whether enough is left in the purse for the days ahead, and of the budget for the routine. */
  private canSpare(kind: number, position: Position, { price, coin }: LegalMove): boolean {
    const { game, candidate } = this;
    let [ticks, routine] = [0, 0];
    for (let seat = 0; seat < game.size; seat++) {
      if (!game.isCounted[seat]) continue;
      const prognosis = this.needs.prognosis.of(position.ids[seat]);
      ticks = Math.max(ticks, prognosis.ticks);
      routine += prognosis.price;
    }
    const end = Math.min(game.ticks.open, position.tick + Math.ceil(candidate.reserve * ticks));
    const upkeep = (game.upkeep[end] as number) - (game.upkeep[position.tick] as number);
    return (
      (coin === 0 || coin <= game.cashAt(position) - upkeep) &&
      (kind === KINDS.stays || price <= position.left - candidate.reserve * routine)
    );
  }
}
