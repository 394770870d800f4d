import type { Game, Position } from "./game.ts";
import type { Curve } from "./recovery.ts";
import { Rests } from "./rests.ts";
import { Tuples } from "./tuples.ts";

/** How a line of play turns out. A plan seeks the lowest cost. */
export interface Ending {
  fitBy: Curve;
  cost: number;
}

/** What a plan is after: the lower, the better. It is linear in the curve. */
export type Goal = (fitBy: Curve) => number;

export class Endings {
  readonly goal: Goal;
  /** Being fit before this count is no better than at it. */
  readonly soonest: number;
  /** Being fit after this count is no better than never. */
  readonly latest: number;
  private readonly game: Game;
  private readonly costs: Float64Array;
  private readonly certain: Ending[] = [];
  private curves: Rests | undefined;
  private readonly rests: Ending[] = [];
  private readonly parties: Tuples;
  private readonly party: number[] = [];

  constructor(game: Game, goal: Goal) {
    this.game = game;
    this.goal = goal;
    this.parties = new Tuples(game.size + 1);
    const { steps } = game.timeline;
    const curve = new Float64Array(steps + 1);
    this.costs = new Float64Array(steps + 2).map((_, count) => goal(curve.fill(0).fill(1, count)));
    let soonest = 0;
    while (soonest < steps && this.costAt(soonest + 1) === this.costAt(0)) soonest++;
    this.soonest = soonest;
    let latest = soonest;
    while (this.costAt(latest + 1) < this.worst) latest++;
    this.latest = latest;
  }

  /** What it costs never to be fit. */
  get worst(): number {
    return this.costAt(Number.POSITIVE_INFINITY);
  }

  /** All that counts is being fit by one count. */
  get isDeadline(): boolean {
    return this.soonest === this.latest;
  }

  /** What it costs to be fit at a given count. */
  costAt(count: number): number {
    return this.costs[Math.min(count, this.costs.length - 1)] as number;
  }

  /** The ending in which the party is fit at a given count. */
  fitAt(count: number): Ending {
    const { steps } = this.game.timeline;
    const at = Math.min(count, steps + 1);
    if (!this.certain[at]) {
      const fitBy = new Float64Array(steps + 1).fill(1, at);
      this.certain[at] = { fitBy, cost: this.costAt(at) };
    }
    return this.certain[at];
  }

  /** How it has ended, if it has. */
  atEnd(position: Position): Ending | undefined {
    const count = this.game.endAt(position);
    return count === undefined ? undefined : this.fitAt(count);
  }

  /** How it ends if nothing more is done now. Nothing, if play goes on to a later step's choices. */
  afterWaiting(position: Position): Ending | undefined {
    return this.atEnd(position) ?? (this.game.means.isTodayOnly ? this.atRest(position) : undefined);
  }

  /** The party's odds under its standing orders alone. */
  atRest(position: Position): Ending {
    const { game, party } = this;
    this.curves ??= new Rests(game);
    const { curves } = this;
    for (let seat = 0; seat < game.size; seat++) party[seat] = curves.resting.of(position[seat]);
    const soonest = game.soonestAt(position);
    party[game.size] = soonest;
    const number = this.parties.numberOf(party);
    if (!this.rests[number]) {
      const fitBy = curves.curveOf(party.with(game.size, 0)).slice().fill(0, 0, soonest);
      this.rests[number] = { fitBy, cost: this.goal(fitBy) };
    }
    return this.rests[number];
  }
}

/** The mean of some endings, whose weights add up to 1. */
export function meanEnding(endings: ReadonlyMap<Ending, number>): Ending {
  let fitBy: Curve = new Float64Array(0);
  let cost = 0;
  for (const [ending, weight] of endings) {
    if (fitBy.length === 0) fitBy = new Float64Array(ending.fitBy.length);
    for (let step = 0; step < fitBy.length; step++)
      fitBy[step] = (fitBy[step] as number) + weight * (ending.fitBy[step] as number);
    cost += weight * ending.cost;
  }
  return { fitBy, cost };
}
