import type { Game, Position } from "./game.ts";
import type { Solo, SoloMove, SoloNode } from "./solo.ts";
import type { Supply } from "./supply.ts";

/** Past this many shared moves, the patients are taken not to compete for them. */
const MOST_SHARED = 20;
const CERTAIN = 1 - 1e-14;

/**
 * A ceiling on the chance that the party is fit in time. Each patient is helped alone, free to use the shared moves on
 * any day, and they compete only for the total number. Real play has to spread them over the days, so it does no better.
 */
export class Ceiling {
  private readonly game: Game;
  private readonly solos: readonly Solo[];
  private readonly supply: Supply;
  /** By patient, node and steps: the best chance on 0, 1, 2... shared moves, which stops short once it is certain. */
  private readonly limited: (number[] | undefined)[][][];
  /** The same, with as many as they like. */
  private readonly unlimited: (number | undefined)[][][];
  /** The chance that the patients so far need exactly this many. */
  private readonly needs = new Float64Array(MOST_SHARED + 1);

  constructor(game: Game, solos: readonly Solo[], supply: Supply) {
    this.game = game;
    this.solos = solos;
    this.supply = supply;
    this.limited = solos.map(() => []);
    this.unlimited = solos.map(() => []);
  }

  /** Tells `visit` the chance for each count in turn, until it is at least `enough` or `most` steps have passed. */
  each(position: Position, enough: number, most: number, visit: (count: number, chance: number) => void): void {
    const { game, supply } = this;
    const now = game.countAt(position);
    const step = game.stepAt(position);
    const nodes = this.solos.map((solo) => solo.nodeOf(game.stateAt(position, solo.seat), step));
    let shared = supply.leftAt(position);
    for (let count = now, chance = 0; chance < CERTAIN; count++) {
      if (count > Math.max(1, now)) shared += supply.eachStep;
      const steps = now === 0 ? count : count - now + 1;
      const isBeyond = steps > most || count > game.timeline.steps || chance > enough;
      chance = isBeyond
        ? 1
        : Math.max(chance, shared > MOST_SHARED ? this.apart(nodes, steps) : this.together(nodes, steps, shared));
      game.budget.spend(nodes.length);
      visit(count, chance);
    }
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
      chances[allowed] = this.best(patient, node, steps, allowed);
    }
    return chances;
  }

  private atLeisure(patient: number, node: SoloNode, steps: number): number {
    if (node.state.isFit) return 1;
    const byNode = this.unlimited[patient] as (number | undefined)[][];
    while (byNode.length <= node.index) byNode.push([]);
    const bySteps = byNode[node.index] as (number | undefined)[];
    if (bySteps[steps] === undefined) {
      bySteps[steps] = 1;
      bySteps[steps] = this.best(patient, node, steps, Number.POSITIVE_INFINITY);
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
      const left = move.isShared ? allowed - 1 : allowed;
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
