import { DAY } from "../core/clock.ts";
import {
  type Candidate,
  freeCandidates,
  neighboursOf,
  paidCandidates,
  routinesIn,
  standingCare,
  takesTurns,
  thriftier,
  withFewerOrders,
} from "./candidates.ts";
import { type Evaluation, evaluateExactly, evaluateSampled } from "./evaluate.ts";
import { Expectimax, sizeOfSearch } from "./expectimax.ts";
import type { Game } from "./game.ts";
import { Greedy } from "./greedy.ts";
import { worstFirst } from "./habit.ts";
import { improved } from "./improve.ts";
import { isPaid } from "./options.ts";
import { type Entrant, isWorthPaying, leastGainIn, Runner, race } from "./race.ts";
import { startingWith } from "./rollouts.ts";
import { rungsBelow } from "./rungs.ts";
import { DEATHS, DEBT, GOAL, type Score, SPEND } from "./score.ts";
import { Tables } from "./tables.ts";

/** The best that was found for one budget. */
export interface Answer {
  /** It may be a smaller budget's. */
  readonly strategy: Entrant;
  /** Nothing within the budget does better. */
  readonly isExact: boolean;
}

/** An answer, and what the next budget starts from. */
interface Rung extends Answer {
  readonly runner: Runner;
  readonly candidate: Candidate;
}

export interface Limits {
  /** The work that the exact search may take. */
  exact: number | undefined;
  /** The most rollouts that measure an estimate. */
  plays: number;
}

/** The largest exact search that is begun, by `sizeOfSearch`, and the work that it may take. */
const SEARCH = { usual: { size: 30_000, work: 2_500_000 }, long: { size: 300_000, work: 45_000_000 } };
/**
 * In `Rollouts.work`, what it may take to choose the standing `orders`, all the `free` help, and the `paid` help of each
 * budget, to race that budget against the one before in a `final`, and for `measuring` the winner.
 */
const WORK = { orders: 200_000, free: 400_000, paid: 120_000, final: 120_000, measuring: 400_000 };
/** Rollouts are noisier where they only meet a deadline or miss it, and where one failed check costs an hour. */
const MORE = { forADeadline: 4, forTurns: 3 };
/** A rules file's share of those. Formulas are slower than code, and most roll at night, which the size leaves out. */
const FOR_A_FILE = { size: 1 / 3, work: 1 / 2 };
/**
 * The same limits in the meter's units. They bound what is learned on the way, and so the memory. Once `rungs` units are
 * used, only the budget that is asked for is tried.
 */
const LEARNING = {
  orders: 4_000_000,
  free: 7_000_000,
  paid: 2_500_000,
  final: 1_500_000,
  measuring: 4_000_000,
  rungs: 12_000_000,
};
/** Policies look less far ahead if one rollout takes more units than this, or if there are three casters or more. */
const FIRST_ROLLOUT = 1_000_000;
const SURE_PLAYS = 500;
/** A budget that nothing would use up. */
const AMPLE = 1e9;

/** Answers each budget in turn from the smallest, each from the one before, so that more money never does worse. */
export class Planner {
  readonly game: Game;
  readonly search: Expectimax;
  private readonly tables: Tables;
  private readonly limits: Limits;
  private readonly rungs = new Map<number, Rung>();
  private readonly evaluations = new Map<Entrant, Evaluation>();
  private readonly largest: number;
  private readonly share: typeof FOR_A_FILE;
  private searchLeft: number;
  private mostAhead: number;
  private standing: Candidate | undefined;
  /** What there is to pay for, and a budget that is enough for anything that rollouts would buy. */
  private market: { prices: number[]; enough: number } | undefined;

  constructor(game: Game, limits: Limits) {
    const { ruleset, world, choosesRolls } = game.question;
    // Spells alone, for up to three patients, are worth a long search.
    const isSmall = !choosesRolls && world.characters.filter((one) => !ruleset.health.isFit(one)).length <= 3;
    const { size, work } = isSmall ? SEARCH.long : SEARCH.usual;
    this.game = game;
    this.limits = limits;
    this.mostAhead = game.casters === 0 ? 0 : game.casters > 2 ? 1 : Number.POSITIVE_INFINITY;
    this.search = new Expectimax(game);
    this.tables = new Tables(game);
    this.share = ruleset.rules ? FOR_A_FILE : { size: 1, work: 1 };
    this.largest = limits.exact === undefined ? this.share.size * size : Number.POSITIVE_INFINITY;
    this.searchLeft = limits.exact ?? work;
  }

