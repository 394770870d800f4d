import type { Target } from "../../core/dice.ts";
import type { Line } from "../../core/journal.ts";
import { physicianFor } from "../../core/money.ts";
import { named } from "../../core/names.ts";
import { refuse } from "../../core/refusal.ts";
import { whom } from "../../core/words.ts";
import { type Healer, nameOf, withId } from "../../core/world.ts";
import { atBedside } from "../../mechanics/care.ts";
import { diceShown, needsSaid, poolOf, rollTest, type TypedTest, testSaid, topFace } from "./pool.ts";
import {
  hasSecretPenalty,
  isDown,
  mustBeUp,
  penaltyOf,
  type Runner,
  type Scene,
  type Skill,
  type StepScene,
  type Surroundings,
} from "./runner.ts";

/** A doctor's skill, as it stands. */
export interface Doctoring extends Skill {
  readonly penalty: number;
}

export type Absence = "away" | "down" | "none";

/** What a doctor can do for a patient now, or why they can do nothing. */
export function doctoringBy(
  healer: Healer,
  patient: Runner,
  party: readonly Runner[],
  world: Surroundings,
): Doctoring | Absence {
  if (typeof healer === "string") {
    return healer === patient.place
      ? { ...(named(world.places, healer)?.medicine ?? world.settings.physician), penalty: 0 }
      : "away";
  }
  const doctor = withId(party, healer);
  if (!doctor || doctor.dead) return "none";
  if (doctor.place !== patient.place) return "away";
  if (!doctor.medicine) return "none";
  const { pool, method } = doctor.medicine;
  return isDown(doctor) ? "down" : { pool, method, penalty: penaltyOf(doctor, world.settings) };
}

/** A step's input is one number. */
export const packed = ({ pool, method, penalty }: Doctoring): number => (pool * 64 + method) * 64 + penalty;
export const unpacked = (skill: number): Doctoring => ({
  pool: skill >> 12,
  method: (skill >> 6) & 63,
  penalty: skill & 63,
});

/** The doctor and the patient that an action names. With no healer, it is the place's physician. */
export function attending(
  scene: Scene,
  names: { healer?: string | undefined; patient: string },
): { healer: Healer; patient: Runner; skill: Doctoring } {
  const { world } = scene;
  const { healer: doctor, patient } = atBedside(scene, names);
  if (doctor) {
    if (!doctor.medicine) refuse(`${doctor.name} has no medicine skill.`, "healer");
    mustBeUp(doctor);
  }
  const healer = doctor?.id ?? physicianFor(scene, patient);
  return { healer, patient, skill: doctoringBy(healer, patient, world.characters, world) as Doctoring };
}

/** The same, for a roll that the journal will show. */
export const attendingToRoll: typeof attending = (scene, names) => {
  const found = attending(scene, names);
  const doctor = withId(scene.world.characters, found.healer);
  if (doctor && hasSecretPenalty(doctor, scene.world.settings)) scene.journal?.beginEvent({ gmOnly: true });
  return found;
};

export function testMedicine(
  scene: StepScene,
  healer: Healer,
  patient: Runner,
  skill: Doctoring,
  needed: number,
  typed: TypedTest = {},
): { successes: number; said(): string; dice(): Line["dice"] } {
  const { settings } = scene.world;
  const bonus = typed.bonus ?? 0;
  const pool = poolOf(skill, skill.penalty, bonus, settings);
  const [name, top] = [nameOf(scene.world, healer), topFace(skill.method, settings)];
  const why = `${name}'s medicine test for ${whom(name, patient.name)}`;
  const target = needed > 0 ? (): Target => ({ said: needsSaid(name, needed, top), least: needed }) : undefined;
  const result = rollTest(scene, { pool, top, why, target }, typed);
  return {
    successes: result.successes,
    said: () => testSaid(skill, skill.penalty, bonus, pool, result),
    dice: () => diceShown(result),
  };
}
