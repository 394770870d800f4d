import { Flag } from "lucide-react";
import type { ReactNode } from "react";
import { dateSaid, momentSaid } from "../../core/calendar.ts";
import { capital } from "../../core/words.ts";
import { endOf, horizonOf, isInDays } from "../../model/timeline.ts";
import { cutByDeadline, readySaid } from "../../odds/aim.ts";
import { stepOf } from "../../odds/timeline.ts";
import { stepsSaid } from "../../odds/words/steps.ts";
import { useControls, useGame } from "../game.ts";
import { Button } from "../ui/Button.tsx";

interface Props {
  step: number;
  /** The step of the campaign's deadline. */
  deadline: number | undefined;
  onChange(step: number): void;
}

/** The moment that the screen asks about, which a tap makes the campaign's deadline. */
export function Question({ step, deadline, onChange }: Props): ReactNode {
  const { ruleset, world } = useGame();
  const controls = useControls();
  const stepMinutes = stepOf(ruleset);
  const minute = endOf(world.minute, stepMinutes, step);
  const cut = step === deadline ? cutByDeadline(world, stepMinutes) : undefined;
  const when =
    isInDays(stepMinutes) && !cut ? `${dateSaid(world, minute)}, at dawn` : momentSaid(world, cut?.cutAt ?? minute);
  const aim = (): void => controls.act({ do: "deadline", in: `${minute - world.minute} minutes` });
  return (
    <>
      <div className="asking">
        <h2>
          <label htmlFor="by-step">
            {capital(readySaid(world))} {cut ? "by the deadline" : `within ${stepsSaid(step, { stepMinutes })}`}?
          </label>
          <small>
            {step === deadline && <b>{world.deadline?.name}: </b>}
            {when}
          </small>
        </h2>
        {step !== deadline && (
          <Button className="small" icon={Flag} onClick={aim}>
            Make it the deadline
          </Button>
        )}
      </div>
      <input
        id="by-step"
        type="range"
        min={deadline === 0 ? 0 : 1}
        max={Math.max(horizonOf(stepMinutes), deadline ?? 0)}
        value={step}
        aria-valuetext={when}
        onChange={({ target }) => onChange(Number(target.value))}
      />
    </>
  );
}
