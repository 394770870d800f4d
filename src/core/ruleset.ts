import type * as z from "zod";
import type { Dice } from "./dice.ts";
import type { Display } from "./display.ts";
import type { Harms } from "./harms.ts";
import type { Hints } from "./hints.ts";
import type { Imports } from "./imports.ts";
import type { Journal } from "./journal.ts";
import type { Condition } from "./secrets.ts";
import type { HouseRules } from "./settings.ts";
import type { Character, CharacterOf, Healer, Membership, Rules, World } from "./world.ts";

// The contract between a set of healing rules and the rest of the program. `defineRuleset` fills in the defaults.

export interface Ruleset<W extends World = World> extends HouseRules<W["settings"]> {
  readonly id: string;
  readonly title: string;
  /** The rules file that it was compiled from, if it was. */
  readonly rules?: Rules;
  /** Other spellings of its id. */
  readonly aliases: readonly string[];
  /** A ready-wounded party to try things on, as the body of a scenario. */
  readonly sample: Record<string, unknown>;

  /** A character's fields, as a scenario gives them. */
  readonly sheet: z.ZodObject;
  /** The rest of a character, which only play and `set` change. */
  readonly state: z.ZodObject;
  readonly place: z.ZodObject;

  readonly actions: Readonly<Record<string, ActionRule<W>>>;
  /** What might be done for a patient, for the page's menus and for the planner. */
  moves(patient: CharacterOf<W>, world: W): Move<W>[];
  /** What the whole party might do together, such as a rest. */
  partyMoves?(world: W): Move<W>[];

  /** Whether a plan of spells alone covers only today's casts, with rest after them. */
  readonly plansTodayOnly?: boolean;

  readonly sheets: Sheets<W>;
  readonly health: Health<W>;
  readonly time: Time<W>;
  readonly secrecy: Secrecy<W>;
  readonly money: Money<W>;
  readonly display: Display<W>;
  readonly hints: Hints<W>;
  readonly harms: Harms<W>;
  readonly imports?: Imports<W>;
}

/** Making and editing characters. */
export interface Sheets<W extends World> {
  /** An unhurt character, for `edit` to fill in. */
  create(sheet: never): Partial<CharacterOf<W>>;
  /** Writes the given fields of `sheet` and `state`. By default, each to the character's field of that name. */
  edit(scene: Scene<W>, character: CharacterOf<W>, fields: never): void;
  /** The fields of `sheet` and `state` that are not simply the character's field of that name. */
  read(character: CharacterOf<W>, world: W): Record<string, unknown>;
  /** Follows up a move, an edit, a departure or a change of house rules. */
  settle(scene: Scene<W>, changed: readonly CharacterOf<W>[]): void;
  /** For a rules file: someone from another such game as these rules have them, and in words all that is different. */
  adopt?(scene: Scene<W>, was: CharacterOf<W>, from: Ruleset): { character: CharacterOf<W>; changes: string[] };
  /** Refuses places, characters and house rules that do not fit together. */
  verify(world: W): void;
  /** What a field that `refers` to one of the ruleset's own things can name. */
  choices(refers: string, world: W, patient?: CharacterOf<W>): string[];
  /** The fields that give each of a patient's orders, other than `care`, the healer that `to` returns, or end it. */
  reassign(patient: CharacterOf<W>, to: Reassignment): Partial<CharacterOf<W>> | undefined;
}

export type Reassignment = (healer: Healer, kind: "medicine" | "magic") => Healer | undefined;

