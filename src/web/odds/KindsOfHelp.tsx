import { Scale } from "lucide-react";
import { type ReactNode, useState } from "react";
import { BalanceLink } from "../balance/BalanceLink.tsx";
import { useGame } from "../game.ts";
import { Button, Problem } from "../ui/Button.tsx";
import { Chart } from "./Chart.tsx";
import { OddsTable } from "./OddsTable.tsx";
import { useOdds } from "./use-odds.ts";

export function KindsOfHelp({ day }: { day: number }): ReactNode {
  const [isAsked, setAsked] = useState(false);
  const { world } = useGame();
  const { value, isStale, problem, progress } = useOdds("compare", isAsked ? world : undefined);
  return (
    <section className="panel kinds" aria-busy={isAsked && isStale}>
      <h2>Medicine or magic?</h2>
      <p className="muted">
        The same party with no help, with its healers at work, with its magic planned each day, and with both.
      </p>
      <Problem>{problem}</Problem>
      {isAsked && isStale && <progress value={progress} aria-label="Working it out" />}
      {value ? (
        <>
          <Chart series={value.cases.toReversed()} marked={day} height={240} />
          <OddsTable rows={value.cases.toReversed()} day={day} />
        </>
      ) : (
        <Button icon={Scale} disabled={isAsked} onClick={() => setAsked(true)}>
          {isAsked ? "Working it out…" : "Compare them"}
        </Button>
      )}
      <BalanceLink />
    </section>
  );
}
