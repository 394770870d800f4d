import { isCounted } from "../core/ruleset.ts";
import type { World } from "../core/world.ts";
import type { Budget } from "../search/budget.ts";
import type { Sampler } from "../search/chance.ts";
import { Expectimax } from "../search/expectimax.ts";
import type { Ending, Game, Kit, Position } from "../search/game.ts";
import { groupsOf } from "../search/groups.ts";
import type { Modelled } from "../search/model.ts";
import { type Curve, combine, exactRecovery, lingersFor, playOut } from "../search/recovery.ts";
import { States } from "../search/states.ts";
import { Tuples } from "../search/tuples.ts";

/** What a plan is after. */
export interface Goal {
  days: number;
  cost(fitBy: Curve): number;
}

function certainEndings({ days, cost }: Goal): Kit["fitOn"] {
  const endings: Ending[] = [];
  return (day) => {
    const at = Math.min(day, days + 1);
    if (!endings[at]) {
      const fitBy = new Float64Array(days + 1).fill(1, at);
      endings[at] = { fitBy, cost: cost(fitBy) };
    }
    return endings[at];
  };
}

const lastToClear = (ruleset: Modelled, { characters, minute }: World): number =>
  characters.reduce(
    (last, one) => (isCounted(ruleset, one) ? Math.max(last, lingersFor(ruleset, one, minute)) : last),
    0,
  );

/** Rest is forecast exactly, and each group's forecast is made once. */
export function exactKit(ruleset: Modelled, start: World, goal: Goal, budget: Budget): Kit {
  const { model } = ruleset;
  const states = new States(ruleset, model.simplified(start), budget);
  const curves = new Map<string, Curve>();
  const endings: Ending[] = [];
  let keys: Tuples | undefined;

  const forecast = (actual: World): Ending => {
    const fitBy = new Float64Array(goal.days + 1).fill(1, lastToClear(ruleset, actual));
    for (const group of groupsOf(model, model.simplified(actual))) {
      budget.spend(100);
      const key = `${group.members.length} ${[...group.members, ...group.standIns].map((one) => states.of(one).id)}`;
      const curve = curves.get(key) ?? exactRecovery(states, group, goal.days).fitBy;
      curves.set(key, curve);
      combine(fitBy, curve);
    }
    return { fitBy, cost: goal.cost(fitBy) };
  };
  const resting: Kit["resting"] = (key, world) => {
    keys ??= new Tuples(key.length);
    const number = keys.numberOf(key);
    endings[number] ??= forecast(world());
    return endings[number];
  };
  return { ruleset, budget, days: goal.days, fitOn: certainEndings(goal), resting };
}

/** Rest is played once, with the luck of the present play. */
export function samplingKit(ruleset: Modelled, goal: Goal, budget: Budget, luck: () => Sampler): Kit {
  const fitOn = certainEndings(goal);
  const resting: Kit["resting"] = (_key, worldAtKey) => {
    const actual = worldAtKey();
    const play = playOut(ruleset, ruleset.model.simplified(actual), goal.days, luck());
    budget.spend(play.work);
    const days = play.fitOn.filter((_, seat) =>
      isCounted(ruleset, actual.characters[seat] as World["characters"][number]),
    );
    return fitOn(Math.max(lastToClear(ruleset, actual), ...days));
  };
  return { ruleset, budget, days: goal.days, fitOn, resting };
}

/** A world's game, its present position, and the search for its best play. */
export function exactSearch(
  ruleset: Modelled,
  world: World,
  goal: Goal,
  budget: Budget,
): { game: Game; start: Position; search: Expectimax } {
  const game = ruleset.model.game(world, exactKit(ruleset, world, goal, budget));
  const start = game.positionOf(world);
  return { game, start, search: new Expectimax(game, start.length, budget) };
}
