import { refuse } from "../core/refusal.ts";
import { OWN } from "../core/rules.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { UNFETCHED } from "../core/words.ts";
import type * as all from "./games.ts";

// The web app is built with this in place of games.ts. It starts with no game, and has each once it is fetched.

/** Filled in by the build, from games.ts. */
declare const LISTED_GAMES: typeof all.GAMES;

const FOLDERS = import.meta.glob<Record<string, Ruleset>>("./*/index.ts");

export const GAMES = LISTED_GAMES;
export const RULESETS: Ruleset[] = [];
export let FILES: typeof all.FILES = [];
export let compileRules: typeof all.compileRules;

async function fetchFolder(id: string, exported: Promise<Record<string, Ruleset>>): Promise<void> {
  const ruleset = Object.values(await exported).find((one) => one.id === id) as Ruleset;
  if (!RULESETS.includes(ruleset)) RULESETS.push(ruleset);
  const placeOf = (one: Ruleset): number => GAMES.findIndex((game) => game.id === one.id);
  RULESETS.sort((a, b) => placeOf(a) - placeOf(b));
}

async function fetchCompiler(): Promise<void> {
  ({ compileRules } = await import("../rules-file/index.ts"));
}

async function fetchFiles(): Promise<void> {
  [{ FILES }] = await Promise.all([import("./files.ts"), fetchCompiler()]);
}

export const fetchGame: typeof all.fetchGame = async (id) => {
  const folder = FOLDERS[`./${id}/index.ts`];
  const fetching = folder ? fetchFolder(id, folder()) : id === OWN ? fetchCompiler() : fetchFiles();
  await fetching.catch(() => refuse(UNFETCHED));
};
