import { lastDayWorthShowing } from "../odds/summary.ts";
import { padded, paint, widest, width } from "./terminal.ts";

export interface Series {
  label: string;
  fitBy: readonly number[];
  /** Its height in lines. */
  rows: number;
}

const EIGHTHS = " ▁▂▃▄▅▆▇█";
const LONGEST_LABEL = 28;

/** The chance of being fit by each day, as a strip of bars for each series over one row of days. */
export function chartLines(series: readonly Series[]): string[] {
  const labels = Math.min(LONGEST_LABEL, widest(["days", ...series.map(({ label }) => label)]));
  const last = lastDayWorthShowing(series.map(({ fitBy }) => fitBy));
  const room = Math.max(10, Math.min(width, 100) - labels - 9);
  const stride = Math.ceil((last + 1) / room);
  const cell = Math.max(1, Math.min(4, Math.floor(room / (last + 1))));
  const days = Array.from({ length: Math.floor(last / stride) + 1 }, (_, at) => at * stride);

  const strips = series.flatMap(({ label, fitBy, rows }, at) =>
    Array.from({ length: rows }, (_, row) => {
      const bars = days.map((day) => {
        const eighths = Math.round((fitBy[day] ?? 0) * rows * 8) - (rows - 1 - row) * 8;
        return EIGHTHS.charAt(Math.max(0, Math.min(8, eighths)))
          .repeat(Math.max(1, cell - 1))
          .padEnd(cell);
      });
      const name = padded(row > 0 ? "" : label.length > labels ? `…${label.slice(1 - labels)}` : label, labels);
      const axis = row === 0 ? "100% ┐" : row === rows - 1 ? "  0% ┘" : "     │";
      return `${name}  ${paint("dim", axis)} ${paint(at % 2 === 0 ? "cyan" : "blue", bars.join("").trimEnd())}`.trimEnd();
    }),
  );
  const every = [1, 2, 5, 10].find((step) => step * cell > String(last).length) ?? 10;
  const ticks = days.filter((_, at) => at % every === 0).map((day) => String(day).padEnd(every * cell));
  return [...strips, paint("dim", `${"days".padStart(labels + 6)}   ${ticks.join("").trimEnd()}`)];
}
