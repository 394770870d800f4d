import { fieldsOf } from "../core/forms.ts";
import type { UnderWay } from "../core/harms.ts";
import { LIMITS } from "../core/limits.ts";
import { folded, mustChoose } from "../core/names.ts";
import { outcomeOf } from "../core/play.ts";
import { numberIn } from "../core/read.ts";
import { refuse } from "../core/refusal.ts";
import type { Action, Ruleset } from "../core/ruleset.ts";
import { isSame, valueAt } from "../core/values.ts";
import { capital, quoted } from "../core/words.ts";
import type { World } from "../core/world.ts";

const EXAMPLES = 'such as "Razor.endurance=1..4", "Home.lifestyle=2..10:2" or "woundDayHeals=no,yes"';

function valuesIn(text: string): string[] {
  const range = /^(.+?)\.\.(.+?)(?::(.+))?$/.exec(text);
  if (!range) return text.split(",").map((value) => value.trim());
  const [from, to, step] = [range[1], range[2], range[3] ?? "1"].map((part) => numberIn(part ?? ""));
  if (from === undefined || to === undefined || !step || step < 0 || to < from) {
    refuse(`${quoted(text)} is no range. Write it as from..to, or from..to:step.`);
  }
  const length = Math.min(LIMITS.comparedCases + 1, Math.floor((to - from) / step + 1e-9) + 1);
  return Array.from({ length }, (_, at) => String(Number((from + at * step).toPrecision(12))));
}

const nested = ([key = "", ...rest]: string[], value: string): Record<string, unknown> => ({
  [key]: rest.length > 0 ? nested(rest, value) : value,
});

/** The action that sets a character's field, a place's, or else a house rule. */
function setter(world: World, target: string): (value: string) => Action {
  const owns = ({ name }: { name: string }): boolean => folded(target).startsWith(`${folded(name)}.`);
  const pathAfter = (name: string): string[] =>
    folded(target)
      .slice(folded(name).length + 1)
      .split(".");
  const character = world.characters.find(owns);
  const place = world.places.find(owns);
  if (character) {
    return (value) => ({ ...nested(pathAfter(character.name), value), do: "set", who: character.name });
  }
  if (place) return (value) => ({ ...nested(pathAfter(place.name), value), do: "set-place", place: place.name });
  const path = target.split(".");
  const owners = [...Object.keys(world.settings), ...[...world.characters, ...world.places].map(({ name }) => name)];
  mustChoose(owners, path[0] ?? "", "house rule, character or place");
  return (value) => ({ do: "house-rules", options: nested(path, value) });
}

/** One thing to vary, and its values as they were written. */
export interface Sweep {
  name: string;
  values: string[];
}

export function sweepIn(text: string): Sweep {
  const [, target, values] = /^(.+)=(.+)$/s.exec(text) ?? refuse(`Say what to vary and how, ${EXAMPLES}.`);
  return { name: (target as string).trim(), values: valuesIn(values as string) };
}

/** The world with one value of a sweep. The change is made now, after the story so far. */
export const varied = (ruleset: Ruleset, world: World, name: string, value: string): World =>
  outcomeOf(ruleset, world, setter(world, name)(value)).world;

export const underWayIn = ({ harms }: Ruleset, { characters }: World): UnderWay[] =>
  characters.flatMap((one) => harms.underWay?.(one) ?? []);

/** What has begun under the old rules would make every case alike, and pass for the effect of the new ones. */
export function mustApply(ruleset: Ruleset, before: World, after: World): void {
  const isChanged = (rule: string[]): boolean => !isSame(valueAt(before.settings, rule), valueAt(after.settings, rule));
  for (const { said, rules } of underWayIn(ruleset, after)) {
    const rule = rules.find(isChanged);
    if (!rule) continue;
    const title = fieldsOf(ruleset.settings).find(({ key }) => key === rule[0])?.title;
    refuse(
      `${capital(said)} is already under way, and would not feel a change in “${title}”. Vary the rule once that is over, or from before it began.`,
      "vary",
    );
  }
}
