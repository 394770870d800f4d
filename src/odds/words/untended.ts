import { namesOf } from "../../core/names.ts";
import type { Ruleset } from "../../core/ruleset.ts";
import { hurtIn, isCounted } from "../../core/scene.ts";
import { namesSaid } from "../../core/subjects.ts";
import type { World } from "../../core/world.ts";
import { ordersShown } from "../orders.ts";
import { healsInMinutes } from "../timeline.ts";

/** Where healing takes minutes, rest does next to nothing, so the odds are flat while anyone hurt has no carer. */
export function untendedSaid(ruleset: Ruleset, world: World): string | undefined {
  if (!healsInMinutes(ruleset) || !ruleset.actions.care) return undefined;
  const untended = hurtIn(ruleset, world).filter(
    (one) =>
      isCounted(ruleset, one) && ruleset.display.hindrance(one, world) && ordersShown(ruleset, world, one).length === 0,
  );
  return untended.length > 0 ? `Nobody is looking after ${namesSaid(namesOf(untended))}.` : undefined;
}
