import type { ReactNode } from "react";
import { percent } from "../../core/words.ts";
import { deadlineStep } from "../../odds/aim.ts";
import type { Certainty, Outlook } from "../../odds/summary.ts";
import { stepOf } from "../../odds/timeline.ts";
import { about, chanceSaid, figuresOf, marginSaid, mayDie } from "../../odds/words/said.ts";
import { stepsSaid } from "../../odds/words/steps.ts";
import { useGame } from "../game.ts";
import { Heads } from "../ui/Heads.tsx";
import { shortened } from "./shortened.ts";

export interface Row extends Outlook, Certainty {
  label: string;
  why?: string | undefined;
  death?: number;
}

interface Props {
  rows: readonly Row[];
  /** The step whose chance is shown. */
  step: number;
  caption?: string;
}

export function OddsTable({ rows, step, caption }: Props): ReactNode {
  const { ruleset, world } = useGame();
  const stepped = { stepMinutes: stepOf(ruleset) };
  const isInTime = step === deadlineStep(world, stepped.stepMinutes) && rows.some(({ inTime }) => inTime !== undefined);
  const estimate = rows.find(({ exact }) => !exact);
  return (
    <>
      <table className="odds">
        {caption && <caption>{caption}</caption>}
        <Heads
          of={["", isInTime ? "In time" : `Within ${stepsSaid(step, stepped)}`, "Likely", "90% sure", "On average"]}
        />
        <tbody>
          {rows.map((row) => {
            const [median, day90, mean] = figuresOf(row, stepped).map(shortened);
            return (
              <tr key={row.label}>
                <th scope="row">
                  {row.label}
                  {mayDie(row) && (
                    <small className="death">Chance of death: {about(row, percent(row.death ?? 0))}</small>
                  )}
                  {row.why && <small>{row.why}</small>}
                </th>
                <td>
                  <b>{chanceSaid(row, step, isInTime)}</b>
                </td>
                <td>{median}</td>
                <td>{day90}</td>
                <td>{mean}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {estimate && (
        <details>
          <summary>≈ marks an estimate</summary>
          <p className="muted">{marginSaid(estimate)}</p>
        </details>
      )}
    </>
  );
}
