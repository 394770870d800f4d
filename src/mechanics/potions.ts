import * as z from "zod";
import { action } from "../core/action.ts";
import { dice, flag, maybe, patient, reference, whole } from "../core/fields.ts";
import { addToStock, isMiscounted, priceAt, purchase, totalSaid } from "../core/money.ts";
import { entryOf, mustChoose, suggestion } from "../core/names.ts";
import { refuse } from "../core/refusal.ts";
import type { Scene as AnyScene, Form, Move } from "../core/ruleset.ts";
import { living } from "../core/scene.ts";
import { setting } from "../core/settings.ts";
import { placeCalled } from "../core/sheet.ts";
import { goodsSaid, severalOf } from "../core/stock.ts";
import { capital, spoken } from "../core/words.ts";
import type { World as AnyWorld } from "../core/world.ts";
import { rollFormula } from "./formula.ts";
import { type Adventurer, gainHitPoints, type Healing, isHurt, mustBeHurt, type Thresholds } from "./hit-points.ts";

type World = AnyWorld<
  Adventurer,
  Thresholds & { potions: Record<string, string>; potionPrices: Record<string, number> }
>;
type Scene = AnyScene<World>;

const USUAL_PRICES = { "healing-potion": 400, "extra-healing-potion": 800 };

export const potionPrices = setting(
  z.record(z.string(), z.number().min(0).max(1e9)),
  USUAL_PRICES,
  "ruling",
  "What potions are worth",
  "Their usual price in gold, as in OSRIC.",
);

/** A price does nothing without its potion. One that is left behind by its potion, or is the usual one, can stay. */
export function mustPricePotions(
  { potions, potionPrices: prices }: World["settings"],
  before: World["settings"],
): void {
  for (const [item, price] of Object.entries(prices)) {
    const isNew = price !== entryOf(before.potionPrices, item) && price !== entryOf(USUAL_PRICES, item);
    if (isNew && !Object.hasOwn(potions, item))
      refuse(
        (field) =>
          `${capital(spoken(item))} has a price, but is not one of the ${field("potions")}.${suggestion(spoken(item), Object.keys(potions).map(spoken))}`,
        "potionPrices",
        item,
      );
  }
}

export const potionNames = ({ settings }: World): string[] => Object.keys(settings.potions);

export const buyFields = {
  vials: maybe(whole(1, 10_000), "How many.", 1),
  place: maybe(reference("place", "A place."), "Whose prices apply. Where the party is, if left out."),
};

export const buyFirst = flag("Buys it on the spot, and takes none from the stock.").meta({ title: "Buy it now" });

/** The price where it is bought, or else the usual one. */
export function priceOf(world: AnyWorld, item: string, place: string | undefined, usual: number | undefined): number {
  const near = place === undefined ? world.characters.map((one) => one.place) : [placeCalled(world, place).name];
  const price = near.map((one) => priceAt(world, one, item)).find((one) => one !== undefined) ?? usual;
  return (
    price ?? refuse(`${capital(spoken(item))} has no price. Give it one at a place, or in the house rules.`, "item")
  );
}

const worthOf = ({ settings }: World, item: string): number | undefined => entryOf(settings.potionPrices, item);

type Order = { vials?: number | undefined; place?: string | undefined };

export const buyPotions = (scene: Scene, item: string, order: Order): void =>
  buyGoods(scene, item, worthOf(scene.world, item), order);

export function buyGoods(scene: AnyScene, item: string, usual: number | undefined, { vials = 1, place }: Order): void {
  const { world, journal } = scene;
  const bought = goodsSaid(vials, item);
  purchase(scene, vials * priceOf(world, item, place, usual), bought);
  addToStock(world, item, vials);
  journal?.say("buy", [], `The party buys ${bought}${totalSaid(world, item)}.`);
}

