import { counterpart, named } from "../../core/names.ts";
import { type Condition, newKey } from "../../core/secrets.ts";
import { isListed, type Migration, type Stored } from "./migration.ts";

/** What the walk remembers of a character, beside what it has made of them. */
interface Past {
  old: Stored;
  /** The latest name of each condition that they have ever had. Its id is 1 more than its place. */
  names: string[];
}

const pasts = new WeakMap<Stored, Past>();

const conditionsOf = (one: Stored | undefined): Condition[] => [
  ...(one?.injuries ?? one?.diseases ?? []),
  ...(one?.poisoning ? [one.poisoning] : []),
];

/** Some of a character's fields, with the id that `idOf` gives each condition in them. */
function withIds(fields: Stored, idOf: (name: string, at: number, all: Condition[]) => number): Stored {
  const numbered = { ...fields };
  for (const key of ["injuries", "diseases"].filter((one) => fields[one])) {
    numbered[key] = fields[key].map((one: Condition, at: number) => ({ ...one, id: idOf(one.name, at, fields[key]) }));
  }
  if (fields.poisoning) numbered.poisoning = { ...fields.poisoning, id: idOf("poison", -1, []), name: "poison" };
  return numbered;
}

function identityFrom(old: Stored, before: Stored | undefined, names: string[], taken: Stored[]): Stored {
  const hiddenNames = old.formerly.filter((name: string) => isListed(old, name));
  const keepsKey = before?.hiddenNames.length === hiddenNames.length;
  return {
    hiddenNames,
    hiddenConditions: old.secrets.length > 0 ? names.flatMap((name, at) => (isListed(old, name) ? at + 1 : [])) : [],
    key: keepsKey ? before?.key : newKey({ characters: taken as never, departed: [] }, old.name),
  };
}

function characterFrom(old: Stored, before: Stored | undefined, taken: Stored[], isEdit: boolean): Stored {
  const past = before && pasts.get(before);
  if (before && past?.old === old) return before;
  const names = past?.names ?? [];
  const earlier = conditionsOf(before);
  const { secrets: _secrets, physician, ...kept } = old;
  const numbered = withIds(kept, (name, at, all) => {
    const listed = before?.injuries ?? before?.diseases ?? [];
    const known = isEdit && at >= 0 ? counterpart<Condition>(listed, all, at) : named(earlier, name);
    const id = known?.id ?? names.length + 1;
    names[id - 1] = name;
    return id;
  });
  const character = {
    ...numbered,
    ...identityFrom(old, before, names, taken),
    physicians: physician ? [physician] : [],
    conditionsTaken: names.length,
  };
  pasts.set(character, { old, names });
  return character;
}

function departedFrom(old: Stored, before: Stored | undefined, taken: Stored[]): Stored {
  const past = before && pasts.get(before);
  if (before && past?.old === old) return before;
  const { secrets: _secrets, ...kept } = old;
  const names = past?.names ?? [];
  const identity = { ...kept, ...identityFrom(old, before, names, taken) };
  pasts.set(identity, { old, names });
  return identity;
}

const byId = (world: Stored | undefined): Map<number, Stored> =>
  new Map([...(world?.departed ?? []), ...(world?.characters ?? [])].map((one) => [one.id, one]));

/** Damage that can still be taken back holds parts of characters. */
function hitFrom(hit: Stored, everyone: Map<number, Stored>): Stored {
  const changes = hit.changes.map((change: Stored) => {
    const names = pasts.get(everyone.get(change.id) as Stored)?.names ?? [];
    const idOf = (name: string): number => names.lastIndexOf(name) + 1;
    return { ...change, before: withIds(change.before, idOf), after: withIds(change.after, idOf) };
  });
  return { ...hit, changes };
}

function lineFrom(line: Stored, sides: Map<number, Stored>[]): Stored {
  const people: Stored[] = line.ids.flatMap((id: number) => sides.flatMap((side) => side.get(id) ?? []));
  const ownersOf = (name: string): Stored[] => people.filter((one) => named(conditionsOf(one), name));
  const pairs: number[][] = line.conditions.flatMap((name: string) =>
    ownersOf(name).map((one) => [one.id, named(conditionsOf(one), name)?.id]),
  );
  const conditionIds = [...new Map(pairs.map((pair) => [String(pair), pair])).values()];
  // One that came and went within the entry has no id to be hidden by.
  const isLost = (name: string): boolean =>
    ownersOf(name).length === 0 && people.some((one) => isListed((pasts.get(one) as Past).old, name));
  return {
    ...line,
    ...(conditionIds.length > 0 && { conditionIds }),
    ...(line.conditions.some(isLost) && { gmOnly: true }),
  };
}

/** Conditions were known by their names, and `secrets` listed those with the names that were given up in hiding. */
const secretsGoById: Migration = {
  world(old, before, action) {
    const earlier = byId(before);
    const taken = [...earlier.values()];
    const seen = (one: Stored): Stored => {
      if (earlier.get(one.id)?.key !== one.key) taken.push(one);
      return one;
    };
    const isEdit = ["set", "describe", "sequence"].includes(action?.do ?? "");
    const departed = old.departed.map((one: Stored) => seen(departedFrom(one, earlier.get(one.id), taken)));
    const characters = old.characters.map((one: Stored) =>
      seen(characterFrom(one, earlier.get(one.id), taken, isEdit)),
    );
    const world = { ...old, characters, departed };
    if (!old.hits?.length) return world;
    const everyone = byId(world);
    return { ...world, hits: old.hits.map((hit: Stored) => hitFrom(hit, everyone)) };
  },
  lines(lines, before, after) {
    if (lines.every(({ conditions }) => conditions.length === 0)) return lines;
    const sides = [byId(after), byId(before)];
    return lines.map((line) => lineFrom(line, sides));
  },
};

export const TO_3: readonly Migration[] = [secretsGoById];
