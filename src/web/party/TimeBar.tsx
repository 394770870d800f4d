import { Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { untilDayEnds } from "../../core/clock.ts";
import { useControls, useGame } from "../game.ts";
import { Button } from "../ui/Button.tsx";

export function TimeBar(): ReactNode {
  const controls = useControls();
  const { minute } = useGame().world;
  const spans: [label: string, title: string, span: object | undefined][] = [
    ["Round", "Wait a round", { rounds: 1 }],
    ["Hour", "Wait an hour", { hours: 1 }],
    ["Dawn", "Wait until dawn", { minutes: untilDayEnds(minute) }],
    ["Day", "Wait a day", { days: 1 }],
    ["Week", "Wait a week", { days: 7 }],
    ["Until fit", "Wait until the party is fit", { untilFit: true }],
    ["Other", "Wait any span", undefined],
  ];
  const begin = (title: string, span: object | undefined): void =>
    controls.begin({
      title,
      action: { do: "wait", stopForTrouble: true, ...span },
      only: span ? ["stopForTrouble"] : ["days", "hours", "minutes", "rounds", "stopForTrouble"],
      verb: "Pass the time",
    });
  return (
    <fieldset className="time">
      <legend className="unseen">Pass time</legend>
      <Hourglass />
      {spans.map(([label, title, span]) => (
        <Button key={label} title={title} onClick={() => begin(title, span)}>
          {label}
        </Button>
      ))}
    </fieldset>
  );
}
