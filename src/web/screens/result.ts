import type { Line } from "../../core/journal.ts";
import { type World, withId } from "../../core/world.ts";
import { rulesetOf } from "../../rulesets/index.ts";
import { barOf } from "../grid/harm.ts";

/** About as many letters as the folded news shows on a phone. */
const FOLDED_LENGTH = 60;

/** Where an action has left those whose hit points it changed, unless one short line says as much. */
export function resultOf(before: World, after: World, lines: readonly Line[]): string | undefined {
  const ruleset = rulesetOf(after);
  const changed = after.characters.flatMap((one) => {
    const [was, bar] = [withId(before.characters, one.id), barOf({ ruleset, world: after }, one)];
    const from = was && barOf({ ruleset: rulesetOf(before), world: before }, was)?.value;
    return !bar || from === undefined || from === bar.value ? [] : { name: one.name, from, ...bar };
  });
  const [first] = changed;
  const isBrief = lines.length < 2 && (lines[0]?.text.length ?? 0) <= FOLDED_LENGTH;
  // One who has died has no bar, and would be left out.
  if (!first || isBrief || lines.some(({ rule }) => rule === "death")) return undefined;
  const unit = first.label === "hp" ? "hit points" : first.label;
  if (changed.length > 1) return `${changed.map(({ name, value }) => `${name} ${value}`).join(", ")} ${unit} now`;
  const { name, from, value, max } = first;
  const isGrave = value < from && lines.some(({ tone }) => tone === "danger");
  return isGrave ? undefined : `${name}: ${from} → ${value} of ${max} ${unit}`;
}
