import { marginOf } from "../core/chance.ts";
import type { Endings } from "../search/endings.ts";
import { followSampled, marginOfMean, type Sampled } from "../search/follow.ts";
import type { Decision, Game, Policy } from "../search/game.ts";
import { worstFirst } from "../search/habit.ts";
import { pricesIn } from "../search/prices.ts";
import { Priorities, type Weights } from "../search/priorities.ts";
import { floorAtStart } from "../search/pruning.ts";
import { Supply } from "../search/supply.ts";
import { searchingToday, waitingADay } from "../search/today.ts";
import { type Advice, startingWith } from "./advice.ts";
import { BUDGETS, ESTIMATE_SEED } from "./effort.ts";

// For a party that is too large to search: rules of thumb are tried on the same luck, and the best is measured afresh.

const MOST_FIRST_CHOICES = 6;

export const plainWeights = (game: Game, target: number): Weights => ({
  target,
  deadline: 0,
  coin: 0,
  dearest: 0,
  drain: 0.01,
  shares: new Array(game.size).fill(0),
});

/** The shared moves of a step, divided among the patients by how hurt they are. */
function sharesIn(game: Game): number[] {
  const { eachStep } = new Supply(game);
  const harms = game.states.world.characters.map((one, seat) =>
    game.counted.includes(seat) && !game.stateAt(game.start, seat).isFit ? 1 + game.ruleset.health.harm(one) : 0,
  );
  const total = harms.reduce((sum, harm) => sum + harm, 0);
  return harms.map((harm) => (harm > 0 ? Math.min(3, (eachStep * harm) / total) : 0));
}

interface Trial extends Sampled {
  weights: Weights;
  policy: Policy;
}

/** How much better one is than another on the same luck, and how far that may be off. */
function leadOf(one: Sampled, other: Sampled): { lead: number; margin: number } {
  return {
    lead: other.cost - one.cost,
    margin: marginOfMean(one.costs.map((cost, play) => cost - (other.costs[play] as number))),
  };
}

const soonness = ({ fitBy }: Sampled): number => fitBy.reduce((sum, chance) => sum + chance, 0);

function beats(one: Sampled, other: Sampled): boolean {
  const { lead, margin } = leadOf(one, other);
  // Money is not spent on a lead that may be luck.
  const isDearer = one.spend - other.spend;
  if (Math.abs(lead) > 1e-9 && (isDearer === 0 || Math.abs(lead) > margin / 2)) return lead > 0;
  return Math.abs(isDearer) > 1e-9 ? isDearer < 0 : soonness(one) > soonness(other) + 1e-9;
}

class Tuning {
  best: Trial;
  readonly plays: number;
  private readonly game: Game;
  private readonly endings: Endings;
  private readonly tried = new Set<string>();
  /** The steps after which nothing more is tried. */
  private readonly end: number;
  /** What comes before the rule of thumb. */
  private opening = (policy: Policy): Policy => policy;

  constructor(game: Game, endings: Endings, weights: Weights, most: number) {
    this.game = game;
    this.endings = endings;
    this.end = game.budget.spent + BUDGETS.planSampling;
    const { policy } = new Priorities(game, weights);
    // The first plays pay for learning the rules, and the next show what a play costs.
    followSampled(game, endings, policy, 100, ESTIMATE_SEED - 1, BUDGETS.planSampling / 6);
    const before = game.budget.spent;
    const { length } = followSampled(game, endings, policy, 50, ESTIMATE_SEED - 2, BUDGETS.planSampling / 24).costs;
    const affordable = BUDGETS.planSampling / 10 / Math.max(1, (game.budget.spent - before) / length);
    this.plays = Math.max(8, Math.min(500, Math.ceil(most / 4), Math.floor(affordable)));
    this.best = this.trialOf(weights, policy);
  }

  /** Keeps the changed weights if they do better. */
  try(changes: Partial<Weights>, from = this.best.weights): Trial | undefined {
    const { game } = this;
    const weights = { ...from, ...changes };
    if (this.tried.has(JSON.stringify(weights)) || game.budget.spent > this.end) return undefined;
    const trial = game.budget.within(BUDGETS.planSampling / 3, () =>
      this.trialOf(weights, this.opening(new Priorities(game, weights).policy)),
    );
    if (trial && beats(trial, this.best)) this.best = trial;
    return trial;
  }

