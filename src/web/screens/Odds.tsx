import { Scale } from "lucide-react";
import { type Dispatch, type ReactNode, type SetStateAction, useCallback, useMemo, useState } from "react";
import { dayOf } from "../../core/clock.ts";
import type { Action } from "../../core/ruleset.ts";
import { count, percent } from "../../core/words.ts";
import type { Forecast } from "../../odds/forecast.ts";
import { about, nobodySaid } from "../../odds/said.ts";
import { HORIZON } from "../../odds/timeline.ts";
import { Advice } from "../advice/Advice.tsx";
import { GameProvider } from "../forms/GameProvider.tsx";
import { useGame } from "../game.ts";
import { Chart } from "../odds/Chart.tsx";
import { OddsTable, type Row } from "../odds/OddsTable.tsx";
import { type Answer, useOdds } from "../odds/use-odds.ts";
import { supposing, WhatIf } from "../odds/WhatIf.tsx";
import { Button, Problem } from "../ui/Button.tsx";

const MOST_CHARTED = 13;

const partyRow = (forecast: Forecast, label: string): Row => ({ ...forecast, ...forecast.party, label });
const characterRows = ({ characters }: Forecast, suffix = ""): Row[] =>
  characters
    .filter(({ median }) => median !== 0)
    .map((one) => ({ ...one, label: `${one.name}${one.counted ? "" : " (not counted)"}${suffix}` }));

function KindsOfHelp({ day }: { day: number }): ReactNode {
  const [isAsked, setAsked] = useState(false);
  const { world } = useGame();
  const { value, isStale, problem } = useOdds("compare", isAsked ? world : undefined);
  return (
    <section className="panel" aria-busy={isAsked && isStale}>
      <h2>Medicine or magic?</h2>
      <p className="muted">
        The same party with no help, with its healers at work, with its magic planned each day, and with both.
      </p>
      <Problem>{problem}</Problem>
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
    </section>
  );
}

interface Props {
  forecast: Answer<"forecast">;
  /** Kept by the caller, so that they outlast a look at another tab. */
  suppositions: Action[];
  setSuppositions: Dispatch<SetStateAction<Action[]>>;
}

export function Odds({ forecast, suppositions, setSuppositions }: Props): ReactNode {
  const { world } = useGame();
  const [day, setDay] = useState(7);
  const [plansForDay, setPlansForDay] = useState(false);
  const suppose = useCallback(
    async (action: Action) => setSuppositions((earlier) => [...earlier, action]),
    [setSuppositions],
  );
  const supposed = useMemo(() => supposing(world, suppositions), [world, suppositions]);
  const other = useOdds("forecast", suppositions.length > 0 ? supposed.world : undefined);

  const actual = forecast.value;
  if (!actual)
    return (
      <main>
        {forecast.problem ? <Problem>{forecast.problem}</Problem> : <p className="empty">Working out the odds…</p>}
      </main>
    );
  const nobody = nobodySaid(actual);
  if (nobody)
    return (
      <main>
        <p className="empty">{nobody}</p>
      </main>
    );
  const party = partyRow(actual, "The whole party");
  const whatIf = other.value ? [partyRow(other.value, "What if")] : [];
  const rows = [party, ...whatIf, ...(other.value ? characterRows(other.value, ", what if") : characterRows(actual))];

  return (
    <main className="with-aside">
      <section className="panel" aria-busy={forecast.isStale || (suppositions.length > 0 && other.isStale)}>
        <div className="question">
          <h2>
            <label htmlFor="by-day">Fit within {count(day, "day")}?</label>
            <small>by dawn of day {dayOf(world.minute) + day}</small>
          </h2>
          <output htmlFor="by-day">
            {about(party, percent(party.fitBy[day] ?? 0))}
            {whatIf.map((one) => (
              <small key={one.label}>what if: {about(one, percent(one.fitBy[day] ?? 0))}</small>
            ))}
          </output>
        </div>
        <input
          id="by-day"
          type="range"
          min={1}
          max={HORIZON}
          value={day}
          onChange={({ target }) => setDay(Number(target.value))}
        />
        <Chart series={rows.slice(0, other.value ? 2 : MOST_CHARTED)} marked={day} />
        <OddsTable rows={rows} day={day} />
        <p className="muted">These odds hold if the standing orders and activities do, and nothing else is done.</p>
      </section>
      <div className="stack">
        <GameProvider world={supposed.world} apply={suppose} onProblem={reportError}>
          <WhatIf said={supposed.said} onRemove={(at) => setSuppositions(suppositions.toSpliced(at, 1))} />
        </GameProvider>
        <Advice full by={plansForDay ? day : undefined}>
          <label className="tick">
            <input type="checkbox" checked={plansForDay} onChange={({ target }) => setPlansForDay(target.checked)} />
            Aim to be fit within {count(day, "day")}
          </label>
        </Advice>
      </div>
      <KindsOfHelp day={day} />
    </main>
  );
}
