import { type ReactNode, useMemo } from "react";
import { CHANGE_RULES } from "../../core/rules.ts";
import type { Rules } from "../../core/world.ts";
import { verdictOn } from "../forms/attempt.ts";
import { useSubmit } from "../forms/use-submit.ts";
import { useControls, useGame } from "../game.ts";
import { Lines } from "../party/Lines.tsx";
import { Button, Problem } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";

/** What new rules will do to each character, before they are applied. */
export function ChangeDialog({ rules }: { rules: Rules }): ReactNode {
  const { world } = useGame();
  const { show } = useControls();
  const { submit, isSaving, problem } = useSubmit();
  const action = useMemo(() => ({ do: CHANGE_RULES, rules }), [rules]);
  const { outcome, refusal } = useMemo(() => verdictOn(world, action, false), [world, action]);
  return (
    <Dialog title="Change the rules" onClose={() => show()}>
      <div className="dialog-body">
        {outcome && (
          <section className="preview" aria-label="Preview">
            <h3>What will happen</h3>
            <Lines lines={outcome.lines} timed={false} />
          </section>
        )}
        <p className="muted">The past stays as it was played, and one Undo brings the old rules back.</p>
      </div>
      <div className="dialog-foot">
        <Problem>{refusal?.message ?? problem}</Problem>
        <Button className="primary" data-first disabled={!outcome || isSaving} onClick={() => submit(action)}>
          Apply
        </Button>
      </div>
    </Dialog>
  );
}
