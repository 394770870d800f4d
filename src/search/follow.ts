import { Sampler } from "../core/chance.ts";
import { type Ending, type Endings, meanEnding } from "./endings.ts";
import { type Game, outcomeAt, type Policy, type Position } from "./game.ts";
import { Tuples } from "./tuples.ts";

/** What following a policy brings. */
export interface Followed extends Ending {
  /** What it takes from the budget: on average, and at most. */
  spend: number;
  mostSpend: number;
}

/** Plays a policy out through every roll. */
export function followExactly(
  game: Game,
  endings: Endings,
  policy: Policy,
  merge?: (position: Position) => void,
): Followed {
  const { start, budget, means } = game;
  const reached = new Map<Ending, number>();
  let [spend, mostSpend] = [0, 0];
  let present = new Tuples(start.length);
  let masses = [1];
  present.numberOf(start);
  while (present.size > 0) {
    const coming = new Tuples(start.length);
    const inflows: number[] = [];
    masses.forEach((mass, number) => {
      const reach = (next: Position, chance: number): void => {
        merge?.(next);
        const to = coming.numberOf(next);
        budget.spend(to === inflows.length ? 4 + next.length : 1);
        inflows[to] = (inflows[to] ?? 0) + mass * chance;
      };
      const position = present.tupleAt(number);
      const decision = game.endAt(position) === undefined ? policy(position) : undefined;
      const ending = decision ? undefined : endings.afterWaiting(position);
      if (ending) {
        const spent = means.spend - game.fundsAt(position).left;
        reached.set(ending, (reached.get(ending) ?? 0) + mass);
        spend += mass * spent;
        mostSpend = Math.max(mostSpend, spent);
      } else if (!decision) game.eachAfterWaiting(position, reach);
      else {
        decision.outcomes.chances.forEach((chance, at) => {
          const next = position.slice();
          game.apply(next, decision, outcomeAt(decision, at));
          reach(next, chance);
        });
      }
    });
    present = coming;
    masses = inflows;
  }
  return { ...meanEnding(reached), spend, mostSpend };
}

const FEWEST = 8;
const BATCH = 1000;

export interface Sampled extends Followed {
  /** Each play's cost, for comparing policies that had the same luck. */
  costs: Float64Array;
  /** Of the cost, at 95%. */
  margin: number;
}

/** Plays a policy many times, or fewer if they take more than `steps` or its margin `isSure` sooner. The same `seed` brings the same luck, as far as the plays run alike. */
export function followSampled(
  game: Game,
  endings: Endings,
  policy: Policy,
  most: number,
  seed: number,
  steps = Number.POSITIVE_INFINITY,
  isSure = (_margin: number): boolean => false,
): Sampled {
  const reached = new Map<Ending, number>();
  const all: number[] = [];
  const end = game.budget.spent + steps;
  let [spend, mostSpend] = [0, 0];
  for (let play = 0; play < most && (play < FEWEST || game.budget.spent < end); play++) {
    if (play > 0 && play % BATCH === 0 && isSure(marginOfMean(Float64Array.from(all)))) break;
    // The nights have their own luck, so that one more cast does not change them all.
    const [moves, nights] = [new Sampler(seed + 2 * play * 2 ** 32), new Sampler(seed + (2 * play + 1) * 2 ** 32)];
    const position = game.start.slice();
    let count = game.endAt(position);
    for (; count === undefined; count = game.endAt(position)) {
      const decision = policy(position);
      if (decision) game.apply(position, decision, outcomeAt(decision, moves.choose(decision.outcomes.chances)));
      else game.wait(position, nights);
    }
    const ending = endings.fitAt(count);
    const spent = game.means.spend - game.fundsAt(position).left;
    reached.set(ending, (reached.get(ending) ?? 0) + 1);
    all.push(ending.cost);
    spend += spent;
    mostSpend = Math.max(mostSpend, spent);
  }
  const costs = Float64Array.from(all);
  const plays = costs.length;
  for (const [ending, times] of reached) reached.set(ending, times / plays);
  const { fitBy, cost } = meanEnding(reached);
  // The second term allows for endings too rare to have come up.
  const margin = marginOfMean(costs) + Math.min(endings.worst, 3) / plays;
  return { fitBy, cost, spend: spend / plays, mostSpend, costs, margin };
}

/** At 95%. */
export function marginOfMean(values: Float64Array): number {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return (1.96 * Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0))) / values.length;
}
