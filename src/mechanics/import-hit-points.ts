import type { Importing, Imports } from "../core/imports.ts";
import { folded } from "../core/names.ts";
import { numberIn } from "../core/read.ts";
import type { World } from "../core/world.ts";

const CLASS_NAMES = new Map(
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
function inferClass({ sheet, guess }: Importing, known: readonly string[]): void {
  if (typeof sheet.class !== "string") return;
  const [, named, level] =
    /^(\D*\p{L})[ ,/(-]*(\d+)\)?$/iu.exec(sheet.class.replace(/ (level|lvl)\.?(?= ?\d)/i, "")) ?? [];
  if (named && String(sheet.level ?? level) === level) Object.assign(sheet, { class: named, level });
  const typed = folded(String(sheet.class));
  const words = typed.split(/[^\p{L}-]+/u).map((word) => CLASS_NAMES.get(word) ?? word);
  const meant = known.find((name) => words.includes(folded(name)));
  if (meant && !known.some((name) => folded(name) === typed))
    guess("class", meant, `"${sheet.class}" is taken to heal as a ${meant} does`);
}

function inferHitPoints({ sheet, cells, understand, guess }: Importing): void {
  const lost = numberIn(cells.lost ?? "");
  const most = numberIn(String(sheet.maxHp ?? sheet.hp));
  if (lost !== undefined && most && (sheet.hp === undefined || sheet.maxHp === undefined)) {
    sheet.maxHp = most;
    guess("hp", most - Math.abs(lost), `${most} less the ${Math.abs(lost)} damage taken`);
  } else if (sheet.maxHp === undefined && cells.hp && cells.maxHp === undefined && Number(most) > 0) {
    guess("maxHp", most, "the table has one figure for hit points, which is taken for the maximum");
  } else if (most && sheet.hp === undefined && cells.hp === "") {
    guess("hp", most, "the cell is empty, so they are taken as unhurt");
  }
  if (lost !== undefined && Number(sheet.maxHp) - Math.abs(lost) === numberIn(String(sheet.hp))) understand("lost");
}

const HP = ["HP", "Hit points", "Hits", "HPs", "Health"];
const phrased = (words: string[]): string[] =>
  words.flatMap((word) => HP.flatMap((hp) => [`${word} ${hp}`, `${hp} ${word}`]));

export const HEADINGS = {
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
};
const REST_DAYS = ["Rest days", "Days rested", "Days of rest", "Rested"];
const SPELLS = ["Spells", "Spell", "Cures", "Prepared spells", "Spells prepared", "Spells a day", "Spells per day"];

interface Own<W extends World> extends Omit<Imports<W>, "pair"> {
  /** The classes that the rules treat apart, by which "Dwarf Clr" is taken for a cleric. */
  classes?(world: W): readonly string[];
}

/** What every game with `hp` and `maxHp` reads, with a ruleset's own added. Fields that its sheet lacks are passed over. */
export const hitPointImports = <W extends World>({ classes, ...own }: Own<W> = {}): Imports<W> => ({
  ...own,
  headings: { ...HEADINGS, ...own.headings, restDays: REST_DAYS, spells: SPELLS },
  clues: {
    lost: { about: "hp", headings: ["Damage taken", "Dmg taken", "Wounds", "HP lost", "Lost HP"] },
    ...own.clues,
  },
  pair: { now: "hp", most: "maxHp", either: HP },
  updates: ["class", "level", "healer", "spells", ...(own.updates ?? [])],
  infer(character, world) {
    inferClass(character, classes?.(world) ?? []);
    inferHitPoints(character);
    own.infer?.(character, world);
  },
});
