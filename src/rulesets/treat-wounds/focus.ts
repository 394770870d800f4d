import { duration } from "../../core/clock.ts";
import { asBelieved, update } from "../../core/secrets.ts";
import { count } from "../../core/words.ts";
import { isAwake, type Pathfinder, type StepScene, setFree } from "./character.ts";
import type { Settings } from "./settings.ts";

export const focusLeft = ({ focus, focusSpent }: Pathfinder): number => Math.max(0, focus - focusSpent);

export const healsByFocus = ({ focus, focusHealing }: Pathfinder): boolean => focus > 0 && focusHealing !== null;

const spend = (healer: Pathfinder, isUnseen: boolean): void =>
  update(healer, "focusSpent", (spent) => Math.min(healer.focus, spent + 1), isUnseen && !healer.hidden);

export const spendFocus = (_scene: StepScene, healer: Pathfinder): void => spend(healer, false);
const spendFocusUnseen = (_scene: StepScene, healer: Pathfinder): void => spend(healer, true);

/** The healer's step, for this patient. */
export const spendFocusOn = ({ hidden }: Pathfinder): typeof spendFocus => (hidden ? spendFocusUnseen : spendFocus);

export const canRefocus = (one: Pathfinder): boolean =>
  isAwake(one) && one.refocusFor === 0 && (one.busyFor === 0 || one.refocusesWhileTreating);

/** The points that are still to return in so many minutes of refocusing. Each does at the end of its own ten. */
export const pointsIn = (minutes: number, { refocusMinutes }: Settings): number =>
  Math.ceil(Math.max(0, minutes) / refocusMinutes);

export function beginRefocus(scene: StepScene, healer: Pathfinder, points: number): void {
  if (!canRefocus({ ...healer, refocusFor: 0 })) setFree(scene, healer);
  healer.refocusFor = points * scene.world.settings.refocusMinutes;
  const detail = points > asBelieved(healer).focusSpent ? { gmOnly: true as const } : {};
  scene.journal?.say("refocus", [healer], `${healer.name} refocuses for ${duration(healer.refocusFor)}.`, detail);
}

export function refocusFor({ world, journal }: StepScene, healer: Pathfinder, minutes: number): void {
  const before = pointsIn(healer.refocusFor, world.settings);
  healer.refocusFor = Math.max(0, healer.refocusFor - minutes);
  for (let due = before - pointsIn(healer.refocusFor, world.settings); due > 0 && healer.focusSpent > 0; due--) {
    const detail = "focusSpent" in healer.believed ? { gmOnly: true as const } : {};
    update(healer, "focusSpent", (spent) => Math.max(0, spent - 1));
    const text = `${healer.name} has refocused, and has ${count(focusLeft(healer), "focus point")}.`;
    journal?.say("refocus", [healer], text, detail);
  }
}