  /** Keeps another way to begin, for this and all later weights, if it does better. */
  tryOpening(opening: (policy: Policy) => Policy): void {
    const { weights } = this.best;
    const { policy } = new Priorities(this.game, weights);
    const trial = this.game.budget.within(BUDGETS.planSampling / 2, () => this.trialOf(weights, opening(policy)));
    if (!trial || !beats(trial, this.best)) return;
    this.best = trial;
    this.opening = opening;
  }

  get hasTime(): boolean {
    return this.game.budget.spent < this.end;
  }

  private trialOf(weights: Weights, policy: Policy): Trial {
    this.tried.add(JSON.stringify(weights));
    return { ...followSampled(this.game, this.endings, policy, this.plays, ESTIMATE_SEED), weights, policy };
  }
}

const medianOf = ({ fitBy }: Sampled): number => fitBy.filter((chance) => chance < 0.5).length;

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

export function estimate(game: Game, endings: Endings, isDeadline: boolean, most: number = BUDGETS.plays): Advice {
  const { start, budget, timeline } = game;
  const low = floorAtStart(game, endings, BUDGETS.planSampling / 3);
  const first = { ...plainWeights(game, isDeadline ? timeline.steps : Math.ceil(low)), deadline: isDeadline ? 3 : 0 };
  const today = budget.within(BUDGETS.plan, () => searchingToday(game, endings.goal));
  const tuning = new Tuning(game, endings, first, most);
  const target = isDeadline ? timeline.steps : Math.max(0, medianOf(tuning.best) - 1);
  tuning.try(game.means.isTodayOnly ? { target } : { target, shares: sharesIn(game) });
  if (game.table.hasDrain) tuning.try({ drain: 0.08 });
  const habit = worstFirst(game);
  tuning.tryOpening((policy) => (position) => habit(position) ?? policy(position));
  if (game.ruleset.hints.oneCast && !game.means.isTodayOnly) tuning.tryOpening(waitingADay(game));
  if (today) tuning.tryOpening(today);
  tuneSpending(tuning, game, isDeadline, isDeadline ? 0 : low);

  // Each other first choice is tried before the same rule of thumb, and taken only if it clearly does better.
  const { best, plays } = tuning;
  const advised = best.policy(start);
  const openings = game.openings(start);
  const ranked = new Priorities(game, first).ranked(start, openings).flatMap((one) => game.confirmed(start, one) ?? []);
  const firsts = [...(game.isUrgent(openings) ? [] : [undefined]), ...ranked].filter(
    (one) => one?.option !== advised?.option,
  );
  const lineOf = (decision: Decision | undefined, sampled?: Sampled): Sampled & { decision: Decision | undefined } => ({
    ...(sampled ?? followSampled(game, endings, startingWith(game, decision, best.policy), plays, ESTIMATE_SEED)),
    decision,
  });
  const lines = [lineOf(advised, best)];
  for (const decision of firsts.slice(0, MOST_FIRST_CHOICES - 1))
    if (tuning.hasTime || lines.length < 3) lines.push(lineOf(decision));
  const isClearlyBetter = (line: (typeof lines)[number]): boolean => {
    const { lead, margin } = leadOf(line, best);
    // An arrangement that the rule of thumb would undo is no choice to start from.
    return lead > 1.5 * margin + 1e-3 && !line.decision?.option.settles;
  };
  const chosen =
    lines.filter(isClearlyBetter).sort((a, b) => a.cost - b.cost)[0] ?? (lines[0] as (typeof lines)[number]);

  const policy = startingWith(game, chosen.decision, best.policy);
  const followed = followSampled(
    game,
    endings,
    policy,
    Math.min(most, 2000),
    ESTIMATE_SEED + 1,
    BUDGETS.planSampling / 3,
  );
  const cost = Math.max(low, followed.cost);
  const others = lines
    .filter((line) => line !== chosen)
    .map(({ decision, spend, cost: own }) => ({ decision, spend, cost: cost + Math.max(0, own - chosen.cost) }));
  budget.limit = Number.POSITIVE_INFINITY;
  return {
    game,
    endings,
    policy,
    followed: { ...followed, cost },
    choices: [{ decision: chosen.decision, cost, spend: followed.spend }, ...others.sort((a, b) => a.cost - b.cost)],
    bounds: [low, Math.min(endings.fitAt(Number.POSITIVE_INFINITY).cost, cost + 1.5 * followed.margin)],
    margin: followed.margin,
    work: budget.spent,
    fitByMargin: marginOf(followed.costs.length),
  };
}
