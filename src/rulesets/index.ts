import { squashed, suggestion } from "../core/names.ts";
import { refuseAs } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { quoted } from "../core/words.ts";
import { oldSchool } from "./old-school/index.ts";
import { shadowitz } from "./shadowitz/index.ts";
import { swordsWizardry } from "./swords-wizardry/index.ts";
import { treatWounds } from "./treat-wounds/index.ts";

export const RULESETS: readonly Ruleset[] = [shadowitz, swordsWizardry, oldSchool, treatWounds];

/** What `run` returns for a character, for the library's types. */
export type CharacterReport =
  | import("./shadowitz/display.ts").RunnerReport
  | import("./swords-wizardry/display.ts").HeroReport
  | import("./old-school/display.ts").DelverReport
  | import("./treat-wounds/display.ts").PathfinderReport;

/** Each ruleset's actions, for the library's types. */
interface Actions {
  shadowitz: import("./shadowitz/index.ts").ShadowitzAction;
  "swords-wizardry": import("./swords-wizardry/index.ts").SwordsWizardryAction;
  "old-school": import("./old-school/index.ts").OldSchoolAction;
  "treat-wounds": import("./treat-wounds/index.ts").TreatWoundsAction;
}

/** An action of the given ruleset, or of any. */
export type Action<Id extends keyof Actions = keyof Actions> = Actions[Id];

export function rulesetCalled(name: string): Ruleset {
  const ids = RULESETS.map(({ id }) => id);
  return (
    RULESETS[ids.indexOf(name)] ??
    RULESETS.find(({ id, aliases }) => [id, ...aliases].some((known) => squashed(known) === squashed(name))) ??
    refuseAs("invalid", `There is no ruleset called ${quoted(name)}.${suggestion(name, ids)}`, "ruleset")
  );
}
