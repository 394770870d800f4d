import { type KeyboardEvent, type ReactNode, type SubmitEvent, useState } from "react";
import type { Id } from "../../core/world.ts";
import { verdictOn } from "../forms/attempt.ts";
import { useSubmit } from "../forms/use-submit.ts";
import { useControls, useGame } from "../game.ts";
import { Problem } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { barsIn, changeFor } from "./bars.ts";

/** Enter goes to the next character, and after the last it saves. */
function goOn(event: KeyboardEvent<HTMLInputElement>): void {
  const next = event.currentTarget.closest("label")?.nextElementSibling?.querySelector("input");
  if (event.key !== "Enter" || !next) return;
  event.preventDefault();
  next.focus();
}

/** Everyone's hit points as the players call them out after a fight, as one action. */
export function HitPoints(): ReactNode {
  const game = useGame();
  const controls = useControls();
  const { submit, isSaving, problem, setProblem } = useSubmit();
  const [typed, setTyped] = useState(new Map<Id, string>());
  const rows = barsIn(game).map((row) => ({ ...row, change: changeFor(row, typed.get(row.character.id) ?? "") }));
  const fault = rows.map(({ change }) => change).find((change) => typeof change === "string");
  const steps = rows.flatMap(({ change }) => (typeof change === "object" ? change : []));

  const save = (event: SubmitEvent): void => {
    event.preventDefault();
    if (fault || isSaving) return;
    const action = { do: "sequence", steps };
    const { refusal } = verdictOn(game.world, action);
    if (steps.length === 0) controls.show();
    else if (refusal) setProblem(refusal.message);
    else submit(action);
  };
  return (
    <Dialog title="Hit points now" onClose={() => controls.show()}>
      <form onSubmit={save}>
        <div className="dialog-body">
          <div className="tallies">
            {rows.map(({ character: { id, name }, bar, change }, at) => (
              <label key={id}>
                <b>{name}</b>
                <input
                  aria-label={name}
                  inputMode="numeric"
                  enterKeyHint={at < rows.length - 1 ? "next" : "done"}
                  autoComplete="off"
                  placeholder={String(bar.value)}
                  aria-invalid={typeof change === "string" || undefined}
                  data-first={at === 0 || undefined}
                  value={typed.get(id) ?? ""}
                  onChange={({ target }) => setTyped(new Map(typed).set(id, target.value))}
                  onKeyDown={goOn}
                />
                <span className="muted">/ {bar.max}</span>
              </label>
            ))}
          </div>
        </div>
        <div className="dialog-foot">
          {fault || problem ? (
            <Problem>{fault ?? problem}</Problem>
          ) : (
            <p className="muted">An empty one stays as it is.</p>
          )}
          <button type="submit" className="primary" disabled={Boolean(fault)}>
            Save
          </button>
        </div>
      </form>
    </Dialog>
  );
}
