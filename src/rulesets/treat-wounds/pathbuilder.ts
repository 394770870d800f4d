import { at, type FileFormat, type Importing } from "../../core/imports.ts";
import { slug } from "../../core/names.ts";
import { isFields, numberIn } from "../../core/read.ts";
import { list } from "../../core/words.ts";
import { featsAmong } from "./feats.ts";
import { RANKS } from "./settings.ts";

// Pathbuilder 2e's JSON export. It holds a build and no totals, so hit points and Medicine are added up here.

const LAY_ON_HANDS = "lay-on-hands";

const buildOf = (record: unknown): unknown => at(record, "build") ?? record;

const numberAt = (tree: unknown, path: string): number | undefined => numberIn(String(at(tree, path)));

const itemsOf = (value: unknown): unknown[] => (typeof value === "object" && value ? Object.values(value) : []);

function modifierOf(build: unknown, ability: string): number | undefined {
  const score = numberAt(build, `abilities.${ability}`);
  return score === undefined ? undefined : Math.floor((score - 10) / 2);
}

function readHitPoints(build: unknown, level: number | undefined, { sheet, need }: Importing): void {
  const con = modifierOf(build, "con");
  const [ancestry, ofClass, bonus = 0, perLevel = 0] = ["ancestryhp", "classhp", "bonushp", "bonushpPerLevel"].map(
    (key) => numberAt(build, `attributes.${key}`),
  );
  if (con !== undefined) sheet.con = con;
  // Toughness is already in the bonus for each level.
  if (ancestry && ofClass && level && con !== undefined)
    sheet.maxHp = ancestry + bonus + level * (ofClass + con + perLevel);
  else need("maxHp", "the build lacks an ancestry, a class, a level or a Constitution");
}

function readMedicine(build: unknown, level: number | undefined, { sheet, ask }: Importing): void {
  const proficiency = numberAt(build, "proficiencies.medicine") ?? 0;
  const [rank, wisdom] = [RANKS[proficiency / 2 - 1], modifierOf(build, "wis")];
  const bonuses = itemsOf(at(build, "mods.Medicine")).map((bonus) => numberIn(String(bonus)) ?? 0);
  sheet.medicine = proficiency === 0 ? null : { rank };
  if (proficiency === 0) return;
  if (!rank) ask("medicine.rank", `A proficiency of ${proficiency} is no rank`);
  if (!rank || wisdom === undefined || level === undefined)
    ask("medicine.modifier", "It cannot be added up from this build");
  else sheet.medicine = { rank, modifier: bonuses.reduce((sum, bonus) => sum + bonus, wisdom + level + proficiency) };
}

function readFeats(build: unknown, { sheet, leaveOut }: Importing): void {
  const names = itemsOf(at(build, "feats")).map((feat) => {
    const [name, choice] = [feat].flat();
    return slug(String(name)) === "assurance" ? `${name} (${choice})` : String(name);
  });
  const { feats, lacking } = featsAmong(names);
  sheet.feats = feats;
  if (lacking.length > 0) leaveOut(`${list(lacking)}, which these rules lack`);
}

function readFocus(build: unknown, { sheet, leaveOut }: Importing): void {
  const casters = itemsOf(at(build, "spellCasters"));
  const listOf = (caster: unknown, key: string): unknown[] =>
    itemsOf(at(caster, key)).flatMap((ofRank) => itemsOf(at(ofRank, "list")));
  const spells = [
    // By tradition, and then by ability. The format of 2022 has them among the casters' own.
    ...itemsOf(at(build, "focus")).flatMap((tradition) =>
      itemsOf(tradition).flatMap((one) => itemsOf(at(one, "focusSpells"))),
    ),
    ...casters.flatMap((caster) => [...listOf(caster, "spells"), ...listOf(caster, "prepared")]),
  ].map((spell) => slug(String(spell)));
  sheet.focus = [build, ...casters].reduce((most: number, one) => Math.max(most, numberAt(one, "focusPoints") ?? 0), 0);
  if (spells.includes(LAY_ON_HANDS)) sheet.focusHealing = LAY_ON_HANDS;
  if (sheet.focusHealing && sheet.focus === 0) delete sheet.focus;
  if (spells.includes("heal")) leaveOut("the heal spell, whose casts a day the game master can add");
}

export const pathbuilder: FileFormat = {
  title: "a Pathbuilder export",
  extensions: [".json"],
  syntax: "json",
  recognises: (record) => ["attributes", "proficiencies"].every((key) => isFields(at(buildOf(record), key))),
  read(record, character) {
    const { sheet } = character;
    const build = buildOf(record);
    const level = numberAt(build, "level");
    for (const key of ["name", "class"]) {
      const text = at(build, key);
      if (typeof text === "string" && text.trim()) sheet[key] = text.trim();
    }
    if (level !== undefined) sheet.level = level;
    readHitPoints(build, level, character);
    readMedicine(build, level, character);
    readFeats(build, character);
    readFocus(build, character);
  },
  advice: (fileName) =>
    /\.pbex$/i.test(fileName)
      ? "This is Pathbuilder's own backup, which only it can open. There, use Export JSON on the character."
      : undefined,
};