/** How a character is doing. */
export interface Health<W extends World> {
  damage(scene: Scene<W>, character: CharacterOf<W>, amount: number, fields: never): void;
  /** What damage can break off, and time would have moved on since. Taking the damage back resumes it. */
  resuming?: Resuming<W>;
  /** How far they are from healed, in the game's own measure: 0 when they are. */
  harm(character: CharacterOf<W>): number;
  /**
   * Someone living, with no harm and none of what it leaves behind, for the Balance table to try harms on. Left out,
   * the fields that keep them from being fit go back to what `sheets.create` gives.
   */
  restored?(character: CharacterOf<W>): CharacterOf<W>;
  /** The fields of `set` that take so much of it away, on the game master's word. */
  healedBy?(character: CharacterOf<W>, amount: number): Record<string, unknown>;
  isFit(character: CharacterOf<W>): boolean;
  isDead(character: CharacterOf<W>): boolean;
  /** Down or unconscious, and so counted as resting. An action that they cannot take must refuse them itself. */
  isOut(character: CharacterOf<W>, settings: W["settings"]): boolean;
  /** What their harm costs them in a fight. By default, the harm itself. */
  penalty(character: CharacterOf<W>, settings: W["settings"]): number;
  /** Whether a day on the road would do them no harm. Left out, it harms nobody who is on their feet. */
  canTravel?(character: CharacterOf<W>, settings: W["settings"]): boolean;
  /** The share of their hit points that they have, from 0 to 1, in a game that counts them. */
  share?(character: CharacterOf<W>): number;
  /** Whether time will leave someone who is fit as they are. Left out, it always does. */
  staysFit?(character: CharacterOf<W>, world: Surroundings<W>): boolean;
  /** Something will kill them unless it is stopped, so they are not ready for anything. */
  isDying?(character: CharacterOf<W>): boolean;
}

export interface Resuming<W extends World> {
  /** The fields that hold it. */
  fields: readonly string[];
  /** `before` and `after` have those fields that the damage changed, `minutes` ago. */
  resume(scene: Scene<W>, character: CharacterOf<W>, before: never, after: never, minutes: number): void;
}

/** What happens by itself. All of it reads `party.members`, and changes them only through `party.apply`. */
export interface Time<W extends World> {
  /** The minutes between a plan's choices, and between a forecast's figures. A day, if left out. */
  readonly step?: number;
  /** Rests end by the clock, and not with a step. So recovery is told to the minute, and help can come at the deadline. */
  readonly hasRests?: boolean;
  /** A healer has several actions in a round, so a second one is no slip to point out. */
  readonly manyActs?: boolean;
  /** What the party can do for a patient tonight. It is read for everyone before anyone recovers. */
  careFor(patient: CharacterOf<W>, party: readonly CharacterOf<W>[], world: Surroundings<W>): Input;
  /** One character's night, given what `careFor` said. */
  night(scene: StepScene<W>, character: CharacterOf<W>, care: never): void;
  /** What comes first at a day's end. */
  evening?(scene: Scene<W>, party: Party<W>): void;
  /** Time is about to pass. Returns the minutes until something next happens. */
  beginSpan?(scene: Scene<W>, party: Party<W>): number;
  /** The clock has moved on by `minutes`. */
  endSpan?(scene: Scene<W>, party: Party<W>, minutes: number): void;
  /** Follows up an act on one member for the others. An action does that itself, unless its scene `isPartial`. */
  afterAct?(party: Party<W>, world: Surroundings<W>): void;
  /** What the game master should see coming, and a wait should stop for. */
  troubles?(world: W): Trouble[];
}

export interface Trouble {
  /** The minutes that can pass before a wait must stop for it. */
  after: number;
  character: Character;
  text: string;
  /** Names trouble that the game master can accept. A death has none. */
  kind?: string;
}

/** What can be kept from the players. */
export interface Secrecy<W extends World> {
  /** The named conditions that they have. */
  conditions(character: CharacterOf<W>): readonly Condition[];
  /** All that players may know of them. Any other field reaches the players as a new character's. */
  shown(character: CharacterOf<W>, party: readonly CharacterOf<W>[], world: W): Partial<CharacterOf<W>>;
}

/** What the party can buy and own. */
export interface Money<W extends World> {
  /** As in "300 gp". */
  coin: string;
  /** The words and signs by which people write money, and what each is worth in `coin`. */
  units: Readonly<Record<string, number>>;
  /** Places that can be added in a tap. */
  places: readonly W["places"][number][];
  /** What a place can have a price for, besides lodging and care. */
  goods(world: W): string[];
  /** The goods that the party's `stock` can list. */
  potions(world: W): string[];
  scrolls(world: W): string[];
  /** Adds the ruleset's own stores to a new world. */
  open(world: World): W;
  /** What might be done with the stock. */
  moves(world: W): Move<W>[];
}

