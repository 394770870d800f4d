import { OverBudget } from "./budget.ts";
import type { Endings } from "./endings.ts";
import { type Decision, type Game, type Opening, outcomeAt, type Policy, type Position } from "./game.ts";
import type { Pruning } from "./pruning.ts";
import { Tuples } from "./tuples.ts";

/** Costs closer than this are equal: the difference is rounding. */
export const EQUAL = 1e-11;
const SAME_SUM = 1e-7;

/** Well inside the call stack of any runtime. */
const DEEPEST = 600;

/** How good a line of play is: by its cost, and then by the money that it takes on average. */
export interface Value {
  cost: number;
  spend: number;
}

export const isBetter = (one: Value, other: Value): boolean =>
  one.cost < other.cost - EQUAL || (one.cost < other.cost + EQUAL && one.spend < other.spend - SAME_SUM);

const WORST: Value = { cost: Number.POSITIVE_INFINITY, spend: 0 };

/** An opening, the positions of all its outcomes in a row, and a value that it cannot beat. */
interface Prospect extends Value {
  readonly opening: Opening;
  readonly numbers: readonly number[];
  /** The first position that its value rests on and that is not solved, or -1. */
  unsolved: number;
  picks: number[] | undefined;
}

/** Finds the best choice in every position, each being made after the rolls before it. */
export class Expectimax {
  private readonly game: Game;
  private readonly endings: Endings;
  private readonly pruning: Pruning;
  private readonly positions: Tuples;
  /** By position: the best value if it is solved, or else one that cannot be beaten. */
  private readonly costs: number[] = [];
  private readonly spends: number[] = [];
  /** By position: the best choice, null to wait, or undefined while it is unsolved. */
  private readonly choices: (Decision | null | undefined)[] = [];
  private readonly scratch: Position;
  private depth = 0;

  constructor(game: Game, endings: Endings, pruning: Pruning) {
    this.game = game;
    this.endings = endings;
    this.pruning = pruning;
    this.positions = new Tuples(game.start.length);
    this.scratch = game.start.slice();
  }

  /** One of the best choices. It changes the position into the one that stands for it, which the choice is for. */
  readonly best: Policy = (position) => this.choices[this.solved(position)] ?? undefined;

  valueAt(position: Position): Value {
    const number = this.solved(position.slice());
    return { cost: this.costs[number] as number, spend: this.spends[number] as number };
  }

  /** The value of this choice, with the best ones after it. It gives up once it is sure to be worse than `rival`. */
  weigh(position: Position, opening: Opening | undefined, rival = WORST): Value & { decision: Decision | undefined } {
    this.depth = 0;
    if (!opening) return { ...this.valueOfWaiting(position), decision: undefined };
    const prospect = this.prospectOf(position, opening);
    while (prospect.unsolved >= 0 && !isBetter(rival, prospect)) this.refine(prospect);
    return { cost: prospect.cost, spend: prospect.spend, decision: { ...opening, picks: prospect.picks } };
  }

  /** The value of a choice whose outcomes are picked already. */
  valueOfPicks(position: Position, decision: Decision): Value {
    const { chances, changes } = decision.outcomes;
    const value = { cost: 0, spend: 0 };
    chances.forEach((chance, roll) => {
      const next = position.slice();
      this.game.apply(next, decision, outcomeAt(decision, roll));
      const { cost, spend } = this.valueAt(next);
      value.cost += chance * cost;
      value.spend += chance * (spend + (changes?.[roll]?.cost ?? 0));
    });
    return value;
  }

  private numberOf(position: Position): number {
    this.pruning.merge(position);
    const number = this.positions.numberOf(position);
    if (number === this.costs.length) this.add(position, number);
    return number;
  }

  private add(position: Position, number: number): void {
    // Its place is taken first, since the budget can run out.
    this.costs.push(0);
    this.spends.push(0);
    this.choices.push(undefined);
    this.game.budget.spend(6 + position.length);
    this.costs[number] = this.pruning.floor(position);
  }

  private solved(position: Position): number {
    const number = this.numberOf(position);
    if (this.choices[number] === undefined) this.solve(position, number);
    return number;
  }

