import type { Endings } from "./endings.ts";
import type { Game, Opening, Position } from "./game.ts";
import type { Pruning } from "./pruning.ts";
import { Tuples } from "./tuples.ts";

/** Where a choice leads: a position for each outcome, and a chance for each roll. */
export interface Successors {
  numbers: readonly number[];
  chances: readonly number[];
}

const UNKNOWN = -1;

/** Numbers the positions of a search from 0 up. All that play alike get one number. */
export class Positions {
  private readonly game: Game;
  private readonly endings: Endings;
  private readonly pruning: Pruning;
  private readonly onNew: (floor: number, isOver: boolean) => void;
  private readonly tuples: Tuples;
  /** By tuple its position's number, and by position its tuple's. */
  private readonly numbers: number[] = [];
  private readonly own: number[] = [];
  private readonly scratch: Position;

  constructor(game: Game, endings: Endings, pruning: Pruning, onNew: Positions["onNew"]) {
    this.game = game;
    this.endings = endings;
    this.pruning = pruning;
    this.onNew = onNew;
    this.tuples = new Tuples(game.start.length);
    this.scratch = game.start.slice();
  }

  at(number: number): Position {
    return this.tuples.tupleAt(this.own[number] as number);
  }

  /** The position that it is given is its to change. */
  numberOf(position: Position): number {
    const { numbers } = this;
    this.pruning.merge(position);
    const tuple = this.tuples.numberOf(position);
    if (tuple === numbers.length) numbers.push(UNKNOWN);
    this.game.budget.spend(2 + (position.length >> 2));
    if (numbers[tuple] === UNKNOWN) numbers[tuple] = this.add(position, tuple);
    return numbers[tuple] as number;
  }

  after(position: Position, opening: Opening): Successors {
    const { scratch, game } = this;
    const { patients, chances } = opening.outcomes;
    const hasChoices = patients.length > chances.length;
    const numbers = new Array<number>(patients.length);
    for (let outcome = 0; outcome < patients.length; outcome++) {
      for (let slot = 0; slot < scratch.length; slot++) scratch[slot] = position[slot] as number;
      game.apply(scratch, opening, outcome);
      // A choice that would put the healer down is not one.
      const isSafe = !hasChoices || !game.stateAt(scratch, opening.option.healer).isOut;
      numbers[outcome] = isSafe ? this.numberOf(scratch) : (numbers[outcome - 1] as number);
    }
    return { numbers, chances };
  }

  afterWaiting(position: Position): Successors {
    const [nexts, chances]: [Position[], number[]] = [[], []];
    this.game.eachAfterWaiting(position, (next, chance) => nexts.push(next) && chances.push(chance));
    return { numbers: nexts.map((next) => this.numberOf(next)), chances };
  }

  private add(position: Position, tuple: number): number {
    const { game } = this;
    game.budget.spend(6 + position.length);
    const soonest = game.soonestAt(position);
    const ending = this.endings.atEnd(position);
    const floor = ending ? ending.cost : this.pruning.floor(position);
    // A floor can show that the party will be fit later than was known, and then more positions are alike.
    if (game.soonestAt(position) > soonest) return this.numberOf(position);
    this.onNew(floor, ending !== undefined);
    return this.own.push(tuple) - 1;
  }
}
