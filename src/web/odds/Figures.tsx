import type { ReactNode } from "react";
import { deadlineStep } from "../../odds/aim.ts";
import { stepOf } from "../../odds/timeline.ts";
import { sumSaid } from "../../odds/words/advice-said.ts";
import { chanceSaid, mayDie } from "../../odds/words/said.ts";
import { useGame } from "../game.ts";
import { Heads } from "../ui/Heads.tsx";
import { ADVISED, type Curve, type Pair, riskSaid, STANDING, timeSaid } from "./outlooks.ts";
import { shortened } from "./shortened.ts";
import type { Figure, Outlooks } from "./use-outlooks.ts";

const REAL = "The campaign";
const SUPPOSED = "What if";

/** The chance by a step, and beneath it when it is likely. */
function Chance({ curve, step }: { curve: Curve; step: number }): ReactNode {
  const { ruleset, world } = useGame();
  const stepped = { stepMinutes: stepOf(ruleset) };
  return (
    <>
      <b>{chanceSaid(curve, step, step === deadlineStep(world, stepped.stepMinutes))}</b>
      <small>{shortened(timeSaid({ ruleset, world }, curve))}</small>
    </>
  );
}

/** The screen's answer: the party's odds without the advice and with it, and the same in a what-if. */
export function Figures({
  real,
  supposed,
  step,
  bills = [],
}: {
  real: Outlooks;
  supposed?: Outlooks | undefined;
  step: number;
  /** Beside a what-if: what each world pays as things stand. */
  bills?: readonly number[] | undefined;
}): ReactNode {
  const { ruleset } = useGame();
  const cell = ({ curve, progress }: Figure, bill = 0): ReactNode => (
    <td>
      {curve ? (
        <Chance curve={curve} step={step} />
      ) : progress === undefined ? (
        <b>–</b>
      ) : (
        <>
          <progress value={progress} aria-label="Working it out" />
          <small>working it out…</small>
        </>
      )}
      {supposed && curve && bill > 0 && <small>costs {sumSaid(ruleset, bill)}</small>}
    </td>
  );
  const row = (label: string, { standing, advised }: Outlooks, bill?: number): ReactNode => (
    <tr className={label === SUPPOSED ? "if" : undefined}>
      {supposed && <th scope="row">{label}</th>}
      {cell(standing, bill)}
      {cell(advised, advised.bill)}
    </tr>
  );
  return (
    <table className="figures" aria-label="The party's odds">
      <Heads of={[...(supposed ? [""] : []), STANDING, ADVISED]} />
      <tbody>
        {row(REAL, real, bills[0])}
        {supposed && row(SUPPOSED, supposed, bills[1])}
      </tbody>
    </table>
  );
}

/** Each character's real odds, beside those of the what-if. Whoever is well in both is left out. */
export function SideBySide({ pairs, step }: { pairs: readonly Pair[]; step: number }): ReactNode {
  const cell = (one: Pair["real"], isDead = false): ReactNode => (
    <td>
      {isDead ? (
        <b className="death">Dead</b>
      ) : (
        one && (
          <>
            {mayDie(one) && <small className="death">Death: {riskSaid(one)}</small>}
            <Chance curve={one} step={step} />
            {one.why && <small>{one.why}</small>}
          </>
        )
      )}
    </td>
  );
  const shown = pairs.filter(
    ({ real, supposed, fate }) => fate || supposed.median !== 0 || (real && real.median !== 0),
  );
  return (
    <table className="pairs">
      <caption>Each character, as things stand</caption>
      <Heads of={["", REAL, SUPPOSED]} />
      <tbody>
        {shown.map(({ name, real, supposed, fate }) => (
          <tr key={name}>
            <th scope="row">
              {name}
              {!supposed.counted && fate !== "dead" && <small>not counted</small>}
            </th>
            {cell(real)}
            {cell(supposed, fate === "dead")}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
