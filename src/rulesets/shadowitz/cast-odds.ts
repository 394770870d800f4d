import { roughly } from "../../core/answers.ts";
import { duration } from "../../core/clock.ts";
import type { Odds } from "../../core/display.ts";
import { totalsOf } from "../../core/distribution.ts";
import { named } from "../../core/names.ts";
import type { Action } from "../../core/ruleset.ts";
import { list, percent } from "../../core/words.ts";
import { endsIn, NEVER } from "./injuries.ts";
import { doctoringBy } from "./medicine.ts";
import { poolOf } from "./pool.ts";
import { type Injury, penaltyOf, type Runner, type RunnerWorld, type Sorcery } from "./runner.ts";
import type { Settings } from "./settings.ts";
import {
  type Cast,
  castOnInjury,
  castOnWound,
  facesFor,
  neededFor,
  rollsBack,
  type SpellRoll,
  type Split,
  spellRollOf,
  splitFor,
} from "./spell.ts";
import { treatmentChances } from "./treatment.ts";

/** Each way that a heal spell's dice can fall. */
export function spellRolls(
  sorcery: Pick<Sorcery, "method">,
  pool: number,
  essence: number,
  settings: Settings,
): (SpellRoll & { chance: number })[] {
  const { outcomes, chances } = totalsOf({
    count: pool,
    sides: settings.dieSides,
    score: facesFor(sorcery, essence, settings).score,
  });
  return outcomes.map((total, at) => Object.assign(spellRollOf(total), { chance: chances[at] as number }));
}

/** The chance of each number from 0 up. */
function chancesBy(casts: readonly (Cast & { chance: number })[], part: "to" | "drain"): number[] {
  const chances = new Array<number>(1 + casts.reduce((most, cast) => Math.max(most, cast[part]), 0)).fill(0);
  for (const cast of casts) chances[cast[part]] = (chances[cast[part]] as number) + cast.chance;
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
  const { settings, characters } = world;
  return characters.flatMap((doctor) => {
    const skill = doctoringBy(doctor.id, patient, characters, world);
    if (typeof skill === "string") return [];
    const treated = treatmentChances(injury.level, skill, skill.penalty, settings);
    const chance = treated.reduce((sum, one) => sum + one.chance, 0);
    const minutes = treated.reduce((sum, one) => sum + one.chance * one.minutes, 0);
    return { healer: doctor.name, chance, minutes: chance > 0 ? minutes / chance : null };
  });
}

function medicineSaid(doctors: readonly ByMedicine[], injury: Injury, settings: Settings): string {
  const offers = doctors.map(
    ({ healer, chance, minutes }) =>
      `${healer} ${percent(chance)}${minutes ? `, taking about ${roughly(minutes)}` : ""}`,
  );
  const left = endsIn(injury, settings);
  const fate =
    left === NEVER
      ? "Left alone it lingers"
      : `${injury.treatment ? "Under its treatment" : "Left alone"} it ends in ${duration(left)}`;
  return `By medicine: ${list(offers, "or") || "there is no doctor"}. ${fate}.`;
}

export function castOdds(world: RunnerWorld, action: Action): Odds | undefined {
  const { settings } = world;
  const {
    box = 0,
    bonus = 0,
    apply,
    splits = [],
  } = action as { box?: number; bonus?: number; apply?: number; splits?: Split[] };
  const healer = named(world.characters, String(action.healer));
  const patient = named(world.characters, String(action.patient));
  if (action.do !== "heal" || !healer?.sorcery || !patient) return undefined;
  const { force } = healer.sorcery;
  const pool = poolOf(healer.sorcery, penaltyOf(healer, settings), bonus, settings);
  const injury = named(patient.injuries, String(action.injury ?? ""));
  const rolls = spellRolls(healer.sorcery, pool, patient.essence, settings);
  const casts = rolls.map((roll) => {
    const cast = injury
      ? castOnInjury(injury.level, roll, force, settings)
      : castOnWound(patient.wounds, box, roll, force, settings, apply ?? splitFor(splits, roll));
    return { ...roll, ...cast };
  });
  const [landing, drain] = [chancesBy(casts, "to"), chancesBy(casts, "drain")];
  const clears = landing[0] ?? 0;
  const drainSaid = `Drain: ${chancesSaid(drain, (amount) => (amount === 0 ? "none" : `takes ${amount}`))}.`;
  if (injury) {
    const doctors = byMedicine(world, patient, injury);
    const capped =
      settings.forceCapsInjuries && force < neededFor(injury.level, settings)
        ? [`Force ${force} is too little for it.`]
        : [];
    const said = [...capped, drainSaid, medicineSaid(doctors, injury, settings)];
    return { pool, clears, drain, byMedicine: doctors, said };
  }
  const rolledBack = casts.reduce(
    (sum, cast) => sum + (rollsBack(patient.wounds, box, cast, force, apply) ? cast.chance : 0),
    0,
  );
  const back = rolledBack > 0 ? ` (${percent(rolledBack)} by rolling back up)` : "";
  const where = chancesSaid(landing, (to) => (to === 0 ? "gone" : to === box ? "unmoved" : `to box ${to}`));
  const { top, heals } = facesFor(healer.sorcery, patient.essence, settings);
  const faces = `A die heals on ${heals} or less${heals < top ? `, and resists drain on ${top} or less` : ""}.`;
  return { pool, clears, landing, rollsBack: rolledBack, drain, said: [faces, `Wound: ${where}${back}.`, drainSaid] };
}
