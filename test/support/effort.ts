// `npm test` tries a tenth of the random cases, and skips the long tests. `npm run test:full` leaves nothing out.
import { expect, test } from "vitest";

export const isFull = import.meta.env.MODE === "full";

/** In place of `test`, for one that takes seconds, where quicker tests cover the same part. */
export const long = test.runIf(isFull);

/** The same for a test of every game, which is long only in some. */
export const longIn = (id, ...slowGames) => (slowGames.includes(id) ? long : test);

/** How many of so many cases to try. */
export const cases = (all) => (isFull ? all : Math.ceil(all / 10));

/** A property means little unless its cases often had the thing in them. Only all of them are sure to. */
export function expectOften(count, moreThan, what) {
  if (isFull) expect(count, what).toBeGreaterThan(moreThan);
}
