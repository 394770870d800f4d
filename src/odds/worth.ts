import { DAY } from "../core/clock.ts";
import { rounded } from "../core/money.ts";
import type { Question } from "../planner/question.ts";
import { EQUAL, GOAL, SPEND } from "../planner/score.ts";
import type { Advice } from "./advisor.ts";
import { type Certainty, certainty } from "./summary.ts";

/** One of these, as the plan was asked for. */
export interface Worth {
  /** The mean number of days until the party is fit, counting at most to the horizon: 60, where a step is a day. */
  expectedDays?: number;
  /** The same, where a step is less than a day. */
  expectedMinutes?: number;
  /** That the party is fit by the day asked for. */
  chance?: number;
}

/** What following some advice brings. */
export interface Promised extends Worth, Certainty {
  /** Of an estimate: the figures between which the true best lies. */
  bounds?: [low: number, high: number];
  /** The party's odds, up to `by` if there is one. */
  fitBy: number[];
  /** What it takes from the budget: on average, and at most. */
  expectedSpend: number;
  mostSpend: number;
  /** All the coin that leaves the purse on average, with lodging and standing orders. */
  bill: number;
  /** Each one's chance of dying, and of being ready when the plan ends. */
  characters: { name: string; death: number; ready: number }[];
  /** The walk that it begins with, if it does. */
  journey?: { to: string; minutes: number; who: string[] };
}

export const withoutDust = (chance: number): number => (chance < EQUAL ? 0 : chance > 1 - EQUAL ? 1 : chance);

/** One step in the measure of a mean time: days, or minutes where it is less than one. */
export const stepIn = ({ stepMinutes }: { stepMinutes: number }): number =>
  stepMinutes < DAY ? stepMinutes : stepMinutes / DAY;

/** The goal's figure in the measure that was asked for. */
export function figureOf({ timeline, isDeadline }: Question, goal: number): number {
  return isDeadline ? withoutDust(1 - goal) : Math.min(timeline.steps, Math.max(0, goal)) * stepIn(timeline);
}

export function worthOf(question: Question, goal: number): Worth {
  const key = question.isDeadline ? "chance" : question.timeline.stepMinutes < DAY ? "expectedMinutes" : "expectedDays";
  return { [key]: figureOf(question, goal) };
}

/** The best plan is no worse than the one that was found. How much better it could be is not known. */
function certaintyOf({
  game: { question },
  isExact,
  evaluation: { score, sample },
}: Advice): Pick<Promised, "exact" | "margin" | "bounds"> {
  if (isExact) return certainty(undefined);
  const margin = sample?.margin ?? 0;
  const [best, worst] = [figureOf(question, 0), figureOf(question, score[GOAL] + 1.5 * margin)];
  const { isDeadline, timeline } = question;
  const unit = isDeadline ? 1 : stepIn(timeline);
  return { ...certainty(unit * margin), bounds: isDeadline ? [worst, best] : [best, worst] };
}

export function promisedBy(advice: Advice): Promised {
  const { game, walk } = advice;
  const { score, mostSpend, bill, deaths, ready, fitBy } = advice.evaluation;
  return {
    ...certaintyOf(advice),
    ...worthOf(game.question, score[GOAL]),
    fitBy: Array.from(fitBy, withoutDust),
    expectedSpend: rounded(score[SPEND]),
    mostSpend: rounded(mostSpend),
    bill: rounded(bill),
    characters: game.question.world.characters.map(({ name }, seat) => ({
      name,
      death: withoutDust(deaths[seat] as number),
      ready: withoutDust(ready[seat] as number),
    })),
    ...(walk && { journey: { to: walk.to, minutes: walk.minutes, who: walk.who } }),
  };
}
