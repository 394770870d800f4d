import { tenths } from "../core/answers.ts";
import { secondActIn } from "../core/rounds.ts";
import type { Action, Ruleset } from "../core/ruleset.ts";
import { aChance, list } from "../core/words.ts";
import type { World } from "../core/world.ts";
import { Meter } from "../model/meter.ts";
import { momentsIn } from "../model/moments.ts";
import { actionsFor } from "../planner/actions.ts";
import { type Decision, Game } from "../planner/game.ts";
import type { LegalMove } from "../planner/legal-moves.ts";
import { copyOf, OPEN, type Position } from "../planner/position.ts";
import { EQUAL } from "../planner/score.ts";
import { targetsOf } from "./action-odds.ts";
import { BUDGETS, orTooLarge, readOptions } from "./effort.ts";
import { forecastFor } from "./forecast.ts";
import { budgetOf, type PlanOptions, planOptions, questionOf } from "./question.ts";
import { type Suggestion, suggestionOf } from "./suggestion.ts";
import { nameAt } from "./words/agenda.ts";
import { dangerSaid, unlessTreatedSaid } from "./words/danger.ts";

/** How a party stands for a fight, on average. */
export interface Strength {
  /** The characters who will die if no more is done. */
  dying: number;
  /** The characters who are on their feet. */
  standing: number;
  /** The penalty dice or missing hit points of all who are alive. */
  penalty: number;
}

export interface FightChoice extends Strength, Suggestion {
  expectedSpend: number;
}

export interface FightPlan extends Strength {
  goal: "fight";
  exact: true;
  next: Action | null;
  /** Why that is next. */
  reason: string;
  /** As the party stands before it. */
  now: Strength;
  expectedSpend: number;
  /** The party's odds after that one act, under its standing orders. */
  fitBy: number[];
  choices: FightChoice[];
}

/** A death counts for more the sooner it comes, since a later one can be seen to after the fight. */
interface Ranked extends Strength {
  /** How many are dead by the minute at which, as things stand, the first of them dies. */
  first: number;
  /** The part of `dying` that is those who will not see the day out. */
  urgent: number;
}

/** Those who will not see the day out, the soonest first. */
function urgentIn(game: Game): number[] {
  const start = game.start(0);
  const { like } = game.tickAt(start);
  return game.inDanger(start).filter((seat) => game.prognoses.of(game.stateAt(start, seat), like).diesNow > 0);
}

type Judge = (position: Position) => Ranked;

function judgeOf(game: Game): Judge {
  const { ruleset, world } = game.question;
  const urgent = urgentIn(game);
  const soonest = urgent[0] === undefined ? undefined : game.diesAt(urgent[0]);
  const known = new Map<string, number>();
  // Curing a poison buys time, though a disease may still kill within the day. Only playing it out shows that.
  function firstDeaths({ ids }: Position): number {
    const key = urgent.map((seat) => ids[seat]).join();
    if (soonest !== undefined && !known.has(key)) {
      const characters = ids.slice(0, game.size).map((id) => game.states.at(id).character);
      known.set(key, momentsIn(ruleset, { ...world, characters }, soonest).dies.size);
    }
    return known.get(key) ?? 0;
  }
  return (position) => {
    const strength = { first: firstDeaths(position), urgent: 0, dying: 0, standing: 0, penalty: 0 };
    for (let seat = 0; seat < game.size; seat++) {
      const { character, isOut, isDead } = game.stateAt(position, seat);
      const risk = game.riskAt(position, seat);
      strength.dying += risk;
      if (urgent.includes(seat)) strength.urgent += risk;
      if (!isOut) strength.standing++;
      if (!isDead) strength.penalty += ruleset.health.penalty(character, world.settings);
    }
    return strength;
  };
}

const gapOf = (one: number, other: number): number => (Math.abs(one - other) > EQUAL ? one - other : 0);

/** Below 0 if the first is the stronger. */
const byStrength = (one: Ranked, other: Ranked): number =>
  gapOf(one.first, other.first) ||
  gapOf(one.urgent, other.urgent) ||
  gapOf(one.dying, other.dying) ||
  gapOf(other.standing, one.standing) ||
  gapOf(one.penalty, other.penalty);

/** `risers` are the seats of those whom it may get up. */
type Weighed = Ranked & { decision?: Decision; risers?: number[] };

