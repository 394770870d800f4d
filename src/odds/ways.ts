import { MIDDLING, Sampler } from "../core/chance.ts";
import { rounded } from "../core/money.ts";
import type { Ruleset } from "../core/ruleset.ts";
import type { World } from "../core/world.ts";
import { EQUAL } from "../search/expectimax.ts";
import { pricesIn, worthOfStock } from "../search/prices.ts";
import type { Advice } from "./advice.ts";
import { advise, type Question } from "./advisor.ts";
import { agendaOf, type Deed, deedsOf, deedsSaid } from "./agenda.ts";
import { BUDGETS, during, ESTIMATE_SEED, readOptions } from "./effort.ts";
import { certaintyOf, type Plan, type PlanOptions, planOptions, questionOf, type Worth, worthOf } from "./plan.ts";
import type { Certainty } from "./summary.ts";

export type WaysOptions = Omit<PlanOptions, "spend" | "using" | "goal">;

export interface Way extends Worth, Certainty, Pick<Plan, "bounds"> {
  /** The budget to give `plan`. */
  spend: number;
  expectedSpend: number;
  mostSpend: number;
  /** What the money buys. */
  said: string;
}

export interface Ways extends Certainty {
  by?: number;
  stepMinutes: number;
  /** From the cheapest to the quickest. */
  ways: Way[];
}

const MOST_TRIES = 24;
/** The budget that is tried where no purse is kept. */
const NO_LIMIT = 1e9;
/** How many lines of play are searched for one in which a plan pays, where it seldom does. */
const RARE = 200;

interface Tried {
  way: Way;
  cost: number;
  /** Every budget between these two gives this plan, as far as is known. */
  least: number;
  most: number;
  /** What a lead over it may owe to luck. */
  doubt: number;
}

function boughtSaid({ game, policy, followed }: Advice): string {
  if (followed.spend === 0)
    return agendaOf(game, policy).length > 0 ? "The party's own help, and rest." : "Rest, as things stand.";
  const paidIn = (deeds: Deed[]): Deed[] => deeds.filter(({ cost }) => cost > 0);
  const usual = paidIn(deedsOf(game, policy, MIDDLING));
  if (usual.length > 0) return deedsSaid(game, usual);
  const dice = new Sampler(ESTIMATE_SEED);
  for (let play = 0; play < RARE; play++) {
    const paid = paidIn(deedsOf(game, policy, dice));
    if (paid.length > 0) return `Only if the dice call for it: ${deedsSaid(game, paid).replace(/^The /, "the ")}`;
  }
  return "A little is kept in hand for the worst of luck.";
}

function triedOf(question: Question, advice: Advice): Tried {
  const { followed, bounds, margin = 0 } = advice;
  const least = rounded(followed.mostSpend);
  // An estimate is made again only by the same budget.
  const spend = bounds ? question.spend : least;
  const way = {
    ...certaintyOf(question, advice),
    ...worthOf(question, followed.cost),
    spend,
    expectedSpend: rounded(followed.spend),
    mostSpend: least,
    said: boughtSaid(advice),
  };
  return { way, cost: followed.cost, least, most: question.spend, doubt: Math.max(EQUAL, margin / 2) };
}

/** A budget in the gap where there is most to gain: just short of a dearer kind of help, or else halfway. */
function nextBudget(tried: readonly Tried[], prices: readonly number[]): number | undefined {
  const [unit = 1] = prices;
  const byBudget = tried.toSorted((a, b) => a.most - b.most);
  const gaps = byBudget.slice(1).flatMap((upper, at) => {
    const lower = byBudget[at] as Tried;
    const gain = lower.cost - upper.cost;
    const [low, high] = [lower.most + unit, upper.least - unit];
    if (gain <= upper.doubt || low > high + 1e-9) return [];
    const tier = prices.find(
      (price, at) => at > 0 && price - unit >= low && price - unit <= high && price > 4 * (prices[at - 1] as number),
    );
    const step = prices.findLast((price) => price <= (high - low) / 2 + unit && price <= high) ?? unit;
    const halfway = Math.min(high, Math.max(low, step * Math.round((low + high) / 2 / step)));
    return { gain: tier ? 1e6 + gain : gain, budget: rounded(tier ? tier - unit : halfway) };
  });
  return gaps.sort((a, b) => b.gain - a.gain)[0]?.budget;
}

const cheapestFirst = (a: Tried, b: Tried): number =>
  a.way.expectedSpend - b.way.expectedSpend || Number(b.most === 0) - Number(a.most === 0) || a.cost - b.cost;

/** The plans worth choosing between. Budgets are tried until none is left that could differ, or the work is used up. */
export function waysFor(ruleset: Ruleset, world: World, given?: WaysOptions): Ways {
  const options = readOptions(planOptions.omit({ spend: true, using: true, goal: true }), given);
  const tried: Tried[] = [];
  let work = 0;
  let free: Advice | undefined;
  const attempt = (spend: number): Advice => {
    const question = questionOf(ruleset, world, { ...options, spend });
    const done = work / BUDGETS.ways;
    const advice = advise(question, during(options, Math.min(0.9, done), Math.min(1, done + 0.3)), free);
    work += advice.work;
    free ??= advice;
    tried.push(triedOf(question, advice));
    return advice;
  };
  const { game, followed } = attempt(0);
  const { timeline } = game;
  const cap = world.purse === null ? NO_LIMIT : rounded(Math.max(0, world.purse) + worthOfStock(game));
  const prices = pricesIn(game).filter((price) => price <= cap);
  if (prices.length > 0 && followed.cost > EQUAL) attempt(cap);
  while (tried.length < MOST_TRIES && (work < BUDGETS.ways || tried.length < 3)) {
    const budget = nextBudget(tried, prices);
    if (budget === undefined) break;
    attempt(budget);
  }

  const worthwhile: Tried[] = [];
  for (const one of tried.sort(cheapestFirst)) {
    const last = worthwhile.at(-1);
    if (!last || (one.cost < last.cost - one.doubt && one.way.expectedSpend > last.way.expectedSpend))
      worthwhile.push(one);
  }
  const ways = worthwhile.map(({ way }, at) =>
    way.said === worthwhile[at - 1]?.way.said
      ? { ...way, said: `${way.said} More is kept in hand for bad luck.` }
      : way,
  );
  const isDeadline = ways[0]?.chance !== undefined;
  return {
    exact: ways.every(({ exact }) => exact),
    ...(isDeadline && { by: timeline.steps }),
    stepMinutes: timeline.stepMinutes,
    ways,
  };
}
