import { DAY, duration, isQuick } from "../../core/clock.ts";
import type { Action } from "../../core/ruleset.ts";
import { count, list, percent } from "../../core/words.ts";
import { type Character, SAID } from "../../core/world.ts";
import { actionsFor } from "../../planner/actions.ts";
import type { Decision, Game } from "../../planner/game.ts";
import type { Made } from "../../planner/rollouts.ts";
import { EQUAL, REMOTE } from "../../planner/score.ts";
import { targetsOf } from "../action-odds.ts";
import type { Advice } from "../advisor.ts";
import { readySaid } from "../aim.ts";
import type { Choice, Plan } from "../plan-result.ts";
import { isAnythingForSale } from "../question.ts";
import { stepIn } from "../worth.ts";
import { legalMoveSaid, nameAt } from "./agenda.ts";
import { dangerSaid, gravelyIll, outOfReachSaid, unlessTreatedSaid } from "./danger.ts";
import { hasATime, isSure } from "./said.ts";
import { unitOf } from "./steps.ts";
import { atSaid, type Table, untilSaid } from "./when.ts";

// Why the next move is next, with what matters most first. Each claim is read from the plan's own figures.

export interface Grounds {
  advice: Advice;
  plan: Omit<Plan, "reason">;
  /** What each of the plan's `choices` does. */
  decisions: readonly (Decision | undefined)[];
  /** With middling dice: its moves, and each character as they last were before being ready. */
  made: readonly Made[];
  lastUnready: readonly (Character | undefined)[];
}

/** Whether a choice loses too little for a table to notice: half a point, or a twentieth of a step. */
const isAsGood = (plan: Pick<Plan, "by" | "stepMinutes">, { loses, deaths }: Choice): boolean =>
  deaths < 0.005 && loses < (plan.by !== undefined ? 0.005 : stepIn(plan) / 20);

/** What this moment's help for one patient must roll. It may begin with what has no roll, such as an antitoxin. */
function targetsFor(game: Game, made: readonly Made[], seat: number): string {
  const { ruleset, world } = game.question;
  const now = made.filter(
    ({ tick, decision }) => tick === game.ticks.all[0] && decision.legalMove.option.patient === seat,
  );
  return targetsOf(
    ruleset,
    world,
    now.flatMap(({ decision }): Action[] => actionsFor(game, decision)),
  );
}

function laterHelpSaid({ advice: { game }, made }: Grounds, seat: number): string {
  const first = made.find(({ decision }) => decision.legalMove.option.patient === seat) ?? made[0];
  if (!first) return "";
  return `Next, ${atSaid(game.question, first.tick.from)}: ${legalMoveSaid(game, first.decision.legalMove)}.`;
}

function lifeReason(grounds: Grounds, seat: number): string[] {
  const { advice, decisions, made } = grounds;
  const { game, walk, evaluation } = advice;
  const danger = unlessTreatedSaid(game, seat);
  const start = game.start(0);
  const death = evaluation.deaths[seat] as number;
  if (death > 1 - EQUAL)
    return [
      `${dangerSaid(game, seat)}.`,
      outOfReachSaid(game, seat, grounds.plan) || "Nothing that the advice may use would prevent it.",
    ];
  const next = decisions[0]?.legalMove;
  const isRescue = next?.option.patient === seat && !next.option.isArrangement;
  const targets = isRescue ? targetsFor(game, made, seat) : "";
  const isEnough = isRescue && game.riskAt(start, seat) - game.riskSaved(start, next) < EQUAL;
  if (isEnough) return [danger, "This prevents it."];
  const road =
    walk &&
    `There is help at ${walk.to}, ${duration(walk.minutes)} away${next ? ": set out as soon as the help at hand has been given" : ""}.`;
  return [danger, targets, road ?? (next ? "" : laterHelpSaid(grounds, seat))];
}

/** What is the last thing to keep someone from being ready. */
function ailmentOf({ ruleset, world }: Table, one: Character): string {
  const { display, health, secrecy, harms } = ruleset;
  const lingering = display.lingering(one, world).map(({ name }) => name);
  const ailments = [...(health.harm(one) > 0 ? ["wounds"] : []), ...lingering];
  if (ailments.length > 0) return list(ailments);
  return secrecy.conditions(one)[0]?.name ?? (harms.toll?.of(one) ? harms.toll.name : "recovery");
}

