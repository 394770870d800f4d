import { duration } from "../../core/clock.ts";
import type { Harms, UnderWay } from "../../core/harms.ts";
import type { World } from "./character.ts";

export const harms: Harms<World> = {
  cases: (patient) =>
    [5, 10, 20, 40, 70].map((amount) => ({
      group: "Damage",
      label: `${amount} damage`,
      action: { do: "damage", patient, amount },
    })),
  penalty: { name: "damage", short: "damage" },
  // Care makes the checks, each at its best DC.
  remedies: { care: "medicine", cast: "magic", "focus-heal": "magic", "use-feat": "magic", "focus-care": "magic" },
  underWay: ({ name, immuneFor }): UnderWay[] =>
    immuneFor > 0
      ? [
          {
            said: `${name}'s ${duration(immuneFor)} until the next treatment`,
            rules: [["immuneMinutes"], ["continualMinutes"]],
          },
        ]
      : [],
};