/** What an action has to hand. The odds play without a journal. */
export interface Scene<W extends World = World> extends StepScene<W> {
  readonly world: W;
  readonly override?: boolean | undefined;
  /** The odds are trying an action on only some of the party. */
  readonly isPartial?: boolean | undefined;
}

/** The part of a world that passing time never changes. */
export type Surroundings<W extends World> = Pick<W, "settings" | "places"> & Membership;

/** What a step has to hand. It has no clock, and knows only the names of the others. */
export interface StepScene<W extends World = World> {
  readonly ruleset: Ruleset<W>;
  readonly world: Surroundings<W>;
  readonly dice: Dice;
  readonly journal?: Journal | undefined;
  /** In the odds. A rule that can take any amount of work counts it here. */
  readonly meter?: Work | undefined;
}

export interface Work {
  add(units: number): void;
}

export type Input = string | number | boolean | undefined;

/** A rule that changes one character. Play runs it each time, and the odds look up what it did before. */
export type Step<W extends World, I extends Input = undefined> = (
  scene: StepScene<W>,
  character: CharacterOf<W>,
  input: I,
) => void;

/** The characters, as passing time sees them. */
export interface Party<W extends World = World> {
  readonly members: readonly CharacterOf<W>[];
  apply<I extends Input>(seat: number, step: Step<W, I>, input: I): void;
  /** Comes before reading more of a member than `hints.signal` tells, such as their hit points. */
  examine?(seat: number): void;
}

/** An action of any ruleset, as the machinery sees it. `ActionsOf` gives one ruleset's exact type. */
export interface Action {
  do: string;
  [field: string]: unknown;
}

export interface ActionRule<W extends World = World, Fields = unknown> {
  /** Only a type, for `ActionsOf`. */
  readonly fields?: Fields;
  readonly help: string;
  /** Feeds the file parser, the command, the service, the forms and the reference. */
  readonly schema: z.ZodObject;
  /** It gives or ends a standing order, which takes none of its healer's time now. */
  readonly isOrder?: boolean;
  /** It takes effect, and then lets so many minutes pass. As a step to come it gets `begin`, which leaves that to the odds. */
  lasts?(settings: W["settings"]): number;
  /** It lets time pass before it takes effect, so it cannot be one of the steps to come. */
  takesTime?: boolean;
  perform(scene: Scene<W>, fields: never): void;
}

/** Something that might be done. Whether it can be is found by trying its action. */
export interface Move<W extends World = World> {
  /** Without its healer, and without its dice. */
  action: Action;
  /** Its heading and its label in a menu, and its dialog's title and button. */
  group: string;
  label: string;
  title?: string;
  verb?: string;
  /** Tells it from the moves beside it, in a few words. */
  hint?: string;
  /** Whether it is worth listing, as the patient now is. */
  when?(patient: CharacterOf<W>, settings: W["settings"]): boolean;
  /** Who could do it, if it takes a healer. */
  healers?: Healers<W>;
  /** How plans may use it. Left out, they never do. */
  help?: Help<W>;
  /** For a rest of the party's, the minutes that it would take. */
  rest?: number;
  /** No menu lists it. */
  isOnlyPlanned?: boolean;
  /** Other ways for a plan to make it, each with `fields` of its own. */
  variants?: Help<W>[];
  /** For an order, the ways to give it that Heal up lets the table insist on. */
  styles?: { label: string; fields: Record<string, unknown> }[];
  /** It wins back what healing spends, for nothing but time. Healing up can end with it, for as long as `when` holds. */
  regains?: boolean;
  form?: Form;
}

