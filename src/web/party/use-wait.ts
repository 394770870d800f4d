import { deadlineAhead } from "../../core/calendar.ts";
import { DAY } from "../../core/clock.ts";
import { isSame } from "../../core/values.ts";
import { verdictOn } from "../forms/attempt.ts";
import { useControls, useGame } from "../game.ts";

const ANY_SPAN = ["days", "hours", "minutes", "rounds"];

// Short of a death, whatever goes wrong is in the preview, and to confirm that is to accept it.
const WORDED = {
  stopForTrouble: {
    title: "Stop for a death",
    help: "The wait ends a round before one, so that there is time to act.",
  },
  stopAtDeadline: { title: "Stop at the deadline", help: "" },
};

/** Begins a wait, whose span is asked for if none is given. A short one in which nothing happens needs no preview. */
export function useWait(): (title: string, span: object | undefined) => void {
  const controls = useControls();
  const { ruleset, world } = useGame();
  const { step = DAY } = ruleset.time;
  const hasDeadline = deadlineAhead(world) !== undefined;
  return (title, span) => {
    const action = {
      do: "wait",
      stopForTrouble: true,
      accept: true,
      ...(hasDeadline && { stopAtDeadline: true }),
      ...span,
    };
    const isShort = "rounds" in action || (step < DAY && isSame(span, { minutes: step }));
    if (isShort && verdictOn(world, action).outcome?.lines.length === 0) controls.act(action);
    else
      controls.begin({
        title,
        action,
        only: [
          ...(span ? [] : ANY_SPAN),
          ...(ruleset.time.troubles ? ["stopForTrouble"] : []),
          ...(hasDeadline ? ["stopAtDeadline"] : []),
        ],
        worded: WORDED,
        verb: "Pass the time",
      });
  };
}
