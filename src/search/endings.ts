import type { Character } from "../core/world.ts";
import type { Game, Position } from "./game.ts";
import { groupsOf } from "./groups.ts";
import { type Curve, combine, exactRecovery } from "./recovery.ts";
import { PerState, States } from "./states.ts";
import { Tuples } from "./tuples.ts";

/** How a line of play turns out. A plan seeks the lowest cost. */
export interface Ending {
  fitBy: Curve;
  cost: number;
}

/** What a plan is after: the lower, the better. It is linear in the curve. */
export type Goal = (fitBy: Curve) => number;

export class Endings {
  readonly goal: Goal;
  private readonly game: Game;
  private readonly certain: Ending[] = [];
  private readonly resting: States;
  private readonly rests: Ending[] = [];
  private readonly parties: Tuples;
  private readonly party: number[] = [];
  private readonly asTheyAre: PerState<number>;
  private readonly curves = new Map<string, Curve>();

  constructor(game: Game, goal: Goal) {
    this.game = game;
    this.goal = goal;
    this.resting = new States(game.ruleset, game.states.world, game.budget, "resting");
    this.parties = new Tuples(game.size);
    this.asTheyAre = this.restingAs((character) => character);
  }

  /** The ending in which the party is fit at a given count. */
  fitAt(count: number): Ending {
    const { steps } = this.game.timeline;
    const at = Math.min(count, steps + 1);
    if (!this.certain[at]) {
      const fitBy = new Float64Array(steps + 1).fill(1, at);
      this.certain[at] = { fitBy, cost: this.goal(fitBy) };
    }
    return this.certain[at];
  }

  /** How it ends if nothing more is done now. Nothing, if play goes on to a later step's choices. */
  afterWaiting(position: Position): Ending | undefined {
    const count = this.game.endAt(position);
    if (count !== undefined) return this.fitAt(count);
    return this.game.means.isTodayOnly ? this.atRest(position) : undefined;
  }

  /** For each state, the one that stands for it at rest, if the character is first made as `seen` has them. */
  restingAs(seen: (character: Character) => Character): PerState<number> {
    return new PerState(this.game.states, ({ character }) => this.resting.of(seen(character)).id);
  }

  /** The party's odds under its standing orders alone. */
  atRest(position: Position, as = this.asTheyAre): Ending {
    const { game, party, resting } = this;
    for (let seat = 0; seat < game.size; seat++) party[seat] = as.of(position[seat]);
    const number = this.parties.numberOf(party);
    this.rests[number] ??= this.forecast(party.map((id) => resting.at(id).character));
    return this.rests[number];
  }

  /** Each group's forecast is made once. */
  private forecast(characters: Character[]): Ending {
    const { game, resting, curves } = this;
    const fitBy = new Float64Array(game.timeline.steps + 1).fill(1);
    for (const group of groupsOf(game.ruleset, { ...resting.world, characters }, game.timeline)) {
      game.budget.spend(100);
      const key = `${group.seats} ${group.cast.map((one) => resting.of(one).id)}`;
      const curve = curves.get(key) ?? exactRecovery(resting, group, game.timeline).fitBy;
      curves.set(key, curve);
      combine(fitBy, curve);
    }
    return { fitBy, cost: this.goal(fitBy) };
  }
}

/** The mean of some endings, whose weights add up to 1. */
export function meanEnding(endings: ReadonlyMap<Ending, number>): Ending {
  let fitBy: Curve = new Float64Array(0);
  let cost = 0;
  for (const [ending, weight] of endings) {
    if (fitBy.length === 0) fitBy = new Float64Array(ending.fitBy.length);
    for (let step = 0; step < fitBy.length; step++)
      fitBy[step] = (fitBy[step] as number) + weight * (ending.fitBy[step] as number);
    cost += weight * ending.cost;
  }
  return { fitBy, cost };
}
