import { useSyncExternalStore } from "react";
import { rounded } from "../../core/money.ts";
import type { World } from "../../core/world.ts";

// What the advice may still lay out. It is not part of the campaign, so a page that is opened afresh spends nothing.

let left = 0;
/** What it was before each payment, by the world at the time, so that an undo brings it back. */
const earlier = new Map<string, number>();
const listeners = new Set<() => void>();

function change(amount: number): void {
  left = amount;
  for (const listener of listeners) listener();
}

export function setBudget(amount: number): void {
  earlier.clear();
  change(amount);
}

const budgetIn = (world: World | undefined): number =>
  (earlier.size > 0 ? earlier.get(JSON.stringify(world)) : undefined) ?? left;

/** Takes what was paid in this world from its budget. */
export function spendFrom(world: World, amount: number): void {
  if (amount === 0) return;
  const before = budgetIn(world);
  earlier.set(JSON.stringify(world), before);
  change(rounded(Math.max(0, before - amount)));
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useBudget = (world: World | undefined): number => useSyncExternalStore(subscribe, () => budgetIn(world));
