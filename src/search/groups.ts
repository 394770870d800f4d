import { named } from "../core/names.ts";
import type { CharacterOf, World } from "../core/world.ts";
import type { Model } from "./model.ts";

/** Characters whose recoveries hang together, and stand-ins for the others whom they rely on. */
export interface Group<W extends World> {
  members: CharacterOf<W>[];
  standIns: CharacterOf<W>[];
}

/** Splits a party into groups whose odds do not affect each other. */
export function groupsOf<W extends World>(model: Model<W>, world: W): Group<W>[] {
  const groups = new Map<string, Group<W>>(world.characters.map((one) => [one.name, { members: [one], standIns: [] }]));
  const join = (one: string, other: string): void => {
    const [a, b] = [groups.get(one), groups.get(other)];
    if (!a || !b || a === b) return;
    const [kept, merged] = a.members.length < b.members.length ? [b, a] : [a, b];
    kept.members.push(...merged.members);
    kept.standIns.push(...merged.standIns);
    for (const { name } of merged.members) groups.set(name, kept);
  };
  for (const character of world.characters) {
    for (const name of model.reliesOn(character, world)) {
      const helper = named(world.characters, name);
      const standIn = helper && model.standIn(helper, world);
      if (standIn) groups.get(character.name)?.standIns.push(standIn);
      else join(character.name, name);
    }
  }
  for (const [first = "", ...others] of model.rivals(world)) for (const other of others) join(first, other);

  return [...new Set(groups.values())].map((group) => {
    const outsiders = group.standIns.filter(({ name }) => groups.get(name) !== group);
    return { members: group.members, standIns: [...new Map(outsiders.map((one) => [one.name, one])).values()] };
  });
}
