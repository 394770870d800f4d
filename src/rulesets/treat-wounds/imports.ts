import { at, type Importing, type Imports, put } from "../../core/imports.ts";
import { numberIn } from "../../core/read.ts";
import { list, quoted, signed } from "../../core/words.ts";
import { hitPointImports } from "../../mechanics/import-hit-points.ts";
import type { World } from "./character.ts";
import { featsAmong } from "./feats.ts";
import { LAY_ON_HANDS, layOnHandsAt } from "./focus.ts";
import { pathbuilder } from "./pathbuilder.ts";
import { RANKS } from "./settings.ts";
import { MOST_CON } from "./sheet.ts";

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
  if (modifier === undefined || at(sheet, "medicine.rank") !== undefined) return;
  // Training adds the level and 2, and everyone has a modifier without it.
  if (cells["medicine.rank"] === undefined && modifier >= Number(sheet.level ?? 1) + 2) {
    guess("medicine.rank", "trained", `no rank is given, and ${signed(modifier)} takes at least that`);
  } else {
    delete sheet.medicine;
    leaveOut(`Medicine ${signed(modifier)}, which has no rank and is taken for untrained`);
  }
}

function infer(character: Importing, { settings }: World): void {
  const { sheet, cells, guess, leaveOut } = character;
  inferMedicine(character);
  if (sheet.focusHealing === LAY_ON_HANDS && cells.focusHealing === undefined)
    sheet.focusHealing = layOnHandsAt(Number(sheet.level ?? 1), settings);
  const score = numberIn(cells.con?.replace(/ ?\(.*/, "") ?? "") ?? 0;
  if (score > MOST_CON)
    guess("con", Math.floor((score - 10) / 2), `${score} is taken for the score, and not the modifier`);
  if (!cells.feats || !Array.isArray(sheet.feats)) return;
  const { feats, lacking, others } = featsAmong(sheet.feats);
  sheet.feats = feats;
  if (lacking.length > 0) leaveOut(`${list(lacking)}, which these rules lack`);
  for (const name of others) leaveOut(`${quoted(name)}, which is no healing feat`);
}

export const imports: Imports<World> = hitPointImports({
  headings: {
    con: ["Con modifier", "Con", "Con mod", "Constitution", "Constitution modifier"],
    "medicine.rank": ["Medicine rank", "Rank", "Med rank", "Medicine proficiency", "Medicine prof", "Proficiency"],
    "medicine.modifier": ["Medicine modifier", "Medicine", "Med", "Medicine mod", "Med mod", "Medicine bonus"],
    feats: ["Feats", "Feat", "Healing feats", "Skill feats", "Medicine feats"],
    focus: ["Focus points", "Focus", "Focus pool", "FP"],
    focusHealing: ["Focus healing", "Focus spell", "Focus heal"],
  },
  infer,
  updates: ["con", "medicine", "feats", "focus", "focusHealing"],
  formats: [pathbuilder],
});
