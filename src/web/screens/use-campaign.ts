import { useCallback, useEffect, useState } from "react";
import type { Done, View } from "../../app/service.ts";
import { momentSaid } from "../../core/calendar.ts";
import type { Line } from "../../core/journal.ts";
import type { Action } from "../../core/ruleset.ts";
import { count } from "../../core/words.ts";
import { service } from "../client.ts";
import { useLive, withItsGame } from "../live.ts";
import { Outbox, type OutboxState } from "../outbox.ts";
import { useLeaveGuard } from "../ui/use-leave-guard.ts";
import { resultOf } from "./result.ts";

/** A save that takes longer than this is mentioned, so that nobody takes their tap for a miss. */
const SLOW = 700;

/** What has just happened, or just failed to. */
export interface News {
  heading?: string | undefined;
  /** What the lines come to. It stands in for a heading. */
  result?: string | undefined;
  lines?: Line[];
  problem?: string | undefined;
}

export type Verb = "do" | "undo" | "redo";

interface Campaign {
  view: View | undefined;
  trouble: string | undefined;
  /** What to say of changes that are slow to be saved. */
  saving: string | undefined;
  news: News | undefined;
  setNews(news?: News): void;
  /** Settles once the change is saved or refused, however long that takes. */
  send(verb: Verb, action?: Action): Promise<void>;
}

function newsOf(verb: Verb, action: Action | undefined, before: View, { view, summary, lines }: Done): News {
  if (verb !== "do") return { heading: `${verb === "undo" ? "Undone" : "Redone"}: ${summary}` };
  // Standing orders are the means of a sequence, and not its news.
  if (action?.do === "sequence" && typeof action.title === "string")
    return {
      heading: action.title,
      lines: lines.filter(({ rule }) => !["sequence", "care", "orders-end"].includes(rule)),
    };
  if (action?.do !== "wait") return { lines, result: resultOf(before.world, view.world, lines) };
  // A wait has just been previewed, so only what is alarming bears repeating.
  const heading = `It is now ${momentSaid(view.world, view.world.minute)}.`;
  return { heading, lines: lines.filter(({ tone }) => tone === "danger") };
}

function useSaving({ unsaved, delay }: OutboxState): string | undefined {
  const [isSlow, setSlow] = useState(false);
  const isSaving = unsaved > 0;
  useLeaveGuard(isSaving);
  useEffect(() => {
    if (!isSaving) return setSlow(false);
    const timer = setTimeout(() => setSlow(true), SLOW);
    return () => clearTimeout(timer);
  }, [isSaving]);
  const changes = unsaved > 1 ? count(unsaved, "change") : "change";
  if (delay) return `${delay} Your ${changes} will be saved as soon as possible: there is no need to try again.`;
  return isSaving && isSlow ? `Saving your ${changes}…` : undefined;
}

export function useCampaign(id: string): Campaign {
  const { view, trouble, latest, setView, refresh } = useLive(
    useCallback((tag) => service.view({ id, tag }).then(withItsGame), [id]),
  );
  const [news, setNews] = useState<News>();
  const [state, setState] = useState<OutboxState>({ unsaved: 0 });
  const [outbox] = useState(() => new Outbox(setState));

  const send = useCallback(
    async (verb: Verb, action?: Action) => {
      const isQueued = !outbox.isEmpty;
      try {
        await outbox.add(JSON.stringify([verb, action]), latest.current as View, async (terms) => {
          const before = latest.current as View;
          const done = await (verb === "do" ? service.do({ id, action, ...terms }) : service[verb]({ id, ...terms }));
          setView(done.view);
          const next = newsOf(verb, action, before, done);
          // The news of the change ahead of this one has had no time to be read.
          setNews((last) =>
            isQueued
              ? {
                  ...next,
                  result: undefined,
                  problem: last?.problem,
                  lines: [...(last?.lines ?? []), ...(next.lines ?? [])],
                }
              : next,
          );
          return done;
        });
      } catch (error) {
        void refresh();
        throw error;
      }
    },
    [id, outbox, latest, setView, refresh],
  );
  return { view, trouble, saving: useSaving(state), news, setNews, send };
}
