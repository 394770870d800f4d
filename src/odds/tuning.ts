import type { Endings } from "../search/endings.ts";
import { followSampled, marginOfMean, type Sampled } from "../search/follow.ts";
import { type Game, type Policy, remembering } from "../search/game.ts";
import { pricesIn } from "../search/prices.ts";
import { Priorities, plainWeights, type Weights } from "../search/priorities.ts";
import { Supply } from "../search/supply.ts";
import { ESTIMATE_SEED } from "./effort.ts";

// Rules of thumb are tried on the same luck, and the best is kept.

interface Trial extends Sampled {
  weights: Weights;
  policy: Policy;
}

/** How much better one is than another on the same luck, and how far that may be off. */
export function leadOf(one: Sampled, other: Sampled): { lead: number; margin: number } {
  return {
    lead: other.cost - one.cost,
    margin: marginOfMean(one.costs.map((cost, play) => cost - (other.costs[play] as number))),
  };
}

const soonness = ({ fitBy }: Sampled): number => fitBy.reduce((sum, chance) => sum + chance, 0);
const medianOf = ({ fitBy }: Sampled): number => fitBy.filter((chance) => chance < 0.5).length;

export function beats(one: Sampled, other: Sampled): boolean {
  const { lead, margin } = leadOf(one, other);
  // Money is not spent on a lead that may be luck.
  const isDearer = one.spend - other.spend;
  if (Math.abs(lead) > 1e-9 && (isDearer === 0 || Math.abs(lead) > margin / 2)) return lead > 0;
  return Math.abs(isDearer) > 1e-9 ? isDearer < 0 : soonness(one) > soonness(other) + 1e-9;
}

/** How many plays of a policy `steps` will pay for. */
export function playsIn(steps: number, game: Game, endings: Endings, policy: Policy, most: number): number {
  // The first plays pay for learning the rules, and the next show what a play costs.
  followSampled(game, endings, policy, 100, ESTIMATE_SEED - 1, 1.5 * steps);
  const before = game.budget.spent;
  const { length } = followSampled(game, endings, policy, 50, ESTIMATE_SEED - 2, steps / 2).costs;
  return Math.max(
    8,
    Math.min(500, Math.ceil(most / 4), Math.floor((steps * length) / Math.max(1, game.budget.spent - before))),
  );
}

class Tuning {
  best: Trial;
  readonly plays: number;
  private readonly game: Game;
  private readonly endings: Endings;
  private readonly steps: number;
  private readonly tried = new Set<string>();
  /** The steps after which no more weights are tried. */
  private readonly end: number;
  /** What is asked before the weights are. */
  private first: Policy | undefined;
  /** The best weights' own policy. */
  private rest: Policy;

  constructor(game: Game, endings: Endings, weights: Weights, first: Policy | undefined, steps: number, most: number) {
    this.game = game;
    this.endings = endings;
    this.steps = steps;
    this.end = game.budget.spent + steps;
    this.first = first;
    this.rest = new Priorities(game, weights).policy;
    this.plays = playsIn(steps / 10, game, endings, joined(game, first, this.rest), most);
    this.best = this.trialOf(weights, first, this.rest);
  }

  /** Keeps the changed weights if they do better. */
  try(changes: Partial<Weights>, from = this.best.weights): Trial | undefined {
    const { game } = this;
    const weights = { ...from, ...changes };
    if (this.tried.has(JSON.stringify(weights)) || game.budget.spent > this.end) return undefined;
    const rest = new Priorities(game, weights).policy;
    const trial = game.budget.within(this.steps / 2, () => this.trialOf(weights, this.first, rest));
    if (trial && beats(trial, this.best)) [this.best, this.rest] = [trial, rest];
    return trial;
  }

  /** Keeps something to ask first, with these and all later weights, if it does better. */
  tryFirst(first: Policy): void {
    const trial = this.game.budget.within(this.steps, () => this.trialOf(this.best.weights, first, this.rest));
    if (trial && beats(trial, this.best)) [this.best, this.first] = [trial, first];
  }

