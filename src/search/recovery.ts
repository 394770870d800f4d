import { DAY, dayOf } from "../core/clock.ts";
import type { Dice } from "../core/dice.ts";
import { finishDay, partyIn } from "../core/party.ts";
import { isCounted } from "../core/ruleset.ts";
import type { CharacterOf, World } from "../core/world.ts";
import { Paths, type Sampler } from "./chance.ts";
import type { Group } from "./groups.ts";
import type { Modelled } from "./model.ts";
import { type State, type States, TabledParty } from "./states.ts";
import { Tuples } from "./tuples.ts";

/** For each number of day-ends from 0, the chance of being fit once they have passed. */
export type Curve = Float64Array;

/** How a group's recovery goes under its standing orders. */
export interface Recovery<W extends World> {
  /** That all its members who count are fit. */
  fitBy: Curve;
  members: {
    fitBy: Curve;
    death: number;
    /** The group as it stands on the last day, in a likely case where this member is not fit. */
    stuckIn: readonly CharacterOf<W>[] | undefined;
  }[];
}

/** Only steps roll, and a tabled party has its own dice for those. */
export const NO_DICE: Dice = {
  roll({ why }) {
    throw new Error(`${why} was rolled outside a step`);
  },
};

/** One joint state of a group, at a dawn. */
interface Node<W extends World> {
  states: State<W>[];
  isFit: boolean;
  /** The seats of the members who are not fit. */
  unfit: number[];
  next: Node<W>[] | undefined;
  chances: number[];
  mass: number;
  inflow: number;
}

/** Less than this cannot change a sum of chances, which holds about 16 digits. */
const NEGLIGIBLE = 1e-18;

/** Follows every way that the days can go, merging equal states. */
export function exactRecovery<W extends World>(states: States<W>, group: Group<W>, days: number): Recovery<W> {
  const { ruleset, budget } = states;
  const { members } = group;
  const start = [...members, ...group.standIns].map((character) => states.of(character));
  const counts = members.map((member) => isCounted(ruleset, member));
  const party = new TabledParty(states, start.length, ruleset.model.signal !== undefined);
  const scene = { ruleset, world: { ...states.world }, dice: NO_DICE };
  const tuples = new Tuples(start.length);
  const nodes: Node<W>[] = [];
  const paths = new Paths();
  const ids = start.map(({ id }) => id);

  const nodeOf = (states: State<W>[]): Node<W> => {
    const unfit: number[] = [];
    for (let seat = 0; seat < members.length; seat++) if (!states[seat]?.isFit) unfit.push(seat);
    const isFit = !unfit.some((seat) => counts[seat]);
    return { states, isFit, unfit, next: undefined, chances: [], mass: 0, inflow: 0 };
  };
  const explore = (node: Node<W>, minute: number): Node<W>[] => {
    const next: Node<W>[] = [];
    do {
      budget.spend(5 * ids.length + 10);
      for (let seat = 0; seat < ids.length; seat++) ids[seat] = (node.states[seat] as State<W>).id;
      party.seat(ids, paths);
      scene.world.minute = minute;
      finishDay(scene, party);
      const number = tuples.numberOf(ids);
      if (number === nodes.length) {
        budget.spend(30 + ids.length);
        nodes.push(nodeOf(ids.map((id) => states.all[id] as State<W>)));
      }
      next.push(nodes[number] as Node<W>);
      node.chances.push(paths.chance);
    } while (paths.next());
    return next;
  };

  // The curves start at 1 and lose the mass of the unfit, so that whoever is fit stays at exactly 1.
  const fitBy = new Float64Array(days + 1).fill(1);
  const curves = members.map(() => fitBy.slice());
  let present = [{ ...nodeOf(start), mass: 1 }];
  for (let day = 0; ; day++) {
    const coming: Node<W>[] = [];
    for (const node of present) {
      const { mass, unfit } = node;
      if (unfit.length === 0) continue;
      if (!node.isFit) fitBy[day] = (fitBy[day] as number) - mass;
      for (const seat of unfit) (curves[seat] as Curve)[day] = ((curves[seat] as Curve)[day] as number) - mass;
      if (day === days) continue;
      node.next ??= explore(node, day === 0 ? states.world.minute : 0);
      const { next, chances } = node;
      for (let at = 0; at < next.length; at++) {
        const to = next[at] as Node<W>;
        const flow = mass * (chances[at] as number);
        if (flow < NEGLIGIBLE) continue;
        if (to.inflow === 0) coming.push(to);
        to.inflow += flow;
      }
    }
    if (day === days || present.length === 0) break;
    budget.spend(present.length);
    for (const node of coming) {
      node.mass = node.inflow;
      node.inflow = 0;
    }
    present = coming;
  }

  return {
    fitBy: withoutDust(fitBy),
    members: curves.map((curve, seat) => {
      let death = 0;
      let likeliest: Node<W> | undefined;
      for (const node of present) {
        if (node.states[seat]?.isDead) death += node.mass;
        if (!node.states[seat]?.isFit && node.mass > (likeliest?.mass ?? 0)) likeliest = node;
      }
      return { fitBy: withoutDust(curve), death, stuckIn: likeliest?.states.map(({ character }) => character) };
    }),
  };
}

/** What cannot happen is 0, and not the 1e-16 that subtraction leaves. */
function withoutDust(curve: Curve): Curve {
  for (let day = 0; day < curve.length && (curve[day] as number) < 1e-13; day++) curve[day] = 0;
  return curve;
}

/** The day-ends that must pass before what lingers on a character is gone. */
export function lingersFor<W extends World>({ model }: Modelled<W>, character: CharacterOf<W>, minute: number): number {
  const lastEnd = model.lingering(character).reduce((last, { endsAt }) => Math.max(last, endsAt), minute);
  return lastEnd === minute ? 0 : Math.ceil(lastEnd / DAY) - dayOf(minute) + 1;
}

export interface Play {
  /** For each character, the day-ends that passed until they were fit: Infinity if they never were. */
  fitOn: number[];
  /** In a budget's steps. */
  work: number;
}

/** One play of the real rules, which changes `world`. */
export function playOut<W extends World>(ruleset: Modelled<W>, world: W, days: number, luck: Sampler): Play {
  const scene = { ruleset, world, dice: luck };
  const party = partyIn(scene);
  const { characters } = world;
  const fitOn = characters.map(() => Number.POSITIVE_INFINITY);
  const rolled = luck.rolled;
  let day = 0;
  for (; ; day++) {
    let waiting = 0;
    characters.forEach((character, seat) => {
      if (ruleset.isFit(character)) fitOn[seat] = Math.min(day, fitOn[seat] as number);
      else if (!ruleset.isDead(character)) waiting++;
    });
    if (waiting === 0 || day === days) break;
    finishDay(scene, party);
  }
  return { fitOn, work: 6 * (day + 3) * (characters.length + 1) + (luck.rolled - rolled) };
}

/** Turns a count of the plays that became fit on each day into a curve. */
export function curveOf(onDay: Float64Array, plays: number): Curve {
  let sum = 0;
  return onDay.map((amount) => {
    sum += amount;
    return sum / plays;
  });
}

export function addTo(onDay: Float64Array, day: number, amount = 1): void {
  if (day < onDay.length) onDay[day] = (onDay[day] as number) + amount;
}

/** Multiplies `curve` by the chance of something independent of it. */
export function combine(curve: Curve, other: Curve): void {
  for (let day = 0; day < curve.length; day++) curve[day] = (curve[day] as number) * (other[day] as number);
}
