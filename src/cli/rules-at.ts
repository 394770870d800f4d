import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, parse, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { LIMITS } from "../core/limits.ts";
import { suggestion } from "../core/names.ts";
import { isFields, spelled } from "../core/read.ts";
import { refuse, refuseAs, within } from "../core/refusal.ts";
import { isPath, looksLikeRules } from "../core/rules.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { quoted } from "../core/words.ts";
import type { Rules } from "../core/world.ts";
import { bytesAt, onDisk } from "../files/disk.ts";
import { withRules } from "../files/rules.ts";
import { textOf } from "../files/text.ts";
import { GAMES, idCalled, rulesetCalled, rulesetFrom } from "../rulesets/index.ts";
import { mustNotBeOutput } from "./output.ts";

// Only the command follows a path to a rules file, so a scenario that is uploaded can name nothing on the disk.

const GALLERY = fileURLToPath(new URL("../../rules", import.meta.url));

export const galleryNames = (): string[] =>
  onDisk(GALLERY, () => readdirSync(GALLERY))
    .flatMap((file) => (file.endsWith(".yaml") ? parse(file).name : []))
    .sort();

const isNamed = (given: string): boolean => !isPath(given) && idCalled(given) !== undefined;

/** `others` are the further names that would have done. */
function fileOf(given: string, folder: string, others: readonly string[]): string {
  const path = isAbsolute(given) ? given : join(folder, given);
  if (isPath(given)) return path;
  const names = galleryNames();
  const name = spelled(names, given);
  if (name) return join(GALLERY, `${name}.yaml`);
  if (existsSync(path)) return path;
  const known = [...new Set([...others, ...names])];
  return refuseAs("invalid", `There is no ruleset called ${quoted(given)}.${suggestion(given, known)}`);
}

/** The game in a rules file, by its path from `folder` or its name in the gallery. */
export function rulesetAt(given: string, folder = ".", others: readonly string[] = []): Ruleset & { rules: Rules } {
  if (isNamed(given)) {
    const named = rulesetCalled(given);
    if (!named.rules) refuse(`${quoted(given)} is built in, and is no rules file. See: convalesce rules list`);
    return named as Ruleset & { rules: Rules };
  }
  const path = fileOf(given, folder, others);
  // A device or a pipe has no end.
  if (!onDisk(path, () => statSync(path).isFile())) refuse(`${path}: this is not a file.`);
  mustNotBeOutput(path);
  return withRules(textOf(bytesAt(path, LIMITS.scenarioBytes)), path, rulesetFrom) as Ruleset & { rules: Rules };
}

/** What `--ruleset` or a scenario names, as the library takes it. */
export function gameCalled(given: string, folder = "."): string | Rules {
  const ids = GAMES.map(({ id }) => id);
  return isNamed(given) ? given : rulesetAt(given, folder, ids).rules;
}

/** The scenario at `path`, with the rules file that it names read in. A rules file stands for its own sample party. */
export function withItsRules(scenario: unknown, path: string): unknown {
  if (!isFields(scenario)) return scenario;
  if (looksLikeRules(scenario)) {
    const { sample } = rulesetFrom(scenario);
    return { ...sample, ruleset: rulesetAt(resolve(path)).rules };
  }
  const [key = "", given] = Object.entries(scenario).find(([typed]) => spelled(["ruleset"], typed)) ?? [];
  if (typeof given !== "string" || !given.trim()) return scenario;
  return { ...scenario, [key]: within([key], () => gameCalled(given.trim(), dirname(path))) };
}
