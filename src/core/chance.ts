import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { type Dice, type Roll, type Rolled, seeded } from "./dice.ts";
import { type Distribution, totalsOf } from "./distribution.ts";

/** Picks one of several chances: at random, or each in its turn. */
export interface Chooser {
  /** `seat` says whose luck it is, where that is known. */
  choose(chances: readonly number[], seat?: number): number;
}

/**
 * Plays the same code once for each way that its choices can fall:
 * `do { play(paths) } while (paths.next())`.
 */
export class Paths implements Chooser {
  /** The chance of the path just played. */
  chance = 1;
  /** How many choices it has made so far. */
  depth = 0;
  private readonly taken: number[] = [];
  private readonly widths: number[] = [];
  private length = 0;

  /** Whether the next choice was already met on an earlier path. */
  get isRetracing(): boolean {
    return this.depth < this.length;
  }

  choose(chances: readonly number[]): number {
    if (this.depth === this.length) {
      this.taken[this.length] = 0;
      this.widths[this.length++] = chances.length;
    }
    const choice = this.taken[this.depth++] as number;
    this.chance *= chances[choice] as number;
    return choice;
  }

  /** Gives up the paths that are left. */
  reset(): void {
    this.length = 0;
    this.next();
  }

  next(): boolean {
    this.chance = 1;
    this.depth = 0;
    for (; this.length > 0; this.length--) {
      const last = this.length - 1;
      const choice = (this.taken[last] as number) + 1;
      this.taken[last] = choice;
      if (choice < (this.widths[last] as number)) return true;
    }
    return false;
  }
}

const NO_FACES: readonly number[] = [];

/** Dice that fall each possible way in turn: `do { play(dice) } while (dice.next())`. */
export class EveryRoll extends Paths implements Dice {
  /** The work done on new kinds of roll. */
  work = 0;
  /** How each kind of roll can fall. */
  readonly known: Map<string, Distribution<unknown>>;
  private readonly rolls: Distribution<unknown>[] = [];

  constructor(known: EveryRoll["known"] = new Map()) {
    super();
    this.known = known;
  }

  roll(roll: Roll): Rolled {
    return { faces: NO_FACES, total: this.pick(() => this.totalsOf(roll)) };
  }

  /** Each of some outcomes in turn. They are asked for only the first time. */
  pick<T>(ways: () => Distribution<T>): T {
    if (!this.isRetracing) this.rolls[this.depth] = ways();
    const { outcomes, chances } = this.rolls[this.depth] as Distribution<T>;
    return outcomes[this.choose(chances)] as T;
  }

  private totalsOf(roll: Roll): Distribution<number> {
    const { count, sides, score } = roll;
    // The scores, as the faces at which they change, tell one test from another.
    let key = `${count}d${sides}`;
    for (let face = 1, last = -1; score && face <= sides; face++) {
      const scored = score(face);
      if (scored !== last) key += ` ${face}:${scored}`;
      last = scored;
    }
    let totals = this.known.get(key) as Distribution<number> | undefined;
    if (!totals) {
      totals = totalsOf(roll);
      this.work += (count * totals.outcomes.length * (score ? 2 : sides)) / 2;
      this.known.set(key, totals);
    }
    return totals;
  }
}

/** Which of some chances a point from 0 to 1 falls in. */
export function chanceAt(chances: readonly number[], point: number): number {
  let left = point;
  for (let at = 0; at < chances.length - 1; at++) {
    left -= chances[at] as number;
    if (left < 0) return at;
  }
  return chances.length - 1;
}

/** Chance as a seeded generator decides it, for estimates. */
export class Sampler implements Chooser, Dice {
  /** How many dice it has rolled. */
  rolled = 0;
  private readonly generator: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(seed: number) {
    this.generator = xoroshiro128plusFromState(seeded(seed));
  }

  choose(chances: readonly number[]): number {
    return chanceAt(chances, uniformFloat64(this.generator));
  }

  roll({ count, sides, score }: Roll): { faces: number[]; total: number } {
    const faces: number[] = [];
    let total = 0;
    while (faces.length < count) {
      const face = 1 + Math.floor(((this.generator.next() >>> 0) / 2 ** 32) * sides);
      faces.push(face);
      total += score ? score(face) : face;
    }
    this.rolled += count;
    return { faces, total };
  }
}

/** The 95% margin of a chance that was estimated from this many plays, at its widest. */
export const marginOf = (plays: number): number => 0.98 / Math.sqrt(plays);

/** Dice that always fall in the middle. */
export const MIDDLING: Chooser = { choose: (chances) => chanceAt(chances, 0.5 - 1e-9) };

/** The same, for rules that roll. */
export const MIDDLING_DICE: Dice = {
  roll(roll) {
    const { outcomes, chances } = totalsOf(roll);
    return { faces: NO_FACES, total: outcomes[MIDDLING.choose(chances)] as number };
  },
};

const always = (faceOf: (sides: number) => number): Dice => ({
  roll: ({ count, sides, score = (face) => face }) => ({
    faces: Array(count).fill(faceOf(sides)),
    total: count * score(faceOf(sides)),
  }),
});

/** Some rolls are best high and some low, so one of these is as lucky as a patient can be. */
export const EXTREMES = [always((sides) => sides), always(() => 1)];
