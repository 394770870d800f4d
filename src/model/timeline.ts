import { DAY } from "../core/clock.ts";
import type { Action, Step } from "../core/ruleset.ts";
import type { World } from "../core/world.ts";

/** An action that is still to come. */
export interface Event {
  minute: number;
  action: Action;
  /** Its place among the steps to come, from 1. */
  number: number;
  /** What it does to each whom it names, where that is known and is all that it does. */
  forEach?: Step<World> | undefined;
}

/** A stretch of time, and the events in it. */
export interface Span {
  readonly from: number;
  readonly to: number;
  readonly events: readonly Event[];
}

export const isInDays = (stepMinutes: number): boolean => stepMinutes % DAY === 0;

/** The minute at which so many steps from `start` end. */
export const endOf = (start: number, stepMinutes: number, steps: number): number =>
  start + steps * stepMinutes - (steps > 0 && isInDays(stepMinutes) ? start % DAY : 0);

/** How many steps from `start` have ended by a later minute. */
export const stepsBy = (start: number, stepMinutes: number, minute: number): number =>
  Math.floor((minute - endOf(start, stepMinutes, 1)) / stepMinutes) + 1;

/**
 * The time ahead, in steps. Steps of whole days end at dawns, and any others count from now.
 * An event on the line between two steps belongs to the earlier, so that a plan's next choice comes after it.
 */
export class Timeline {
  readonly start: number;
  readonly stepMinutes: number;
  /** The last step that matters. */
  readonly steps: number;
  readonly events: readonly Event[];
  /** The minute at which the last step is cut short, if it is. */
  readonly cutAt: number | undefined;
  /** From this step on, no event is left. */
  readonly quietFrom: number;
  /** From this step on, each is like the one before. */
  private readonly steadyFrom: number;
  /** The first step that has no event and no dawn, or else the first steady one. */
  private readonly firstPlain: number;

  constructor(start: number, stepMinutes: number, steps: number, events: readonly Event[] = [], cutAt?: number) {
    this.cutAt = cutAt;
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
    const lastDawn = Math.floor(this.minuteAt(steps) / DAY) * DAY;
    const afterDawns = Math.ceil((lastDawn - start) / stepMinutes);
    this.steadyFrom = isInDays(stepMinutes) ? firstLike : Math.max(1, quietFrom, afterDawns);
    let firstPlain = Math.max(1, quietFrom);
    while (firstPlain < this.steadyFrom && this.hasDawn(firstPlain)) firstPlain++;
    this.firstPlain = firstPlain;
  }

  withEvents(events: readonly Event[]): Timeline {
    return new Timeline(this.start, this.stepMinutes, this.steps, events, this.cutAt);
  }

  minuteAt(step: number): number {
    if (step === this.steps && this.cutAt !== undefined) return this.cutAt;
    return endOf(this.start, this.stepMinutes, step);
  }

  /** The first step that is just like this one, and has the same steps after it. */
  likeStep(step: number): number {
    return this.isCut(step) ? step : Math.min(step, this.steadyFrom);
  }

  /** The first step in which time passes just as in this one, whatever comes after them. */
  twinOf(step: number): number {
    const like = this.likeStep(step);
    return like < this.firstPlain || this.isCut(like) || this.hasDawn(like) ? like : this.firstPlain;
  }

  private isCut(step: number): boolean {
    return this.cutAt !== undefined && step === this.steps - 1;
  }

  private hasDawn(step: number): boolean {
    return Math.floor(this.minuteAt(step + 1) / DAY) > Math.floor(this.minuteAt(step) / DAY);
  }

  spanOf(step: number): Span {
    const [from, to] = [this.minuteAt(step), this.minuteAt(step + 1)];
    const isIn = ({ minute }: Event): boolean => (step === 0 || minute > from) && minute <= to;
    return { from, to, events: step < this.quietFrom ? this.events.filter(isIn) : NONE };
  }
}

const NONE: readonly Event[] = [];

/** A plan counts at most this many steps of a day, and a forecast looks at least this far for its figures. */
export const HORIZON = 60;
/** The same, for shorter steps. */
const SHORT_HORIZON = 48;

/** Longer steps are played day by day, so they stop at half a year, if that makes a dozen of them. */
export const horizonOf = (stepMinutes: number): number =>
  stepMinutes < DAY ? SHORT_HORIZON : Math.min(HORIZON, Math.max(12, Math.ceil((180 * DAY) / stepMinutes)));
