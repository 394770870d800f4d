import * as z from "zod";
import { maybe, whole } from "../fields.ts";
import { coins, rounded } from "../money.ts";
import { entryOf, folded, mustChoose } from "../names.ts";
import type { Ruleset, Scene } from "../ruleset.ts";
import { count, list, spoken } from "../words.ts";
import { addToPurse, sum } from "./money.ts";

const carried = z.strictObject({
  coin: maybe(sum, "Their money."),
  potions: maybe(z.record(z.string(), whole(0, 10_000)), "How many of each potion."),
});

export type Carried = z.infer<typeof carried>;

export const carriedField = maybe(carried, "What they bring to the party's purse and stock. It is counted only once.");

export const carriedSaid = (ruleset: Ruleset, { coin, potions = {} }: Carried): string =>
  list([
    ...(coin ? [coins(ruleset, coin)] : []),
    ...Object.entries(potions).map(([potion, amount]) => count(amount, spoken(potion))),
  ]);

interface Carrier {
  name: string;
  carries: Carried | undefined;
  isKnown: boolean;
}

/**
 * Puts what imported characters carry into the books. Once the books keep something, they know better than a file
 * what is left of it, so only a newcomer adds to that.
 */
export function pool(scene: Scene, carriers: readonly Carrier[]): void {
  const { ruleset, world, journal } = scene;
  const gone = new Set(world.departed.flatMap(({ name, formerly }) => [name, ...formerly].map(folded)));
  const potions = new Map<string, number>();
  let coin = 0;
  let isAnyKept = false;
  for (const { name, carries, isKnown } of carriers) {
    const counts = (amount: number, isInTheBooks: boolean): boolean => {
      const isKept = amount !== 0 && isInTheBooks && (isKnown || gone.has(folded(name)));
      isAnyKept ||= isKept;
      return amount !== 0 && !isKept;
    };
    if (carries?.coin && counts(carries.coin, world.purse !== null)) coin += carries.coin;
    for (const [typed, amount] of Object.entries(carries?.potions ?? {})) {
      const potion = mustChoose(ruleset.money.potions(world), typed, "potion", "characters");
      if (counts(amount, entryOf(world.stock, potion) !== undefined))
        potions.set(potion, amount + (potions.get(potion) ?? 0));
    }
  }
  journal?.beginEvent();
  if (coin !== 0) addToPurse(scene, rounded(coin), "from the roster");
  for (const [potion, amount] of potions) {
    const total = amount + (entryOf(world.stock, potion) ?? 0);
    world.stock = { ...world.stock, [potion]: total };
    journal?.beginEvent();
    journal?.say("stock", [], `The stock gains ${count(amount, spoken(potion))} from the roster, and has ${total}.`);
  }
  if (isAnyKept) {
    const text =
      "What the roster gives to those who were in the party before is not counted again: the books already have it.";
    journal?.say("stock", [], text, { gmOnly: true });
  }
}
