import type { Solo, SoloNode } from "./solo.ts";
import { PerState, type States } from "./states.ts";

/** The less that can still happen in a step, the more states are alike. */
export const ANY_TIME = 0;
/** Being fit now counts no better than being fit when the step ends. */
export const MIDWAY = 1;
/** No move is left in this step. */
export const SPENT = 2;

/**
 * Merges a patient's states that fare alike under every run of moves and steps.
 * For someone who will be healed long before the 28th day, for instance, the count of days makes no difference.
 */
export class Equivalence {
  private readonly solo: Solo;
  private readonly states: States;
  /** By node and time. */
  private readonly known: (SoloNode | undefined)[] = [];
  private readonly chances = new Map<number, number>();
  private readonly kinds = new Map<string, SoloNode>();

  /** By step and time. */
  private readonly byState: PerState<number>[] = [];

  constructor(solo: Solo, states: States) {
    this.solo = solo;
    this.states = states;
  }

  /** The state that stands for all of this one's kind. */
  of(id: number | undefined, step: number, time: number): number {
    return (this.byState[3 * step + time] ?? this.at(step, time)).of(id);
  }

  private at(step: number, time: number): PerState<number> {
    // Someone who is ready may still be hurt, and help for them must not lead back to the state that it left.
    const likes = new PerState(this.states, (state) =>
      state.isFit && this.states.ruleset.health.harm(state.character) > 0
        ? state.id
        : this.like(this.solo.nodeOf(state, step), time).state.id,
    );
    this.byState[3 * step + time] = likes;
    return likes;
  }

  private like(node: SoloNode, time: number): SoloNode {
    const { known } = this;
    const at = 3 * node.index + time;
    if (known[at] === undefined) {
      while (known.length < at) known.push(undefined); // A list with gaps is slow.
      known[at] = node; // A move that changes nothing leads back here.
      known[at] = this.find(node, time);
    }
    return known[at];
  }

  /** A chance is slow to write out, so it is given a number. */
  private numberOf(chance: number): number {
    const rounded = Math.round(chance * 2 ** 50);
    if (!this.chances.has(rounded)) this.chances.set(rounded, this.chances.size);
    return this.chances.get(rounded) as number;
  }

  private find(node: SoloNode, time: number): SoloNode {
    const { solo } = this;
    const fate = (nodes: readonly SoloNode[], chances: readonly number[]): string => {
      let text = "";
      for (let at = 0; at < nodes.length; at++)
        text += `${this.like(nodes[at] as SoloNode, ANY_TIME).index}@${this.numberOf(chances[at] as number)},`;
      return text;
    };
    let kind = "fit";
    if (!node.state.isFit) {
      const waits = solo.waitsOf(node);
      if (time !== ANY_TIME && waits.outcomes.every(({ state }) => state.isFit))
        return this.like(waits.outcomes[0] as SoloNode, ANY_TIME);
      if (time === MIDWAY) return this.like(node, ANY_TIME);
      kind = `${node.step} ${time} ${fate(waits.outcomes, waits.chances)}`;
      for (const { option, nodes, outcomes } of time === SPENT ? [] : solo.movesOf(node)) {
        kind += ` ${option.index}:${fate(nodes, outcomes.chances)}`;
      }
    }
    if (!this.kinds.has(kind)) this.kinds.set(kind, node);
    return this.kinds.get(kind) as SoloNode;
  }
}
