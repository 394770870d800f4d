import { ImageDown } from "lucide-react";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { daySaid } from "../../core/calendar.ts";
import { briefly, dayOf } from "../../core/clock.ts";
import { endOf } from "../../model/timeline.ts";
import { deadlineStep, readySaid } from "../../odds/aim.ts";
import { lastDayWorthShowing } from "../../odds/summary.ts";
import { stepOf } from "../../odds/timeline.ts";
import { unitOf } from "../../odds/words/steps.ts";
import { useGame } from "../game.ts";
import { Button } from "../ui/Button.tsx";
import { savePicture } from "./picture.ts";

export interface Series {
  label: string;
  fitBy: readonly number[];
  exact: boolean;
  /** Which colour and dashes it has, where that means something. By default, those of its turn. */
  look?: { colour: number; dashes: number; width: number };
}

interface Props {
  /** The first is drawn boldest. */
  series: readonly Series[];
  height?: number;
  /** The step to mark. */
  marked?: number;
  /** Without a button, or a legend for a lone series. */
  bare?: boolean;
}

// Each series has its own dashes as well as its own colour.
const DASHES = ["", "7 4", "2 4", "11 4 2 4", "4 3", "14 5", "2 3 2 8"];
const LEFT = 44;
const RIGHT = 14;
const TOP = 20;
const ROW = 22;

const colourOf = (at: number): string => `var(--series-${at === 0 ? 0 : 1 + ((at - 1) % 6)})`;

const strokeOf = (at: number, look: Series["look"]): object => ({
  stroke: colourOf(look?.colour ?? at),
  strokeDasharray: DASHES[(look?.dashes ?? at) % DASHES.length],
  strokeWidth: at === 0 ? 4.5 : (look?.width ?? 2),
  // Others are drawn over the first, and must show where they coincide with it.
  strokeOpacity: at === 0 ? 0.6 : 1,
  strokeLinejoin: "round",
  fill: "none",
});

const cut = (text: string, most: number): string => (text.length > most ? `${text.slice(0, most - 1)}…` : text);

function legendOf(series: readonly Series[], width: number): { text: string; x: number; row: number }[] {
  let x = 0;
  let row = 0;
  return series.map(({ label, exact }) => {
    const text = cut(label, 30) + (exact ? "" : " (estimate)");
    const needs = 52 + 7 * text.length;
    if (x > 0 && x + needs > width) [x, row] = [0, row + 1];
    x += needs;
    return { text, x: x - needs, row };
  });
}

/** The chance of being ready by each step, with the deadline marked. */
export function Chart({ series, height = 300, marked, bare }: Props): ReactNode {
  const { ruleset, world } = useGame();
  const stepMinutes = stepOf(ruleset);
  const deadline = deadlineStep(world, stepMinutes);
  const counted = unitOf(stepMinutes);
  const isDated = counted && world.calendar !== null && !bare;
  const unit = counted ? `${counted.name}s` : "time";
  const chanceSaid = `chance of being ${readySaid(world)}`;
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

  const end = Math.max(0, ...series.map(({ fitBy }) => fitBy.length - 1));
  const flagged = deadline !== undefined && deadline <= end ? deadline : undefined;
  const last = Math.max(1, marked ?? 0, flagged ?? 0, lastDayWorthShowing(series.map(({ fitBy }) => fitBy)));
  const tickSaid = (step: number): string | number =>
    isDated
      ? daySaid(world, dayOf(endOf(world.minute, stepMinutes, step)), { brief: true })
      : counted
        ? (step * stepMinutes) / counted.minutes
        : step === 0
          ? "now"
          : briefly(step * stepMinutes);
  const bottom = height - 40;
  const x = (day: number): number => LEFT + ((width - LEFT - RIGHT) * day) / last;
  const y = (chance: number): number => bottom - (bottom - TOP) * chance;
  const pointsOf = ({ fitBy }: Series): string =>
    fitBy
      .slice(0, last + 1)
      .map((chance, day) => `${x(day)},${y(chance)}`)
      .join(" ");
  const room = 14 + 7 * Math.max(2, ...[0, 1, 2, last].map((step) => String(tickSaid(step)).length));
  const gaps = !counted ? [1, 2, 3, 6, 12, 24] : isDated ? [1, 2, 3, 7, 14, 28] : [1, 2, 5, 10, 20];
  const every = gaps.find((step) => x(step) - x(0) > room) ?? last;
  const ticks = Array.from({ length: Math.floor(last / every) + 1 }, (_, at) => at * every);
  const legend = bare && series.length < 2 ? [] : legendOf(series, width);
  const total = height + (legend.length === 0 ? 0 : ROW * ((legend.at(-1)?.row ?? 0) + 1) + 4);
  const [lead] = series;

  return (
    <div ref={frame} className="chart">
      <svg
        ref={svg}
        width={width}
        height={total}
        role="img"
        aria-label={`The ${chanceSaid}, by ${unit} from now`}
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
          <text key={day} x={Math.min(x(day), width - room / 2 + 7)} y={bottom + 17} textAnchor="middle">
            {tickSaid(day)}
          </text>
        ))}
        <text x={bare ? x(last / 2) : width / 2} y={bottom + 34} textAnchor="middle">
          {bare ? `${unit} from now` : `${chanceSaid}, ${isDated ? "at dawn" : `by ${unit} from now`}`}
        </text>
        {lead && (
          <polygon
            points={`${x(0)},${bottom} ${pointsOf(lead)} ${x(Math.min(last, lead.fitBy.length - 1))},${bottom}`}
            fill="var(--series-0)"
            opacity={0.1}
          />
        )}
        {flagged !== undefined && (
          <g fill="var(--amber)">
            <line x1={x(flagged)} x2={x(flagged)} y1={TOP - 6} y2={bottom} stroke="var(--amber)" strokeWidth={2} />
            <text
              x={x(flagged)}
              y={TOP - 9}
              textAnchor={["start", "middle", "end"][Math.round((2 * flagged) / last)] as "end"}
            >
              {cut(world.deadline?.name ?? "", 24)}
            </text>
          </g>
        )}
        {marked !== undefined && marked !== flagged && (
          <line x1={x(marked)} x2={x(marked)} y1={TOP - 6} y2={bottom} stroke="var(--muted)" />
        )}
        {series.map((one, at) => (
          <polyline key={one.label} points={pointsOf(one)} {...strokeOf(at, one.look)} />
        ))}
        {lead && marked !== undefined && marked < lead.fitBy.length && (
          <circle cx={x(marked)} cy={y(lead.fitBy[marked] ?? 0)} r={5} fill="var(--series-0)" />
        )}
        {legend.map(({ text, x, row }, at) => (
          <g key={series[at]?.label} transform={`translate(${x} ${height + 12 + ROW * row})`}>
            <line x2={28} {...strokeOf(at, series[at]?.look)} />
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
