import * as z from "zod";
import { action } from "../action.ts";
import type { Scene } from "../ruleset.ts";

export const note = action(
  "Writes a note in the journal. Players do not see it.",
  { text: z.string().min(1).max(2000).describe("What to write.") },
  (scene: Scene, { text }) => void scene.journal?.say("note", [], text, { gmOnly: true }),
);
