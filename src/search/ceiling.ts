import { healersOf, withOrders } from "../core/orders.ts";
import type { Character } from "../core/world.ts";
import { type CastsLeft, castsLeftIn } from "./casts-left.ts";
import type { Endings } from "./endings.ts";
import { type Game, type Position, perGame } from "./game.ts";
import type { Option } from "./options.ts";
import { type Solo, type SoloMove, type SoloNode, soloOf } from "./solo.ts";
import { Supply } from "./supply.ts";

/** Past this many shared moves, the patients are taken not to compete for them. */
const MOST_SHARED = 32;
const CERTAIN = 1 - 1e-14;

/**
 * A ceiling on the chance that the party is fit in time. Each patient is helped alone, free to use the shared moves on
 * any day, and they compete only for the total number. Real play has to spread them over the days, so it does no better.
 */
export class Ceiling {
  private readonly game: Game;
  readonly solos: readonly Solo[];
  private known: Supply | undefined;
  private readonly casts: CastsLeft | undefined;
  /** By patient, node and steps: the best chance on 0, 1, 2... shared moves, which stops short once it is certain. */
  private readonly limited: (number[] | undefined)[][][];
  /** The same, with as many as they like. */
  private readonly unlimited: (number | undefined)[][][];
  /** The chance that the patients so far need exactly this many. */
  private readonly needs = new Float64Array(MOST_SHARED + 1);

  constructor(game: Game, solos: readonly Solo[]) {
    this.game = game;
    this.solos = solos;
    this.casts = game.means.isTodayOnly ? undefined : castsLeftIn(game);
    this.limited = solos.map(() => []);
    this.unlimited = solos.map(() => []);
  }

  get supply(): Supply {
    this.known ??= new Supply(this.game);
    return this.known;
  }

  /** The cost that follows from the ceiling. It is taken to be certain past `enough`, or `most` steps after the soonest. */
  floor(position: Position, endings: Endings, enough: number, most: number): number {
    const { game } = this;
    const ending = endings.atEnd(position);
    if (ending) return ending.cost;
    const step = game.stepAt(position);
    const first = Math.max(game.countAt(position), game.soonestAt(position), endings.soonest);
    if (this.solos.length === 0) return endings.costAt(first);
    const { supply } = this;
    const nodes = this.solos.map((solo) => solo.nodeOf(game.stateAt(position, solo.seat), step));
    const left = supply.leftAt(position);
    let [floor, reached] = [0, 0];
    for (let count = first; reached < CERTAIN; count++) {
      const steps = count - step;
      const shared = steps > 1 ? left + (steps - 1) * supply.eachStep : left;
      let chance = 1;
      if (count <= Math.min(first + most, endings.latest) && reached <= enough)
        chance = Math.max(
          reached,
          shared > MOST_SHARED ? this.apart(nodes, steps) : this.together(nodes, steps, shared),
        );
      if (reached === 0 && chance > 0) game.putOff(position, Math.min(count, endings.latest));
      floor += (chance - reached) * endings.costAt(count);
      reached = chance;
      game.budget.spend(nodes.length);
    }
    return floor;
  }

  private apart(nodes: readonly SoloNode[], steps: number): number {
    let chance = 1;
    for (let patient = 0; patient < nodes.length && chance > 0; patient++)
      chance *= this.atLeisure(patient, nodes[patient] as SoloNode, steps);
    return chance;
  }

  private together(nodes: readonly SoloNode[], steps: number, shared: number): number {
    const { needs } = this;
    let most = 0;
    needs[0] = 1;
    for (let patient = 0; patient < nodes.length; patient++) {
      const node = nodes[patient] as SoloNode;
      if (node.state.isFit) continue;
      const alone = this.onAllowance(patient, node, steps, shared);
      const top = Math.min(shared, most + alone.length - 1);
      for (let total = top; total >= 0; total--) {
        let chance = 0;
        for (let own = Math.max(0, total - most); own <= total && own < alone.length; own++) {
          chance +=
            (needs[total - own] as number) * ((alone[own] as number) - (own > 0 ? (alone[own - 1] as number) : 0));
        }
        needs[total] = chance;
      }
      most = top;
    }
    let chance = 0;
    for (let total = 0; total <= most; total++) chance += needs[total] as number;
    return chance;
  }

