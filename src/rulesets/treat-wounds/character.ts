import type { Scene as AnyScene, StepScene as AnyStepScene } from "../../core/ruleset.ts";
import type { Place as AnyPlace, World as AnyWorld, Id } from "../../core/world.ts";
import type { Adventurer } from "../../mechanics/hit-points.ts";
import type { SpellSlots } from "../../mechanics/spell-slots.ts";
import type { Medicine, Settings } from "./settings.ts";

export const FEATS = [
  "assurance",
  "battle-medicine",
  "continual-recovery",
  "godless-healing",
  "medic",
  "risky-surgery",
  "robust-health",
  "ward-medic",
] as const;
export type Feat = (typeof FEATS)[number];

export const TASKS = ["treatment", "hour", "refocusing"] as const;
export type Task = (typeof TASKS)[number];

/** Something between a patient and a healer that has so many minutes to run. */
export interface Timer {
  readonly healer: Id;
  readonly minutes: number;
}

/** Every timer counts the minutes that are left, so that like states are equal at any hour. */
export interface Pathfinder extends Adventurer, SpellSlots {
  con: number;
  wounded: number;
  medicine: Medicine | null;
  feats: readonly Feat[];
  focus: number;
  focusHealing: number | string | null;

  focusSpent: number;
  /** The minutes of rest at full hit points. They are counted only while `wounded`. */
  restedFor: number;
  /** Until they can have Treat Wounds again. */
  immuneFor: number;
  /** Until they can have each healer's Battle Medicine again. */
  battleMedicine: readonly Timer[];
  /** Treatments that are going on for the full hour, with what each will heal at its end. */
  hours: readonly (Timer & { readonly amount: number })[];
  /** Who has a standing order to spend their focus points on them. */
  focusCare: Id | null;

  busyFor: number;
  busyWith: Task | null;
  /** The patients whom they have begun on in this minute. */
  begun: number;
  /** All those patients are hidden from the players, who must not see anyone busy with them. */
  busyUnseen: boolean;
}

export interface Place extends AnyPlace {
  readonly medicine?: Medicine | null | undefined;
}

export type World = AnyWorld<Pathfinder, Settings, Place>;
export type Scene = AnyScene<World>;
export type StepScene = AnyStepScene<World>;

/** The minutes between a plan's choices. */
export const STEP = 10;

export const NONE: readonly never[] = [];

/** No timer is running, and no order stands. */
export const AT_LEISURE = {
  restedFor: 0,
  immuneFor: 0,
  battleMedicine: NONE,
  hours: NONE,
  focusCare: null,
  busyFor: 0,
  busyWith: null,
  begun: 0,
  busyUnseen: false,
} as const;

export const has = ({ feats }: Pick<Pathfinder, "feats">, feat: Feat): boolean => feats.includes(feat);

export const isOut = ({ dead, hp }: Pathfinder): boolean => dead || hp <= 0;

export function setFree(_scene: unknown, healer: Pathfinder): void {
  healer.busyFor = 0;
  healer.busyWith = null;
  healer.begun = 0;
  healer.busyUnseen = false;
}
