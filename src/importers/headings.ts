import { slug } from "../core/names.ts";

// The words by which the column of names is known, whatever the game.

/** Where a table has several of these, the earliest is the character's name. */
const PREFERRED = ["character", "character-name", "char-name", "pc", "pc-name", "name", "char", "hero", "runner"];

const PEOPLE =
  /^(char(acter)?s?|pcs?|hero(es)?|runners?|patients?|members?|adventurers?|hirelings?|hench(m[ae]n)|retainers?|companions?|followers?|alias|handle|nickname|who|nom|nombre|nome|naam|namn|navn|charakter|personnage|personaje|personaggio)$/;
const FILLERS = /^(party|crew|team|player|npc|the|our|of|or|and|s)$/;

/** What other tables in a game master's notes are about. */
const THINGS =
  /^(item|loot|gear|treasure|equipment|weapon|armou?r|spell|skill|potion|quest|session|date|day|event|place|location|town|room|contact|vehicle|drone|monster|enemy|enemie|foe|note|thing|object|expense)s?$/;
const OTHERS = /^(player|real|last|family|owner|user|discord|campaign|party|team|group|class|file|deity|god|gm|dm)s?$/;

/** The lower, the surer it is that a heading stands over characters' names. Nothing, if it does not. */
export function rankAsName(heading: string): number | undefined {
  const plain = slug(heading.replace(/([a-z])([A-Z])/g, "$1 $2"));
  const rank = PREFERRED.findIndex((one) => one.replace("-", "") === plain.replaceAll("-", ""));
  if (rank >= 0) return rank;
  const words = plain.split("-");
  const isNaming = (word: string): boolean => /^(street|full)?names?$/.test(word);
  const rest = words.filter((word) => !isNaming(word));
  if (rest.some((word) => PEOPLE.test(word)) && rest.every((word) => PEOPLE.test(word) || FILLERS.test(word)))
    return PREFERRED.length + (rest.length < words.length ? 0 : 1) + Number(/alias|handle|nick|who/.test(plain)) * 2;
  const isOfAnother = rest.some((word) => THINGS.test(word) || OTHERS.test(word));
  return rest.length < words.length && rest.length <= 2 && !isOfAnother ? PREFERRED.length + 4 : undefined;
}

/** As with "Item", or "Spell name". */
export const isAboutThings = (heading: string): boolean => THINGS.test(slug(heading).replace(/-name$/, ""));
