import { type LucideIcon, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Action } from "../../core/action.ts";
import { useGame } from "../game.ts";
import { Button } from "../ui/Button.tsx";

interface ChipProps {
  icon?: LucideIcon | undefined;
  urgent?: boolean;
  /** The action that ends what the chip shows. */
  end?: Action;
  children: string;
}

export function Chip({ icon: Icon, urgent, end, children }: ChipProps): ReactNode {
  const { controls } = useGame();
  return (
    <span className={urgent ? "chip urgent" : "chip"}>
      {Icon && <Icon />}
      {children}
      {end && controls && (
        <Button className="quiet" icon={X} label={`End: ${children}`} onClick={() => controls.act(end)} />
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
