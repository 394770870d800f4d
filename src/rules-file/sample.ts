import { perform } from "../core/play.ts";
import { isFields, read } from "../core/read.ts";
import { Refusal } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { eachAction, type Outline, outline, worldOf } from "../core/scenario.ts";
import type { World } from "../core/world.ts";
import type { Game } from "./game.ts";
import type { OwnWorld } from "./scope.ts";
import { isBlank } from "./shape.ts";
import { mistake } from "./syntax.ts";

function startOf(ruleset: Ruleset, scenario: Outline, isBareList: boolean): World {
  try {
    return worldOf(ruleset, scenario);
  } catch (error) {
    // The file has no "characters" for a mistake to be under.
    if (isBareList && error instanceof Refusal) error.path = error.path.slice(1);
    throw error;
  }
}

/** The file's own sample party, which must play, or else one patient who has just been hurt. */
export function sampleOf({ file, fields, main }: Game, own: Ruleset<OwnWorld>): Record<string, unknown> {
  const ruleset = own as unknown as Ruleset;
  if (isBlank(file.sample)) {
    const sheet = Object.fromEntries(
      fields.flatMap(({ key, isMaximum, usual, derived }) =>
        isMaximum && usual === undefined && derived === undefined ? [[key, 12]] : [],
      ),
    );
    const amount =
      Math.ceil(Number(main?.maximum?.derived ? 4 : (main?.maximum?.usual ?? (main?.maximum ? 12 : 4))) / 2) || 1;
    return {
      seed: 1,
      characters: [{ name: "Patient", ...sheet }],
      actions: [{ do: "damage", patient: "Patient", amount }],
    };
  }
  const sample = Array.isArray(file.sample) ? { characters: file.sample } : file.sample;
  if (!isFields(sample))
    return mistake("A sample is a list of characters, or a scenario's characters, places and stock.");
  const scenario = read(outline, { ...sample, ruleset: ruleset.id });
  if (!scenario.characters?.length || scenario.characters.length > 12) mistake("A sample has from 1 to 12 characters.");
  const world = startOf(ruleset, { seed: 1, ...scenario }, Array.isArray(file.sample));
  eachAction(ruleset, scenario, (action) => {
    if (action.do === "wait" || action.do === "sequence") mistake("No time passes in a sample.");
    perform(ruleset, world, action);
    return world;
  });
  return { seed: 1, ...sample };
}
