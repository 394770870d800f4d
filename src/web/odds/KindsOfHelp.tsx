import { Scale } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Action } from "../../core/ruleset.ts";
import type { World } from "../../core/world.ts";
import { BalanceLink } from "../balance/BalanceLink.tsx";
import { Button, Problem } from "../ui/Button.tsx";
import { Chart } from "./Chart.tsx";
import { OddsTable } from "./OddsTable.tsx";
import { useOdds } from "./use-odds.ts";

interface Props {
  step: number;
  /** The campaign's world, or a what-if of it with its steps to come. */
  world: World;
  then: Action[] | undefined;
  isSupposed: boolean;
}

export function KindsOfHelp({ step, world, then, isSupposed }: Props): ReactNode {
  const [isAsked, setAsked] = useState(false);
  const { value, isStale, problem, progress } = useOdds("compare", isAsked ? world : undefined, { then });
  return (
    <section className="panel kinds" aria-busy={isAsked && isStale}>
      <h2>Medicine or magic?</h2>
      <p className="muted">
        {isSupposed ? "The party of the what-if" : "The same party"} with no help, with its healers at work, with its
        magic planned, and with both.
      </p>
      <Problem>{problem}</Problem>
      {isAsked && isStale && <progress value={progress} aria-label="Working it out" />}
      {value ? (
        <>
          <Chart series={value.cases.toReversed()} marked={step} height={240} />
          <OddsTable rows={value.cases.toReversed()} step={step} />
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
