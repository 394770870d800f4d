import { type ReactNode, useContext, useMemo } from "react";
import { momentSaid } from "../../core/calendar.ts";
import type { Line } from "../../core/journal.ts";
import type { Outcome } from "../../core/play.ts";
import { SupposingContext, useGame } from "../game.ts";
import { Lines } from "../party/Lines.tsx";
import { Changes } from "./Changes.tsx";
import { lostCare } from "./lost-care.ts";

const MOST_LINES = 60;

const useHeading = (): string => (useContext(SupposingContext) ? "What would happen" : "What will happen");

/** An outcome's own lines, and what a change of sheet or place will cost those who are under orders. */
function useLines({ action, lines, world: after }: Outcome): Line[] {
  const { ruleset, world } = useGame();
  const isChange = ["set", "move", "set-place"].includes(action.do);
  const lost = useMemo(() => (isChange ? lostCare(ruleset, world, after) : []), [ruleset, world, after, isChange]);
  return [...lines, ...lost];
}

/** What an action will do, in the order that it happens. */
export function Preview({ outcome }: { outcome: Outcome }): ReactNode {
  const { action, world, rolls } = outcome;
  const lines = useLines(outcome);
  const heading = useHeading();
  const { ruleset } = useGame();
  // A rest of the party's is a wait, and a spell that takes time is an act.
  const isWait = action.do === "wait" || (ruleset.actions[action.do]?.takesTime === true && !action.healer);
  if (!isWait && lines.length === 0) return null;
  return (
    <section className="preview" aria-label="Preview">
      <h3>{isWait ? `Until ${momentSaid(world, world.minute)}` : heading}</h3>
      {isWait ? <Changes after={world} lines={lines} /> : <Lines lines={lines.slice(-MOST_LINES)} timed={false} />}
      {!isWait && lines.length > MOST_LINES && <p className="muted">These are the last of {lines.length} lines.</p>}
      {rolls.some(({ typed }) => !typed) && <p className="muted">The dice are rolled: this is what you will get.</p>}
    </section>
  );
}

/** What an edit will do, to go beside its button: the gravest first, and last what it says of itself. */
export function Consequences({ outcome }: { outcome: Outcome }): ReactNode {
  const { action } = outcome;
  const lines = useLines(outcome);
  const heading = useHeading();
  const rank = ({ tone, rule }: Line): number =>
    tone === "danger" ? 0 : tone === "bad" ? 1 : rule === action.do ? 3 : 2;
  const sorted = lines.toSorted((a, b) => rank(a) - rank(b));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must be able to scroll it
    <section className="preview consequences" aria-label={heading} tabIndex={0}>
      <h3>{heading}</h3>
      <Lines lines={sorted.slice(0, MOST_LINES)} timed={false} />
      {lines.length > MOST_LINES && <p className="muted">And {lines.length - MOST_LINES} more.</p>}
    </section>
  );
}
