import type * as z from "zod";
import type { ActionRule } from "../ruleset.ts";
import { calendar, deadline } from "./calendar.ts";
import { characterActions } from "./characters.ts";
import { damage, takeBack } from "./damage.ts";
import { houseRules } from "./house-rules.ts";
import { importAction } from "./import.ts";
import { purse, stock } from "./money.ts";
import { note } from "./note.ts";
import { activity, endCare, move } from "./orders.ts";
import { placeActions } from "./places.ts";
import { ready } from "./ready.ts";
import { wait } from "./wait.ts";

/** The actions that every ruleset has. */
export const commonActions = (
  sheet: z.ZodObject,
  state: z.ZodObject,
  place: z.ZodObject,
): Record<string, ActionRule> => ({
  damage,
  "take-back": takeBack,
  wait,
  activity,
  move,
  "end-care": endCare,
  ...characterActions(sheet, state),
  import: importAction(sheet, place),
  ...placeActions(place),
  purse,
  stock,
  calendar,
  deadline,
  ready,
  "house-rules": houseRules,
  note,
});
