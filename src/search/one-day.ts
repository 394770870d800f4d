import { MIDDLING } from "../core/chance.ts";
import { Endings } from "./endings.ts";
import { Expectimax } from "./expectimax.ts";
import { type Decision, Game, type Policy, type Position, remembering } from "./game.ts";
import { greedy } from "./greedy.ts";
import { narrowed } from "./narrowing.ts";
import type { Option } from "./options.ts";
import { type Pruning, pruningFor } from "./pruning.ts";
import { PerState, type State } from "./states.ts";

/** Enough to look up a position that is solved. */
const A_GLANCE = 1000;

interface Day {
  policy: Policy;
  pruning: Pruning;
}

/** Gives a patient their free medicine with middling dice, so that the casts are judged by a fair picture of the rest. */
function afterMedicine(game: Game, state: State): State {
  const seat = game.seatOf(state);
  const position = game.start.with(seat, state.id);
  for (const option of game.optionsFor(state)) {
    game.look(position);
    const isDue = option.help.kind === "medicine" && game.optionsFor(game.stateAt(position, seat)).includes(option);
    const opening = isDue && option.healer >= 0 ? game.openingOf(position, option) : undefined;
    if (opening?.cost === 0) game.apply(position, opening, MIDDLING.choose(opening.outcomes.chances));
  }
  return game.stateAt(position, seat);
}

/**
 * Where each harm can have one cast, one day's casts can be searched even when every day's help cannot.
 * This makes them as if no later cast were to come, on the day when that looks best.
 */
export class OneDay {
  private readonly game: Game;
  private readonly endings: Endings;
  private readonly today: Game;
  /** The steps that are left for searching. Past them, what is not solved goes by a rule of thumb. */
  private left: number;
  /** By state: after its free medicine, and the same as the day's game knows it. */
  private readonly treated: PerState<number>;
  private readonly seen: PerState<number>;
  /** By the day's option, the whole game's. */
  private readonly options: (Option | undefined)[] = [];
  /** By step. */
  private readonly days: Day[] = [];

  constructor(game: Game, endings: Endings, steps: number) {
    const { ruleset, states, timeline, start, size } = game;
    const treated = new PerState(states, (state) => afterMedicine(game, state).id);
    const characters = start.slice(0, size).map((id) => states.at(treated.of(id)).character);
    const means = { ...game.means, kinds: ["spell"] as const, isTodayOnly: true, spend: 0, upkeep: 0 };
    const today = new Game(ruleset, { ...states.world, characters }, timeline, means, game.budget);
    this.game = game;
    this.endings = endings;
    this.today = today;
    this.left = steps;
    this.seen = new PerState(states, ({ id }) => today.states.of(states.at(treated.of(id)).character).id);
    this.treated = treated;
    const byAction = new Map(game.options.map((option) => [JSON.stringify(option.action), option]));
    for (const { index, action } of today.options) this.options[index] = byAction.get(JSON.stringify(action));
  }

  /** Casts, unless none is worth making, or all look better made tomorrow by more than `margin`. */
  casting(margin: number): Policy {
    const { game } = this;
    return (position) => {
      const best = this.dayAt(position).policy(this.seenAs(position));
      const option = best && this.options[best.option.index];
      if (!option || (margin < 1 && this.gainOfWaiting(position) > margin)) return undefined;
      game.look(position);
      const opening = game.openingOf(position, option);
      return opening && { ...opening, picks: best.picks };
    };
  }

  private gainOfWaiting(position: Position): number {
    const { game, treated } = this;
    const nights: [Position, number][] = [];
    const ready = position.map((id, slot) => (slot < game.size ? treated.of(id) : id));
    game.eachAfterWaiting(ready, (next, chance) => nights.push([next, chance]));
    return nights.reduce((gain, [next, chance]) => gain - chance * this.floorAt(next), this.floorAt(position));
  }

  private floorAt(position: Position): number {
    const ending = this.endings.atEnd(position);
    if (ending) return ending.cost;
    const { pruning } = this.dayAt(position);
    const seen = this.seenAs(position);
    this.game.budget.spend(2 * seen.length);
    pruning.merge(seen);
    return (this.endings.isDeadline ? 0 : this.game.stepAt(position)) + pruning.floor(seen);
  }

  private seenAs(position: Position): Position {
    const { game, today } = this;
    const seen = today.start.slice();
    for (let seat = 0; seat < game.size; seat++) seen[seat] = this.seen.of(position[seat]);
    // On any later day, being fit at once counts as that day.
    if (game.countAt(position) > 0) today.putOff(seen, 1);
    return seen;
  }

  /** Only a deadline makes one day differ from another. */
  private dayAt(position: Position): Day {
    const { game, today } = this;
    const step = this.endings.isDeadline ? game.stepAt(position) : 0;
    if (!this.days[step]) {
      const endings = new Endings(today, (fitBy) => this.endings.goal(fitBy.map((_, at) => fitBy[at - step] ?? 0)));
      const pruning = narrowed(today, pruningFor(today, endings), { isWide: true });
      const search = new Expectimax(today, endings, pruning);
      const rule = greedy(today, endings, pruning);
      /** The search's choice is for a position that stands for this one, and how to use each roll can differ. */
      const bestAt = (seen: Position): Decision | undefined => {
        const option = search.best(seen.slice())?.option;
        today.look(seen);
        const opening = option && today.openingOf(seen, option);
        return opening && search.weigh(seen, opening).decision;
      };
      const policy = remembering(today, (seen) => {
        const before = game.budget.spent;
        const found = game.budget.within(Math.max(A_GLANCE, this.left), () => ({ best: bestAt(seen) }));
        this.left -= game.budget.spent - before;
        return found ? found.best : rule(seen);
      });
      this.days[step] = { policy, pruning };
    }
    return this.days[step];
  }
}
