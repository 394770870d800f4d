import type { ReactNode } from "react";
import { stepsBy } from "../../model/timeline.ts";
import { stepOf } from "../../odds/timeline.ts";
import { Follow } from "../advice/Follow.tsx";
import { Preview } from "../forms/Preview.tsx";
import { useSubmit } from "../forms/use-submit.ts";
import { useControls, useGame } from "../game.ts";
import { Button, Problem } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { actionsIn, type Journey, journeySaid, played } from "./journey.ts";

/** Plays a supposed journey in the campaign itself, after a preview: as things stand, or following the advice. */
export function SetOut({ journey, onGone }: { journey: Journey; onGone(): void }): ReactNode {
  const controls = useControls();
  const { ruleset, world } = useGame();
  const { submit, isSaving, problem } = useSubmit();
  const { outcomes, refusal } = played(world, journey);
  const wait = outcomes.find(({ action }) => action.do === "wait");
  const go = (): void =>
    submit({ do: "sequence", title: journeySaid(journey), steps: outcomes.map(({ action }) => action) }, onGone);
  const follow = (): void => {
    const actions = actionsIn(world, journey);
    const steps = stepsBy(world.minute, stepOf(ruleset), world.minute + journey.minutes - 1) + 1;
    const first = actions.filter((action) => action.do === "add-place" || action.do === "set-place");
    controls.show(<Follow first={first} then={actions.slice(first.length)} steps={steps} onDone={onGone} />);
  };
  return (
    <Dialog title={`Set out for ${journey.to.name}`} onClose={() => controls.show()}>
      <div className="dialog-body">
        <p>{journeySaid(journey)}</p>
        {wait && wait === outcomes.at(-1) && <Problem>The journey will stop on the way, as below.</Problem>}
        {wait && <Preview outcome={wait} />}
      </div>
      <div className="dialog-foot">
        <Problem>{refusal?.message ?? problem}</Problem>
        <Button disabled={Boolean(refusal)} onClick={follow}>
          Follow the advice on the way…
        </Button>
        <Button className="primary" data-first disabled={Boolean(refusal) || isSaving} onClick={go}>
          Set out for real
        </Button>
      </div>
    </Dialog>
  );
}