/** Takes a potion from wherever it comes, and begins the journal's line. One that the stock has never listed is the drinker's own. */
export function payForPotion(
  scene: AnyScene,
  patient: Adventurer,
  item: string,
  usual: number | undefined,
  buys = false,
): () => string {
  const { world } = scene;
  const had = entryOf(world.stock, item);
  mustBeHurt(patient);
  if (buys) purchase(scene, priceOf(world, item, patient.place, usual), `${patient.name}'s ${spoken(item)}`, [patient]);
  else if (had === 0) refuse(`The party has no ${spoken(item)} left.`, "item");
  else if (had) addToStock(world, item, -1, patient.hidden);
  const left = had && !buys && !isMiscounted(world) ? ` (${had - 1} left)` : "";
  return () => `${patient.name} drinks the ${spoken(item)}${left}`;
}

/** Pays for a potion, and rolls it. */
export function takePotion(
  scene: Scene,
  patient: Adventurer,
  item: string,
  buys = false,
): { amount: number; healing: Healing } {
  const drinks = payForPotion(scene, patient, item, worthOf(scene.world, item), buys);
  const roll = rollFormula(
    scene.dice,
    scene.world.settings.potions[item] as string,
    `${patient.name}'s ${spoken(item)}`,
  );
  return { amount: roll.amount, healing: { rule: "potion", said: () => `${drinks()}, ${roll.said()}` } };
}

const item = reference("potion", "Which potion.");
const potionCalled = ({ world }: Scene, typed: string): string =>
  mustChoose(potionNames(world), typed, "potion", "item");

export const drinkFields = { patient, item, buy: buyFirst, dice };

/** For a game in which a potion restores what it rolls, and does nothing else. */
export const drinkAction = action("Drinks a potion.", drinkFields, (scene: Scene, fields) => {
  const drinker = living(scene, fields.patient);
  const { amount, healing } = takePotion(scene, drinker, potionCalled(scene, fields.item), fields.buy);
  gainHitPoints(scene, drinker, amount, healing);
});

export const buyAction = action("Buys potions for the party's stock.", { item, ...buyFields }, (scene: Scene, fields) =>
  buyPotions(scene, potionCalled(scene, fields.item), fields),
);

/** A drink from the stock, or with none there one that is bought. */
export const DRINKING: Form = {
  only: ["buy"],
  starts: [{ fields: {} }, { fields: { buy: true }, hint: "None in the stock: buy one and drink it" }],
};

export const potionMoves = ({ name }: Adventurer, world: World): Move<World>[] =>
  potionNames(world).flatMap((item) => {
    const move = { group: "Drinks", verb: "Drink", form: { only: [] } };
    const drink = { do: "drink", patient: name, item };
    return [
      {
        ...move,
        label: capital(spoken(item)),
        action: drink,
        form: DRINKING,
        help: {
          kind: "magic",
          said: (who) => `${who} drinks the party's ${spoken(item)}`,
          when: (patient, { stock }) => isHurt(patient) && Boolean(entryOf(stock, item)),
          cost: () => worthOf(world, item) ?? 0,
        },
      },
      {
        ...move,
        label: `Buy and drink ${spoken(item)}`,
        action: { ...drink, buy: true },
        when: ({ place }) => priceAt(world, place, item) !== undefined,
        help: { kind: "magic", sold: item, said: (who) => `${who} buys and drinks the ${spoken(item)}`, when: isHurt },
      },
    ];
  });

/** What might be done with the stock of potions. */
export const stockMoves = (world: World): Move<World>[] => goodsMoves(world, potionNames(world));

export const goodsMoves = <W extends AnyWorld>(world: W, items: readonly string[]): Move<W>[] =>
  items.flatMap((item) => {
    const group = capital(spoken(item));
    const counted = { do: "stock", item, count: entryOf(world.stock, item) ?? 0 };
    return [
      { group, label: `Buy ${spoken(item)}`, verb: "Buy", action: { do: "buy", item }, form: { only: ["vials"] } },
      {
        group,
        label: `Count ${severalOf(item)}`,
        verb: "Save",
        action: counted,
        form: { open: ["count"] },
      },
    ];
  });
