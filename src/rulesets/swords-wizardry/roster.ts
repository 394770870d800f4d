import { folded } from "../../core/names.ts";
import { numberIn } from "../../core/read.ts";
import type { Inferring, Roster } from "../../core/roster.ts";
import type { HeroWorld } from "./hero.ts";

const OTHER_NAMES = new Map(
  Object.entries({
    c: "cleric",
    cl: "cleric",
    clr: "cleric",
    priest: "cleric",
    priestess: "cleric",
    dru: "druid",
    drd: "druid",
    pal: "paladin",
    rgr: "ranger",
    mnk: "monk",
  }),
);

/** The rules know a class only by its plain name, which "Dwarf Cleric 5" is not. */
function inferClass({ sheet, guess }: Inferring, { settings }: HeroWorld): void {
  if (typeof sheet.class !== "string") return;
  const [, named, level] =
    /^(\D*\p{L})[ ,/(-]*(\d+)\)?$/iu.exec(sheet.class.replace(/ (level|lvl)\.?(?= ?\d)/i, "")) ?? [];
  if (named && String(sheet.level ?? level) === level) Object.assign(sheet, { class: named, level });
  const typed = folded(String(sheet.class));
  const known = [
    settings.healerClasses,
    settings.layOnHandsClasses,
    settings.healingClasses,
    settings.poisonBonusClasses,
  ].flat();
  const words = typed.split(/[^\p{L}-]+/u).map((word) => OTHER_NAMES.get(word) ?? word);
  const meant = known.find((name) => words.includes(folded(name)));
  if (meant && !known.some((name) => folded(name) === typed))
    guess("class", meant, `"${sheet.class}" is taken to heal as a ${meant} does`);
}

function infer(character: Inferring, world: HeroWorld): void {
  const { sheet, clues, guess, ask } = character;
  inferClass(character, world);
  for (const score of ["con", "int", "wis"]) {
    if (/^([-+−]\d|[012]$)/.test(String(sheet[score])))
      ask(score, `"${sheet[score]}" looks like a modifier, and the score is needed`);
  }
  const lost = numberIn(clues.lost ?? "");
  const most = numberIn(String(sheet.maxHp ?? sheet.hp));
  if (lost && most && (sheet.hp === undefined || sheet.maxHp === undefined)) {
    sheet.maxHp = most;
    guess("hp", most - Math.abs(lost), `${most} less the ${Math.abs(lost)} damage taken`);
  }
  if (/^(dead|deceased|killed|rip)\b/i.test(clues.status ?? "")) guess("dead", true, `the status is "${clues.status}"`);
}

const HP = ["HP", "Hit points", "Hits", "HPs", "Health"];
const phrased = (words: string[]): string[] =>
  words.flatMap((word) => HP.flatMap((hp) => [`${word} ${hp}`, `${hp} ${word}`]));

export const roster: Roster<HeroWorld> = {
  headings: {
    class: ["Class", "Cls", "Character class", "Char class", "Class/Level", "Class & Level", "Class and level"],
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
  clues: { lost: ["Damage taken", "Dmg taken", "Wounds", "HP lost"], status: ["Status"] },
  pair: { now: "hp", most: "maxHp", either: HP },
  infer,
  recovery: ["hp", "restDays", "diseases", "bleeding", "poisoned", "dead"],
};
