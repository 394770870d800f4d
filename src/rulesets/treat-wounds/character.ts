import type { Scene as AnyScene, StepScene as AnyStepScene } from "../../core/ruleset.ts";
import type { Place as AnyPlace, World as AnyWorld, Care, Id } from "../../core/world.ts";
import { type Cooldowns, NO_COOLDOWNS } from "../../mechanics/cooldowns.ts";
import { type Adventurer, isHurt } from "../../mechanics/hit-points.ts";
import type { SpellSlots } from "../../mechanics/spell-slots.ts";
import type { FEATS, Row } from "./healing.ts";
import type { Medicine, Rank, Settings } from "./settings.ts";

export type Feat = (typeof FEATS)[number];

export const TASKS = ["treatment", "hour", "sleep"] as const;

/** Every timer counts the minutes that are left, so that like states are equal at any hour. */
export interface Pathfinder extends Adventurer, SpellSlots {
  /** `tier` is the rank whose DC the order keeps to. */
  care: (Care & { readonly tier?: Rank }) | null;
  con: number;
  wounded: number;
  medicine: Medicine | null;
  feats: readonly string[];
  focus: number;
  focusHealing: number | string | null;
  refocusesWhileTreating: boolean;
  voidHealing: boolean;
  undead: boolean;

  focusSpent: number;
  sleptToday: boolean;
  /** The minutes of rest at full hit points. They are counted only while `wounded`. */
  restedFor: number;
  /** Until they can have Treat Wounds again. */
  immuneFor: number;
  /** Until they can have other help again: a row of the table by its name, `SLEEP`, or a `battleKey`. */
  cooldowns: Cooldowns;
  /** Treatments that are going on for the full hour, with what each will heal at its end. */
  hours: readonly { readonly healer: Id; readonly minutes: number; readonly amount: number }[];
  /** Who has a standing order to spend their focus points and free feats on them. */
  focusCare: readonly Id[];
  /** Healing that they have just had, and that everyone with them is about to. */
  spreading: string | null;

  refocusFor: number;
  busyFor: number;
  busyWith: (typeof TASKS)[number] | null;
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

export const SLEEP = "sleep";
export const battleKey = (healer: Id | string): string => `battle-medicine ${healer}`;
/** Whose Battle Medicine a cooldown is for, if it is for anyone's. */
export const battlerIn = (key: string): Id | undefined => Number(key.split(" ")[1]) || undefined;

const FREE = { busyFor: 0, busyWith: null, begun: 0, busyUnseen: false } as const;

/** No timer is running, and no order stands. */
export const AT_LEISURE = {
  sleptToday: false,
  restedFor: 0,
  immuneFor: 0,
  cooldowns: NO_COOLDOWNS,
  hours: NONE,
  focusCare: NONE,
  spreading: null,
  refocusFor: 0,
  ...FREE,
} as const;

export const setFree = (_scene: unknown, healer: Pathfinder): void => void Object.assign(healer, FREE);

export const has = ({ feats }: Pick<Pathfinder, "feats">, feat: Feat): boolean => feats.includes(feat);

export const isOut = ({ dead, hp }: Pathfinder): boolean => dead || hp <= 0;

export const needsHealing = (one: Pathfinder): boolean => !one.dead && isHurt(one);

export const isAwake = (one: Pathfinder): boolean => !isOut(one) && one.busyWith !== "sleep";

export const hasLevelFor = ({ from = 0 }: Row, level: number): boolean => level >= from;

export function isWasted({ wastedOn = "void-healing" }: Pick<Row, "wastedOn">, one: Pathfinder): boolean {
  const isVoid = one.voidHealing || one.undead;
  return wastedOn === "void-healing" ? isVoid : wastedOn === "undead" ? one.undead : wastedOn === "living" && !isVoid;
}

/** With no healer, it asks about a physician. */
export const canTreat = (healer: Pick<Pathfinder, "feats"> | undefined, { undead }: Pathfinder): boolean =>
  !undead || (healer !== undefined && has(healer, "stitch-flesh"));
