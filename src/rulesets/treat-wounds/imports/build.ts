import type { Importing } from "../../../core/imports.ts";
import { slug } from "../../../core/names.ts";
import { list, spoken } from "../../../core/words.ts";
import { formulaOf } from "../../../mechanics/formula.ts";
import type { World } from "../character.ts";
import { diceAt, featNames, focusSpellNames, type Row, rowOf, spellNames } from "../healing.ts";
import { RANKS, type Settings } from "../settings.ts";
import { called, highestRank, looksLikeHealing, rankedIn } from "./names.ts";
import { few, textOf } from "./values.ts";

// What a character heals with. Each tool's reader only finds the parts.

export interface Thing {
  name: string;
  /** Its English name, in lower case and with hyphens. */
  id: string;
  /** Whether it heals, if the file says. */
  heals?: boolean | undefined;
}

/** Casts a day of one rank, each of which can be any of these spells. */
export interface Slots {
  spells: Thing[];
  rank: number;
  count: number;
  spent?: number;
  isFont?: boolean;
  /** Why the count is a guess. */
  guess?: string | undefined;
}

export interface Skill {
  /** From 0, for untrained, to 4. */
  rank: number;
  /** The attribute's modifier, and any bonus but an item's. */
  bonus: number | undefined;
  item: number;
}

export interface Build {
  level: number | undefined;
  /** The ids of their ancestry, heritage, background and traits. */
  kinds: string[];
  features: Thing[];
  spells: Thing[];
  slots: Slots[];
  gear: (Thing & { count: number })[];
  /** Absent for someone whose Medicine is given whole. */
  skill?: ((name: string, attribute: string) => Skill) | undefined;
}

export function thing(value: unknown): Thing {
  const name = textOf(value).slice(0, 100);
  return { name, id: slug(name) };
}

export const EVERY_SLOT = "every slot that could cast it is counted";

const UNDEAD = /^(ghost|ghoul|lich|mummy|vampire|zombie)-dedication$|^(basic|advanced)-undead-benefits$/;
const VOID = /^(negative|void)-healing\b|^dhampir$/;
const FONT = /^(healing-font|divine-font-heal(ing)?)$/;
/** What looks like healing, and is played by other means or is only a heading. */
const PLAYED = /^(expanded-)?healer-?s-(tool|kit)|^treat-wounds$|^natural-medicine$|\b(domain|lore)\b/;

export const isOfNature = (id: string): boolean => [UNDEAD, VOID, FONT].some((one) => one.test(id));

/** What follows from who they are. A roster's cells are read by this too. */
export function readNature(kinds: string[], features: string[], { sheet, guess }: Importing): void {
  const isUndead = kinds.some((id) => /^(undead|skeleton)$|-skeleton$/.test(id));
  if (isUndead || features.some((id) => UNDEAD.test(id))) sheet.undead ??= true;
  else if (kinds.some((id) => /\bdhampir\b|^revenant$/.test(id)) || features.some((id) => VOID.test(id)))
    sheet.voidHealing ??= true;
  if (features.some((id) => FONT.test(id)) && sheet.refocusesWhileTreating === undefined)
    guess("refocusesWhileTreating", true, "a cleric with a healing font usually can");
}

function readMedicine({ level, features, gear, skill }: Build, character: Importing, settings: Settings): void {
  if (!skill) return;
  const has = (pattern: RegExp): boolean => features.some(({ id }) => pattern.test(id));
  const toolkit = Number(gear.some(({ id, count }) => count > 0 && /healer/.test(id) && /expanded/.test(id)));
  const added = settings.proficiencyWithoutLevel ? 0 : level;
  const [medicine, nature, crafting] = [skill("medicine", "wis"), skill("nature", "wis"), skill("crafting", "int")];
  // Item bonuses do not add up.
  const total = ({ rank, bonus, item }: Skill): number =>
    Number(added) + 2 * rank + Number(bonus) + Math.max(item, toolkit);
  const isNatural =
    has(/^natural-medicine$/) &&
    nature.rank > 0 &&
    (medicine.rank === 0 || (total(nature) - total(medicine) || nature.rank - medicine.rank) > 0);
  const [used, other, why] =
    has(/chirurgeon/) && crafting.rank > 0
      ? [crafting, "Crafting", "a chirurgeon uses Crafting"]
      : isNatural
        ? [nature, "Nature", "Natural Medicine uses Nature, which is better"]
        : [medicine];
  const [rank, modifier] = [RANKS[used.rank - 1], total(used)];
  character.sheet.medicine = used.rank === 0 ? null : { rank, modifier };
  if (used.rank === 0) return;
  if (!rank) character.ask("medicine.rank", `A proficiency of ${2 * used.rank} is no rank`);
  if (Number.isNaN(modifier)) character.ask("medicine.modifier", "It cannot be added up from this build");
  if (why) character.guess("medicine", character.sheet.medicine, why);
  if (other && has(new RegExp(`^assurance-${other}$`, "i")))
    character.leaveOut(`Assurance (${other}), since only that in Medicine is played`);
}

const inWand = (id: string): ReturnType<typeof rankedIn> =>
  rankedIn(/^(?:magic-)?wand-(?:of-)?(.*)/.exec(id)?.[1] ?? "");

