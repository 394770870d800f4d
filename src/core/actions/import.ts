import * as z from "zod";
import { action } from "../action.ts";
import { label, maybe } from "../fields.ts";
import { LIMITS } from "../limits.ts";
import { mustBeUnique, named, namesOf } from "../names.ts";
import { read } from "../read.ts";
import { refuse, within } from "../refusal.ts";
import { assumedOf, bearersOf, rememberName, updateOf } from "../reimport.ts";
import type { ActionRule, Scene } from "../ruleset.ts";
import { type Sheet, sheetOf } from "../sheet.ts";
import { isSame } from "../values.ts";
import { list } from "../words.ts";
import { type Character, isSecret, type Place } from "../world.ts";
import { type Carried, carriedField, pool } from "./carried.ts";
import { addCharacter, looseShape, setCharacter } from "./characters.ts";
import { addPlace } from "./places.ts";

type Entry = Sheet & { guessed?: string[]; formerly?: string; carries?: Carried };

function add(scene: Scene, sheet: Sheet, guessed: readonly string[], places: readonly Place[]): Character {
  const { world, ruleset } = scene;
  const home = named(places, sheet.place ?? "");
  if (home && !named(world.places, home.name)) addPlace(scene, home);
  addCharacter(scene, read(ruleset.sheet, sheet) as Sheet);
  const character = world.characters.at(-1) as Character;
  character.assumed = assumedOf(ruleset, sheetOf(scene, character), sheet, guessed);
  return character;
}

function update(scene: Scene, character: Character, sheet: Sheet, guessed: readonly string[]): Character {
  const present: Record<string, unknown> = sheetOf(scene, character);
  const { changes, assumed } = updateOf(scene.ruleset, character, present, sheet, guessed);
  // An import can hide, and can never reveal.
  if (sheet.hidden) changes.hidden = true;
  changes.secrets = [...character.secrets, ...(sheet.secrets ?? []).filter((secret) => !isSecret(character, secret))];
  const changed = Object.entries(changes).filter(([key, value]) => !isSame(value, present[key]));
  setCharacter(scene, character, read(scene.ruleset.sheet.partial(), Object.fromEntries(changed)));
  character.assumed = assumed;
  return character;
}

export const importAction = (sheet: z.ZodObject, place: z.ZodObject): ActionRule =>
  action(
    "Adds characters, or updates the sheets of those already in the party and keeps their wounds.",
    {
      characters: z
        .array(
          z.strictObject({
            ...looseShape(sheet.shape),
            name: label.describe("Their name, or one that they had before."),
            guessed: maybe(z.array(label).max(100), "The fields that are guesses, which replace only other guesses."),
            formerly: maybe(label, "Another name, by which a later import will know them."),
            carries: carriedField,
          }),
        )
        .min(1)
        .max(LIMITS.characters)
        .describe("Their sheets."),
      places: maybe(
        z.array(place).max(LIMITS.places),
        "Places to add, if a new character is in one that is not there yet.",
      ),
    },
    (scene: Scene, fields) => {
      const entries = fields.characters as unknown as Entry[];
      const places = (fields.places ?? []) as unknown as Place[];
      mustBeUnique(namesOf(entries), "characters", "characters");
      const bearers = bearersOf(namesOf(entries), scene.world.characters);
      const characters = entries.map(({ guessed = [], formerly, carries: _, ...sheet }, at) =>
        within(["characters", at], () => {
          const [known, ...others] = bearers[at] ?? [];
          if (!known) return add(scene, sheet, guessed, places);
          if (others.length === 0) return update(scene, known, sheet, guessed);
          const names = list(namesOf([known, ...others]));
          return refuse(`${names} were each once called ${sheet.name}. Give the name of the one who is meant.`, "name");
        }),
      );
      pool(
        scene,
        entries.map(({ name, carries }, at) => ({ name, carries, isKnown: Boolean(bearers[at]?.length) })),
      );
      for (const [at, { formerly }] of entries.entries())
        if (formerly) rememberName(characters[at] as Character, formerly, scene.world.characters);
    },
  );
