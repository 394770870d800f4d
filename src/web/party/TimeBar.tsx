import { Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { briefly, DAY, HOUR, isQuick, WEEK } from "../../core/clock.ts";
import { namesOf } from "../../core/names.ts";
import { capital, spoken } from "../../core/words.ts";
import { readySaid } from "../../odds/aim.ts";
import { stepOf } from "../../odds/timeline.ts";
import { stepsSaid } from "../../odds/words/steps.ts";
import { livingIn, useControls, useGame } from "../game.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useIsPhone } from "../ui/media.ts";
import { type Span, untilDawn, useWait } from "./use-wait.ts";

type Wait = [label: string, title: string, span: Span, key?: string];

const COMMON: Record<number, Wait> = {
  [HOUR]: ["Hour", "Wait an hour", { hours: 1 }],
  [DAY]: ["Day", "Wait 24 hours", { days: 1 }],
  [WEEK]: ["Week", "Wait a week", { days: 7 }],
};

export function TimeBar(): ReactNode {
  const begin = useWait();
  const controls = useControls();
  const isPhone = useIsPhone();
  const game = useGame();
  const { ruleset, world } = game;
  const step = stepOf(ruleset);
  const period = stepsSaid(1, { stepMinutes: step });
  const ready = readySaid(world);
  // The game's own step is among these, unless it is a day: then the wait that matters is until dawn.
  const own = isQuick(step) ? briefly(step) : period;
  const spans = [...new Set([HOUR, DAY, step, ...(isQuick(step) ? [] : [WEEK])])].sort((a, b) => a - b);
  const waits: Wait[] = [
    ["Round", "Wait a round", { rounds: 1 }, "R"],
    ...spans.map((minutes): Wait => {
      const [label, title, span] = COMMON[minutes] ?? [own, `Wait ${period}`, { minutes }];
      return minutes === step && step !== DAY ? [label, title, span, "S"] : [label, title, span];
    }),
    ["Until dawn", "Wait until dawn", untilDawn, "N"],
    [ready === "fit" ? "Until fit" : "Until ready", `Wait until the party is ${ready}`, { untilReady: true }, "F"],
    ["Other", "Wait any span", undefined, "W"],
  ];
  const button = ([label, title, span, key]: Wait): ReactNode => (
    <Button key={label} title={title} aria-keyshortcuts={key} onClick={() => begin(title, span)}>
      {label}
    </Button>
  );
  const lasting = Object.entries(ruleset.actions).map(([name, { lasts, help }]) => {
    const title = capital(spoken(name));
    const task = {
      title,
      action: { do: name, who: namesOf(livingIn(game)) },
      open: ["who"],
      verb: "Pass the time",
    };
    return (
      lasts && (
        <Button key={name} title={help} onClick={() => controls.begin(task)}>
          {title}
        </Button>
      )
    );
  });
  const usual = step === DAY ? ["R", "N"] : isQuick(step) ? ["S"] : ["R", "S"];
  const isUsual = ([, , , key = ""]: Wait): boolean => !isPhone || usual.includes(key);
  const showLonger = (): void =>
    controls.show(
      <Dialog title="Wait how long?" onClose={() => controls.show()}>
        <div className="dialog-body row utilities">
          {waits.filter((wait) => !isUsual(wait)).map(button)}
          {lasting}
        </div>
      </Dialog>,
    );
  return (
    <fieldset className="time">
      <legend className="unseen">Pass time</legend>
      <Hourglass />
      {waits.filter(isUsual).map(button)}
      {isPhone ? <Button onClick={showLonger}>Wait…</Button> : lasting}
    </fieldset>
  );
}
