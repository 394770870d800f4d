import type { Line } from "../core/journal.ts";
import { folded } from "../core/names.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { isSecret } from "../core/sheet.ts";
import type { Character, World } from "../core/world.ts";

// What players may know. Their odds are worked out from this alone, so they cannot depend on a secret.

const namesKnown = ({ name, formerly }: Character): string[] => [name, ...formerly].map(folded);

export function worldForPlayers(ruleset: Ruleset, world: World): World {
  const shown = world.characters.filter(({ hidden }) => !hidden);
  const isShown = (name: string): boolean => shown.some((one) => one.name === name);
  const characters = shown.map((character) => {
    const known = ruleset.concealed(character, isShown, (condition) => isSecret(character, condition));
    return {
      ...known,
      formerly: [],
      assumed: {},
      secrets: [],
      care: known.care && isShown(known.care.healer) ? known.care : null,
    };
  });
  const places = world.places.filter(({ name }) => shown.some(({ place }) => place === name));
  // The seed and the generator would tell them every roll to come.
  return { ...world, seed: 0, generator: [0, 0, 0, 1], places, characters };
}

/**
 * A line is shown only if everyone in it is known to be on show. So those who have left the party are not,
 * even if someone else has their name now. `lines` run up to the present, in order.
 */
export function linesForPlayers(lines: readonly Line[], world: World): Line[] {
  const bearers = new Map<string, Character[]>();
  for (const one of world.characters)
    for (const name of namesKnown(one)) bearers.set(name, [...(bearers.get(name) ?? []), one]);
  const isOpen = (name: string, { conditions }: Line): boolean =>
    bearers
      .get(folded(name))
      ?.every((one) => !one.hidden && !conditions.some((condition) => isSecret(one, condition))) ?? false;
  const isShown = (line: Line): boolean => !line.gmOnly && line.characters.every((name) => isOpen(name, line));

  const shown: Line[] = [];
  for (const line of lines.toReversed()) {
    if (line.rule === "remove") for (const name of line.characters) bearers.delete(folded(name));
    // A death cannot be hidden, but its cause can.
    const told =
      line.rule === "death" && !isShown(line) ? { ...line, text: `${line.characters[0]} dies.`, conditions: [] } : line;
    if (isShown(told)) shown.push(told);
  }
  return shown.reverse();
}
