import type { Character } from "../core/world.ts";
import { type Decision, type Game, type Opening, type Policy, type Position, remembering } from "./game.ts";
import { type Solo, type SoloMove, type SoloNode, soloOf } from "./solo.ts";
import type { State } from "./states.ts";

/** What a rule of thumb holds dear. All is measured in steps of the party's time. */
export interface Weights {
  /** The count by which the others are expected to be fit. Being sooner gains little. */
  target: number;
  /** What missing the target costs in itself. */
  deadline: number;
  /** What a coin is worth, and the dearest thing that may be bought. */
  coin: number;
  dearest: number;
  /** What a point of drain costs. */
  drain: number;
  /** It leaves the casts to something else. */
  castsNothing?: boolean;
  /** By seat, the shared moves that a patient can count on in each later step. */
  shares: readonly number[];
}

export const plainWeights = (game: Game, target: number): Weights => ({
  target,
  deadline: 0,
  coin: 0,
  dearest: 0,
  drain: 0.01,
  shares: new Array(game.size).fill(0),
});

/** Sooner is better for everyone, even if the party is no sooner fit. */
const HASTE = 0.03;
/** A shared move that is put off may not be there to have. */
const DELAY = 0.02;
/** What a point of harm costs for a step. It settles what whole days leave tied. */
const HURT = 1e-4;
const MOST_USES = 3;
/** What it is worth that a healer is better able. */
const ABLER = 0.15;
const NPC_WEIGHT = 0.01;
const NOTHING = 1e-7;

/** A free opening comes before any that is paid for, and then the one that gains most. */
export interface Ranked extends Decision {
  readonly gain: number;
  /** Its cost, with that of whatever it is done for. */
  readonly outlay?: number;
}

/** Even a free night elsewhere takes a patient from the party's own help, so that is given first. */
const isPaid = ({ cost, option }: Opening): boolean => cost > 0 || option.help.kind === "lodging";

/**
 * A rule of thumb. It values each patient's state by the best that could be done for them alone, and takes the move
 * that adds most. Being late weighs more the later it is, so help goes to whoever keeps the party waiting.
 */
export class Priorities {
  readonly policy: Policy;
  private readonly game: Game;
  private readonly solos: Solo[] = [];
  private readonly weights: Weights;
  private readonly penalties: number[] = [];
  /** By seat, node, and then count and uses. */
  private readonly values: (number | undefined)[][][];

  constructor(game: Game, weights: Weights) {
    this.game = game;
    this.weights = weights;
    this.policy = remembering(game, (position) => this.decide(position));
    this.values = game.states.world.characters.map(() => []);
    const { target, deadline } = weights;
    for (let count = 0, sum = 0; count <= game.timeline.steps + 1; count++) {
      this.penalties.push(sum + (count > target ? deadline : 0));
      // The chance that the others are waiting for this patient, roughly.
      const late = count + 0.5 - target;
      sum += HASTE + 1 / (1 + Math.exp(-1.5 * late)) + 0.1 * Math.min(10, Math.max(0, late));
    }
  }

  private decide(position: Position): Decision | undefined {
    const openings = this.game
      .openings(position)
      .filter(({ option }) => !(this.weights.castsNothing && option.shortcut));
    const isUrgent = this.game.isUrgent(openings);
    for (const ranked of this.ranked(position, openings)) {
      if (ranked.gain <= 0 && !isUrgent) break;
      const confirmed = this.game.confirmed(position, ranked);
      if (confirmed) return confirmed;
    }
    return undefined;
  }

  /** The best first. One that is not worth taking has no gain above 0. */
  ranked(position: Position, openings: readonly Opening[]): Ranked[] {
    const order = (one: Ranked): number => (one.gain <= 0 ? 2 : Number(isPaid(one)));
    const free = openings.filter((one) => !isPaid(one)).map((opening) => this.weigh(position, opening));
    const paid = openings.filter(isPaid);
    // Paid help is weighed only once the free help is used up.
    const isFreeLeft = free.some(({ gain, option }) => gain > 0 && !option.settles);
    const all = [
      ...free,
      ...paid.map((opening) => (isFreeLeft ? { ...opening, gain: 0 } : this.weigh(position, opening))),
    ];
    const worth = ({ gain, outlay }: Ranked): number => (gain > 0 && outlay ? gain / outlay : gain);
    return all.sort((a, b) => order(a) - order(b) || worth(b) - worth(a));
  }

