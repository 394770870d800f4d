import type { Distribution } from "../../search/chance.ts";
import type { State, States } from "../../search/states.ts";
import { cure } from "./cures.ts";
import type { HeroWorld } from "./hero.ts";
import type { Case } from "./hopes.ts";
import { night } from "./night.ts";

/** Likeness is found by following a patient all the way to health, which must not be too far. */
const MOST_MISSING = 150;

/** The less that can still happen today, the more states are alike. */
export const ANY_TIME = 0;
/** Whoever the night will heal is as good as fit. */
export const EVENING = 1;
/** The day's casts are spent, so only the night counts. */
export const BEDTIME = 2;

/**
 * Merges a patient's states that fare alike under every run of nights and cures.
 * For someone who will be healed long before the 28th day, for instance, the count of days makes no difference.
 */
export class Likeness {
  private readonly states: States<HeroWorld>;
  /** By state and time. */
  private readonly known: (number | undefined)[] = [];
  private readonly kinds = new Map<string, number>();

  constructor(states: States<HeroWorld>) {
    this.states = states;
  }

  /** The state that stands for all of this one's kind. */
  of(patient: Case, id: number, time: number): number {
    const { known } = this;
    const at = 3 * id + time;
    if (known[at] === undefined) {
      while (known.length < at) known.push(undefined); // A list with gaps is slow.
      known[at] = id; // A cure that heals nothing leads back here.
      known[at] = this.find(patient, this.states.all[id] as State<HeroWorld>, time);
    }
    return known[at];
  }

  private find(patient: Case, state: State<HeroWorld>, time: number): number {
    const { states } = this;
    const { id, character, isFit } = state;
    if (character.maxHp - character.hp > MOST_MISSING) return id;
    const morrow = states.after(state, night, patient.care);
    if (time !== ANY_TIME && morrow.outcomes.every((next) => next.isFit)) {
      return this.of(patient, (morrow.outcomes[0] as State<HeroWorld>).id, ANY_TIME);
    }
    if (time === EVENING) return this.of(patient, id, ANY_TIME);

    const fate = ({ outcomes, chances }: Distribution<State<HeroWorld>>): string =>
      outcomes
        .map((next, at) => `${this.of(patient, next.id, ANY_TIME)}@${Math.round((chances[at] as number) * 2 ** 50)}`)
        .join();
    const spells = time === BEDTIME ? [] : patient.spells;
    const fates = isFit ? [] : [morrow, ...spells.map((spell) => states.after(state, cure, spell))];
    const kind = `${patient.seat} ${fates.map(fate).join(" ")}`;
    if (!this.kinds.has(kind)) this.kinds.set(kind, id);
    return this.kinds.get(kind) as number;
  }
}
