import { dateSaid, weekdayOf } from "../../core/calendar.ts";
import { EXTREMES } from "../../core/chance.ts";
import { DAY, dayOf, duration, timeOfDay } from "../../core/clock.ts";
import type { Ruleset } from "../../core/ruleset.ts";
import { isCounted } from "../../core/scene.ts";
import type { Character, World } from "../../core/world.ts";
import { type Moments, momentsIn } from "../../model/moments.ts";
import { endOf, stepsBy } from "../../model/timeline.ts";
import { aimedAt } from "../aim.ts";
import { healsInMinutes, stepOf } from "../timeline.ts";
import { stepsSaid } from "./steps.ts";

// A time to come, as a date or an hour. Where healing takes minutes, or weeks with no calendar, it is counted from now.

export interface Table {
  ruleset: Ruleset;
  world: World;
}

/** As in "dawn", "14:00", "Friday" or "Day 6, 14:00". A day alone means its dawn. */
function momentSaid(world: World, minute: number): string {
  const { calendar, settings } = world;
  const ahead = dayOf(minute) - dayOf(world.minute);
  const time = minute % DAY === 0 ? "" : timeOfDay(minute, settings.dawnHour);
  if (ahead === 0 || (ahead === 1 && !time)) return time || "dawn";
  const isThisWeek = calendar && ahead < calendar.weekdays.length;
  const day = isThisWeek ? weekdayOf(calendar, dayOf(minute)) : dateSaid(world, minute, { brief: true });
  return time ? `${day}, ${time}` : `${day}`;
}

const saidWith =
  (date: (moment: string) => string, span: string) =>
  ({ ruleset, world }: Table, minute: number): string => {
    if (minute <= world.minute) return "at once";
    if (healsInMinutes(ruleset)) return `${span} ${duration(minute - world.minute)}`;
    const stepMinutes = stepOf(ruleset);
    const steps = stepsBy(world.minute, stepMinutes, minute);
    // A brief date has no year.
    const hasADate = world.calendar && minute - world.minute < 180 * DAY;
    const isInSteps = stepMinutes > DAY && !hasADate && minute === endOf(world.minute, stepMinutes, steps);
    return isInSteps ? `${span} ${stepsSaid(steps, { stepMinutes })}` : date(momentSaid(world, minute));
  };

export const bySaid = saidWith((moment) => `by ${moment}`, "in");
export const untilSaid = saidWith((moment) => `until ${moment}`, "for");
export const atSaid = saidWith((moment) => `${/^(dawn|\d\d:)/.test(moment) ? "at" : "on"} ${moment}`, "in");

export const endOfStep = ({ ruleset, world }: Table, step: number): number =>
  endOf(world.minute, stepOf(ruleset), step);

const known = new WeakMap<World, Moments["ready"]>();
const rested = new WeakMap<World, Map<number, Moments["ready"]>>();

/** Only what lingers can end between two dawns. */
function readyMinutes({ ruleset, world }: Table): Moments["ready"] {
  if (!known.has(world)) {
    const ends = world.characters.flatMap((one) =>
      ruleset.display.lingering(one, world).map(({ endsAt }) => endsAt ?? 0),
    );
    known.set(world, momentsIn(aimedAt(ruleset, world), world, Math.max(world.minute, ...ends)).ready);
  }
  return known.get(world) as Moments["ready"];
}

/** Where rests end by the clock: when each is ready by `end`, with the worst of luck. */
function restedMinutes({ ruleset, world }: Table, end: number): Moments["ready"] {
  const byEnd = rested.get(world) ?? new Map<number, Moments["ready"]>();
  rested.set(world, byEnd);
  if (!byEnd.has(end)) {
    const all = EXTREMES.map((dice) => momentsIn(aimedAt(ruleset, world), world, end, dice).ready);
    byEnd.set(end, new Map(world.characters.map(({ id }) => [id, Math.max(...all.map((one) => one.get(id) ?? end))])));
  }
  return byEnd.get(end) as Moments["ready"];
}

/** The end of a step, or its very minute at which they are ready if that is sure. Left out, `who` is the party. */
export function minuteOf(table: Table, fitBy: readonly number[], step: number, who?: Character): number {
  const end = endOfStep(table, step);
  // A longer step has room for luck that its odds do not show.
  if (stepOf(table.ruleset) > DAY) return end;
  if (step === 0 || (fitBy[step] as number) - (fitBy[step - 1] as number) < 1 - 1e-9) return end;
  const ready = table.ruleset.time.hasRests ? restedMinutes(table, end) : readyMinutes(table);
  const awaited = who ? [who] : table.world.characters.filter((one) => isCounted(table.ruleset, one));
  const last = Math.max(...awaited.map(({ id }) => ready.get(id) ?? end));
  return last > endOfStep(table, step - 1) ? Math.min(end, last) : end;
}
