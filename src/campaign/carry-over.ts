import type * as z from "zod";
import { differences, differencesSaid } from "../core/differences.ts";
import { entryOf } from "../core/names.ts";
import { CHANGE_RULES } from "../core/rules.ts";
import type { Scene } from "../core/ruleset.ts";
import { blankCharacter, pickFields, stateOf } from "../core/sheet.ts";
import { type Character, newcomer } from "../core/world.ts";

export type Game = Pick<Scene, "ruleset" | "world">;

/** The fields that a schema has, and would take as they are. */
export const fitting = (fields: object, { shape }: z.ZodObject): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(fields).filter(([key, value]) => entryOf<z.ZodType>(shape, key)?.safeParse(value).success),
  );

/** A character under new rules, with what still fits them. */
export function carriedOver(was: Character, before: Game, after: Scene): Character {
  const { ruleset, journal } = after;
  const schema = ruleset.sheet.extend(ruleset.state.shape);
  const state = stateOf(before, was);
  const kept = fitting(state, schema);
  const blank = blankCharacter(ruleset, was.id, kept as never, was.place);
  const keys = [...Object.keys(newcomer(0, "", "")), ...Object.keys(kept).filter((key) => key in blank)];
  const now = { ...blank, ...pickFields(was, keys) };
  const changes = differencesSaid(differences(state, stateOf(after, now), schema));
  journal?.say(CHANGE_RULES, [now], `${now.name}: ${changes}.`);
  return now;
}
