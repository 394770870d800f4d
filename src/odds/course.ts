import { EveryRoll } from "../core/chance.ts";
import { DAY, untilDayEnds } from "../core/clock.ts";
import type { Dice, Rolled } from "../core/dice.ts";
import type { Action, Ruleset } from "../core/ruleset.ts";
import { advance, partyIn, pass } from "../core/time.ts";
import { type Character, copyOf, type World } from "../core/world.ts";
import type { State, States } from "../model/states.ts";
import { HORIZON, horizonOf } from "../model/timeline.ts";
import { stepOf } from "./timeline.ts";

// The course of one patient's harm, through every roll and to the minute. The patient sits among their healers.

/** One way that things may stand, and its chance. */
export interface Branch {
  members: readonly State[];
  chance: number;
}

const NEGLIGIBLE = 1e-13;
/** An order that has done nothing in so many steps is taken to do nothing. */
const MOST_STEPS = 8;
/** The most times a day that one remedy is given. */
const MOST_TIMES = 4;

const keyOf = (members: readonly State[]): string => members.map(({ id }) => id).join();

class Branches extends Map<string, Branch> {
  add(members: readonly State[], chance: number): void {
    const key = keyOf(members);
    this.set(key, { members, chance: chance + (this.get(key)?.chance ?? 0) });
  }
}

export function merged(branches: readonly Branch[]): Branch[] {
  const all = new Branches();
  for (const { members, chance } of branches) all.add(members, chance);
  return [...all.values()];
}

export const membersOf = (states: States, { characters }: World): State[] => characters.map((one) => states.of(one));

/** `minute` counts from the harm. */
function worldOf(states: States, members: readonly State[], minute: number): World {
  states.meter.add(100);
  return copyOf({
    ...states.world,
    minute: states.world.minute + minute,
    characters: members.map(({ character }) => character),
  });
}

/** Where an action leaves each branch. One in which the rules refuse it stays as it is. */
export function after(states: States, branches: readonly Branch[], action: Action): Branch[] {
  const next = new Branches();
  for (const { members, chance } of branches) {
    const visit = (way: State[], share: number): void => next.add(way, chance * share);
    if (!states.tryAction(action, members, states.world.minute, visit)) next.add(members, chance);
  }
  return [...next.values()];
}

type Way = Branch & { span: number };

/** Each way that things go until the clock next stops. That is the same on any day, and short of a dawn at any hour. */
function waysOnIn(states: States): (key: string, members: readonly State[], minute: number) => Way[] {
  const dice = new EveryRoll();
  const known = new Map<string, Way[]>();
  return (key, members, minute) => {
    const dawn = untilDayEnds(states.world.minute + minute);
    const isBeforeDawn = (ways: Way[]): boolean => ways.every(({ span }) => span < dawn);
    const early = known.get(key);
    const kept = early && isBeforeDawn(early) ? early : known.get(`${key} ${dawn}`);
    if (kept) {
      states.meter.add(kept.length);
      return kept;
    }
    const ways: Way[] = [];
    do {
      const scene = { ruleset: states.ruleset, world: worldOf(states, members, minute), dice, meter: states.meter };
      const span = advance(scene, partyIn(scene), DAY);
      ways.push({ span, members: membersOf(states, scene.world), chance: dice.chance });
    } while (dice.next());
    known.set(isBeforeDawn(ways) ? key : `${key} ${dawn}`, ways);
    return ways;
  };
}

/** Where these actions lead, done over and over until the rules refuse them. */
function keptUpIn(states: States, actions: readonly Action[]): (members: readonly State[]) => Branch[] {
  const known = new Map<string, Branch[]>();
  const from = (members: readonly State[], times: number): Branch[] => {
    const key = `${keyOf(members)} ${times}`;
    if (!known.has(key)) {
      const ways = actions.reduce((branches, action) => after(states, branches, action), [{ members, chance: 1 }]);
      const isDone = (way: Branch): boolean => times === 1 || keyOf(way.members) === keyOf(members);
      const later = (way: Branch): Branch[] =>
        from(way.members, times - 1).map((next) => ({ ...next, chance: way.chance * next.chance }));
      known.set(key, merged(ways.flatMap((way) => (isDone(way) ? way : later(way)))));
    }
    return known.get(key) as Branch[];
  };
  return (members) => from(members, MOST_TIMES);
}

