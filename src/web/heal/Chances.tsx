import type { ReactNode } from "react";
import { briefly, duration } from "../../core/clock.ts";
import { hurtIn } from "../../core/scene.ts";
import { horizonOf } from "../../model/timeline.ts";
import { deadlineStep } from "../../odds/aim.ts";
import type { BestCare } from "../../odds/best-care.ts";
import { stepOf } from "../../odds/timeline.ts";
import { useGame } from "../game.ts";

const TILES = 8;

/** An estimate is never sure. */
function inWholePercent(chance: number, isExact: boolean): string {
  const whole = Math.round(100 * chance);
  return whole === 0 && (chance > 1e-9 || !isExact)
    ? "<1%"
    : whole === 100 && (chance < 1 - 1e-9 || !isExact)
      ? ">99%"
      : `${whole}%`;
}

/** The first three steps, and then those that bring the most: all of them, or else a spread up to near certainty. */
function stepsWorthShowing(fitBy: readonly number[], first: readonly number[]): number[] {
  const top = fitBy.at(-1) ?? 0;
  const reaching = [0.995, 0.5, 0.9, 0.25, 0.75, 0.05].map((share) => fitBy.findIndex((one) => one >= share * top));
  const rises = [...fitBy.keys()].filter((step) => (fitBy[step] ?? 0) - (fitBy[step - 1] ?? 0) > 0.005);
  const later = top > 0 ? [...reaching, ...rises] : [fitBy.length - 1];
  return [...new Set([...first, 1, 2, 3, ...later])].slice(0, TILES).sort((a, b) => a - b);
}

interface Props {
  /** Until it is worked out, the tiles only keep their room. */
  care: BestCare | undefined;
  /** The most steps that the party has. */
  steps: number | undefined;
  onChange(steps: number | undefined): void;
}

/** The chance of being healed after each length of time, and the choice of how long to go on. */
export function Chances({ care, steps, onChange }: Props): ReactNode {
  const { ruleset, world } = useGame();
  const minutes = stepOf(ruleset);
  const horizon = horizonOf(minutes);
  const forecast = care?.forecast;
  const chanceBy = (step: number): string =>
    forecast ? inWholePercent(forecast.party.fitBy[step] ?? 0, forecast.exact) : "…";
  // Extras take no time.
  const now = care?.extras.length ? [0] : [];
  const spanSaid = (step: number): string => (step === 0 ? "Now" : briefly(step * minutes));
  const well = care?.enough ? `at ${care.enough}%` : "healed";
  const isAnyLeftOut = care && care.patients.length < hurtIn(ruleset, world).length;
  const whom = care?.patients.some(({ isHelped }) => !isHelped) ? "the others" : isAnyLeftOut ? "those ticked" : "all";
  return (
    <>
      <fieldset className="chances">
        <legend>
          Chance that {whom} are {well} {forecast?.exact === false && <small>(estimate)</small>}
        </legend>
        {(forecast
          ? stepsWorthShowing(forecast.party.fitBy, [...now, ...(steps === undefined ? [] : [steps])])
          : [1, 2, 3]
        ).map((step) => (
          <button
            key={step}
            type="button"
            aria-pressed={step === steps}
            onClick={() => onChange(step === steps ? undefined : step)}
          >
            <small>{spanSaid(step)}</small> <b>{chanceBy(step)}</b>
          </button>
        ))}
      </fieldset>
      <select
        aria-label="How long"
        value={steps ?? ""}
        onChange={({ target }) => onChange(target.value ? Number(target.value) : undefined)}
      >
        <option value="">
          Until {well}, or {duration(horizon * minutes)} at most
        </option>
        {now.length > 0 && <option value={0}>No time at all: {chanceBy(0)}</option>}
        {Array.from({ length: horizon }, (_, at) => at + 1).map((step) => (
          <option key={step} value={step}>
            {`${step === deadlineStep(world, minutes) ? "Until the deadline," : "At most"} ${briefly(step * minutes)}: ${chanceBy(step)}`}
          </option>
        ))}
      </select>
    </>
  );
}
