import { DAY } from "../core/clock.ts";
import type { Pace } from "../core/hints.ts";
import { Ceiling, ceilingOf } from "./ceiling.ts";
import { Endings } from "./endings.ts";
import { Expectimax } from "./expectimax.ts";
import { Game, type Position } from "./game.ts";
import { paceOf } from "./paced.ts";
import { pruningFor } from "./pruning.ts";

// What no play can beat, for a party that is too large to search.

/** The cost that follows from the ruleset's own ceiling. A dawn or an event is taken to heal everyone. */
function floorByPace(game: Game, endings: Endings, pace: Pace): number {
  const { timeline, start, means, counted } = game;
  const until = Math.min(
    timeline.events[0]?.minute ?? Number.POSITIVE_INFINITY,
    DAY * (Math.floor(timeline.start / DAY) + 1),
  );
  const patients = counted
    .map((seat) => game.stateAt(start, seat))
    .flatMap(({ isFit, character }) => (isFit ? [] : character));
  let [floor, reached, count] = [0, 0, 0];
  for (const chance of pace.ceiling(patients, means)) {
    if (count > endings.latest || timeline.minuteAt(count) >= until || reached > 0.9999) break;
    floor += Math.max(0, chance - reached) * endings.costAt(count++);
    reached = Math.max(reached, chance);
  }
  return floor + (1 - reached) * endings.costAt(count);
}

/** The highest floor that the ceiling gives in `steps` of work. A patient who takes too long is left out of it. */
export function floorAtStart(game: Game, endings: Endings, steps: number): number {
  const { start, timeline, budget, ruleset, means } = game;
  const pace = timeline.stepMinutes === ruleset.time.step && paceOf(game);
  if (pace) return floorByPace(game, endings, pace);
  const today = means.isTodayOnly && budget.within(steps / 2, () => pruningFor(game, endings).floor(start.slice()));
  if (today) return today;
  let floor = 0;
  /** Each further step that it looks ahead raises the floor, and costs more. */
  const raise = (ceiling: Ceiling): boolean => {
    for (let most = 0; most < 2 * timeline.steps + 1; most += 1 + (most >> 1))
      floor = Math.max(floor, ceiling.floor(start.slice(), endings, 1 - 1e-4, most));
    return true;
  };
  if (budget.within(0.7 * steps, () => raise(ceilingOf(game)))) return floor;
  const harmAt = ({ seat }: { seat: number }): number => ruleset.health.harm(game.stateAt(start, seat).character);
  const worstFirst = ceilingOf(game).solos.toSorted((a, b) => harmAt(b) - harmAt(a));
  for (const solo of worstFirst.slice(0, 2)) budget.within(0.15 * steps, () => raise(new Ceiling(game, [solo])));
  return floor;
}

/** One question that is put to parts of the party, with what is known of its answer for the whole. */
interface Aim {
  search: Expectimax;
  /** What its cost counts for in the plan's. */
  weight: number;
  cost: number;
  /** The whole's cost, given a part's and the rest of the party. */
  whole(part: number, rest: Position): number;
}

/** Where a ceiling lies outside these, a search can lower it by little. */
const [UNLIKELY, LIKELY] = [0.02, 0.999];
const MOST_DEADLINES = 24;

/** The mean time is a sum of the chances of missing each deadline, and no play beats the best for each of them. */
function deadlinesOf(game: Game, endings: Endings): Aim[] {
  const aims: Aim[] = [];
  for (let count = endings.soonest; count <= endings.latest && aims.length < MOST_DEADLINES; count++) {
    const by = new Endings(game, (fitBy) => 1 - (fitBy[count] as number));
    const pruning = pruningFor(game, by);
    const chanceAt = (position: Position): number => 1 - pruning.floor(position.slice());
    const chance = chanceAt(game.start);
    if (chance > LIKELY && aims.length > 0) break;
    if (chance < UNLIKELY) continue;
    aims.push({
      search: new Expectimax(game, by, pruning),
      weight: endings.costAt(count + 1) - endings.costAt(count),
      cost: 1 - chance,
      whole: (part, rest) => 1 - (1 - part) * chanceAt(rest),
    });
  }
  return aims;
}

/** Ever larger parts of the party, the neediest first: each with only their worst harm, and then as they are. */
function* partsOf(game: Game, endings: Endings): Generator<[part: Position, rest: Position]> {
  const { start, states, unhurt, ruleset } = game;
  const pruning = pruningFor(game, endings);
  const part = [...unhurt, ...start.slice(game.size)];
  const rest = start.slice();
  // A healer's own harm holds back everyone else.
  const needOf = (seat: number): number =>
    pruning.floor(part.with(seat, start[seat] as number)) *
    (game.isHealer[seat]
      ? 1 + ruleset.health.penalty(game.stateAt(start, seat).character, states.world.settings) / 4
      : 1);
  const needs = new Map(
    game.counted.flatMap((seat) => (game.stateAt(start, seat).isFit ? [] : [[seat, needOf(seat)] as const])),
  );
  const seats = [...needs.keys()].sort((a, b) => (needs.get(b) as number) - (needs.get(a) as number));
  for (const seat of seats) {
    const { character } = game.stateAt(start, seat);
    part[seat] = states.of(ruleset.hints.oneCast?.worstOf(character, 1) ?? character).id;
    rest[seat] = unhurt[seat] as number;
    yield [part, rest];
  }
  for (const seat of seats) {
    if (part[seat] === start[seat]) continue;
    part[seat] = start[seat] as number;
    yield [part, rest];
  }
}

/**
 * Raises the floor of `floorAtStart` towards `enough`, by searching parts of the party exactly: they do no worse without
 * the others. That brings in what the ceiling leaves out, such as drain and a wounded doctor.
 */
export function floorByParts(given: Game, { goal }: Endings, floor: number, enough: number, steps: number): number {
  const { ruleset, states, timeline, means, budget } = given;
  if (!ruleset.hints.atBest || floor >= enough) return floor;
  let raised = floor;
  budget.within(steps, () => {
    // With the usual use of each roll, one harm fewer can mean more drain.
    const isFree = means.withChoices || !ruleset.hints.oneCast;
    const game = isFree ? given : new Game(ruleset, states.world, timeline, { ...means, withChoices: true }, budget);
    const endings = new Endings(game, goal);
    const aims: Aim[] = means.isTodayOnly
      ? [
          {
            search: new Expectimax(game, endings, pruningFor(game, endings)),
            weight: 1,
            cost: floor,
            whole: (part) => part,
          },
        ]
      : deadlinesOf(game, endings);
    for (const [part, rest] of partsOf(game, endings)) {
      for (const aim of aims) {
        const cost = Math.max(aim.cost, aim.whole(aim.search.valueAt(part).cost, rest));
        raised += aim.weight * (cost - aim.cost);
        aim.cost = cost;
        if (raised >= enough) return;
      }
    }
  });
  return raised;
}
