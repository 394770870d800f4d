import { deadlineAhead } from "../../core/calendar.ts";
import { DAY, isQuick, untilDayEnds } from "../../core/clock.ts";
import type { World } from "../../core/world.ts";
import { verdictOn } from "../forms/attempt.ts";
import { type Game, type Task, useControls, useGame } from "../game.ts";

const ANY_SPAN = ["days", "hours", "minutes", "rounds"];

// Short of a death, whatever goes wrong is in the preview, and to confirm that is to accept it.
const WORDED = {
  stopForTrouble: {
    title: "Stop for a death",
    help: "The wait ends a round before one, so that there is time to act.",
  },
  stopAtDeadline: { title: "Stop at the deadline", help: "" },
};

/** Left out, it is asked for. One that ends at a set time is worked out from the clock, which may move meanwhile. */
export type Span = object | ((world: World) => object) | undefined;

export const untilDawn: Span = ({ minute }: World) => ({ minutes: untilDayEnds(minute) });

function waiting({ ruleset, world }: Game, title: string, span: Span): Task {
  const hasDeadline = deadlineAhead(world) !== undefined;
  return {
    title,
    action: {
      do: "wait",
      stopForTrouble: true,
      accept: true,
      ...(hasDeadline && { stopAtDeadline: true }),
      ...(typeof span === "function" ? span(world) : span),
    },
    only: [
      ...(span ? [] : ANY_SPAN),
      ...(ruleset.time.troubles ? ["stopForTrouble"] : []),
      ...(hasDeadline ? ["stopAtDeadline"] : []),
    ],
    worded: WORDED,
    verb: "Pass the time",
  };
}

/** Begins a wait. A short one in which nothing happens needs no preview. */
export function useWait(): (title: string, span: Span) => void {
  const controls = useControls();
  const game = useGame();
  const { step = DAY } = game.ruleset.time;
  return (title, span) => {
    const { action } = waiting(game, title, span);
    const isShort = "rounds" in action || (isQuick(step) && action.minutes === step);
    if (isShort && verdictOn(game.world, action).outcome?.lines.length === 0) controls.act(action);
    else controls.begin((now) => waiting(now, title, span));
  };
}