  private onAllowance(patient: number, node: SoloNode, steps: number, shared: number): number[] {
    const byNode = this.limited[patient] as (number[] | undefined)[][];
    while (byNode.length <= node.index) byNode.push([]);
    const bySteps = byNode[node.index] as (number[] | undefined)[];
    bySteps[steps] ??= node.state.isFit ? [1] : [];
    const chances = bySteps[steps];
    while (chances.length <= shared && (chances.length === 0 || (chances[chances.length - 1] as number) < CERTAIN)) {
      const allowed = chances.length;
      // A move that changes nothing can lead back here.
      chances.push(1);
      try {
        chances[allowed] = this.best(patient, node, steps, allowed);
      } catch (error) {
        chances.length = allowed; // The budget ran out, and a later search must not take the 1 for the answer.
        throw error;
      }
    }
    return chances;
  }

  private atLeisure(patient: number, given: SoloNode, steps: number): number {
    const like = this.casts?.alone(given.state, given.step, steps) ?? given.state;
    const node = like === given.state ? given : (this.solos[patient] as Solo).nodeOf(like, given.step, given.settled);
    if (node.state.isFit) return 1;
    const byNode = this.unlimited[patient] as (number | undefined)[][];
    while (byNode.length <= node.index) byNode.push([]);
    const bySteps = byNode[node.index] as (number | undefined)[];
    if (bySteps[steps] === undefined) {
      bySteps[steps] = 1;
      try {
        bySteps[steps] = this.best(patient, node, steps, Number.POSITIVE_INFINITY);
      } catch (error) {
        bySteps[steps] = undefined;
        throw error;
      }
    }
    return bySteps[steps];
  }

  private chanceAt(patient: number, node: SoloNode, steps: number, allowed: number): number {
    return allowed > MOST_SHARED
      ? this.atLeisure(patient, node, steps)
      : (this.onAllowance(patient, node, steps, allowed)[allowed] ?? 1);
  }

  private best(patient: number, node: SoloNode, steps: number, allowed: number): number {
    if (node.state.isDead) return 0;
    const solo = this.solos[patient] as Solo;
    let best = 0;
    if (steps > 0) {
      const { outcomes, chances } = solo.waitsOf(node);
      for (let at = 0; at < outcomes.length; at++) {
        const next = outcomes[at] as SoloNode;
        best +=
          (chances[at] as number) *
          (steps === 1 ? Number(next.state.isFit) : this.chanceAt(patient, next, steps - 1, allowed));
      }
      this.game.budget.spend(2 + outcomes.length);
    }
    if (best >= CERTAIN) return best;
    for (const move of solo.movesOf(node)) {
      const left = move.isShared ? allowed - this.supply.sizeOf(move) : allowed;
      if (left >= 0 && best < CERTAIN) best = Math.max(best, this.afterMove(patient, move, steps, left));
    }
    return best;
  }

  private afterMove(
    patient: number,
    { outcomes: { chances, starts }, nodes }: SoloMove,
    steps: number,
    allowed: number,
  ): number {
    let mean = 0;
    for (let roll = 0; roll < chances.length; roll++) {
      let best = 0;
      for (let at = starts[roll] as number; at < (starts[roll + 1] as number); at++) {
        best = Math.max(best, this.chanceAt(patient, nodes[at] as SoloNode, steps, allowed));
      }
      mean += (chances[roll] as number) * best;
    }
    this.game.budget.spend(nodes.length);
    return mean;
  }
}

/** Whether their nights depend on the spells that a caster has left. */
export const hasDailyCasts = ({ ruleset }: Game, patient: Character): boolean =>
  healersOf(
    ruleset,
    withOrders(ruleset, patient, (_healer, kind) => kind === "magic"),
  ).length > 0;

/** The ceiling over all the patients whom one can take in. */
export const ceilingOf = perGame((game) => {
  const follows = game.options.some(({ help }) => help.kind === "lodging");
  const unfit = game.counted.filter((seat) => {
    const state = game.stateAt(game.start, seat);
    const mayHarm = ({ shortcut, help }: Option): boolean =>
      shortcut !== undefined && !help.isHarmless?.(state.character, game.states.world);
    // Alone they would get every daily cast, even one that they are better off without.
    return !state.isFit && !(hasDailyCasts(game, state.character) && game.optionsFor(state).some(mayHarm));
  });
  return new Ceiling(game, game.ruleset.hints.atBest ? unfit.map((seat) => soloOf(game, seat, follows)) : []);
});