  private trialOf(weights: Weights, first: Policy | undefined, rest: Policy): Trial {
    const policy = joined(this.game, first, rest);
    this.tried.add(JSON.stringify(weights));
    return { ...followSampled(this.game, this.endings, policy, this.plays, ESTIMATE_SEED), weights, policy };
  }
}

export const joined = (game: Game, first: Policy | undefined, rest: Policy): Policy =>
  first ? remembering(game, (position) => first(position) ?? rest(position)) : rest;

/** The shared moves of a step, divided among the patients by how hurt they are. */
function sharesIn(game: Game): number[] {
  const { eachStep } = new Supply(game);
  const harms = game.states.world.characters.map((one, seat) =>
    game.counted.includes(seat) && !game.stateAt(game.start, seat).isFit ? 1 + game.ruleset.health.harm(one) : 0,
  );
  const total = harms.reduce((sum, harm) => sum + harm, 0);
  return harms.map((harm) => (harm > 0 ? Math.min(3, (eachStep * harm) / total) : 0));
}

/** Tries spending, from the cheap things up to the dear ones, on ever earlier targets while that pays. */
function tuneSpending(tuning: Tuning, game: Game, isDeadline: boolean, soonest: number): void {
  const free = tuning.best;
  const prices = pricesIn(game).filter((price) => price <= game.means.spend);
  const dearest = prices.at(-1) ?? 0;
  const tiers = prices.filter((price, at) => price === dearest || 4 * price <= (prices[at + 1] as number)).slice(-2);
  for (const price of tiers) {
    const spending = { dearest: price === dearest ? game.means.spend : price, coin: 0.1 / price };
    if (isDeadline) {
      for (const coin of [0.1, 0.6, 2]) tuning.try({ ...spending, coin: coin / price }, free.weights);
      continue;
    }
    // The budget runs out on a target that is too early, and is not used on one that is too late.
    for (let [low, high] = [soonest - 1, medianOf(free)], tries = 0; high - low > 0.75 && tries < 4; tries++) {
      const target = Math.round(low + high) / 2;
      const trial = tuning.try({ ...spending, target }, free.weights);
      if (!trial) break;
      if (trial.mostSpend + price > game.means.spend && trial.spend > 0.6 * game.means.spend) low = target;
      else high = target;
    }
  }
  if (!isDeadline && tuning.best.spend > 0) tuning.try({ coin: 5 * tuning.best.weights.coin });
}

/** What there is to try besides weights: the only way to cast, if one is known, or else some that might do better. */
export interface Hunches {
  casting?: Policy | undefined;
  others: Policy[];
  /** A cost that no play can beat. */
  floor: number;
}

/** The best rule of thumb that `steps` can find. Nothing, if it takes too long to look ahead at all. */
export function tuned(
  game: Game,
  endings: Endings,
  { casting, others, floor }: Hunches,
  steps: number,
  most: number,
): Policy | undefined {
  const { isDeadline } = endings;
  const last = game.timeline.steps;
  const first = {
    ...plainWeights(game, isDeadline ? last : Math.ceil(floor)),
    deadline: isDeadline ? 3 : 0,
    castsNothing: !!casting,
  };
  const tuning = game.budget.within(3 * steps, () => new Tuning(game, endings, first, casting, steps, most));
  if (!tuning) return undefined;
  const target = isDeadline ? last : Math.max(0, medianOf(tuning.best) - 1);
  tuning.try(game.means.isTodayOnly ? { target } : { target, shares: sharesIn(game) });
  if (game.table.hasDrain && !casting) tuning.try({ drain: 0.08 });
  for (const other of casting ? [] : others) tuning.tryFirst(other);
  tuneSpending(tuning, game, isDeadline, isDeadline ? 0 : floor);
  return tuning.best.policy;
}
