import { type Curve, stepsUntilFit } from "../model/recovery.ts";

export interface Outlook {
  /** `fitBy[d]` is the chance of being fit once `d` day-ends have passed. */
  fitBy: number[];
  /** The first day that is at least 50% sure. Null if none within the horizon is. */
  median: number | null;
  /** The first day that is at least 90% sure. */
  day90: number | null;
  /** The mean number of days. Null unless recovery within the horizon is at least 99.9% sure. */
  mean: number | null;
  /** The chance by the deadline's own minute, where that falls inside a step. */
  inTime?: number;
}

export interface Certainty {
  exact: boolean;
  /** Of an estimate: the truth is within this of it, 19 times out of 20. */
  margin?: number;
}

export const certainty = (margin: number | undefined): Certainty =>
  margin === undefined ? { exact: true } : { exact: false, margin };

export function outlookOf(curve: Curve, days: number): Outlook {
  const fitBy: number[] = [];
  for (let day = 0; day <= days; day++) fitBy.push(Math.min(1, curve[day] as number));
  const firstAt = (chance: number): number | null => {
    const day = curve.findIndex((fit) => fit >= chance - 1e-12);
    return day < 0 ? null : day;
  };
  return {
    fitBy,
    median: firstAt(0.5),
    day90: firstAt(0.9),
    mean: firstAt(0.999) === null ? null : stepsUntilFit(curve),
  };
}

/** A day past the last on which any of the curves still moves visibly, and at least a week. */
export function lastDayWorthShowing(curves: readonly (readonly number[])[]): number {
  const end = Math.max(0, ...curves.map((curve) => curve.length - 1));
  const settled = curves.map((curve) => curve.findIndex((chance) => chance >= (curve.at(-1) ?? 0) - 0.005));
  return Math.min(end, Math.max(7, ...settled.map((day) => day + 1)));
}
