import { at, type Importing, type Imports, type Meant, put } from "../../../core/imports.ts";
import { slug } from "../../../core/names.ts";
import { numberIn } from "../../../core/read.ts";
import { list, quoted, signed, spoken } from "../../../core/words.ts";
import { hitPointImports } from "../../../mechanics/import-hit-points.ts";
import type { World } from "../character.ts";
import { featNames, focusSpellNames, spellNames } from "../healing.ts";
import { RANKS } from "../settings.ts";
import { MOST_CON } from "../sheet.ts";
import { isOfNature, readNature } from "./build.ts";
import { foundry } from "./foundry.ts";
import { called, highestRank, looksLikeHealing, rankedIn, rankShownBy } from "./names.ts";
import { pathbuilder } from "./pathbuilder.ts";
import { modifierOf } from "./values.ts";

/** A class can still hold the level, as in "Cleric 5". */
const levelOf = (sheet: Importing["sheet"]): number =>
  numberIn(String(sheet.level ?? /\d+/.exec(String(sheet.class)))) ?? 1;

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
  const keys = spells.map((name) => called(name, focusSpellNames(settings)));
  const first = keys.findIndex(Boolean);
  if (first >= 0) {
    sheet.focusHealing = keys[first];
    for (const other of spells.toSpliced(first, 1).filter(Boolean)) leaveOut(`the focus spell ${quoted(other)}`);
  }
  if (sheet.focusHealing && sheet.focus === undefined)
    guess("focus", 1, "they have a focus spell, and no focus points are given");
}

const FONT = /^(heal(ing)?-font|(divine-)?font(-heals?|-healing)?|heals?-(divine-)?font)$/;

/** As in "Soothe", "3rd-rank heal" or "Healing Font". With no rank, it is the highest that their level allows. */
function entry(name: string, sheet: Importing["sheet"], { settings }: World): Meant | null | undefined {
  const [focusSpell, feat] = [called(name, focusSpellNames(settings)), called(name, featNames(settings))];
  if (feat) sheet.feats = [sheet.feats ?? [], feat].flat();
  if (focusSpell) sheet.focusHealing ??= focusSpell;
  if (feat || (focusSpell && called(String(sheet.focusHealing), [focusSpell]))) return null;
  const { spell: typed, rank } = rankedIn(name);
  const spell = FONT.test(typed) ? "heal" : typed.replace(/(-spell)?s?$/, "");
  const level = levelOf(sheet);
  const key = called(`${spell} ${rank ?? highestRank(level)}`, spellNames(settings));
  if (!key || rank) return key ? { key } : undefined;
  const why = sheet.name ? `, the highest at level ${level}` : "";
  return { key, guess: `${spoken(spell)} has no rank, so it is taken at ${highestRank(level)}${why}` };
}

function inferFeats(character: Importing, { settings }: World): void {
  const { sheet, cells, understand, leaveOut } = character;
  const names: string[] = Array.isArray(sheet.feats) ? sheet.feats : [];
  const font = /\bfont\b/i.test(cells.spells ?? "") && !/\bharm/i.test(cells.spells ?? "") ? ["healing-font"] : [];
  const kinds = ["ancestry", "heritage"].flatMap((clue) => (cells[clue] ?? "").split(/[,;/()]/).map(slug));
  for (const clue of ["ancestry", "heritage"]) understand(clue);
  readNature(kinds, [...names.map(slug), ...font], character);
  if (names.length === 0) return;
  const known = featNames(settings);
  sheet.feats = known.filter((feat) => names.some((name) => called(name, known) === feat));
  for (const name of new Set(names)) {
    if (called(name, known) || isOfNature(slug(name))) continue;
    if (/chirurgeon|natural medicine/i.test(name))
      leaveOut(`${name}, so give the skill that it uses as their Medicine`);
    else
      leaveOut(
        looksLikeHealing(name) ? `${name}, which these rules lack` : `${quoted(name)}, which is no healing feat`,
      );
  }
}

function infer(character: Importing, world: World): void {
  inferMedicine(character);
  inferFocus(character, world);
  inferFeats(character, world);
  const score = numberIn(character.cells.con?.replace(/ ?\(.*/, "") ?? "") ?? 0;
  if (score > MOST_CON)
    character.guess("con", modifierOf(score), `${score} is taken for the score, and not the modifier`);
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
    refocusesWhileTreating: ["Refocuses while treating", "Refocus while treating"],
    voidHealing: ["Void healing", "Negative healing"],
  },
  clues: { ancestry: { headings: ["Ancestry", "Race"] }, heritage: { headings: ["Heritage"] } },
  conditions: { wounded: woundedIn, undead: (status) => /^undead$/i.test(status) || undefined },
  entry,
  infer,
  updates: ["con", "medicine", "feats", "focus", "focusHealing", "refocusesWhileTreating", "voidHealing", "undead"],
  formats: [pathbuilder, foundry],
});
