import type { Line } from "../core/journal.ts";
import { reassignOrders } from "../core/orders.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { blankCharacter, pickFields, type Sheet } from "../core/sheet.ts";
import { type Character, type Id, type Identity, isSecret, NOBODY, type World } from "../core/world.ts";

// What players may know. It is built up from what is public, so anything new is secret until it is listed here.
// Their odds are worked out from this alone, so they cannot depend on a secret.

const PUBLIC_FIELDS = ["returnsTo", "activity", "npc", "care", "hardestToday", "damagedToday"];

/** Those on show, each with an id of the players' own: a gap in the real ones would give someone away. */
function onShow({ characters, departed }: World): Map<Id, Identity & { shownAs: Id }> {
  const shown = [...characters, ...departed].filter(({ hidden }) => !hidden).sort((a, b) => a.id - b.id);
  return new Map(shown.map((one, at) => [one.id, { ...one, shownAs: at + 1 }]));
}

/** The players' own id for someone, unless they do not know of them. */
export const idForPlayers = (world: World, id: Id): Id | undefined => onShow(world).get(id)?.shownAs;

export function worldForPlayers(ruleset: Ruleset, world: World): World {
  const shown = onShow(world);
  const party = world.characters.filter(({ id }) => shown.has(id)).map((character) => ({ ...character }));
  for (const character of party) {
    reassignOrders(ruleset, character, (healer) =>
      typeof healer === "string" || healer === NOBODY ? healer : shown.get(healer)?.shownAs,
    );
  }
  const characters = party.map((character): Character => {
    const { id, name, place } = character;
    const own = ruleset.secrecy.shown(character, (condition) => isSecret(character, condition), party);
    const blank = blankCharacter(ruleset, shown.get(id)?.shownAs ?? NOBODY, { ...own, name } as Sheet, place);
    return { ...blank, ...pickFields(character, PUBLIC_FIELDS), ...own };
  });
  const departed = world.departed.flatMap(({ id, name }) => {
    const shownAs = shown.get(id)?.shownAs;
    return shownAs ? { id: shownAs, name, formerly: [], hidden: false, secrets: [] } : [];
  });
  const places = world.places.filter(({ name }) =>
    characters.some(({ place, returnsTo }) => place === name || returnsTo === name),
  );
  const { minute, settings, stock, calendar } = world;
  const deadline = world.deadline?.hidden ? null : world.deadline;
  const ready = world.ready
    .map(({ who, standard }) => ({ who: who?.flatMap((id) => shown.get(id)?.shownAs ?? []) ?? null, standard }))
    .filter(({ who }) => who?.length !== 0);
  // The seed would tell them every roll to come, and the purse who else is being paid for.
  const empty = { seed: 0, generator: [0, 0, 0, 1], hits: [], acts: [], accepted: [], purse: null, spent: 0 };
  const known = {
    ruleset: ruleset.id,
    ...empty,
    minute,
    settings,
    places,
    characters,
    departed,
    stock,
    calendar,
    deadline,
    ready,
  };
  return { ...ruleset.money.open(known), ...ruleset.display.stores(world).fields };
}

/** The lines that were no secret when they were written, and are none now. Their ids are the players' own. */
export function linesForPlayers(lines: readonly Line[], world: World): Line[] {
  const shown = onShow(world);
  return lines.flatMap(({ gmOnly, forPlayers, ...line }) => {
    const people = line.ids.map((id, at) => {
      const [one, called = ""] = [shown.get(id), line.characters[at]];
      return one && (called === one.name || !isSecret(one, called)) ? one : undefined;
    });
    const ids = people.map((one) => one?.shownAs ?? NOBODY);
    const isOpen = people.every((one) => one && !line.conditions.some((condition) => isSecret(one, condition)));
    if (isOpen && !gmOnly) return { ...line, ids };
    if (forPlayers === undefined || !people[0]) return [];
    const { dice: _, ...plain } = line;
    return {
      ...plain,
      text: forPlayers,
      characters: line.characters.slice(0, 1),
      ids: ids.slice(0, 1),
      conditions: [],
    };
  });
}
