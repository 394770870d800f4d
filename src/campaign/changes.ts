import type { Path } from "../core/refusal.ts";
import { type Holder, isHolder, isSame, valueAt } from "../core/values.ts";

/**
 * One value of the world, before and after an action. Undo and redo put these back, and work nothing out.
 * With `from`, the values are the items of a list that were replaced, starting at that index.
 */
export type Patch = readonly [path: Path, before: unknown, after: unknown, from?: number];

export type Side = "before" | "after";

/** As deep as a character's fields. Anything deeper is kept whole. */
const DEPTH = 3;

export function changesBetween(before: unknown, after: unknown, path: Path = []): Patch[] {
  if (before === after) return [];
  if (Array.isArray(before) && Array.isArray(after) && path.length === 1 && before.length !== after.length)
    return [spliceOf(path, before, after)];
  const isFigures = Array.isArray(before) && !isHolder(before[0]);
  if (isHolder(before) && isHolder(after) && path.length < DEPTH && !isFigures) {
    const keys = Object.keys(before);
    const later = Object.keys(after);
    if (keys.length === later.length && keys.every((key, at) => key === later[at])) {
      const [olds, news] = [Object.values(before), Object.values(after)];
      return keys
        .filter((_, at) => olds[at] !== news[at])
        .flatMap((key) =>
          changesBetween(before[key], after[key], [...path, Array.isArray(before) ? Number(key) : key]),
        );
    }
  }
  return isSame(before, after) ? [] : [[path, before, after]];
}

/** So that one who joins or leaves does not store the whole party again. */
function spliceOf(path: Path, before: unknown[], after: unknown[]): Patch {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shortest && isSame(before[head], after[head])) head++;
  while (head + tail < shortest && isSame(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  return [path, before.slice(head, before.length - tail), after.slice(head, after.length - tail), head];
}

function withValue(holder: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const next = withValue((holder as Holder)[key], rest, value);
  return Array.isArray(holder) ? holder.with(Number(key), next) : { ...(holder as Holder), [key]: next };
}

export function restored<W>(world: W, changes: readonly Patch[], side: Side): W {
  return changes.reduce((value, [path, before, after, from]) => {
    const [now, wanted] = (side === "before" ? [after, before] : [before, after]) as [unknown[], unknown[]];
    const next =
      from === undefined ? wanted : (valueAt(value, path) as unknown[]).toSpliced(from, now.length, ...wanted);
    return withValue(value, path, next) as W;
  }, world);
}

/** Whether the world is as the changes have it on one side. */
export const fits = (world: unknown, changes: readonly Patch[], side: Side): boolean =>
  changes.every(([path, before, after, from]) => {
    const [found, expected] = [valueAt(world, path), side === "before" ? before : after] as [unknown[], unknown[]];
    return isSame(from === undefined ? found : found.slice(from, from + expected.length), expected);
  });
