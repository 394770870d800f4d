import { at, type Importing, type Imports, type Meant, put } from "../../core/imports.ts";
import { slug } from "../../core/names.ts";
import { numberIn } from "../../core/read.ts";
import { list, quoted, signed } from "../../core/words.ts";
import { hitPointImports } from "../../mechanics/import-hit-points.ts";
import type { World } from "./character.ts";
import { featsAmong, rankShownBy } from "./feats.ts";
import { pathbuilder } from "./pathbuilder.ts";
import { RANKS } from "./settings.ts";
import { MOST_CON } from "./sheet.ts";

const LAY_ON_HANDS = "lay-on-hands";

/** A class can still hold the level, as in "Cleric 5". */
const levelOf = (sheet: Importing["sheet"]): number =>
  numberIn(String(sheet.level ?? /\d+/.exec(String(sheet.class)))) ?? 1;

const isLayOnHands = (name: string): boolean => /^(loh|lay-on-hands?)(-\d+(-hp)?)?$/.test(slug(name));

const MEDICINE = /^(?:([a-z]+)\.?)?[ ,:(]*([-+−]? ?\d+)?[ ,(]*(?:([a-z]+)\.?)?\)?$/i;

/** Either of its cells can hold both parts, as in "+12 (expert)" or "E +12". */
function inferMedicine({ sheet, cells, guess, leaveOut }: Importing): void {
  for (const part of ["medicine.rank", "medicine.modifier"]) {
    const [isRead, before, figure, after] = MEDICINE.exec(cells[part] ?? "") ?? [];
    const word = (before ?? after)?.toLowerCase();
    if (word && ("untrained".startsWith(word) || word === "no")) {
      sheet.medicine = null;
      return;
    }
    const rank = RANKS.find((one) => word && one.startsWith(word));
    if (!isRead || !rank) continue;
    put(sheet, part, undefined);
    put(sheet, "medicine.rank", rank);
    if (figure) put(sheet, "medicine.modifier", figure.replace(" ", ""));
  }
  const modifier = numberIn(String(at(sheet, "medicine.modifier")));
  if (at(sheet, "medicine.rank") !== undefined) return;
  const shown = rankShownBy(cells.feats && Array.isArray(sheet.feats) ? sheet.feats : []);
  if (modifier === undefined) {
    if (shown && !sheet.medicine)
      leaveOut(`the Medicine that goes with ${list(shown.feats)}, since no modifier is given`);
  } else if (shown) {
    guess("medicine.rank", shown.rank, `no rank is given, and that is the least that goes with ${list(shown.feats)}`);
  } else if (cells["medicine.rank"] === undefined && modifier >= levelOf(sheet) + 2) {
    // Training adds the level and 2, and everyone has a modifier without it.
    guess("medicine.rank", "trained", `no rank is given, and ${signed(modifier)} takes at least that`);
  } else {
    delete sheet.medicine;
    leaveOut(`Medicine ${signed(modifier)}, which has no rank and is taken for untrained`);
  }
}

/** A focus spell is of no use without a point, and whoever has one has at least that. */
function inferFocus({ sheet, cells, guess, leaveOut }: Importing, { settings }: World): void {
  const spells = (cells.focusHealing ?? "").split(/ ?[;,] ?| and /);
  if (sheet.focusHealing === LAY_ON_HANDS && cells.focusHealing === undefined)
    sheet.focusHealing = settings.layOnHands * Math.ceil(levelOf(sheet) / 2);
  else if (spells.some(isLayOnHands) && slug(String(sheet.focusHealing)) !== LAY_ON_HANDS) {
    sheet.focusHealing = LAY_ON_HANDS;
    for (const other of spells.filter((one) => !isLayOnHands(one))) leaveOut(`the focus spell ${quoted(other)}`);
  }
  if (sheet.focusHealing && sheet.focus === undefined)
    guess("focus", 1, "they have a focus spell, and no focus points are given");
}

const HEAL = /^(?:heals?|heal-spells?|heal(?:ing)?-font|(?:divine-)?font(?:-heals?)?|heals?-(?:divine-)?font)$/;
const RANK = /(?:^|-)(?:(?:rank|heightened|level|lvl|lv|r|l)-?)?(\d\d?)(?:st|nd|rd|th)?(?:-(?:rank|level))?(?=-|$)/;

/** As in "Heal", "3rd-rank heal" or "Healing Font". With no rank, it is the highest that their level allows. */
function healCalled(name: string, sheet: Importing["sheet"]): Meant | undefined {
  const [, rank] = RANK.exec(slug(name)) ?? [];
  if (!HEAL.test(slug(slug(name).replace(RANK, "")))) return undefined;
  if (rank) return { key: `heal-${rank}` };
  const level = levelOf(sheet);
  const highest = Math.min(10, Math.max(1, Math.ceil(level / 2)));
  return {
    key: `heal-${highest}`,
    guess: `heal has no rank, so it is taken at ${highest}, the highest at level ${level}`,
  };
}

function infer(character: Importing, world: World): void {
  const { sheet, cells, guess, leaveOut } = character;
  inferMedicine(character);
  inferFocus(character, world);
  const score = numberIn(cells.con?.replace(/ ?\(.*/, "") ?? "") ?? 0;
  if (score > MOST_CON)
    guess("con", Math.floor((score - 10) / 2), `${score} is taken for the score, and not the modifier`);
  if (!cells.feats || !Array.isArray(sheet.feats)) return;
  const { feats, lacking, others } = featsAmong(sheet.feats);
  sheet.feats = feats;
  if (lacking.length > 0) leaveOut(`${list(lacking)}, which these rules lack`);
  for (const name of others) leaveOut(`${quoted(name)}, which is no healing feat`);
}

function woundedIn(status: string): number | undefined {
  const [isWounded, value = 1] = /^wounded(?:[ :=(x-]*(\d{1,3})\)?)?$/i.exec(status) ?? [];
  return isWounded ? Number(value) : undefined;
}

export const imports: Imports<World> = hitPointImports({
  headings: {
    con: ["Con modifier", "Con", "Con mod", "Constitution", "Constitution modifier"],
    "medicine.rank": ["Medicine rank", "Rank", "Med rank", "Medicine proficiency", "Medicine prof", "Proficiency"],
    "medicine.modifier": ["Medicine modifier", "Medicine", "Med", "Medicine mod", "Med mod", "Medicine bonus"],
    feats: ["Feats", "Feat", "Healing feats", "Skill feats", "Medicine feats"],
    focus: ["Focus points", "Focus", "Focus pool", "FP"],
    focusHealing: ["Focus healing", "Focus spell", "Focus spells", "Focus heal"],
  },
  conditions: { wounded: woundedIn },
  entry(name, sheet) {
    if (!isLayOnHands(name) || sheet.focusHealing) return healCalled(name, sheet);
    sheet.focusHealing = "Lay on Hands";
    return null;
  },
  infer,
  updates: ["con", "medicine", "feats", "focus", "focusHealing"],
  formats: [pathbuilder],
});
