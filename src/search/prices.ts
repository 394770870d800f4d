import { entryOf } from "../core/names.ts";
import type { Character } from "../core/world.ts";
import type { Game } from "./game.ts";

/** What one of each potion in the stock takes from a budget. */
function potionsIn({ options, states: { world }, ruleset }: Game): { item: string; worth: number }[] {
  return Object.keys(world.stock).flatMap((item) => {
    const drink = options.find(({ action, help }) => action.item === item && help.cost);
    const patient = world.characters[drink?.patient ?? -1] as Character;
    return drink && entryOf(world.stock, item)
      ? { item, worth: drink.help.cost?.(patient, patient, ruleset) ?? 0 }
      : [];
  });
}

export const worthOfStock = (game: Game): number =>
  potionsIn(game).reduce((sum, { item, worth }) => sum + worth * (game.states.world.stock[item] as number), 0);

/** The price of all that a plan might pay for, from the lowest. Without what is paid by the day, if `goodsOnly`. */
export function pricesIn(game: Game, { goodsOnly = false } = {}): number[] {
  const listed = game.states.world.places.flatMap(({ prices = {} }) =>
    Object.entries(prices).flatMap(([item, price]) => (goodsOnly && ["lodging", "care"].includes(item) ? [] : price)),
  );
  const all = new Set([...listed, ...potionsIn(game).map(({ worth }) => worth)]);
  return [...all].filter((price) => price > 0).sort((a, b) => a - b);
}
