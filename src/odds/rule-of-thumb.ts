import type { Endings } from "../search/endings.ts";
import { followSampled } from "../search/follow.ts";
import { type Game, type Policy, remembering } from "../search/game.ts";
import { greedy } from "../search/greedy.ts";
import { worstFirst } from "../search/habit.ts";
import { narrowed } from "../search/narrowing.ts";
import { OneDay } from "../search/one-day.ts";
import { PLAIN_STYLE, paced, paceOf, type Style } from "../search/paced.ts";
import { pruningFor } from "../search/pruning.ts";
import { ESTIMATE_SEED, PLAN_STEPS } from "./effort.ts";
import { beats, joined, playsIn, tuned } from "./tuning.ts";

// A good way to play, by what the ruleset's hints say of its game.

export const hasOneCast = ({ ruleset, timeline }: Game): boolean =>
  !!ruleset.hints.oneCast && timeline.events.length === 0;

/** Changes one thing at a time in the plain style, and keeps what does better. */
function bestPaced(game: Game, endings: Endings, most: number): Policy {
  const { options, means } = game;
  const changes: Partial<Style>[] = [
    ...Array.from({ length: (paceOf(game)?.manners ?? 1) - 1 }, (_, at) => ({ manner: at + 1 })),
    ...(options.some(({ settles, help }) => settles && help.cost) ? [{ hires: true }] : []),
    ...(options.some(({ settles, healer }) => settles && healer >= 0) ? [{ orders: false }] : []),
    ...(options.some(({ help, healer }) => healer >= 0 && !help.takesTime) ? [{ power: 1 }, { power: 4 }] : []),
    ...(means.spend > 0 && !endings.isDeadline ? [{ share: 0.75 }, { share: 1.25 }] : []),
  ];
  const policyOf = (style: Style): Policy => remembering(game, paced(game, endings, style));
  let best = { style: PLAIN_STYLE, policy: policyOf(PLAIN_STYLE) };
  if (changes.length === 0) return best.policy;
  const plays = playsIn(PLAN_STEPS.tuning / 3 / changes.length, game, endings, best.policy, most);
  let lead = followSampled(game, endings, best.policy, plays, ESTIMATE_SEED);
  for (const change of changes) {
    const style = { ...best.style, ...change };
    const policy = policyOf(style);
    const trial = followSampled(game, endings, policy, plays, ESTIMATE_SEED);
    if (beats(trial, lead)) [best, lead] = [{ style, policy }, trial];
  }
  return best.policy;
}

/**
 * What waiting a day must seem to gain, where 1 is never to wait. Each is tried, since a floor thinks better of a fresh
 * caster than of one who is drained already.
 */
const WORTH_WAITING = [0.005, 0.08, 1];

/** Casts by a search of one day at a time, and leaves the rest to the habit. */
function castingByDays(game: Game, endings: Endings, most: number): { casting: Policy; plain: Policy } {
  const day = new OneDay(game, endings, PLAN_STEPS.narrow);
  const medicine = worstFirst(game, { castsNothing: true });
  const ways = WORTH_WAITING.map((margin) => day.casting(margin)).map((casting) => ({
    casting,
    plain: joined(game, casting, medicine),
  }));
  const [first] = ways as [(typeof ways)[number]];
  const plays = playsIn(PLAN_STEPS.tuning / 8, game, endings, first.plain, most);
  const costs = ways.map(({ plain }) => followSampled(game, endings, plain, plays, ESTIMATE_SEED).cost);
  return ways[costs.indexOf(Math.min(...costs))] ?? first;
}

export function ruleOfThumb(game: Game, endings: Endings, floor: number, most: number): Policy | undefined {
  const { budget, means } = game;
  if (paceOf(game)) return bestPaced(game, endings, most);
  if (hasOneCast(game) && means.isTodayOnly)
    return remembering(game, greedy(game, endings, narrowed(game, pruningFor(game, endings))));
  const { casting, plain } = hasOneCast(game) ? castingByDays(game, endings, most) : {};
  // With nowhere to go and nothing to pay with, the rest is one doctor's work, which does no harm.
  const doctors = new Set(
    game.options.flatMap(({ help, healer }) => (help.kind === "medicine" && healer >= 0 ? healer : [])),
  );
  const isSimple = doctors.size < 2 && means.spend === 0 && game.states.world.places.every(({ prices }) => !prices);
  if (plain && isSimple) return plain;
  const pruning = budget.within(PLAN_STEPS.floor, () => pruningFor(game, endings));
  const others = [worstFirst(game), ...(pruning && !hasOneCast(game) ? [greedy(game, endings, pruning)] : [])];
  return tuned(game, endings, { casting, others, floor }, PLAN_STEPS.tuning, most) ?? plain;
}
