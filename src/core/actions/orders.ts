import * as z from "zod";
import { action, order } from "../action.ts";
import { flag, patient, reference, who } from "../fields.ts";
import { refuse } from "../refusal.ts";
import type { Scene } from "../ruleset.ts";
import { allNamed, living } from "../scene.ts";
import { placeCalled } from "../sheet.ts";
import { list } from "../words.ts";
import { ACTIVITIES, type Character, nameOf, SAID } from "../world.ts";

/** One line each, so that a hidden companion does not hide the others' line from the players. */
function sayOfEach(
  scene: Scene,
  rule: string,
  characters: readonly Character[],
  verb: string,
  rest: (some: Character[]) => string,
): void {
  for (const hidden of [false, true]) {
    const some = characters.filter((character) => character.hidden === hidden);
    const names = list(some.map(({ name }) => name));
    if (some.length > 0)
      scene.journal?.say(rule, some, `${names} ${verb}${some.length === 1 ? "s" : ""} ${rest(some)}.`);
  }
}

export const activity = action(
  "Sets what characters do from now on.",
  {
    who,
    level: z
      .enum(ACTIVITIES)
      .meta({ title: "Activity", obvious: true, description: "A day is judged by its hardest activity." }),
  },
  (scene: Scene, fields) => {
    const characters = allNamed(scene, fields.who);
    for (const character of characters) character.activity = fields.level;
    sayOfEach(scene, "activity", characters, "turn", () => `to ${SAID[fields.level]}`);
  },
);

export function relocate(character: Character, place: string, untilDawn = false): void {
  const home = character.returnsTo ?? character.place;
  character.returnsTo = untilDawn && home !== place ? home : null;
  character.place = place;
}

export const move = action(
  "Moves characters together to a place.",
  {
    who,
    place: reference("place", "Where to."),
    untilDawn: flag("They come back at dawn, or at the first dawn after the physician there has finished a treatment."),
  },
  (scene: Scene, fields) => {
    const characters = allNamed(scene, fields.who);
    const { name } = placeCalled(scene.world, fields.place);
    for (const character of characters) relocate(character, name, fields.untilDawn);
    const where = (some: Character[]): string =>
      `to ${name}${some.some(({ returnsTo }) => returnsTo !== null) ? " until dawn" : ""}`;
    sayOfEach(scene, "move", characters, "move", where);
    scene.journal?.beginSeparateEvents();
    scene.ruleset.sheets.settle(scene, characters);
  },
);

export const endCare = order(
  action("Ends a patient's standing care.", { patient }, (scene: Scene, fields) => {
    const patient = living(scene, fields.patient);
    const { healer } = patient.care ?? refuse(`${patient.name} is under nobody's care.`, "patient");
    patient.care = null;
    scene.journal?.say(
      "care",
      [patient, healer],
      `${nameOf(scene.world, healer)} no longer cares for ${patient.name}.`,
    );
  }),
);
