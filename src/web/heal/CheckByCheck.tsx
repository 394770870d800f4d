import { type ReactNode, type SubmitEvent, useMemo, useState } from "react";
import type { TypedRoll } from "../../core/dice.ts";
import { reasonAgainst } from "../../core/refusal.ts";
import { isSame } from "../../core/values.ts";
import type { World } from "../../core/world.ts";
import type { BestCare } from "../../odds/best-care.ts";
import { healUp } from "../../odds/heal-up.ts";
import { rollIn } from "../forms/attempt.ts";
import { Rolls } from "../forms/Rolls.tsx";
import { RollsDialog } from "../forms/RollsDialog.tsx";
import { useSubmit } from "../forms/use-submit.ts";
import { useGame } from "../game.ts";
import { Glance } from "../party/Gauges.tsx";
import { Lines } from "../party/Lines.tsx";
import { Button, Problem } from "../ui/Button.tsx";

interface Props {
  /** The world that the care was chosen for. */
  start: World;
  care: BestCare;
  steps: number | undefined;
  regain: boolean;
}

/** Healing up with the table's own dice: one roll at a time, on a copy, and saved as one action at the end. */
export function CheckByCheck({ start, care, steps, regain }: Props): ReactNode {
  const { ruleset, world: actual } = useGame();
  const { submit, isSaving, problem, setProblem } = useSubmit();
  const [{ rolls, ask }, setGiven] = useState({ rolls: [] as TypedRoll<string>[], ask: true });
  const [typed, setTyped] = useState("");
  const { action, needs, world, log } = useMemo(
    () => healUp(ruleset, start, care, { steps, regain, rolls, ask }),
    [ruleset, start, care, steps, regain, rolls, ask],
  );
  const isOutOfDate = !isSaving && !isSame(actual, start);

  const give = (next: TypedRoll<string>[], goesOnAsking: boolean): void => {
    const reason = reasonAgainst(() => healUp(ruleset, start, care, { steps, regain, rolls: next, ask: true }));
    setProblem(reason);
    if (reason) return;
    setGiven({ rolls: next, ask: goesOnAsking });
    setTyped("");
  };
  const withTyped = (): TypedRoll<string>[] => (needs ? [...rolls, rollIn(typed, needs)] : rolls);
  const proceed = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    // A phone's keyboard stays up for the next roll.
    event.currentTarget.querySelector("input")?.focus();
    if (needs && typed.trim()) give(withTyped(), true);
    else if (action && !isSaving) submit(action);
  };
  return (
    <RollsDialog title="Heal up, check by check" rolls={rolls} typed={typed}>
      <form onSubmit={proceed}>
        <div className="dialog-body">
          <ul className="standings" aria-label="Hit points so far">
            {world.characters.map(
              (one) =>
                care.patients.some(({ id }) => id === one.id) && (
                  <li key={one.id}>
                    <b>{one.name}</b>
                    <Glance gauges={ruleset.display.card(one, world).gauges} />
                  </li>
                ),
            )}
          </ul>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must be able to scroll it */}
          <section key={log[0]?.text} className="preview latest" aria-label="The latest" tabIndex={0}>
            {log.length > 0 ? (
              <Lines lines={log} timed={false} />
            ) : (
              <p className="muted">Nothing is saved until the end.</p>
            )}
          </section>
          {needs ? (
            <Rolls
              rolls={[{ ...needs, id: "next" }]}
              typed={{ next: typed }}
              onChange={({ next = "" }) => setTyped(next)}
              invalid={problem ? 0 : undefined}
              isNeeded
            />
          ) : (
            <p className="will">{action?.title}</p>
          )}
        </div>
        <div className="dialog-foot">
          <Problem>
            {isOutOfDate ? "The campaign has changed meanwhile. Close this, and begin again." : problem}
          </Problem>
          {rolls.length > 0 && <Button onClick={() => give(ask ? rolls.slice(0, -1) : rolls, true)}>Back</Button>}
          {needs && <Button onClick={() => give(typed.trim() ? withTyped() : rolls, false)}>Roll the rest</Button>}
          <button type="submit" className="primary" disabled={isOutOfDate || (needs && !typed.trim())}>
            {needs ? "Next" : "Save it"}
          </button>
        </div>
      </form>
    </RollsDialog>
  );
}
