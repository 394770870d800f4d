import * as z from "zod";
import type { Line } from "../core/journal.ts";
import { Refusal } from "../core/refusal.ts";
import type { Action } from "../core/ruleset.ts";
import type { World } from "../core/world.ts";
import { changesBetween, fits, restored, type Side } from "./changes.ts";
import type { Migration, Stored } from "./migrations/migration.ts";
import { Damaged, type Entry, STANDINGS } from "./store.ts";
import { mustBePlayable } from "./stored-world.ts";

/** A stored campaign of any format. Its entries come one at a time, so that there can be any number of them. */
export interface History {
  world: World;
  /** Its records are known to be as they were written, so that its worlds need no check. */
  isIntact: boolean;
  entries(newestFirst: boolean): Iterable<Entry>;
}

const list = z.array(z.unknown());
const entryShape = z.object({
  at: z.iso.datetime({ offset: true }),
  standing: z.enum(STANDINGS),
  action: z.object({ do: z.string() }),
  rolls: list,
  lines: z.array(z.object({ minute: z.int(), rule: z.string(), text: z.string(), characters: list, conditions: list })),
  changes: z.array(z.tuple([list], z.unknown())),
});

export const isWellFormed = (entry: Entry): boolean => entryShape.safeParse(entry).success;

/** The world on one side of an entry, given the world on its other side. */
export function across(world: World, { id, changes }: Entry, to: Side): World {
  if (!fits(world, changes, to === "before" ? "after" : "before"))
    throw new Damaged(`entry ${id} does not fit the rest`);
  return restored(world, changes, to);
}

function startOf(history: History): World {
  let { world } = history;
  for (const entry of history.entries(true)) if (entry.standing === "done") world = across(world, entry, "before");
  return world;
}

/** An old world, and then what each migration in turn has made of it. */
type Stages = Stored[];

function stagesOf(old: World, migrations: readonly Migration[], before: Stages = [], action?: Action): Stages {
  const stages: Stages = [old];
  for (const [at, migration] of migrations.entries())
    stages.push(migration.world(stages[at] as Stored, before[at + 1], action));
  return stages;
}

const oldest = (stages: Stages): World => stages[0] as World;
const newest = (stages: Stages): World => stages.at(-1) as World;

function migrated(entry: Entry, migrations: readonly Migration[], before: Stages, after: Stages): Entry {
  const lines = migrations.reduce<Stored[]>(
    (old, migration, at) => migration.lines?.(old, before[at + 1] as Stored, after[at + 1] as Stored) ?? old,
    entry.lines,
  ) as Line[];
  // A dropped entry is never applied again, so its patches stay as a record of what it did.
  const isKept = entry.standing === "dropped" || [before, after].every((side) => oldest(side) === newest(side));
  return { ...entry, lines, changes: isKept ? entry.changes : changesBetween(newest(before), newest(after)) };
}

function walk(history: History, migrations: readonly Migration[], keep: (entry: Entry) => void): World {
  let before = stagesOf(startOf(history), migrations);
  const start = newest(before);
  let present = start;
  let count = 0;
  let isFuture = false;
  for (const old of history.entries(false)) {
    const { id, standing } = old;
    if (id !== ++count) throw new Damaged("an entry is missing");
    if (isFuture && standing === "done") throw new Damaged(`entry ${id} does not fit the rest`);
    isFuture ||= standing === "undone";
    const after =
      standing === "dropped" ? before : stagesOf(across(oldest(before), old, "after"), migrations, before, old.action);
    const entry = migrated(old, migrations, before, after);
    if (!isWellFormed(entry)) throw new Damaged(`entry ${id} cannot be read`);
    keep(entry);
    if (standing === "done") present = newest(after);
    before = after;
  }
  if (!history.isIntact) for (const world of new Set([present, start, newest(before)])) mustBePlayable(world);
  return present;
}

/**
 * Reads a whole history, undoing and redoing it on paper to see that each entry meets the world that it left. Hands
 * `keep` each entry as the migrations make it, and returns the present world. Throws `Damaged` if it does not add up.
 */
export function readThrough(history: History, migrations: readonly Migration[], keep: (entry: Entry) => void): World {
  try {
    return walk(history, migrations, keep);
  } catch (error) {
    // Data of the wrong shape trips whatever reads it. A failing disk is another matter.
    const isData = error instanceof TypeError || error instanceof RangeError || error instanceof Refusal;
    throw isData ? new Damaged("its party or its history cannot be read", { cause: error }) : error;
  }
}
