import { PerState, type State } from "../model/states.ts";
import type { Game } from "./game.ts";
import { type LegalMove, meanAfter } from "./legal-moves.ts";
import type { Prognoses, Prognosis } from "./prognoses.ts";

/** What being a little sooner is worth for someone who is in time, beside being late. */
const HASTE = 1e-3;
/** The ticks that a patient's ache adds, by its square root. */
const ACHE = 0.2;

/** How lateness is weighed. */
export interface Lateness {
  /** The ticks that can pass at no loss to the goal. */
  spare: number;
  /** A party waits for its slowest, so a wait is raised to this power. At 1, all patients count alike. */
  power: number;
  /** The ticks that are taken off a wait first. With none, being late at all is what counts most. */
  origin: number;
}

function needOf({ delay, chances, never, neverTicks, ache }: Prognosis, { spare, power, origin }: Lateness): number {
  const added = ACHE * Math.sqrt(ache);
  const inTime = HASTE * (spare + 1 - origin) ** power;
  const weigh = (ticks: number): number =>
    ticks > spare ? inTime + (ticks + added - origin) ** power : (inTime * (ticks + added)) / (spare + 1 + added);
  let need = never > 0 ? never * weigh(Math.max(neverTicks, spare + 1)) : 0;
  for (let at = 0; at < chances.length; at++) need += (chances[at] as number) * weigh(delay + at);
  return need;
}

/** How badly each state needs help, as one figure. A policy makes the move that lowers the party's sum the most. */
export class Needs {
  /** For weighing acts, with this tick's routine still to come, and for arrangements, with nothing more to come. */
  readonly ahead: PerState<number>;
  readonly now: PerState<number>;
  /** The prognosis behind the first of those. */
  readonly prognosis: PerState<Prognosis>;
  /** Whether they may be late if nothing more is done. */
  readonly mayBeLate: PerState<boolean>;
  private readonly means: (number | undefined)[] = [];

  /** `seen` gives a patient as the policy likes to see them. */
  constructor({ states }: Game, prognoses: Prognoses, like: number, lateness: Lateness, seen: (state: State) => State) {
    const need = (prognosis: Prognosis): number => {
      states.meter.add(4 + prognosis.chances.length);
      return needOf(prognosis, lateness);
    };
    this.prognosis = new PerState(states, (state) => prognoses.ahead(seen(state), like));
    this.ahead = new PerState(states, ({ id }) => need(this.prognosis.of(id)));
    this.now = new PerState(states, (state) => need(prognoses.of(state, like)));
    this.mayBeLate = new PerState(states, (state) => {
      const { delay, chances } = prognoses.of(seen(state), like);
      return chances.reduce((late, chance, at) => (delay + at <= lateness.spare ? late - chance : late), 1) > 1e-3;
    });
  }

  /** The patient's mean need after an act. */
  after(legalMove: LegalMove): number {
    const { means } = this;
    const { id } = legalMove;
    while (means.length <= id) means.push(undefined);
    means[id] ??= meanAfter(legalMove, (patient) => this.ahead.of(patient));
    return means[id];
  }
}
