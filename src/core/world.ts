import type { Settings } from "./settings.ts";

/** From the easiest to the hardest. */
export const ACTIVITIES = ["rest", "light", "strenuous", "overexertion"] as const;
export type Activity = (typeof ACTIVITIES)[number];

export const isHarder = (activity: Activity, than: Activity): boolean =>
  activity !== than && ACTIVITIES.indexOf(activity) > ACTIVITIES.indexOf(than);

export const SAID: Record<Activity, string> = {
  rest: "rest",
  light: "light activity",
  strenuous: "strenuous activity",
  overexertion: "overexertion",
};

/** Rules replace a character's lists and records and never edit them, so a shallow copy is a whole one. */
export interface Character {
  name: string;
  /** Earlier names, by which old journal lines know them. */
  formerly: readonly string[];
  place: string;
  activity: Activity;
  npc: boolean;
  /** Kept from the players' view. */
  hidden: boolean;
  /** Conditions that the players have not noticed. They stay listed after a cure, to keep old lines hidden. */
  secrets: readonly string[];
  /** The values that an import guessed or left to their defaults. A later guess can replace those that still stand. */
  assumed: Readonly<Record<string, unknown>>;
  care: { readonly healer: string; readonly difficult: boolean } | null;
  hardestToday: Activity;
  damagedToday: boolean;
}

export interface Place {
  readonly name: string;
}

/** All that play can change, as plain data. Its other values are replaced and never edited, as a character's are. */
export interface World<C extends Character = Character, S extends Settings = Settings, P extends Place = Place> {
  ruleset: string;
  seed: number;
  /** The dice generator's state. It is undone with the rest, so that trying again gives the same roll. */
  generator: readonly number[];
  minute: number;
  settings: S;
  places: readonly P[];
  characters: readonly C[];
}

export type CharacterOf<W extends World> = W["characters"][number];

export const copyOf = <W extends World>(world: W): W => ({
  ...world,
  characters: world.characters.map((character) => ({ ...character })),
});

export const newcomer = (name: string, place: string): Character => ({
  name,
  formerly: [],
  place,
  activity: "rest",
  npc: false,
  hidden: false,
  secrets: [],
  assumed: {},
  care: null,
  hardestToday: "rest",
  damagedToday: false,
});

/** Whether damage taken today rules out natural healing tonight. */
export const isWoundDay = (character: Character, settings: Settings): boolean =>
  character.damagedToday && !settings.woundDayHeals;
