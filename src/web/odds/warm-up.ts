import type { Ruleset } from "../../core/ruleset.ts";
import { worldOf } from "../../core/scenario.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { ask } from "./jobs.ts";

/** Asks about nobody, so that a worker has been fetched and started by the time that there is a party. */
export function warmUpOdds(): void {
  const ruleset = RULESETS[0] as Ruleset;
  ask({ kind: "forecast", world: worldOf(ruleset, { ruleset: ruleset.id, seed: 0 }), options: {} }, () => undefined);
}
