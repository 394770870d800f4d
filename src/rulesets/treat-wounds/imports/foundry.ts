import { at, type FileFormat, type Importing } from "../../../core/imports.ts";
import { slug } from "../../../core/names.ts";
import { refuse } from "../../../core/refusal.ts";
import { quoted } from "../../../core/words.ts";
import { dataOf } from "../../../mechanics/import-foundry.ts";
import type { World } from "../character.ts";
import { RANKS } from "../settings.ts";
import { MOST_CON } from "../sheet.ts";
import { type Build, EVERY_SLOT, readBuild, type Slots, type Thing, thing } from "./build.ts";
import {
  type Actor,
  actorOf,
  amountOf,
  amountsOn,
  attributeOf,
  type Item,
  partOf,
  rulesOn,
  skillOf,
} from "./foundry-rules.ts";
import { rankShownBy } from "./names.ts";
import { itemsAt, most, numberAt, sum, textAt } from "./values.ts";

// A character or an NPC of Foundry's Pathfinder 2e system.

const ofType = ({ items }: Actor, types: RegExp): Item[] => items.filter(({ type }) => types.test(type));
const traitsOf = (data: unknown): unknown[] => itemsAt(data, "traits.value");
const rankOf = (spell: unknown): number =>
  numberAt(spell, "location.heightenedLevel") ?? numberAt(spell, "level.value") ?? 1;

/** A slug outlasts renaming and translation, but lacks the choice that was made, and a scroll's or a wand's spell. */
function thingOf({ name, data, rules }: Item): Thing {
  const spell = at(data, "spell");
  let id = textAt(data, "slug") || name;
  if (/^(assurance|divine-font)$/i.test(id))
    id += ` ${rules.map((rule) => textAt(rule, "selection")).find(Boolean) ?? name.replace(/^[^(]*/, "")}`;
  if (spell) {
    const spellId = textAt(dataOf(spell), "slug") || textAt(spell, "name");
    id = `${/wand/i.test(id + textAt(data, "category")) ? "wand" : "scroll"} of ${spellId} ${rankOf(dataOf(spell))}`;
  } else if (/^(scroll-of-\d|magic-wand)/.test(id)) id = name;
  const heals = [data, dataOf(spell)].flatMap(traitsOf).includes("healing") || undefined;
  return { ...thing(name), id: thing(id).id, heals };
}

function slotsOf(entry: Item, all: Item[]): Slots[] {
  const spells = all.filter(({ data }) => textAt(data, "location.value") === entry.id);
  const kind = at(entry.data, "prepared.flexible") ? "flexible" : textAt(entry.data, "prepared.value");
  const uses = (pool: unknown, usual: number): { count: number; spent: number } => {
    const count = numberAt(pool, "max") ?? usual;
    return { count, spent: count - (numberAt(pool, "value") ?? count) };
  };
  if (kind === "innate")
    return spells.map((one) => ({
      spells: [thingOf(one)],
      rank: rankOf(one.data),
      ...uses(at(one.data, "location.uses"), 1),
    }));
  return Array.from({ length: 10 }, (_, below) => below + 1).flatMap((rank): Slots[] => {
    const slots = at(entry.data, `slots.slot${rank}`);
    if (kind === "prepared") {
      return itemsAt(slots, "prepared")
        .slice(0, 100)
        .map((slot) => ({
          spells: spells
            .filter(({ id }) => id === at(slot, "id"))
            .slice(0, 1)
            .map(thingOf),
          ...{ rank, count: 1, spent: Number(at(slot, "expended") === true), isFont: /font/i.test(entry.name) },
        }));
    }
    const fits = ({ data }: Item): boolean =>
      at(data, "location.signature") ? Number(numberAt(data, "level.value")) <= rank : rankOf(data) === rank;
    return [{ spells: spells.filter(fits).map(thingOf), rank, ...uses(slots, 0), guess: EVERY_SLOT }];
  });
}

const ANCESTRY_HP = "system.attributes.ancestryhp";

function readCharacter(actor: Actor, con: number, { sheet, guess, need }: Importing): void {
  const { level } = actor;
  const [ancestry, ofClass] = [numberAt(partOf(actor, "ancestry"), "hp"), numberAt(partOf(actor, "class"), "hp")];
  if (ancestry === undefined || !ofClass) {
    need("maxHp", "the actor lacks an ancestry or a class");
    return;
  }
  const isTough = actor.items.some(({ name, rules }) => name === "Toughness" && rules.length === 0);
  const perLevel = ofClass + con + sum(amountsOn(actor, "hp-per-level")) + Number(isTough);
  const maxHp = most([ancestry, ...amountsOn(actor, ANCESTRY_HP)]) + sum(amountsOn(actor, "hp")) + level * perLevel;
  const unread = [ANCESTRY_HP, "hp", "hp-per-level"]
    .flatMap((target) => rulesOn(actor, target))
    .find((rule) => Number.isNaN(amountOf(actor, rule)));
  if (Number(sheet.hp) > maxHp) guess("maxHp", sheet.hp, `they have more hit points than the ${maxHp} that add up`);
  else if (unread) guess("maxHp", maxHp, `what ${quoted(unread.source)} adds cannot be worked out, and is left out`);
  else sheet.maxHp = maxHp;
}

