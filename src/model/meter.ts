/** The exact answer would take too long, so the caller should estimate. */
export class TooMuchWork extends Error {}

export type Progress = (share: number) => void;

/**
 * Counts work in units, not seconds, so that a question gets the same answer on every machine.
 * A unit is about what it takes to look up one state.
 */
export class Meter {
  used = 0;
  private limit: number;
  private readonly onProgress: Progress | undefined;
  private readonly expected: number;
  private nextReport = 0;

  /** Progress is the share of what is `expected` that is used. */
  constructor(limit: number, onProgress?: Progress, expected = limit) {
    this.expected = expected;
    this.limit = limit;
    this.onProgress = onProgress;
  }

  /** The result of `work`, or nothing if it takes more than so many units. */
  within<T>(units: number, work: () => T): T | undefined {
    const { limit } = this;
    this.limit = Math.min(limit, this.used + units);
    try {
      return ifAffordable(work);
    } finally {
      this.limit = limit;
    }
  }

  add(units: number): void {
    this.used += units;
    if (this.used > this.limit) throw new TooMuchWork();
    if (this.onProgress && this.used > this.nextReport) {
      this.nextReport = this.used + this.expected / 50;
      this.onProgress(this.used / this.expected);
    }
  }
}

/** The result of `work`, or nothing if it ran over the limit. */
export function ifAffordable<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof TooMuchWork) return undefined;
    throw error;
  }
}

/** Reports one stage's progress as its part of the whole. */
export const stage = (onProgress: Progress | undefined, from: number, to: number): Progress | undefined =>
  onProgress && ((share) => onProgress(from + (to - from) * Math.min(1, share)));