  /** The answers for the budgets that are tried up to this one, the smallest first. */
  upTo(budget: number): Answer[] {
    const all = [this.rungAt(0, undefined)];
    if (budget === 0 || !this.game.options.some(isPaid)) return all;
    this.market ??= this.marketOf();
    const { prices, enough } = this.market;
    for (const rung of rungsBelow(
      Math.min(budget, enough),
      prices,
      this.game.inDanger(this.game.start(0)).length > 0,
    )) {
      if (!this.rungs.has(rung) && !all.at(-1)?.isExact && this.game.meter.used > LEARNING.rungs) break;
      all.push(this.rungAt(rung, all.at(-1)));
    }
    return [...all, this.rungAt(budget, all.at(-1))];
  }

  evaluate(strategy: Entrant): Evaluation {
    const { game, search, limits, evaluations } = this;
    if (!evaluations.has(strategy)) {
      const sampled = (most: number): Evaluation =>
        evaluateSampled(game, strategy, {
          most,
          work: this.workFor("measuring"),
          learning: LEARNING.measuring,
          close: leastGainIn(game),
        });
      const exact = strategy.score && evaluateExactly(game, search, strategy.budget);
      // A forecast tells neither the bill nor whom the party waits for.
      const told = exact &&
        search.restAt && { ...sampled(100), score: exact.score, fitBy: exact.fitBy, sample: undefined };
      evaluations.set(strategy, told ?? exact ?? sampled(limits.plays));
    }
    return evaluations.get(strategy) as Evaluation;
  }

  private workFor(task: keyof typeof WORK): number {
    return (
      this.share.work *
      WORK[task] *
      (this.game.question.isDeadline ? MORE.forADeadline : takesTurns(this.game) ? MORE.forTurns : 1)
    );
  }

  private entrant(candidate: Candidate, budget: number): Entrant {
    const strategy = {
      budget,
      policy: new Greedy(this.tables, { ...candidate, ahead: Math.min(candidate.ahead, this.mostAhead) }).policy,
    };
    return { candidate, ...(candidate.first ? startingWith({ legalMove: candidate.first }, strategy) : strategy) };
  }

  /** Worst wound first, but after any rescue, which it would otherwise reach only in its turn. */
  private habit(budget: number): Entrant {
    const { game, tables } = this;
    const policy = worstFirst(game);
    return {
      budget,
      policy: (position) =>
        game.mayHelp(position)
          ? (tables.rescue(position, game.inDanger(position), false) ?? policy(position))
          : undefined,
    };
  }

  private marketOf(): NonNullable<Planner["market"]> {
    const { game } = this;
    const prices = [...game.options, ...game.legalMovesAt(game.start(AMPLE))].flatMap(({ price }) => price || []);
    const spentWith = (routine: number): number[] => {
      const lavish = { ...(freeCandidates(game)[0] as Candidate), thrift: 0, routine, rescue: "and the rest" } as const;
      const runner = new Runner(game, this.entrant(lavish, AMPLE));
      runner.runTo(8);
      return runner.scores.map((score) => score[SPEND]);
    };
    const spent = spentWith(-1);
    // Care that counts only after a week is worth nothing for one day alone.
    if (!spent.some(Boolean) || game.question.timeline.stepMinutes > DAY)
      spent.push(...routinesIn(game).flatMap(spentWith));
    return { prices, enough: Math.ceil(2 * Math.max(...spent, ...prices, 1)) };
  }

  private rungAt(budget: number, below: Rung | undefined): Rung {
    const rung = this.rungs.get(budget) ?? this.solved(budget, below) ?? this.estimated(budget, below);
    this.rungs.set(budget, rung);
    return rung;
  }

