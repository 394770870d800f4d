import { readySaid } from "../odds/aim.ts";
import { type CompareOptions, type Comparison, comparisonOf } from "../odds/compare.ts";
import type { Contender } from "../odds/contender.ts";
import type { Sweep } from "../odds/vary.ts";
import { basisSaid, type HeatMap, heatMapOf, timesOf, trustSaid } from "../odds/words/compare-said.ts";
import { chanceSaid } from "../odds/words/said.ts";
import { type Ahead, markOf } from "./ahead.ts";
import { chartLines } from "./chart.ts";
import { type Json, partyAt, stepsAt } from "./party-at.ts";
import {
  padded,
  paint,
  painted,
  paragraph,
  print,
  printJson,
  tableLines,
  widest,
  width,
  withProgress,
} from "./terminal.ts";

/** From the best to the worst. They tell apart without colour. */
const SHADING = ["··", "░░", "▒▒", "▓▓", "██"];

function heatLines(
  { rows, worst, tie }: HeatMap,
  [down, across]: readonly Sweep[],
  files: readonly string[],
): string[] {
  const { name, values } = across as Sweep;
  const labels = files.flatMap((file) => (down as Sweep).values.map((value) => `${file}${value}`));
  const figures = widest([...values, ...rows.flat().map(({ text }) => text)]);
  const margin = widest(labels);
  const heads = values.map((value) => `   ${value.padStart(figures)}   `);
  const grid = rows.map((cells) =>
    cells.map(
      ({ text, shade }) =>
        `   ${text.padStart(figures)} ${shade === undefined ? "  " : paint("cyan", SHADING[shade] ?? "")}`,
    ),
  );
  const line = (label: string, cells: readonly string[]): string => (padded(label, margin) + cells.join("")).trimEnd();
  // A grid that is too wide goes on below.
  const most = Math.max(1, Math.min(values.length, Math.floor((width - margin) / (figures + 6))));
  const parts = Array.from({ length: Math.ceil(values.length / most) }, (_, at) => [at * most, (at + 1) * most]);
  return [
    ...paragraph(`Down: ${down?.name}. Across: ${name}.`),
    ...parts.flatMap((part) => [
      "",
      paint("dim", line("", heads.slice(...part))),
      ...grid.map((cells, at) => line(labels[at] as string, cells.slice(...part))),
    ]),
    "",
    ...(tie ? paragraph(tie) : [paint("dim", `best ${SHADING.join("")} ${worst}`)]),
  ];
}

/** In the longest step of the close-ups, if every case that moves has one. */
function chartOf({ cases, stepMinutes }: Comparison, labels: readonly string[]): string[] {
  const looks = cases.flatMap(({ closeUp }) => closeUp ?? []);
  const isClose = looks.length > 0 && cases.every(({ closeUp, fitBy }) => closeUp || fitBy[0] === fitBy.at(-1));
  const step = isClose ? Math.max(...looks.map((look) => look.stepMinutes)) : stepMinutes;
  const length = 1 + Math.ceil(Math.max(0, ...looks.map((look) => (look.fitBy.length - 1) * look.stepMinutes)) / step);
  const series = cases.map((one, seat) => {
    const look = one.closeUp ?? { ...one, stepMinutes };
    const chanceAt = (_: unknown, at: number): number =>
      look.fitBy[Math.min(look.fitBy.length - 1, Math.floor((at * step) / look.stepMinutes))] as number;
    return {
      label: `${(isClose ? (one.closeUp ?? one) : one).exact ? "" : "≈ "}${labels[seat]}`,
      fitBy: isClose ? Array.from({ length }, chanceAt) : one.fitBy,
      rows: cases.length > 6 ? 2 : 3,
    };
  });
  return chartLines(series, step);
}

export async function compare(
  paths: string[],
  asked: Ahead & Pick<CompareOptions, "vary" | "care"> & Json,
): Promise<void> {
  const { days, steps, every, vary, care } = asked;
  const given = await Promise.all(paths.map(partyAt));
  const isAmbiguous = new Set(given.map(({ label }) => label)).size < given.length;
  const contenders = given.map((one, at) => ({ ...one, label: isAmbiguous ? (paths[at] as string) : one.label }));
  const then = stepsAt(asked.then);
  const options = { days, steps, every, vary, care, then };
  const compared = withProgress((onProgress) => comparisonOf(contenders, { ...options, onProgress }));
  if (asked.json) {
    printJson(compared);
    return;
  }
  const { cases, sweeps, stepMinutes } = compared;
  const words = new Set(contenders.map(({ world }) => readySaid(world)));
  const [ready = "ready"] = words.size === 1 ? words : [];
  // Several files may have several deadlines.
  const { world } = contenders[0] as Contender;
  const last = (cases[0]?.fitBy.length ?? 1) - 1;
  const mark = markOf(contenders.length > 1 ? { ...world, deadline: null } : world, asked, stepMinutes, last);
  const bases = new Set(cases.map(basisSaid));
  const heading = (what: string): string[] => painted("bold", bases.size === 1 ? `${what}, ${[...bases]}` : what);

  const whys = new Set(cases.map(({ why }) => why));
  const reasons = cases.flatMap(({ label, why }, at) =>
    !why || (whys.size === 1 && at > 0) ? [] : `${whys.size === 1 && cases.length > 1 ? "Every case" : label}: ${why}.`,
  );
  const notes = [
    ...(bases.size > 1 ? ["Each kind of help is given by following the advice, and no money is spent on it."] : []),
    ...mark.said,
    ...reasons,
    ...trustSaid(compared),
  ].flatMap(paragraph);
  const warnings = compared.notes.flatMap((note) => painted("yellow", note));
  if (sweeps.length === 2) {
    const map = heatMapOf(compared, ready, mark.isChosen ? mark.step : undefined);
    const files = contenders.map(({ label }) => (contenders.length > 1 ? `${label}, ` : ""));
    print([...heading(map.measure), ...heatLines(map, sweeps, files)], warnings, notes);
    return;
  }
  // A long name is said once, above its values.
  const sweep = contenders.length === 1 ? sweeps[0] : undefined;
  const labels = sweep?.values ?? cases.map(({ label }) => label);
  const rows = cases.map((one, at) => [
    labels[at] as string,
    ...timesOf(one, compared),
    chanceSaid(one, mark.step, mark.isDeadline),
  ]);
  print(
    [...heading(`The chance that the party is ${ready}`), ...(sweep ? paragraph(`By ${sweep.name}.`) : [])],
    chartOf(compared, labels),
    tableLines(["", "median", "90% sure", "mean", mark.head], rows),
    warnings,
    notes,
  );
}
