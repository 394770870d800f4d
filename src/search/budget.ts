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
  private nextReport = 0;

  constructor(limit: number, onProgress?: Progress) {
    this.limit = limit;
    this.onProgress = onProgress;
  }

  spend(steps: number): void {
    this.spent += steps;
    if (this.spent > this.limit) throw new OverBudget();
    if (this.onProgress && this.spent > this.nextReport) {
      this.nextReport = this.spent + this.limit / 50;
      this.onProgress(this.spent / this.limit);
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
