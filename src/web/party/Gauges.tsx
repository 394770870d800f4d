import type { ReactNode } from "react";
import type { Bar, Calendar, Gauge, Supply } from "../../core/display.ts";
import type { Character } from "../../core/world.ts";
import { summaryOf, Track } from "./Track.tsx";

const upTo = (length: number): number[] => Array.from({ length }, (_, at) => at);

const signed = (value: number): string => String(value).replace("-", "−");

function Fill({ value, max }: Pick<Bar, "value" | "max">): ReactNode {
  return (
    <span className={value * 3 <= max ? "bar low" : "bar"}>
      <i style={{ width: `${(100 * Math.max(0, value)) / max}%` }} />
    </span>
  );
}

function Points({ label, value, max, isMinor }: Bar): ReactNode {
  return (
    <div className={isMinor ? "hit-points minor" : "hit-points"}>
      <p>
        <b>{signed(value)}</b> / {max} {label}
      </p>
      <Fill value={value} max={max} />
    </div>
  );
}

function Weeks({ weeks, daysDone, legend }: Calendar): ReactNode {
  const classOf = (day: number): string | undefined =>
    day < daysDone ? "past" : day === daysDone ? "today" : undefined;
  return (
    <div>
      <div className="weeks" aria-hidden>
        {upTo(weeks.length).map((week) => (
          <div key={week} className={weeks[week]?.isNow ? "now" : undefined}>
            {upTo(7).map((day) => (
              <i key={day} className={classOf(7 * week + day)} />
            ))}
            <span>{weeks[week]?.label}</span>
          </div>
        ))}
      </div>
      <p className="legend">{legend}</p>
    </div>
  );
}

function Supplies({ supplies }: { supplies: readonly Supply[] }): ReactNode {
  return (
    <ul className="supplies">
      {supplies.map(({ filled, of, legend }) => (
        <li key={legend}>
          {/* The figures beside them say the same. */}
          <span className="pips" aria-hidden>
            {upTo(Math.min(of, 10)).map((at) => (
              <i key={at} className={at < filled ? "on" : undefined} />
            ))}
          </span>
          {legend}
        </li>
      ))}
    </ul>
  );
}

export function Gauges({ gauges, character }: { gauges: readonly Gauge[]; character: Character }): ReactNode {
  const supplies = gauges.filter((gauge) => gauge.kind === "supply");
  return (
    <>
      {gauges.map((gauge) => {
        if (gauge.kind === "track") return <Track key={gauge.label} track={gauge} character={character} />;
        if (gauge.kind === "bar") return <Points key={gauge.label} {...gauge} />;
        return gauge.kind === "calendar" && <Weeks key={gauge.kind} {...gauge} />;
      })}
      {supplies.length > 0 && <Supplies supplies={supplies} />}
    </>
  );
}

/** The first gauge, small enough for a row. */
export function Glance({ gauges: [gauge] }: { gauges: readonly Gauge[] }): ReactNode {
  if (gauge?.kind === "bar" && !gauge.isMinor) {
    return (
      <span className="glance">
        <span>
          <b>{signed(gauge.value)}</b> / {gauge.max}
        </span>
        <Fill {...gauge} />
      </span>
    );
  }
  return (
    gauge?.kind === "track" && (
      <span className="glance cells" role="img" aria-label={summaryOf(gauge)}>
        {upTo(gauge.boxes.length).map((at) => (
          <i key={at} className={gauge.boxes[at]?.isFilled ? "filled" : undefined}>
            {gauge.boxes[at]?.isFilled && at + 1}
          </i>
        ))}
      </span>
    )
  );
}
