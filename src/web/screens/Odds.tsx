import { HeartPulse } from "lucide-react";
import { type ReactNode, useCallback, useMemo, useState } from "react";
import { DAY } from "../../core/clock.ts";
import { named } from "../../core/names.ts";
import type { Action } from "../../core/ruleset.ts";
import { deadlineStep, readySaid } from "../../odds/aim.ts";
import { stepOf } from "../../odds/timeline.ts";
import { nobodySaid } from "../../odds/words/said.ts";
import { untendedSaid } from "../../odds/words/untended.ts";
import { Advice } from "../advice/Advice.tsx";
import { GameProvider } from "../forms/GameProvider.tsx";
import { livingIn, useControls, useGame } from "../game.ts";
import { HealUp } from "../heal/HealUp.tsx";
import { Chart, type Series } from "../odds/Chart.tsx";
import { Figures, SideBySide } from "../odds/Figures.tsx";
import { KindsOfHelp } from "../odds/KindsOfHelp.tsx";
import { OddsTable } from "../odds/OddsTable.tsx";
import { ADVISED, dangerIn, pairsOf, STANDING, type Verdict, verdictOf } from "../odds/outlooks.ts";
import { Question } from "../odds/Question.tsx";
import { billFor, latenessOf, setbacksIn } from "../odds/setbacks.ts";
import { type Supposition, supposing } from "../odds/suppositions.ts";
import { type Figure, type Outlooks, useOutlooks } from "../odds/use-outlooks.ts";
import { WhatIf } from "../odds/WhatIf.tsx";
import { Button, Problem } from "../ui/Button.tsx";

const MOST_CHARTED = 6;

/** A world has one colour, and its advice is dashed. */
function seriesOf({ standing, advised }: Outlooks, isSupposed: boolean): Series[] {
  const one = ({ curve }: Figure, label: string, dashes: number): Series[] => {
    const look = { colour: isSupposed ? 2 : 0, dashes, width: 3 };
    return curve ? [{ ...curve, label: isSupposed ? `What if, ${label.toLowerCase()}` : label, look }] : [];
  };
  return [...one(standing, STANDING, 0), ...one(advised, ADVISED, 1)];
}

function Said({ verdict }: { verdict: Verdict | undefined }): ReactNode {
  return (
    verdict && (
      <p className={`verdict ${verdict.tone}`} role="status">
        {verdict.text}
      </p>
    )
  );
}

function Untended(): ReactNode {
  const { ruleset, world } = useGame();
  const controls = useControls();
  const said = untendedSaid(ruleset, world);
  return (
    said && (
      <div className="next">
        <p>{said} Heal up shares out the healers, and shows how long they would take.</p>
        <Button className="primary" icon={HeartPulse} onClick={() => controls.show(<HealUp />)}>
          Heal up
        </Button>
      </div>
    )
  );
}

interface Props {
  /** Kept by the caller, so that they outlast a look at another tab. */
  suppositions: Supposition[];
  change(suppositions: Supposition[]): void;
}

