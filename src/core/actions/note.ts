import * as z from "zod";
import { action } from "../action.ts";
import { flag, maybe, who } from "../fields.ts";
import { LIMITS } from "../limits.ts";
import { namesOf } from "../names.ts";
import { refuse } from "../refusal.ts";
import type { Scene } from "../ruleset.ts";
import { allNamed } from "../scene.ts";
import { list } from "../words.ts";

export const note = action(
  "Writes a note in the journal.",
  {
    text: z.string().min(1).max(2000).meta({ description: "What to write.", obvious: true }),
    who: maybe(z.array(who.element).max(LIMITS.characters), "Whose story it belongs to.").meta({ title: "About" }),
    forPlayers: flag("They see it too, word for word.").meta({ title: "Show it to the players" }),
  },
  (scene: Scene, { text, who = [], forPlayers }) => {
    const about = allNamed(scene, who);
    const hidden = forPlayers && about.find((one) => one.hidden);
    if (hidden) refuse(`${hidden.name} is hidden, so the players cannot be shown a note about them.`, "forPlayers");
    const said = about.length > 0 ? `About ${list(namesOf(about))}: ${text}` : text;
    scene.journal?.say("note", about, said, forPlayers ? {} : { gmOnly: true });
  },
);
