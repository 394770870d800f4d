import { useEffectEvent, useLayoutEffect, useRef } from "react";
import { historyKey } from "../ui/keys.ts";

/** Takes Ctrl+Z and Ctrl+Y from the campaign, for the changes to one value. Returns the way to change it. */
export function useOwnUndo<T>(value: T[], set: (value: T[]) => void): (value: T[]) => void {
  const past = useRef<T[][]>([]);
  const future = useRef<T[][]>([]);
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const verb = historyKey(event);
    if (!verb) return;
    event.stopImmediatePropagation();
    if (document.querySelector("dialog")) return;
    event.preventDefault();
    const isRedo = verb === "redo";
    // What was supposed on an earlier visit is undone from the last to the first.
    const next = isRedo ? future.current.pop() : (past.current.pop() ?? (value.length > 0 && value.slice(0, -1)));
    if (!next) return;
    (isRedo ? past : future).current.push(value);
    set(next);
  });
  useLayoutEffect(() => {
    const listening = new AbortController();
    addEventListener("keydown", onKey, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (next) => {
    past.current.push(value);
    future.current = [];
    set(next);
  };
}
