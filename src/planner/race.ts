import { ifAffordable } from "../model/meter.ts";
import type { Candidate } from "./candidates.ts";
import type { Game } from "./game.ts";
import { Rollouts, type Strategy } from "./rollouts.ts";
import {
  DEATHS,
  DEBT,
  EFFORT,
  EQUAL,
  GOAL,
  noScore,
  type Score,
  SHORTFALL,
  SLOWNESS,
  SPEND,
  safetyOver,
} from "./score.ts";

export interface Entrant extends Strategy {
  /** The exact search and the habit have none. */
  readonly candidate?: Candidate;
  /** Only the exact search has one. */
  readonly score?: Score;
}

/** A strategy, and how it has done on each set of dice so far. */
export class Runner {
  readonly strategy: Entrant;
  readonly rollouts: Rollouts;
  readonly scores: Score[] = [];

  constructor(game: Game, strategy: Entrant) {
    this.strategy = strategy;
    this.rollouts = new Rollouts(game, strategy);
  }

  /** Returns the work that it took. */
  runTo(plays: number): number {
    const { scores, rollouts } = this;
    const before = rollouts.work;
    while (scores.length < plays)
      scores.push(scores[0] && rollouts.isCertain ? scores[0] : rollouts.scoreOf(rollouts.play(scores.length)));
    return rollouts.work - before;
  }

  /** Plays on until there have been so many plays, or they have taken so much work. */
  runWithin(work: number, plays: number): void {
    while (this.scores.length < plays && this.rollouts.work < work) this.runTo(this.scores.length + 1);
  }

  scoreOver(plays: number): Score {
    return noScore().map((_, aim) => this.meanOf(aim, plays)) as Score;
  }

  meanOf(aim: number, plays = this.scores.length): number {
    let sum = 0;
    for (let play = 0; play < plays; play++) sum += (this.scores[play] as Score)[aim] as number;
    return sum / plays;
  }
}

/** The least gain that money is spent for: a point of chance, or a twentieth of a step. */
export const leastGainIn = ({ question }: Game): number => (question.isDeadline ? 0.01 : 0.05);

/** Whether a goal's figure is as good as never meeting it. */
export const isLost = (game: Game, goal: number): boolean => goal > game.worst - leastGainIn(game) / 2;

/** Whether a dearer plan gains enough over a cheaper one. */
export function isWorthPaying(game: Game, dear: Score, cheap: Score): boolean {
  const safer = safetyOver(dear, cheap);
  if (safer !== undefined) return safer > 0;
  if (isLost(game, cheap[GOAL]) && isLost(game, dear[GOAL])) return dear[SHORTFALL] < cheap[SHORTFALL] - EQUAL;
  return cheap[GOAL] - dear[GOAL] >= (dear[SPEND] > cheap[SPEND] ? leastGainIn(game) : EQUAL);
}

/**
 * The aims as one figure, so that their noise can be measured. Each weighs far more than the next. But a few rollouts
 * seldom miss a deadline that is nearly sure, so until the final, time to spare counts for more than coin.
 */
function lossIn(game: Game, budget: number, isGoalLost: boolean, isFinal: boolean): (score: Score) => number {
  const [gain, { worst, size }] = [leastGainIn(game), game];
  const [shortfall, coin] = [isGoalLost ? 1000 : gain / size, ((isFinal ? 1 : 0.2) * gain) / Math.max(budget, 1e-9)];
  const slowness = game.question.isDeadline && !isFinal ? 1 : 0.02;
  return (score) =>
    (isGoalLost ? 1e4 * size : 10 * worst) * (100 * score[DEATHS] + score[DEBT]) +
    score[GOAL] +
    shortfall * score[SHORTFALL] +
    coin * score[SPEND] +
    (gain / size) * (slowness * score[SLOWNESS] + 0.001 * score[EFFORT]);
}

