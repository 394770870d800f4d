import { MIDDLING, Sampler } from "../core/chance.ts";
import { isQuick } from "../core/clock.ts";
import { Tally } from "../core/distribution.ts";
import { healersOf, withOrders } from "../core/orders.ts";
import { type Character, seatWithId } from "../core/world.ts";
import { PerState, type State, type States } from "../model/states.ts";
import { Stepper } from "../model/stepper.ts";
import type { Span } from "../model/timeline.ts";

/** How one patient would fare with no more help than their standing orders. It guides policies, and is never reported. */
export interface Prognosis {
  /** The chance of being ready after `delay` ticks, after one more, and so on. */
  readonly delay: number;
  readonly chances: readonly number[];
  /** The chance that it takes longer still, and how long that counts as: the worse the harm, the longer. */
  readonly never: number;
  readonly neverTicks: number;
  /** The mean of all those. */
  readonly ticks: number;
  /** Their harm, added up over the ticks. It tells apart what whole ticks leave tied. */
  readonly ache: number;
  /** The chance of death, a little less the later that comes, and the chance that it comes in this tick. */
  readonly risk: number;
  readonly diesNow: number;
  /** What the routine costs until they are ready. */
  readonly price: number;
}

/** What is arranged for a patient at each tick, if that helps: their state after it, and its price. */
export type Routine = (patient: State, like: number) => { state: State; price: number } | undefined;

const LONGEST = 60;
const TICKS_A_HARM = 4;
/** The work that one patient's spans may take, followed through every roll. After that a few plays stand for each. */
const [THOROUGH, PLAYS] = [2_000_000, 6];
/** The same for a single short span in which the rolls of several orders multiply. */
const ONE_SPAN = 30_000;
const RISK_KEPT = 0.999;
const ACHE_KEPT = 0.9;

const READY: Prognosis = {
  delay: 0,
  chances: [1],
  never: 0,
  neverTicks: 0,
  ticks: 0,
  ache: 0,
  risk: 0,
  diesNow: 0,
  price: 0,
};

function stuckWith(harm: number, risk = 0): Prognosis {
  const ticks = LONGEST + TICKS_A_HARM * harm + 10 * LONGEST * risk;
  return {
    delay: 0,
    chances: [],
    never: 1,
    neverTicks: ticks,
    ticks,
    ache: harm / (1 - ACHE_KEPT),
    risk,
    diesNow: 0,
    price: 0,
  };
}

/** One tick before these prognoses. What their chances leave over is the chance that nothing changes. */
function before(later: readonly Prognosis[], shares: readonly number[], harm: number, diesNow: number): Prognosis {
  let [moves, delay, never, neverTicks, ache, risk, price] = [0, Number.POSITIVE_INFINITY, 0, 0, 0, 0, 0];
  later.forEach((one, at) => {
    const share = shares[at] as number;
    moves += share;
    if (one.chances.length > 0) delay = Math.min(delay, one.delay);
    never += share * one.never;
    neverTicks += share * one.never * one.neverTicks;
    ache += share * one.ache;
    risk += share * one.risk;
    price += share * one.price;
  });
  if (moves < 1e-9) return stuckWith(harm);
  const stays = moves > 1 - 1e-9 ? 0 : 1 - moves;
  let chances = (later[0] as Prognosis).chances;
  if (later.length > 1 || stays > 0) {
    const sums: number[] = [];
    later.forEach((one, at) => {
      for (let tick = 0, to = one.delay - delay; tick < one.chances.length && to < LONGEST; tick++, to++) {
        while (sums.length <= to) sums.push(0);
        sums[to] = (sums[to] as number) + (shares[at] as number) * (one.chances[tick] as number);
      }
    });
    for (let tick = 1; tick < LONGEST && (tick < sums.length || stays * (sums[tick - 1] ?? 0) > 1e-5); tick++)
      sums[tick] = (sums[tick] ?? 0) + stays * (sums[tick - 1] as number);
    chances = sums;
  }
  delay = chances.length > 0 ? delay + 1 : 0;
  let [reached, ticks] = [0, 0];
  for (let tick = 0; tick < chances.length; tick++) {
    reached += chances[tick] as number;
    ticks += (delay + tick) * (chances[tick] as number);
  }
  const left = reached > 0.999 && never === 0 ? 0 : 1 - reached;
  const longest = never > 0 ? neverTicks / never : delay + stuckWith(harm).ticks;
  return {
    delay,
    chances,
    never: left,
    neverTicks: longest,
    ticks: ticks + left * longest,
    ache: (harm + ACHE_KEPT * ache) / (1 - ACHE_KEPT * stays),
    risk: (RISK_KEPT * risk) / moves,
    diesNow,
    price: price / moves,
  };
}

/** Where one span takes a patient, with their healers taken to be unhurt. All prognoses share it. */
export class Nights {
  readonly states: States;
  readonly spans: readonly Span[];
  /** By span, everyone's state, unhurt and where the steps to come have put them. */
  readonly company: number[][] = [];
  /** Some span has been sampled, so a rare death may have been missed. */
  isRough = false;
  /** By seat. */
  private readonly work: number[] = [];
  private readonly sampler = new Sampler(0);
  private readonly known: PerState<Tally<State>>[];
  private readonly steppers: Stepper[] = [];

  /** The `carers` are taken to stay as they are. */
  constructor(states: States, spans: readonly Span[], carers: readonly State[] = []) {
    const { ruleset, world } = states;
    const { health } = ruleset;
    const unhurt = (one: Character): number => {
      const given = carers.find(({ character }) => character.id === one.id)?.character;
      const { place, activity } = one;
      const taken = given ? { ...given, place, activity } : health.isDead(one) ? one : (health.restored?.(one) ?? one);
      return states.of(withOrders(ruleset, taken, () => false)).id;
    };
    let characters = world.characters;
    for (const span of spans) {
      const ids = characters.map(unhurt);
      this.company.push(ids.slice());
      new Stepper(states, ids.length).sample(ids, span, MIDDLING);
      characters = ids.map((id) => states.at(id).character);
    }
    this.states = states;
    this.spans = spans;
    this.known = spans.map((_, like) => new PerState(states, (state) => this.learn(state, like)));
  }

