import * as z from "zod";
import { flag, label, maybe, obvious, reference } from "./fields.ts";
import { folded, mustFind } from "./names.ts";
import { refuse } from "./refusal.ts";
import type { Scene } from "./scene.ts";
import { ACTIVITIES, type Character, newcomer, type Place, type World } from "./world.ts";

export const commonSheet = {
  name: obvious(label.describe("Unique in the party, whatever its letter case.")),
  place: maybe(reference("place", "A place."), "Where they are. The first place if left out."),
  activity: maybe(z.enum(ACTIVITIES), "Their standing activity.", "rest"),
  npc: z.boolean().optional().meta({ title: "NPC", description: "Left out of the party's odds." }),
  hidden: flag("Kept from the players' view."),
  secrets: maybe(z.array(label).max(10_000), "Diseases or injuries that are kept from the players' view."),
};

export type Sheet = z.infer<z.ZodObject<typeof commonSheet>>;

export const placeCalled = <P extends Place>(world: { places: readonly P[] }, name: string): P =>
  mustFind(world.places, name, "There is no place called", "place");

/** Writes the given fields, all but the name. */
export function edit(scene: Scene, character: Character, sheet: Partial<Sheet>): void {
  if (sheet.place !== undefined) character.place = placeCalled(scene.world, sheet.place).name;
  character.activity = sheet.activity ?? character.activity;
  character.npc = sheet.npc ?? character.npc;
  character.hidden = sheet.hidden ?? character.hidden;
  character.secrets = sheet.secrets ?? character.secrets;
  const before = scene.ruleset.conditions(character);
  scene.ruleset.edit(scene, character, sheet as never);
  // A secret that gets a new name must stay one.
  const after = scene.ruleset.conditions(character);
  if (!before.some((name) => isSecret(character, name) && !after.includes(name))) return;
  for (const name of after) if (!before.includes(name)) keepSecret(character, name);
}

export const isSecret = ({ secrets }: Character, condition: string): boolean =>
  secrets.some((one) => folded(one) === folded(condition));

export function keepSecret(character: Character, condition: string): void {
  if (!isSecret(character, condition)) character.secrets = [...character.secrets, condition];
}

export function characterFrom(scene: Scene, sheet: Sheet): Character {
  const home = scene.world.places[0] ?? refuse("There is no place for a character to be in.");
  const character = scene.ruleset.enrol(newcomer(sheet.name, home.name), sheet as never);
  const quietly = { ...scene, journal: undefined };
  edit(quietly, character, sheet);
  scene.ruleset.settle(quietly, [character]);
  return character;
}

export function sheetOf(scene: Pick<Scene, "ruleset"> & { world: World }, character: Character): Sheet {
  const { name, place, activity, npc, hidden, secrets } = character;
  return {
    name,
    place,
    activity,
    npc,
    hidden,
    secrets: [...secrets],
    ...scene.ruleset.sheetOf(character, scene.world),
  };
}
