import * as z from "zod";
import { commonPlace } from "../core/actions/places.ts";
import { entryOf } from "../core/names.ts";
import { read } from "../core/read.ts";
import { within } from "../core/refusal.ts";
import { commonSettings, type HouseRules, presetOf } from "../core/settings.ts";
import { optionalShape, schemaOf } from "./fields.ts";
import type { Game } from "./game.ts";
import { eachEntry, presetShape } from "./shape.ts";

export function houseRulesOf({ names, file }: Game): HouseRules {
  const own = names.settings.map((field) => {
    const common = entryOf<z.ZodType>(commonSettings, field.key);
    const schema = common?.meta({ ...common.meta(), default: within(field.path, () => read(common, field.usual)) });
    return [field.key, schema ?? schemaOf(field)];
  });
  const settings = z.strictObject({ ...commonSettings, ...Object.fromEntries(own) });
  const usual = presetOf({ settings, presets: [] });
  const presets = within(["presets"], () =>
    eachEntry(file.presets, (name, given) => {
      const { about = "", settings: options = {} } = read(presetShape, given);
      within(["settings"], () => read(settings, options, usual));
      return { name, help: about, options: options as Record<string, unknown> };
    }),
  );
  return { settings, presets };
}

export const placeOf = ({ names }: Game): z.ZodObject =>
  z.strictObject({ ...commonPlace, ...optionalShape(names.place) });
