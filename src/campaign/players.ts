import { type Line, tellsSecret } from "../core/journal.ts";
import { reassignOrders } from "../core/orders.ts";
import { spelled } from "../core/read.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { asBelieved } from "../core/secrets.ts";
import { blankCharacter, pickFields, type Sheet } from "../core/sheet.ts";
import {
  type Character,
  type Id,
  type Identity,
  identityOf,
  NOBODY,
  newcomer,
  type Rules,
  type World,
} from "../core/world.ts";

// What players may know. It is built up from what is public, so anything new is secret until it is listed here.
// Their odds are worked out from this alone, so they cannot depend on a secret.

const PUBLIC_FIELDS = ["key", "returnsTo", "activity", "npc", "care", "hardestToday", "damagedToday"];

/** Those on show, each with an id of the players' own: a gap in the real ones would give someone away. */
function onShow({ characters, departed }: World): Map<Id, Identity & { shownAs: Id }> {
  const shown = [...characters, ...departed].filter(({ hidden }) => !hidden).sort((a, b) => a.id - b.id);
  return new Map(shown.map((one, at) => [one.id, { ...one, shownAs: at + 1 }]));
}

/** The players' own id for someone, unless they do not know of them. */
export const idForPlayers = (world: World, id: Id): Id | undefined => onShow(world).get(id)?.shownAs;

/** Their page needs the rules. The comments and the sample party are the game master's own. */
export function rulesForPlayers({ data }: Rules): Rules {
  return { text: null, data: Object.fromEntries(Object.entries(data).filter(([key]) => !spelled(["sample"], key))) };
}

export function worldForPlayers(ruleset: Ruleset, actual: World): World {
  const world = asBelieved(actual);
  const shown = onShow(world);
  const party = world.characters.filter(({ id }) => shown.has(id)).map(asBelieved);
  for (const character of party) {
    reassignOrders(ruleset, character, (healer) =>
      typeof healer === "string" || healer === NOBODY ? healer : shown.get(healer)?.shownAs,
    );
  }
  const characters = party.map((character): Character => {
    const { id, name, place } = character;
    const own = ruleset.secrecy.shown(character, party, world);
    const blank = blankCharacter(ruleset, shown.get(id)?.shownAs ?? NOBODY, { ...own, name } as Sheet, place);
    return { ...blank, ...pickFields(character, PUBLIC_FIELDS), ...own };
  });
  const departed = world.departed.flatMap(({ id, name, key }) => {
    const shownAs = shown.get(id)?.shownAs;
    return shownAs ? { ...identityOf(newcomer(shownAs, name, "")), key } : [];
  });
  // An area can be named after a place that they do not know of.
  const places = world.places
    .filter(({ name }) => characters.some(({ place, returnsTo }) => place === name || returnsTo === name))
    .map(({ area: _, ...place }) => place);
  const { minute, settings, stock, calendar } = world;
  const deadline = world.deadline?.hidden ? null : world.deadline;
  const ready = world.ready
    .map(({ who, standard }) => ({ who: who?.flatMap((id) => shown.get(id)?.shownAs ?? []) ?? null, standard }))
    .filter(({ who }) => who?.length !== 0);
  // The seed would tell them every roll to come, and the purse who else is being paid for.
  const empty = { seed: 0, generator: [0, 0, 0, 1], hits: [], acts: [], accepted: [], purse: null, spent: 0 };
  const known = {
    ruleset: ruleset.id,
    ...(world.rules && { rules: rulesForPlayers(world.rules) }),
    ...empty,
    minute,
    settings,
    places,
    roads: [],
    maySpend: 0,
    characters,
    departed,
    stock,
    believed: {},
    calendar,
    deadline,
    ready,
  };
  return { ...ruleset.money.open(known), ...ruleset.display.stores(world).fields };
}

/** The lines that were no secret when they were written, and are none now. Their ids are the players' own. */
export function linesForPlayers(lines: readonly Line[], world: World): Line[] {
  const shown = onShow(world);
  return lines.flatMap((whole) => {
    const { gmOnly, forPlayers, believedChange, conditionIds: _ids, ...line } = whole;
    const people = line.ids.map((id, at) => {
      const [one, called = ""] = [shown.get(id), line.characters[at]];
      return one && (called === one.name || !one.hiddenNames.includes(called)) ? one : undefined;
    });
    const ids = people.map((one) => one?.shownAs ?? NOBODY);
    const isOpen = people.every((one) => one && !tellsSecret(whole, one));
    if (isOpen && !gmOnly) return { ...line, ids };
    if (forPlayers === undefined || !people[0]) return [];
    const { dice: _, ...plain } = line;
    return {
      ...plain,
      text: forPlayers,
      ...(believedChange && { change: believedChange }),
      characters: line.characters.slice(0, 1),
      ids: ids.slice(0, 1),
      conditions: [],
    };
  });
}
