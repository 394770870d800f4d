import type { Hints, OneCast } from "../../core/hints.ts";
import { drainClasses } from "./drain-classes.ts";
import { isDown, lifestyleOf, penaltyFor, type Runner, type RunnerWorld, restored } from "./runner.ts";
import { castOnWound } from "./spell.ts";
import { BOXES, has, highest, only, slid } from "./track.ts";

const oneCast: OneCast<RunnerWorld> = {
  afterAll(patient, casters, { settings }) {
    // Being down counts as rest, so for someone active a cure can slow recovery.
    if (isDown(patient) && patient.activity !== "rest") return undefined;
    const force = Math.max(0, ...casters.map(({ sorcery }) => sorcery?.force ?? 0));
    const reach = settings.oncePer === "box" && force > 0 ? BOXES : force;
    const top = Math.max(
      settings.oncePer === "box" ? 0 : highest(patient.wounds & patient.tried),
      highest(patient.wounds) - reach,
      0,
    );
    const injuries =
      force > 0 && patient.injuries.length > 0 ? patient.injuries.filter(({ tried }) => tried) : patient.injuries;
    return { ...patient, wounds: only(top), downFromWounds: patient.downFromWounds && top === BOXES, injuries };
  },

  patientLike(patient, isAlone, { settings, characters }) {
    const { wounds, tried, injuries } = patient;
    if (settings.oncePer === "box") return patient;
    // The highest wound that has had its cast stays where it is, so those below it matter only by being in the way.
    const fixed = highest(tried);
    const above = slid(wounds, fixed);
    if (above === 0) return { ...patient, wounds: only(fixed), tried: only(fixed) };
    const isLast = isAlone && above === only(highest(above)) && injuries.every((one) => one.tried);
    if (!isLast || characters.some(({ sorcery, medicine }) => sorcery && medicine)) return patient;
    // The last cast's drain counts for nothing, and only an unbroken run of boxes can push its wound back up.
    let run = 0;
    for (let box = fixed; has(wounds, box); box--) run |= only(box);
    return run & ~tried ? patient : { ...patient, wounds: run | only(highest(wounds)), tried: run };
  },

  casterLike({ medicine }, { settings }, isToday) {
    // A doctor's drain also matters after the casts, for as long as it takes to slide away.
    const look = medicine
      ? highest
      : (drain: number, casts: number): number => (casts > 0 ? penaltyFor(drain, settings) : 0);
    const worst = castOnWound(0, BOXES, { successes: 0, underEssence: 0 }, 0, settings).drain;
    const classOf = drainClasses(look, worst);
    const of = (mage: Runner, casts: number): Runner => {
      // Under oncePer: box, one cast can make room for more.
      if (settings.oncePer === "box" || mage.downFromDrain) return mage;
      if (isToday || casts === 0) return { ...mage, drain: classOf(mage.drain, casts) };
      // Whenever the last cast comes, only its dice matter, so long as its drain will find a box.
      const isLast = casts === 1 && !medicine && !has(mage.drain, BOXES);
      return isLast ? { ...mage, drain: only(highest(mage.drain)) } : mage;
    };
    return { of };
  },
};

export const hints: Hints<RunnerWorld> = {
  simplify(runner, isHelped) {
    const { injuries, medicine, sorcery } = runner;
    if (isHelped && sorcery) return;
    // A track slides as one, so only its highest box decides when it is empty.
    runner.drain = medicine || runner.downFromDrain ? only(highest(runner.drain)) : 0;
    if (isHelped) return;
    runner.wounds = only(highest(runner.wounds));
    runner.tried = 0;
    if (injuries.some(({ tried, retryIn, keptTrying }) => tried || (retryIn > 0 && !keptTrying))) {
      runner.injuries = injuries.map((one) => ({ ...one, tried: false, retryIn: one.keptTrying ? one.retryIn : 0 }));
    }
  },

  /** A doctor who needs no doctor recovers on days that are certain. */
  standIn(runner: Runner, world) {
    const isTended = (runner.care ?? runner.doctored) && highest(runner.wounds) > lifestyleOf(runner, world);
    return isTended ? undefined : { ...runner, care: null, doctored: null, injuries: [] };
  },
  rivals: () => [],
  lacksBeds: () => false,

  isSettled: (runner) =>
    runner.dead || (runner.injuries.length === 0 && (runner.activity === "rest" || runner.wounds === 0)),
  atBest: restored,
  oneCast,
};
