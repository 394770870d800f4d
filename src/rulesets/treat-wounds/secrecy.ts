import { pickFields } from "../../core/sheet.ts";
import { cooldownsOf } from "../../mechanics/cooldowns.ts";
import { type Pathfinder, SLEEP, type World } from "./character.ts";
import { pointsIn } from "./focus.ts";

const PUBLIC = [
  ...["class", "level", "maxHp", "hp", "dead", "con", "wounded", "medicine", "feats", "focus", "focusHealing"],
  ...["refocusesWhileTreating", "voidHealing", "undead", "spells", "castToday", "focusSpent", "sleptToday"],
  ...["restedFor", "immuneFor", "hours", "focusCare"],
];

/** `party` is those on show, whose orders already name their healers as the players know them. */
export function shown(one: Pathfinder, party: readonly Pathfinder[], { settings }: World): Partial<Pathfinder> {
  const isHourUnseen = one.busyWith === "hour" && party.every(({ hours }) => hours.length === 0);
  const busy = one.busyUnseen || isHourUnseen ? [] : ["busyFor", "busyWith"];
  // Nobody is seen to refocus for a point that they were not seen to spend.
  const refocusFor = pointsIn(one.refocusFor, settings) > one.focusSpent ? 0 : one.refocusFor;
  // A wait for what nobody on show has would tell of someone hidden, and Battle Medicine's name a healer who may be.
  const isKnown = (key: string): boolean =>
    key === SLEEP ||
    party.some(
      ({ feats, focusHealing, spells }) =>
        feats.includes(key) || focusHealing === key || Object.keys(spells).some((spell) => spell.startsWith(key)),
    );
  const cooldowns = cooldownsOf(Object.entries(one.cooldowns).filter(([key]) => isKnown(key)));
  return { ...pickFields(one, [...PUBLIC, ...busy]), refocusFor, cooldowns };
}
