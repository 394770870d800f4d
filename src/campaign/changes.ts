import type { Path } from "../core/refusal.ts";

/** One value of the world, before and after an action. Undo and redo put these back, and work nothing out. */
export type Change = readonly [path: Path, before: unknown, after: unknown];

type Holder = Record<string | number, unknown>;

const isHolder = (value: unknown): value is Holder => typeof value === "object" && value !== null;

/** As deep as a character's fields. Anything deeper is kept whole. */
const DEPTH = 3;

export function changesBetween(before: unknown, after: unknown, path: Path = []): Change[] {
  if (before === after) return [];
  const isFigures = Array.isArray(before) && !isHolder(before[0]);
  if (isHolder(before) && isHolder(after) && path.length < DEPTH && !isFigures) {
    const keys = Object.keys(before);
    if (String(keys) === String(Object.keys(after))) {
      return keys.flatMap((key) =>
        changesBetween(before[key], after[key], [...path, Array.isArray(before) ? Number(key) : key]),
      );
    }
  }
  return JSON.stringify(before) === JSON.stringify(after) ? [] : [[path, before, after]];
}

function withValue(holder: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const next = withValue((holder as Holder)[key], rest, value);
  return Array.isArray(holder) ? holder.with(Number(key), next) : { ...(holder as Holder), [key]: next };
}

export const valueAt = (holder: unknown, path: Path): unknown =>
  path.reduce((value, key) => (isHolder(value) ? value[key] : undefined), holder);

export const restored = <W>(world: W, changes: readonly Change[], side: "before" | "after"): W =>
  changes.reduce(
    (value, [path, before, after]) => withValue(value, path, side === "before" ? before : after) as W,
    world,
  );