/** How far the first is behind the second on the same dice, and the standard error of that. */
function gapBetween(
  one: Runner,
  other: Runner,
  plays: number,
  loss: (score: Score) => number,
): { gap: number; error: number } {
  let [sum, squares] = [0, 0];
  for (let play = 0; play < plays; play++) {
    const gap = loss(one.scores[play] as Score) - loss(other.scores[play] as Score);
    sum += gap;
    squares += gap * gap;
  }
  return { gap: sum / plays, error: Math.sqrt(Math.max(0, squares - (sum * sum) / plays)) / plays };
}

/** Rollouts of each runner: the fewest, enough to rank them in a heat and in a final, and the most in all. */
const PLAYS = { fewest: 24, heat: 96, final: 384, most: 768 };
/** Standard errors: by which a runner must trail to be dropped, and lead to take the place of the holder. */
const [DROPPED, WINS] = [2, 1.5];

/** Plays them in turn, so that they can be compared wherever the meter runs out. False if it does. */
const runAll = (runners: readonly Runner[], plays: number): boolean =>
  ifAffordable(() => {
    for (let play = 1; play <= plays; play++) for (const runner of runners) runner.runTo(play);
    return true;
  }) ?? false;

/**
 * Successive halving. It plays them all on the same dice, drops any that are clearly behind or play just like another,
 * and goes on with twice the plays. Once there have been enough, it drops the worse half too. The first runner is the
 * holder, and wins unless another is surely better.
 */
export function race(
  game: Game,
  runners: readonly Runner[],
  work: number,
  isFinal: boolean,
): { winner: Runner; used: number } {
  const holder = runners[0] as Runner;
  const budget = Math.max(...runners.map(({ strategy }) => strategy.budget));
  const workDone = (): number => runners.reduce((sum, { rollouts }) => sum + rollouts.work, 0);
  const before = workDone();
  holder.runTo(1);
  const workOfAPlay = holder.rollouts.work / holder.scores.length;
  const times = game.question.isDeadline ? 2 : 1;
  const enough = times * (isFinal ? PLAYS.final : PLAYS.heat);
  let left = runners;
  for (
    let plays = isFinal && workOfAPlay * enough < work ? enough / 2 : workOfAPlay < work / 20 ? PLAYS.fewest : 2;
    ;
    plays *= 2
  ) {
    const isWhole = runAll(left, plays);
    left = left.filter(({ scores }) => scores.length > 0);
    plays = Math.min(plays, ...left.map(({ scores }) => scores.length));
    const loss = lossIn(
      game,
      budget,
      left.every((one) => isLost(game, one.meanOf(GOAL, plays))),
      isFinal,
    );
    const gaps = new Map(left.map((one) => [one, gapBetween(one, holder, plays, loss)]));
    const gapOf = (one: Runner): number => gaps.get(one)?.gap as number;
    const ranked = left
      .toSorted((a, b) => gapOf(a) - gapOf(b))
      .filter((one, at, all) => at === 0 || gapOf(one) !== gapOf(all[at - 1] as Runner));
    const leader = ranked[0] as Runner;
    const used = workDone() - before;
    const isHalved = plays >= enough || used + 3 * ranked.length * plays * workOfAPlay > work;
    const kept = ranked.slice(0, isHalved ? Math.max(2, Math.ceil(ranked.length / 2)) : undefined).filter((one) => {
      const { gap, error } = gapBetween(one, leader, plays, loss);
      return gap <= (isHalved ? DROPPED : DROPPED + 1) * error;
    });
    left = [...new Set([holder, ...kept])];
    const isOver = kept.length === 1 && (isHalved || leader === holder);
    if (!isWhole || isOver || plays >= times * PLAYS.most || used + left.length * plays * workOfAPlay > work) {
      const isSure = -gapOf(leader) > WINS * (gaps.get(leader)?.error as number);
      return { winner: isSure ? leader : holder, used };
    }
  }
}
