import { at } from "../../../core/imports.ts";
import { numberIn } from "../../../core/read.ts";
import { refuse } from "../../../core/refusal.ts";
import { isHolder } from "../../../core/values.ts";

// Another tool's JSON can hold anything at any path.

export const textOf = (value: unknown): string => (isHolder(value) ? "" : String(value ?? "").trim());

export const textAt = (tree: unknown, path: string): string => textOf(at(tree, path));

export const numberAt = (tree: unknown, path: string): number | undefined => numberIn(textAt(tree, path));

export const few = <T>(items: T[]): T[] =>
  items.length > 3000 ? refuse("This character has a list that is past the limit of 3,000 things.") : items;

export const itemsOf = (value: unknown): unknown[] => (isHolder(value) ? few(Object.values(value)) : []);

export const itemsAt = (tree: unknown, path: string): unknown[] => itemsOf(at(tree, path));

export const sum = (numbers: number[]): number => numbers.reduce((total, one) => total + one, 0);

export const most = (numbers: (number | undefined)[]): number =>
  numbers.reduce((best: number, one) => Math.max(best, one ?? 0), 0);

export const modifierOf = (score: number | undefined): number | undefined =>
  score === undefined ? undefined : Math.floor((score - 10) / 2);
