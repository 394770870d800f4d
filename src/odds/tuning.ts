import type { Endings } from "../search/endings.ts";
import { followSampled, marginOfMean, type Sampled } from "../search/follow.ts";
import type { Game, Policy } from "../search/game.ts";
import { Priorities, type Weights } from "../search/priorities.ts";
import { BUDGETS, ESTIMATE_SEED } from "./effort.ts";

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

function beats(one: Sampled, other: Sampled): boolean {
  const { lead, margin } = leadOf(one, other);
  // Money is not spent on a lead that may be luck.
  const isDearer = one.spend - other.spend;
  if (Math.abs(lead) > 1e-9 && (isDearer === 0 || Math.abs(lead) > margin / 2)) return lead > 0;
  return Math.abs(isDearer) > 1e-9 ? isDearer < 0 : soonness(one) > soonness(other) + 1e-9;
}

/** Tries rules of thumb on the same luck, and keeps the best. */
export class Tuning {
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
