import type { Calendar, Deadline } from "./calendar.ts";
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

/** Who a character is, whatever they are called. Ids rise in party order, and none is used twice. */
export type Id = number;

/** The healer of an order that needs none, such as a scroll's. */
export const NOBODY: Id = 0;

/** Who carries out an order: a character's id, or the name of the place whose physician it is. */
export type Healer = Id | string;

export interface Identity {
  readonly id: Id;
  name: string;
  /** Earlier names, by which files and old journal lines know them. */
  formerly: readonly string[];
  /** Kept from the players' view. */
  hidden: boolean;
  /** The earlier names that were given up in hiding. */
  hiddenNames: readonly string[];
  /** The ids of the conditions that the players have not noticed. They stay, to keep old lines hidden. */
  hiddenConditions: readonly number[];
  /** What a player's device knows them by, whatever becomes of their name or of the party. */
  key: number;
}

export interface Care {
  readonly healer: Healer;
  /** It ends at the day's end. */
  readonly untilDawn?: true;
}

/** Rules replace a character's lists and records and never edit them, so a shallow copy is a whole one. */
export interface Character extends Identity {
  place: string;
  /** Where they go back to at dawn, after a night's lodging. */
  returnsTo: string | null;
  /** The values that an import guessed or left to their defaults. A later guess can replace those that still stand. */
  assumed: Readonly<Record<string, unknown>>;
  /** What their file said last, by which an import tells who has changed a value. Null if they were only typed in. */
  imported: Readonly<Record<string, unknown>> | null;
  activity: Activity;
  npc: boolean;
  care: Care | null;
  hardestToday: Activity;
  damagedToday: boolean;
  /** The physicians who have seen them today. */
  physicians: readonly { readonly place: string; readonly isPaid: boolean }[];
  /** How many conditions they have ever had. */
  conditionsTaken: number;
  /** What they have spent on a secret, as the players still believe it to be. */
  believed: Readonly<Record<string, unknown>>;
}

export interface Place {
  readonly name: string;
  /** Places in one area are next door to each other. Left out, it is the first place's. */
  readonly area?: string | undefined;
  /** What is on offer there: `lodging`, `care`, and the ruleset's own spells and goods. */
  readonly prices?: Readonly<Record<string, number>> | undefined;
}

/** How long it takes between the areas of two places. */
export interface Road {
  readonly between: readonly [string, string];
  readonly minutes: number;
}

/** What is enough, short of being fit. All that it gives must hold, and if it gives nothing they must be fit. */
export interface Standard {
  readonly travel?: true;
  /** The least percentage of their hit points. */
  readonly hitPoints?: number;
  /** The highest penalty. */
  readonly penalty?: number;
}

export interface Readiness {
  /** Null for everyone who is not named in another. */
  readonly who: readonly Id[] | null;
  readonly standard: Standard;
}

/** What some damage changed, so that it can be taken back. */
export interface Hit {
  readonly patient: Id;
  readonly amount: number;
  /** When it landed. An older campaign's has none. */
  readonly minute?: number;
  readonly changes: readonly { readonly id: Id; readonly before: object; readonly after: object }[];
}

/** A table's own game. */
export interface Rules {
  /** The file as it was written, comments and all. Null where the rules were given as an object. */
  readonly text: string | null;
  readonly data: object;
}

/** All that play can change, as plain data. Its other values are replaced and never edited, as a character's are. */
export interface World<C extends Character = Character, S extends Settings = Settings, P extends Place = Place> {
  ruleset: string;
  /** Its own copy, where the ruleset comes from a rules file. */
  rules?: Rules;
  seed: number;
  /** The dice generator's state. It is undone with the rest, so that trying again gives the same roll. */
  generator: readonly number[];
  minute: number;
  settings: S;
  places: readonly P[];
  /** At most one between any two areas. */
  roads: readonly Road[];
  characters: readonly C[];
  /** Those who have left the party, whose story the journal still tells. */
  departed: readonly Identity[];
  /** Today's latest damage, the oldest first. */
  hits: readonly Hit[];
  /** The healers who have acted lately, and when. */
  acts: readonly { readonly id: Id; readonly minute: number }[];
  /** Trouble that a wait has gone through or stopped for, and will not stop for while that activity lasts. */
  accepted: readonly { readonly id: Id; readonly kind: string; readonly activity: Activity }[];
  /** Null where money is only added up. */
  purse: number | null;
  spent: number;
  /** What is left of the advice's budget. */
  maySpend: number;
  /** The party's potions and scrolls. */
  stock: Readonly<Record<string, number>>;
  /** The stores that someone hidden has drawn on, as the players still believe them to be. */
  believed: Readonly<Record<string, unknown>>;
  /** Null where days are only numbered. */
  calendar: Calendar | null;
  deadline: Deadline | null;
  /** Who need be less than fit. */
  ready: readonly Readiness[];
}

export type CharacterOf<W extends World> = W["characters"][number];

export const copyOf = <W extends World>(world: W): W => ({
  ...world,
  characters: world.characters.map((character) => ({ ...character })),
});

export const newcomer = (id: Id, name: string, place: string): Character => ({
  id,
  name,
  formerly: [],
  place,
  returnsTo: null,
  assumed: {},
  // A stored character who lacks this may have come from a file, and been edited since.
  imported: {},
  activity: "rest",
  npc: false,
  hidden: false,
  hiddenNames: [],
  hiddenConditions: [],
  key: 0,
  care: null,
  hardestToday: "rest",
  damagedToday: false,
  physicians: [],
  conditionsTaken: 0,
  believed: {},
});

export const identityOf = ({ id, name, formerly, hidden, hiddenNames, hiddenConditions, key }: Identity): Identity => ({
  id,
  name,
  formerly,
  hidden,
  hiddenNames,
  hiddenConditions,
  key,
});

/** Everyone who is or has been in the party. */
export interface Membership {
  readonly characters: readonly Identity[];
  readonly departed: readonly Identity[];
}

export const nextId = ({ characters, departed }: Membership): Id =>
  1 + departed.reduce((last, { id }) => Math.max(last, id), characters.at(-1)?.id ?? 0);

/** The position of an id in a party, or in any part of one, or -1. */
export function seatWithId(party: readonly Identity[], id: Healer): number {
  for (let low = 0, high = party.length - 1; low <= high && typeof id === "number"; ) {
    const middle = (low + high) >> 1;
    const found = (party[middle] as Identity).id;
    if (found === id) return middle;
    if (found < id) low = middle + 1;
    else high = middle - 1;
  }
  return -1;
}

export function withId<T extends Identity>(party: readonly T[], id: Healer): T | undefined {
  const seat = seatWithId(party, id);
  return seat < 0 ? undefined : party[seat];
}

export const identityIn = ({ characters, departed }: Membership, id: Healer): Identity | undefined =>
  withId(characters, id) ?? departed.find((one) => one.id === id);

export const nameOf = (world: Membership, healer: Healer): string =>
  typeof healer === "string" ? `the physician at ${healer}` : (identityIn(world, healer)?.name ?? "someone");

/** Whether damage taken today rules out natural healing tonight. */
export const isWoundDay = (character: Character, settings: Settings): boolean =>
  character.damagedToday && !settings.woundDayHeals;
