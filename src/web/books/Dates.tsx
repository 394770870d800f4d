import { type ReactNode, useState } from "react";
import { countdownSaid, dateSaid, deadlineAhead, REAL_WEEKDAYS } from "../../core/calendar.ts";
import { namesOf } from "../../core/names.ts";
import { readinessKinds, readinessSaid, standardFor } from "../../core/readiness.ts";
import { capital } from "../../core/words.ts";
import { type Id, NOBODY } from "../../core/world.ts";
import { livingIn, useControls, useGame } from "../game.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Tick } from "../ui/Tick.tsx";
import { Form, OneOf, Text } from "./Form.tsx";

/** An input's value, which follows the campaign until something is typed in it. */
function useEdited<T>(present: T): [T, (typed: T) => void] {
  const [typed, setTyped] = useState<T>();
  return [typed ?? present, setTyped];
}

export function DatesDialog(): ReactNode {
  const { world } = useGame();
  const controls = useControls();
  const deadline = deadlineAhead(world);
  const items: [string, string, ReactNode][] = [
    [
      "Deadline",
      deadline ? `${deadline.name}: ${countdownSaid(world, deadline).when}` : "None. The advice aims at the soonest.",
      <DeadlineDialog key="deadline" />,
    ],
    ["What ready means", capital(readinessSaid(world)), <ReadyDialog key="ready" />],
    [
      "Calendar",
      world.calendar ? dateSaid(world, world.minute) : "None. Days are numbered.",
      <CalendarDialog key="calendar" />,
    ],
  ];
  return (
    <Dialog title="Date and deadline" onClose={() => controls.show()}>
      <div className="dialog-body">
        {items.map(([label, now, dialog], at) => (
          <button
            key={label}
            type="button"
            className="item"
            data-first={at === 0 || undefined}
            onClick={() => controls.show(dialog)}
          >
            {label}
            <small>{now}</small>
          </button>
        ))}
      </div>
    </Dialog>
  );
}

const itemsIn = (text: string): string[] => text.split(/[,;\n]/).filter((item) => item.trim());

const KINDS = ["Real months", "Our own"] as const;

function CalendarDialog(): ReactNode {
  const { world } = useGame();
  const { calendar } = world;
  const [kind, setKind] = useEdited<(typeof KINDS)[number]>(KINDS[calendar?.months ? 1 : 0]);
  const [today, setToday] = useEdited(calendar ? dateSaid(world, world.minute) : "");
  const [months, setMonths] = useEdited(calendar?.months?.map(({ name, days }) => `${name} ${days}`).join(", ") ?? "");
  const [weekdays, setWeekdays] = useEdited(calendar?.months ? calendar.weekdays.join(", ") : "");
  const isOwn = kind === "Our own";
  const names = isOwn
    ? { months: itemsIn(months), weekdays: itemsIn(weekdays) }
    : { months: [], weekdays: calendar && !calendar.months ? calendar.weekdays : REAL_WEEKDAYS };
  const lacking = isOwn && names.months.length === 0 ? "Fill in the months." : !today.trim() && "Fill in today's date.";
  return (
    <Form
      title="Calendar"
      action={lacking || { do: "calendar", today, ...names }}
      instead={!!calendar && { label: "Number the days", action: { do: "calendar", clear: true } }}
    >
      <OneOf label="Which calendar" choices={KINDS} value={kind} onChange={setKind} />
      {isOwn && (
        <>
          <Text
            label="Months"
            rows={3}
            value={months}
            onChange={setMonths}
            help="Each with its days: Frost 30, Midwinter 1, Thaw 28"
          />
          <Text
            label="Weekdays"
            rows={2}
            value={weekdays}
            onChange={setWeekdays}
            help="In order, if you name them: Sunday, Moonday, Starday"
          />
        </>
      )}
      <Text
        label="Today is"
        isFirst
        value={today}
        onChange={setToday}
        help={
          isOwn ? "Such as Moonday 14 Thaw 1492. The weekday and the year can be left out." : "Such as 14 March 2051."
        }
      />
    </Form>
  );
}

export function DeadlineDialog(): ReactNode {
  const { world } = useGame();
  const ahead = deadlineAhead(world);
  const [name, setName] = useEdited(ahead?.name ?? "");
  const [on, setOn] = useState("");
  const [hidden, setHidden] = useEdited(ahead?.hidden ?? false);
  const examples = world.calendar ? "the 14th, in 9 days, tomorrow at noon" : "day 12, in 9 days, in 40 minutes";
  return (
    <Form
      title="Deadline"
      action={on.trim() || ahead ? { do: "deadline", name, on, hidden } : "Fill in when it is."}
      instead={!!world.deadline && { label: "Take it away", action: { do: "deadline", clear: true } }}
    >
      <Text
        label={ahead ? "Move it to" : "When"}
        isFirst
        value={on}
        onChange={setOn}
        help={`Such as ${examples}. A day alone means its dawn.`}
      />
      <Text label="What happens" value={name} onChange={setName} help="Such as The caravan leaves." />
      <Tick checked={hidden} onChange={setHidden}>
        Keep it from the players
      </Tick>
    </Form>
  );
}

export function ReadyDialog(): ReactNode {
  const game = useGame();
  const { ruleset, world } = game;
  const usual = standardFor(world, NOBODY);
  const [travel, setTravel] = useEdited(usual.travel ?? false);
  const [hitPoints, setHitPoints] = useEdited(String(usual.hitPoints ?? ""));
  const [penalty, setPenalty] = useEdited(String(usual.penalty ?? ""));
  const [whom, setWhom] = useState<"Everyone" | "Only some">("Everyone");
  const [ids, setIds] = useState<Id[]>([]);
  const living = livingIn(game);
  const who = namesOf(living.filter(({ id }) => ids.includes(id)));
  const kinds = readinessKinds(ruleset);
  const isForSome = whom === "Only some";
  const action = { do: "ready", travel, hitPoints: hitPoints.replace("%", ""), penalty, ...(isForSome && { who }) };
  return (
    <Form
      title="What ready means"
      action={isForSome && who.length === 0 ? "Choose who it is for." : action}
      instead={world.ready.length > 0 && { label: "Everyone fit", action: { do: "ready" } }}
    >
      <p className="muted">The odds and the advice aim at this. It is now: {readinessSaid(world)}.</p>
      <Tick checked={travel} onChange={setTravel}>
        Able to travel
      </Tick>
      {kinds.includes("hitPoints") && (
        <Text label="Least share of hit points, in %" isFigure value={hitPoints} onChange={setHitPoints} />
      )}
      {kinds.includes("penalty") && <Text label="Highest penalty" isFigure value={penalty} onChange={setPenalty} />}
      <OneOf label="For whom" choices={["Everyone", "Only some"] as const} value={whom} onChange={setWhom} />
      {isForSome && (
        <div className="row">
          {living.map(({ id, name }) => (
            <Tick
              key={id}
              checked={ids.includes(id)}
              onChange={(is) => setIds(is ? [...ids, id] : ids.filter((one) => one !== id))}
            >
              {name}
            </Tick>
          ))}
        </div>
      )}
    </Form>
  );
}
