import * as z from "zod";
import { action } from "../action.ts";
import { differences, differencesSaid } from "../differences.ts";
import { flag } from "../fields.ts";
import type { Scene } from "../scene.ts";
import { defaultsOf, readSettings } from "../settings.ts";

export const houseRules = action(
  "Changes house rules from now on.",
  {
    options: z.unknown().optional().describe("The settings to change."),
    reset: flag("Starts from the defaults, instead of the present settings."),
  },
  (scene: Scene, { options, reset }) => {
    const { ruleset, world } = scene;
    const before = world.settings;
    const base = reset ? defaultsOf(ruleset.settings) : before;
    world.settings = readSettings(ruleset.settings, options, base);
    ruleset.verify(world);
    const changed = differencesSaid(differences(before, world.settings, ruleset.settings));
    scene.journal?.say("house-rules", [], `House rules from now on (${changed}).`);
    ruleset.settle(scene, world.characters);
  },
);

export const note = action(
  "Writes a note in the journal. Players do not see it.",
  { text: z.string().min(1).max(2000).describe("What to write.") },
  (scene: Scene, { text }) => void scene.journal?.say("note", [], text, { gmOnly: true }),
);
