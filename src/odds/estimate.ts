import { marginOf } from "../core/chance.ts";
import type { Endings } from "../search/endings.ts";
import { Expectimax } from "../search/expectimax.ts";
import { floorAtStart, floorByParts } from "../search/floors.ts";
import { followSampled, type Sampled } from "../search/follow.ts";
import type { Decision, Game, Policy } from "../search/game.ts";
import { worstFirst } from "../search/habit.ts";
import { narrowed } from "../search/narrowing.ts";
import { paceOf, promiseOf } from "../search/paced.ts";
import { pruningFor } from "../search/pruning.ts";
import type { State } from "../search/states.ts";
import { type Advice, startingWith } from "./advice.ts";
import { BUDGETS, ESTIMATE_SEED, MEASURING_SEED, PLAN_STEPS } from "./effort.ts";
import { hasOneCast, ruleOfThumb } from "./rule-of-thumb.ts";
import { searched } from "./searched.ts";
import { leadOf, playsIn } from "./tuning.ts";

// For a party that is too large to search: a good way to play, and how much better the best could be.

const MOST_FIRST_CHOICES = 6;
/** Past this many patients, or casts that one of them could have, there is no time to look ahead for each. */
const MOST_PATIENTS = 24;
const MOST_CASTS = 7;
const MOST_PLAYS = 8000;

/** Bounds that are this close are left as they are: as a chance, or in steps. */
const closeFor = ({ isDeadline }: Endings): number => (isDeadline ? 0.04 : 0.35);

export function isCrowded(game: Game): boolean {
  const patients = game.counted.map((seat) => game.stateAt(game.start, seat)).filter(({ isFit }) => !isFit);
  const casts = (state: State): number =>
    new Set(game.optionsFor(state).flatMap(({ shortcut, move }) => (shortcut ? move : []))).size;
  return patients.length > MOST_PATIENTS || (!paceOf(game) && patients.some((state) => casts(state) > MOST_CASTS));
}

/** The best of some of today's casts. What following it brings is exact. */
function searchedNarrowly(game: Game, endings: Endings): Advice | undefined {
  const pruning = game.budget.within(PLAN_STEPS.narrow, () => narrowed(game, pruningFor(game, endings)));
  const search = pruning && new Expectimax(game, endings, pruning);
  const isSolved = search && game.budget.within(PLAN_STEPS.narrow, () => search.valueAt(game.start));
  return pruning && search && isSolved ? searched(game, endings, pruning, search) : undefined;
}

/** A way to begin, and how it went on the same luck as the others. */
type Line = Sampled & { decision: Decision | undefined };

/** Each first choice is tried before the same rule of thumb. Another than its own goes first only if it clearly does better. */
function firstChoices(game: Game, endings: Endings, policy: Policy, steps: number, most: number): Line[] {
  const { start, budget } = game;
  const plays = playsIn(steps / MOST_FIRST_CHOICES, game, endings, policy, most / 4);
  const lineOf = (decision: Decision | undefined): Line => ({
    ...followSampled(game, endings, startingWith(game, decision, policy), plays, ESTIMATE_SEED),
    decision,
  });
  const own = lineOf(policy(start));
  const openings = game.openings(start);
  const rankOf = (opening: Decision): number => {
    if (paceOf(game)) return promiseOf(game, start, opening);
    const { option } = opening;
    const { character } = game.stateAt(start, option.patient);
    return option.help.rank?.(character) ?? game.ruleset.health.harm(character);
  };
  const ranked = openings.toSorted((a, b) => rankOf(b) - rankOf(a)).flatMap((one) => game.confirmed(start, one) ?? []);
  const firsts = [...(game.isUrgent(openings) ? [] : [undefined]), ...ranked].filter(
    (one) => one?.option !== own.decision?.option,
  );
  const lines = [own];
  const end = budget.spent + steps;
  for (const decision of firsts.slice(0, MOST_FIRST_CHOICES - 1)) {
    const line = budget.spent < end || lines.length < 3 ? budget.within(steps, () => lineOf(decision)) : undefined;
    if (line) lines.push(line);
  }
  const isClearlyBetter = (line: Line): boolean => {
    const { lead, margin } = leadOf(line, own);
    // An arrangement that the rule of thumb would undo is no choice to start from.
    return lead > 1.5 * margin + 1e-3 && !line.decision?.option.settles;
  };
  lines.sort((a, b) => a.cost - b.cost);
  const chosen = lines.find(isClearlyBetter) ?? own;
  return [chosen, ...lines.filter((line) => line !== chosen)];
}

/** The best rule of thumb, measured on luck that played no part in choosing it. */
function sampled(game: Game, endings: Endings, floor: number, most: number): Advice {
  const rule = isCrowded(game) ? undefined : ruleOfThumb(game, endings, floor, most);
  const [chosen, ...others] = rule
    ? firstChoices(game, endings, rule, PLAN_STEPS.measuring / 2, Math.min(most, 4000))
    : [];
  const policy = rule ? startingWith(game, chosen?.decision, rule) : worstFirst(game);
  // A large party's plays are long, and few of them would leave a wide margin.
  const time = PLAN_STEPS.measuring * Math.min(3, Math.max(1, game.size / 8));
  const isSure = (margin: number): boolean => margin < closeFor(endings) / 10;
  const followed = followSampled(game, endings, policy, Math.min(most, MOST_PLAYS), MEASURING_SEED, time, isSure);
  const cost = Math.max(floor, followed.cost);
  const loses = (line: Line): number => Math.max(0, line.cost - (chosen as Line).cost);
  return {
    game,
    endings,
    policy,
    followed: { ...followed, cost },
    choices: [
      { decision: policy(game.start), cost, spend: followed.spend },
      ...others.map((line) => ({ decision: line.decision, spend: line.spend, cost: cost + loses(line) })),
    ],
    margin: followed.margin,
    luck: followed.costs,
    isHabit: !rule,
    fitByMargin: marginOf(followed.costs.length),
  };
}

export function estimate(game: Game, endings: Endings, most: number = BUDGETS.plays): Advice {
  const isSmall = !isCrowded(game);
  const floor = floorAtStart(game, endings, PLAN_STEPS.floor / (isSmall ? 1 : 4));
  const narrow = isSmall && hasOneCast(game) && game.means.isTodayOnly ? searchedNarrowly(game, endings) : undefined;
  const advice = narrow ?? sampled(game, endings, floor, most);
  const { cost } = advice.followed;
  const high = Math.min(endings.worst, cost + 1.5 * (advice.margin ?? 0));
  const enough = Math.min(cost, high - closeFor(endings));
  const low = isSmall ? floorByParts(game, endings, floor, enough, PLAN_STEPS.parts) : floor;
  return { ...advice, bounds: [Math.min(low, cost), high] };
}
