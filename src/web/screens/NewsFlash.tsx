import { X } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { Lines } from "../party/Lines.tsx";
import { Button, Problem } from "../ui/Button.tsx";
import type { News } from "./use-campaign.ts";

const MOST_LINES = 4;
const LASTS = 9000;

export function NewsFlash({ news, onClose }: { news: News | undefined; onClose(): void }): ReactNode {
  const { heading, lines = [], problem } = news ?? {};
  const close = useEffectEvent(onClose);
  useEffect(() => {
    const leaving = new AbortController();
    addEventListener("hashchange", () => close(), leaving);
    // Dice and dangers stay until they are put away.
    const stays = !news || news.problem || news.lines?.some(({ dice, tone }) => dice || tone === "danger");
    const timer = stays ? undefined : setTimeout(close, LASTS);
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [news]);
  return (
    <div role="status" className="news">
      {(heading || problem || lines.length > 0) && (
        <div>
          <div>
            <Problem>{problem}</Problem>
            {heading && <b>{heading}</b>}
            {lines.length > 0 && <Lines lines={lines.slice(-MOST_LINES)} timed={false} />}
            {lines.length > MOST_LINES && (
              <p className="muted">The journal has {lines.length - MOST_LINES} more before these.</p>
            )}
          </div>
          <Button className="quiet" icon={X} label="Put this away" onClick={onClose} />
        </div>
      )}
    </div>
  );
}
