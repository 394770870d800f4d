import type { Ruleset } from "../core/ruleset.ts";
import { FILES } from "./files.ts";
import { oldSchool } from "./old-school/index.ts";
import { shadowitz } from "./shadowitz/index.ts";
import { swordsWizardry } from "./swords-wizardry/index.ts";
import { treatWounds } from "./treat-wounds/index.ts";

export { compileRules } from "../rules-file/index.ts";
export { FILES };

/** The games that are written in TypeScript. */
export const RULESETS: readonly Ruleset[] = [shadowitz, swordsWizardry, oldSchool, treatWounds];

/** Every game that is known by a name, with what a list says of it. */
export const GAMES: readonly { id: string; aliases: readonly string[]; title: string; blurb: string }[] = [
  ...RULESETS.map(({ id, aliases, title, display }) => ({ id, aliases, title, blurb: display.blurb })),
  ...FILES,
];

/** Here every game is at hand. The web app has games-on-demand.ts instead, where this must come before a game's use. */
export async function fetchGame(_id: string): Promise<void> {}
