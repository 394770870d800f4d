import { type ReactNode, useState } from "react";
import { Preview } from "../forms/Preview.tsx";
import { useControls, useGame } from "../game.ts";
import { Button, Problem } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { type Journey, journeySaid, played } from "./journey.ts";

/** Plays a supposed journey in the campaign itself, after a preview. */
export function SetOut({ journey, onGone }: { journey: Journey; onGone(): void }): ReactNode {
  const controls = useControls();
  const { world } = useGame();
  const [isGoing, setGoing] = useState(false);
  const { outcomes, refusal } = played(world, journey);
  const wait = outcomes.find(({ action }) => action.do === "wait");
  const close = (): void => controls.show();
  const go = async (): Promise<void> => {
    setGoing(true);
    try {
      // One at a time, so that nobody arrives from a journey that was refused.
      for (const { action } of outcomes) await controls.submit(action);
      onGone();
    } catch (error) {
      controls.show(
        <Dialog title="The journey is not finished" onClose={close}>
          <div className="dialog-body">
            <Problem>{(error as Error).message}</Problem>
            <p>The journal shows how far it has got.</p>
          </div>
        </Dialog>,
      );
    }
  };
  return (
    <Dialog title={`Set out for ${journey.to.name}`} onClose={close}>
      <div className="dialog-body">
        <p>{journeySaid(journey)}</p>
        {wait && wait === outcomes.at(-1) && <Problem>The journey will stop on the way, as below.</Problem>}
        {wait && <Preview outcome={wait} />}
      </div>
      <div className="dialog-foot">
        <Problem>{refusal?.message}</Problem>
        <Button className="primary" data-first disabled={Boolean(refusal) || isGoing} onClick={go}>
          Set out for real
        </Button>
      </div>
    </Dialog>
  );
}
