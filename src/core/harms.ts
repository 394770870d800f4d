import type { Answer } from "./answers.ts";
import type { Character, CharacterOf, World } from "./world.ts";

/** What a ruleset tells those who weigh its house rules. `defineRuleset` gives a few amounts of damage by default. */
export interface Harms<W extends World = World> {
  /** The harms that are worth comparing remedies on, the mildest of each group first. */
  cases(patient: string): Harm[];
  /** What `health.penalty` counts, as in "penalty dice", and the same for a narrow column. */
  penalty: { name: string; short: string; hindersHealers?: boolean };
  /** The actions that are weighed, by name, where each remedy that a plan may use would be too many. */
  remedies?: Readonly<Record<string, "magic" | "medicine">>;
  /** What healing takes out of a healer, such as drain, and how that leaves them, as in "at −2 dice". */
  toll?: {
    name: string;
    of(healer: CharacterOf<W>): number;
    said(healer: CharacterOf<W>, settings: W["settings"]): string;
  };
  /** With a toll: the harm that a row of patients each have, to show it mounting. Its label reads as "a wound in box 6". */
  ward?(patient: string, settings: W["settings"]): Omit<Harm, "group">;
  /** The answers to what this game's author asks of it. */
  questions?(subject: Subject<W>): Answer[];
  /** The house rules that a sweep must set to a rule's value too, for that value to count. Each is a path. */
  sweptWith?(rule: readonly string[], value: string, settings: W["settings"]): string[][];
  /** What has already taken its time or its strength from the house rules, and will not feel a change in them. */
  underWay?(character: CharacterOf<W>): UnderWay[];
}

/** Those whom the questions are asked about, all unhurt. */
export interface Subject<W extends World> {
  world: W;
  patient: CharacterOf<W>;
  mage: CharacterOf<W> | undefined;
  doctor: CharacterOf<W> | undefined;
  /** The patient's worst wound, where there is a track. */
  box?: number | undefined;
  /** What some numbers should be suggested for. */
  wish?: string | undefined;
}

export interface Harm {
  group: string;
  label: string;
  /** What inflicts it on someone unhurt. */
  action: { do: string; [field: string]: unknown };
}

export interface UnderWay {
  /** As in "Razor's bleeding". */
  said: string;
  /** The paths of the settings that it read when it began. */
  rules: string[][];
  /** The character with it about to begin again. Left out, it cannot. */
  restarted?(character: never): Character;
}

export const damageCases = (patient: string, amounts = [1, 3, 6, 10, 15, 25, 40]): Harm[] =>
  amounts.map((amount) => ({ group: "Damage", label: `${amount} damage`, action: { do: "damage", patient, amount } }));

export const damageHarms: Harms = {
  cases: damageCases,
  penalty: { name: "damage", short: "damage" },
};
