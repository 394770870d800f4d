import { LIMITS } from "./limits.ts";
import { isFields } from "./read.ts";
import { type Path, refuseAs } from "./refusal.ts";
import { figure } from "./words.ts";
import type { Rules } from "./world.ts";

/** The id of every game that comes from a rules file, unless it is known by a name. */
export const OWN = "own";

/** The action that puts a campaign under other rules. It belongs to no ruleset, since it replaces one. */
export const CHANGE_RULES = "change-rules";

export const isPath = (name: string): boolean => /[/\\]|\.(ya?ml|json)$/i.test(name);

export function mustBeShortEnough(size: number, how = ""): void {
  if (size > LIMITS.rulesBytes)
    refuseAs("invalid", `The rules are past the limit of ${figure(LIMITS.rulesBytes)} characters${how}.`);
}

/** A copy that is the same after a trip through JSON. A part that is used twice counts twice. */
function plainCopy(data: unknown): unknown {
  let size = 0;
  function copy(value: unknown, path: Path): unknown {
    const key = path.at(-1);
    size += (typeof key === "string" ? key.length : 0) + (typeof value === "string" ? value.length : 0) + 1;
    mustBeShortEnough(size, ", with each alias spelled out");
    if (path.length > LIMITS.rulesDepth)
      refuseAs("invalid", `This is nested past the limit of ${LIMITS.rulesDepth} levels.`, ...path);
    if (value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value))
      return value;
    if (Array.isArray(value)) return Array.from(value, (item, at) => copy(item ?? null, [...path, at]));
    if (Object.prototype.toString.call(value) !== "[object Object]")
      refuseAs("invalid", "Rules hold only text, numbers, true or false, lists and groups of fields.", ...path);
    const fields = Object.entries(value as object).filter(([, part]) => part !== undefined);
    return Object.fromEntries(fields.map(([name, part]) => [name, copy(part, [...path, name])]));
  }
  return copy(data, []);
}

export const isRules = (value: unknown): value is Rules =>
  isFields(value) && "data" in value && (value.text === null || typeof value.text === "string");

/** Takes in rules from outside, with their text or without. What is returned shares nothing with what was given. */
export function rulesFrom(given: unknown): Rules {
  const { text, data } = isRules(given) ? given : { text: null, data: given };
  mustBeShortEnough(text?.length ?? 0);
  if (!isFields(data)) refuseAs("invalid", "Rules are a group of fields, which starts as in: title: NAME");
  return { text, data: plainCopy(data) as object };
}

/** As against a scenario. */
export const looksLikeRules = (data: object): boolean => "character" in data && "fit" in data && !("ruleset" in data);
