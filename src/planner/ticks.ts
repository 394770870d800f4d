import { relocate } from "../core/actions/orders.ts";
import { DAY } from "../core/clock.ts";
import { placeCalled } from "../core/sheet.ts";
import type { Activity, Character, World } from "../core/world.ts";
import { type Event, horizonOf, isInDays, type Span, Timeline } from "../model/timeline.ts";
import { isReserve, type Option } from "./options.ts";

/** A moment at which a plan chooses, and the span until the next: each step's start, each event, retry or dawn that matters, and the deadline. */
export interface Tick extends Span {
  /** The steps that have passed. */
  readonly step: number;
  /** The steps that a party has taken if the help of this moment makes it ready, and if the span does. */
  readonly count: number;
  readonly countAfter: number;
  /** The place among `unlike` of the first tick from which time goes on in the same way. */
  readonly like: number;
}

export interface Ticks {
  /** They go on past the goal's end, since someone's life may still be at stake. */
  all: Tick[];
  /** How many of them come before the goal's end. */
  open: number;
  /** Every later span is like the last of these. */
  unlike: Span[];
  /** The minute by which the rests that are under way, and end in time, have allowed all the help that they will. */
  rested: number;
}

/** A journey's steps come up in every rollout, and it is far quicker to look them up than to try them. */
function withLookup(world: World, event: Event): Event {
  const { do: name, place, untilDawn, level } = event.action;
  if (name === "activity")
    return { ...event, forEach: (_, one) => Object.assign(one, { activity: level as Activity }) };
  if (name !== "move") return event;
  const to = placeCalled(world, String(place)).name;
  return { ...event, forEach: (_, one) => relocate(one, to, untilDawn === true) };
}

/** The parts of a span, each ending at one of these minutes or at its own end. */
function divided({ from, to, events }: Span, minutes: readonly number[]): Span[] {
  const ends = [...new Set([...minutes, to])];
  return ends.map((end, at) => ({
    from: ends[at - 1] ?? from,
    to: end,
    events: events.filter(({ minute }) => minute <= end && minute > (ends[at - 1] ?? -1)),
  }));
}

/** When help that must wait can be tried. What is bought is not kept up by an order, so it gets a second try too. */
function retriesIn(world: World, options: readonly Option[]): number[] {
  return options.flatMap(({ help: { waits, minutes = 0, sold }, patient }) => {
    const afters = [waits?.(world.characters[patient] as Character) ?? []].flat();
    return afters
      .flatMap((wait) => [wait, sold ? wait + minutes : 0])
      .flatMap((after) => (after > 0 ? world.minute + after : []));
  });
}

export function ticksOf(world: World, asked: Timeline, options: readonly Option[]): Ticks {
  const { start, stepMinutes, steps, cutAt = steps === 0 ? start : -1 } = asked;
  const events = asked.events.map((event) => withLookup(world, event));
  const timeline = new Timeline(start, stepMinutes, Math.max(steps, horizonOf(stepMinutes)), events);
  const [all, unlike]: [Tick[], Span[]] = [[], []];
  const days = isInDays(stepMinutes) && options.some(({ help }) => help.renewsAtDawn) ? stepMinutes / DAY : 1;
  const end = asked.minuteAt(steps);
  const rests = options.flatMap(({ help, patient }) => help.rests?.(world.characters[patient] as Character) ?? []);
  const restsEnd = rests.flatMap(({ allows, refills }) => [allows, ...refills]).map((wait) => start + wait);
  // Reserves can be kept until the deadline's own minute, or the last at which there is time for them.
  const lastCalls = options.flatMap((one) => (isReserve(one) && cutAt > start ? cutAt - (one.help.minutes ?? 0) : []));
  for (let step = 0; step < timeline.steps; step++) {
    const whole = timeline.spanOf(step);
    const isOwn = timeline.likeStep(step + 1) > step;
    const retries = [...(step === 0 ? retriesIn(world, options) : []), ...(isOwn ? restsEnd : [])].filter(
      (minute) => minute > whole.from && minute < whole.to,
    );
    const dawns = Array.from({ length: days - 1 }, (_, day) => whole.to - (day + 1) * DAY);
    const minutes = [...whole.events.map(({ minute }) => minute), ...retries, ...dawns].sort((a, b) => a - b);
    for (const span of divided(whole, minutes)) {
      if (timeline.likeStep(step) === step) unlike.push(span);
      const calls = lastCalls.filter((minute) => span.from < minute && minute < Math.min(cutAt, span.to));
      const parts = divided(span, [
        ...calls.sort((a, b) => a - b),
        ...(span.from <= cutAt && cutAt < span.to ? [cutAt] : []),
      ]);
      const last =
        lastCalls.length > 0 && span.from < cutAt && cutAt < span.to ? parts.findIndex(({ to }) => to === cutAt) : -1;
      if (last >= 0) parts.splice(last + 1, 0, { from: cutAt, to: cutAt, events: [] });
      for (const { from, to, events } of parts) {
        const [count, countAfter] = [from === start ? 0 : step + 1, to === start ? 0 : step + 1];
        all.push({ from, to, events, step, count, countAfter, like: unlike.length - 1 });
      }
    }
  }
  const open = all.findLastIndex(({ to }) => to <= end) + 1;
  const last = all[open - 1]?.from ?? start;
  const allowed = rests
    .map(({ allows }) => start + allows)
    .filter((minute) => minute <= Math.min(last, start + stepMinutes));
  return { all, unlike, open, rested: Math.max(start, ...allowed) };
}
