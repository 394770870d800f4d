import type { Action } from "../core/action.ts";
import type { Ruleset } from "../core/ruleset.ts";
import type { CharacterOf, World } from "../core/world.ts";
import type { Game, Kit } from "./game.ts";

/** What the odds need to know about a ruleset, beyond the rules that they play. None of it is a rule. */
export interface Model<W extends World = World> {
  /** The world without what runs on the clock alone or cannot matter, so that like states are equal. */
  simplified(world: W): W;
  /** Conditions that `simplified` leaves out and that still keep a character from being fit. */
  lingering(character: CharacterOf<W>): Lingering[];
  /** Tells apart the states that one simplified character can reach. */
  key(character: CharacterOf<W>): number | string;
  /**
   * All that passing time reads of a character outside their own steps, and whether they are fit.
   * States with one signal are followed together, which keeps a party's joint states few.
   */
  signal?(character: CharacterOf<W>, world: W): number | string;

  /** The names of those whose condition matters to this character's recovery. */
  reliesOn(character: CharacterOf<W>, world: W): string[];
  /** A version that relies on nobody and does for the others just the same, if what they do for them is certain. */
  standIn(character: CharacterOf<W>, world: W): CharacterOf<W> | undefined;
  /** Names of patients who compete for something. */
  rivals(world: W): string[][];

  /** Whether a plan covers later days' casts too. */
  readonly plansEveryDay: boolean;
  /** Whether anyone has a spell to plan for. */
  hasMagic(world: W): boolean;
  game(world: W, kit: Kit<W>): Game<W>;
  /** Worlds of one party that have the same key are positions of the same game. */
  gameKey(world: W): string;
  /** The odds of an action's own dice, if it is healing magic. */
  castOdds(world: W, cast: Action): CastOdds | undefined;

  /** A character with no order or treatment: none of medicine, or none of magic. */
  without(help: "medicine" | "magic", character: CharacterOf<W>): CharacterOf<W>;
  /** What the party's healers still have to do. Some of it may be refused today, and allowed on a later day. */
  doctoring(world: W): Action[];
}

export interface Lingering {
  name: string;
  endsAt: number;
  treated: boolean;
}

export interface CastOdds {
  /** The same in a game master's words. */
  said: string[];
  [figure: string]: unknown;
}

export interface Modelled<W extends World = World> extends Ruleset<W> {
  readonly model: Model<W>;
}
