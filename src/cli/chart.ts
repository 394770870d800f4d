import { DAY, HOUR } from "../core/clock.ts";
import { lastDayWorthShowing } from "../odds/summary.ts";
import { unitOf } from "../odds/words/steps.ts";
import { padded, paint, widest, width } from "./terminal.ts";

export interface Series {
  label: string;
  fitBy: readonly number[];
  /** Its height in lines. */
  rows: number;
}

const EIGHTHS = " ▁▂▃▄▅▆▇█";
const LONGEST_LABEL = 28;

/** Steps that make round times, for a column to stand for or a tick to fall on. */
const ROUND = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 24, 30, 48, 60, 72, 96, 120, 144, 288];

/** The chance of being fit by each step, as a strip of bars for each series over one row of times. */
export function chartLines(series: readonly Series[], stepMinutes = DAY): string[] {
  const labels = Math.min(LONGEST_LABEL, widest(["days", ...series.map(({ label }) => label)]));
  const last = lastDayWorthShowing(series.map(({ fitBy }) => fitBy));
  const room = Math.max(10, Math.min(width, 100) - labels - 11);
  const span = last * stepMinutes;
  const own = unitOf(stepMinutes);
  const [unit, size] = own
    ? [`${own.name}s`, own.minutes]
    : span > 4 * DAY
      ? ["days", DAY]
      : span > 3 * HOUR
        ? ["hours", HOUR]
        : ["minutes", 1];
  const least = Math.ceil((last + 1) / room);
  const divides = (run: number): boolean => size % (run * stepMinutes) === 0 || (run * stepMinutes) % size === 0;
  const stride = ROUND.find((run) => run >= least && divides(run)) ?? least;
  const cell = Math.max(1, Math.min(4, Math.floor(room / (last + 1))));
  const steps = Array.from({ length: Math.floor(last / stride) + 1 }, (_, at) => at * stride);

  const strips = series.flatMap(({ label, fitBy, rows }, at) =>
    Array.from({ length: rows }, (_, row) => {
      const bars = steps.map((step) => {
        const eighths = Math.round((fitBy[step] ?? 0) * rows * 8) - (rows - 1 - row) * 8;
        return EIGHTHS.charAt(Math.max(0, Math.min(8, eighths)))
          .repeat(Math.max(1, cell - 1))
          .padEnd(cell);
      });
      const name = padded(row > 0 ? "" : label.length > labels ? `…${label.slice(1 - labels)}` : label, labels);
      const axis = row === 0 ? "100% ┐" : row === rows - 1 ? "  0% ┘" : "     │";
      return `${name}  ${paint("dim", axis)} ${paint(at % 2 === 0 ? "cyan" : "blue", bars.join("").trimEnd())}`.trimEnd();
    }),
  );
  const timeAt = (step: number): string => String(Number(((step * stepMinutes) / size).toFixed(1)));
  const fits = ROUND.filter((columns) => columns * cell > timeAt(last).length + Number(size !== stepMinutes));
  const isRound = (columns: number): boolean => (columns * stride * stepMinutes) % (size === 1 ? 5 : size) === 0;
  const every = fits.find(isRound) ?? fits[0] ?? 10;
  const ticks = steps.filter((_, at) => at % every === 0).map((step) => timeAt(step).padEnd(every * cell));
  return [...strips, paint("dim", `${unit.padStart(labels + 6)}   ${ticks.join("").trimEnd()}`)];
}