function holdUpSaid({ advice: { game, evaluation }, plan, lastUnready }: Grounds, seat: number): string {
  const { question } = game;
  const { holdsUp, holdsUpUntil } = plan;
  const ailment = ailmentOf(question, lastUnready[seat] ?? (question.world.characters[seat] as Character));
  // A row gives the date as things stand, which may be a later one.
  const given = plan.moves.length > 0 ? " on this plan" : "";
  const until =
    holdsUpUntil === undefined ? "" : `, ${isSure(plan) ? "" : "likely "}${untilSaid(question, holdsUpUntil)}${given}`;
  return (evaluation.last[seat] as number) >= 0.5
    ? `What holds you up is ${holdsUp}'s ${ailment}${until}.`
    : `Several may hold you up${until}, and ${holdsUp} is the likeliest.`;
}

/** What it would lose to give no more help at this moment. */
function skippingSaid({ plan, decisions }: Grounds, patient: string): string {
  const skipping = plan.choices[decisions.indexOf(undefined)];
  if (!skipping) return "";
  const { loses, chance } = skipping;
  if (chance === undefined && !hasATime(plan)) return "";
  if (isAsGood(plan, skipping)) {
    const what = chance === undefined ? "date" : "chance";
    return `Putting this off ${plan.stepMinutes === DAY ? "until tomorrow" : "a while"} would ${loses > 0 ? "hardly" : "not"} change the ${what}: it only helps ${patient} meanwhile.`;
  }
  const without = `With no help ${plan.stepMinutes === DAY ? "today" : isQuick(plan.stepMinutes) ? `for the first ${duration(plan.stepMinutes)}` : "now"}`;
  if (chance !== undefined) return `${without}, the chance falls to ${percent(chance)}.`;
  if (isQuick(plan.stepMinutes))
    return `${without}, it takes about ${duration(Math.max(1, Math.round(loses)))} longer.`;
  const minutes = (loses / stepIn(plan)) * plan.stepMinutes;
  const own = unitOf(plan.stepMinutes);
  const [size, unit] = own && minutes > 0.9 * own.minutes ? [own.minutes, own.name] : [DAY, "day"];
  const amount = minutes / size;
  const time =
    amount < 0.25 ? "a little" : amount < 0.75 ? "about half a day" : `about ${count(Math.round(amount), unit)}`;
  return `${without}, it takes ${time} longer.`;
}

/** It is said only if each of this moment's moves that could come first has been weighed. */
function orderSaid({ advice: { game, strategy }, plan, decisions, made }: Grounds): string {
  const due = new Set(
    made.flatMap(({ tick, decision }) => (tick === game.ticks.all[0] ? decision.legalMove.option : [])),
  );
  const open = game.legalMovesAt(game.start(strategy.budget)).filter(({ option }) => due.has(option));
  const choices = open.map(
    ({ option }) => plan.choices[decisions.findIndex((one) => one?.legalMove.option === option)],
  );
  if (open.length < 2 || !choices.every((choice) => choice && isAsGood(plan, choice))) return "";
  const areCasts = open.every(({ option }) => option.help.kind === "spell" && !option.isArrangement);
  return `The order of ${areCasts ? "these casts" : "the help that is due now"} makes no difference.`;
}

/** Why a healer is seen to before the others. */
function healerFirstSaid({ advice: { game }, made }: Grounds, { legalMove: { option } }: Decision): string {
  const { health, harms } = game.ruleset;
  const { character, isOut } = game.stateAt(game.start(0), option.patient);
  if (!game.isHealer[option.patient]) return "";
  if (isOut) return `${character.name} is a healer, and can do nothing while down.`;
  const healsLater = made.slice(1).some(({ decision }) => decision.legalMove.option.healer === option.patient);
  const isHindered = harms.penalty.hindersHealers && health.penalty(character, game.question.world.settings) > 0;
  return healsLater && isHindered && !option.isArrangement
    ? `${character.name} is a healer, and rolls worse while hurt.`
    : "";
}

