import { useCallback, useEffect, useRef, useState } from "react";
import { type PlayersView, Unavailable } from "../app/service.ts";
import { fetchGameOf } from "../rulesets/index.ts";

const EVERY = 800;
/** An answer that takes this long no longer holds up the next question. */
const HUNG = 5000;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** A view can be drawn only once its game has been fetched. */
export async function withItsGame<V extends PlayersView>(view: V | undefined): Promise<V | undefined> {
  if (view) await fetchGameOf(view.world);
  return view;
}

/** For a view that has no tag of its own. Nothing, if it is the same as the `last`. */
export function unlessSame<V extends object>(view: V, last: string | undefined): (V & { tag: string }) | undefined {
  const tag = JSON.stringify(view);
  return tag === last ? undefined : { ...view, tag };
}

/** For an effect, which returns what this does: an answer that comes after its clean-up is dropped. */
export function whileWanted<T>(
  answer: Promise<T>,
  take: (value: T) => void,
  complain: (problem: string) => void,
): () => void {
  let isWanted = true;
  answer.then(
    (value) => isWanted && take(value),
    (error: Error) => complain(error.message),
  );
  return () => {
    isWanted = false;
  };
}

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
  const turns = useRef({ asked: 0, answered: 0 });

  const setView = useCallback((next: V) => {
    latest.current = next;
    show(next);
    setTrouble(undefined);
  }, []);
  const refresh = useCallback(async () => {
    const asked = latest.current;
    const turn = ++turns.current.asked;
    try {
      const next = await ask(asked?.tag);
      // An answer that an action has overtaken is out of date already.
      if (next && latest.current === asked) setView(next);
      turns.current.answered = Math.max(turn, turns.current.answered);
      setTrouble(undefined);
    } catch (error) {
      if (turn < turns.current.answered) return;
      const comfort =
        error instanceof Unavailable ? " Nothing here is lost, and this page will carry on by itself." : "";
      setTrouble((error as Error).message + comfort);
    }
  }, [ask, setView]);

  useEffect(() => {
    let isOver = false;
    void (async () => {
      while (!isOver) {
        if (!document.hidden || !latest.current) await Promise.race([refresh(), pause(HUNG)]);
        await pause(EVERY);
      }
    })();
    // A request that was on its way when a phone fell asleep may hang, so waking asks afresh.
    const listening = new AbortController();
    const wake = (): void => void (document.hidden || refresh());
    document.addEventListener("visibilitychange", wake, listening);
    addEventListener("online", wake, listening);
    return () => {
      isOver = true;
      listening.abort();
    };
  }, [refresh]);
  return { view, trouble, latest, setView, refresh };
}
