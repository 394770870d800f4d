import { useCallback, useRef, useState } from "react";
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
  send(verb: Verb, fields?: object): Promise<void>;
}

export function useCampaign(api: string): Campaign {
  const { view, trouble, setView, refresh } = useLive<View>(api);
  const [news, setNews] = useState<News>();
  // A request that got no answer may have been applied. It is tried again on its old revision, so never applied twice.
  const unanswered = useRef<{ request: string; revision: number }>(undefined);
  const seen = view?.revision ?? 0;

  const send = useCallback(
    async (verb: Verb, fields: object = {}) => {
      const asked = JSON.stringify([verb, fields]);
      const revision = unanswered.current?.request === asked ? unanswered.current.revision : seen;
      unanswered.current = undefined;
      try {
        const { view, lines } = await request<Done>(`${api}/${verb}`, { ...fields, revision });
        setView(view);
        setNews({
          lines,
          ...(verb !== "do" && { heading: verb === "undo" ? `Undone: ${view.redo}` : `Redone: ${view.undo}` }),
        });
      } catch (error) {
        if (error instanceof Unreachable) unanswered.current = { request: asked, revision };
        void refresh();
        throw error;
      }
    },
    [api, seen, setView, refresh],
  );
  return { view, trouble, news, setNews, send };
}
