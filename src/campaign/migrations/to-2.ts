import type { Migration } from "./migration.ts";

/** Every injury used to fade untreated. A campaign keeps the rule that it was played by. */
const injuriesGoOnFading: Migration = {
  world: (old) =>
    old.ruleset === "shadowitz" ? { ...old, settings: { injuriesFadeUpTo: "deadly", ...old.settings } } : old,
};

/** In the order in which they are applied. */
export const TO_2: readonly Migration[] = [injuriesGoOnFading];
