import type { Action } from "../core/action.ts";
import type { World } from "../core/world.ts";
import type { Budget } from "./budget.ts";
import type { Chooser } from "./chance.ts";
import type { Modelled } from "./model.ts";
import type { Curve } from "./recovery.ts";

/** A moment at which a cast can be chosen, as a row of small numbers. Their meaning is the game's own. */
export type Position = number[];

/** How a line of play turns out. A plan seeks the lowest cost. */
export interface Ending {
  fitBy: Curve;
  cost: number;
}

export interface Cast {
  /** The two numbers of a position that it changes. */
  readonly casterSlot: number;
  readonly patientSlot: number;
  readonly action: Action;
  /** As in "Wisp heals Razor's box 8". */
  readonly said: string;
}

/** How a cast can fall: each outcome's chance, and what it leaves in the two slots. */
export interface Fall {
  chances: readonly number[];
  casters: readonly number[];
  patients: readonly number[];
  /** The drain to expect. */
  drain: number;
}

/** A simple way to choose: the next cast, or nothing to stop for the day. */
export type Habit<C extends Cast = Cast> = (position: Position) => C | undefined;

/** The choice of healing magic, as a game against the dice. */
export interface Game<W extends World = World, C extends Cast = Cast> {
  positionOf(world: W): Position;
  /** The casts that may be advised, the likeliest best first. */
  casts(position: Position): C[];
  fall(position: Position, cast: C): Fall;
  /** Whether stopping is out of the question, or is known to be no better than the best of `casts`. */
  mustCast(position: Position, casts: readonly C[]): "urgent" | "no worse" | undefined;
  /** How it ends if nothing more is cast. Nothing, if play goes on to a later day's casts. */
  ending(position: Position): Ending | undefined;
  /** Changes a position that has no ending into the next at which casts are made. */
  sleep(position: Position, chooser: Chooser): void;
  /** Changes a position into the one that stands for all that play alike. */
  merge?(position: Position): void;
  /** A cost that no play from here can beat. */
  floor(position: Position): number;
  /** "Worst wound first", and then any others that are worth trying where the search is too large. */
  readonly habits: readonly [Habit<C>, ...Habit<C>[]];
}

/** What a game is built with. */
export interface Kit<W extends World = World> {
  ruleset: Modelled<W>;
  budget: Budget;
  /** The last day that matters. */
  days: number;
  /** The ending in which the party is fit on a given day. */
  fitOn(day: number): Ending;
  /** The ending in which the party rests under its orders. Worlds with one `key` must rest alike. */
  resting(key: readonly number[], world: () => W): Ending;
}