/** How many days a course is followed for: as long as a plan counts, and at least 60. */
export const daysTried = (ruleset: Ruleset): number =>
  Math.max(HORIZON, (horizonOf(stepOf(ruleset)) * stepOf(ruleset)) / DAY);

/**
 * The chance that the patient is fit within the horizon, and the mean minutes that it takes when they are.
 * The `daily` actions are done at each dawn.
 */
export function timeUntilFit(
  states: States,
  branches: readonly Branch[],
  seat: number,
  daily: readonly Action[],
): { fit: number; died: number; minutes: number } {
  const [waysOn, helped] = [waysOnIn(states), keptUpIn(states, daily)];
  const horizon = daysTried(states.ruleset) * DAY;
  const ahead = new Map<number, Branches>();
  let [fit, died, total] = [0, 0, 0];
  const reach = (minute: number, members: readonly State[], chance: number): void => {
    const { isFit, isDead } = members[seat] as State;
    if (isFit) [fit, total] = [fit + chance, total + chance * minute];
    else if (isDead) died += chance;
    else if (minute < horizon && chance > NEGLIGIBLE) {
      if (!ahead.has(minute)) ahead.set(minute, new Branches());
      ahead.get(minute)?.add(members, chance);
    }
  };
  for (const { members, chance } of branches) reach(0, members, chance);
  while (ahead.size > 0) {
    const minute = Math.min(...ahead.keys());
    const waiting = [...(ahead.get(minute) as Branches).values()];
    ahead.delete(minute);
    for (const branch of waiting) {
      for (const { members, chance } of minute % DAY === 0 ? helped(branch.members) : [{ ...branch, chance: 1 }]) {
        const { isFit, isDead } = members[seat] as State;
        const ways = isFit || isDead ? [{ span: 0, members, chance: 1 }] : waysOn(keyOf(members), members, minute);
        for (const way of ways) reach(minute + way.span, way.members, branch.chance * chance * way.chance);
      }
    }
  }
  return { fit: Math.min(1, fit), died, minutes: fit > 0 ? total / fit : 0 };
}

/** Dice that fall the same way again for the same purpose. */
function repeating(dice: Dice): Dice {
  const fallen = new Map<string, Rolled>();
  return {
    roll(roll) {
      const key = `${roll.count}d${roll.sides} ${roll.why}`;
      if (!fallen.has(key)) fallen.set(key, dice.roll(roll));
      return fallen.get(key) as Rolled;
    },
  };
}

/** Whether one state has less harm than another, or is sooner rid of what lingers. */
function isAhead({ ruleset, world }: States, one: State, other: State): boolean {
  const { health, display } = ruleset;
  const endOf = (character: Character): number =>
    Math.max(0, ...display.lingering(character, world).map(({ endsAt }) => endsAt ?? Number.POSITIVE_INFINITY));
  return health.harm(one.character) < health.harm(other.character) || endOf(one.character) < endOf(other.character);
}

/**
 * The chance that help puts the patient ahead of a twin who only rests, and has the same luck otherwise: at once, or
 * for a standing order in the first step that it can.
 */
export function chanceOfGain(states: States, helped: readonly Branch[], twin: readonly State[], seat: number): number {
  const dice = new EveryRoll();
  const step = stepOf(states.ruleset);
  let pairs = helped.map(({ members, chance }) => ({ members: [...members, ...twin], chance })) as Branch[];
  for (let past = 0; past < MOST_STEPS; past++) {
    const gains = pairs.filter(({ members }) =>
      isAhead(states, members[seat] as State, members[twin.length + seat] as State),
    );
    if (gains.length > 0)
      return Math.min(
        1,
        meanOver(gains, () => 1),
      );
    const next = new Branches();
    for (const { members, chance } of pairs) {
      do {
        const shared = repeating(dice);
        const later = [members.slice(0, twin.length), members.slice(twin.length)].flatMap((party) => {
          const scene = {
            ruleset: states.ruleset,
            world: worldOf(states, party, past * step),
            dice: shared,
            meter: states.meter,
          };
          pass(scene, partyIn(scene), step);
          return membersOf(states, scene.world);
        });
        next.add(later, chance * dice.chance);
      } while (dice.next());
    }
    pairs = [...next.values()];
  }
  return 0;
}

export const meanOver = (branches: readonly Branch[], measure: (members: readonly State[]) => number): number =>
  branches.reduce((sum, { members, chance }) => sum + chance * measure(members), 0);
