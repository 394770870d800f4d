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
  const [start, setStart] = useState<typeof world>();
  const [problem, setProblem] = useState<string>();
  const { outcomes, refusal } = played(start ?? world, journey);
  const wait = outcomes.find(({ action }) => action.do === "wait");
  const go = async (): Promise<void> => {
    setStart(world);
    // One at a time, so that nobody arrives from a journey that was refused.
    for (const [at, { action }] of outcomes.entries()) {
      await controls.submit({ ...action, ask: undefined });
      if (at === 0) onGone();
    }
  };
  return (
    <Dialog title={`Set out for ${journey.to.name}`} onClose={() => controls.show()}>
      <div className="dialog-body">
        <p>{journeySaid(journey)}</p>
        {wait && <Preview outcome={wait} />}
      </div>
      <div className="dialog-foot">
        <Problem>{refusal?.message ?? problem}</Problem>
        <Button
          className="primary"
          data-first
          disabled={Boolean(refusal ?? start)}
          onClick={() => go().catch((error: Error) => setProblem(error.message))}
        >
          Set out for real
        </Button>
      </div>
    </Dialog>
  );
}
