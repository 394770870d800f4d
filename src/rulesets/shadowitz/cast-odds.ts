import type { Action } from "../../core/action.ts";
import { duration } from "../../core/clock.ts";
import { named } from "../../core/names.ts";
import { list, percent } from "../../core/words.ts";
import { type Distribution, each, Tally, totalsOf } from "../../search/chance.ts";
import type { CastOdds } from "../../search/model.ts";
import { goneAt, treatmentTime } from "./injuries.ts";
import { poolOf, topFace } from "./pool.ts";
import { type Injury, isDown, penaltyOf, type Runner, type RunnerWorld, type Sorcery } from "./runner.ts";
import type { Level, Settings } from "./settings.ts";
import * as spell from "./spell.ts";
import type { Track } from "./track.ts";

/** More than any pool, so that one total holds two counts. */
const UNDER_ESSENCE = 1024;

/** The rolls of a heal spell, as totals for `woundFalls` and `injuryFalls`. */
export function spellRolls(sorcery: Sorcery, pool: number, essence: number, settings: Settings): Distribution<number> {
  const top = topFace(sorcery.method, settings);
  const heals = spell.healingFace(sorcery, essence, settings);
  const score = (face: number): number => (face > top ? 0 : face > heals ? 1 : 1 + UNDER_ESSENCE);
  return totalsOf({ count: pool, sides: settings.dieSides, score });
}

/** An outcome holds where the wound went (for an injury, 0 if it is gone and 1 if not) and the drain taken. */
const outcome = (to: number, drain: number): number => to * 16 + drain;
export const landingIn = (outcome: number): number => outcome >> 4;
export const drainIn = (outcome: number): number => outcome & 15;

export function woundFalls(
  rolls: Distribution<number>,
  wounds: Track,
  box: number,
  force: number,
  settings: Settings,
): Distribution<number> {
  const falls = new Tally<number>();
  const splits: number[] = [];
  each(rolls, (total, chance) => {
    const most = spell.mostApplied(Math.floor(total / UNDER_ESSENCE), force, box);
    splits[most] ??= spell.bestSplit(wounds, box, most);
    const applied = splits[most];
    const drain = spell.drainLeft(box, (total % UNDER_ESSENCE) - applied, settings);
    falls.add(outcome(spell.loweredTo(wounds, box, applied), drain), chance);
  });
  return falls;
}

export function injuryFalls(
  rolls: Distribution<number>,
  level: Level,
  force: number,
  settings: Settings,
): Distribution<number> {
  const falls = new Tally<number>();
  each(rolls, (total, chance) => {
    const spent = spell.spentOnInjury(level, Math.floor(total / UNDER_ESSENCE), force, settings);
    const drain = spell.drainLeft(spell.boxFor(level, settings), (total % UNDER_ESSENCE) - spent, settings);
    falls.add(outcome(spent > 0 ? 0 : 1, drain), chance);
  });
  return falls;
}

/** The chance of each number from 0 up. */
function chancesBy(falls: Distribution<number>, part: (outcome: number) => number): number[] {
  const chances = new Array<number>(1 + Math.max(...falls.outcomes.map(part))).fill(0);
  each(falls, (one, chance) => {
    chances[part(one)] = (chances[part(one)] as number) + chance;
  });
  return chances;
}

const chancesSaid = (chances: readonly number[], name: (value: number) => string): string =>
  chances.flatMap((chance, value) => (chance > 0 ? `${percent(chance)} ${name(value)}` : [])).join(", ");

interface ByMedicine {
  healer: string;
  chance: number;
  /** How long a treatment that succeeds takes, on average. */
  minutes: number | null;
}

function byMedicine(world: RunnerWorld, patient: Runner, injury: Injury): ByMedicine[] {
  const { settings } = world;
  return world.characters.flatMap((doctor) => {
    if (!doctor.medicine || isDown(doctor) || doctor.place !== patient.place) return [];
    const count = poolOf(doctor.medicine, penaltyOf(doctor, settings), 0, settings);
    const top = topFace(doctor.medicine.method, settings);
    let chance = 0;
    let minutes = 0;
    each(totalsOf({ count, sides: settings.dieSides, score: (face) => (face <= top ? 1 : 0) }), (successes, share) => {
      const time = treatmentTime(injury.level, successes, settings);
      chance += time === undefined ? 0 : share;
      minutes += share * (time ?? 0);
    });
    return { healer: doctor.name, chance, minutes: chance > 0 ? minutes / chance : null };
  });
}

export function castOdds(world: RunnerWorld, cast: Action): CastOdds | undefined {
  const { settings } = world;
  const healer = named(world.characters, String(cast.healer));
  const patient = named(world.characters, String(cast.patient));
  if (cast.do !== "heal" || !healer?.sorcery || !patient) return undefined;
  const { force } = healer.sorcery;
  const pool = poolOf(healer.sorcery, penaltyOf(healer, settings), Number(cast.bonus ?? 0), settings);
  const rolls = spellRolls(healer.sorcery, pool, patient.essence, settings);
  const injury = named(patient.injuries, String(cast.injury ?? ""));
  const box = Number(cast.box);
  const falls = injury
    ? injuryFalls(rolls, injury.level, force, settings)
    : woundFalls(rolls, patient.wounds, box, force, settings);
  const landing = chancesBy(falls, landingIn);
  const drain = chancesBy(falls, drainIn);
  const clears = landing[0] ?? 0;
  const drainSaid = `Drain: ${chancesSaid(drain, (amount) => (amount === 0 ? "none" : `takes ${amount}`))}.`;

  if (injury) {
    const doctors = byMedicine(world, patient, injury);
    const offers = doctors.map(
      ({ healer, chance, minutes }) =>
        `${healer} ${percent(chance)}${minutes ? `, taking about ${duration(Math.round(minutes / 15) * 15)}` : ""}`,
    );
    const left = `${injury.treatment ? "Under its treatment" : "Left alone"} it ends in ${duration(goneAt(injury) - world.minute)}.`;
    const said = [
      `By magic: ${percent(clears)}.`,
      `By medicine: ${list(offers, "or") || "there is no doctor"}. ${left}`,
      drainSaid,
    ];
    return { pool, clears, drain, byMedicine: doctors, said };
  }
  let rollsBack = 0;
  each(rolls, (total, chance) => {
    const most = spell.mostApplied(Math.floor(total / UNDER_ESSENCE), force, box);
    if (most > 0 && spell.loweredTo(patient.wounds, box, most) === box) rollsBack += chance;
  });
  const back = rollsBack > 0 ? ` (${percent(rollsBack)} by rolling back up)` : "";
  const where = chancesSaid(landing, (to) => (to === 0 ? "gone" : to === box ? "unmoved" : `to box ${to}`));
  return { pool, clears, landing, rollsBack, drain, said: [`Wound: ${where}${back}.`, drainSaid] };
}
