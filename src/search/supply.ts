import type { Shortcut } from "../core/ruleset.ts";
import type { Game, Position } from "./game.ts";
import type { Option } from "./options.ts";
import type { Outcomes } from "./outcomes.ts";
import { pricesIn } from "./prices.ts";
import { PerState, type State } from "./states.ts";

/** More than this many casts a day is as good as no limit. */
const PLENTY = 24;
const LARGEST = 3;

/**
 * Measures what patients compete for: the moves that use up something of a healer's, such as a spell, and the goods that
 * the budget can buy. A strong spell counts as several weak ones, and a dear thing as several cheap ones.
 */
export class Supply {
  /** With every healer at their best. */
  readonly eachStep: number;
  private readonly game: Game;
  /** For each healer's each spell, how much of it they have left. */
  private readonly kinds: { seat: number; left: PerState<number> }[] = [];
  /** By option. */
  private readonly sizes: number[] = [];
  /** Those without a shortcut are taken to be once a day, and to be there still. */
  private readonly others: number;
  private readonly cheapest: number;

  constructor(game: Game) {
    const { states, table, start, options } = game;
    const { settings } = states.world;
    const bests = game.unhurt.map((id) => states.at(id));
    const kindOf = ({ healer, settles, help, action }: Option): unknown => {
      const best = bests[healer];
      if (!best || settles) return undefined;
      return help.shortcut ? table.powerOf(help.shortcut, best) : help.kind === "magic" ? action.do : undefined;
    };
    const gains = new Map<unknown, number>();
    const firsts = new Map<string, { option: Option; toll: unknown }>();
    for (const option of options) {
      const { shortcut, healer } = option;
      const [kind, patient] = [kindOf(option), game.stateAt(start, option.patient)];
      const results =
        kind === undefined ? undefined : shortcut?.results(patient.character, kind as never, settings, false);
      if (kind === undefined || (shortcut && !results)) continue;
      const toll = results?.[0]?.effects[0]?.healer;
      if (!firsts.has(`${healer} ${kind}`)) firsts.set(`${healer} ${kind}`, { option, toll });
      const outcomes =
        typeof toll === "string" && table.of(option, patient, bests[healer] as State, game.timeline.start);
      if (outcomes) gains.set(kind, Math.max(gains.get(kind) ?? 0, gainOf(game, patient, outcomes)));
    }
    const least = Math.min(...[...gains.values()].filter((gain) => gain > 0));
    for (const option of options)
      this.sizes[option.index] = Math.min(LARGEST, Math.round((gains.get(kindOf(option)) ?? 0) / least)) || 1;
    for (const { option, toll } of firsts.values()) {
      const { shortcut, healer: seat, index } = option;
      const left = (state: State): number =>
        (this.sizes[index] as number) * castsLeft(game, shortcut as Shortcut, state, toll);
      if (shortcut) this.kinds.push({ seat, left: new PerState(states, left) });
    }
    this.game = game;
    this.others = firsts.size - this.kinds.length;
    this.cheapest = pricesIn(game, { goodsOnly: true })[0] ?? Number.POSITIVE_INFINITY;
    this.eachStep = this.kinds.reduce((sum, { seat, left }) => sum + left.of((bests[seat] as State).id), this.others);
  }

  sizeOf({ option, outcomes }: { option: Option; outcomes: Outcomes }): number {
    return option.isGoods
      ? Math.max(1, Math.floor(outcomes.price / this.cheapest))
      : (this.sizes[option.index] as number);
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

const gainOf = ({ ruleset: { health } }: Game, before: State, { patients, chances }: Outcomes): number =>
  chances.reduce(
    (gain, chance, at) => gain - chance * health.harm((patients[at] as State).character),
    health.harm(before.character),
  );

function castsLeft({ table, states }: Game, shortcut: Shortcut, healer: State, toll: unknown): number {
  // Drain sets no limit, since a cast may take none.
  if (typeof toll !== "string") return Number.POSITIVE_INFINITY;
  let left = 0;
  for (let state = healer; left < PLENTY && table.powerOf(shortcut, state) !== undefined; left++)
    state = states.at(table.afterToll(shortcut, state.id, toll));
  return left < PLENTY ? left : Number.POSITIVE_INFINITY;
}
