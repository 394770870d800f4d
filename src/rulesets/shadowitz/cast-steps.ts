import { named } from "../../core/names.ts";
import type { Effect, Result, Shortcut } from "../../core/ruleset.ts";
import { spellRolls } from "./cast-odds.ts";
import { fill } from "./damage.ts";
import { moveWound, spendCastOn } from "./heal.ts";
import { poolOf } from "./pool.ts";
import {
  afterHealing,
  type Injury,
  isDown,
  penaltyOf,
  type Runner,
  type RunnerWorld,
  type StepScene,
} from "./runner.ts";
import type { Settings } from "./settings.ts";
import { type Cast, castOnInjury, castOnWound, mostApplied, type SpellRoll } from "./spell.ts";
import { has, only } from "./track.ts";

// The heal spell for the planner: one step moves the wound, and one takes the drain.

interface Fall extends Result {
  /** The rolls that end this way, and what to apply after them for each effect. */
  rolls: { roll: SpellRoll; applied: number[] }[];
}

function power(mage: Runner, settings: Settings): number | undefined {
  const { sorcery } = mage;
  if (!sorcery || isDown(mage)) return undefined;
  return (poolOf(sorcery, penaltyOf(mage, settings), 0, settings) * 32 + sorcery.method) * 128 + sorcery.force;
}

function takeDrain(_scene: StepScene, mage: Runner, drain: number): void {
  if (drain > 0) fill(mage, "drain", drain);
}

function landWound(scene: StepScene, patient: Runner, input: number): void {
  moveWound(patient, input >> 4, input & 15, scene.world.settings);
  afterHealing(scene, patient);
}

/** The rolls of each power and essence, which all of a search's casts share. */
const known = new WeakMap<Settings, Map<number, ReturnType<typeof spellRolls>>>();

/** Gathers the rolls that offer the same casts. */
function fallsOf(
  power: number,
  { essence }: Runner,
  settings: Settings,
  castsAfter: (roll: SpellRoll) => Cast[],
  input: (to: number) => Effect["patient"],
): Fall[] {
  const byPower = known.get(settings) ?? new Map();
  const key = power * 128 + Math.floor(essence);
  const rolls: ReturnType<typeof spellRolls> =
    byPower.get(key) ?? spellRolls({ method: (power >> 7) & 31 }, power >> 12, essence, settings);
  known.set(settings, byPower.set(key, rolls));
  const falls = new Map<number | string, Fall>();
  for (const roll of rolls) {
    const casts = castsAfter(roll);
    const ends = casts.map(({ to, drain }) => to * 16 + drain);
    const kind = ends.length === 1 ? (ends[0] as number) : String(ends);
    const fall = falls.get(kind) ?? {
      chance: 0,
      rolls: [],
      effects: casts.map(({ to, drain }) => ({ patient: input(to), healer: drain })),
    };
    falls.set(kind, fall);
    fall.chance += roll.chance;
    fall.rolls.push({ roll, applied: casts.map(({ applied }) => applied) });
  }
  return [...falls.values()];
}

/** The default split, and then each other that ends differently. */
function splitsOf(wounds: number, box: number, roll: SpellRoll, force: number, settings: Settings): Cast[] {
  const casts = [castOnWound(wounds, box, roll, force, settings)];
  for (let apply = mostApplied(roll, force, box) - 1; apply >= 0; apply--) {
    const cast = castOnWound(wounds, box, roll, force, settings, apply);
    if (!casts.some(({ to, drain }) => to === cast.to && drain === cast.drain)) casts.push(cast);
  }
  return casts;
}

export function woundShortcut(box: number): Shortcut<RunnerWorld> {
  const falls = new Map<number, Fall[]>();
  return {
    power,
    results(patient, power: number, settings, withChoices) {
      if (!has(patient.wounds & ~patient.tried, box)) return undefined;
      const force = power & 127;
      // Only the boxes that the spell can reach can be in the way.
      const wounds = patient.wounds & (2 * only(box) - only(Math.max(1, box - force)));
      const key = (power * 1024 + wounds) * 2 + Number(withChoices);
      const castsAfter = (roll: SpellRoll): Cast[] =>
        withChoices ? splitsOf(wounds, box, roll, force, settings) : [castOnWound(wounds, box, roll, force, settings)];
      if (!falls.has(key))
        falls.set(
          key,
          fallsOf(power, patient, settings, castsAfter, (to) => box * 16 + to),
        );
      return falls.get(key);
    },
    onPatient: landWound,
    onHealer: takeDrain,
    fieldsFor(chosen) {
      const splits = chosen.flatMap(({ result, effect }) => {
        const at = result.effects.indexOf(effect);
        return (at === 0 ? [] : (result as Fall).rolls).map(({ roll: { successes, underEssence }, applied }) => ({
          successes,
          underEssence,
          apply: applied[at],
        }));
      });
      return splits.length > 0 ? { splits } : {};
    },
  };
}

export function injuryShortcut(name: string): Shortcut<RunnerWorld> {
  const falls = new Map<number, Fall[]>();
  return {
    power,
    results(patient, power: number, settings) {
      const injury = named(patient.injuries, name);
      if (!injury || injury.tried) return undefined;
      const castsAfter = (roll: SpellRoll): Cast[] => [castOnInjury(injury.level, roll, power & 127, settings)];
      if (!falls.has(power))
        falls.set(
          power,
          fallsOf(power, patient, settings, castsAfter, (to) => to),
        );
      return falls.get(power);
    },
    onPatient: (_scene, patient, to: number) => spendCastOn(patient, named(patient.injuries, name) as Injury, to),
    onHealer: takeDrain,
  };
}
