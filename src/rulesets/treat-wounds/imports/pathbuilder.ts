import { at, type FileFormat, type Importing } from "../../../core/imports.ts";
import { isFields } from "../../../core/read.ts";
import type { World } from "../character.ts";
import { type Build, EVERY_SLOT, readBuild, type Skill, type Slots, type Thing, thing } from "./build.ts";
import { itemsAt, itemsOf, modifierOf, most, numberAt, sum, textAt, textOf } from "./values.ts";

// Pathbuilder 2e's JSON export. It holds a build and no totals, so hit points and Medicine are added up here.

const buildOf = (record: unknown): unknown => at(record, "build") ?? record;

function readHitPoints(build: unknown, level: number | undefined, { sheet, need }: Importing): void {
  const con = modifierOf(numberAt(build, "abilities.con"));
  const [ancestry, ofClass, bonus = 0, perLevel = 0] = ["ancestryhp", "classhp", "bonushp", "bonushpPerLevel"].map(
    (key) => numberAt(build, `attributes.${key}`),
  );
  if (con !== undefined) sheet.con = con;
  // Toughness is already in the bonus for each level.
  if (ancestry && ofClass && level && con !== undefined)
    sheet.maxHp = ancestry + bonus + level * (ofClass + con + perLevel);
  else need("maxHp", "the build lacks an ancestry, a class, a level or a Constitution");
}

function skillOf(build: unknown, name: string, attribute: string): Skill {
  const mods = at(build, `mods.${name.replace(/^./, (first) => first.toUpperCase())}`);
  const item = numberAt(mods, "Item Bonus") ?? 0;
  const others = sum(itemsOf(mods).map((bonus) => Number(textOf(bonus)) || 0)) - item;
  const bonus = Number(modifierOf(numberAt(build, `abilities.${attribute}`))) + others;
  return { rank: (numberAt(build, `proficiencies.${name}`) ?? 0) / 2, bonus, item };
}

/** A feat is a list: its name, and then what was chosen for it. */
function featsIn(feat: unknown): Thing[] {
  const [name, choice] = [feat].flat().map(textOf);
  return /^assurance$/i.test(name ?? "")
    ? [thing(`${name} (${choice})`)]
    : [thing(name), { ...thing(choice), heals: false }];
}

const ranksOf = (caster: unknown, key: string): { rank: number; spells: Thing[] }[] =>
  itemsAt(caster, key).map((one) => ({
    rank: numberAt(one, "spellLevel") ?? 1,
    spells: itemsAt(one, "list").map(thing),
  }));

function slotsOf(caster: unknown, areAllSignature: boolean): Slots[] {
  const [known, prepared, name] = [ranksOf(caster, "spells"), ranksOf(caster, "prepared"), textAt(caster, "name")];
  if (/spontaneous/i.test(textAt(caster, "spellcastingType")) && at(caster, "innate") !== true) {
    return Array.from({ length: 10 }, (_, below) => {
      const count = numberAt(caster, `perDay.${below + 1}`);
      const usable = known.filter(({ rank }) => rank === below + 1 || (areAllSignature && count && rank <= below));
      const guess = count === undefined ? "the file gives no slots, so one is counted" : EVERY_SLOT;
      return { spells: usable.flatMap(({ spells }) => spells), rank: below + 1, count: count ?? 1, guess };
    });
  }
  // Those who need no book have what they have prepared under `spells`.
  const hasBook = prepared.some(({ spells }) => spells.length > 0) || /witch|wizard|magus/i.test(name);
  return (hasBook ? prepared : known).flatMap(({ rank, spells }) =>
    spells.map((spell) => ({ spells: [spell], rank, count: 1, isFont: /font/i.test(name) })),
  );
}

