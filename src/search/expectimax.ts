import { type Budget, OverBudget } from "./budget.ts";
import { each } from "./chance.ts";
import { eachMorrow, type Toll } from "./follow.ts";
import type { Cast, Game, Habit, Position } from "./game.ts";
import { Tuples } from "./tuples.ts";

/** Costs closer than this are equal: the difference is rounding. */
export const EQUAL = 1e-11;

/** Well inside the call stack of any runtime. */
const DEEPEST = 600;

/** A cast, the positions that it can lead to, and a cost that it cannot beat. */
interface Prospect {
  cast: Cast;
  chances: readonly number[];
  numbers: readonly number[];
  floor: number;
}

/** Finds the best cast in every position, each choice being made after the rolls before it. */
export class Expectimax {
  private readonly game: Game;
  private readonly budget: Budget;
  private readonly positions: Tuples;
  /** By position: the best cost if it is solved, or else a cost that cannot be beaten. */
  private readonly costs: number[] = [];
  /** By position: the best cast, null to stop, or undefined while it is unsolved. */
  private readonly choices: (Cast | null | undefined)[] = [];
  private readonly tolls = new Map<number, Toll>();
  private depth = 0;

  constructor(game: Game, width: number, budget: Budget) {
    this.game = game;
    this.budget = budget;
    this.positions = new Tuples(width);
  }

  /** The best cast, or nothing if it is best to stop. */
  readonly best: Habit = (position) => this.choices[this.solved(position.slice())] ?? undefined;

  /** The cost of making this choice now, and the best ones after it. */
  costOf(position: Position, cast: Cast | undefined): number {
    return cast ? this.refined(this.prospectOf(position, cast), Number.POSITIVE_INFINITY) : this.costOfStop(position);
  }

  /** What this choice, and the best ones after it, take from the casters on average. */
  tollOf(position: Position, cast: Cast | undefined): Toll {
    const toll = { drain: cast ? this.game.fall(position, cast).drain : 0, spells: cast ? 1 : 0 };
    const add = (number: number, chance: number): void => {
      let after = this.tolls.get(number);
      if (!after) {
        const next = this.positions.tupleAt(number);
        after = this.tollOf(next, this.best(next));
        this.tolls.set(number, after);
      }
      toll.drain += chance * after.drain;
      toll.spells += chance * after.spells;
    };
    if (cast) {
      const { numbers, chances } = this.prospectOf(position, cast);
      each({ outcomes: numbers, chances }, add);
    } else if (!this.game.ending(position)) {
      eachMorrow(this.game, position, this.budget, (next, chance) => add(this.numberOf(next), chance));
    }
    return toll;
  }

  private numberOf(position: Position): number {
    this.budget.spend(1 + (position.length >> 3));
    this.game.merge?.(position);
    const number = this.positions.numberOf(position);
    if (number === this.costs.length) {
      this.budget.spend(4 + position.length);
      this.costs.push(this.game.floor(position));
      this.choices.push(undefined);
    }
    return number;
  }

  private solved(position: Position): number {
    const number = this.numberOf(position);
    if (this.choices[number] === undefined) this.solve(position, number);
    return number;
  }

  private solve(position: Position, number: number): void {
    const { game } = this;
    if (++this.depth > DEEPEST) throw new OverBudget();
    const floor = this.costs[number] as number;
    const casts = game.casts(position);
    this.budget.spend(5 + 2 * casts.length);
    let best = game.mustCast(position, casts) ? Number.POSITIVE_INFINITY : this.costOfStop(position);
    let choice: Cast | null = null;
    const prospects = best > floor + EQUAL ? casts.map((cast) => this.prospectOf(position, cast)) : [];
    while (best > floor + EQUAL) {
      // The most promising cast goes first, so that the others can be given up sooner.
      let next: Prospect | undefined;
      for (const prospect of prospects) if (prospect.floor < (next?.floor ?? best - EQUAL)) next = prospect;
      if (!next) break;
      const cost = this.refined(next, best - EQUAL);
      next.floor = Number.POSITIVE_INFINITY;
      if (cost < best - EQUAL) {
        best = cost;
        choice = next.cast;
      }
    }
    this.costs[number] = best;
    this.choices[number] = choice;
    this.depth--;
  }

  private costOfStop(position: Position): number {
    const ending = this.game.ending(position);
    if (ending) return ending.cost;
    let cost = 0;
    eachMorrow(this.game, position, this.budget, (next, chance) => {
      const number = this.solved(next);
      cost += chance * (this.costs[number] as number);
    });
    return cost;
  }

  private prospectOf(position: Position, cast: Cast): Prospect {
    const { casterSlot, patientSlot } = cast;
    const { chances, casters, patients } = this.game.fall(position, cast);
    const next = position.slice();
    const numbers: number[] = [];
    let floor = 0;
    for (let at = 0; at < chances.length; at++) {
      next[casterSlot] = casters[at] as number;
      next[patientSlot] = patients[at] as number;
      const number = this.numberOf(next);
      numbers.push(number);
      floor += (chances[at] as number) * (this.costs[number] as number);
    }
    return { cast, chances, numbers, floor };
  }

  /** Solves a cast's outcomes one by one, giving up once its cost must reach `rival`. */
  private refined({ chances, numbers }: Prospect, rival: number): number {
    const { costs, choices } = this;
    for (let unsolved = 0; ; unsolved++) {
      let cost = 0;
      for (let at = 0; at < numbers.length; at++)
        cost += (chances[at] as number) * (costs[numbers[at] as number] as number);
      while (unsolved < numbers.length && choices[numbers[unsolved] as number] !== undefined) unsolved++;
      const number = numbers[unsolved];
      if (number === undefined || cost >= rival) return cost;
      this.budget.spend(numbers.length >> 2);
      this.solve(this.positions.tupleAt(number), number);
    }
  }
}
