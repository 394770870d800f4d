import type { Line } from "../core/journal.ts";
import { fits, restored } from "./changes.ts";
import { type History, isWellFormed } from "./history.ts";
import { DAMAGED_ACTION, type Entry, STANDINGS } from "./store.ts";

// Format 1 was played without a look at its old entries, so damage to one must not end the campaign now.

const NOTICE =
  "Some of this campaign's history was damaged before its upgrade, and cannot be undone or redone. Look the party over, in case a figure has been changed.";

/** The latest entry that cannot be undone with certainty, or 0. */
function lastUnsound(history: History): number {
  let { world } = history;
  const nextToChange = new Map<string, number>();
  for (const entry of history.entries(true)) {
    const { id, standing, changes } = entry;
    if (standing !== "done") continue;
    if (!isWellFormed(entry)) return id;
    const misfits = changes.filter((patch) => !fits(world, [patch], "after"));
    // Where two entries disagree about a value, the later may be the one that is wrong.
    if (misfits.length > 0) return Math.max(...misfits.map(([path]) => nextToChange.get(String(path)) ?? id));
    for (const [path] of changes) nextToChange.set(String(path), id);
    world = restored(world, changes, "before");
  }
  return 0;
}

/** The first entry that cannot be redone. */
function firstUnsound(history: History): number {
  let { world } = history;
  for (const entry of history.entries(false)) {
    if (entry.standing !== "undone") continue;
    if (!isWellFormed(entry) || !fits(world, entry.changes, "before")) return entry.id;
    world = restored(world, entry.changes, "after");
  }
  return Number.POSITIVE_INFINITY;
}

/** The history with every line that can be read. Undo and redo stop where it is damaged, and a last line says so. */
export function salvaged(history: History): History {
  const [last, first] = [lastUnsound(history), firstUnsound(history)];
  let latest = 0;
  for (const { id, standing } of history.entries(false)) if (standing === "done") latest = id;
  const { minute } = history.world;
  const notice: Line = { minute, rule: "damaged", text: NOTICE, characters: [], ids: [], conditions: [], gmOnly: true };
  const blank = { at: new Date(0).toISOString(), action: DAMAGED_ACTION, rolls: [], lines: [], changes: [] };

  function mended(old: Entry): Entry {
    const { id } = old;
    const isDropped = !STANDINGS.includes(old.standing) || (old.standing === "undone" && id >= first);
    const entry: Entry = { ...(isWellFormed(old) ? old : blank), id, standing: isDropped ? "dropped" : old.standing };
    if (id <= last) entry.changes = [];
    if (id === last) entry.action = DAMAGED_ACTION;
    if (id === latest) entry.lines = [...entry.lines, notice];
    return entry;
  }

  return {
    ...history,
    *entries(newestFirst) {
      for (const entry of history.entries(newestFirst)) yield mended(entry);
    },
  };
}
