import { at } from "../../../core/imports.ts";
import { numberIn } from "../../../core/read.ts";
import { dataOf } from "../../../mechanics/import-foundry.ts";
import type { Skill } from "./build.ts";
import { few, itemsAt, itemsOf, modifierOf, most, numberAt, sum, textAt, textOf } from "./values.ts";

// Foundry stores a character's choices, and works out the totals from its items' rule elements each time it loads.

export interface Item {
  name: string;
  type: string;
  id: string;
  data: unknown;
  rules: unknown[];
}

/** A rule element, with the choices that it refers to filled in. */
interface Rule {
  /** The paths that it writes, or the selectors that it adds to. */
  targets: string[];
  value: string;
  type: string;
  source: string;
}

export interface Actor {
  data: unknown;
  level: number;
  items: Item[];
  rules: Rule[];
}

/** Those that always hold. A passing effect's, or those of gear that is not in use, do not. */
function rulesOf({ name, type, data, rules }: Item): Rule[] {
  const isIdle = at(data, "equipped.invested") === false || /stowed|dropped/.test(textAt(data, "equipped.carryType"));
  if (isIdle || type === "effect" || type === "condition") return [];
  const choices = new Map(rules.filter((rule) => at(rule, "key") === "ChoiceSet").map((one) => [at(one, "flag"), one]));
  const chosen = (value: unknown): string =>
    textOf(value)
      .slice(0, 200)
      .replace(/\{item\|flags\.\w+\.rulesSelections\.(\w+)((?:\.\w+)*)\}/g, (_, flag, part) =>
        textAt(choices.get(flag), `selection${part}`).slice(0, 50),
      );
  return rules
    .filter((rule) => /^(ActiveEffectLike|FlatModifier)$/.test(textAt(rule, "key")) && !at(rule, "predicate.0"))
    .map((rule) => ({
      targets: [at(rule, "path") ?? at(rule, "selector")].flat().slice(0, 20).map(chosen),
      ...{ value: chosen(at(rule, "value")), type: textAt(rule, "type"), source: name },
    }));
}

export function actorOf(record: unknown): Actor {
  const data = dataOf(record);
  const items = itemsAt(record, "items").map((item): Item => {
    const [name, type, id] = [textAt(item, "name"), textAt(item, "type"), textAt(item, "_id")];
    return { name, type, id, data: dataOf(item), rules: itemsAt(dataOf(item), "rules") };
  });
  return { data, level: numberAt(data, "details.level.value") ?? 1, items, rules: few(items.flatMap(rulesOf)) };
}

export const partOf = ({ items }: Actor, type: string): unknown => items.find((item) => item.type === type)?.data;

export const rulesOn = ({ rules }: Actor, target: string): Rule[] =>
  rules.filter(({ targets }) => targets.includes(target));

/** A number, a product, or a step by level. Any other formula is NaN. */
export function amountOf(actor: Actor, { value }: Rule): number {
  let text = value
    .replaceAll(" ", "")
    .replaceAll("@actor.level", String(actor.level))
    .replace(/@actor\.(flags[.\w]+)/, (_, path) => String(sum(rulesOn(actor, path).map((one) => Number(one.value)))));
  for (let depth = 0; depth < 4; depth++)
    text = text.replace(/ternary\(gte\((\d+),(\d+)\),(\d+),(\d+)\)/, (_, a, b, yes, no) => (+a >= +b ? yes : no));
  return text.split("*").reduce((product, factor) => product * Number(numberIn(factor)), 1);
}

export const amountsOn = (actor: Actor, target: string, type?: string): number[] =>
  rulesOn(actor, target).map((rule) => ((type ?? rule.type) === rule.type && amountOf(actor, rule)) || 0);

export function attributeOf(actor: Actor, key: string): number {
  const { data, level } = actor;
  const given = numberAt(data, `abilities.${key}.mod`) ?? modifierOf(numberAt(data, `abilities.${key}.value`));
  if (given !== undefined) return given;
  const pick = (boost: unknown): unknown =>
    at(boost, "selected") ?? (itemsAt(boost, "value").length === 1 && at(boost, "value.0"));
  const ancestry = partOf(actor, "ancestry");
  const alternate = itemsAt(ancestry, "alternateAncestryBoosts");
  const own = (list: string): unknown[] => (alternate.length > 0 ? [] : itemsAt(ancestry, list).map(pick));
  const byLevel = Object.entries(at(data, "build.attributes.boosts") ?? at(data, "build.abilities.boosts") ?? {});
  const boosts = [
    ...[...alternate, ...own("boosts"), at(ancestry, "voluntary.boost")],
    ...itemsAt(partOf(actor, "background"), "boosts").map(pick),
    pick(at(partOf(actor, "class"), "keyAbility")),
    ...byLevel.flatMap(([from, keys]) => (Number(from) <= level ? itemsOf(keys) : [])),
  ];
  const count = (keys: unknown[]): number => keys.filter((one) => one === key).length;
  const steps = count(boosts) - count([...own("flaws"), ...itemsAt(ancestry, "voluntary.flaws")]);
  // From +4, it takes two boosts to add one.
  return steps > 4 ? 4 + Math.floor((steps - 4) / 2) : steps;
}

export function skillOf(actor: Actor, name: string, attribute: string): Skill {
  // Older versions know a skill by three letters.
  const ranks = [name, name.slice(0, 3)].flatMap((key) => [
    numberAt(actor.data, `skills.${key}.rank`),
    Number(actor.items.some(({ data }) => itemsAt(data, "trainedSkills.value").includes(key))),
    ...amountsOn(actor, `system.skills.${key}.rank`),
  ]);
  const best = (type: string): number => most(amountsOn(actor, name, type));
  const bonus = attributeOf(actor, attribute) + best("status") + best("circumstance");
  return { rank: most(ranks), bonus, item: best("item") };
}
