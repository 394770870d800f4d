import { withScenario } from "../files/scenario.ts";
import { textOf } from "../files/text.ts";
import { type Archive, archiveFromExport, archiveFromScenario, isExport } from "./archive.ts";

/** What a campaign starts from: an export, or a scenario. `title` is for a scenario that has none. */
export function archiveIn(name: string, bytes: Uint8Array, title: string): Archive {
  const text = textOf(bytes);
  if (isExport(text)) return archiveFromExport(text, name);
  return withScenario(name, text, (scenario) => archiveFromScenario(scenario, title));
}
