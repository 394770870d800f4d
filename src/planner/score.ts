// A plan's aims, in order. In each, less is better.

export const DEATHS = 0;
/** That the purse ends below 0. */
export const DEBT = 1;
/** The steps until the party is ready, or that it misses the deadline. */
export const GOAL = 2;
/** Who is not ready at the end, and then their harm. It counts only where the goal cannot be met. */
export const SHORTFALL = 3;
/** What is taken from the budget. */
export const SPEND = 4;
/** How long the party and its members wait to be ready. */
export const SLOWNESS = 5;
/** The moves that are made, and what they take out of the healers. */
export const EFFORT = 6;

export type Score = [number, number, number, number, number, number, number];

export const noScore = (): Score => [0, 0, 0, 0, 0, 0, 0];

/** Figures closer than this are equal: the difference is rounding. */
export const EQUAL = 1e-11;

/** A chance of death below this is given no weight. A long enough run of fumbles could kill almost anyone. */
export const REMOTE = 1e-6;

const toleranceIn = (aim: number): number => (aim === DEATHS ? REMOTE : aim <= GOAL ? EQUAL : 1e4 * EQUAL);

/** How much safer the first is than the other, in lives or else in debt. Nothing if they are as safe. */
export const safetyOver = (one: Score, other: Score): number | undefined =>
  [DEATHS, DEBT].flatMap((aim) => {
    const gap = (other[aim] as number) - (one[aim] as number);
    return Math.abs(gap) > toleranceIn(aim) ? gap : [];
  })[0];

export function addScore(sum: Score, score: Score, weight: number): void {
  for (let aim = 0; aim < sum.length; aim++) sum[aim] = (sum[aim] as number) + weight * (score[aim] as number);
}

/** Below 0 if the first is the better, in so many `aims`. `worst` is the goal's figure when it is never met. */
export function compareScores(one: Score, other: Score, worst: number, aims: number = one.length): number {
  for (let aim = 0; aim < aims; aim++) {
    const gap = (one[aim] as number) - (other[aim] as number);
    const counts = aim !== SHORTFALL || one[GOAL] > worst - EQUAL;
    if (counts && Math.abs(gap) > toleranceIn(aim)) return gap;
  }
  return 0;
}