/** Which of a move's fields a form shows. By default, those that its action leaves out. */
export interface Form {
  open?: string[];
  first?: string[];
  only?: string[];
  /** Stand-in values for the fields still to be filled, so that the rules can be asked. */
  probe?: Record<string, unknown>;
  /** Values that its fields can start with. A menu takes the first that the rules allow. */
  starts?: { fields: Record<string, unknown>; hint?: string }[];
  /** It needs no dialog. */
  atOnce?: boolean;
  /** A field of a few choices, each of which can be a button that needs no dialog. */
  pick?: string;
}

export interface Healers<W extends World> {
  /** Above 0 for those who could do it, and highest for the best. */
  skill(character: CharacterOf<W>): number;
  /** As in "Nobody in the party has sorcery." */
  lacking: string;
}

export interface Help<W extends World = World> {
  /** `spell` is the party's own casting, and `magic` any other. */
  kind: "spell" | "magic" | "medicine";
  /** As in "Wisp heals Razor's box 8". */
  said(patient: string, healer: string): string;
  /** Whether it could do any good. `world` has the others as they then are, unless there is a shortcut. */
  when?(patient: CharacterOf<W>, world: W): boolean;
  /** The price that a place must have for it to be had there. */
  sold?: string;
  /** What it takes from a budget, beyond what the action pays at once. */
  cost?(before: CharacterOf<W>, after: CharacterOf<W>, ruleset: Ruleset<W>): number;
  /** The least time for which it keeps someone busy. */
  minutes?: number;
  /** The same help kept up for longer, for a gain that comes at its end. */
  longer?: Help<W>;
  /** It can be had only so often a day, so a plan uses it only with `dailies`. */
  isDaily?: boolean;
  /** A dawn allows it again, so a plan chooses every day, though its steps be longer. */
  renewsAtDawn?: boolean;
  /** It uses something up, so a plan does not make it merely to ease someone who would be ready as soon. */
  isScarce?: boolean;
  /** What it uses up is worth this much. Plans draw on such help the cheapest first, and only as the goal needs. */
  worth?: number;
  /** The minutes until a rest allows it for this patient, or 0, and until each that gives back what it uses up. */
  rests?(patient: CharacterOf<W>): { allows: number; refills: number[] };
  /** It helps the others there too, by way of `time.afterAct`. */
  isForAll?: boolean;
  /** It heals nothing itself, and may be of use only by what it lets come after. */
  prepares?: boolean;
  /** Fields that a plan adds to the action. */
  fields?: Record<string, unknown>;
  /** The minutes for which the rules forbid it, after a try that failed. A list has those until each of several tries. */
  waits?(patient: CharacterOf<W>): number | number[];
  /** Whether doing it now can never be worse than leaving it undone. It makes the exact search smaller. */
  isHarmless?(patient: CharacterOf<W>, world: W): boolean;
  shortcut?: Shortcut<W>;
}

/** A move as the two steps that its action takes, which the planner can look up instead of trying the action. */
export interface Shortcut<W extends World = World> {
  /** All that the move takes from the healer's condition, or nothing if they cannot make it. */
  power(healer: CharacterOf<W>, settings: W["settings"]): Input;
  /** Each way that it can go, or nothing if the patient cannot have it. With just one, `onPatient` may roll dice. */
  results(patient: CharacterOf<W>, power: never, settings: W["settings"], withChoices: boolean): Result[] | undefined;
  /** A roll that comes before `onPatient`'s, with the same input. Apart, they fall in far fewer ways. */
  first?: Shortcut<W>["onPatient"] | undefined;
  onPatient(scene: StepScene<W>, patient: CharacterOf<W>, input: never): void;
  onHealer(scene: StepScene<W>, healer: CharacterOf<W>, input: never): void;
  /** The fields that tell the action which effect to take after each result. */
  fieldsFor?(chosen: readonly { result: Result; effect: Effect }[]): Record<string, unknown>;
}

export interface Result {
  chance: number;
  /** The usual effect, and then any others that can be chosen once the dice are seen. */
  effects: readonly Effect[];
}

/**
 * The input of each step. A number for the healer is a small toll such as drain, which plans keep low. A ruleset has
 * one step that takes it, and a larger toll is never safer.
 */
export interface Effect {
  patient: Input;
  healer: Input;
}
