import * as z from "zod";
import { type ActionRule, action } from "../action.ts";
import { differences, differencesSaid } from "../differences.ts";
import { label, obvious, reference } from "../fields.ts";
import { LIMITS } from "../limits.ts";
import { named, namesOf } from "../names.ts";
import { refuse } from "../refusal.ts";
import type { Scene } from "../scene.ts";
import { placeCalled } from "../sheet.ts";
import { figure, list } from "../words.ts";
import type { Place } from "../world.ts";

export const commonPlace = { name: obvious(label.describe("Unique among the places.")) };

const place = reference("place", "Which place.");

function mustBeFree({ world }: Scene, name: string, owner?: Place): void {
  const holder = named(world.places, name);
  if (holder && holder !== owner) refuse(`There is already a place called ${holder.name}.`, "name");
}

export function addPlace(scene: Scene, place: Place): void {
  const { world } = scene;
  if (world.places.length >= LIMITS.places) refuse(`That is past the limit of ${figure(LIMITS.places)} places.`);
  mustBeFree(scene, place.name);
  world.places = [...world.places, place];
  scene.ruleset.verify(world);
  scene.journal?.say("place", [], `${place.name} is added to the places.`, { gmOnly: true });
}

export function placeActions(schema: z.ZodObject): Record<string, ActionRule> {
  const ownFields = (fields: object): Partial<Place> =>
    Object.fromEntries(Object.entries(fields).filter(([key]) => key in schema.shape));
  return {
    "add-place": action("Adds a place.", schema.shape, (scene: Scene, fields) =>
      addPlace(scene, ownFields(fields) as Place),
    ),
    "set-place": action(
      "Changes or renames a place.",
      { place, ...schema.shape, name: obvious(z.optional(label).describe("A new name.")) },
      (scene: Scene, fields) => {
        const { world } = scene;
        const before = placeCalled(world, fields.place);
        const after = { ...before, ...ownFields(fields) };
        mustBeFree(scene, after.name, before);
        world.places = world.places.map((other) => (other === before ? after : other));
        for (const character of world.characters) if (character.place === before.name) character.place = after.name;
        scene.ruleset.verify(world);
        const changed = differencesSaid(differences(before, after, schema));
        scene.journal?.say("place", [], `The game master edits ${before.name} (${changed}).`, { gmOnly: true });
      },
    ),
    "remove-place": action("Removes a place that nobody is in.", { place }, (scene: Scene, fields) => {
      const { world } = scene;
      const gone = placeCalled(world, fields.place);
      const there = namesOf(world.characters.filter((character) => character.place === gone.name));
      if (there.length > 0) refuse(`Move ${list(there)} out of ${gone.name} first.`, "place");
      if (world.places.length === 1) refuse(`${gone.name} is the only place, and there must be one.`, "place");
      world.places = world.places.filter((other) => other !== gone);
      scene.journal?.say("place", [], `${gone.name} is taken off the places.`, { gmOnly: true });
    }),
  };
}
