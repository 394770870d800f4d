import type { Game } from "./game.ts";
import type { Solo, SoloNode } from "./solo.ts";
import { PerState, type State } from "./states.ts";

/**
 * Merges a patient's states that fare alike under every run of moves and steps.
 * For someone who will be healed long before the 28th day, for instance, the count of days makes no difference.
 * The more steps there are `left` before the party can be fit, the more states are alike.
 */
export class Equivalence {
  readonly seat: number;
  private readonly solo: Solo;
  private readonly game: Game;
  /** Nothing matters once the steps that are left have passed. */
  private readonly isFinal: boolean;
  /** By time and node. */
  private readonly known: (SoloNode | undefined)[][] = [];
  private readonly chances = new Map<number, number>();
  private readonly kinds = new Map<string, SoloNode>();
  /** By step and time. */
  private readonly byState: PerState<number>[][] = [];

  constructor(solo: Solo, game: Game, isFinal: boolean) {
    this.seat = solo.seat;
    this.solo = solo;
    this.game = game;
    this.isFinal = isFinal;
  }

  /** The state that stands for all of this one's kind. If `isSpent`, no move is left in this step. */
  of(id: number | undefined, step: number, left: number, isSpent: boolean): number {
    const time = 2 * left + Number(isSpent);
    return (this.byState[step]?.[time] ?? this.at(step, time)).of(id);
  }

  private at(step: number, time: number): PerState<number> {
    const { solo } = this;
    const { states, ruleset } = this.game;
    const likes = new PerState(states, (state) => {
      // Someone who is ready may still be hurt, and help for them must not lead back to the state that it left.
      if (state.isFit && ruleset.health.harm(state.character) > 0) return state.id;
      const like = this.like(solo.nodeOf(state, step), time).state;
      const supplied = ruleset.hints.withSupplies?.(like.character, state.character);
      return supplied && this.game.isHealer[solo.seat] ? states.of(supplied).id : like.id;
    });
    this.byState[step] ??= [];
    this.byState[step][time] = likes;
    return likes;
  }

  private like(node: SoloNode, time: number): SoloNode {
    this.known[time] ??= [];
    const known = this.known[time];
    if (known[node.index] === undefined) {
      while (known.length < node.index) known.push(undefined); // A list with gaps is slow.
      known[node.index] = node; // A move that changes nothing leads back here.
      known[node.index] = this.find(node, time);
    }
    return known[node.index] as SoloNode;
  }

  /** A chance is slow to write out, so it is given a number. */
  private numberOf(chance: number): number {
    const rounded = Math.round(chance * 2 ** 50);
    if (!this.chances.has(rounded)) this.chances.set(rounded, this.chances.size);
    return this.chances.get(rounded) as number;
  }

  private fate(nodes: readonly SoloNode[], chances: readonly number[], time: number): string {
    let text = "";
    for (let at = 0, chance = 0; at < nodes.length; at++) {
      const like = this.like(nodes[at] as SoloNode, time);
      chance += chances[at] as number;
      if (at + 1 < nodes.length && like === this.like(nodes[at + 1] as SoloNode, time)) continue;
      text += `${like.index}@${this.numberOf(chance)},`;
      chance = 0;
    }
    this.game.budget.spend(4 + 2 * nodes.length);
    return text;
  }

  /** A fit state that rest alone is sure to reach in so many steps, if there is one. */
  private afterRest(node: SoloNode, left: number): SoloNode | undefined {
    if (node.state.isFit || left === 0) return node.state.isFit ? node : undefined;
    const { outcomes } = this.solo.waitsOf(node);
    const isSure = outcomes.every(
      ({ state }, at) => state.isFit || (left > 1 && this.like(outcomes[at] as SoloNode, 2 * left - 2).state.isFit),
    );
    return isSure ? this.like(outcomes[0] as SoloNode, 2 * Math.max(1, left - 1)) : undefined;
  }

  private find(node: SoloNode, time: number): SoloNode {
    const { solo } = this;
    const left = time >> 1;
    const fit = this.afterRest(node, left);
    let kind = "fit";
    if (!fit) {
      const { outcomes, chances } = solo.waitsOf(node);
      const isFit = ({ state }: { state: State }, at: number): number => (state.isFit ? (chances[at] as number) : 0);
      const rest =
        this.isFinal && left <= 1
          ? this.numberOf(left * outcomes.reduce((sum, one, at) => sum + isFit(one, at), 0))
          : this.fate(outcomes, chances, 2 * Math.max(0, left - 1));
      kind = `${node.step} ${time} ${rest}`;
      for (const { option, nodes, outcomes } of time & 1 ? [] : solo.movesOf(node))
        kind += ` ${option.index}:${this.fate(nodes, outcomes.chances, time)}`;
    }
    if (!this.kinds.has(kind)) this.kinds.set(kind, fit ?? node);
    return this.kinds.get(kind) as SoloNode;
  }
}
