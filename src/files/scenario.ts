import { LIMITS } from "../core/limits.ts";
import { refuse } from "../core/refusal.ts";
import { figure } from "../core/words.ts";
import { mustBeWithin, mustHaveAtMost } from "./limit.ts";
import { withYaml } from "./yaml.ts";

/** Parses YAML or JSON and hands it to `use`. A refusal from either is reworded with its file, line and field. */
export function withScenario<T>(name: string, source: string, use: (scenario: unknown) => T): T {
  mustBeWithin(name, source.length, LIMITS.scenarioBytes);
  return withYaml(name, source, (parse, text) => use(scenarioIn(parse, text)));
}

/** The marks that lead into values. A comma that leads into a field is not one, since the field's colon is. */
const MARKS = /[:[{]|[-?]\s|,(?![^,:[{]*:)/;

function scenarioIn(parse: () => unknown[], text: string): unknown {
  mustHaveAtMost(LIMITS.scenarioValues, MARKS, text, "values");
  const [scenario, ...others] = parse();
  if (!scenario)
    refuse("The file is empty. A scenario starts with a line that names its ruleset, as in: ruleset: NAME");
  if (others.length > 0)
    refuse("The file holds several YAML documents. A scenario is one: remove the --- between them.");
  if (sizeOf(scenario, new Map()) > LIMITS.scenarioValues) {
    refuse(`With its aliases spelled out, the file is past the limit of ${figure(LIMITS.scenarioValues)} values.`);
  }
  return scenario;
}

function sizeOf(value: unknown, sizes: Map<object, number>): number {
  if (typeof value !== "object" || value === null) return 1;
  let size = sizes.get(value);
  if (size === undefined) {
    sizes.set(value, Number.POSITIVE_INFINITY); // An alias inside its own anchor never ends.
    size = Object.values(value).reduce((sum: number, part) => sum + sizeOf(part, sizes), 1);
    sizes.set(value, size);
  }
  return size;
}
