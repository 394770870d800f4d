import * as z from "zod";
import { flag, rolls } from "./fields.ts";
import type { ActionRule, Scene } from "./ruleset.ts";
import type { World } from "./world.ts";

export const ON_EVERY_ACTION = {
  do: z.string(),
  override: flag("Lifts a limit of timing or frequency, on the game master's word."),
  ask: flag("Stops to name the next roll that is needed, instead of rolling it."),
  rolls,
};

export function action<W extends World, Shape extends z.core.$ZodShape>(
  help: string,
  shape: Shape,
  perform: (scene: Scene<W>, fields: z.infer<z.ZodObject<Shape>>) => void,
): ActionRule<W> {
  let schema: z.ZodObject | undefined;
  return {
    help,
    perform,
    // Built on first use, since a command needs few of them.
    get schema() {
      // Its own fields come first, and win.
      schema ??= z.strictObject({ ...shape, ...ON_EVERY_ACTION, ...shape });
      return schema;
    },
  };
}

export const order = <W extends World>(rule: ActionRule<W>): ActionRule<W> => Object.assign(rule, { isOrder: true });
