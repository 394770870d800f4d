import type { Endings } from "../search/endings.ts";
import type { Value } from "../search/expectimax.ts";
import type { Followed } from "../search/follow.ts";
import type { Decision, Game, Policy, Position } from "../search/game.ts";

/** A way to play, and what it brings. */
export interface Advice {
  game: Game;
  endings: Endings;
  policy: Policy;
  followed: Followed;
  /** Merges positions that are alike for any policy. */
  merge?: ((position: Position) => void) | undefined;
  /** What can be done now, the advice first. One with no decision is to wait. */
  choices: (Value & { decision: Decision | undefined })[];
  /** Where the answer is exact but the curve that leads up to it is sampled: how far that may be off. */
  fitByMargin?: number | undefined;
  /** The party is too large for more than "worst wound first". */
  isHabit?: boolean;
  /** Of an estimate: the costs between which both the best play and this one lie. */
  bounds?: [low: number, high: number];
  /** Of an estimate: how far its own cost may be from what was sampled. */
  margin?: number;
  /** Of an estimate: the cost of each play that measured it. */
  luck?: Float64Array;
}

/** A policy whose very first choice is made for it. */
export const startingWith =
  ({ start }: Game, first: Decision | undefined, policy: Policy): Policy =>
  (position) =>
    position.every((value, slot) => value === start[slot]) ? first : policy(position);
