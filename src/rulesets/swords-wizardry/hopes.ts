import type { Distribution } from "../../search/chance.ts";
import type { State, States } from "../../search/states.ts";
import { cure } from "./cures.ts";
import type { HeroWorld } from "./hero.ts";
import { type Care, night } from "./night.ts";

/** How far hopes are worked out. Beyond that, anything is taken to be possible. */
export const MOST_NIGHTS = 10;
export const MOST_CASTS = 20;

/** A patient at rest, whose care is certain to be there. */
export interface Case {
  seat: number;
  care: Care;
  /** The cures that someone in the place can cast. */
  spells: string[];
}

/**
 * A ceiling on the chance that some patients are all fit in time, for pruning the search.
 * Each is treated alone, free to use casts on any day, and they compete only for the total number of casts.
 * Real play has to spread its casts over the days, so it can do no better.
 */
export class Hopes {
  private readonly states: States<HeroWorld>;
  /** By state, nights and casts. */
  private readonly known: number[][][] = [];
  /** The chance that the patients so far need exactly this many casts. */
  private readonly needs = new Float64Array(MOST_CASTS + 1);

  constructor(states: States<HeroWorld>) {
    this.states = states;
  }

  ofAll(cases: readonly Case[], ids: readonly number[], nights: number, casts: number): number {
    const { needs } = this;
    let most = 0;
    needs[0] = 1;
    for (const patient of cases) {
      const state = this.states.all[ids[patient.seat] as number] as State<HeroWorld>;
      if (state.isFit) continue;
      const alone = this.alone(patient, state, nights, casts);
      const top = Math.min(casts, most + alone.length - 1);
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
    let hope = 0;
    for (let total = 0; total <= most; total++) hope += needs[total] as number;
    return hope;
  }

  /** The best chance of being fit within `nights` on 0, 1, 2... casts. It stops short once it is certain. */
  private alone(patient: Case, state: State<HeroWorld>, nights: number, casts: number): number[] {
    this.known[state.id] ??= [];
    const byNights = this.known[state.id] as number[][];
    byNights[nights] ??= state.isFit ? [1] : [];
    const chances = byNights[nights];
    while (chances.length <= casts && (chances.length === 0 || (chances[chances.length - 1] as number) < 1 - 1e-14)) {
      const allowed = chances.length;
      let best =
        nights > 0 ? this.mean(patient, this.states.after(state, night, patient.care), nights - 1, allowed) : 0;
      for (const spell of allowed > 0 && best < 1 ? patient.spells : []) {
        best = Math.max(best, this.mean(patient, this.states.after(state, cure, spell), nights, allowed - 1));
      }
      chances.push(best);
    }
    return chances;
  }

  private mean(
    patient: Case,
    { outcomes, chances }: Distribution<State<HeroWorld>>,
    nights: number,
    casts: number,
  ): number {
    this.states.budget.spend(outcomes.length);
    let mean = 0;
    for (let at = 0; at < outcomes.length; at++) {
      mean +=
        (chances[at] as number) * (this.alone(patient, outcomes[at] as State<HeroWorld>, nights, casts)[casts] ?? 1);
    }
    return mean;
  }
}
