import { MIDDLING } from "../core/chance.ts";
import { DAY, duration } from "../core/clock.ts";
import type { Odds } from "../core/display.ts";
import type { Action } from "../core/ruleset.ts";
import { pickFields } from "../core/sheet.ts";
import { list } from "../core/words.ts";
import { actionFor, actionsFor } from "../planner/actions.ts";
import type { Decision, Game } from "../planner/game.ts";
import type { LegalMove } from "../planner/legal-moves.ts";
import { movesIn, startingWith } from "../planner/rollouts.ts";
import { oddsOf } from "./action-odds.ts";
import type { Advice } from "./advisor.ts";
import type { Walk } from "./roads.ts";
import { legalMoveSaid, nameAt } from "./words/agenda.ts";

export interface Suggestion {
  /** Null to do nothing more until the next step. */
  action: Action | null;
  said: string;
  /** The most that it takes from the budget itself. */
  price: number;
  odds?: Odds;
  /** What to add to a plan's `avoid`, to have it made again without this. */
  avoid?: Record<string, unknown>;
}

/** To decline a move is to decline it at any DC or length, and not only just as it was put. */
const TELLING_FIELDS = ["do", "healer", "patient", "box", "injury", "disease", "spell", "item", "scroll"];

export const avoidFor = (game: Game, { option: { action, patient, place } }: LegalMove): Record<string, unknown> => ({
  ...(action ? pickFields(action, TELLING_FIELDS) : { do: "move", who: [nameAt(game, patient)] }),
  ...(place && { place }),
});

/** What is paid comes off the campaign's own budget, if that `isCharged`. */
export const charged = (action: Action, price: number, isCharged: boolean): Action =>
  isCharged && price > 0 ? { ...action, fromBudget: price } : action;

export function suggestionOf(game: Game, decision: Decision, isCharged: boolean): Suggestion {
  const { ruleset, world } = game.question;
  const { legalMove } = decision;
  const action = actionFor(game, decision);
  const odds = oddsOf(ruleset, world, action);
  const { price } = legalMove;
  return {
    action: charged(action, price, isCharged),
    said: legalMoveSaid(game, legalMove),
    price,
    avoid: avoidFor(game, legalMove),
    ...(odds && { odds }),
  };
}

export const walkSaid = ({ to, minutes, who, isSplit }: Walk): string =>
  `${isSplit ? `Send only ${list(who)} to` : "Set out for"} ${to}, ${duration(minutes)} away`;

/** The whole walk as one action, with the free help that middling dice would call for on the way. */
function walking({ game, strategy }: Advice, walk: Walk): Action {
  const { start } = game.question.timeline;
  const made = movesIn(game, strategy, MIDDLING).filter(
    ({ tick, cost }) => cost === 0 && tick.from < start + walk.minutes,
  );
  const onTheWay: Action[] = [];
  let minute = start;
  const waitUntil = (end: number): void => {
    if (end > minute) onTheWay.push({ do: "wait", minutes: end - minute });
    minute = end;
  };
  for (const { tick, decision } of made) {
    waitUntil(tick.from);
    onTheWay.push(...actionsFor(game, decision));
  }
  waitUntil(start + walk.minutes);
  const steps = [...walk.first, ...walk.steps.flatMap((step) => (step.do === "wait" ? onTheWay : step))];
  return {
    do: "sequence",
    title: `${walk.isSplit ? "Some of the party walk" : "The party walks"} to ${walk.to}.`,
    steps,
    skipRefused: true,
  };
}

/** What it means to give no more help at this moment. */
export function waitingOf(advice: Advice): Suggestion {
  const { game, walk, strategy } = advice;
  if (walk)
    return { action: walking(advice, walk), said: walkSaid(walk), price: 0, avoid: { do: "move", place: walk.to } };
  const { timeline } = game.question;
  const isToday = timeline.stepMinutes >= DAY && timeline.spanOf(0).events.length === 0;
  const first = game.start(strategy.budget);
  const [soon] = isToday && !game.isOver(first) ? movesIn(game, startingWith(undefined, strategy), MIDDLING) : [];
  const minutes = soon?.tick.step === 0 ? soon.tick.from - timeline.start : 0;
  if (minutes > 0) return { action: { do: "wait", minutes }, said: `Wait ${duration(minutes)}`, price: 0 };
  return {
    action: null,
    said: isToday && timeline.stepMinutes === DAY ? "Nothing more today" : "Nothing more for now",
    price: 0,
  };
}
