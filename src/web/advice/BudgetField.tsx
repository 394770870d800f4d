import { type ReactNode, useState } from "react";
import { numberIn } from "../../core/read.ts";
import { useGame } from "../game.ts";
import { setBudget, useBudget } from "./budget.ts";

const MOST = 1e9;

export function BudgetField(): ReactNode {
  const { ruleset, world } = useGame();
  const budget = useBudget();
  const [typed, setTyped] = useState<string>();
  const amountIn = (text: string): number | undefined => {
    const amount = text.trim() === "" ? 0 : numberIn(text.replace(/[ ,](?=\d{3}(\D|$))/g, ""));
    return amount !== undefined && amount >= 0 ? Math.min(MOST, amount) : undefined;
  };
  const isWrong = typed !== undefined && amountIn(typed) === undefined;
  const hasPotions = Object.values(world.stock).some(Boolean);
  return (
    <label className="budget">
      <span>It may spend</span>
      <input
        inputMode="decimal"
        autoComplete="off"
        placeholder={budget === MOST ? "any sum" : "nothing"}
        aria-invalid={isWrong || undefined}
        value={typed ?? (budget === 0 || budget === MOST ? "" : budget)}
        onChange={({ target }) => {
          setTyped(target.value);
          setBudget(amountIn(target.value) ?? 0);
        }}
        onBlur={() => setTyped(undefined)}
      />
      <span>{ruleset.money.coin}</span>
      {(isWrong || hasPotions) && (
        <small className="muted">
          {isWrong ? "Give a plain number, such as 300." : "The party's potions count at their worth."}
        </small>
      )}
    </label>
  );
}
