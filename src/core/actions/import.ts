import * as z from "zod";
import { action } from "../action.ts";
import { flag, label, maybe } from "../fields.ts";
import { LIMITS } from "../limits.ts";
import { mustBeUnique, named, namesOf } from "../names.ts";
import { isFields, read } from "../read.ts";
import { refuse, within } from "../refusal.ts";
import { assumedOf, bearersOf, disputeSaid, type Offer, rememberName, updateOf } from "../reimport.ts";
import type { ActionRule, Scene } from "../ruleset.ts";
import type { Condition } from "../secrets.ts";
import { type Sheet, secretsOf, sheetOf } from "../sheet.ts";
import { isSame } from "../values.ts";
import { list } from "../words.ts";
import type { Character, Place } from "../world.ts";
import { type Carried, carriedField, pool } from "./carried.ts";
import { addCharacter, looseShape, setCharacter } from "./characters.ts";
import { addPlace } from "./places.ts";

/** What an import says of a character, besides their sheet. */
export type Provenance = Partial<Omit<Offer, "sheet">> & { formerly?: string; carries?: Carried; inPlay?: object };

function add(scene: Scene, offer: Offer, places: readonly Place[], inPlay: object): Character {
  const { world, ruleset } = scene;
  const home = named(places, String(offer.sheet.place ?? ""));
  if (home && !named(world.places, home.name)) addPlace(scene, home);
  const state = within(["inPlay"], () => read(ruleset.state.partial(), inPlay));
  addCharacter(scene, { ...read(ruleset.sheet, offer.sheet), ...state } as Sheet);
  const character = world.characters.at(-1) as Character;
  const present = sheetOf(scene, character);
  character.assumed = assumedOf(ruleset, present, offer);
  const { assumed, imported } = updateOf(ruleset, character, present, offer);
  return Object.assign(character, { assumed, imported });
}

function update(scene: Scene, character: Character, offer: Offer): Character {
  const { ruleset, journal } = scene;
  const sheet = offer.sheet as Sheet;
  const present: Record<string, unknown> = sheetOf(scene, character);
  const { changes, disputes, ...record } = updateOf(ruleset, character, present, offer);
  // An import can hide, and can never reveal.
  if (sheet.hidden) changes.hidden = true;
  // The file may still list a secret that has ended in play.
  const listed = Object.values(sheet)
    .flat()
    .filter((item) => isFields(item) && "name" in item) as unknown as Condition[];
  const hasEnded = (name: string): boolean =>
    !!named(listed, name) && !named(ruleset.secrecy.conditions(character), name);
  const kept = secretsOf(ruleset, character);
  changes.secrets = [...kept, ...(sheet.secrets ?? []).filter((name) => !kept.includes(name) && !hasEnded(name))];
  const changed = Object.entries(changes).filter(([key, value]) => !isSame(value, present[key]));
  setCharacter(scene, character, read(ruleset.sheet.partial(), Object.fromEntries(changed)));
  for (const dispute of disputes.filter(({ isNew }) => isNew)) {
    const text = `${character.name} keeps ${disputeSaid(dispute, present, sheet, ruleset)}.`;
    journal?.say("set", [character], text, { gmOnly: true });
  }
  return Object.assign(character, record);
}

const correction = z.strictObject({
  field: label.describe("A field, or a part of one, as in sorcery.method."),
  was: maybe(z.unknown(), "What the file has for it, if anything."),
});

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
            corrected: maybe(
              z.array(correction).max(100),
              "The fields that are the game master's word, and always count.",
            ),
            formerly: maybe(label, "Another name, by which a later import will know them."),
            carries: carriedField,
            inPlay: maybe(
              z.unknown(),
              "For a newcomer, fields that only play and set change, such as the spells cast today.",
            ),
          }),
        )
        .min(1)
        .max(LIMITS.characters)
        .describe("Their sheets."),
      places: maybe(
        z.array(place).max(LIMITS.places),
        "Places to add, if a new character is in one that is not there yet.",
      ),
      hiddenGoods: flag("What hidden characters carry goes into the purse and stock too. Players see the stock."),
    },
    (scene: Scene, fields) => {
      const entries = fields.characters as unknown as (Sheet & Provenance)[];
      const places = (fields.places ?? []) as unknown as Place[];
      mustBeUnique(namesOf(entries), "characters", "characters");
      const bearers = bearersOf(namesOf(entries), scene.world.characters);
      const characters = entries.map(
        ({ guessed = [], corrected = [], formerly, carries: _, inPlay = {}, ...sheet }, at) =>
          within(["characters", at], () => {
            const [known, ...others] = bearers[at] ?? [];
            if (!known) return add(scene, { sheet, guessed, corrected }, places, inPlay);
            if (others.length === 0) return update(scene, known, { sheet, guessed, corrected });
            const names = list(namesOf([known, ...others]));
            return refuse(
              `${names} were each once called ${sheet.name}. Give the name of the one who is meant.`,
              "name",
            );
          }),
      );
      pool(
        scene,
        characters.map((character, at) => ({
          character,
          carries: entries[at]?.carries,
          isKnown: Boolean(bearers[at]?.length),
        })),
        Boolean(fields.hiddenGoods),
      );
      for (const [at, { formerly }] of entries.entries())
        if (formerly) rememberName(characters[at] as Character, formerly, scene.world.characters);
    },
  );
