import { Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { deadlineAhead } from "../../core/calendar.ts";
import { briefly, DAY, duration, untilDayEnds } from "../../core/clock.ts";
import { isSame } from "../../core/values.ts";
import { readySaid } from "../../odds/aim.ts";
import { verdictOn } from "../forms/attempt.ts";
import { useControls, useGame } from "../game.ts";
import { Button } from "../ui/Button.tsx";

type Wait = [label: string, title: string, span: object | undefined, key?: string];

const ANY_SPAN = ["days", "hours", "minutes", "rounds"];

// Short of a death, whatever goes wrong is in the preview, and to confirm that is to accept it.
const WORDED = {
  stopForTrouble: {
    title: "Stop for a death",
    help: "The wait ends a round before one, so that there is time to act.",
  },
  stopAtDeadline: { title: "Stop at the deadline", help: "" },
};

export function TimeBar(): ReactNode {
  const controls = useControls();
  const { ruleset, world } = useGame();
  const { step = DAY } = ruleset.time;
  const isDaily = step === DAY;
  const ready = readySaid(ruleset, world);
  const waits: (Wait | false)[] = [
    ["Round", "Wait a round", { rounds: 1 }, "R"],
    !isDaily && [briefly(step), `Wait ${duration(step)}`, { minutes: step }],
    ["Hour", "Wait an hour", { hours: 1 }],
    ["Day", "Wait 24 hours", { days: 1 }],
    isDaily && ["Week", "Wait a week", { days: 7 }],
    ["Until dawn", "Wait until dawn", { minutes: untilDayEnds(world.minute) }, "N"],
    [ready === "fit" ? "Until fit" : "Until ready", `Wait until the party is ${ready}`, { untilReady: true }, "F"],
    ["Other", "Wait any span", undefined, "W"],
  ];
  const hasDeadline = deadlineAhead(world) !== undefined;
  const begin = ([, title, span]: Wait): void => {
    const action = {
      do: "wait",
      stopForTrouble: true,
      accept: true,
      ...(hasDeadline && { stopAtDeadline: true }),
      ...span,
    };
    const isShort = "rounds" in action || (!isDaily && isSame(span, { minutes: step }));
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
  return (
    <fieldset className="time">
      <legend className="unseen">Pass time</legend>
      <Hourglass />
      {waits.map(
        (wait) =>
          wait && (
            <Button key={wait[0]} title={wait[1]} aria-keyshortcuts={wait[3]} onClick={() => begin(wait)}>
              {wait[0]}
            </Button>
          ),
      )}
    </fieldset>
  );
}
