import { DAY } from "../core/clock.ts";
import type { Action } from "../core/ruleset.ts";

/** An action that is still to come. */
export interface Event {
  minute: number;
  action: Action;
}

/**
 * The time ahead, in steps. Steps of a day end at each dawn, and shorter ones count from now.
 * An event on the line between two steps belongs to the earlier, so that a plan's next choice comes after it.
 */
export class Timeline {
  readonly start: number;
  readonly stepMinutes: number;
  /** The last step that matters. */
  readonly steps: number;
  readonly events: readonly Event[];
  /** From this step on, no event is left. */
  readonly quietFrom: number;
  /** From this step on, each is like the one before. */
  private readonly steadyFrom: number;

  constructor(start: number, stepMinutes: number, steps: number, events: readonly Event[] = []) {
    this.start = start;
    this.stepMinutes = stepMinutes;
    this.steps = steps;
    this.events = events;
    const last = events.at(-1)?.minute;
    let quietFrom = last === undefined ? 0 : 1;
    while (quietFrom <= steps && this.minuteAt(quietFrom) < (last ?? 0)) quietFrom++;
    this.quietFrom = quietFrom;
    // What was done just before a dawn can still be fresh after it.
    const firstLike = Math.max(quietFrom, start % DAY === 0 ? 1 : 2);
    const meetsDawn = Math.floor(this.minuteAt(steps) / DAY) > Math.floor(start / DAY);
    this.steadyFrom = stepMinutes === DAY ? firstLike : meetsDawn ? Number.POSITIVE_INFINITY : Math.max(1, quietFrom);
  }

  minuteAt(step: number): number {
    if (this.stepMinutes !== DAY || step === 0) return this.start + step * this.stepMinutes;
    return (Math.floor(this.start / DAY) + step) * DAY;
  }

  /** The first step that is just like this one, and has the same steps after it. */
  likeStep(step: number): number {
    return Math.min(step, this.steadyFrom);
  }

  eventsIn(step: number): readonly Event[] {
    if (step >= this.quietFrom) return NONE;
    const [from, to] = [step === 0 ? -1 : this.minuteAt(step), this.minuteAt(step + 1)];
    return this.events.filter(({ minute }) => minute > from && minute <= to);
  }
}

const NONE: readonly Event[] = [];
