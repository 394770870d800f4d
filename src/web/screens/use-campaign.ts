import { useCallback, useRef, useState } from "react";
import type { Action } from "../../core/action.ts";
import { moment } from "../../core/clock.ts";
import type { Line } from "../../core/journal.ts";
import type { Done, View } from "../../server/api.ts";
import { request, Unreachable } from "../client.ts";
import { useLive } from "../live.ts";

/** What has just happened, or just failed to. */
export interface News {
  heading?: string;
  lines?: Line[];
  problem?: string;
}

export type Verb = "do" | "undo" | "redo";

interface Campaign {
  view: View | undefined;
  trouble: string | undefined;
  news: News | undefined;
  setNews(news?: News): void;
  send(verb: Verb, fields?: { action?: Action }): Promise<void>;
}

function newsOf(verb: Verb, action: Action | undefined, { view, lines }: Done): News {
  if (verb !== "do") return { heading: verb === "undo" ? `Undone: ${view.redo}` : `Redone: ${view.undo}` };
  if (action?.do !== "wait") return { lines };
  // A wait has just been previewed, so only what is alarming bears repeating.
  const heading = `It is now ${moment(view.world.minute, view.world.settings.dawnHour)}.`;
  return { heading, lines: lines.filter(({ tone }) => tone === "danger") };
}

export function useCampaign(api: string): Campaign {
  const { view, trouble, setView, refresh } = useLive<View>(api);
  const [news, setNews] = useState<News>();
  // A request that got no answer may have been applied. It is tried again on its old stamp, so never applied twice.
  const unanswered = useRef<{ request: string; stamp: string }>(undefined);
  const seen = view?.tag ?? "";

  const send = useCallback(
    async (verb: Verb, fields: { action?: Action } = {}) => {
      const asked = JSON.stringify([verb, fields]);
      const stamp = unanswered.current?.request === asked ? unanswered.current.stamp : seen;
      unanswered.current = undefined;
      try {
        const done = await request<Done>(`${api}/${verb}`, { ...fields, seen: stamp });
        setView(done.view);
        setNews(newsOf(verb, fields.action, done));
      } catch (error) {
        if (error instanceof Unreachable) unanswered.current = { request: asked, stamp };
        void refresh();
        throw error;
      }
    },
    [api, seen, setView, refresh],
  );
  return { view, trouble, news, setNews, send };
}
