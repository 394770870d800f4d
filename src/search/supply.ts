import type { Shortcut } from "../core/ruleset.ts";
import type { Game, Position } from "./game.ts";
import { pricesIn } from "./prices.ts";
import { PerState, type State } from "./states.ts";

/** More than this many casts a day is as good as no limit. */
const PLENTY = 24;

/** Counts the moves that use up something of a healer's, such as a spell, and the goods that the budget can buy. */
export class Supply {
  /** With every healer at their best. */
  readonly eachStep: number;
  private readonly game: Game;
  /** For each healer's each spell, the casts that they have left. */
  private readonly kinds: { seat: number; left: PerState<number> }[] = [];
  /** Those without a shortcut are taken to be once a day, and to be there still. */
  private readonly others: number;
  private readonly cheapest: number;

  constructor(game: Game) {
    const { states, table, ruleset, start } = game;
    const bestOf = (seat: number): State => {
      const { character } = game.stateAt(start, seat);
      return states.of(ruleset.hints.atBest?.(character) ?? character);
    };
    const bests = states.world.characters.map((_, seat) => (game.isHealer[seat] ? bestOf(seat) : undefined));
    const seen = new Set<string>();
    let others = 0;
    for (const { healer, patient, settles, help, action } of game.options) {
      const best = bests[healer];
      if (!best || settles) continue;
      const power = help.shortcut ? table.powerOf(help.shortcut, best) : action.do;
      if (power === undefined || seen.has(`${healer} ${power}`)) continue;
      const [result] =
        help.shortcut?.results(game.stateAt(start, patient).character, power as never, states.world.settings, false) ??
        [];
      if (help.shortcut && !result) continue;
      seen.add(`${healer} ${power}`);
      const toll = result?.effects[0]?.healer;
      if (help.shortcut)
        this.kinds.push({
          seat: healer,
          left: new PerState(states, (state) => castsLeft(game, help.shortcut as Shortcut, state, toll)),
        });
      else if (help.kind === "magic") others++;
    }
    this.game = game;
    this.others = others;
    this.cheapest = pricesIn(game, { goodsOnly: true })[0] ?? Number.POSITIVE_INFINITY;
    this.eachStep = this.kinds.reduce((sum, { seat, left }) => sum + left.of(bests[seat]?.id), others);
  }

  /** What is left for the present step. A healer who cannot act now may be able to later in it. */
  leftAt(position: Position): number {
    let sum = this.others + Math.floor(this.game.fundsAt(position).left / this.cheapest + 1e-9);
    for (const { seat, left } of this.kinds) {
      const healer = this.game.stateAt(position, seat);
      sum += healer.isOut && !healer.isDead ? this.eachStep : left.of(healer.id);
    }
    return sum;
  }
}

function castsLeft({ table, states }: Game, shortcut: Shortcut, healer: State, toll: unknown): number {
  // Drain sets no limit, since a cast may take none.
  if (typeof toll !== "string") return Number.POSITIVE_INFINITY;
  let left = 0;
  for (let state = healer; left < PLENTY && table.powerOf(shortcut, state) !== undefined; left++)
    state = states.at(table.afterToll(shortcut, state.id, toll));
  return left < PLENTY ? left : Number.POSITIVE_INFINITY;
}
