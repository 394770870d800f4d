import { ImageDown } from "lucide-react";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { moment } from "../../core/clock.ts";
import { lastDayWorthShowing } from "../../odds/summary.ts";
import { useGame } from "../game.ts";
import { Button } from "../ui/Button.tsx";
import { savePicture } from "./picture.ts";

export interface Series {
  label: string;
  fitBy: readonly number[];
  exact: boolean;
}

interface Props {
  /** The first is drawn boldest. */
  series: readonly Series[];
  height?: number;
  /** The day to mark. */
  marked?: number;
  /** Without a legend or a button. */
  bare?: boolean;
}

// Each series has its own dashes as well as its own colour.
const DASHES = ["", "7 4", "2 4", "11 4 2 4", "4 3", "14 5", "2 3 2 8"];
const LEFT = 44;
const RIGHT = 14;
const TOP = 12;
const ROW = 22;

const strokeOf = (at: number): object => ({
  stroke: `var(--series-${at === 0 ? 0 : 1 + ((at - 1) % 6)})`,
  strokeDasharray: DASHES[at % DASHES.length],
  strokeWidth: at === 0 ? 4.5 : 2,
  // Others are drawn over the first, and must show where they coincide with it.
  strokeOpacity: at === 0 ? 0.6 : 1,
  strokeLinejoin: "round",
  fill: "none",
});

function legendOf(series: readonly Series[], width: number): { text: string; x: number; row: number }[] {
  let x = LEFT;
  let row = 0;
  return series.map(({ label, exact }) => {
    const text = (label.length > 30 ? `${label.slice(0, 29)}…` : label) + (exact ? "" : " (estimate)");
    const needs = 52 + 7 * text.length;
    if (x > LEFT && x + needs > width) [x, row] = [LEFT, row + 1];
    x += needs;
    return { text, x: x - needs, row };
  });
}

/** The chance of being fit by each day. */
export function Chart({ series, height = 300, marked, bare }: Props): ReactNode {
  const { minute, settings } = useGame().world;
  const frame = useRef<HTMLDivElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const [width, setWidth] = useState(280);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) =>
      setWidth(Math.max(200, Math.floor(entry?.contentRect.width ?? 0))),
    );
    observer.observe(frame.current as HTMLElement);
    return () => observer.disconnect();
  }, []);

  const last = Math.max(marked ?? 0, lastDayWorthShowing(series.map(({ fitBy }) => fitBy)));
  const bottom = height - 40;
  const x = (day: number): number => LEFT + ((width - LEFT - RIGHT) * day) / last;
  const y = (chance: number): number => bottom - (bottom - TOP) * chance;
  const pointsOf = ({ fitBy }: Series): string =>
    fitBy
      .slice(0, last + 1)
      .map((chance, day) => `${x(day)},${y(chance)}`)
      .join(" ");
  const every = [1, 2, 5, 10].find((step) => x(step) - x(0) > 28) ?? 20;
  const ticks = Array.from({ length: Math.floor(last / every) + 1 }, (_, at) => at * every);
  const legend = bare ? [] : legendOf(series, width);
  const total = height + (bare ? 0 : ROW * ((legend.at(-1)?.row ?? 0) + 1) + 4);
  const [lead] = series;

  return (
    <div ref={frame} className="chart">
      <svg
        ref={svg}
        width={width}
        height={total}
        role="img"
        aria-label="The chance of being fit, by days from now"
        fontSize={12}
        fill="var(--muted)"
      >
        <rect width={width} height={total} fill="var(--surface)" />
        {(bare ? [0, 0.5, 1] : [0, 0.25, 0.5, 0.75, 1]).map((chance) => (
          <g key={chance}>
            <line x1={LEFT} x2={width - RIGHT} y1={y(chance)} y2={y(chance)} stroke="var(--line)" />
            <text x={LEFT - 8} y={y(chance) + 4} textAnchor="end">
              {100 * chance}%
            </text>
          </g>
        ))}
        {ticks.map((day) => (
          <text key={day} x={x(day)} y={bottom + 17} textAnchor="middle">
            {day}
          </text>
        ))}
        <text x={bare ? x(last / 2) : width / 2} y={bottom + 34} textAnchor="middle">
          {bare ? "days from now" : `chance of being fit, by days from ${moment(minute, settings.dawnHour)}`}
        </text>
        {lead && (
          <polygon
            points={`${x(0)},${bottom} ${pointsOf(lead)} ${x(last)},${bottom}`}
            fill="var(--series-0)"
            opacity={0.1}
          />
        )}
        {marked !== undefined && <line x1={x(marked)} x2={x(marked)} y1={TOP - 6} y2={bottom} stroke="var(--muted)" />}
        {series.map((one, at) => (
          <polyline key={one.label} points={pointsOf(one)} {...strokeOf(at)} />
        ))}
        {lead && marked !== undefined && (
          <circle cx={x(marked)} cy={y(lead.fitBy[marked] ?? 0)} r={5} fill="var(--series-0)" />
        )}
        {legend.map(({ text, x, row }, at) => (
          <g key={series[at]?.label} transform={`translate(${x} ${height + 12 + ROW * row})`}>
            <line x2={28} {...strokeOf(at)} />
            <text x={35} y={4} fill="var(--ink)">
              {text}
            </text>
          </g>
        ))}
      </svg>
      {!bare && (
        <Button
          className="small quiet"
          icon={ImageDown}
          onClick={() => svg.current && savePicture(svg.current, "odds.png")}
        >
          Save as image
        </Button>
      )}
    </div>
  );
}
