import type { Path } from "./refusal.ts";

/** Whether two pieces of plain data are equal. */
export const isSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

export type Holder = Record<string | number, unknown>;

/** A list, or a group of fields. */
export const isHolder = (value: unknown): value is Holder => typeof value === "object" && value !== null;

/** Follows a path through data that may lack any step of it. */
export const valueAt = (holder: unknown, path: Path): unknown =>
  path.reduce((value, key) => (isHolder(value) ? value[key] : undefined), holder);