/** An NPC's figures are stored whole, but for an elite or weak adjustment. Its skills have no rank. */
function readNpc(actor: Actor, { sheet, guess, need }: Importing): void {
  const { data, level } = actor;
  const adjustment = textAt(data, "attributes.adjustment");
  const sign = Number(adjustment === "elite") - Number(adjustment === "weak");
  const from = (levels: number[]): number => levels.filter((least) => level >= least).length;
  const maxHp = numberAt(data, "attributes.hp.max");
  Object.assign(sheet, { npc: true, level: Math.max(0, level + sign), medicine: null });
  if (maxHp) sheet.maxHp = maxHp + sign * Number([10, 15, 20, 30][from(sign > 0 ? [2, 5, 20] : [3, 6, 21])]);
  else need("maxHp", "the actor has no maximum");
  if (Number(sheet.hp) > Number(sheet.maxHp)) sheet.hp = sheet.maxHp;
  const lore = ofType(actor, /^lore$/).find(({ name }) => slug(name) === "medicine");
  const modifier = numberAt(data, "skills.medicine.base") ?? numberAt(lore?.data, "mod.value");
  if (modifier === undefined) return;
  const shown = rankShownBy(actor.items.map(({ name }) => name))?.rank ?? "trained";
  sheet.medicine = { modifier: modifier + 2 * sign };
  const rank = RANKS[Math.max(RANKS.indexOf(shown), from([5, 9, 17]))];
  guess("medicine.rank", rank, "an NPC has no rank, and that goes with their level and abilities");
}

function readState(actor: Actor, { sheet, spend }: Importing): void {
  const spells = ofType(actor, /^spell$/).map(({ data }) => traitsOf(data));
  const [pool, left] = ["max", "value"].map((key) => numberAt(actor.data, `resources.focus.${key}`));
  // A character stores no pool: it is a point for each focus spell.
  const earned = spells.filter((traits) => traits.includes("focus") && !traits.includes("cantrip")).length;
  const focus = Math.min(3, pool || most([earned, left]));
  sheet.focus = focus;
  if (left !== undefined && left >= 0 && left < focus) spend("focusSpent", Math.ceil(focus - left));
  // Someone who is dying is taken as stabilised, which wounds them.
  const conditions = ofType(actor, /^condition$/).map((item) => ({ ...item, id: thingOf(item).id }));
  const wounded = most(conditions.map(({ id, data }) => (id === "wounded" ? (numberAt(data, "value.value") ?? 1) : 0)));
  const isDying = conditions.some(({ id }) => id === "dying");
  if (wounded > 0 || isDying) sheet.wounded = wounded + Number(isDying);
}

function partsOf(actor: Actor, isNpc: boolean): Build {
  const [spells, lineage] = [ofType(actor, /^spell$/), ofType(actor, /^(ancestry|heritage|background)$/)];
  const traits = [actor.data, ...lineage.map(({ data }) => data)].flatMap(traitsOf);
  const isVoid =
    rulesOn(actor, "system.attributes.hp.negativeHealing").some(({ value }) => value === "true") ||
    /(void|negative) healing/i.test(textAt(actor.data, "attributes.hp.details"));
  const entries = new Map(ofType(actor, /^spellcastingEntry$/).map((entry) => [entry.id, entry]));
  const gear = ofType(actor, /^(consumable|equipment|weapon|armor|shield)$/);
  return {
    level: actor.level,
    kinds: [...lineage.map(thingOf), ...traits.map(thing)].map(({ id }) => id),
    features: [...ofType(actor, /^(feat|action)$/).map(thingOf), ...(isVoid ? [thing("Void Healing")] : [])],
    spells: spells.map(thingOf),
    slots: [...entries.values()].flatMap((entry) => slotsOf(entry, spells)),
    gear: gear.map((item) => ({ ...thingOf(item), count: numberAt(item.data, "quantity") ?? 1 })),
    skill: isNpc ? undefined : (name, attribute) => skillOf(actor, name, attribute),
  };
}

export const foundry: FileFormat<World> = {
  title: "a Foundry Pathfinder actor",
  extensions: [".json", ".db"],
  syntax: "json",
  recognises(record) {
    const system = textAt(record, "_stats.systemId") || textAt(record, "flags.exportSource.system");
    const has = (path: string): boolean => at(dataOf(record), path) !== undefined;
    return system ? /^[ps]f2e$/.test(system) : has("details.level.value") && has("attributes.hp");
  },
  read(record, character, world) {
    const { sheet, guess, carryCoins } = character;
    const type = textAt(record, "type");
    if (type !== "character" && type !== "npc") refuse(`This is of the type ${quoted(type)}, and no character or NPC.`);
    const actor = actorOf(record);
    const [con, hp] = [attributeOf(actor, "con"), numberAt(actor.data, "attributes.hp.value")];
    // A ready-made character is stored once for each level.
    const name = textAt(record, "name").replace(/ \(Level \d+\)$/, "");
    const ofClass = ofType(actor, /^class$/)[0]?.name;
    Object.assign(sheet, { name, ...(ofClass && { class: ofClass }), level: actor.level, con });
    if (con > MOST_CON) guess("con", MOST_CON, `a sheet holds no more, and theirs is +${con}`);
    if (hp !== undefined) sheet.hp = hp;
    if (type === "npc") readNpc(actor, character);
    else readCharacter(actor, con, character);
    readState(actor, character);
    for (const item of ofType(actor, /^treasure$/)) {
      const [, metal] = /^(platinum|gold|silver|copper)-pieces$/.exec(thingOf(item).id) ?? [];
      if (metal) carryCoins(numberAt(item.data, "quantity") ?? 1, metal);
    }
    readBuild(partsOf(actor, type === "npc"), character, world);
  },
};
