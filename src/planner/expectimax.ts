import { TooMuchWork } from "../model/meter.ts";
import type { Decision, Game, Policy } from "./game.ts";
import { Keys } from "./keys.ts";
import type { LegalMove } from "./legal-moves.ts";
import { copyOf, type Position } from "./position.ts";
import { type Rest, restsIn } from "./rests.ts";
import { addScore, compareScores, EFFORT, noScore, type Score, SLOWNESS, SPEND } from "./score.ts";

/** Well inside the call stack of any runtime. */
const DEEPEST = 600;

/** A choice, and its score with the best choices after it. One with no decision is to wait. */
export interface Weighed {
  decision: Decision | undefined;
  score: Score;
}

/**
 * Finds the best choice in every position, each being made after the rolls before it. The budget is part of a position,
 * so one search serves every budget. What has been solved stays so, if the work runs out.
 */
export class Expectimax {
  /** For a plan of today's help alone, which ends in a forecast. */
  readonly restAt: ((position: Position) => Rest) | undefined;
  private readonly game: Game;
  private readonly keys: Keys;
  /** By position, the score of what is still to come under the best play. */
  private readonly scores: (Score | undefined)[] = [];
  private readonly decisions = new Map<number, Decision | undefined>();

  constructor(game: Game) {
    this.game = game;
    this.keys = new Keys(game);
    this.restAt = game.question.isTodayOnly ? restsIn(game) : undefined;
  }

  readonly policy: Policy = (position) => {
    const number = this.keys.numberOf(position);
    if (!this.decisions.has(number)) this.decisions.set(number, this.best(position, 0).decision);
    return this.decisions.get(number);
  };

  scoreAt(position: Position, depth = 0): Score {
    const { game, scores } = this;
    const number = this.keys.numberOf(position);
    while (scores.length <= number) scores.push(undefined);
    scores[number] ??= game.isOver(position) ? game.scoreAt(position) : this.best(position, depth).score;
    return scores[number];
  }

  private best(position: Position, depth: number): Weighed {
    const { game } = this;
    if (depth > DEEPEST || game.isEndless(position)) throw new TooMuchWork();
    game.meter.add(30);
    const legalMoves = game
      .legalMovesAt(position)
      .filter(({ option }) => !option.isArrangement || option.index > position.arranged);
    // The first of equals is taken, and what may save a life should not wait its turn.
    const inDanger = game.inDanger(position);
    const urgency = (one: LegalMove): number => {
      const turn = one.option.isArrangement ? -1 : inDanger.indexOf(one.option.patient);
      return turn < 0 ? 0 : 2 * (inDanger.length - turn) + game.riskSaved(position, one);
    };
    if (inDanger.length > 0) legalMoves.sort((a, b) => urgency(b) - urgency(a));
    // An order that can do no harm is given at once, and can still be changed.
    const sure = legalMoves.find((legalMove) => legalMove.option.isArrangement && game.isHarmless(position, legalMove));
    if (sure && urgency(legalMoves[0] as LegalMove) === 0) return this.weigh(position, sure, depth, position.arranged);
    let best: Weighed | undefined;
    const mustAct = legalMoves.some((legalMove) => game.isHarmless(position, legalMove));
    for (const legalMove of mustAct ? legalMoves : [...legalMoves, undefined]) {
      const weighed = this.weigh(position, legalMove, depth);
      const isUrgent = best?.decision && urgency(best.decision.legalMove) > (legalMove ? urgency(legalMove) : 0);
      if (!best || compareScores(weighed.score, best.score, game.worst, isUrgent ? EFFORT : undefined) < 0)
        best = weighed;
    }
    return best as Weighed;
  }

  weigh(position: Position, legalMove: LegalMove | undefined, depth = 0, arranged?: number): Weighed {
    const { game } = this;
    if (!legalMove && this.restAt) return { decision: undefined, score: this.restAt(position).score };
    const score = noScore();
    const add = (next: Position, chance: number, later = this.scoreAt(next, depth + 1)): void => {
      addScore(score, later, chance);
      score[SPEND] += chance * (position.left - next.left);
      score[SLOWNESS] += chance * (next.slowness - position.slowness);
      score[EFFORT] += chance * (next.effort - position.effort);
    };
    if (!legalMove) {
      // Solving one of them passes time too, so they are all listed first.
      const nights: [Position, number][] = [];
      game.eachAfterWaiting(position, (next, chance) => nights.push([next, chance]));
      for (const [next, chance] of nights) add(next, chance);
      return { decision: undefined, score };
    }
    const { chances, starts, option } = legalMove;
    let picks: number[] | undefined;
    for (let roll = 0; roll < chances.length; roll++) {
      let best: Position | undefined;
      let least: Score | undefined;
      for (let outcome = starts[roll] as number; outcome < (starts[roll + 1] as number); outcome++) {
        const next = copyOf(position);
        game.apply(next, legalMove, outcome);
        next.arranged = arranged ?? next.arranged;
        // A choice that would put the healer down is not one.
        if (best && game.stateAt(next, option.healer).isOut) continue;
        const later = this.scoreAt(next, depth + 1);
        if (least && compareScores(later, least, game.worst) >= 0) continue;
        if (least) {
          picks ??= starts.slice(0, -1);
          picks[roll] = outcome;
        }
        best = next;
        least = later;
      }
      add(best as Position, chances[roll] as number, least);
    }
    return { decision: { legalMove, picks }, score };
  }
}

/** How many of a patient's acts are followed, to judge the size of a search. */
const ACTS_COUNTED = 3;
/** And about how many states a healer's tolls can leave them in. */
const STATES_A_TOLL = 30;

/** Roughly how many positions a search would meet: what help can make of each patient, multiplied, for each tick. */
export function sizeOfSearch(game: Game, budget: number): number {
  const { legalMoves, prognoses, question } = game;
  const start = game.start(budget);
  let [size, ticks] = [1, 1];
  for (let seat = 0; seat < game.size && size < Number.MAX_SAFE_INTEGER; seat++) {
    const first = game.stateAt(start, seat);
    const reached = new Set([first.id]);
    for (let acts = 0; acts < ACTS_COUNTED && reached.size < 30; acts++)
      for (const id of [...reached])
        for (const listed of legalMoves.listed.of(id)) {
          const position = copyOf(start);
          position.ids[seat] = id;
          const legalMove = listed.option.isLonger ? undefined : game.legalMoveOf(position, listed);
          if (legalMove && !(listed.option.isArrangement && game.isHarmless(position, legalMove)))
            for (const next of legalMove.patients) reached.add(next);
        }
    size *= reached.size;
    if (!question.isTodayOnly) ticks = Math.max(ticks, Math.min(game.ticks.open, prognoses.of(first, 0).ticks));
  }
  return size * ticks * STATES_A_TOLL ** game.casters;
}
