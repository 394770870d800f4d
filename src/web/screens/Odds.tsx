import { type ReactNode, useMemo, useState } from "react";
import { DAY } from "../../core/clock.ts";
import { deadlineStep, readySaid } from "../../odds/aim.ts";
import { nobodySaid } from "../../odds/said.ts";
import { horizonOf, stepOf } from "../../odds/timeline.ts";
import { Advice } from "../advice/Advice.tsx";
import { useAdvice } from "../advice/use-advice.ts";
import { GameProvider } from "../forms/GameProvider.tsx";
import { useGame } from "../game.ts";
import { Chart, type Series } from "../odds/Chart.tsx";
import { type Figure, Figures, type Outlooks, SideBySide } from "../odds/Figures.tsx";
import { KindsOfHelp } from "../odds/KindsOfHelp.tsx";
import { OddsTable } from "../odds/OddsTable.tsx";
import { ADVISED, type Curve, dangerIn, pairsOf, STANDING, verdictOf, withTheDead } from "../odds/outlooks.ts";
import { Question } from "../odds/Question.tsx";
import { type Supposition, supposing } from "../odds/suppositions.ts";
import { type Answer, useOdds } from "../odds/use-odds.ts";
import { useOwnUndo } from "../odds/use-own-undo.ts";
import { WhatIf } from "../odds/WhatIf.tsx";
import { Problem } from "../ui/Button.tsx";

const MOST_CHARTED = 6;

/** An answer to an earlier question must not pass for this one's. */
const fresh = <T,>({ value, isStale }: { value?: T | undefined; isStale: boolean }): T | undefined =>
  isStale ? undefined : value;

const partyIn = (answer: Answer<"forecast">): Figure => {
  const forecast = fresh(answer);
  return { curve: forecast && { ...forecast, ...forecast.party }, progress: answer.progress };
};

const planIn = (answer: Answer<"plan">): Figure => ({ curve: fresh(answer), progress: answer.progress });

function seriesOf({ standing, advised }: Outlooks, colour: number, prefix = ""): Series[] {
  const one = (curve: Curve | undefined, label: string, dashes: number): Series[] =>
    curve
      ? [
          {
            ...curve,
            label: prefix ? prefix + label.toLowerCase() : label,
            look: { colour, dashes, width: dashes ? 2.5 : 3.5 },
          },
        ]
      : [];
  return [...one(standing.curve, STANDING, 0), ...one(advised.curve, ADVISED, 1)];
}

const cannotAct = (): Promise<void> => Promise.reject(new Error("Nothing can be done from a what-if."));

interface Props {
  /** Kept by the caller, so that they outlast a look at another tab. */
  suppositions: Supposition[];
  setSuppositions(suppositions: Supposition[]): void;
}

export function Odds({ suppositions, setSuppositions }: Props): ReactNode {
  const { ruleset, world } = useGame();
  const stepMinutes = stepOf(ruleset);
  const deadline = deadlineStep(world, stepMinutes);
  const [chosen, choose] = useState<number>();
  const step = chosen ?? deadline ?? (stepMinutes === DAY ? 7 : 6);
  const change = useOwnUndo(suppositions, setSuppositions);
  const supposed = useMemo(() => supposing(world, suppositions), [world, suppositions]);
  const otherWorld = supposed.told.some(({ aside }) => !aside) ? supposed.world : undefined;
  const then = supposed.toCome.length > 0 ? supposed.toCome : undefined;
  // A plan for the deadline has nothing to say of the days after it.
  const by = deadline !== undefined && step > deadline ? null : undefined;
  const steps = deadline !== undefined && deadline > horizonOf(stepMinutes) ? deadline : undefined;
  const forecast = useOdds("forecast", world, { steps });
  const plan = useAdvice(world, { by });
  const otherForecast = useOdds("forecast", otherWorld, { steps, then });
  const otherPlan = useAdvice(otherWorld, { by, then });

  const actual = forecast.value;
  const nobody = actual && nobodySaid(actual);
  if (nobody)
    return (
      <main>
        <p className="empty">{nobody}</p>
      </main>
    );

  const [now, other] = [fresh(forecast), fresh(otherForecast)];
  const pairs =
    otherWorld && now && other && pairsOf(ruleset, { world, forecast: now }, { world: otherWorld, forecast: other });
  const mourned = ({ curve, progress }: Figure): Figure => ({
    curve: curve && otherWorld && withTheDead(ruleset, world, otherWorld, curve),
    progress,
  });
  const real = { standing: partyIn(forecast), advised: planIn(plan) };
  const whatIf = otherWorld && { standing: mourned(partyIn(otherForecast)), advised: mourned(planIn(otherPlan)) };
  const verdict =
    now &&
    (pairs
      ? verdictOf(pairs, now, other, readySaid(ruleset, world))
      : !otherWorld && dangerIn(ruleset, { world, forecast: now }));
  const rows = (actual?.characters ?? [])
    .filter(
      ({ median, name }) =>
        median !== 0 && !world.characters.some((one) => one.name === name && ruleset.health.isDead(one)),
    )
    .sort((a, b) => b.death - a.death)
    .map((one) => ({ ...one, label: `${one.name}${one.counted ? "" : " (not counted)"}` }));
  const others = whatIf
    ? seriesOf(whatIf, 2, "What if, ")
    : rows.slice(0, MOST_CHARTED).map((row, at) => ({ ...row, look: { colour: 1 + at, dashes: 2 + at, width: 1.5 } }));
  const problem = [forecast, plan, ...(otherWorld ? [otherForecast, otherPlan] : [])].find(
    (one) => one.problem && !one.isStale,
  )?.problem;

  return (
    <main className="odds-screen">
      <div className="stack">
        <section className="panel answer">
          <Question step={step} deadline={deadline} onChange={choose} />
          {verdict && verdict.tone === "danger" && (
            <p className="verdict danger" role="status">
              {verdict.text}
            </p>
          )}
          <Figures real={real} supposed={whatIf} step={step} />
          {verdict && verdict.tone !== "danger" && (
            <p className={`verdict ${verdict.tone}`} role="status">
              {verdict.text}
            </p>
          )}
          <Problem>{problem}</Problem>
        </section>
        <section className="panel detail" aria-label="Day by day">
          <Chart series={[...seriesOf(real, 0), ...others]} marked={step} height={260} />
          {pairs && <SideBySide pairs={pairs} step={step} />}
          {!otherWorld && rows.length > 0 && (
            <OddsTable rows={rows} day={step} caption="Each character, as things stand" />
          )}
          <p className="muted">
            “{STANDING}” means that the standing orders and activities hold, and no other help is given.
          </p>
        </section>
        <KindsOfHelp day={step} />
      </div>
      <div className="stack">
        <WhatIf suppositions={suppositions} supposed={supposed} onChange={change} />
        <div className="counsel">
          {otherWorld ? (
            <GameProvider world={otherWorld} apply={cannotAct} onProblem={reportError}>
              <Advice full by={by} then={then} isSupposed>
                <p className="verdict">
                  This is for the what-if.
                  {verdict && verdict.tone === "danger" && <b className="death"> {verdict.text}</b>}
                </p>
              </Advice>
            </GameProvider>
          ) : (
            <Advice full by={by} />
          )}
        </div>
      </div>
    </main>
  );
}
