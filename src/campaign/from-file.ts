import { LIMITS } from "../core/limits.ts";
import { Refusal, refuse } from "../core/refusal.ts";
import { mustBeWithin } from "../files/limit.ts";
import { withScenario } from "../files/scenario.ts";
import { textOf } from "../files/text.ts";
import { type Archive, archiveFromScenario } from "./archive.ts";
import { archiveFromExport, isExport } from "./export.ts";

/** The kinds of file that Import reads, and that a scenario is not saved as. */
const PARTY_FILE = /\.(csv|tsv|xlsx?|md|xml)$/i;
const USE_IMPORT =
  "This is not a campaign or a scenario. For a roster or a character, start a campaign and use Import.";

/** A table reads as plain text, and a character has a name where a scenario has a ruleset. */
const isParty = (content: unknown): boolean =>
  typeof content === "string" || [content].flat().some((one) => "name" in Object(one) && !("ruleset" in Object(one)));

/**
 * What a campaign starts from: an export, or a scenario. `title` is for a scenario that has none, and `complete` reads
 * in a file that it names.
 */
export function archiveIn(
  name: string,
  bytes: Uint8Array,
  title: string,
  complete = (scenario: unknown): unknown => scenario,
): Archive {
  if (isExport(bytes)) return archiveFromExport(bytes, name);
  try {
    mustBeWithin(name, bytes.length, LIMITS.scenarioBytes);
    return withScenario(name, textOf(bytes), (scenario) =>
      isParty(scenario) ? refuse(USE_IMPORT) : archiveFromScenario(complete(scenario), title),
    );
  } catch (error) {
    if (error instanceof Refusal && PARTY_FILE.test(name)) refuse(`${name}: ${USE_IMPORT}`);
    throw error;
  }
}
