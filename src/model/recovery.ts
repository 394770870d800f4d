import type { Sampler } from "../core/chance.ts";
import type { Distribution } from "../core/distribution.ts";
import { LIMITS } from "../core/limits.ts";
import { isCounted } from "../core/scene.ts";
import type { Character } from "../core/world.ts";
import type { Group } from "./groups.ts";
import type { State, States } from "./states.ts";
import { isAtEnd, type Midway, Stepper } from "./stepper.ts";
import type { Span, Timeline } from "./timeline.ts";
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
  ids: number[];
  /** The members who are not fit. */
  unfit: number[];
  isFit: boolean;
  /** Once no event is left, nothing more can befall any member. */
  isHealed: boolean;
  /** Where it leads in a step that is like step `twin`. */
  next: Ways | undefined;
  twin: number;
  /** What it comes apart into, if it holds a blend that is examined. */
  parts: Ways | undefined;
  mass: number;
  inflow: number;
}

/** A joint state partway through a step. Many nodes can lead through one, as when a roll is made every hour. */
interface Junction extends Midway {
  /** The span that it lies in. */
  twin: number;
  next: Ways | undefined;
  inflow: number;
}

interface Ways {
  nodes: Node[];
  chances: number[];
  through?: { junction: Junction; chance: number }[];
}

/** Less than this cannot change a sum of chances, which holds about 16 digits. */
const NEGLIGIBLE = 1e-18;

const startOf = (states: States, { cast, stores }: Group): number[] => [
  ...cast.map((character) => states.of(character).id),
  ...(stores ? [states.stores.numberOf({ ...states.world, ...stores })] : []),
];

const stepperFor = (states: States, { cast, stores }: Group, { events }: Timeline, blends: boolean): Stepper =>
  new Stepper(states, cast.length, { blends, keepsStores: !!stores, lastEvent: events.at(-1) });

