import type { Ruleset } from "./ruleset.ts";
import { count, spoken } from "./words.ts";
import type { World } from "./world.ts";

const SCROLL = "scroll-of-";

/** What the stock calls a spell's scroll. */
export const scrollOf = (spell: string): string => SCROLL + spell;

export const isScroll = (item: string): boolean => item.startsWith(SCROLL);

/** All that the stock can list. */
export const stockable = ({ money }: Ruleset, world: World): string[] => [
  ...money.potions(world),
  ...money.scrolls(world),
];

/** As in "healing potions" and "elixirs of life". */
export const severalOf = (item: string): string => spoken(item).replace(/s?(?= of |$)/, "s");

/** As in "2 healing potions" and "2 scrolls of cure disease". */
export const goodsSaid = (amount: number, item: string): string => count(amount, spoken(item), severalOf(item));
