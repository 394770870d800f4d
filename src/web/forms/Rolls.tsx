import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import { dateSaid } from "../../core/calendar.ts";
import { capital } from "../../core/words.ts";
import { useGame } from "../game.ts";
import type { AskedRoll } from "./attempt.ts";

interface Props {
  rolls: readonly AskedRoll[];
  typed: Readonly<Record<string, string>>;
  onChange(typed: Record<string, string>): void;
  /** The place among them of the one that was refused. */
  invalid: unknown;
}

/** A line for each roll that the rules ask for, where the table can type its dice. */
export function Rolls({ rolls, typed, onChange, invalid }: Props): ReactNode {
  const { world } = useGame();
  const next = rolls.find(({ id }) => !typed[id]) ?? rolls.at(-1);
  return rolls.map(({ id, count, sides, why, minute }, at) => (
    <label className="roll" key={id}>
      <span>
        <Dices />
        <b>
          {count}d{sides}
        </b>{" "}
        {capital(why)}
        {minute > world.minute && `, night of ${dateSaid(world, minute - 1, { brief: true }).replace(/^Day /, "day ")}`}
      </span>
      <input
        inputMode={sides < 10 || count === 1 ? "numeric" : "text"}
        autoComplete="off"
        placeholder="Type your dice, or leave it to be rolled"
        aria-invalid={at === invalid || undefined}
        data-digits={id === next?.id || undefined}
        value={typed[id] ?? ""}
        onChange={({ target }) => onChange({ ...typed, [id]: target.value })}
      />
    </label>
  ));
}
