import { duration } from "../../core/clock.ts";
import { percent } from "../../core/words.ts";
import { isInDays } from "../../model/timeline.ts";
import type { Compared, Comparison } from "../compare.ts";
import type { Outlook } from "../summary.ts";
import { briefly } from "./balance-said.ts";
import { about, figuresOf, marginSaid } from "./said.ts";
import { type Stepped, stepsSaid } from "./steps.ts";

// A comparison in words and shades, for the terminal and the page alike.

/** Steps of whole days are day-ends, and no number of hours. */
const stepsShown = (steps: number, { stepMinutes }: Stepped): string =>
  isInDays(stepMinutes) && steps > 0
    ? stepsSaid(steps, { stepMinutes }).replace(/ ([dw]).*/, " $1")
    : briefly(steps * stepMinutes);

/** A case's median, 90% and mean times, from its close-up if it has one. */
export function timesOf(one: Compared, comparison: Comparison): string[] {
  const { closeUp } = one;
  const isByDay = isInDays(comparison.stepMinutes) && !comparison.cases.some((other) => other.closeUp);
  if (isByDay) return figuresOf(one, comparison);
  const outlook = closeUp ?? { ...one, stepMinutes: comparison.stepMinutes };
  return [outlook.median, outlook.day90, outlook.mean].map((steps) =>
    steps === null ? "–" : about(outlook, stepsShown(steps, outlook)),
  );
}

export const basisSaid = ({ isAdvised }: Pick<Compared, "isAdvised">): string =>
  isAdvised ? "following the advice" : "as things stand";

/** How far the figures can be trusted. */
export function trustSaid(comparison: Comparison): string[] {
  const { cases, exact } = comparison;
  const steps = [...new Set(cases.flatMap(({ closeUp }) => closeUp?.stepMinutes ?? []))].sort((a, b) => a - b);
  const range = [...new Set([steps[0], steps.at(-1)])].map((step = 0) => duration(step)).join(" to ");
  const isRuleOfThumb = cases.some((one) => one.isAdvised && !(one.exact && (one.closeUp?.exact ?? true)));
  return [
    exact ? "These odds are exact." : `≈ ${marginSaid(comparison)}`,
    ...(isRuleOfThumb ? ["Those figures are what following the advice achieves. The best play may do better."] : []),
    ...(steps.length > 0 ? [`Times count from now, in steps of ${range}.`] : []),
  ];
}

export const SHADES = 5;

export interface Cell {
  text: string;
  /** From 0 for the best in the map, to `SHADES` − 1 for the worst. None where all are alike. */
  shade: number | undefined;
}

export interface HeatMap {
  /** What the cells hold, and what the darkest mean. */
  measure: string;
  worst: string;
  /** Why no cell is shaded, if none is. */
  tie: string | undefined;
  /** For each scenario and each value of the first sweep, a cell for each value of the second. */
  rows: Cell[][];
}

/** Mean times where every case has one. Otherwise the chance by the last step, or with `by` by that one. */
export function heatMapOf(comparison: Comparison, ready: string, by?: number): HeatMap {
  const { cases, sweeps, stepMinutes } = comparison;
  const closest = (one: Compared): Outlook & { stepMinutes: number } => one.closeUp ?? { ...one, stepMinutes };
  const isTimed = by === undefined && cases.every((one) => closest(one).mean !== null);
  const last = by ?? (cases[0]?.fitBy.length ?? 1) - 1;
  const costs = cases.map((one) =>
    isTimed ? (closest(one).mean as number) * closest(one).stepMinutes : 1 - (one.fitBy[last] as number),
  );
  const [least, most] = [Math.min(...costs), Math.max(...costs)];
  const figures = cases.map((one, at) =>
    isTimed ? stepsShown(closest(one).mean as number, closest(one)) : percent(1 - (costs[at] as number)),
  );
  const isTied = most - least < 1e-6 || new Set(figures).size === 1;
  const cells = cases.map(
    (one, at): Cell => ({
      text: about((isTimed && one.closeUp) || one, figures[at] as string),
      shade: isTied ? undefined : Math.round(((SHADES - 1) * ((costs[at] as number) - least)) / (most - least)),
    }),
  );
  const within = `${ready} within ${stepsSaid(last, comparison)}`;
  const alike = isTimed
    ? "every case takes as long"
    : least === 1
      ? `in no case is the party ${within}`
      : `in every case the party is as likely to be ${within}`;
  const width = sweeps[1]?.values.length ?? 1;
  return {
    measure: isTimed ? `The mean time until the party is ${ready}` : `The chance that the party is ${within}`,
    worst: isTimed ? "slowest" : "least likely",
    tie: isTied ? `None is best: ${alike}.` : undefined,
    rows: Array.from({ length: cells.length / width }, (_, row) => cells.slice(row * width, (row + 1) * width)),
  };
}
