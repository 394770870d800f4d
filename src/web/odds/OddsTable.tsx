import type { ReactNode } from "react";
import { DAY } from "../../core/clock.ts";
import { count, percent } from "../../core/words.ts";
import { about, figuresOf, marginSaid } from "../../odds/said.ts";
import type { Certainty, Outlook } from "../../odds/summary.ts";

export interface Row extends Outlook, Certainty {
  label: string;
  why?: string | undefined;
  death?: number;
}

export function OddsTable({ rows, day }: { rows: readonly Row[]; day: number }): ReactNode {
  const estimate = rows.find(({ exact }) => !exact);
  return (
    <>
      <table className="odds">
        <thead>
          <tr>
            <td />
            {[`Within ${count(day, "day")}`, "Median", "90% sure", "Mean"].map((head) => (
              <th key={head} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => {
            const [median, day90, mean] = figuresOf(row, { stepMinutes: DAY });
            return (
              <tr key={row.label}>
                <th scope="row">
                  {row.label}
                  {row.why && <small>{row.why}</small>}
                  {Boolean(row.death) && <small>Chance of death: {about(row, percent(row.death ?? 0))}</small>}
                </th>
                <td>
                  <b>{about(row, percent(row.fitBy[day] ?? 0))}</b>
                </td>
                <td>{median}</td>
                <td>{day90}</td>
                <td>{mean}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {estimate && <p className="muted">≈ {marginSaid(estimate)}</p>}
    </>
  );
}
