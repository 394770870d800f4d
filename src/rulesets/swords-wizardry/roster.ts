import type { Roster } from "../../core/ruleset.ts";

const HP = ["HP", "Hit points", "Hits", "HPs", "Health"];
const phrased = (words: string[]): string[] =>
  words.flatMap((word) => HP.flatMap((hp) => [`${word} ${hp}`, `${hp} ${word}`]));

export const roster: Roster = {
  headings: {
    class: ["Class", "Cls", "Character class", "Char class"],
    level: ["Level", "Lvl", "Lv", "Lev"],
    hp: [
      ...HP,
      ...phrased(["Current", "Cur", "Curr", "Now", "Left", "Remaining"]),
      "Current",
      "HP/Max",
      "HP/Max HP",
      "HP cur/max",
      "HP current/max",
    ],
    maxHp: [...phrased(["Max", "Maximum", "Total", "Full"]), "Max", "MHP"],
    con: ["CON", "Constitution"],
    int: ["INT", "Intelligence"],
    wis: ["WIS", "Wisdom"],
    save: ["Save", "Saves", "Saving throw", "Saving throws", "SV"],
    restDays: ["Rest days", "Days rested", "Days of rest", "Rested"],
    healer: ["Healer"],
    herbalist: ["Herbalist", "Alchemist"],
    healingClass: ["Healing class"],
    spells: ["Spells", "Spell", "Cures", "Prepared spells", "Spells prepared", "Spells a day", "Spells per day"],
    poisonBonus: ["Poison bonus"],
    diseases: ["Diseases", "Disease"],
    bleeding: ["Bleeding"],
    poisoned: ["Poisoned"],
    dead: ["Dead"],
  },
  pair: ["hp", "maxHp"],
  recovery: ["hp", "restDays", "diseases", "bleeding", "poisoned", "dead"],
};
