import type { Odds } from "../core/display.ts";
import { rounded } from "../core/money.ts";
import type { Action, Ruleset } from "../core/ruleset.ts";
import type { World } from "../core/world.ts";
import { Budget } from "../search/budget.ts";
import { EQUAL } from "../search/expectimax.ts";
import type { Decision, Game, Opening, Position } from "../search/game.ts";
import { oddsOf } from "./action-odds.ts";
import { gameOf } from "./advisor.ts";
import { optionSaid } from "./agenda.ts";
import { BUDGETS, orTooLarge, readOptions } from "./effort.ts";
import { forecastFor } from "./forecast.ts";
import { type PlanOptions, planOptions, questionOf } from "./plan.ts";

/** How a party stands for a fight, on average. */
export interface Strength {
  /** The characters who are on their feet. */
  standing: number;
  /** The penalty dice or missing hit points of all who are alive. */
  penalty: number;
}

export interface FightChoice extends Strength {
  action: Action | null;
  said: string;
  price: number;
  expectedSpend: number;
  odds?: Odds;
}

export interface FightPlan extends Strength {
  goal: "fight";
  exact: true;
  next: Action | null;
  /** As the party stands before it. */
  now: Strength;
  expectedSpend: number;
  /** The party's odds after that one act, under its standing orders. */
  fitBy: number[];
  choices: FightChoice[];
}

function strengthAt({ ruleset, states, size }: Game, position: Position): Strength {
  const strength = { standing: 0, penalty: 0 };
  for (const { character, isOut, isDead } of position.slice(0, size).map((id) => states.at(id))) {
    if (!isOut) strength.standing++;
    if (!isDead) strength.penalty += ruleset.health.penalty(character, states.world.settings);
  }
  return strength;
}

const gapOf = (one: number, other: number): number => (Math.abs(one - other) > EQUAL ? one - other : 0);

/** Below 0 if the first is the stronger. */
const byStrength = (one: Strength, other: Strength): number =>
  gapOf(other.standing, one.standing) || gapOf(one.penalty, other.penalty);

type Weighed = Strength & { decision?: Decision; spend: number };

function weighed(game: Game, opening: Opening): Weighed {
  const { chances, starts, changes } = opening.outcomes;
  const mean = { standing: 0, penalty: 0, spend: 0 };
  const picks = chances.map((chance, roll) => {
    const first = starts[roll] as number;
    const ways = Array.from({ length: (starts[roll + 1] as number) - first }, (_, at) => {
      const next = game.start.slice();
      game.apply(next, opening, first + at);
      return { ...strengthAt(game, next), outcome: first + at };
    });
    game.budget.spend(ways.length * game.size);
    const best = ways.sort(byStrength)[0] as (typeof ways)[number];
    mean.standing += chance * best.standing;
    mean.penalty += chance * best.penalty;
    mean.spend += chance * (changes?.[roll]?.cost ?? 0);
    return best.outcome;
  });
  return { ...mean, decision: { ...opening, picks } };
}

/** The one act that helps most right now. */
export function fightFor(ruleset: Ruleset, world: World, given?: PlanOptions): FightPlan {
  const options = readOptions(planOptions, given);
  const { game, lines } = orTooLarge(() => {
    const { game } = gameOf(questionOf(ruleset, world, { ...options, dailies: true }), new Budget(BUDGETS.overrun));
    const openings = game.openings(game.start).filter(({ option }) => !option.settles && !option.help.takesTime);
    const acts = openings.map((opening) => weighed(game, opening));
    // What ends something fatal keeps its place at the head, though it may change nothing yet.
    if (game.isUrgent(openings)) return { game, lines: acts };
    const lines: Weighed[] = [{ ...strengthAt(game, game.start), spend: 0 }, ...acts];
    return { game, lines: lines.sort((a, b) => byStrength(a, b) || a.spend - b.spend) };
  });
  const choices = lines.map(({ decision, standing, penalty, spend }): FightChoice => {
    const action = decision ? game.actionFor(decision) : null;
    const odds = action && oddsOf(ruleset, world, action);
    const said = decision ? optionSaid(game, decision.option) : "No healing for now";
    return {
      action,
      said,
      standing,
      penalty,
      price: decision?.cost ?? 0,
      expectedSpend: rounded(spend),
      ...(odds && { odds }),
    };
  });
  const { action: next, standing, penalty, expectedSpend } = choices[0] as FightChoice;
  const then = next ? [next] : [];
  const { fitBy } = forecastFor(ruleset, world, { then, budget: BUDGETS.forecast / 10, plays: 2000 }).party;
  const now = strengthAt(game, game.start);
  return { goal: "fight", exact: true, next, standing, penalty, now, expectedSpend, fitBy, choices };
}
