import { type Field, fieldsOf } from "../../core/forms.ts";
import type { Action, Ruleset } from "../../core/ruleset.ts";
import { isSame } from "../../core/values.ts";
import type { World } from "../../core/world.ts";

// House rules that have been typed and not applied, which Rules and Balance share.

export type Options = Record<string, unknown>;

/** Tables are merged with what they replace, so an entry that has gone must be taken out by name. */
export const replacing = (field: Field, base: unknown, value: unknown): unknown =>
  field.type === "table"
    ? { ...Object.fromEntries(Object.keys(base as object).map((key) => [key, null])), ...(value as object) }
    : value;

export function rulesAction(ruleset: Ruleset, world: World, edits: Options): Action {
  const settings: Options = world.settings;
  const edited = fieldsOf(ruleset.settings).filter(({ key }) => key in edits);
  const options = edited.map((field) => [field.key, replacing(field, settings[field.key], edits[field.key])]);
  return { do: "house-rules", options: Object.fromEntries(options) };
}

export const changedRules = (ruleset: Ruleset, before: World, after: World): Field[] =>
  fieldsOf(ruleset.settings).filter(
    ({ key }) => !isSame((before.settings as Options)[key], (after.settings as Options)[key]),
  );