function nodesOf(states: States, { cast, seats }: Group): (ids: number[]) => Node {
  const { ruleset } = states;
  const counts = seats.map((seat) => isCounted(ruleset, cast[seat] as Character));
  return (ids) => {
    const unfit: number[] = [];
    let isHealed = true;
    for (let member = 0; member < seats.length; member++) {
      const { isFit, character } = states.at(ids[seats[member] as number]);
      if (!isFit) unfit.push(member);
      isHealed &&=
        isFit && ruleset.health.harm(character) === 0 && (ruleset.health.staysFit?.(character, states.world) ?? true);
    }
    const isFit = !unfit.some((member) => counts[member]);
    return { ids, unfit, isFit, isHealed, next: undefined, twin: -1, parts: undefined, mass: 0, inflow: 0 };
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

/** A group's joint states and the ways between them, each found when it is first needed. */
class Graph {
  private readonly states: States;
  private readonly stepper: Stepper;
  private readonly timeline: Timeline;
  private readonly nodeOf: (ids: number[]) => Node;
  private readonly tuples: Tuples;
  private readonly nodes: Node[] = [];
  /** Seats that have been examined. Blending them again would only keep equal states apart. */
  private readonly examined: number[] = [];
  /** The span that is being explored, and its junctions. */
  private stretch: { twin: number; span: Span; tuples: Tuples; junctions: Junction[] } | undefined;

  constructor(states: States, group: Group, timeline: Timeline) {
    this.states = states;
    this.stepper = stepperFor(states, group, timeline, true);
    this.timeline = timeline;
    this.nodeOf = nodesOf(states, group);
    this.tuples = new Tuples(startOf(states, group).length);
  }

  nodeAt(ids: number[]): Node {
    const { nodes } = this;
    const number = this.tuples.numberOf(ids);
    this.states.meter.add(number === nodes.length ? 30 + 3 * ids.length : ids.length);
    if (number === nodes.length) nodes.push(this.nodeOf(ids.slice()));
    return nodes[number] as Node;
  }

  /** Gives a node its ways through such a step, or else its parts. */
  explore(node: Node, twin: number): void {
    if (node.parts || node.twin === twin) return;
    const ways: Ways = { nodes: [], chances: [] };
    const blendAt = (seat: number): State["blend"] => this.states.at(node.ids[seat]).blend;
    const start = { ids: node.ids, minute: this.timeline.minuteAt(twin), done: 0, chance: 1, paid: 0 };
    const seat = this.examined.find(blendAt) ?? this.hop(start, twin, node.ids, ways);
    if (seat === undefined) {
      node.twin = twin;
      node.next = ways;
      return;
    }
    if (!this.examined.includes(seat)) this.examined.push(seat);
    const { outcomes, chances } = blendAt(seat) as Distribution<State>;
    const ids = node.ids.slice();
    const nodes = outcomes.map(({ id }) => {
      ids[seat] = id;
      return this.nodeAt(ids);
    });
    node.parts = { nodes, chances: chances as number[] };
  }

  private hop(from: Midway, twin: number, first: readonly number[], ways: Ways): number | undefined {
    if (this.stretch?.twin !== twin) {
      const tuples = new Tuples(from.ids.length + 2);
      this.stretch = { twin, span: this.timeline.spanOf(twin), tuples, junctions: [] };
    }
    const { span, tuples, junctions } = this.stretch;
    return this.stepper.hop(from, span, first, (to) => {
      const { ids, minute, done, chance } = to;
      if (isAtEnd(to, span)) {
        ways.nodes.push(this.nodeAt(ids));
        ways.chances.push(chance);
        return;
      }
      const number = tuples.numberOf([minute - span.from, done, ...ids]);
      this.states.meter.add(number === junctions.length ? 30 + 3 * ids.length : 6 + ids.length);
      junctions[number] ??= { ids, minute, done, chance: 1, paid: 0, twin, next: undefined, inflow: 0 };
      ways.through ??= [];
      ways.through.push({ junction: junctions[number], chance });
    });
  }

  /** Carries each node's mass through a step, the earliest junction first. Returns the nodes that it reaches. */
  carry(from: readonly Node[]): Node[] {
    const reached: Node[] = [];
    const waiting = new Map<number, Junction[]>();
    const pour = (mass: number, ways: Ways): void => {
      flow(mass, ways, reached);
      if (!ways.through) return;
      this.states.meter.add((ways.through.length + ways.nodes.length) / 8);
      for (const { junction, chance } of ways.through) {
        if (mass * chance < NEGLIGIBLE) continue;
        if (junction.inflow === 0) {
          const order = junction.minute + junction.done / (LIMITS.stepsToCome + 1);
          if (!waiting.get(order)?.push(junction)) waiting.set(order, [junction]);
        }
        junction.inflow += mass * chance;
      }
    };
    for (const node of from) pour(node.mass, node.next as Ways);
    while (waiting.size > 0) {
      const order = Math.min(...waiting.keys());
      const junctions = waiting.get(order) as Junction[];
      this.states.meter.add(waiting.size / 8);
      waiting.delete(order);
      for (const junction of junctions) {
        const { inflow } = junction;
        junction.inflow = 0;
        if (!junction.next) {
          junction.next = { nodes: [], chances: [] };
          this.hop(junction, junction.twin, [], junction.next);
        }
        pour(inflow, junction.next);
      }
    }
    return reached;
  }
}

/** Adds to the inflow of each node that `ways` lead to, and lists those that had none. */
function flow(mass: number, { nodes, chances }: Ways, reached: Node[]): void {
  for (let at = 0; at < nodes.length; at++) {
    const to = nodes[at] as Node;
    const share = mass * (chances[at] as number);
    if (share < NEGLIGIBLE) continue;
    if (to.inflow === 0) reached.push(to);
    to.inflow += share;
  }
}

/** Follows every way that the steps can go, merging equal states. */
export function exactRecovery(states: States, group: Group, timeline: Timeline): Recovery {
  const graph = new Graph(states, group, timeline);
  const curves = new Curves(group.seats.length, timeline.steps);
  const start = graph.nodeAt(startOf(states, group));
  start.inflow = 1;
  let present = [start];
  for (let step = 0; ; step++) {
    const isLast = step === timeline.steps;
    const isOver = (node: Node): boolean => node.isHealed && step >= timeline.quietFrom;
    const twin = timeline.twinOf(step);
    const whole: Node[] = [];
    // The list grows as it is read, by the parts of the nodes that have some.
    for (const node of present) {
      if (!isLast && !isOver(node)) graph.explore(node, twin);
      if (!node.parts) whole.push(node);
      else {
        states.meter.add(node.parts.nodes.length / 8);
        flow(node.inflow, node.parts, present);
        node.inflow = 0;
      }
    }
    for (const node of whole) {
      node.mass = node.inflow;
      node.inflow = 0;
    }
    const open = whole.filter((node) => !isOver(node));
    for (const node of open) curves.note(node, step, node.mass);
    if (isLast || whole.length === 0) return curves.recovery(states, group, whole);
    states.meter.add(whole.length);
    present = graph.carry(open);
  }
}

/** Plays a group's recovery for as long as `goesOn`, which is told the plays so far. */
export function sampledRecovery(
  states: States,
  group: Group,
  timeline: Timeline,
  sampler: Sampler,
  goesOn: (plays: number) => boolean,
): Recovery & { plays: number } {
  const stepper = stepperFor(states, group, timeline, false);
  const nodeOf = nodesOf(states, group);
  const start = startOf(states, group);
  const counts = new Curves(group.seats.length, timeline.steps);
  const last: Node[] = [];
  do {
    const ids = start.slice();
    let node = nodeOf(ids);
    for (let step = 0; !node.isHealed || step < timeline.quietFrom; step++) {
      counts.note(node, step, 1);
      if (step === timeline.steps) break;
      stepper.sample(ids, timeline.spanOf(timeline.likeStep(step)), sampler);
      node = nodeOf(ids);
    }
    last.push({ ...node, mass: 1 });
  } while (goesOn(last.length));

  const plays = last.length;
  const share = (curve: Curve): Curve => curve.map((left) => 1 - (1 - left) / plays);
  const { fitBy, members } = counts.recovery(states, group, last, share);
  return { fitBy, members: members.map((one) => ({ ...one, death: one.death / plays })), plays };
}

/** The mean number of steps until fit, counting at most to the curve's end. */
export function stepsUntilFit(curve: Curve): number {
  let steps = 0;
  for (let step = 0; step < curve.length - 1; step++) steps += 1 - (curve[step] as number);
  return steps;
}

/** Multiplies `curve` by the chance of something independent of it. */
export function combine(curve: Curve, other: Curve): void {
  for (let step = 0; step < curve.length; step++) curve[step] = (curve[step] as number) * (other[step] as number);
}
