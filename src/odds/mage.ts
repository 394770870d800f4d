import type { Action } from "../core/action.ts";
import { copyOf, type World } from "../core/world.ts";
import { Budget, ifAffordable } from "../search/budget.ts";
import type { Game, Habit } from "../search/game.ts";
import type { Modelled } from "../search/model.ts";
import { BUDGETS, type Effort } from "./effort.ts";
import { exactKit, exactSearch } from "./kits.ts";
import { fewestDays } from "./plan.ts";
import { Rollouts } from "./rollouts.ts";
import { HORIZON } from "./summary.ts";

/** The next cast, or nothing to stop for the day. */
type Advisor = (world: World) => Action | undefined;

const GOAL = fewestDays(HORIZON);

const advising =
  (game: Game, choose: Habit): Advisor =>
  (world) =>
    choose(game.positionOf(world))?.action;

/** Plays that reach a day in like condition share one game. */
function sharing({ model }: Modelled, advisorFor: (world: World) => Advisor): Advisor {
  const advisors = new Map<string, Advisor>();
  return (world) => {
    const key = model.gameKey(world);
    const advisor = advisors.get(key) ?? advisorFor(copyOf(world));
    advisors.set(key, advisor);
    return advisor(world);
  };
}

function searching(ruleset: Modelled, budget: Budget): Advisor {
  return sharing(ruleset, (world) => {
    const { game, search } = exactSearch(ruleset, world, GOAL, budget);
    return advising(game, search.best);
  });
}

function byHabit(ruleset: Modelled, start: World, { plays }: Effort, budget: Budget): Advisor {
  const rollouts = new Rollouts(ruleset, start, GOAL, { plays });
  const best = rollouts.game.habits.indexOf(rollouts.bestHabit(0.1));
  const advisorFor = (world: World): Advisor => {
    const game = ruleset.model.game(world, exactKit(ruleset, world, GOAL, budget));
    return advising(game, game.habits[best] as Habit);
  };
  // A habit that covers every day needs no more of its game than the first day's has.
  return ruleset.model.plansEveryDay ? advisorFor(copyOf(start)) : sharing(ruleset, advisorFor);
}

/** Searches for each cast until the effort's budget is gone, and then keeps to the best habit, on `following`. */
export function mage(ruleset: Modelled, start: World, effort: Effort, following: Budget): Advisor {
  let advisor = searching(ruleset, new Budget(effort.budget ?? BUDGETS.plan));
  let isSearching = true;
  return (world) => {
    if (isSearching) {
      const advice = ifAffordable(() => ({ action: advisor(world) }));
      if (advice) return advice.action;
      isSearching = false;
      advisor = byHabit(ruleset, start, effort, following);
    }
    return advisor(world);
  };
}
