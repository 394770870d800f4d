import { squashed, suggestion } from "../core/names.ts";
import { refuseAs } from "../core/refusal.ts";
import { isPath, isRules, OWN, rulesFrom } from "../core/rules.ts";
import type { Action as AnyAction, Ruleset } from "../core/ruleset.ts";
import { quoted } from "../core/words.ts";
import type { Rules, World } from "../core/world.ts";
import type { FileName } from "./files.ts";
import { compileRules, FILES, fetchGame, GAMES, RULESETS } from "./games.ts";

export { type FileName, fetchGame, GAMES, RULESETS };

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

/** An action of the given ruleset, or of any in TypeScript. Only a rules file knows its own. */
export type Action<Id extends keyof Actions | FileName | typeof OWN = keyof Actions> = Id extends keyof Actions
  ? Actions[Id]
  : AnyAction;

/** The id of the game that goes by this name, however it is spelled. */
export const idCalled = (name: string): string | undefined =>
  (
    GAMES.find(({ id }) => id === name) ??
    GAMES.find(({ id, aliases }) => [id, ...aliases].some((known) => squashed(known) === squashed(name)))
  )?.id;

export function rulesetCalled(name: string): Ruleset {
  const id = idCalled(name);
  const builtIn = RULESETS.find((one) => one.id === id);
  if (builtIn) return builtIn;
  const file = FILES.find((one) => one.id === id);
  if (file) return compiled(file.rules, file.id);
  const ids = GAMES.map((one) => one.id);
  return refuseAs("invalid", `There is no ruleset called ${quoted(name)}.${suggestion(name, ids)}`, "ruleset");
}

/** Enough for a comparison's cases. An editor makes new rules with each key, so they cannot all be kept. */
const KEPT = 24;
const byIdentity = new WeakMap<Rules, Ruleset>();
/** Rules that have been stored, or sent to a worker, come back as a new object. The latest to be used is last. */
const byContent = new Map<string, Ruleset>();

function compiled(rules: Rules, id: string): Ruleset {
  const known = byIdentity.get(rules);
  if (known?.id === id) return known;
  const content = id + JSON.stringify(rules);
  const ruleset = byContent.get(content) ?? compileRules(rulesFrom(rules), id);
  byContent.delete(content);
  byContent.set(content, ruleset);
  if (byContent.size > KEPT) byContent.delete(byContent.keys().next().value as string);
  byIdentity.set(rules, ruleset);
  return ruleset;
}

/** Whether this release has a world's game. One that is played by a rules file must hold its own copy. */
export const hasGameOf = ({ ruleset, rules }: Pick<World, "ruleset" | "rules">): boolean =>
  RULESETS.some(({ id }) => id === ruleset) ||
  (isRules(rules) && (ruleset === OWN || GAMES.some(({ id }) => id === ruleset)));

/** The game that a world is played by. */
export const rulesetOf = ({ ruleset, rules }: Pick<World, "ruleset" | "rules">): Ruleset =>
  RULESETS.find(({ id }) => id === ruleset) ?? (rules ? compiled(rules, ruleset) : rulesetCalled(ruleset));

/** In the web app, this comes before `rulesetOf`. A world has its own rules, so it needs only their compiler. */
export const fetchGameOf = ({ ruleset, rules }: Pick<World, "ruleset" | "rules">): Promise<void> =>
  fetchGame(rules ? OWN : ruleset);

/** And this before a file is read, which may be of any game. */
export const fetchEveryGame = (): Promise<unknown> => Promise.all(GAMES.map(({ id }) => fetchGame(id)));

/** The game that a user gives: a built-in one's name, or rules with their text or without. A path is never followed. */
export function rulesetFrom(given: string | object): Ruleset {
  if (typeof given !== "string") return compiled(rulesFrom(given), OWN);
  if (isPath(given))
    refuseAs("invalid", "Only the command reads rules from a path. Put the rules themselves under ruleset.", "ruleset");
  return rulesetCalled(given);
}
