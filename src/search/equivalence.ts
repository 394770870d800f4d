import type { Solo, SoloNode } from "./solo.ts";
import type { State } from "./states.ts";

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
  /** By node and time. */
  private readonly known: (SoloNode | undefined)[] = [];
  private readonly kinds = new Map<string, SoloNode>();

  constructor(solo: Solo) {
    this.solo = solo;
  }

  /** The state that stands for all of this one's kind. */
  of(state: State, step: number, time: number): State {
    return this.like(this.solo.nodeOf(state, step), time).state;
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

  private find(node: SoloNode, time: number): SoloNode {
    const { solo } = this;
    const fate = (nodes: readonly SoloNode[], chances: readonly number[]): string => {
      let text = "";
      for (let at = 0; at < nodes.length; at++)
        text += `${this.like(nodes[at] as SoloNode, ANY_TIME).index}@${Math.round((chances[at] as number) * 2 ** 50)},`;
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
