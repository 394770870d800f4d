import * as z from "zod";
import { type ActionRule, action } from "../action.ts";
import { maybe } from "../fields.ts";
import { fieldsOf } from "../forms.ts";
import { LIMITS } from "../limits.ts";
import { mustBeUnique, named, namesOf } from "../names.ts";
import { within } from "../refusal.ts";
import type { Ruleset } from "../ruleset.ts";
import type { Scene } from "../scene.ts";
import { commonSheet, type Sheet } from "../sheet.ts";
import type { Place } from "../world.ts";
import { addCharacter, setCharacter } from "./characters.ts";
import { addPlace } from "./places.ts";

/**
 * The fields of someone already in the party that an import may change. What play changes starts as nothing, such as
 * wounds or days of rest, so a field that is required or has some other default is taken to describe the character.
 */
export const updatedOnImport = ({ sheet, imports }: Ruleset): string[] =>
  fieldsOf(sheet)
    .filter(({ key, required, usual }) =>
      key in commonSheet ? key === "npc" : required || usual || imports?.updates?.includes(key),
    )
    .map(({ key }) => key);

export const importAction = (sheet: z.ZodObject, place: z.ZodObject): ActionRule =>
  action(
    "Adds characters, or updates the sheets of those already in the party and keeps their wounds.",
    {
      characters: z.array(sheet).min(1).max(LIMITS.characters).describe("Their sheets."),
      places: maybe(
        z.array(place).max(LIMITS.places),
        "Places to add, if a new character is in one that is not there yet.",
      ),
    },
    (scene: Scene, fields) => {
      const { world } = scene;
      const sheets = fields.characters as unknown as Sheet[];
      const updated = updatedOnImport(scene.ruleset);
      mustBeUnique(namesOf(sheets), "characters", "characters");
      sheets.forEach((sheet, at) => {
        within(["characters", at], () => {
          const known = named(world.characters, sheet.name);
          if (known)
            return setCharacter(
              scene,
              known,
              Object.fromEntries(Object.entries(sheet).filter(([key]) => updated.includes(key))),
            );
          const home = named((fields.places ?? []) as unknown as Place[], sheet.place ?? "");
          if (home && !named(world.places, home.name)) addPlace(scene, home);
          return addCharacter(scene, sheet);
        });
      });
    },
  );