function weighed(game: Game, judge: Judge, start: Position, legalMove: LegalMove): Weighed {
  const { chances, starts } = legalMove;
  const mean = { first: 0, urgent: 0, dying: 0, standing: 0, penalty: 0 };
  const risers = new Set<number>();
  const picks = chances.map((chance, roll) => {
    const first = starts[roll] as number;
    const ways = Array.from({ length: (starts[roll + 1] as number) - first }, (_, at) => {
      const next = copyOf(start);
      game.apply(next, legalMove, first + at);
      for (let seat = 0; seat < game.size; seat++)
        if (game.stateAt(start, seat).isOut && !game.stateAt(next, seat).isOut) risers.add(seat);
      return { ...judge(next), outcome: first + at };
    });
    game.meter.add(ways.length * game.size);
    const best = ways.sort(byStrength)[0] as (typeof ways)[number];
    for (const key of ["first", "urgent", "dying", "standing", "penalty"] as const) mean[key] += chance * best[key];
    return best.outcome;
  });
  return { ...mean, decision: { legalMove, picks }, risers: [...risers] };
}

/** A risk is a little less the later that the death comes, which is only for putting them in order. */
const shown = ({ dying, standing, penalty }: Strength): Strength => ({
  dying: Number(dying.toFixed(2)),
  standing,
  penalty,
});

const isRescue = (now: Ranked, { first, dying }: Ranked): boolean =>
  first < now.first - EQUAL || dying < now.dying - EQUAL;

function gainSaid(game: Game, seat: number, now: Ranked, after: Weighed): string {
  const down = (after.risers ?? []).map((riser) => nameAt(game, riser));
  const [rises, eases] = [(after.standing - now.standing) / Math.max(1, down.length), now.penalty - after.penalty];
  if (isRescue(now, after)) return unlessTreatedSaid(game, seat);
  return rises > EQUAL
    ? `${list(down)} ${down.length > 1 ? "are" : "is"} down, and ${rises > 1 - EQUAL ? "this is sure" : `this has ${aChance(rises)}`} to get them up.`
    : `On average this takes ${tenths(eases)} off the party's ${game.ruleset.harms.penalty.name}.`;
}

/** Why the best of these lines is next, among the deaths that are close, in their order. */
function fightSaid(game: Game, act: Action[], now: Ranked, lines: readonly Weighed[]): string {
  const { ruleset, world } = game.question;
  const best = lines[0] as Weighed;
  const option = best.decision?.legalMove.option;
  const own = option
    ? [
        gainSaid(game, option.patient, now, best),
        targetsOf(ruleset, world, act),
        option.action && secondActIn(ruleset, world, option.action),
      ]
    : ["Nothing at hand would make the party any stronger right now."];
  const urgent = urgentIn(game);
  const turn = option && isRescue(now, best) ? urgent.indexOf(option.patient) : -1;
  const others = urgent.map((seat, at) => {
    const isHelped = lines.some((one) => one.decision?.legalMove.option.patient === seat && isRescue(now, one));
    const isPassedOver = !isHelped && (turn < 0 || at < turn);
    return isPassedOver ? `${dangerSaid(game, seat)}, and no one act would prevent it.` : unlessTreatedSaid(game, seat);
  });
  const all = turn < 0 ? [...others, ...own] : others.flatMap((said, at) => (at === turn ? own : said));
  return all.filter(Boolean).join(" ");
}

/** The one act that helps most right now. */
export function fightFor(ruleset: Ruleset, world: World, given?: PlanOptions): FightPlan {
  const options = readOptions(planOptions, given);
  const { game, now, lines } = orTooLarge(() => {
    // Being ready for something else is no reason to go without help in a fight.
    const question = questionOf(ruleset, { ...world, ready: [] }, { ...options, by: null, dailies: true });
    const game = new Game(question, new Meter(BUDGETS.overrun));
    const start = { ...game.start(budgetOf(world, options)), readyAt: OPEN };
    const isAtOnce = ({ option, trip }: LegalMove): boolean =>
      !option.isArrangement && option.help.minutes === undefined && !trip;
    const judge = judgeOf(game);
    const now = judge(start);
    const lines: Weighed[] = [
      now,
      ...game
        .legalMovesAt(start)
        .filter(isAtOnce)
        .map((one) => weighed(game, judge, start, one)),
    ];
    const priceOf = ({ decision }: Weighed): number => decision?.legalMove.price ?? 0;
    return { game, now, lines: lines.sort((a, b) => byStrength(a, b) || priceOf(a) - priceOf(b)) };
  });
  const choices = lines.map(({ decision, ...strength }): FightChoice => {
    const suggestion = decision
      ? suggestionOf(game, decision, options.spend === undefined)
      : { action: null, said: "No healing for now", price: 0 };
    return { ...suggestion, ...shown(strength), expectedSpend: suggestion.price };
  });
  const { action: next, expectedSpend } = choices[0] as FightChoice;
  const [best] = lines as [Weighed];
  const then = best.decision ? actionsFor(game, best.decision) : [];
  const { fitBy } = forecastFor(ruleset, world, { then, budget: BUDGETS.forecast / 10, plays: 2000 }).party;
  const reason = fightSaid(game, then, now, lines);
  return { goal: "fight", exact: true, next, reason, ...shown(best), now: shown(now), expectedSpend, fitBy, choices };
}
