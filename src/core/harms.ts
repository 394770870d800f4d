import type { CharacterOf, World } from "./world.ts";

/** What a ruleset tells those who weigh its house rules. `defineRuleset` gives a few amounts of damage by default. */
export interface Harms<W extends World = World> {
  /** The harms that are worth comparing remedies on, the mildest of each group first. */
  cases(patient: string): Harm[];
  /** What `health.penalty` counts, as in "penalty dice", and the same for a narrow column. */
  penalty: { name: string; short: string };
  /** The actions that are weighed, by name, where each remedy that a plan may use would be too many. */
  remedies?: Readonly<Record<string, "magic" | "medicine">>;
  /** What healing takes out of a healer, such as drain. */
  toll?: { name: string; of(healer: CharacterOf<W>): number };
  /** What has already taken its time or its strength from the house rules, and will not feel a change in them. */
  underWay?(character: CharacterOf<W>): UnderWay[];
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
}

export const damageHarms: Harms = {
  cases: (patient) =>
    [1, 3, 6, 10, 15, 25, 40].map((amount) => ({
      group: "Damage",
      label: `${amount} damage`,
      action: { do: "damage", patient, amount },
    })),
  penalty: { name: "damage", short: "damage" },
};
