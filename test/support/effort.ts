// `npm test` tries the first tenth of each test's cases. `npm run test:full` tries them all, as .ci/run does.
import { expect } from "vitest";

export const isFull = import.meta.env.MODE === "full";

/** How many of so many cases to try. */
export const cases = (all) => (isFull ? all : Math.ceil(all / 10));

/** A property means little unless its cases often had the thing in them. Only all of them are sure to. */
export function expectOften(count, moreThan, what) {
  if (isFull) expect(count, what).toBeGreaterThan(moreThan);
}
