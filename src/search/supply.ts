import type { Input, Step } from "../core/ruleset.ts";
import type { World } from "../core/world.ts";
import type { Game, Position } from "./game.ts";
import type { Option } from "./options.ts";
import { recall, remember, type State } from "./states.ts";

/** More than this many casts a day is as good as no limit. */
const PLENTY = 24;

/** Counts the moves that use up something of a healer's, such as a spell, and that all the patients share. */
export class Supply {
  /** With every healer at their best. */
  readonly eachStep: number;
  private readonly game: Game;
  /** One option for each healer's each spell, and the step's input that uses it up. */
  private readonly kinds: { option: Option; toll: Input }[] = [];
  /** Those without a shortcut are taken to be once a day for each patient, and to be there still. */
  private readonly others: number;

  constructor(game: Game) {
    const { states, branches, ruleset, start } = game;
    this.game = game;
    const bestOf = (seat: number): State => {
      const { character } = game.stateAt(start, seat);
      return states.of(ruleset.hints.atBest?.(character) ?? character);
    };
    const others = new Set<string>();
    for (const option of game.options) {
      const { shortcut, kind } = option.help;
      if (option.healer < 0 || option.settles) continue;
      if (!shortcut) {
        if (kind === "magic") others.add(`${option.healer} ${option.action.do}`);
        continue;
      }
      const power = branches.powerOf(shortcut, bestOf(option.healer));
      if (
        power === null ||
        this.kinds.some(
          (one) =>
            one.option.healer === option.healer &&
            one.option.help.shortcut &&
            branches.powerOf(one.option.help.shortcut, bestOf(option.healer)) === power,
        )
      )
        continue;
      const [result] =
        shortcut.results(game.stateAt(start, option.patient).character, power as never, states.world.settings, false) ??
        [];
      // The gentlest toll, so that the count is never too low.
      if (result)
        this.kinds.push({
          option,
          toll: typeof result.effects[0]?.healer === "number" ? 0 : result.effects[0]?.healer,
        });
    }
    this.others = others.size;
    this.eachStep = this.kinds.reduce((sum, kind) => sum + this.leftOf(kind, bestOf(kind.option.healer)), this.others);
  }

  /** What is left for the present step. A healer who cannot act now may be able to later in it. */
  leftAt(position: Position): number {
    let left = this.others;
    for (const kind of this.kinds) {
      const healer = this.game.stateAt(position, kind.option.healer);
      left += healer.isOut && !healer.isDead ? this.eachStep : this.leftOf(kind, healer);
    }
    return left;
  }

  private leftOf(kind: { option: Option; toll: Input }, healer: State): number {
    const known = recall<number>(healer, kind, 0);
    if (known !== undefined) return known;
    const { branches, states } = this.game;
    const shortcut = kind.option.help.shortcut as NonNullable<Option["help"]["shortcut"]>;
    let left = 0;
    for (let state = healer; left < PLENTY && branches.powerOf(shortcut, state) !== null; left++) {
      state = states.next(state, shortcut.onHealer as Step<World, Input>, kind.toll);
    }
    return remember(healer, kind, 0, left < PLENTY ? left : Number.POSITIVE_INFINITY);
  }
}
