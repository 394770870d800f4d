import { squashed, suggestion } from "../core/names.ts";
import { refuseAs } from "../core/refusal.ts";
import { isPath, OWN, rulesFrom } from "../core/rules.ts";
import type { Action as AnyAction, Ruleset } from "../core/ruleset.ts";
import { quoted } from "../core/words.ts";
import type { Rules, World } from "../core/world.ts";
import { compileRules } from "../rules-file/index.ts";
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

/** The same under a rules file, which names the other fields. */
export interface OwnReport {
  name: string;
  place: string;
  [field: string]: unknown;
}

/** Each ruleset's actions, for the library's types. */
interface Actions {
  shadowitz: import("./shadowitz/index.ts").ShadowitzAction;
  "swords-wizardry": import("./swords-wizardry/index.ts").SwordsWizardryAction;
  "old-school": import("./old-school/index.ts").OldSchoolAction;
  "treat-wounds": import("./treat-wounds/index.ts").TreatWoundsAction;
}

/** An action of the given ruleset, or of any that is built in. Only its rules file knows those of a table's own. */
export type Action<Id extends keyof Actions | typeof OWN = keyof Actions> = Id extends keyof Actions
  ? Actions[Id]
  : AnyAction;

export function rulesetCalled(name: string): Ruleset {
  const ids = RULESETS.map(({ id }) => id);
  return (
    RULESETS[ids.indexOf(name)] ??
    RULESETS.find(({ id, aliases }) => [id, ...aliases].some((known) => squashed(known) === squashed(name))) ??
    refuseAs("invalid", `There is no ruleset called ${quoted(name)}.${suggestion(name, ids)}`, "ruleset")
  );
}

/** Enough for a comparison's cases. An editor makes new rules with each key, so they cannot all be kept. */
const KEPT = 24;
const byIdentity = new WeakMap<Rules, Ruleset>();
/** Rules that have been stored, or sent to a worker, come back as a new object. The latest to be used is last. */
const byContent = new Map<string, Ruleset>();

function compiled(rules: Rules): Ruleset {
  const known = byIdentity.get(rules);
  if (known) return known;
  const content = JSON.stringify(rules);
  const ruleset = byContent.get(content) ?? compileRules(rulesFrom(rules));
  byContent.delete(content);
  byContent.set(content, ruleset);
  if (byContent.size > KEPT) byContent.delete(byContent.keys().next().value as string);
  byIdentity.set(rules, ruleset);
  return ruleset;
}

/** The game that a world is played by. */
export const rulesetOf = ({ ruleset, rules }: Pick<World, "ruleset" | "rules">): Ruleset =>
  rules && ruleset === OWN ? compiled(rules) : rulesetCalled(ruleset);

/** The game that a user gives: a built-in one's name, or rules with their text or without. A path is never followed. */
export function rulesetFrom(given: string | object): Ruleset {
  if (typeof given !== "string") return compiled(rulesFrom(given));
  if (isPath(given))
    refuseAs("invalid", "Only the command reads rules from a path. Put the rules themselves under ruleset.", "ruleset");
  return rulesetCalled(given);
}
