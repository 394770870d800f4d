import * as z from "zod";
import { maybe, time, whole } from "../../core/fields.ts";
import { entryOf } from "../../core/names.ts";
import { refuse } from "../../core/refusal.ts";
import { isSame } from "../../core/values.ts";
import { capital, spoken } from "../../core/words.ts";
import { formula, heightened } from "../../mechanics/formula.ts";

// Every way to heal that is no Medicine check, as the rows of one table.

const COSTS = ["focus-point", "spell-slot", "item", "nothing", "battle-medicine"] as const;

export const row = z
  .strictObject({
    costs: z.enum(COSTS).describe("What one use takes. With battle-medicine, it is a feat that adds to that."),
    heals: formula.describe("A number or dice."),
    more: maybe(formula, "What each rank adds, or each two levels.").meta({ title: "More a rank" }),
    from: maybe(whole(1, 20), "The first level that has it.", 1).meta({ title: "From level" }),
    for: maybe(z.enum(["one", "everyone"]), "One patient, or everyone there with one roll.", "one"),
    every: maybe(time("minutes", whole(1, 43_200)), "Until a patient can have it again.").meta({ title: "Once in" }),
    wastedOn: maybe(
      z.enum(["void-healing", "undead", "living", "nobody"]),
      "Who gains nothing from it.",
      "void-healing",
    ),
    price: maybe(z.number().min(0).max(1e9), "An item's usual price in gold."),
  })
  .refine(({ costs, every }) => costs !== "nothing" || every, {
    error: "What costs nothing needs a time between uses.",
    path: ["every"],
  })
  .refine(({ costs, for: whom }) => whom !== "everyone" || (costs !== "item" && costs !== "battle-medicine"), {
    error: "An item or Battle Medicine is for one patient.",
    path: ["for"],
  })
  .refine(({ heals, more = "0" }) => heightened(heals, more, 9), {
    error: "Its dice must have the same sides as those that it heals, and come to at most 99 at level 20.",
    path: ["more"],
    when: ({ issues }) => issues.length === 0,
  });

export type Row = z.infer<typeof row>;

const ELIXIRS = {
  minor: ["1d6", 3],
  lesser: ["3d6+6", 30],
  moderate: ["5d6+12", 150],
  greater: ["7d6+18", 600],
  major: ["8d6+21", 1300],
  true: ["10d6+27", 8000],
} as const;

export const ROWS: Record<string, Row> = {
  "life-boost": { costs: "focus-point", heals: "8", more: "8" },
  "hymn-of-healing": { costs: "focus-point", heals: "8", more: "8" },
  cornucopia: { costs: "focus-point", heals: "1d6+4", more: "1d6+4" },
  "oceans-balm": { costs: "nothing", heals: "1d8", more: "1d8", every: 10 },
  "fresh-produce": { costs: "nothing", heals: "1d4+1", more: "1d4+5", every: 10 },
  "torrent-in-the-blood": { costs: "nothing", heals: "3d8", more: "1d8", from: 6, for: "everyone", every: 10 },
  "one-action-heal": { costs: "spell-slot", heals: "1d8", more: "1d8" },
  "three-action-heal": { costs: "spell-slot", heals: "1d8", more: "1d8", for: "everyone" },
  soothe: { costs: "spell-slot", heals: "1d10+4", more: "1d10+4", wastedOn: "nobody" },
  "forensic-medicine": { costs: "battle-medicine", heals: "level", every: 60 },
  ...Object.fromEntries(
    Object.entries(ELIXIRS).map(([kind, [heals, price]]): [string, Row] => [
      `${kind}-elixir-of-life`,
      { costs: "item", heals, wastedOn: "undead", price },
    ]),
  ),
};

/** The feats that have rules of their own. */
export const FEATS = [
  ...["assurance", "battle-medicine", "continual-recovery", "godless-healing", "healing-hands", "medic"],
  ...["risky-surgery", "robust-health", "stitch-flesh", "ward-medic"],
] as const;

export interface Rules {
  otherHealing: Record<string, Row>;
  layOnHands: number;
  spells: Record<string, string>;
  potions: Record<string, string>;
  potionPrices: Record<string, number>;
}

/** How many actions a spell takes, where that is not the usual two. */
export const FORMS = { 1: "one-action-", 3: "three-action-" } as const;
const isForm = (name: string): boolean => name.startsWith(FORMS[1]) || name.startsWith(FORMS[3]);

