import type { Budget } from "./budget.ts";
import { Paths } from "./chance.ts";
import type { Ending, Game, Habit, Position } from "./game.ts";
import type { Curve } from "./recovery.ts";
import { Tuples } from "./tuples.ts";

export interface Toll {
  drain: number;
  spells: number;
}

/** Visits each position that a night can lead to. */
export function eachMorrow(
  game: Game,
  position: Position,
  budget: Budget,
  visit: (next: Position, chance: number) => void,
): void {
  const paths = new Paths();
  do {
    budget.spend(5 * position.length + 10);
    const next = position.slice();
    game.sleep(next, paths);
    visit(next, paths.chance);
  } while (paths.next());
}

/** The mean of some endings, whose weights add up to 1. */
export function meanEnding(endings: ReadonlyMap<Ending, number>): Ending {
  let fitBy: Curve = new Float64Array(0);
  let cost = 0;
  for (const [ending, weight] of endings) {
    if (fitBy.length === 0) fitBy = new Float64Array(ending.fitBy.length);
    for (let day = 0; day < fitBy.length; day++)
      fitBy[day] = (fitBy[day] as number) + weight * (ending.fitBy[day] as number);
    cost += weight * ending.cost;
  }
  return { fitBy, cost };
}

/** Plays a habit out through every roll. It merges no positions: a habit can tell apart those that are equal to a perfect player. */
export function follow(game: Game, start: Position, habit: Habit, budget: Budget): Ending {
  const endings = new Map<Ending, number>();
  let present = new Tuples(start.length);
  let masses = [1];
  present.numberOf(start);
  while (present.size > 0) {
    const coming = new Tuples(start.length);
    const inflows: number[] = [];
    masses.forEach((mass, number) => {
      const reach = (next: Position, chance: number): void => {
        const to = coming.numberOf(next);
        budget.spend(to === inflows.length ? 4 + next.length : 1);
        inflows[to] = (inflows[to] ?? 0) + mass * chance;
      };
      const position = present.tupleAt(number);
      const cast = habit(position);
      const ending = cast ? undefined : game.ending(position);
      if (ending) endings.set(ending, (endings.get(ending) ?? 0) + mass);
      else if (!cast) eachMorrow(game, position, budget, reach);
      else {
        const fall = game.fall(position, cast);
        fall.chances.forEach((chance, at) => {
          position[cast.casterSlot] = fall.casters[at] as number;
          position[cast.patientSlot] = fall.patients[at] as number;
          reach(position, chance);
        });
      }
    });
    present = coming;
    masses = inflows;
  }
  return meanEnding(endings);
}
