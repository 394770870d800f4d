import type { Sampler } from "../core/chance.ts";
import { isCounted } from "../core/scene.ts";
import type { Character } from "../core/world.ts";
import type { Group } from "./groups.ts";
import type { States } from "./states.ts";
import { Stepper } from "./stepper.ts";
import type { Timeline } from "./timeline.ts";
import { Tuples } from "./tuples.ts";

/** For each number of steps from 0, the chance of being fit once they have passed. */
export type Curve = Float64Array;

/** How a group's recovery goes under its standing orders. */
export interface Recovery {
  /** That all its members who count are fit. */
  fitBy: Curve;
  members: {
    fitBy: Curve;
    death: number;
    /** The group as it stands at the last step, in a likely case where this member is not fit. */
    stuckIn: readonly Character[] | undefined;
  }[];
}

/** One joint state of a group, between two steps. */
interface Node {
  /** Each state, and then the step that this one is like. */
  ids: number[];
  /** The members who are not fit. */
  unfit: number[];
  isFit: boolean;
  /** Nothing more can befall any member. */
  isOver: boolean;
  next: Node[] | undefined;
  chances: number[];
  mass: number;
  inflow: number;
}

/** Less than this cannot change a sum of chances, which holds about 16 digits. */
const NEGLIGIBLE = 1e-18;

function nodesOf(states: States, { cast, seats }: Group, timeline: Timeline): (ids: number[]) => Node {
  const { ruleset } = states;
  const counts = seats.map((seat) => isCounted(ruleset, cast[seat] as Character));
  return (ids) => {
    const unfit: number[] = [];
    let isOver = (ids[cast.length] as number) >= timeline.quietFrom;
    for (let member = 0; member < seats.length; member++) {
      const { isFit, character } = states.at(ids[seats[member] as number]);
      if (!isFit) unfit.push(member);
      isOver &&= isFit && ruleset.health.harm(character) === 0;
    }
    const isFit = !unfit.some((member) => counts[member]);
    return { ids, unfit, isFit, isOver, next: undefined, chances: [], mass: 0, inflow: 0 };
  };
}

/** Curves that start at 1 and lose the mass of the unfit, so that whoever is fit stays at exactly 1. */
class Curves {
  private readonly together: Curve;
  private readonly apart: Curve[];

  constructor(members: number, steps: number) {
    this.together = new Float64Array(steps + 1).fill(1);
    this.apart = Array.from({ length: members }, () => this.together.slice());
  }

  note({ unfit, isFit }: Node, step: number, mass: number): void {
    if (!isFit) this.together[step] = (this.together[step] as number) - mass;
    for (const member of unfit) {
      const curve = this.apart[member] as Curve;
      curve[step] = (curve[step] as number) - mass;
    }
  }

  recovery(states: States, { cast, seats }: Group, last: readonly Node[], scaled = withoutDust): Recovery {
    const members = this.apart.map((curve, member) => {
      let death = 0;
      let likeliest: Node | undefined;
      for (const node of last) {
        const { isDead, isFit } = states.at(node.ids[seats[member] as number]);
        if (isDead) death += node.mass;
        if (!isFit && node.mass > (likeliest?.mass ?? 0)) likeliest = node;
      }
      const stuckIn = likeliest?.ids.slice(0, cast.length).map((id) => states.at(id).character);
      return { fitBy: scaled(curve), death, stuckIn };
    });
    return { fitBy: scaled(this.together), members };
  }
}

/** What cannot happen is 0, and not the 1e-16 that subtraction leaves. */
const withoutDust = (curve: Curve): Curve => curve.map((chance) => (chance < 1e-13 ? 0 : chance));

/** Follows every way that the steps can go, merging equal states. */
export function exactRecovery(states: States, group: Group, timeline: Timeline): Recovery {
  const size = group.cast.length;
  const stepper = new Stepper(states, timeline, size, { blends: true });
  const nodeOf = nodesOf(states, group, timeline);
  const tuples = new Tuples(size + 1);
  const nodes: Node[] = [];
  const explore = (node: Node, step: number): Node[] => {
    const next: Node[] = [];
    stepper.each(node.ids, step, (ids, chance) => {
      ids[size] = timeline.likeStep(step + 1);
      const number = tuples.numberOf(ids);
      states.budget.spend(number === nodes.length ? 30 + 3 * size : 2 * size);
      if (number === nodes.length) nodes.push(nodeOf(ids));
      next.push(nodes[number] as Node);
      node.chances.push(chance);
    });
    return next;
  };

  const curves = new Curves(group.seats.length, timeline.steps);
  let present = [{ ...nodeOf([...group.cast.map((character) => states.of(character).id), 0]), mass: 1 }];
  for (let step = 0; ; step++) {
    const coming: Node[] = [];
    for (const node of present) {
      if (node.isOver) continue;
      const { mass } = node;
      curves.note(node, step, mass);
      if (step === timeline.steps) continue;
      node.next ??= explore(node, step);
      const { next, chances } = node;
      for (let at = 0; at < next.length; at++) {
        const to = next[at] as Node;
        const flow = mass * (chances[at] as number);
        if (flow < NEGLIGIBLE) continue;
        if (to.inflow === 0) coming.push(to);
        to.inflow += flow;
      }
    }
    if (step === timeline.steps || present.length === 0) break;
    states.budget.spend(present.length);
    for (const node of coming) {
      node.mass = node.inflow;
      node.inflow = 0;
    }
    present = coming;
  }
  return curves.recovery(states, group, present);
}

/** Plays a group's recovery for as long as `goesOn`, which is told the plays so far. */
export function sampledRecovery(
  states: States,
  group: Group,
  timeline: Timeline,
  sampler: Sampler,
  goesOn: (plays: number) => boolean,
): Recovery & { plays: number } {
  const size = group.cast.length;
  const stepper = new Stepper(states, timeline, size);
  const nodeOf = nodesOf(states, group, timeline);
  const start = [...group.cast.map((character) => states.of(character).id), 0];
  const counts = new Curves(group.seats.length, timeline.steps);
  const last: Node[] = [];
  do {
    const ids = start.slice();
    let node = nodeOf(ids);
    for (let step = 0; !node.isOver; step++) {
      counts.note(node, step, 1);
      if (step === timeline.steps) break;
      stepper.sample(ids, step, sampler);
      ids[size] = step + 1;
      node = nodeOf(ids);
    }
    last.push({ ...node, mass: 1 });
  } while (goesOn(last.length));

  const plays = last.length;
  const share = (curve: Curve): Curve => curve.map((left) => 1 - (1 - left) / plays);
  const { fitBy, members } = counts.recovery(states, group, last, share);
  return { fitBy, members: members.map((one) => ({ ...one, death: one.death / plays })), plays };
}

/** Multiplies `curve` by the chance of something independent of it. */
export function combine(curve: Curve, other: Curve): void {
  for (let step = 0; step < curve.length; step++) curve[step] = (curve[step] as number) * (other[step] as number);
}