function partsOf(build: unknown): Build {
  const casters = itemsAt(build, "spellCasters").slice(0, 50);
  const features = [...itemsAt(build, "feats").flatMap(featsIn), ...itemsAt(build, "specials").map(thing)];
  const areAllSignature = features.some(({ id }) => id === "unlimited-signature-spells");
  const formulas = itemsAt(build, "formula").flatMap((book) => itemsAt(book, "known"));
  return {
    level: numberAt(build, "level"),
    kinds: ["ancestry", "heritage", "background"].map((key) => thing(at(build, key)).id),
    features: [...features, ...formulas.map((name) => thing(`the formula for ${textOf(name)}`))],
    spells: [
      // By tradition, and then by ability. The format of 2022 has them among the casters' own.
      ...itemsAt(build, "focus").flatMap((all) =>
        itemsOf(all).flatMap((one) => itemsAt(one, "focusSpells").map(thing)),
      ),
      ...casters.flatMap((one) =>
        [...ranksOf(one, "spells"), ...ranksOf(one, "prepared")].flatMap(({ spells }) => spells),
      ),
    ],
    slots: casters.flatMap((caster) => slotsOf(caster, areAllSignature)),
    gear: [
      ...itemsAt(build, "equipment").map((item) => ({ ...thing([item].flat()[0]), count: numberAt(item, "1") ?? 1 })),
      ...itemsAt(build, "weapons").map((weapon) => ({ ...thing(at(weapon, "name")), count: 1 })),
    ],
    skill: (name, attribute) => skillOf(build, name, attribute),
  };
}

const PAGE = "https://pathbuilder2e.com/json.php?id=";
const HOW =
  "In Pathbuilder's menu, choose Export JSON, which gives a number. " +
  `Open ${PAGE} with that number on the end, copy all of the page's text, and paste that.`;

function pageFor(text: string): string | undefined {
  const [, id] = /^(?:\S*pathbuilder2e\.com\/json\.php\?id=|(?:json )?id:? ?|#)?(\d{4,9})$/i.exec(text.trim()) ?? [];
  return id && PAGE + id;
}

function advice(fileName: string, start: string): string | undefined {
  const page = pageFor(start);
  if (page)
    return `This only points to a Pathbuilder export. Open ${page}, copy all of its text, and paste or save that.`;
  if (/\.pbex$/i.test(fileName)) return `This is Pathbuilder's own backup, which only it can open. ${HOW}`;
  if (/^\S*pathbuilder2e\.com\S*\s*$/i.test(start)) return `This link is not Pathbuilder's export. ${HOW}`;
  if (/^\{\s*"success"\s*:\s*false/.test(start)) return `Pathbuilder had no character of that number. ${HOW}`;
  return /^(?![[{]).{0,300}\bsuccess\W+true\W+build\b/s.test(start)
    ? "This is Pathbuilder's export as a browser shows it. Copy it from its first { to its last }. Firefox has that under Raw Data."
    : undefined;
}

export const pathbuilder: FileFormat<World> = {
  title: "a Pathbuilder export",
  extensions: [".json"],
  syntax: "json",
  recognises: (record) => ["attributes", "proficiencies"].every((key) => isFields(at(buildOf(record), key))),
  read(record, character, world) {
    const { sheet } = character;
    const build = buildOf(record);
    const parts = partsOf(build);
    for (const key of ["name", "class"]) if (textAt(build, key)) sheet[key] = textAt(build, key);
    if (parts.level !== undefined) sheet.level = parts.level;
    readHitPoints(build, parts.level, character);
    const pools = [build, at(build, "focus"), ...itemsAt(build, "spellCasters")];
    sheet.focus = most(pools.map((one) => numberAt(one, "focusPoints")));
    for (const unit of ["pp", "gp", "sp", "cp"]) character.carryCoins(numberAt(build, `money.${unit}`) ?? 0, unit);
    readBuild(parts, character, world);
  },
  pasting: { how: "In Pathbuilder's menu, choose Export JSON, and type the number that it gives here.", pageFor },
  advice,
};
