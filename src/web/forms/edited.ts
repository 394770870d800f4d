import { seatOf } from "../../core/names.ts";
import type { Action } from "../../core/ruleset.ts";
import { stateOf } from "../../core/sheet.ts";
import type { World } from "../../core/world.ts";
import type { Game } from "../game.ts";

/** The fields of the character or place that an action edits, if it edits one: now, or in the world `after` it. */
export function editedBy(
  action: Action,
  { ruleset, world }: Game,
  after: World = world,
): Record<string, unknown> | undefined {
  if (action.do === "set-place") return { ...after.places[seatOf(world.places, String(action.place))] };
  if (action.do !== "set") return undefined;
  const character = after.characters[seatOf(world.characters, String(action.who))];
  return character ? stateOf({ ruleset, world: after }, character) : {};
}
