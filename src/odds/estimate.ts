import { marginOf } from "../core/chance.ts";
import type { Endings } from "../search/endings.ts";
import { followSampled, type Sampled } from "../search/follow.ts";
import type { Decision, Game, Policy } from "../search/game.ts";
import { worstFirst } from "../search/habit.ts";
import { pricesIn } from "../search/prices.ts";
import { Priorities, type Weights } from "../search/priorities.ts";
import { floorAtStart } from "../search/pruning.ts";
import type { State } from "../search/states.ts";
import { Supply } from "../search/supply.ts";
import { searchingToday, waitingADay } from "../search/today.ts";
import { type Advice, startingWith } from "./advice.ts";
import { BUDGETS, ESTIMATE_SEED } from "./effort.ts";
import { leadOf, Tuning } from "./tuning.ts";

// For a party that is too large to search: rules of thumb are tried on the same luck, and the best is measured afresh.

const MOST_FIRST_CHOICES = 6;
/** Past this many patients, or casts that one of them could have, there is no time to look ahead for each. */
const MOST_PATIENTS = 24;
const MOST_CASTS = 7;

export function isCrowded(game: Game): boolean {
  const patients = game.counted.map((seat) => game.stateAt(game.start, seat)).filter(({ isFit }) => !isFit);
  const casts = (state: State): number =>
    new Set(game.optionsFor(state).flatMap(({ shortcut, move }) => (shortcut ? move : []))).size;
  return patients.length > MOST_PATIENTS || patients.some((state) => casts(state) > MOST_CASTS);
}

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

/** A way to begin, and how it went on the same luck as the others. */
type Line = Sampled & { decision: Decision | undefined };

/** The best rule of thumb, and its first choices with the advised one first. Nothing, if it takes too long to look ahead. */
function tuned(
  game: Game,
  endings: Endings,
  isDeadline: boolean,
  low: number,
  most: number,
): { policy: Policy; lines: Line[] } | undefined {
  const { start, budget, timeline } = game;
  if (isCrowded(game)) return undefined;
  const first = { ...plainWeights(game, isDeadline ? timeline.steps : Math.ceil(low)), deadline: isDeadline ? 3 : 0 };
  const today = budget.within(BUDGETS.plan, () => searchingToday(game, endings.goal));
  const tuning = budget.within(2 * BUDGETS.planSampling, () => new Tuning(game, endings, first, most));
  if (!tuning) return undefined;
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
  const lines: Line[] = [{ ...best, decision: advised }];
  for (const decision of firsts.slice(0, MOST_FIRST_CHOICES - 1)) {
    const play = (): Sampled =>
      followSampled(game, endings, startingWith(game, decision, best.policy), plays, ESTIMATE_SEED);
    const sampled = tuning.hasTime || lines.length < 3 ? budget.within(BUDGETS.planSampling / 3, play) : undefined;
    if (sampled) lines.push({ ...sampled, decision });
  }
  const isClearlyBetter = (line: Line): boolean => {
    const { lead, margin } = leadOf(line, best);
    // An arrangement that the rule of thumb would undo is no choice to start from.
    return lead > 1.5 * margin + 1e-3 && !line.decision?.option.settles;
  };
  const chosen = lines.filter(isClearlyBetter).sort((a, b) => a.cost - b.cost)[0] ?? (lines[0] as Line);
  const others = lines.filter((line) => line !== chosen).sort((a, b) => a.cost - b.cost);
  return { policy: startingWith(game, chosen.decision, best.policy), lines: [chosen, ...others] };
}

export function estimate(game: Game, endings: Endings, isDeadline: boolean, most: number = BUDGETS.plays): Advice {
  const { start, budget } = game;
  const low = floorAtStart(game, endings, BUDGETS.planSampling / (isCrowded(game) ? 12 : 3));
  const found = tuned(game, endings, isDeadline, low, most);
  const policy = found?.policy ?? worstFirst(game);
  // A large party's plays are long, and few of them would leave a wide margin.
  const steps = BUDGETS.planSampling * (found ? Math.max(1 / 3, game.size / 24) : 0.75);
  const followed = followSampled(game, endings, policy, Math.min(most, 2000), ESTIMATE_SEED + 1, steps);
  const cost = Math.max(low, followed.cost);
  const [chosen, ...others] = found?.lines ?? [];
  const loses = (line: Line): number => Math.max(0, line.cost - (chosen as Line).cost);
  budget.limit = Number.POSITIVE_INFINITY;
  return {
    game,
    endings,
    policy,
    followed: { ...followed, cost },
    choices: [
      { decision: policy(start), cost, spend: followed.spend },
      ...others.map((line) => ({ decision: line.decision, spend: line.spend, cost: cost + loses(line) })),
    ],
    bounds: [low, Math.min(endings.fitAt(Number.POSITIVE_INFINITY).cost, cost + 1.5 * followed.margin)],
    margin: followed.margin,
    isHabit: !found,
    work: budget.spent,
    fitByMargin: marginOf(followed.costs.length),
  };
}
