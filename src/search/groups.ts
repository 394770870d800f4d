import { Sampler } from "../core/chance.ts";
import { named } from "../core/names.ts";
import { healersOf } from "../core/orders.ts";
import { reasonAgainst } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { type Character, copyOf, type Id, type World, withId } from "../core/world.ts";
import type { Timeline } from "./timeline.ts";

/** Characters whose recoveries hang together, and stand-ins for the others whom they rely on. */
export interface Group {
  /** Both kinds, in party order. */
  cast: Character[];
  /** The places in `cast` of the members. */
  seats: number[];
}

/** The world as it is, and as each event to come would leave it if no time passed. */
function viewsOf(ruleset: Ruleset, world: World, { events }: Timeline): { views: World[]; tied: Id[][] } {
  const views = [world];
  const tied: Id[][] = [];
  for (const { action } of events) {
    const before = views.at(-1) as World;
    const view = copyOf(before);
    const scene = { ruleset, world: view, dice: new Sampler(0), override: true };
    const isRefused = reasonAgainst(() => ruleset.actions[action.do]?.perform(scene, action as never));
    if (!isRefused) views.push(view);
    const [healer, patient] = [action.healer, action.patient].map((name) =>
      named(world.characters, String(name ?? "")),
    );
    // Who gets a bed, or a caster's spell, depends on how the others are doing by then.
    const isOrder =
      !isRefused &&
      scene.dice.rolled === 0 &&
      patient &&
      healer &&
      healersOf(ruleset, withId(view.characters, patient.id) as Character).includes(healer.id);
    const isShared = action.healer ? !isOrder || ruleset.hints.lacksBeds?.(view) !== false : isRefused;
    if (isShared) tied.push(world.characters.map(({ id }) => id));
  }
  return { views, tied };
}

/** Splits a party into groups whose odds do not affect each other. */
export function groupsOf(ruleset: Ruleset, world: World, timeline: Timeline): Group[] {
  const { reliesOn, standIn, rivals } = ruleset.hints;
  const { views, tied } = viewsOf(ruleset, world, timeline);
  const groups = new Map(world.characters.map((one) => [one.id, { members: [one], standIns: [] as Character[] }]));
  const join = (one: Id, other: Id): void => {
    const [a, b] = [groups.get(one), groups.get(other)];
    if (!a || !b || a === b) return;
    const [kept, merged] = a.members.length < b.members.length ? [b, a] : [a, b];
    kept.members.push(...merged.members);
    kept.standIns.push(...merged.standIns);
    for (const { id } of merged.members) groups.set(id, kept);
  };
  const standIns = new Map<Id, Character | undefined>();
  const standInFor = (id: Id): Character | undefined => {
    if (!standIns.has(id)) {
      const found = views.map((view) => standIn?.(withId(view.characters, id) as Character, view));
      standIns.set(id, found.includes(undefined) ? undefined : found[0]);
    }
    return standIns.get(id);
  };
  for (const view of views) {
    for (const character of view.characters) {
      for (const id of [...healersOf(ruleset, character), ...(reliesOn?.(character, view) ?? [])]) {
        if (typeof id === "string") continue;
        const helper = standInFor(id);
        if (helper) groups.get(character.id)?.standIns.push(helper);
        else join(character.id, id);
      }
    }
    tied.push(...(rivals?.(view) ?? [view.characters.map(({ id }) => id)]));
  }
  for (const [first = 0, ...others] of tied) for (const other of others) join(first, other);

  return [...new Set(groups.values())].map((group) => {
    const outsiders = new Set(group.standIns.filter(({ id }) => groups.get(id) !== group));
    const cast = [...group.members, ...outsiders].sort((a, b) => a.id - b.id);
    return { cast, seats: cast.flatMap((one, seat) => (outsiders.has(one) ? [] : seat)) };
  });
}
