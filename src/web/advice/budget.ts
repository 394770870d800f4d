import { useEffect, useSyncExternalStore } from "react";
import { rounded } from "../../core/money.ts";
import type { World } from "../../core/world.ts";

// What the advice may still lay out, and whether it may use what is limited by the day.
// It is not part of the campaign, so a page that is opened afresh spends nothing.

let left = 0;
let mayUseDailies = false;
let present: World | undefined;
/** What it was in each state of the campaign since it was set, so that undo and redo bring it along. */
const byWorld = new Map<string, number>();
const listeners = new Set<() => void>();

function change(amount: number, world: World | undefined): void {
  left = amount;
  if (world) byWorld.set(JSON.stringify(world), amount);
  for (const listener of listeners) listener();
}

export function setBudget(amount: number): void {
  byWorld.clear();
  change(amount, amount > 0 ? present : undefined);
}

export function allowDailies(isAllowed: boolean): void {
  mayUseDailies = isAllowed;
  change(left, undefined);
}

/** Takes from the budget what an action has just paid. The world that it led to may not be in view yet. */
export function spendFrom(before: World, amount: number): void {
  if (amount > 0) change(rounded(Math.max(0, left - amount)), present === before ? undefined : present);
}

/** Keeps the budget in step with a campaign, for as long as that is open. */
export function useBudgetOf(world: World): void {
  useEffect(() => {
    present = world;
    if (byWorld.size > 0) change(byWorld.get(JSON.stringify(world)) ?? left, world);
  }, [world]);
  useEffect(
    () => () => {
      allowDailies(false);
      setBudget(0);
    },
    [],
  );
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useBudget = (): number => useSyncExternalStore(subscribe, () => left);

/** As a plan's option, which is left out unless it is allowed. */
export const useDailies = (): true | undefined => useSyncExternalStore(subscribe, () => mayUseDailies) || undefined;