  private solve(position: Position, number: number): void {
    const { game } = this;
    const floor = { cost: this.costs[number] as number, spend: 0 };
    const ending = game.hasUrgency ? undefined : this.endings.afterWaiting(position);
    if (ending && ending.cost < floor.cost + EQUAL) {
      this.choices[number] = null;
      return;
    }
    if (++this.depth > DEEPEST) throw new OverBudget();
    const all = game.endAt(position) === undefined ? game.openings(position) : [];
    const isUrgent = game.isUrgent(all);
    const openings: Opening[] = [];
    let mustAct = isUrgent;
    let sure: Opening | undefined;
    for (const opening of all) {
      if (!isUrgent && this.pruning.isAside[opening.option.patient]) continue;
      openings.push(opening);
      if (!(opening.option.settles ? !sure : !mustAct) || !game.isHarmless(position, opening)) continue;
      // An arrangement that can do no harm is made at once, and can still be changed.
      if (opening.option.settles) sure = game.confirmed(position, opening);
      else mustAct = true;
    }
    game.budget.spend(5);

    let best: Value = sure || mustAct ? WORST : this.valueOfWaiting(position);
    let choice: Decision | null = null;
    const prospects: Prospect[] = [];
    if (sure) prospects.push(this.prospectOf(position, { ...sure, isProvisional: true }));
    for (const opening of !sure && isBetter(floor, best) ? openings : []) {
      const confirmed = game.confirmed(position, opening);
      if (confirmed) prospects.push(this.prospectOf(position, confirmed));
    }
    while (isBetter(floor, best)) {
      // The most promising goes first, so that the others can be given up sooner.
      let next: Prospect | undefined;
      for (const prospect of prospects) if (isBetter(prospect, next ?? best)) next = prospect;
      if (!next) break;
      this.assess(next);
      while (next.unsolved >= 0 && isBetter(next, best)) this.refine(next);
      if (isBetter(next, best)) {
        best = { cost: next.cost, spend: next.spend };
        choice = next.picks ? { ...next.opening, picks: next.picks } : next.opening;
      }
      next.cost = Number.POSITIVE_INFINITY;
    }
    this.costs[number] = best.cost;
    this.spends[number] = best.spend;
    this.choices[number] = choice;
    this.depth--;
  }

  private valueOfWaiting(position: Position): Value {
    const ending = this.endings.afterWaiting(position);
    if (ending) return { cost: ending.cost, spend: 0 };
    const [numbers, chances]: [number[], number[]] = [[], []];
    const nexts: Position[] = [];
    this.game.eachAfterWaiting(position, (next, chance) => nexts.push(next) && chances.push(chance));
    for (const next of nexts) numbers.push(this.solved(next));
    const value = { cost: 0, spend: 0 };
    numbers.forEach((number, at) => {
      value.cost += (chances[at] as number) * (this.costs[number] as number);
      value.spend += (chances[at] as number) * (this.spends[number] as number);
    });
    return value;
  }

  private prospectOf(position: Position, opening: Opening): Prospect {
    const { scratch, game } = this;
    const { patients, chances } = opening.outcomes;
    game.budget.spend(patients.length * (2 + (position.length >> 2)));
    const numbers = new Array<number>(patients.length);
    const hasChoices = patients.length > chances.length;
    for (let outcome = 0; outcome < patients.length; outcome++) {
      for (let slot = 0; slot < scratch.length; slot++) scratch[slot] = position[slot] as number;
      game.apply(scratch, opening, outcome);
      // A choice that would put the healer down is not one.
      const isSafe = !hasChoices || !game.stateAt(scratch, opening.option.healer).isOut;
      numbers[outcome] = isSafe ? this.numberOf(scratch) : (numbers[outcome - 1] as number);
    }
    const prospect = { opening, numbers, cost: 0, spend: 0, unsolved: -1, picks: undefined };
    this.assess(prospect);
    return prospect;
  }

  /** Values a prospect by what is known of its positions, taking the best outcome of each roll. */
  private assess(prospect: Prospect): void {
    const { costs, spends, choices } = this;
    const { numbers } = prospect;
    const { chances, starts, changes } = prospect.opening.outcomes;
    const picks = numbers.length > chances.length ? starts.slice(0, -1) : undefined;
    let cost = 0;
    let spend = 0;
    let unsolved = -1;
    let likeliest = 0;
    for (let roll = 0; roll < chances.length; roll++) {
      const chance = chances[roll] as number;
      let number = numbers[picks ? (starts[roll] as number) : roll] as number;
      for (let other = (starts[roll] as number) + 1; picks && other < (starts[roll + 1] as number); other++) {
        const rival = numbers[other] as number;
        const gap = (costs[rival] as number) - (costs[number] as number);
        if (gap < -EQUAL || (gap < EQUAL && (spends[rival] as number) < (spends[number] as number) - SAME_SUM)) {
          picks[roll] = other;
          number = rival;
        }
      }
      cost += chance * (costs[number] as number);
      spend += chance * ((spends[number] as number) + (changes?.[roll]?.cost ?? 0));
      if (choices[number] === undefined && (unsolved < 0 || chance > likeliest)) {
        unsolved = number;
        likeliest = chance;
      }
    }
    prospect.picks = picks;
    prospect.cost = cost;
    prospect.spend = spend;
    prospect.unsolved = unsolved;
  }

  private refine(prospect: Prospect): void {
    this.game.budget.spend(prospect.numbers.length >> 2);
    this.solve(this.positions.tupleAt(prospect.unsolved), prospect.unsolved);
    this.assess(prospect);
  }
}
