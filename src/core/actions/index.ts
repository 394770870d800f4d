import type * as z from "zod";
import type { ActionRule } from "../action.ts";
import { characterActions } from "./characters.ts";
import { importAction } from "./import.ts";
import { activity, endCare, move } from "./orders.ts";
import { placeActions } from "./places.ts";
import { houseRules, note } from "./table.ts";
import { wait } from "./wait.ts";

/** The actions that every ruleset has. */
export const commonActions = (sheet: z.ZodObject, place: z.ZodObject): Record<string, ActionRule> => ({
  "end-care": endCare,
  wait,
  activity,
  move,
  ...characterActions(sheet),
  import: importAction(sheet, place),
  ...placeActions(place),
  "house-rules": houseRules,
  note,
});
