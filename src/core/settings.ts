import * as z from "zod";
import { whole } from "./fields.ts";

/** Whose rule it is: the source's author, the base game's, or ours where they are silent. */
export type Mark = "source" | "base game" | "ruling";

export function setting<T extends z.ZodType>(
  schema: T,
  usual: z.infer<T>,
  mark: Mark,
  title: string,
  description: string,
): T {
  return schema.meta({ default: usual, mark, title, description });
}

export function defaultsOf<T extends z.ZodObject>(schema: T): z.infer<T> {
  const entries = Object.entries(schema.shape).map(([key, field]) => [key, (field as z.ZodType).meta()?.default]);
  return Object.fromEntries(entries);
}

export const commonSettings = {
  woundDayHeals: setting(
    z.boolean(),
    false,
    "ruling",
    "The day of a wound heals",
    "A day on which a character took damage can still be a day of rest.",
  ),
  roundMinutes: setting(whole(1, 60), 1, "ruling", "Minutes in a round", "How long a round lasts on the clock."),
  dawnHour: setting(whole(0, 23), 6, "ruling", "Hour of dawn", "The time shown when one day ends and the next begins."),
};

export type Settings = z.infer<z.ZodObject<typeof commonSettings>>;
