import type { World } from "./world.ts";

/** A character being imported, for a ruleset to make the most of. Its values are still as typed. */
export interface Inferring {
  sheet: Record<string, unknown>;
  /** The text of the `clues` columns. */
  clues: Record<string, string>;
  guess(field: string, value: unknown, why: string): void;
  /** The field cannot be read with certainty, so someone must give it. */
  ask(field: string, why: string): void;
  suggestPlace(place: Record<string, unknown>): void;
}

/** How a party is kept in a spreadsheet. */
export interface Roster<W extends World = World> {
  /** For each field (as in `sorcery.pool`), the headings that people use. The first is the one that is exported. */
  headings: Record<string, string[]>;
  /** Columns that are no field, but tell something about one. */
  clues: Record<string, string[]>;
  /** Fields that one cell can hold together, as in "12/30", and the headings that can mean either. */
  pair?: { now: string; most: string; either: string[] };
  /** Fills in what follows from the rest. */
  infer(character: Inferring, world: W): void;
  /** The fields that play changes, which importing a character again leaves alone. */
  recovery: readonly string[];
}