  private solved(budget: number, below: Rung | undefined): Rung | undefined {
    const { game, search } = this;
    // Reserves give far too many positions, and the search would spend them to save a few hours.
    if (game.hasReserves || below?.isExact === false || this.searchLeft <= 0) return undefined;
    const before = game.meter.used;
    const score = game.meter.within(
      this.searchLeft,
      () => sizeOfSearch(game, budget) <= this.largest && search.scoreAt(game.start(budget)),
    );
    this.searchLeft -= game.meter.used - before;
    if (!score || game.nights.isRough) return undefined;
    if (below && !isWorthPaying(game, score, below.strategy.score as Score)) return below;
    const strategy = { policy: search.policy, budget, score };
    return {
      strategy,
      isExact: true,
      runner: new Runner(game, strategy),
      candidate: freeCandidates(game)[0] as Candidate,
    };
  }

  /** Standing care. Where patients wait their turn, it can be better to leave some to another healer. */
  private bestOrders(): Candidate {
    const { game } = this;
    this.standing ??= !takesTurns(game)
      ? standingCare(game)
      : (improved(game, [this.entrant(standingCare(game), 0)], {
          neighbours: (one, made) => withFewerOrders(game, one, made).map((fewer) => this.entrant(fewer, 0)),
          rounds: 7,
          work: this.workFor("orders"),
          learning: LEARNING.orders,
        }).strategy.candidate as Candidate);
    return this.standing;
  }

  private estimated(most: number, below: Rung | undefined): Rung {
    const { game } = this;
    const { meter } = game;
    const budget = Math.min(most, this.market?.enough ?? most);
    const entrant = (candidate: Candidate): Entrant => this.entrant(candidate, budget);
    const bestOf = (field: Entrant[], task: "free" | "paid"): Runner =>
      improved(game, field, {
        neighbours: (one, made) => neighboursOf(game, one, budget, made).map(entrant),
        rounds: 4,
        work: this.workFor(task),
        learning: LEARNING[task],
      });
    const [plain] = freeCandidates(game) as [Candidate];
    const isQuick = (): boolean =>
      meter.within(FIRST_ROLLOUT, () => new Runner(game, entrant(plain)).runTo(1)) !== undefined;
    while (below?.isExact !== false && this.mostAhead > 0 && !isQuick()) this.mostAhead = this.mostAhead > 1 ? 1 : 0;
    if (!below) {
      const usual = game.hasReserves ? [] : [entrant(this.bestOrders()), this.habit(budget)];
      const runner = bestOf([...freeCandidates(game).map(entrant), ...usual], "free");
      return { strategy: runner.strategy, isExact: false, runner, candidate: runner.strategy.candidate ?? plain };
    }
    const kept = { ...below, isExact: false };
    // It takes many rollouts to tell a plan that is nearly sure from one that is.
    const isWithin = (gains: number, work: number): boolean | undefined =>
      meter.within(LEARNING.final, () => {
        below.runner.runWithin(work, SURE_PLAYS);
        return [DEATHS, DEBT, GOAL].every((aim) => below.runner.meanOf(aim) < gains * leastGainIn(game));
      });
    const isNearlySure = isWithin(10, this.workFor("final") / 4);
    if (isNearlySure && isWithin(0.7, 2 * this.workFor("final"))) return kept;
    const best = bestOf(paidCandidates(game, below.candidate, this.bestOrders()).map(entrant), "paid");
    const candidate = best.strategy.candidate as Candidate;
    const finalists = [best, below.runner, ...thriftier(game, candidate).map((one) => new Runner(game, entrant(one)))];
    const work = (isNearlySure ? 6 : 1) * this.workFor("final");
    const runner = meter.within(LEARNING.final, () => race(game, finalists, work, true).winner) ?? best;
    const plays = Math.min(runner.scores.length, below.runner.scores.length);
    const isBetter =
      runner !== below.runner && isWorthPaying(game, runner.scoreOver(plays), below.runner.scoreOver(plays));
    return isBetter ? { strategy: runner.strategy, isExact: false, runner, candidate } : { ...kept, candidate };
  }
}
