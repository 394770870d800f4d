import { MIDDLING, marginOf } from "../core/chance.ts";
import { rounded } from "../core/money.ts";
import type { Ruleset } from "../core/ruleset.ts";
import type { Character, World } from "../core/world.ts";
import { ifAffordable } from "../model/meter.ts";
import { firstChoices, scoreBeside } from "../planner/choices.ts";
import type { Game } from "../planner/game.ts";
import { worstFirst } from "../planner/habit.ts";
import { type Made, movesIn } from "../planner/rollouts.ts";
import { DEATHS, EQUAL, GOAL, type Score, SPEND } from "../planner/score.ts";
import { type Advice, type Advisor, type AdvisorFor, newAdvisor } from "./advisor.ts";
import { readOptions } from "./effort.ts";
import { obstacleFor } from "./forecast.ts";
import type { Choice, Plan } from "./plan-result.ts";
import { budgetOf, type PlanOptions, planOptions, questionOf } from "./question.ts";
import { avoidFor, suggestionOf, waitingOf, walkSaid } from "./suggestion.ts";
import { outlookOf } from "./summary.ts";
import { mostToSpend, rescueSaid } from "./ways.ts";
import { agendaOf, legalMoveSaid, nameAt, type Stretch } from "./words/agenda.ts";
import { gravelyIll } from "./words/danger.ts";
import { type Grounds, reasonFor } from "./words/reason.ts";
import { tollsOf } from "./words/tolls.ts";
import { minuteOf } from "./words/when.ts";
import { figureOf, promisedBy, worthOf } from "./worth.ts";

/** The least budget that does as much for their lives as all that the party has. */
function wouldSave(advisor: Advisor, { evaluation, game }: Advice, budget: number): Plan["wouldSave"] {
  const most = mostToSpend(game);
  if (evaluation.score[DEATHS] < EQUAL || most <= budget || !game.question.goesAbout) return undefined;
  const dearer = advisor.budgetsTo(most).flatMap((more) => (more > budget ? advisor.adviceFor(more) : []));
  const fewest = Math.min(...dearer.map((one) => one.evaluation.score[DEATHS]));
  const found = dearer.find((one) => one.evaluation.score[DEATHS] < fewest + 0.01);
  const who = evaluation.deaths.flatMap((death, seat) =>
    death > (found?.evaluation.deaths[seat] ?? 1) + 0.01 ? nameAt(game, seat) : [],
  );
  return found && who.length > 0
    ? { spend: rounded(found.evaluation.mostSpend), who, said: rescueSaid(found) }
    : undefined;
}

/** How it goes with middling dice. */
function middlingPlay({ game, strategy }: Advice): Pick<Grounds, "made" | "lastUnready"> & { afterNow: Character[] } {
  const [lastUnready, afterNow]: [Character[], Character[]] = [[], []];
  const made = movesIn(game, strategy, MIDDLING, undefined, (position) => {
    for (let seat = 0; seat < game.size; seat++) {
      const { character, isFit } = game.stateAt(position, seat);
      if (!isFit) lastUnready[seat] = character;
      if (position.tick === 0) afterNow[seat] = character;
    }
  });
  return { made, lastUnready, afterNow };
}

function movesAmong(game: Game, made: readonly Made[]): Plan["moves"] {
  const moves = made.map(({ decision: { legalMove } }) => ({
    said: legalMoveSaid(game, legalMove),
    avoid: avoidFor(game, legalMove),
  }));
  return [...new Map(moves.map((move) => [JSON.stringify(move.avoid), move])).values()];
}

function agendaFor({ game, walk }: Advice, made: readonly Made[]): Stretch[] {
  const agenda = agendaOf(game, made);
  if (!walk) return agenda;
  const today = agenda[0]?.from === 0 ? (agenda.shift() as Stretch) : { from: 0, to: 0, said: "", actions: [] };
  return [{ ...today, said: `${today.said} ${walkSaid(walk)}.`.trim() }, ...agenda];
}

/** The best thing to do, each choice being made after the rolls before it. */
export function planFor(
  ruleset: Ruleset,
  world: World,
  given?: PlanOptions,
  advisorFor: AdvisorFor = newAdvisor,
): Plan {
  const options = readOptions(planOptions, given);
  const question = questionOf(ruleset, world, options);
  const budget = budgetOf(world, options);
  const advisor = advisorFor(question, options);
  const advice = advisor.adviceFor(budget);
  const { planner, game, strategy, evaluation } = advice;
  const { timeline, isDeadline } = question;
  const { score, sample, last } = evaluation;
  const goal = score[GOAL];
  const loss = (other: number): number =>
    other - goal < EQUAL ? 0 : Math.abs(figureOf(question, other) - figureOf(question, goal));
  const moreDeaths = (other: Score): number => Math.max(0, rounded(other[DEATHS] - score[DEATHS]));

  const weighed = firstChoices(planner, strategy);
  const choices = weighed.map(
    (one): Choice => ({
      ...(one.decision ? suggestionOf(game, one.decision, options.spend === undefined) : waitingOf(advice)),
      ...worthOf(question, Math.max(goal, one.score[GOAL])),
      loses: loss(one.score[GOAL]),
      deaths: moreDeaths(one.score),
      expectedSpend: Math.max(0, rounded(one.score[SPEND])),
    }),
  );
  const staying = advice.walk ? advisor.adviceOn(question, 0) : advice;
  const habit =
    ifAffordable(() =>
      scoreBeside(staying.planner, staying.strategy)({ policy: worstFirst(staying.game), budget: 0 }),
    ) ?? score;
  const isHopeless = goal > game.worst - EQUAL;
  const isLong = !isDeadline && goal > timeline.steps / 2;
  const why = isHopeless || isLong ? obstacleFor(ruleset, world, options as PlanOptions) : undefined;
  const likeliest = Math.max(0, ...last);
  const saving = wouldSave(advisor, advice, budget);
  const promised = promisedBy(advice);
  const decisions = weighed.map(({ decision }) => decision);
  const { made, lastUnready, afterNow } = middlingPlay(advice);
  const { median } = outlookOf(evaluation.fitBy, 0);
  const isLifeAtStake = gravelyIll(game).length > 0;
  const until =
    median && !isLifeAtStake && Math.min(minuteOf(game.question, promised.fitBy, median), timeline.minuteAt(median));
  const plan: Omit<Plan, "reason"> = {
    ...promised,
    ...(isDeadline && { by: timeline.steps, deadline: timeline.minuteAt(timeline.steps) }),
    stepMinutes: timeline.stepMinutes,
    covers: question.isTodayOnly ? "today" : "every day",
    next: choices[0]?.action ?? null,
    holdsUp: likeliest > 0 ? nameAt(game, last.indexOf(likeliest)) : null,
    ...(until ? { holdsUpUntil: until } : {}),
    isLifeAtStake,
    tolls: tollsOf(game, strategy, afterNow),
    ...(timeline.cutAt !== undefined && { inTime: figureOf(question, goal) }),
    ...(sample && { fitByMargin: marginOf(sample.plays) }),
    spend: budget,
    isHopeless,
    ...(saving && { wouldSave: saving }),
    ...(why && { why }),
    agenda: options.using === "spells" ? [] : agendaFor(advice, made),
    moves: movesAmong(game, made),
    choices,
    habit: { ...worthOf(question, Math.max(goal, habit[GOAL])), gain: loss(habit[GOAL]), deaths: moreDeaths(habit) },
  };
  return { ...plan, reason: reasonFor({ advice, plan, decisions, made, lastUnready }) };
}