export function Odds({ suppositions, change }: Props): ReactNode {
  const { ruleset, world } = useGame();
  const controls = useControls();
  // There is one budget, which the what-if's copy takes from the campaign.
  const setBudgetOnly = useCallback(
    async (action: Action) => {
      if (action.do !== "may-spend") throw new Error("Nothing can be done from a what-if.");
      await controls.submit(action);
    },
    [controls],
  );
  const stepMinutes = stepOf(ruleset);
  const deadline = deadlineStep(world, stepMinutes);
  // A day that was chosen gives way when the deadline is set or draws nearer, so that the question does not slip.
  const [chosen, choose] = useState<{ step: number; deadline: number | undefined }>();
  const picked = chosen?.deadline === deadline ? chosen?.step : undefined;
  const step = picked ?? deadline ?? (stepMinutes === DAY ? 7 : stepMinutes < DAY ? 6 : 4);
  const supposed = useMemo(() => supposing(world, suppositions), [world, suppositions]);
  const setbacks = useMemo(
    () => [...latenessOf(world, suppositions, supposed), ...setbacksIn(world, supposed)],
    [world, suppositions, supposed],
  );
  const copy = supposed.told.some(({ aside }) => !aside) ? supposed.world : undefined;
  const then = supposed.toCome.length > 0 ? supposed.toCome : undefined;
  // The advice aims at the day that is asked about. Until one is, it is the advice of the Party screen.
  const by = picked === deadline ? undefined : picked;
  const real = useOutlooks(world, by);
  const other = useOutlooks(copy, by, then);
  const bills = useMemo(
    () => copy && [billFor(world, [], world, step), billFor(copy, supposed.toCome, world, step)],
    [world, copy, supposed, step],
  );

  const nobody = real.forecast && nobodySaid(real.forecast);
  if (nobody)
    return (
      <main>
        <p className="empty">{nobody}</p>
      </main>
    );

  const realSide = real.forecast && { world, forecast: real.forecast };
  const otherSide = copy && other.forecast && { world: copy, forecast: other.forecast };
  const pairs = realSide && otherSide && pairsOf(ruleset, realSide, otherSide);
  const [standing, advised] = (["standing", "advised"] as const).map((key) => {
    const [before, after] = [real[key].curve, other[key].curve];
    return before && after && ([before, after] as const);
  });
  const verdict = pairs && standing && verdictOf(pairs, { standing, advised }, stepMinutes, readySaid(world), setbacks);
  const inView = copy ? otherSide : realSide;
  const danger = verdict?.tone === "danger" ? verdict : inView && dangerIn(ruleset, inView);
  const living = livingIn({ ruleset, world });
  const rows = (copy ? [] : (real.forecast?.characters ?? []))
    .filter(({ median, name }) => median !== 0 && named(living, name))
    .sort((a, b) => b.death - a.death)
    .map((one, at) => ({
      ...one,
      label: `${one.name}${one.counted ? "" : " (not counted)"}`,
      look: { colour: 1 + at, dashes: 2 + at, width: 1.5 },
    }));
  const series = [...seriesOf(real, false), ...seriesOf(other, true), ...rows.slice(0, MOST_CHARTED)];

  return (
    <main className="odds-screen">
      <div className="stack">
        <section className="panel answer">
          <Question step={step} deadline={deadline} onChange={(step) => choose({ step, deadline })} />
          <Said verdict={danger} />
          <Figures real={real} supposed={copy && other} step={step} bills={bills} />
          {!copy && <Untended />}
          {verdict !== danger && <Said verdict={verdict} />}
          <Problem>{real.problem ?? other.problem}</Problem>
        </section>
        <section className="panel detail" aria-label={stepMinutes === DAY ? "Day by day" : "Over time"}>
          <Chart series={series} marked={step} height={260} />
          {pairs && <SideBySide pairs={pairs} step={step} />}
          {rows.length > 0 && <OddsTable rows={rows} step={step} caption="Each character, as things stand" />}
          <p className="muted">
            “{STANDING}” means that the standing orders and activities hold, and no other help is given.
          </p>
        </section>
        <KindsOfHelp step={step} world={copy ?? world} then={then} isSupposed={copy !== undefined} />
      </div>
      <div className="stack">
        <WhatIf suppositions={suppositions} supposed={supposed} onChange={change} />
        <div className="counsel stack">
          {copy ? (
            <GameProvider world={copy} apply={setBudgetOnly} onProblem={reportError}>
              <p className="verdict">
                This advice is for the what-if. {danger && <b className="death">{danger.text}</b>}
              </p>
              <Advice full by={by} then={then} isSupposed />
            </GameProvider>
          ) : (
            <Advice full by={by} />
          )}
        </div>
      </div>
    </main>
  );
}