  after(state: State, like: number): Tally<State> {
    return (this.known[like] as PerState<Tally<State>>).of(state.id);
  }

  private learn(state: State, like: number): Tally<State> {
    const { states } = this;
    const { ruleset, world } = states;
    const { character } = state;
    const own = seatWithId(world.characters, character.id);
    const seats = new Set([own, ...healersOf(ruleset, character).map((id) => seatWithId(world.characters, id))]);
    // Someone who cannot look after themselves is not left alone.
    if (state.isOut)
      seats.add(
        world.characters.findIndex(
          (one) => one.place === character.place && !ruleset.health.isOut(one, world.settings),
        ),
      );
    seats.delete(-1);
    const ids = [...seats]
      .sort((a, b) => a - b)
      .map((seat) => (seat === own ? state.id : (this.company[like]?.[seat] as number)));
    const at = ids.indexOf(state.id);
    const [span, { used }] = [this.spans[like] as Span, states.meter];
    this.steppers[ids.length] ??= new Stepper(states, ids.length);
    const stepper = this.steppers[ids.length] as Stepper;
    const thoroughly = (): Tally<State> => {
      const all = new Tally<State>();
      stepper.each(ids, span, (next, chance) => all.add(states.at(next[at]), chance));
      return all;
    };
    const work = this.work[own] ?? 0;
    const most =
      isQuick(span.to - span.from) && healersOf(ruleset, character).length > 0 ? ONE_SPAN : Number.POSITIVE_INFINITY;
    const exact = work < THOROUGH ? states.meter.within(most, thoroughly) : undefined;
    const tally = exact ?? new Tally<State>();
    for (let play = 0; !exact && play < PLAYS; play++) {
      const next = ids.slice();
      stepper.sample(next, span, this.sampler);
      tally.add(states.at(next[at]), 1 / PLAYS);
      this.isRough = true;
    }
    this.work[own] = exact ? work + states.meter.used - used : THOROUGH;
    return tally;
  }
}

/** Each state's prognosis under one routine, or none. */
export class Prognoses {
  readonly nights: Nights;
  private readonly routine: Routine | undefined;
  /** By span and state. Null while it is being worked out. */
  private readonly known: Map<number, Prognosis | null>[];
  private readonly knownAhead: Map<number, Prognosis>[];
  private depth = 0;

  constructor(nights: Nights, routine?: Routine) {
    this.nights = nights;
    this.routine = routine;
    this.known = nights.spans.map(() => new Map());
    this.knownAhead = nights.spans.map(() => new Map());
  }

  /** With this tick's routine still to come. */
  ahead(state: State, like: number): Prognosis {
    const known = this.knownAhead[like] as Map<number, Prognosis>;
    if (!this.routine || state.isFit) return this.of(state, like);
    if (!known.has(state.id)) known.set(state.id, this.withRoutine(state, like));
    return known.get(state.id) as Prognosis;
  }

  private withRoutine(state: State, like: number): Prognosis {
    const plain = this.of(state, like);
    const arranged = this.routine?.(state, like);
    if (!arranged) return plain;
    const helped = this.of(arranged.state, like);
    const helps = helped.ticks < plain.ticks - 0.01 || (helped.ticks <= plain.ticks && helped.ache < plain.ache - 0.01);
    return helps ? { ...helped, price: helped.price + arranged.price } : plain;
  }

  /** With nothing more done in this tick. */
  of(state: State, like: number): Prognosis {
    if (state.isFit) return READY;
    const known = this.known[like] as Map<number, Prognosis | null>;
    const found = known.get(state.id);
    if (found) return found;
    const harm = this.nights.states.ruleset.health.harm(state.character);
    if (state.isDead || this.depth > LONGEST) return stuckWith(harm, Number(state.isDead));
    known.set(state.id, null);
    this.depth++;
    try {
      const prognosis = this.find(state, like, harm);
      known.set(state.id, prognosis);
      return prognosis;
    } catch (error) {
      known.delete(state.id);
      throw error;
    } finally {
      this.depth--;
    }
  }

  private find(state: State, like: number, harm: number): Prognosis {
    const { outcomes, chances } = this.nights.after(state, like);
    const next = Math.min(like + 1, this.known.length - 1);
    const { states } = this.nights;
    const over = (isMeant: (after: State) => boolean): Prognosis => {
      const [later, shares]: [Prognosis[], number[]] = [[], []];
      let diesNow = 0;
      for (const [at, after] of outcomes.entries()) {
        // Coming round to a state on the way here is taken as standing still.
        if (this.known[next]?.get(after.id) === null || !isMeant(after) || (after === state && next === like)) continue;
        later.push(this.ahead(after, next));
        shares.push(chances[at] as number);
        if (after.isDead) diesNow += chances[at] as number;
      }
      states.meter.add(10 + 4 * later.length);
      return before(later, shares, harm, diesNow);
    };
    // A setback is mostly made good. Without a first guess to come back to, it would look like a slide to death.
    const isSetback = (after: State): boolean => states.ruleset.health.harm(after.character) > harm;
    if (
      next === like &&
      outcomes.some(isSetback) &&
      outcomes.some((one) => states.ruleset.health.harm(one.character) < harm)
    )
      this.known[like]?.set(
        state.id,
        over((after) => !isSetback(after)),
      );
    return over(() => true);
  }
}
