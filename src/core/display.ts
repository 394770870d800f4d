import type { Change } from "./journal.ts";
import type { CharacterOf, World } from "./world.ts";

/** A character at a glance. The page and the terminal both draw it. */
export interface Card {
  subtitle: string;
  status: string;
  /** What ails them, for a row: a few words each, the worst first. Left out, the status and the notes' `brief`s. */
  summary?: string[];
  gauges: Gauge[];
  notes: Note[];
}

export type Gauge = Track | Bar | Calendar | Supply;

/** Numbered boxes. On the page, a tap on one deals that much damage, or offers the moves that name it as their `box`. */
export interface Track {
  kind: "track";
  label: string;
  boxes: { isFilled: boolean; isMarked: boolean }[];
  /** What a mark means. */
  marked?: string;
  /** A line is drawn after this box, and `legend` says why. */
  divider?: number;
  legend?: string;
  /** It is drawn small, and takes no taps. */
  isMinor?: boolean;
}

export interface Bar {
  kind: "bar";
  label: string;
  value: number;
  max: number;
  /** It is not their hit points, but a limb's or a second pool. It is drawn small, and the `summary` speaks for it. */
  isMinor?: boolean;
}

/** Days in runs of a week. */
export interface Calendar {
  kind: "calendar";
  weeks: { label: string; isNow: boolean }[];
  daysDone: number;
  legend: string;
}

/** So many of so many, such as spells left. */
export interface Supply {
  kind: "supply";
  filled: number;
  of: number;
  /** What it is, if healing uses it up. */
  spends?: string;
  legend: string;
}

export interface Note {
  text: string;
  /** A word or two for a character's row, which otherwise has only an icon for it. */
  brief?: string;
  kind?: "injury" | "magic" | "care" | "activity" | "danger";
  /** The condition that it is about, which may be a secret. */
  condition?: string;
  isSecret?: boolean;
  /** The action that ends it. */
  end?: { do: string; [field: string]: unknown };
}

export interface Lingering {
  name: string;
  /** A minute on the clock, or null if it will not end by itself. */
  endsAt: number | null;
  treated: boolean;
}

export interface Odds {
  /** The same in a game master's words. */
  said: string[];
  /** What a standing order will first roll against, as in "DC 20". */
  target?: string;
  [figure: string]: unknown;
}

/** A choice that is made once the dice have been seen. */
export interface Decision {
  rolled: string;
  /** Each has the fields that make it. */
  choices: { said: string; fields: Record<string, unknown>; isUsual: boolean }[];
}

/** How a ruleset is put into words and pictures. */
export interface Display<W extends World = World> {
  /** One line for someone who is choosing a ruleset. */
  blurb: string;
  /** Whose work it draws on, where a licence asks for that to be said. */
  credit?: string;
  /** The sheet's fields that a form shows first. */
  essentials: readonly string[];
  /** A character as a line of a typed list. */
  exampleLine: string;
  /** The highest amount of damage that is one tap. */
  mostDamage: number;
  /** The house rules by subject, those that tables change most often first. Any others are listed last. */
  subjects: Readonly<Record<string, readonly string[]>>;
  card(character: CharacterOf<W>, world: W): Card;
  /** What `run` returns for a character. */
  report(character: CharacterOf<W>, world: W): object;
  /** The values that journal lines follow from change to change. */
  tracked(character: CharacterOf<W>): Record<string, Change["to"]>;
  /** Harm that is taken away, as in "regains 1 to 3 hit points". Less than 0 is harm that is added. `afters` are all the ways that they can end up, where those are known. */
  gain(least: number, most: number, character: CharacterOf<W>, afters?: readonly CharacterOf<W>[]): string;
  /** Why someone is not recovering. It is asked only once play has shown that they are not. */
  hindrance(character: CharacterOf<W>, world: W): string | undefined;
  /** What keeps the party's own healers from them, whatever orders are given. */
  barrier?(character: CharacterOf<W>, world: W): string | undefined;
  /** The same as `hindrance` in two words, as in "never, without a doctor". */
  wants(character: CharacterOf<W>, world: W): string;
  /** What keeps them from being fit for a time that is known, or for good. */
  lingering(character: CharacterOf<W>, world: W): Lingering[];
  placeNote(place: W["places"][number], world: W): string | undefined;
  /** The ruleset's own stores: in words, and the world's fields that hold them. Players see both. */
  stores(world: W): { notes: string[]; fields: Partial<W> };
  /** An action's odds, where they hold more than the harm that it takes away. */
  odds?(world: W, action: { do: string; [field: string]: unknown }): Odds | undefined;
  /** The chance of each of an action's results, where its rolls have no plain target. */
  results?(world: W, action: { do: string; [field: string]: unknown }): string | undefined;
  /** Rolls an allowed action's dice, and gives what is then left to choose. */
  afterRoll?(scene: never, action: { do: string; [field: string]: unknown }): Decision | undefined;
}
