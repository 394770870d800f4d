import type { Place } from "../core/world.ts";

// What a fantasy town charges, in gold.

export const READY_PLACES: readonly Place[] = [
  { name: "Inn", prices: { lodging: 1 } },
  { name: "Physician's house", prices: { care: 5 } },
];

export const TEMPLE_PRICES = { "cure-light-wounds": 100, "cure-serious-wounds": 350 };
