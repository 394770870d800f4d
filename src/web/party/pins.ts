import { named, namesOf } from "../../core/names.ts";
import type { Character, World } from "../../core/world.ts";

// The players' ids change when someone is hidden or shown, and they are told no earlier names. So a pin keeps the
// party as it last saw it, and knows a renamed character by their seat, and a renamed campaign by its party.

export interface Pin {
  title: string;
  name: string;
  party: string[];
}

interface Seen {
  title: string;
  world: Pick<World, "characters" | "departed">;
}

export const pinOn = (name: string, { title, world }: Seen): Pin => ({ title, name, party: namesOf(world.characters) });

/** This campaign's, of those that a device has. */
export function pinFor(pins: readonly Pin[], { title, world }: Seen): Pin | undefined {
  const isAlike = ({ party }: Pin): boolean =>
    2 * party.filter((name) => named(world.characters, name)).length > Math.max(party.length, world.characters.length);
  return pins.find((pin) => pin.title === title) ?? pins.find(isAlike);
}

export function pinnedBy({ name, party }: Pin, { world: { characters, departed } }: Seen): Character | undefined {
  const same = named(characters, name);
  if (same || !party.includes(name) || named(departed, name)) return same;
  // Between the same two neighbours, as many names have come as have gone.
  const gapOf = (names: readonly string[], at: number): string | undefined =>
    names.slice(0, at).findLast((one) => party.includes(one) && named(characters, one));
  const [gap, names] = [gapOf(party, party.indexOf(name)), namesOf(characters)];
  const gone = party.filter((one, at) => !names.includes(one) && !named(departed, one) && gapOf(party, at) === gap);
  const come = characters.filter((one, at) => !party.includes(one.name) && gapOf(names, at) === gap);
  // Newcomers join at the end.
  return come.length >= gone.length ? come[gone.indexOf(name)] : undefined;
}
