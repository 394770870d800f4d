import { type ReactNode, type SubmitEvent, useMemo, useState } from "react";
import { DAY } from "../../core/clock.ts";
import type { TypedRoll } from "../../core/dice.ts";
import { outcomeOf } from "../../core/play.ts";
import type { Action } from "../../core/ruleset.ts";
import { horizonOf } from "../../model/timeline.ts";
import { deadlineStep, readySaid } from "../../odds/aim.ts";
import { stepOf } from "../../odds/timeline.ts";
import { endingSaid } from "../../odds/words/advice-said.ts";
import { stepsSaid } from "../../odds/words/steps.ts";
import { rollIn } from "../forms/attempt.ts";
import { Changes } from "../forms/Changes.tsx";
import { GraveNews } from "../forms/GraveNews.tsx";
import { Rolls } from "../forms/Rolls.tsx";
import { RollsDialog } from "../forms/RollsDialog.tsx";
import { useSubmit } from "../forms/use-submit.ts";
import { useGame } from "../game.ts";
import { useOdds } from "../odds/use-odds.ts";
import { Lines } from "../party/Lines.tsx";
import { Button, Problem } from "../ui/Button.tsx";
import { Tick } from "../ui/Tick.tsx";
import { Working } from "./Choices.tsx";
import type { Asked } from "./use-advice.ts";
import { useLeaveOptions } from "./use-leave.ts";

const SPANS = { days: [0, 1, 2, 3, 5, 7, 14], others: [0, 1, 2, 3, 6, 12, 24] };
const LAST_LINES = 4;
const NONE: readonly Action[] = [];

interface Props extends Asked {
  /** What is done before the plan begins, such as adding the place that a journey leads to. It rolls no dice. */
  first?: readonly Action[];
  /** How many steps it plays, until another time is chosen. */
  steps?: number;
  onDone?(): void;
}

/** Plays the advice on a copy with the campaign's own dice, and then for real as one action. */
export function Follow({ first = NONE, steps: usual, onDone, ...asked }: Props): ReactNode {
  const game = useGame();
  const { ruleset, world } = game;
  const { submit, isSaving, problem: refusal } = useSubmit();
  const [steps, setSteps] = useState(usual);
  const [ask, setAsk] = useState(false);
  const [accept, setAccept] = useState(asked.then !== undefined);
  const [rolls, setRolls] = useState<TypedRoll<string>[]>([]);
  const [typed, setTyped] = useState("");
  const start = useMemo(
    () => first.reduce((before, action) => outcomeOf(ruleset, before, action).world, world),
    [ruleset, world, first],
  );
  const options = { ...asked, ...useLeaveOptions(start), steps, rolls, ask, accept };
  const { value, isStale, problem, progress } = useOdds("follow", start, options);
  const following = isStale ? undefined : value;
  const needs = value?.needs;
  const after = useMemo(
    () => following?.action && outcomeOf(ruleset, start, following.action).world,
    [ruleset, start, following],
  );
  const stepMinutes = stepOf(ruleset);
  const isAimed = asked.by === undefined ? deadlineStep(world, stepMinutes) !== undefined : asked.by !== null;

  const proceed = (event: SubmitEvent): void => {
    event.preventDefault();
    if (following?.needs) {
      setRolls([...rolls, rollIn(typed, following.needs)]);
      setTyped("");
    } else if (following?.action && !isSaving) {
      const { action } = following;
      submit({ ...action, steps: [...first, ...(action.steps as Action[])] }, onDone);
    }
  };
  return (
    <RollsDialog title="Follow the advice" rolls={rolls} typed={typed}>
      <form onSubmit={proceed}>
        <div className="dialog-body">
          <label className="field">
            How long
            <select
              value={steps ?? ""}
              onChange={({ target }) => setSteps(target.value ? Number(target.value) : undefined)}
            >
              <option value="">{`Until the party is ${readySaid(world)}${isAimed ? ", or time is up" : ""}`}</option>
              {[...new Set([...SPANS[stepMinutes === DAY ? "days" : "others"], usual ?? 0])]
                .filter((span) => span <= horizonOf(stepMinutes) || span === usual)
                .sort((a, b) => a - b)
                .map((span) => (
                  <option key={span} value={span}>
                    {span === 0
                      ? "Only the help that is due now"
                      : span === 1 && stepMinutes === DAY
                        ? "Until dawn"
                        : stepsSaid(span, { stepMinutes })}
                  </option>
                ))}
            </select>
          </label>
          <Tick checked={ask} onChange={setAsk}>
            We roll our own dice
          </Tick>
          {(accept || value?.ended === "trouble") && (
            <Tick checked={accept} onChange={setAccept}>
              Go on through any trouble short of a death
            </Tick>
          )}
          <Working progress={progress} />
          {value && <GraveNews lines={value.log} />}
          {value && !needs && (
            <section className="preview" aria-label="Preview" aria-busy={isStale}>
              <p>
                <b>{endingSaid(game, value)}</b>
              </p>
              {after && <Changes after={after} lines={value.log} />}
            </section>
          )}
          {needs && value.log.length > 0 && (
            <section className="preview" aria-label="So far">
              <Lines lines={value.log.slice(-LAST_LINES)} />
            </section>
          )}
          {needs && (
            <Rolls
              rolls={[{ ...needs, id: "next" }]}
              typed={{ next: typed }}
              onChange={({ next = "" }) => setTyped(next)}
              invalid={undefined}
            />
          )}
        </div>
        <div className="dialog-foot">
          <Problem>{problem ?? refusal}</Problem>
          {rolls.length > 0 && <Button onClick={() => setRolls(rolls.slice(0, -1))}>Take back the last roll</Button>}
          <button
            type="submit"
            className="primary"
            data-first
            disabled={!following || !(following.needs ?? following.action)}
          >
            {needs ? (typed ? "Next roll" : "Roll it for me") : "Play it"}
          </button>
        </div>
      </form>
    </RollsDialog>
  );
}
