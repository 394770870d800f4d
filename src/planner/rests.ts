import { groupsOf } from "../model/groups.ts";
import { type Curve, combine, exactRecovery, type Recovery, stepsUntilFit } from "../model/recovery.ts";
import { detailFor, PerState, States } from "../model/states.ts";
import { Tuples } from "../model/tuples.ts";
import type { Game } from "./game.ts";
import type { Position } from "./position.ts";
import type { Score } from "./score.ts";

export interface Rest {
  fitBy: Curve;
  score: Score;
}

/** The forecast for each party that a plan of today's help alone can leave to rest. */
export function restsIn(game: Game): (position: Position) => Rest {
  const { ruleset, size, meter } = game;
  const { timeline, world, isDeadline } = game.question;
  const states = new States(ruleset, world, meter, detailFor(timeline, "resting"));
  const resting = new PerState(game.states, ({ character }) => states.of(character).id);
  const parties = new Tuples(size);
  const rests: Rest[] = [];
  const recoveries = new Map<string, Recovery>();

  function restOf(ids: readonly number[]): Rest {
    const characters = ids.map((id) => states.at(id).character);
    const fitBy = new Float64Array(timeline.steps + 1).fill(1);
    let [deaths, unready, slowness] = [0, 0, 0];
    for (const group of groupsOf(ruleset, { ...world, characters }, timeline)) {
      meter.add(100);
      const key = `${group.seats} ${group.cast.map((one) => states.of(one).id)}`;
      const recovery = recoveries.get(key) ?? exactRecovery(states, group, timeline);
      recoveries.set(key, recovery);
      combine(fitBy, recovery.fitBy);
      for (const member of recovery.members) {
        deaths += member.death;
        unready += 1 - (member.fitBy.at(-1) as number);
        slowness += stepsUntilFit(member.fitBy);
      }
    }
    const goal = isDeadline ? 1 - (fitBy.at(-1) as number) : stepsUntilFit(fitBy);
    return { fitBy, score: [deaths, 0, goal, unready, 0, game.slownessOf(slowness, stepsUntilFit(fitBy)), 0] };
  }

  return (position) => {
    const ids = position.ids.slice(0, size).map((id) => resting.of(id));
    const number = parties.numberOf(ids);
    rests[number] ??= restOf(ids);
    return rests[number];
  };
}
