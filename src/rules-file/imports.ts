import type { Imports } from "../core/imports.ts";
import { squashed } from "../core/names.ts";
import { capital } from "../core/words.ts";
import { HEADINGS } from "../mechanics/import-hit-points.ts";
import type { Game } from "./game.ts";
import type { OwnWorld } from "./scope.ts";

/** A roster has a column for each field. The main pool can share one with its maximum, as in "12/30". */
export function importsOf({ main, fields, uses }: Game): Imports<OwnWorld> {
  const updates = fields
    .filter(({ key, type, derived }) => !uses.writes.has(key) && !/pool|track|list/.test(type) && derived === undefined)
    .map(({ key }) => key);
  const most = main?.type === "pool" && main.maximum;
  if (!most) return { updates };
  const [now, usual] = [[capital(main.label), main.key], squashed(main.key) === "hp" ? HEADINGS : undefined];
  const headings = { [main.key]: [...now, ...(usual?.hp ?? [])] };
  if (most.derived !== undefined) return { updates, headings };
  return {
    updates,
    pair: { now: main.key, most: most.key, either: now },
    headings: { ...headings, [most.key]: [capital(most.label), ...(usual?.maxHp ?? [])] },
  };
}
