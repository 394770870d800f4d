import { EQUAL, type Expectimax, isBetter, type Value } from "./expectimax.ts";
import { type Decision, type Game, type Opening, type Policy, type Position, remembering } from "./game.ts";
import type { Ranked } from "./priorities.ts";

/** The longest run of arrangements that is looked for, such as freeing a bed and giving it to another. */
const MOST_ARRANGEMENTS = 4;
const A_GLANCE = 30_000;

/**
 * The best play, with ties broken as a table would break them: free help that speeds anyone's recovery is given, and
 * nothing is done that need not be. A `second` search, for another goal, narrows a tie first. `rank` settles
 * what is left.
 */
export function breakingTies(
  game: Game,
  search: Expectimax,
  rank: (position: Position, openings: readonly Opening[]) => Ranked[],
  second?: Expectimax,
): Policy {
  /** The choices that are as good as the best. Waiting is one with no opening. */
  function tiedAt(position: Position, best: Value): { canWait: boolean; tied: Decision[] } {
    const openings = game.openings(position);
    const isBest = (value: Value): boolean => !isBetter(best, value);
    /** A choice that the search had no need to weigh is taken not to tie, unless that is quick to find out. */
    const tiedWithin = (steps: number): { canWait: boolean; tied: Decision[] } => {
      const weigh = (opening?: Opening): Decision | undefined | false => {
        const weighed = game.budget.within(steps, () => search.weigh(position, opening, best));
        return weighed !== undefined && isBest(weighed) && weighed.decision;
      };
      const confirmed = openings.flatMap((opening) => game.confirmed(position, opening) ?? []);
      return {
        canWait: !game.isUrgent(openings) && weigh() !== false,
        tied: confirmed.flatMap((one) => weigh(one) || []),
      };
    };
    const quickly = tiedWithin(A_GLANCE);
    const { canWait, tied } =
      quickly.canWait || quickly.tied.length > 0 ? quickly : tiedWithin(Number.POSITIVE_INFINITY);
    if (!second || tied.length === 0 || (tied.length === 1 && !canWait)) return { canWait, tied };
    const values = tied.map((decision) => {
      // How a roll is used is the first goal's to say, unless the second's way is as good.
      const own = second.weigh(position, decision);
      const isAsGood = own.decision?.picks && isBest(search.valueOfPicks(position, own.decision));
      return { ...own, decision: isAsGood ? (own.decision as Decision) : decision };
    });
    const waiting = canWait ? second.weigh(position, undefined).cost : Number.POSITIVE_INFINITY;
    const least = Math.min(waiting, ...values.map(({ cost }) => cost)) + EQUAL;
    return { canWait: waiting < least, tied: values.flatMap(({ cost, decision }) => (cost < least ? decision : [])) };
  }

  /** Whether this arrangement, and at most so many more, leave nothing to arrange. */
  function isEnough(position: Position, opening: Opening, more: number, best: Value): boolean {
    const next = position.slice();
    game.apply(next, opening, 0);
    const left = { cost: best.cost, spend: best.spend - opening.cost };
    const { canWait, tied } = tiedAt(next, left);
    return canWait || tied.some((one) => !one.option.settles || (more > 0 && isEnough(next, one, more - 1, left)));
  }

  // What a glance finds depends on what is solved by then, so each position is decided only once.
  return remembering(game, (position) => {
    const best = search.valueAt(position);
    const { canWait, tied } = tiedAt(position, best);
    if (tied.length === 0 || (tied.length === 1 && !canWait)) return tied[0];
    const ranked = rank(position, tied);
    const original = ({ option }: Opening): Decision | undefined => tied.find((one) => one.option === option);
    const acts = ranked.filter(({ option }) => !option.settles);
    if (canWait || acts.length > 0) {
      const free = ranked.find(({ gain, cost }) => gain > 0 && cost === 0);
      // What will be paid for in any case is better had now.
      const chosen = free ?? (canWait ? ranked.find(({ cost }) => cost > 0) : acts[0]);
      return chosen && original(chosen);
    }
    // The shortest way to what must be arranged, so that asking again never leads round in a circle.
    for (let more = 0; more < MOST_ARRANGEMENTS; more++) {
      const found = ranked.find((one) => isEnough(position, one, more, best));
      if (found) return original(found);
    }
    return original(ranked[0] as Opening);
  });
}
