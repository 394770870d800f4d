/** The exact answer would take too long, so the caller should estimate. */
export class OverBudget extends Error {}

export type Progress = (share: number) => void;

/**
 * Counts work in steps, not seconds, so that a question gets the same answer on every machine.
 * A step is about what it takes to look up one state.
 */
export class Budget {
  spent = 0;
  limit: number;
  private readonly onProgress: Progress | undefined;
  private readonly expected: number;
  private nextReport = 0;

  /** Progress is the share of what is `expected` that is spent. */
  constructor(limit: number, onProgress?: Progress, expected = limit) {
    this.expected = expected;
    this.limit = limit;
    this.onProgress = onProgress;
  }

  /** The result of `work`, or nothing if it takes more than so many steps. */
  within<T>(steps: number, work: () => T): T | undefined {
    const { limit } = this;
    this.limit = Math.min(limit, this.spent + steps);
    try {
      return ifAffordable(work);
    } finally {
      this.limit = limit;
    }
  }

  spend(steps: number): void {
    this.spent += steps;
    if (this.spent > this.limit) throw new OverBudget();
    if (this.onProgress && this.spent > this.nextReport) {
      this.nextReport = this.spent + this.expected / 50;
      this.onProgress(this.spent / this.expected);
    }
  }
}

/** The result of `work`, or nothing if it ran over its budget. */
export function ifAffordable<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof OverBudget) return undefined;
    throw error;
  }
}

/** Reports one stage's progress as its part of the whole. */
export const stage = (onProgress: Progress | undefined, from: number, to: number): Progress | undefined =>
  onProgress && ((share) => onProgress(from + (to - from) * Math.min(1, share)));
