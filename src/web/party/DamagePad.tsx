import { type ReactNode, useState } from "react";
import { verdictOn } from "../forms/attempt.ts";
import { useSubmit } from "../forms/use-submit.ts";
import { useControls, useGame } from "../game.ts";
import { Button, Problem } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";

export function DamagePad({ patient, most }: { patient: string; most: number }): ReactNode {
  const controls = useControls();
  const { world } = useGame();
  const [text, setText] = useState("");
  const { submit, problem, setProblem } = useSubmit();
  const deal = (amount: unknown): void => {
    const action = { do: "damage", patient, amount };
    const { refusal } = verdictOn(world, action);
    if (refusal) setProblem(refusal.message);
    else submit(action);
  };
  return (
    <Dialog title={`Damage to ${patient}`} onClose={() => controls.show()}>
      <form
        className="dialog-body"
        onSubmit={(event) => {
          event.preventDefault();
          deal(text);
        }}
      >
        <div className="pad">
          {Array.from({ length: most }, (_, at) => at + 1).map((amount) => (
            <Button key={amount} onClick={() => deal(amount)}>
              {amount}
            </Button>
          ))}
        </div>
        <div className="row">
          {/* On a phone, a keyboard would cover the pad. */}
          <input
            aria-label="Any amount"
            placeholder="Any amount"
            inputMode="numeric"
            autoComplete="off"
            data-first={matchMedia("(hover: hover)").matches || undefined}
            data-digits
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <button type="submit" className="primary">
            Deal it
          </button>
        </div>
        <Problem>{problem}</Problem>
      </form>
    </Dialog>
  );
}