/** What it heals at some level. The game's levels end at 20, and so does heightening. */
export function diceAt({ heals, more, from = 1 }: Row, level: number): string {
  return more ? (heightened(heals, more, Math.max(0, Math.min(level, 20) - from) >> 1) as string) : heals;
}

/** A spell is a row for each rank, as in `soothe-2`. */
const byRank = (name: string, spell: Row): [string, Row][] =>
  Array.from({ length: 10 }, (_, below) => 2 * below + 1)
    .filter((level) => level + 1 >= (spell.from ?? 1))
    .map((level) => [
      `${name}-${(level + 1) / 2}`,
      { ...spell, heals: diceAt(spell, level), more: undefined, from: undefined },
    ]);

export type Cost = Row["costs"];

const tables = new WeakMap<Rules, Record<Cost, Record<string, Row>>>();

/** The rows that have one cost, with the healing that has a house rule of its own. A spell and a potion can share a name. */
function rowsIn(rules: Rules, costs: Cost): Record<string, Row> {
  const known = tables.get(rules);
  if (known) return known[costs];
  const { otherHealing, layOnHands, spells, potions, potionPrices } = rules;
  const all: (readonly [string, Row])[] = [
    ["lay-on-hands", { costs: "focus-point", heals: `${layOnHands}`, more: `${layOnHands}` }],
    ...Object.entries(spells).map(([name, heals]) => [name, { costs: "spell-slot", heals }] as const),
    ...Object.entries(potions).map(
      ([name, heals]) => [name, { costs: "item", heals, price: entryOf(potionPrices, name) }] as const,
    ),
    ...Object.entries(otherHealing).flatMap(([name, one]): [string, Row][] =>
      one.costs === "spell-slot" ? byRank(name, one) : [[name, one]],
    ),
  ];
  const byCost = Object.fromEntries(COSTS.map((cost) => [cost, {}])) as Record<Cost, Record<string, Row>>;
  // Where a name is taken twice, the first has it.
  for (const [name, one] of all) if (!Object.hasOwn(byCost[one.costs], name)) byCost[one.costs][name] = one;
  tables.set(rules, byCost);
  return byCost[costs];
}

export const rowOf = (name: unknown, costs: Cost, rules: Rules): Row | undefined =>
  entryOf(rowsIn(rules, costs), String(name));

const costing = (rules: Rules, ...costs: Cost[]): string[] => costs.flatMap((one) => Object.keys(rowsIn(rules, one)));

export const freeFeatNames = (rules: Rules): string[] => costing(rules, "nothing");
export const featNames = (rules: Rules): string[] => [...FEATS, ...costing(rules, "nothing", "battle-medicine")].sort();
export const focusSpellNames = (rules: Rules): string[] => costing(rules, "focus-point");
export const spellNames = (rules: Rules): string[] =>
  costing(rules, "spell-slot").filter((name) => !isForm(name) || Object.hasOwn(rules.spells, name));
export const drinkNames = (rules: Rules): string[] => costing(rules, "item");

/** Refuses a row that another rule of that name would leave without effect. */
export function mustHaveOwnNames(rules: Rules, before: Rules): void {
  const taken = [...FEATS, "sleep", "lay-on-hands", ...Object.keys({ ...rules.spells, ...rules.potions })];
  for (const [name, one] of Object.entries(rules.otherHealing)) {
    if (isSame(one, entryOf(before.otherHealing, name))) continue;
    if (taken.includes(name) || (one.costs === "spell-slot" && taken.includes(`${name}-1`)))
      refuse(
        `${capital(spoken(name))} has a rule of its own. Change that, or choose another name.`,
        "otherHealing",
        name,
      );
  }
}

/** A copy for the shared moves to read, whose `spells` and `potions` take in the table's rows too. */
export function withAllGoods<W extends { settings: Rules }>(world: W): W {
  const { settings } = world;
  const column = (costs: Cost, key: "heals" | "price", names = costing(settings, costs)): object =>
    Object.fromEntries(names.map((name) => [name, rowOf(name, costs, settings)?.[key]]));
  const goods = { spells: column("spell-slot", "heals", spellNames(settings)), potions: column("item", "heals") };
  return { ...world, settings: { ...settings, ...goods, potionPrices: column("item", "price") } };
}
