import { Droplet, type LucideIcon, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Action } from "../../core/action.ts";
import { verdictOn } from "../forms/attempt.ts";
import { useMaster, useTable } from "../table.ts";
import { Button, Problem } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";

interface ChipProps {
  icon?: LucideIcon | undefined;
  urgent?: boolean;
  /** The action that ends what the chip shows. */
  end?: Action;
  children: string;
}

export function Chip({ icon: Icon, urgent, end, children }: ChipProps): ReactNode {
  const { master } = useTable();
  return (
    <span className={urgent ? "chip urgent" : "chip"}>
      {Icon && <Icon />}
      {children}
      {end && master && (
        <Button className="quiet" icon={X} label={`End: ${children}`} onClick={() => master.act(end)} />
      )}
    </span>
  );
}

/** So many of so many, such as spells left. The figures beside them say the same. */
export function Pips({ filled, of }: { filled: number; of: number }): ReactNode {
  const pips = Array.from({ length: Math.min(of, 10) }, (_, at) => at);
  return (
    <span className="pips" aria-hidden>
      {pips.map((at) => (
        <i key={at} className={at < filled ? "on" : undefined} />
      ))}
    </span>
  );
}

function DamagePad({ patient, most }: { patient: string; most: number }): ReactNode {
  const master = useMaster();
  const { world } = useTable();
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string>();
  const deal = (amount: unknown): void => {
    const action = { do: "damage", patient, amount };
    const { refusal } = verdictOn(world, action);
    (refusal ? Promise.reject(refusal) : master.submit(action)).catch((error: Error) => setProblem(error.message));
  };
  return (
    <Dialog title={`Damage to ${patient}`} onClose={() => master.show()}>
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

export function DamageButton({ patient, most }: { patient: string; most: number }): ReactNode {
  const master = useMaster();
  return (
    <Button
      icon={Droplet}
      label={`Damage ${patient}`}
      onClick={() => master.show(<DamagePad patient={patient} most={most} />)}
    >
      Damage
    </Button>
  );
}
