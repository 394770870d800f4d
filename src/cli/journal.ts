import type { Dated } from "../core/calendar.ts";
import { type Line, whenOf } from "../core/journal.ts";
import { padded, paint, plain, type Style, widest, width, wrapped } from "./terminal.ts";

const TONES: Record<NonNullable<Line["tone"]>, Style> = { good: "green", bad: "yellow", danger: ["red", "bold"] };

export function journalLines(log: readonly Line[], world: Dated): string[] {
  const whens = log.map((line) => whenOf(line, world));
  const dayWidth = widest(whens.map(({ day }) => day));
  const timeWidth = widest(whens.map(({ time }) => time));
  const margin = " ".repeat(dayWidth + timeWidth + 4);
  return log.flatMap((line, at) => {
    const { day = "", time = "" } = whens[at] ?? {};
    const above = Number.isFinite(width) ? whens[at - 1] : undefined;
    const isSameDay = above?.day === day;
    const when = `${paint("bold", padded(isSameDay ? "" : day, dayWidth))}  ${paint("dim", padded(isSameDay && above.time === time ? "" : time, timeWidth))}  `;
    const rows = wrapped(plain(line.text), width - margin.length);
    return rows.map((row, index) => (index === 0 ? when : margin) + paint(line.tone && TONES[line.tone], row));
  });
}
