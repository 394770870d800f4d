import type { ReactNode } from "react";
import type { Line } from "../../core/journal.ts";
import { Lines } from "../party/Lines.tsx";

const MOST_LINES = 6;

const gravity = ({ rule }: Line): number =>
  rule === "death" ? 2 : Number(rule === "wait-stopped" || rule === "warning");

/** The dangers among some lines: deaths first, and then those that are about to happen. */
export const gravest = (lines: readonly Line[]): Line[] =>
  lines.filter(({ tone }) => tone === "danger").sort((a, b) => gravity(b) - gravity(a));

/** What must not be missed in a long preview. */
export function GraveNews({ lines }: { lines: readonly Line[] }): ReactNode {
  const grave = gravest(lines);
  const most = Math.max(MOST_LINES, grave.filter(gravity).length);
  return (
    grave.length > 0 && (
      <section className="grave" aria-label="Grave news">
        <Lines lines={grave.slice(0, most)} timed={false} />
        {grave.length > most && <p className="muted">And {grave.length - most} more.</p>}
      </section>
    )
  );
}
