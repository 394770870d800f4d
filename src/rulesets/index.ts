import { squashed, suggestion } from "../core/names.ts";
import { refuse } from "../core/refusal.ts";
import { quoted } from "../core/words.ts";
import type { Modelled } from "../search/model.ts";
import type { RunnerReport } from "./shadowitz/describe.ts";
import { shadowitz } from "./shadowitz/index.ts";
import type { HeroReport } from "./swords-wizardry/describe.ts";
import { swordsWizardry } from "./swords-wizardry/index.ts";

export const RULESETS: readonly Modelled[] = [shadowitz, swordsWizardry];

export type CharacterReport = RunnerReport | HeroReport;

export function rulesetCalled(name: string): Modelled {
  const ids = RULESETS.map(({ id }) => id);
  return (
    RULESETS[ids.indexOf(name)] ??
    RULESETS.find(({ id, aliases }) => [id, ...aliases].some((known) => squashed(known) === squashed(name))) ??
    refuse(`There is no ruleset called ${quoted(name)}.${suggestion(name, ids)}`, "ruleset")
  );
}
