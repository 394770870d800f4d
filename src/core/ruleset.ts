import type * as z from "zod";
import type { ActionRule } from "./action.ts";
import type { Imports } from "./imports.ts";
import type { Change } from "./journal.ts";
import type { Party } from "./party.ts";
import type { Scene } from "./scene.ts";
import { type Character, type CharacterOf, SAID, type World } from "./world.ts";

/** Something that the game master should see coming. */
export interface Trouble {
  /** The minutes that can pass before a wait must stop for it. */
  after: number;
  character: Character;
  text: string;
}

export type Gauge =
  | { kind: "track"; label: string; boxes: ("empty" | "filled" | "marked")[] }
  | { kind: "bar"; label: string; value: number; max: number };

/** A character in brief, for a terminal or a sheet of paper. */
export interface Glance {
  status: string;
  gauges: Gauge[];
  notes: string[];
}

export interface Preset {
  name: string;
  help: string;
  options: Record<string, unknown>;
}

/** Everything that the rest of the program knows about a set of healing rules. */
export interface Ruleset<W extends World = World> {
  readonly id: string;
  readonly title: string;
  /** Other spellings of its id. */
  readonly aliases: readonly string[];

  /** The house rules, each made with `setting`. */
  readonly settings: z.ZodObject;
  readonly presets: readonly Preset[];
  /** A character's fields, as a scenario or `set` gives them. */
  readonly sheet: z.ZodObject;
  readonly place: z.ZodObject;
  readonly imports?: Imports<W>;
  /** A ready-wounded party to try things on, as the body of a scenario. */
  readonly sample: Record<string, unknown>;
  readonly actions: Readonly<Record<string, ActionRule<W>>>;

  /** Adds the ruleset's own parts to an empty world. */
  found(world: World): W;
  /** Makes an unhurt character, for `edit` to fill in. */
  enrol(character: Character, sheet: never): CharacterOf<W>;
  /** Writes the given fields of a sheet. */
  edit(scene: Scene<W>, character: CharacterOf<W>, sheet: never): void;
  /** The sheet that would enter the character as they are now. */
  sheetOf(character: CharacterOf<W>, world: W): Record<string, unknown>;
  /** Refuses places, characters and house rules that do not fit together. */
  verify(world: W): void;
  /** Points the orders and treatments that name a healer at a new name, or ends them. */
  replaceHealer(scene: Scene<W>, from: string, to: string | null): void;
  /** Follows up a move, an edit or a change of house rules. */
  settle(scene: Scene<W>, moved: readonly CharacterOf<W>[]): void;

  /** The named conditions that they have, which can be kept secret. */
  conditions(character: CharacterOf<W>): string[];
  /** The character without secret conditions, or any trace of a healer who is not shown. */
  concealed(
    character: CharacterOf<W>,
    isShown: (name: string) => boolean,
    isSecret: (condition: string) => boolean,
  ): CharacterOf<W>;

  /** What a field that `refers` to one of the ruleset's own things can name. */
  choices(refers: string, world: W, patient?: CharacterOf<W>): string[];

  isDead(character: CharacterOf<W>): boolean;
  /** Down or unconscious, and so counted as resting. */
  isOut(character: CharacterOf<W>, world: W): boolean;
  isHealed(character: CharacterOf<W>): boolean;
  isFit(character: CharacterOf<W>): boolean;

  /** Time is about to pass. Returns the minutes until something next happens by itself. */
  beginSpan(scene: Scene<W>, party: Party<W>): number;
  /** The clock has moved on by `minutes`. */
  endSpan(scene: Scene<W>, party: Party<W>, minutes: number): void;
  endDay(scene: Scene<W>, party: Party<W>): void;
  troubles(world: W): Trouble[];

  /** What `run` returns for a character, and for the party's stock. */
  report(character: CharacterOf<W>, world: W): object;
  reportStock(world: W): Record<string, unknown>;
  /** The values that journal lines follow from change to change. */
  tracked(character: CharacterOf<W>): Record<string, Change["to"]>;
  glance(character: CharacterOf<W>, world: W): Glance;
  placeNote(place: W["places"][number], world: W): string | undefined;
  stockNotes(world: W): string[];
  /** What the day's end will bring, in one line. */
  tonight(character: CharacterOf<W>, world: W): string;
  /** Why they cannot become fit as things stand, if they cannot. */
  hindrance(character: CharacterOf<W>, world: W): string | undefined;
}

/** Those who must be fit for the party to be. */
export const isCounted = <W extends World>(ruleset: Ruleset<W>, character: CharacterOf<W>): boolean =>
  !character.npc && !ruleset.isDead(character);

/** The notes that go with a glance in every ruleset. */
export const notesOn = ({ activity, care, npc, hidden }: Character): string[] => [
  ...(activity === "rest" ? [] : [SAID[activity]]),
  ...(care ? [`in ${care.healer}'s care${care.difficult ? " (difficult)" : ""}`] : []),
  ...(npc ? ["not counted in the party's odds"] : []),
  ...(hidden ? ["hidden from the players"] : []),
];
