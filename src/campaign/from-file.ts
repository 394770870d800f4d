import { LIMITS } from "../core/limits.ts";
import { mustBeWithin } from "../files/limit.ts";
import { withScenario } from "../files/scenario.ts";
import { textOf } from "../files/text.ts";
import { type Archive, archiveFromScenario } from "./archive.ts";
import { archiveFromExport, isExport } from "./export.ts";

/** What a campaign starts from: an export, or a scenario. `title` is for a scenario that has none. */
export function archiveIn(name: string, bytes: Uint8Array, title: string): Archive {
  if (isExport(bytes)) return archiveFromExport(bytes, name);
  mustBeWithin(name, bytes.length, LIMITS.scenarioBytes);
  return withScenario(name, textOf(bytes), (scenario) => archiveFromScenario(scenario, title));
}
