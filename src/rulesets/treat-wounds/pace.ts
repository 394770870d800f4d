import type { Pace } from "../../core/hints.ts";
import type { Id } from "../../core/world.ts";
import { spreadOf } from "../../mechanics/formula.ts";
import { missing } from "../../mechanics/hit-points.ts";
import { ceilingFor, type Needs } from "./ceiling.ts";
import { isOut, type Pathfinder, STEP, type World } from "./character.ts";
import { ATTEMPTS, type Attempt, immunityAfter, type Skill, skillOf, wardOf } from "./check.ts";
import { type Best, fitOrNot, Gains, type Table } from "./gains.ts";

// Rules of thumb for a plan that is too large to search, from what each healer could do for each patient alone.

/** Tables go this far past the harm that there is now, since checks can add to it. */
const MARGIN = 24;
/** The most entries of a table, times the ways that a check's dice can fall. */
const LARGEST = 100_000;
const SWEEPS = 60;
/** The checks that a healer loses by cutting themselves down. */
const KNOCKED_OUT = 30;

interface Manner {
  /** When to go on for the full hour, where the patient must wait that long anyway. */
  hour: "unless others wait" | "never" | "always";
  /** A slow healer's check keeps the patient from a quicker healer, so it is made only with this chance of finishing. */
  sure: number;
  /** A party waits for its unluckiest, so a sure check can beat one that is better on average. */
  isCautious: boolean;
}

const USUAL: Manner = { hour: "unless others wait", sure: 0.6, isCautious: true };

/** What one healer had best try on one patient: check after check, going on for the hour, and as their last. */
interface Courses {
  plain: Best;
  cautious: Best;
  hour: Best | undefined;
  last: Best;
  /** The best chance of finishing within the hour. */
  byTheHour: Table;
}

/** Its means are the checks that are still to make, below 0. */
function courseOf(gains: Gains, length: number, isForTheHour: boolean, risksTheHealer: boolean): Best {
  let course: Best = { means: new Float64Array(length), attempts: [] };
  for (let sweep = 0, change = 1; sweep < SWEEPS && change > 0.01; sweep++) {
    const before = course.means;
    // An hour that finishes the work is nearly as long as waiting for one more check.
    course = gains.best(before, isForTheHour ? before.with(0, -0.9) : undefined);
    course.means = course.means.map((mean, short) => (short === 0 ? 0 : Math.max(mean, -SWEEPS) - 1));
    if (risksTheHealer) course.means[length - 1] = -KNOCKED_OUT;
    change = course.means.reduce((most, mean, short) => Math.max(most, (before[short] as number) - mean), 0);
  }
  return course;
}

/** Each further check weighs twice as much as the one before. */
function cautiously(gains: Gains, { means }: Best): Best {
  let course = gains.best(means.map((checks) => -(2 ** Math.min(KNOCKED_OUT, -checks))));
  for (let sweep = 0; sweep < 3; sweep++)
    course = gains.best(course.means.map((mean, short) => (short === 0 ? -1 : 2 * mean)));
  return course;
}

const forTheHour = (attempt: Attempt | undefined): Attempt | undefined =>
  ATTEMPTS.find(
    ({ hour, tier, assurance, risky }) =>
      hour && tier === attempt?.tier && assurance === attempt.assurance && risky === attempt.risky,
  );

