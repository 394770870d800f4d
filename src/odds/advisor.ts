import { Meter } from "../model/meter.ts";
import type { Evaluation } from "../planner/evaluate.ts";
import { Game } from "../planner/game.ts";
import { type Answer, Planner } from "../planner/planner.ts";
import type { Question } from "../planner/question.ts";
import { isWorthPaying, leastGainIn } from "../planner/race.ts";
import { DEBT, EQUAL, GOAL, SPEND, safetyOver } from "../planner/score.ts";
import { BUDGETS, type Effort, orTooLarge } from "./effort.ts";
import type { Asked } from "./question.ts";
import { type Walk, walksFrom } from "./roads.ts";

/** The best that was found for one budget, and what following it brings. */
export interface Advice extends Answer {
  readonly planner: Planner;
  readonly game: Game;
  readonly walk: Walk | undefined;
  readonly evaluation: Evaluation;
}

/** About the work of an ordinary plan, for its progress. */
const USUAL_WORK = 10_000_000;

/** Answers one question for any budget. It weighs staying against each road, with a planner for each. */
export class Advisor {
  readonly question: Question;
  private readonly effort: Effort;
  private readonly walks: ReturnType<typeof walksFrom>;
  private readonly planners = new Map<Question, Planner>();

  constructor(question: Question, effort: Effort) {
    this.question = question;
    this.effort = effort;
    this.walks = walksFrom(question);
  }

  /** The budgets up to this one at which the advice can change. */
  budgetsTo(most: number): number[] {
    const questions = [this.question, ...this.walks.flatMap(({ walk, question }) => (walk.isSplit ? [] : question))];
    const all = orTooLarge(() =>
      questions.flatMap((one) =>
        this.plannerFor(one)
          .upTo(most)
          .map(({ strategy }) => strategy.budget),
      ),
    );
    return [...new Set(all)].sort((a, b) => a - b);
  }

  adviceFor(budget: number): Advice {
    let best = this.adviceOn(this.question, budget);
    let other = best;
    for (const { walk, question } of this.walks) {
      // The party is split only where the purse may be too small to lodge them all.
      const { purse } = question.world;
      if (
        walk.isSplit &&
        (purse === null || (other.evaluation.score[DEBT] < EQUAL && other.evaluation.bill < purse / 2))
      )
        continue;
      other = this.adviceOn(question, budget, walk);
      const [gone, stayed] = [other.evaluation.score, best.evaluation.score];
      const isSafer = safetyOver(gone, stayed);
      const isCheaper = gone[SPEND] < stayed[SPEND] && !isWorthPaying(best.game, stayed, gone);
      const isBetter =
        isSafer === undefined ? stayed[GOAL] - gone[GOAL] >= leastGainIn(best.game) || isCheaper : isSafer > 0;
      const { planner, game, strategy, evaluation } = isBetter ? other : best;
      // It weighs only setting out now, so no answer with a road in it is known to be the best.
      best = { planner, game, strategy, evaluation, walk: isBetter ? walk : best.walk, isExact: false };
    }
    return best;
  }

  adviceOn(question: Question, budget: number, walk?: Walk): Advice {
    const planner = this.plannerFor(question);
    const { strategy, isExact } = orTooLarge(() => planner.upTo(budget).at(-1) as Answer);
    return {
      planner,
      game: planner.game,
      strategy,
      isExact,
      walk,
      get evaluation() {
        return orTooLarge(() => planner.evaluate(strategy));
      },
    };
  }

  private plannerFor(question: Question): Planner {
    const { budget, plays = BUDGETS.plays, onProgress } = this.effort;
    const report = onProgress && ((share: number) => onProgress(share / (1 + share)));
    const planner =
      this.planners.get(question) ??
      new Planner(
        orTooLarge(() => new Game(question, new Meter(2 * BUDGETS.overrun + (budget ?? 0), report, USUAL_WORK))),
        { exact: budget, plays },
      );
    this.planners.set(question, planner);
    return planner;
  }
}

/** The page keeps its latest advisor, since following a plan asks again after each typed roll. */
export type AdvisorFor = (question: Question, options: Asked) => Advisor;

export const newAdvisor: AdvisorFor = (question, effort) => new Advisor(question, effort);
