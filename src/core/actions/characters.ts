import * as z from "zod";
import { type ActionRule, action } from "../action.ts";
import { differences, differencesSaid, shown } from "../differences.ts";
import { label, maybe, reference } from "../fields.ts";
import { LIMITS } from "../limits.ts";
import { named } from "../names.ts";
import { isFields, read } from "../read.ts";
import { refuse, within } from "../refusal.ts";
import { anyone, type Scene } from "../scene.ts";
import { characterFrom, edit, type Sheet, sheetOf } from "../sheet.ts";
import { figure } from "../words.ts";
import type { Character } from "../world.ts";

const who = reference("character", "Whose sheet it is.");

function mustBeFree({ world }: Scene, name: string, owner?: Character): void {
  const holder = named(world.characters, name);
  if (holder && holder !== owner) refuse(`The party already has someone called ${holder.name}.`, "name");
}

export function addCharacter(scene: Scene, sheet: Sheet): void {
  const { world } = scene;
  if (world.characters.length >= LIMITS.characters) {
    refuse(`The party is at its limit of ${figure(LIMITS.characters)} characters.`);
  }
  mustBeFree(scene, sheet.name);
  const character = characterFrom(scene, sheet);
  world.characters = [...world.characters, character];
  scene.journal?.say("add", [character], `${character.name} joins the party at ${character.place}.`);
}

function replaceHealer(scene: Scene, from: string, to: string | null): void {
  for (const patient of scene.world.characters) {
    if (patient.care?.healer !== from) continue;
    patient.care = to === null ? null : { ...patient.care, healer: to };
    if (to === null) scene.journal?.say("care", [patient, from], `${from} no longer cares for ${patient.name}.`);
  }
  scene.ruleset.replaceHealer(scene, from, to);
}

export function setCharacter(scene: Scene, character: Character, sheet: Partial<Sheet>): void {
  const before = sheetOf(scene, character);
  const tracked = scene.ruleset.tracked(character);
  const { name = character.name } = sheet;
  if (name !== character.name) {
    mustBeFree(scene, name, character);
    replaceHealer(scene, character.name, name);
    character.formerly = [...character.formerly, character.name];
    character.name = name;
  }
  edit(scene, character, sheet);
  const now = scene.ruleset.tracked(character);
  // What the players can see has a line of its own. The rest is the game master's business.
  const others = differences(before, { ...sheetOf(scene, character), ...tracked }, scene.ruleset.sheet);
  const seen = Object.entries(now).filter(([field, to]) => String(tracked[field]) !== String(to));
  if (others.length > 0 || seen.length === 0) {
    const text = `The game master edits ${before.name} (${differencesSaid(others)}).`;
    scene.journal?.say("set", [character], text, { gmOnly: true });
  }
  for (const [field, to] of seen) {
    const from = tracked[field] ?? to;
    const text = `The game master sets ${name}'s ${field}: ${shown(from)} → ${shown(to)}.`;
    scene.journal?.say("set", [character], text, { change: { field, from, to } });
  }
  scene.ruleset.settle(scene, [character]);
}

/** The actions that keep the party's sheets, for a ruleset's own kind of sheet. */
export function characterActions(sheet: z.ZodObject): Record<string, ActionRule> {
  return {
    add: action("Adds a character.", sheet.shape, (scene: Scene, fields) => addCharacter(scene, fields as Sheet)),
    set: action(
      "Changes any of a character's fields, on the game master's word.",
      { who, ...looseShape(sheet), name: maybe(label, "A new name.") },
      (scene: Scene, fields) => {
        const character = anyone(scene, fields.who, "who");
        setCharacter(scene, character, completed(scene, character, fields));
      },
    ),
    remove: action("Takes a character out of the party.", { who }, (scene: Scene, fields) => {
      const character = anyone(scene, fields.who, "who");
      scene.world.characters = scene.world.characters.filter((other) => other !== character);
      scene.journal?.say("remove", [character, ...character.formerly], `${character.name} leaves the party.`);
      replaceHealer(scene, character.name, null);
    }),
  };
}

/** A field as `set` takes it: it can be left out, and so can any part of a group. */
function loosened(field: z.ZodType): z.ZodType {
  if (field instanceof z.ZodObject) return field.partial();
  if (field instanceof z.ZodNullable) return loosened(field.unwrap() as z.ZodType).nullable();
  return field instanceof z.ZodOptional ? loosened(field.unwrap() as z.ZodType) : field;
}

export const looseShape = (sheet: z.ZodObject): z.core.$ZodShape =>
  Object.fromEntries(
    Object.entries<z.ZodType>(sheet.shape).map(([key, field]) => [
      key,
      loosened(field)
        .optional()
        .meta(field.meta() ?? {}),
    ]),
  );

/** Fills a changed group or table out with the parts that it does not name. */
function completed(scene: Scene, character: Character, changes: Record<string, unknown>): Partial<Sheet> {
  const present: Record<string, unknown> = sheetOf(scene, character);
  const entries = Object.entries(changes).map(([key, value]) => {
    if (!isFields(value)) return [key, value];
    return [key, within([key], () => read(scene.ruleset.sheet.shape[key], value, present[key]))];
  });
  return Object.fromEntries(entries);
}