  private weigh(position: Position, opening: Opening): Ranked {
    const { game, weights } = this;
    const { option, outcomes, cost } = opening;
    const { chances, starts, patients, tolls, changes } = outcomes;
    const seat = option.patient;
    if (cost > weights.dearest) return { ...opening, gain: 0 };
    const before = game.stateAt(position, seat);
    const count = game.countAt(position);
    const step = game.stepAt(position);
    const solo = this.soloAt(seat);
    const weight = before.character.npc ? NPC_WEIGHT : 1;
    let outlay = cost;
    const costOf = (outcome: number): number => {
      const [patient, toll, paid] = [patients[outcome] as State, tolls[outcome], changes?.[outcome]?.cost ?? 0];
      const node = solo.nodeOf(patient, step, isPaid(opening) ? option.settles : 0);
      const goods =
        option.help.kind === "lodging" ? this.goodsAfter(seat, node, count, game.coinAt(position) - cost) : undefined;
      outlay = cost + (goods?.price ?? 0);
      const after = goods?.value ?? (cost > 0 ? this.best(seat, node, count, 0) : this.waiting(seat, node, count));
      const drain = typeof toll === "number" ? toll * weights.drain * weight : 0;
      return weight * after + drain + paid * weights.coin - (this.isAbler(seat, before, patient) ? ABLER : 0);
    };
    let gain = weight * this.waiting(seat, solo.nodeOf(before, step), count) - NOTHING;
    let picks: number[] | undefined;
    for (let roll = 0; roll < chances.length; roll++) {
      const usual = starts[roll] as number;
      let least = costOf(usual);
      for (let other = usual + 1; other < (starts[roll + 1] as number); other++) {
        const rival = (tolls[other] as number) <= (tolls[usual] as number) ? costOf(other) : least;
        if (rival >= least - NOTHING) continue;
        least = rival;
        picks ??= starts.slice(0, -1);
        picks[roll] = other;
      }
      gain -= (chances[roll] as number) * least;
    }
    game.budget.spend(8 + 3 * patients.length);
    return { option, outcomes, cost, picks, gain, outlay };
  }

  /** A night's lodging can make way for the place's goods. Gives the best of them that `left` can buy. */
  private goodsAfter(seat: number, node: SoloNode, count: number, left: number): { value: number; price: number } {
    let best = { value: this.best(seat, node, count, 0), price: 0 };
    for (const move of this.soloAt(seat).movesOf(node)) {
      const { price, changes } = move.outcomes;
      if (!move.option.isGoods || changes?.[0]?.takes || price > Math.min(left, this.weights.dearest)) continue;
      const value = this.afterMove(seat, move, count, 1);
      if (value < best.value) best = { value, price };
    }
    return best;
  }

  private isAbler(seat: number, before: State, after: State): boolean {
    const { ruleset, isHealer, states } = this.game;
    if (!isHealer[seat]) return false;
    if (before.isOut) return !after.isOut;
    const penalty = ({ character }: State): number => ruleset.health.penalty(character, states.world.settings);
    return !ruleset.hints.isSteady && penalty(after) < penalty(before);
  }

  private soloAt(seat: number): Solo {
    this.solos[seat] ??= soloOf(this.game, seat);
    return this.solos[seat];
  }

  private slotsOf(seat: number, { index }: SoloNode): (number | undefined)[] {
    const byNode = this.values[seat] as (number | undefined)[][];
    while (byNode.length <= index) byNode.push([]);
    return byNode[index] as (number | undefined)[];
  }

  /** Someone who is not fit in time is still the better for being less hurt. */
  private never(character: Character): number {
    const { health } = this.game.ruleset;
    const harm = health.harm(character);
    return (this.penalties.at(-1) as number) + (health.isDead(character) ? 100 : (10 * harm) / (harm + 10));
  }

  /** What a patient's state costs if nothing more is done in this step. */
  private waiting(seat: number, node: SoloNode, count: number): number {
    const { state } = node;
    if (state.isFit) return this.penalties[count] as number;
    if (state.isDead || count > this.game.timeline.steps) return this.never(state.character);
    const slots = this.slotsOf(seat, node);
    const slot = count * (MOST_USES + 2);
    if (slots[slot] === undefined) {
      const { outcomes, chances } = this.soloAt(seat).waitsOf(node);
      const ended = Math.max(1, count);
      const share = this.weights.shares[seat] as number;
      const uses = Math.min(MOST_USES, Math.round(share * (ended + 1)) - Math.round(share * ended));
      let mean = HURT * this.game.ruleset.health.harm(state.character);
      for (let at = 0; at < outcomes.length; at++) {
        const next = outcomes[at] as SoloNode;
        mean +=
          (chances[at] as number) *
          (next.state.isFit ? (this.penalties[ended] as number) : this.best(seat, next, ended + 1, uses));
      }
      this.game.budget.spend(4 + outcomes.length);
      slots[slot] = mean;
    }
    return slots[slot];
  }

  /** The same with the best of this step's moves, of which `uses` may be shared ones. */
  private best(seat: number, node: SoloNode, count: number, uses: number): number {
    const { state } = node;
    if (state.isFit || state.isDead || count > this.game.timeline.steps) return this.waiting(seat, node, count);
    const slots = this.slotsOf(seat, node);
    const slot = count * (MOST_USES + 2) + 1 + uses;
    if (slots[slot] === undefined) {
      let best = this.waiting(seat, node, count);
      // A move that changes nothing can lead back here.
      slots[slot] = best;
      for (const move of this.soloAt(seat).routineOf(node)) {
        if (move.outcomes.price <= this.weights.dearest && (uses > 0 || !move.isShared))
          best = Math.min(best, this.afterMove(seat, move, count, uses));
      }
      slots[slot] = best;
    }
    return slots[slot];
  }

  private afterMove(
    seat: number,
    { outcomes: { chances, starts, tolls }, nodes, cost, isShared }: SoloMove,
    count: number,
    uses: number,
  ): number {
    const { weights } = this;
    let mean = cost * weights.coin + (isShared ? DELAY : NOTHING);
    for (let at = 0; at < chances.length; at++) {
      const toll = tolls[starts[at] as number];
      const after = this.best(seat, nodes[starts[at] as number] as SoloNode, count, isShared ? uses - 1 : uses);
      mean += (chances[at] as number) * (after + (typeof toll === "number" ? toll * weights.drain : 0));
    }
    this.game.budget.spend(2 + chances.length);
    return mean;
  }
}
