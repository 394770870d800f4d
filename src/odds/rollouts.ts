import type { World } from "../core/world.ts";
import { Budget } from "../search/budget.ts";
import { Sampler } from "../search/chance.ts";
import { meanEnding } from "../search/follow.ts";
import type { Cast, Ending, Game, Habit, Position } from "../search/game.ts";
import type { Modelled } from "../search/model.ts";
import { BUDGETS, type Effort, ESTIMATE_SEED, sampled } from "./effort.ts";
import { type Goal, samplingKit } from "./kits.ts";

/** A first choice, and the way of choosing after it. */
interface Line {
  first: Cast | undefined;
  habit: Habit;
}

export interface Estimate extends Ending, Line {
  drain: number;
  plays: number;
  /** Of the cost, at 95%. */
  margin: number;
}

/** Weighs ways to play by sampling, for a party that is too large to search. */
export class Rollouts {
  readonly game: Game;
  readonly start: Position;
  private readonly budget = new Budget(BUDGETS.overrun);
  private readonly goal: Goal;
  private readonly effort: Effort;
  private luck = new Sampler(ESTIMATE_SEED);
  private plays = 0;

  constructor(ruleset: Modelled, world: World, goal: Goal, effort: Effort) {
    this.goal = goal;
    this.effort = effort;
    this.game = ruleset.model.game(
      world,
      samplingKit(ruleset, goal, this.budget, () => this.luck),
    );
    this.start = this.game.positionOf(world);
  }

  /** Plays the lines in turn, on the same luck, until `share` of the sampling budget is spent. Each call has new luck. */
  weigh(lines: readonly Line[], share: number): Estimate[] {
    const { budget } = this;
    const before = budget.spent;
    const sums = lines.map(() => ({ endings: new Map<Ending, number>(), drain: 0 }));
    let plays = 0;
    do {
      const seed = ESTIMATE_SEED + this.plays++ * 2 ** 32;
      lines.forEach((line, at) => {
        const sum = sums[at] as (typeof sums)[number];
        this.luck = new Sampler(seed);
        const ending = this.play(line, sum);
        sum.endings.set(ending, (sum.endings.get(ending) ?? 0) + 1);
      });
      this.effort.onProgress?.(sampled(this.effort, this.plays, budget.spent));
    } while (sampled(this.effort, ++plays, budget.spent - before, share) < 1);

    const span = this.goal.cost(new Float64Array(this.goal.days + 1));
    return sums.map(({ endings, drain }, at) => {
      const shares = new Map([...endings].map(([ending, times]) => [ending, times / plays]));
      const { fitBy, cost } = meanEnding(shares);
      const squares = [...shares].reduce((sum, [ending, share]) => sum + share * ending.cost ** 2, 0);
      // The second term allows for endings too rare to have come up.
      const margin = 1.96 * Math.sqrt(Math.max(0, squares - cost ** 2) / plays) + Math.min(span, 3) / plays;
      return { ...(lines[at] as Line), fitBy, cost, drain: drain / plays, plays, margin };
    });
  }

  private play({ first, habit }: Line, sum: { drain: number }): Ending {
    const { game, luck, budget } = this;
    const position = this.start.slice();
    for (let cast = first; ; cast = habit(position)) {
      if (cast) {
        const { chances, casters, patients, drain } = game.fall(position, cast);
        const at = luck.choose(chances);
        position[cast.casterSlot] = casters[at] as number;
        position[cast.patientSlot] = patients[at] as number;
        sum.drain += drain;
        budget.spend(10 + chances.length + position.length);
      } else {
        const ending = game.ending(position);
        if (ending) return ending;
        game.sleep(position, luck);
        budget.spend(10 + 8 * position.length);
      }
    }
  }

  /** The habit that does best. */
  bestHabit(share: number): Habit {
    const lines = this.game.habits.map((habit) => ({ first: habit(this.start), habit }));
    return cheapest(this.weigh(lines, share)).habit;
  }
}

export const cheapest = <T extends { cost: number }>(items: readonly T[]): T =>
  items.reduce((best, item) => (item.cost < best.cost - 1e-9 ? item : best));
