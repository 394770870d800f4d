import * as z from "zod";
import { maybe, whole } from "../fields.ts";
import { addToStock, coins, rounded, totalSaid } from "../money.ts";
import { entryOf, folded, mustChoose } from "../names.ts";
import type { Ruleset, Scene } from "../ruleset.ts";
import { goodsSaid, stockable } from "../stock.ts";
import { list } from "../words.ts";
import type { Character } from "../world.ts";
import { addToPurse, sum } from "./money.ts";

export const MOST_GOODS = 10_000;

const carried = z.strictObject({
  coin: maybe(sum, "Their money."),
  potions: maybe(z.record(z.string(), whole(0, MOST_GOODS)), "How many of each potion or scroll."),
});

export type Carried = z.infer<typeof carried>;

export const carriedField = maybe(carried, "What they bring to the party's purse and stock. It is counted only once.");

export const carriedSaid = (ruleset: Ruleset, { coin, potions = {} }: Carried): string =>
  list([
    ...(coin ? [coins(ruleset, coin)] : []),
    ...Object.entries(potions).map(([potion, amount]) => goodsSaid(amount, potion)),
  ]);

interface Carrier {
  character: Character;
  carries: Carried | undefined;
  isKnown: boolean;
}

/**
 * Puts what imported characters carry into the books. Once the books keep something, they know better than a file
 * what is left of it, so only a newcomer adds to that. What a hidden character has would give them away, so it stays
 * out unless `hiddenGoods` asks for it, and their record of the import lists it as still to come.
 */
export function pool(scene: Scene, carriers: readonly Carrier[], hiddenGoods: boolean): void {
  const { ruleset, world, journal } = scene;
  const gone = new Set(world.departed.flatMap(({ name, formerly }) => [name, ...formerly].map(folded)));
  const potions = new Map<string, number>();
  const withholding: Character[] = [];
  let coin = 0;
  let isAnyKept = false;
  for (const { character, carries, isKnown } of carriers) {
    if (!carries) continue;
    const { withheld: earlier = [], ...record } = { ...character.imported } as { withheld?: string[] };
    const withheld: string[] = [];
    const counts = (what: string, amount: number, isInTheBooks: boolean): boolean => {
      if (amount === 0) return false;
      if (isInTheBooks && !earlier.includes(what) && (isKnown || gone.has(folded(character.name)))) isAnyKept = true;
      else if (character.hidden && !hiddenGoods) withheld.push(what);
      else return true;
      return false;
    };
    if (carries.coin && counts("coin", carries.coin, world.purse !== null)) coin += carries.coin;
    for (const [typed, amount] of Object.entries(carries.potions ?? {})) {
      const potion = mustChoose(stockable(ruleset, world), typed, "potion", "characters");
      if (counts(potion, amount, entryOf(world.stock, potion) !== undefined))
        potions.set(potion, amount + (potions.get(potion) ?? 0));
    }
    character.imported = withheld.length > 0 ? { ...record, withheld } : record;
    if (withheld.length > 0) withholding.push(character);
  }
  journal?.beginEvent();
  if (coin !== 0) addToPurse(scene, rounded(coin), "from the import");
  for (const [potion, amount] of potions) {
    addToStock(world, potion, amount);
    journal?.beginEvent();
    journal?.say(
      "stock",
      [],
      `The stock gains ${goodsSaid(amount, potion)} from the import${totalSaid(world, potion)}.`,
    );
  }
  for (const one of withholding) {
    journal?.beginEvent();
    journal?.say("stock", [one], `${one.name} is hidden, so what they carry stays out of the purse and stock.`);
  }
  if (isAnyKept) {
    const text =
      "What the import gives to those who were in the party before is not counted again: the books already have it.";
    journal?.say("stock", [], text, { gmOnly: true });
  }
}