/** Help that would seem the thing to do, and that lives rule out. */
function tooRiskySaid({ advice: { game, strategy }, made }: Grounds): string {
  const start = game.start(strategy.budget);
  const risky = game
    .legalMovesAt(start)
    .find(
      (one) =>
        game.riskSaved(start, one) < -REMOTE && !made.some(({ decision }) => decision.legalMove.option === one.option),
    );
  return risky && !game.nights.isRough
    ? `“${legalMoveSaid(game, risky)}” is left out, since it could cost a life.`
    : "";
}

function nothingElseSaid({ advice: { game }, plan }: Grounds): string {
  const within = isAnythingForSale(game.question.world) ? "within the budget " : "";
  const better = plan.by === undefined ? "sooner" : "likelier";
  return `Nothing else ${within}${plan.exact ? "makes" : "was found to make"} it ${better}.`;
}

/** Of those who will die if no more is done, the one whom the advice is about. */
function endangeredIn({ game, evaluation }: Advice, next: Decision | undefined): number | undefined {
  const seats = gravelyIll(game);
  return (
    seats.find((seat) => seat === next?.legalMove.option.patient) ??
    seats.find((seat) => (evaluation.deaths[seat] as number) < 1 - EQUAL) ??
    seats[0]
  );
}

/** The one whom the advice is about, after the first who has less time, and before the next two who have more. */
function livesReason(grounds: Grounds, seat: number): string[] {
  const { game, evaluation } = grounds.advice;
  const seats = gravelyIll(game);
  const turn = seats.indexOf(seat);
  return [...seats.slice(0, Math.min(turn, 1)), ...seats.slice(turn, turn + 3)].flatMap((one) =>
    one === seat || (evaluation.deaths[one] as number) > 1 - EQUAL
      ? lifeReason(grounds, one)
      : unlessTreatedSaid(game, one),
  );
}

/** Why something is used up now, later or never. */
function reservesSaid(grounds: Grounds, seat: number): string[] {
  const { plan, decisions, made } = grounds;
  const worth = decisions[0]?.legalMove.option.help.worth;
  if (made.length === 0)
    return [
      plan.by === undefined
        ? "Rest will do it, with nothing used up."
        : "Rest does as well as anything, so nothing needs to be used up.",
    ];
  if (!decisions[0]) return [laterHelpSaid({ ...grounds, made: made.slice(0, 1) }, seat)];
  if (worth === undefined) return [];
  return [
    worth === 0 ? "This is free, so it comes first." : "The cheapest help comes first, and only as much as is needed.",
  ];
}

function sentencesOf(grounds: Grounds): string[] {
  const { advice, plan, decisions, made } = grounds;
  const { game, walk } = advice;
  const { world } = game.question;
  const [next] = decisions;
  const endangered = endangeredIn(advice, next);
  if (endangered !== undefined) return livesReason(grounds, endangered);
  const seat = world.characters.findIndex(({ name }) => name === plan.holdsUp);
  if (seat < 0) return [`The party is ${readySaid(world)}.`];
  const holdUp = holdUpSaid(grounds, seat);
  if (!next && walk) return [holdUp, `Walking to ${walk.to} does better than staying here.`];
  if (game.hasReserves && !plan.isHopeless) {
    const { name, activity } = world.characters[seat] as Character;
    const busy = activity === "rest" || made.length === 0 ? "" : `It assumes that ${name} keeps to ${SAID[activity]}.`;
    return [holdUp, busy, ...reservesSaid(grounds, seat)];
  }
  const tooRisky = tooRiskySaid(grounds);
  if (!next)
    return [
      holdUp,
      laterHelpSaid(grounds, seat),
      tooRisky || (plan.isHopeless || plan.chance === 1 ? "" : nothingElseSaid(grounds)),
    ];
  const { patient, action } = next.legalMove.option;
  const name = nameAt(game, patient);
  const targets = action && !next.legalMove.option.isArrangement ? targetsFor(game, made.slice(0, 1), patient) : "";
  if (plan.isHopeless) return [holdUp, `This does the most for ${name}.`, targets, tooRisky];
  return [holdUp, healerFirstSaid(grounds, next), targets, skippingSaid(grounds, name), orderSaid(grounds), tooRisky];
}

export const reasonFor = (grounds: Grounds): string => sentencesOf(grounds).filter(Boolean).join(" ");
