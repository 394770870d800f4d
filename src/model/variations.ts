import { isHolder } from "../core/values.ts";
import { Tuples } from "./tuples.ts";

/**
 * Gives one result for all records that are equal in every field, so no field can be left out by mistake. The records
 * have the same fields in the same order, as copies of one character do.
 * A record is known by the fields in which it differs from the first, as a path through a tree.
 */
export class Variations<T extends object, R> {
  /** One record is edited over and over, since copying a copy is slow. */
  private readonly draft: T;
  private readonly usual: unknown[];
  private readonly onText: ((length: number) => void) | undefined;
  private readonly make: (record: T) => R;
  /** Each is a node, a field and a value. A node's number is 1 more than its branch's. */
  private readonly branches = new Tuples(3);
  private readonly branch = [0, 0, 0];
  private readonly results: (R | undefined)[] = [undefined];
  private readonly codes = new Map<unknown, number>();
  private readonly texts = new Map<unknown, number>();
  private readonly objects = new WeakMap<object, number>();

  /** `onText` is told the length of each list or record that has to be spelled out. */
  constructor(first: T, make: (record: T) => R, onText?: (length: number) => void) {
    this.onText = onText;
    // Objects that are parsed share one shape, which is much faster to read and to copy.
    this.draft = JSON.parse(JSON.stringify(first, (_key, value) => value ?? null));
    this.usual = Object.values(first).map(frozen);
    this.make = make;
  }

  /** The record with these values, to be edited and then given to `keep`. */
  open(values: readonly unknown[]): T {
    const { draft } = this;
    let field = 0;
    for (const key in draft) {
      const value = values[field++] as T[typeof key];
      if (draft[key] !== value) draft[key] = value;
    }
    if (field !== values.length) throw new Error("A character has gained a field. Give it a first value in `create`.");
    return draft;
  }

  keep(): R {
    const { branch, results, usual, draft } = this;
    let node = 0;
    let field = 0;
    for (const key in draft) {
      const value = draft[key];
      if (value !== usual[field]) {
        const code = this.codeOf(value);
        if (typeof value !== "object" || code !== this.codeOf(usual[field])) {
          branch[0] = node;
          branch[1] = field;
          branch[2] = code;
          node = this.branches.numberOf(branch) + 1;
          if (node === results.length) results.push(undefined);
        }
      }
      field++;
    }
    results[node] ??= this.make({ ...draft });
    return results[node] as R;
  }

  /** Small whole numbers are even, and everything else is numbered in odd turn. */
  private codeOf(value: unknown): number {
    if (typeof value === "number" && value === (value << 2) >> 2) return 2 * value;
    if (typeof value === "boolean") return value ? -1 : -3;
    const isObject = isHolder(value);
    let code = isObject ? this.objects.get(value) : this.codes.get(value);
    if (code === undefined) {
      const key = isObject ? JSON.stringify(value) : value;
      if (isObject) this.onText?.((key as string).length);
      const codes = isObject ? this.texts : this.codes;
      code = codes.get(key) ?? 2 * (this.codes.size + this.texts.size) + 1;
      codes.set(key, code);
      if (isObject) this.objects.set(frozen(value), code);
    }
    return code;
  }
}

/** A list is known by its identity, so a rule that edited one in place would seem to do nothing. Now it throws. */
function frozen<T>(value: T): T {
  if (isHolder(value) && !Object.isFrozen(value)) for (const part of Object.values(Object.freeze(value))) frozen(part);
  return value;
}
