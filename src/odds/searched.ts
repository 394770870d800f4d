import { marginOf } from "../core/chance.ts";
import { Endings } from "../search/endings.ts";
import { Expectimax, isBetter, type Value } from "../search/expectimax.ts";
import { type Followed, followExactly, followSampled } from "../search/follow.ts";
import type { Decision, Game, Opening, Policy, Position } from "../search/game.ts";
import { paceOf, rankedByPace } from "../search/paced.ts";
import { Priorities, plainWeights, type Ranked } from "../search/priorities.ts";
import { type Pruning, pruningFor } from "../search/pruning.ts";
import { breakingTies } from "../search/ties.ts";
import { type Advice, startingWith } from "./advice.ts";
import { ESTIMATE_SEED, PLAN_STEPS } from "./effort.ts";

// The advice of a search that has solved its start. What is found here only adds to the answer, so each part of it has
// steps of its own, and none can cost the answer its exactness.

/** Meeting a deadline is worth more extra work, since many plans do it equally well. */
const FOR_A_DEADLINE = 8;

const byValue = (a: Value, b: Value): number => Number(isBetter(b, a)) - Number(isBetter(a, b));

/** The first choices other than `next`, the best first. In a large party there may not be time to weigh them all. */
function othersThan(next: Decision | undefined, game: Game, search: Expectimax, steps: number): Advice["choices"] {
  const { start, budget } = game;
  const openings = game.openings(start);
  const rankOf = ({ option }: Decision): number =>
    option.help.rank?.(game.stateAt(start, option.patient).character) ?? 0;
  const others: Advice["choices"] = [];
  budget.within(steps, () => {
    for (const opening of [
      ...openings.toSorted((a, b) => rankOf(b) - rankOf(a)),
      ...(game.isUrgent(openings) ? [] : [undefined]),
    ]) {
      const confirmed = opening && game.confirmed(start, opening);
      if (opening?.option !== next?.option && (confirmed || !opening)) others.push(search.weigh(start, confirmed));
    }
  });
  return others.sort(byValue);
}

export function searched(game: Game, endings: Endings, pruning: Pruning, search: Expectimax): Advice {
  const { start, budget, means, timeline } = game;
  const { isDeadline } = endings;
  const best = search.valueAt(start);
  const extras = PLAN_STEPS.extras + budget.spent / 20;
  let priorities: Priorities | undefined;
  const rank = (position: Position, openings: readonly Opening[]): Ranked[] => {
    if (paceOf(game)) return rankedByPace(game, position, openings);
    priorities ??= new Priorities(game, plainWeights(game, isDeadline ? timeline.steps : best.cost));
    return priorities.ranked(position, openings);
  };
  const tiesWith = (second?: Expectimax): Policy => breakingTies(game, search, rank, second);
  let policy = tiesWith();

  let followed: Followed | undefined;
  if (isDeadline) {
    // The soonest of the plans that meet it is found by a search of its own.
    const days = new Endings(game, (fitBy) => fitBy.reduce((sum, chance) => sum + 1 - chance, 0));
    const soonest =
      means.withChoices && means.spend === 0 ? tiesWith(new Expectimax(game, days, pruningFor(game, days))) : policy;
    followed = budget.within(FOR_A_DEADLINE * PLAN_STEPS.extras, () => followExactly(game, endings, soonest));
    if (followed) policy = soonest;
  }
  const own = policy(start);
  const others = othersThan(own, game, search, extras);
  // A narrowed search can have passed over the best way to begin.
  const [rival] = others;
  const isPassedOver = rival && isBetter(rival, best);
  if (isPassedOver) {
    others[0] = search.weigh(start, own);
    others.sort(byValue);
    [policy, followed] = [startingWith(game, rival.decision, policy), undefined];
  }
  const next = isPassedOver ? rival.decision : own;
  let fitByMargin: number | undefined;
  if (!followed) {
    followed = followExactly(game, endings, startingWith(game, next, search.best), pruning.merge);
    // The search's own choices do nothing for the days before a deadline, so those are sampled with the ties broken.
    const sampled = isDeadline
      ? followSampled(game, endings, policy, 2000, ESTIMATE_SEED, 2 * PLAN_STEPS.measuring)
      : undefined;
    const last = followed.fitBy.at(-1) as number;
    if (sampled)
      followed.fitBy = sampled.fitBy.map((chance, at, all) => (at === all.length - 1 ? last : Math.min(chance, last)));
    fitByMargin = sampled && marginOf(sampled.costs.length);
  }
  return {
    game,
    endings,
    policy,
    merge: pruning.mergeForAnyPlay,
    fitByMargin,
    followed,
    choices: [{ cost: followed.cost, spend: followed.spend, decision: next }, ...others],
  };
}