export function pace(world: World, isFit: (one: Pathfinder) => boolean): Pace<World> | undefined {
  const { settings } = world;
  const living = world.characters.filter((one) => !one.dead);
  const longest = Math.max(...living.map(missing)) + MARGIN;
  if (longest * spreadOf(settings.criticalDice).outcomes.length > LARGEST) return undefined;

  const spare = new Map<Id, number>();
  /** The hit points that they need, once any hour that is under way has ended. */
  function shortOf(patient: Pathfinder): number {
    if (!spare.has(patient.id)) {
      let hp = patient.maxHp;
      while (hp > 0 && isFit({ ...patient, hp: hp - 1 })) hp--;
      spare.set(patient.id, patient.maxHp - hp);
    }
    const coming = patient.hours.reduce((sum, { amount }) => sum + amount, 0);
    return Math.max(0, missing(patient) - (spare.get(patient.id) as number) - coming);
  }
  const mostShort = (patient: Pathfinder): number => shortOf({ ...patient, hp: 0, hours: [] });
  const lengths = new Map(living.map((one) => [one.id, 1 + Math.min(mostShort(one), missing(one) + MARGIN)]));
  const needs: Needs = { shortOf, lengthOf: ({ id }) => lengths.get(id) as number };
  const at = (patient: Pathfinder): number => Math.min(shortOf(patient), needs.lengthOf(patient) - 1);

  const healers = living.filter(({ medicine }) => medicine);
  const waits = new Map(healers.map((one) => [one.id, Math.max(immunityAfter(skillOf(one) as Skill, settings), STEP)]));
  const waitOf = ({ id }: Pathfinder): number => waits.get(id) as number;
  const courses = new Map(living.map((patient) => [patient.id, new Map<Id, Courses>()]));
  function coursesFor(patient: Pathfinder, healer: Pathfinder): Courses {
    const known = courses.get(patient.id) as Map<Id, Courses>;
    if (!known.has(healer.id)) {
      const gains = new Gains(skillOf(healer) as Skill, patient, settings, { outAt: mostShort(patient) });
      const length = needs.lengthOf(patient);
      const risksTheHealer = healer.id === patient.id && length > mostShort(patient);
      const plain = courseOf(gains, length, false, risksTheHealer);
      const hour = waitOf(healer) >= settings.hourMinutes ? courseOf(gains, length, true, risksTheHealer) : undefined;
      // With one check left only finishing counts, and the rest settles ties.
      const fit = fitOrNot(length);
      const last = gains.best(fit.map((is, short) => is + (plain.means[short] as number) / 1e4));
      known.set(healer.id, {
        plain,
        cautious: cautiously(gains, plain),
        hour,
        last,
        byTheHour: gains.best(fit, fit).means,
      });
    }
    return known.get(healer.id) as Courses;
  }

  const manners: Manner[] = [USUAL, { ...USUAL, isCautious: false }];
  if (healers.some((one) => waitOf(one) >= settings.hourMinutes))
    manners.push({ ...USUAL, hour: "never" }, { ...USUAL, hour: "always" });
  if (new Set(waits.values()).size > 1) manners.push({ ...USUAL, sure: 0 }, { ...USUAL, sure: 0.9 });

  return {
    manners: manners.length,

    stepsFor(patient) {
      if (isFit(patient)) return 0;
      const short = at(patient);
      const minutes = healers.map((one) => -(coursesFor(patient, one).plain.means[short] as number) * waitOf(one));
      const treated = healers.length > 0 && short > 0 ? patient.immuneFor + Math.min(...minutes) : 0;
      const hour = Math.max(0, ...patient.hours.map((one) => one.minutes));
      return (treated + hour) / STEP + missing(patient) / 20;
    },

    wayFor(patient, healer, party, minutes, manner) {
      const { hour: style, sure, isCautious } = manners[manner] as Manner;
      const { plain, cautious, hour, last, byTheHour } = coursesFor(patient, healer);
      const [short, wait] = [at(patient), waitOf(healer)];
      // One who is unconscious will be quicker once they are woken.
      const isQuicker = (other: Pathfinder): boolean =>
        !(isOut(other) && other.id === patient.id) &&
        other.place === patient.place &&
        (waits.get(other.id) ?? wait) < wait;
      if (short === 0) return undefined;
      if (minutes <= STEP) return last.attempts[short];
      if (sure > 0 && party.some(isQuicker))
        return (last.means[short] as number) >= sure ? last.attempts[short] : undefined;
      const waiting = party.filter(
        (other) => other !== patient && !isFit(other) && !other.dead && other.immuneFor < STEP,
      );
      const isCrowded = waiting.length > wardOf(healer, settings) - healer.begun - 1;
      // A scratch that one success would heal needs no hour.
      const isLong =
        (last.means[short] as number) < 0.2 || (byTheHour[short] as number) > (last.means[short] as number) + 0.02;
      if (
        hour &&
        isLong &&
        minutes >= settings.hourMinutes &&
        (style === "always" || (style !== "never" && !isCrowded))
      )
        return forTheHour(hour.attempts[short]);
      return (minutes <= wait ? last : isCautious && !isCrowded ? cautious : plain).attempts[short];
    },

    ceiling: (patients, means) => ceilingFor(world, patients, needs, means),
  };
}
