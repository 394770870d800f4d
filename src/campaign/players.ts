import type { Line } from "../core/journal.ts";
import { folded } from "../core/names.ts";
import type { Ruleset } from "../core/ruleset.ts";
import type { Character, World } from "../core/world.ts";

// What players may know. Their odds are worked out from this alone, so they cannot depend on a secret.

const namesKnown = ({ name, formerly }: Character): string[] => [name, ...formerly].map(folded);

export function worldForPlayers(ruleset: Ruleset, world: World): World {
  const shown = world.characters.filter(({ hidden }) => !hidden);
  const isShown = (name: string): boolean => shown.some((one) => one.name === name);
  const characters = shown.map((character) => {
    const secrets = character.secrets.map(folded);
    const known = ruleset.concealed(character, isShown, (condition) => secrets.includes(folded(condition)));
    return { ...known, formerly: [], secrets: [], care: known.care && isShown(known.care.healer) ? known.care : null };
  });
  const places = world.places.filter(({ name }) => shown.some(({ place }) => place === name));
  // The seed and the generator would tell them every roll to come.
  return { ...world, seed: 0, generator: [0, 0, 0, 1], places, characters };
}

/** A line is shown only if everyone in it is known to be on show. So those who have left the party are not. */
export function linesForPlayers(lines: readonly Line[], world: World): Line[] {
  const secretsOf = new Map<string, string[]>();
  for (const one of world.characters) {
    for (const name of namesKnown(one))
      secretsOf.set(name, [...(secretsOf.get(name) ?? []), ...one.secrets.map(folded)]);
  }
  for (const one of world.characters) if (one.hidden) for (const name of namesKnown(one)) secretsOf.delete(name);
  const isOpen = (name: string, line: Line): boolean =>
    secretsOf.get(folded(name))?.every((secret) => !line.conditions.map(folded).includes(secret)) ?? false;
  const isShown = (line: Line): boolean => !line.gmOnly && line.characters.every((name) => isOpen(name, line));
  // A death cannot be hidden, but its cause can.
  const veiled = (line: Line): Line =>
    line.rule === "death" && !isShown(line) ? { ...line, text: `${line.characters[0]} dies.`, conditions: [] } : line;
  return lines.map(veiled).filter(isShown);
}
