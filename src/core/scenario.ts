import * as z from "zod";
import type { Action } from "./action.ts";
import { mustBeFewEnough, spanOf, type Wait } from "./actions/wait.ts";
import { DAY } from "./clock.ts";
import { ActionDice, randomSeed, seeded } from "./dice.ts";
import { label, maybe } from "./fields.ts";
import { LIMITS } from "./limits.ts";
import { mustBeUnique, namesOf } from "./names.ts";
import { readAction } from "./play.ts";
import { read } from "./read.ts";
import { Refusal, within } from "./refusal.ts";
import type { Ruleset } from "./ruleset.ts";
import { defaultsOf, readSettings, type Settings } from "./settings.ts";
import { characterFrom, type Sheet } from "./sheet.ts";
import type { Place, World } from "./world.ts";

/** A party, and what happens to it. docs/scenarios.md lists the fields. */
export interface Scenario {
  ruleset: string;
  title?: string;
  seed?: number;
  options?: Record<string, unknown>;
  places?: readonly Record<string, unknown>[];
  characters?: readonly Record<string, unknown>[];
  actions?: readonly Record<string, unknown>[];
}

const items = (most: number): z.ZodArray<z.ZodUnknown> => z.array(z.unknown()).max(most);

/** The outer shape. What is inside depends on the ruleset. */
export const outline = z.strictObject({
  $schema: maybe(z.string(), "Where an editor finds this schema."),
  ruleset: z.string().describe("The healing rules to play by."),
  title: maybe(label, "A name for the story."),
  seed: maybe(z.int(), "Makes rolled dice repeatable. One is chosen and reported if left out."),
  options: maybe(z.unknown(), "House rules."),
  places: maybe(items(LIMITS.places), "Where characters can be. One place, Home, if left out."),
  characters: maybe(items(LIMITS.characters), "The party."),
  actions: maybe(items(LIMITS.actions), "What happens, in order."),
});

export type Outline = z.infer<typeof outline>;

/** The world before the first action. */
export function worldOf(ruleset: Ruleset, scenario: Outline): World {
  const seed = scenario.seed ?? randomSeed();
  const defaults = defaultsOf(ruleset.settings);
  const { options } = scenario;
  const settings = options ? readSettings(ruleset.settings, options, defaults) : defaults;
  const places = (scenario.places?.length ? scenario.places : [{ name: "Home" }]).map((place, at) =>
    within(["places", at], () => read(ruleset.place, typeof place === "string" ? { name: place } : place)),
  ) as unknown as Place[];
  mustBeUnique(namesOf(places), "places", "places");

  const empty = { ruleset: ruleset.id, seed, generator: seeded(seed), minute: 0, places, characters: [] };
  const world = ruleset.found({ ...empty, settings: settings as Settings });
  const scene = { ruleset, world, dice: new ActionDice(world, {}) };
  world.characters = (scenario.characters ?? []).map((sheet, at) =>
    within(["characters", at], () => characterFrom(scene, read(ruleset.sheet, sheet) as Sheet)),
  );
  mustBeUnique(namesOf(world.characters), "characters", "characters");
  ruleset.verify(world);
  return world;
}

function atAction<T>(at: number, work: () => T): T {
  try {
    return within(["actions", at], work);
  } catch (error) {
    if (error instanceof Refusal) error.action = at + 1;
    throw error;
  }
}

/** Reads each action and hands it to `play`. A refusal from either gets the action's number. */
export function eachAction(ruleset: Ruleset, scenario: Outline, play: (action: Action) => World): void {
  let characterDays = 0;
  let world: World | undefined;
  scenario.actions?.forEach((input, at) => {
    atAction(at, () => {
      const action = readAction(ruleset, input);
      if (action.do === "wait" && !action.untilFit) {
        const days = spanOf(action as Wait, world?.settings.roundMinutes ?? 1) / DAY;
        characterDays += days * Math.max(1, (world ?? scenario).characters?.length ?? 0);
        mustBeFewEnough(characterDays);
      }
      world = play(action);
    });
  });
}
