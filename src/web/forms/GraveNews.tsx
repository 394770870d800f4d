import type { ReactNode } from "react";
import type { Line } from "../../core/journal.ts";
import { useGame } from "../game.ts";
import { Lines } from "../party/Lines.tsx";

const MOST_LINES = 6;

const gravity = ({ rule }: Line): number =>
  rule === "death" ? 2 : Number(rule === "wait-stopped" || rule === "warning");

/** The dangers among some lines: deaths first, and then those that are about to happen. */
export const gravest = (lines: readonly Line[]): Line[] =>
  lines.filter(({ tone }) => tone === "danger").sort((a, b) => gravity(b) - gravity(a));

/** What must not be missed in a long preview. It lies ahead, so each line has its time. */
export function GraveNews({ lines, stops }: { lines: readonly Line[]; stops?: boolean }): ReactNode {
  const { minute, settings } = useGame().world;
  const grave = gravest(lines);
  const most = Math.max(MOST_LINES, grave.filter(gravity).length);
  const isLastRound = grave.some((line) => line.rule === "death" && line.minute <= minute + settings.roundMinutes);
  return (
    grave.length > 0 && (
      <section className="grave" aria-label="Grave news">
        <Lines lines={grave.slice(0, most)} />
        {grave.length > most && <p className="muted">And {grave.length - most} more.</p>}
        {stops && isLastRound && (
          <p>
            This is already the last round before that death, so the wait cannot stop short of it. To prevent it, close
            this and act now.
          </p>
        )}
      </section>
    )
  );
}
