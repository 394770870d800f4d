import { useCallback, useEffect, useRef, useState } from "react";
import { Unavailable } from "../app/service.ts";

const EVERY = 800;

interface Live<V> {
  view: V | undefined;
  /** Why the view may be out of date. */
  trouble: string | undefined;
  /** The view as of this instant, ahead of the next render. */
  latest: { readonly current: V | undefined };
  setView(view: V): void;
  refresh(): Promise<void>;
}

/** Keeps a view fresh by asking whether it has changed. Unlike an event stream, that holds no connection open. */
export function useLive<V extends { tag: string }>(ask: (tag?: string) => Promise<V | undefined>): Live<V> {
  const [view, show] = useState<V>();
  const [trouble, setTrouble] = useState<string>();
  const latest = useRef<V>(undefined);

  const setView = useCallback((next: V) => {
    latest.current = next;
    show(next);
    setTrouble(undefined);
  }, []);
  const refresh = useCallback(async () => {
    const asked = latest.current;
    try {
      const next = await ask(asked?.tag);
      // An answer that an action has overtaken is out of date already.
      if (next && latest.current === asked) setView(next);
      setTrouble(undefined);
    } catch (error) {
      const comfort =
        error instanceof Unavailable ? " Nothing here is lost, and this page will carry on by itself." : "";
      setTrouble((error as Error).message + comfort);
    }
  }, [ask, setView]);

  useEffect(() => {
    let isOver = false;
    void (async () => {
      while (!isOver) {
        if (!document.hidden || !latest.current) await refresh();
        await new Promise((resolve) => setTimeout(resolve, EVERY));
      }
    })();
    return () => {
      isOver = true;
    };
  }, [refresh]);
  return { view, trouble, latest, setView, refresh };
}
