import { useState, useSyncExternalStore } from "react";
import { LIMITS } from "../../core/limits.ts";
import { mustBeShortEnough } from "../../core/rules.ts";
import { textOf } from "../../files/text.ts";
import { withStorage } from "../ui/storage.ts";

// Each key is stored as it is typed. Tabs that have one draft open share its text, so neither can undo the other's.

export interface Draft {
  text: string;
  /** The text that it was begun from. */
  from?: string | undefined;
  at: number;
}

const PREFIX = "rules draft ";

/** Those that the browser would not store. They last as long as the page. */
const unkept = new Map<string, string>();

const stored = (id: string): string | undefined =>
  unkept.get(id) ?? withStorage((storage) => storage.getItem(PREFIX + id)) ?? undefined;

export const newId = (): string => String(crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36));

export function keep(id: string, draft: Draft | undefined): void {
  const json = JSON.stringify(draft);
  const isKept = withStorage((storage) => {
    if (draft) storage.setItem(PREFIX + id, json);
    else storage.removeItem(PREFIX + id);
    return true;
  });
  if (draft && !isKept) unkept.set(id, json);
  else unkept.delete(id);
  dispatchEvent(new Event("storage"));
}

function onChange(listener: () => void): () => void {
  const listening = new AbortController();
  // A tab that was asleep has missed the news.
  for (const type of ["storage", "focus", "pageshow"]) addEventListener(type, listener, listening);
  return () => listening.abort();
}

function all(): (Draft & { id: string })[] {
  const keys = withStorage(Object.keys)?.filter((key) => key.startsWith(PREFIX)) ?? [];
  const ids = new Set([...keys.map((key) => key.slice(PREFIX.length)), ...unkept.keys()]);
  return Array.from(ids, (id) => ({ ...JSON.parse(stored(id) ?? "{}"), id })).sort((a, b) => b.at - a.at);
}

/** The latest first. */
export const useDrafts = (): ReturnType<typeof all> =>
  JSON.parse(useSyncExternalStore(onChange, () => JSON.stringify(all())));

export interface Writing {
  text: string;
  /** The original has changed since the draft was begun from it. */
  isBehind: boolean;
  isUnkept: boolean;
  write(text: string): void;
}

/** Nothing is stored until the `original` is changed. Without one, it is the draft as it was first seen. */
export function useWriting(id: string, original?: string): Writing | undefined {
  const json = useSyncExternalStore(onChange, () => stored(id));
  const draft: Draft | undefined = json && JSON.parse(json);
  const [first] = useState(draft?.text);
  const text = draft?.text ?? original ?? first;
  if (text === undefined) return undefined;
  const from = text === original ? original : draft?.from;
  return {
    text,
    isBehind: from !== original,
    isUnkept: unkept.has(id),
    write: (next) => keep(id, next === original ? undefined : { text: next, from, at: Date.now() }),
  };
}

/** A text box knows only one kind of line break. */
export const asTyped = (text: string): string => text.replace(/\r\n?/g, "\n");

/** Opens a file as a draft of its own, unless there is one just like it. */
export async function openRules(file: File): Promise<void> {
  // No character takes more than four bytes.
  const text = asTyped(textOf(new Uint8Array(await file.slice(0, 4 * LIMITS.rulesBytes + 4).arrayBuffer())));
  mustBeShortEnough(text.length);
  const id = all().find((draft) => draft.text === text && !draft.from)?.id ?? newId();
  keep(id, { text, at: Date.now() });
  location.assign(`#rules/draft/${id}`);
}

/** Found without parsing, since a draft may be broken. */
export const titleIn = (text: string): string =>
  /(?:^title|"title"): *["']?(.{1,100})/m.exec(text)?.[1]?.replace(/(["'](,.*)?|\s+#.*)?\s*$/, "") || "Untitled rules";
