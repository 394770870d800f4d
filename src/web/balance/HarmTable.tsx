import type { ReactNode } from "react";
import { capital, percent } from "../../core/words.ts";
import type { Balance } from "../../odds/balance.ts";
import type { Side } from "../../odds/bedside.ts";
import type { Weighed } from "../../odds/trial.ts";
import { courseSaid, leaderOf, movesSaid, reliefShown, SIDES } from "../../odds/words/balance-said.ts";

function Remedy({ balance: { units }, harm, side }: { balance: Balance; harm: Weighed; side: Side }): ReactNode {
  const remedy = harm[side];
  if (!remedy) return <td>–</td>;
  const leads = leaderOf(harm) === side;
  const { chance, atOnce, penaltyRemoved, drain } = remedy;
  return (
    <td className={leads ? "leads" : undefined}>
      <div className="remedy">
        <b>
          {courseSaid(remedy)}
          {leads && (
            <span role="img" aria-label="the better way">
              {" ★"}
            </span>
          )}
        </b>
        {!remedy.isGradual && <small>{chance === 0 ? "gains nothing" : `works ${percent(chance)}`}</small>}
        {atOnce > 0 && <small>now {percent(atOnce)}</small>}
        {Math.abs(penaltyRemoved) >= 0.05 && <small>{`${units.short} ${reliefShown(remedy)}`}</small>}
        {drain >= 0.05 && <small className="toll">{`${units.drain} ${drain.toFixed(1)}`}</small>}
      </div>
    </td>
  );
}

interface Props {
  balance: Balance;
  group: string;
  harms: readonly Weighed[];
}

export function HarmTable({ balance, group, harms }: Props): ReactNode {
  const sides = SIDES.filter((side) => harms.some((harm) => harm[side]));
  const healers = { magic: balance.mage, medicine: balance.doctor };
  return (
    <table aria-label={group}>
      <thead>
        <tr>
          <th scope="col">
            {group}
            <small>Time until fit</small>
          </th>
          {sides.map((side) => (
            <th key={side} scope="col">
              {capital(side)}
              <small>{[healers[side], movesSaid(harms, side)].filter(Boolean).join(": ")}</small>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {harms.map((harm) => (
          <tr key={harm.label}>
            <th scope="row">
              <div className="remedy">
                <b>{harm.label}</b>
                <small>rest {courseSaid(harm.rest)}</small>
                {sides.length === 2 && <small>both {courseSaid(harm.both)}</small>}
              </div>
            </th>
            {sides.map((side) => (
              <Remedy key={side} balance={balance} harm={harm} side={side} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