function slotsOf({ level = 1, features, slots, gear }: Build): Slots[] {
  const wands = gear.flatMap(({ id, count }): Slots | [] => {
    const { spell, rank = 1 } = inWand(id);
    const guess = `a wand of ${spoken(spell)} is one cast a day at rank ${rank}`;
    return spell ? { spells: [thing(spell)], rank, count, guess } : [];
  });
  const count = level < 5 ? 4 : level < 15 ? 5 : 6;
  const guess = `the file has no spells in the healing font, which holds ${count}`;
  const rank = highestRank(level);
  const fontHeals = slots.filter((one) => one.spells[0]?.id === "heal" && (one.isFont || one.rank === rank));
  const isEmpty = !fontHeals.some(({ isFont }) => isFont) && fontHeals.length < count;
  const font =
    isEmpty && features.some(({ id }) => FONT.test(id)) ? { spells: [thing("Heal")], rank, count, guess } : [];
  return [slots, wands, font].flat();
}

/** Returns the ids of the spells that got a cast. */
function readSpells(build: Build, { sheet, guess, spend }: Importing, settings: Settings): Set<string> {
  const [known, casts, spent] = [spellNames(settings), new Map<string, number>(), [] as string[]];
  const [played, guesses] = [new Set<string>(), new Set<string>()];
  for (const slots of slotsOf(build).filter(({ count }) => count > 0)) {
    const keyOf = ({ id }: Thing): string | undefined => called(`${id} ${slots.rank}`, known) ?? called(id, known);
    // Slots that several spells share are counted once, for the first of the rules' list.
    const keys = slots.spells.map(keyOf);
    const key = known.find((one) => keys.includes(one));
    if (!key) continue;
    const count = Math.min(100, slots.count);
    casts.set(key, count + (casts.get(key) ?? 0));
    for (let cast = 0; cast < Math.min(count, slots.spent ?? 0); cast++) spent.push(key);
    played.add(slots.spells[keys.indexOf(key)]?.id ?? "");
    if (slots.guess) guesses.add(slots.guess);
  }
  const spells = Object.fromEntries(known.flatMap((key) => (casts.has(key) ? [[key, casts.get(key)]] : [])));
  if (guesses.size > 0) guess("spells", spells, [...guesses].join("; "));
  else if (casts.size > 0 || build.slots.some(({ count }) => count > 0)) sheet.spells = spells;
  if (spent.length > 0) spend("castToday", spent);
  return played;
}

function meanOf(spell: string, level: number, settings: Settings): number {
  const { count, sides, plus, levels } = formulaOf(diceAt(rowOf(spell, "focus-point", settings) as Row, level));
  return (count * (sides + 1)) / 2 + plus + levels * level;
}

export function readBuild(build: Build, character: Importing, { settings }: World): void {
  const { sheet, leaveOut, carry } = character;
  const { level = 1, kinds, features, spells, gear } = build;
  for (const things of [features, spells, gear]) few(things);
  // Assurance counts only with its skill.
  const ids = features.map(({ id }) => id).filter((id) => id !== "assurance");
  const [feats, focusSpells] = [featNames(settings), focusSpellNames(settings)];
  const owned = new Set(ids.map((id) => called(id, feats)));
  if (owned.has("forensic-medicine")) owned.add("battle-medicine");
  sheet.feats = feats.filter((feat) => owned.has(feat));
  const named = new Set([...spells, ...features].map(({ id }) => called(id, focusSpells)));
  const [focusHealing, ...others] = focusSpells
    .filter((spell) => named.has(spell))
    .sort((a, b) => meanOf(b, level, settings) - meanOf(a, level, settings));
  if (focusHealing) sheet.focusHealing = focusHealing;
  if (focusHealing && !sheet.focus) delete sheet.focus;
  readNature(kinds, ids, character);
  readMedicine(build, character, settings);
  const cast = readSpells(build, character, settings);

  const isKnown = ({ id }: Thing): boolean => spellNames(settings).some((key) => rankedIn(key).spell === id);
  const unready = spells.filter((spell) => isKnown(spell) && !cast.has(spell.id));
  const lacking = [
    ...[...features, ...spells].filter((one) => !isKnown(one) && !called(one.id, [...feats, ...focusSpells])),
    ...gear.filter(
      ({ id, count }) => !carry(id.replaceAll("-", " "), count) && !cast.has(inWand(id).spell) && count > 0,
    ),
    ...(ids.some((id) => /chirurgeon/.test(id)) ? [thing("a chirurgeon's healing vials")] : []),
  ].filter(({ id, heals }) => (heals ?? looksLikeHealing(id)) && !isOfNature(id) && !PLAYED.test(id));
  const name = (things: Thing[], why: string): void => {
    const names = [...new Set(things.map(({ name }) => name))];
    if (names.length > 0) leaveOut(`${list(names.length > 30 ? [...names.slice(0, 30), "more"] : names)}, ${why}`);
  };
  name(unready, "for which the file has no slot to spare");
  name(others.map(spoken).map(thing), "since a sheet holds only the best focus spell");
  name(lacking, "which these rules lack");
}
