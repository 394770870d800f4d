import * as z from "zod";
import { action } from "../../core/action.ts";
import { duration } from "../../core/clock.ts";
import { healer, hidden, label, patient, reference } from "../../core/fields.ts";
import { mustFind, named } from "../../core/names.ts";
import type { Party } from "../../core/party.ts";
import { refuse } from "../../core/refusal.ts";
import { bedside, limit, living } from "../../core/scene.ts";
import { keepSecret } from "../../core/sheet.ts";
import { testMedicine } from "./medicine.ts";
import { testFields } from "./pool.ts";
import { type Injury, isDown, medicineOf, mustBeUp, type Runner, type RunnerWorld, type Scene } from "./runner.ts";
import { LEVELS, type Level, type Settings } from "./settings.ts";

const injury = reference("injury", "Which injury.");
export const injuryLevel = z.enum(LEVELS).meta({ description: "How bad it is.", obvious: true });

export const injuryOf = (patient: Runner, name: string): Injury =>
  mustFind(patient.injuries, name, `${patient.name} has no injury called`, "injury");

export function replaceInjury(patient: Runner, old: Injury, next: Injury | null): void {
  patient.injuries = patient.injuries.flatMap((other) => (other === old ? (next ?? []) : other));
}

export function newInjury(name: string, level: Level, { minute, settings }: RunnerWorld): Injury {
  const fadesAt = minute + settings.injuryFades * settings.treatments[level].baseMinutes;
  return { name, level, fadesAt, tried: false, treatment: null, retryAt: minute };
}

export const goneAt = ({ fadesAt, treatment }: Injury): number => Math.min(fadesAt, treatment?.doneAt ?? fadesAt);

/** How long a treatment takes, or nothing if the roll fell short. */
export function treatmentTime(level: Level, successes: number, settings: Settings): number | undefined {
  const { threshold, baseMinutes, cutMinutes, minimumMinutes } = settings.treatments[level];
  if (successes < threshold) return undefined;
  return Math.max(minimumMinutes, baseMinutes - (successes - threshold) * cutMinutes);
}

export const injure = action(
  "Records an injury accepted in a fight.",
  { patient, injury: label.describe("A name for it, such as cracked ribs."), level: injuryLevel, hidden },
  (scene: Scene, fields) => {
    const patient = living(scene, fields.patient);
    if (named(patient.injuries, fields.injury)) {
      refuse(`${patient.name} already has an injury called ${fields.injury}.`, "injury");
    }
    const injury = newInjury(fields.injury, fields.level, scene.world);
    patient.injuries = [...patient.injuries, injury];
    if (fields.hidden) keepSecret(patient, injury.name);
    const lasts = duration(injury.fadesAt - scene.world.minute);
    const text = `${patient.name} takes a ${injury.level} injury: ${injury.name}. Untreated, it lasts ${lasts}.`;
    scene.journal?.say("injure", [patient], text, { tone: "bad", conditions: [injury.name] });
  },
);

export const treat = action(
  "Starts treating an injury by medicine.",
  { healer, patient, injury, ...testFields },
  (scene: Scene, fields) => {
    const { minute, settings } = scene.world;
    const { healer, patient } = bedside(scene, fields);
    medicineOf(healer);
    mustBeUp(healer);
    const injury = injuryOf(patient, fields.injury);
    const whose = `${patient.name}'s ${injury.name}`;
    if (injury.treatment) refuse(`${injury.treatment.healer} is already treating ${whose}.`, "injury");
    if (minute < injury.retryAt) {
      limit(scene, [patient], `After a failed roll, ${whose} must wait another ${duration(injury.retryAt - minute)}.`);
    }
    const { successes, said, dice } = testMedicine(scene, healer, patient, fields);
    const { threshold, minimumMinutes } = settings.treatments[injury.level];
    const time = treatmentTime(injury.level, successes, settings);
    let effect = `It fails, and a new roll must wait ${duration(minimumMinutes)}`;
    if (time === undefined) replaceInjury(patient, injury, { ...injury, retryAt: minute + minimumMinutes });
    else {
      const treatment = { healer: healer.name, doneAt: minute + time };
      replaceInjury(patient, injury, { ...injury, treatment, retryAt: minute });
      effect = `The treatment takes ${duration(time)}, if the doctor stays`;
    }
    const text = `${healer.name} treats ${whose}: ${said}, against a threshold of ${threshold}. ${effect}.`;
    const tone = time === undefined ? "bad" : "good";
    scene.journal?.say("treat", [patient, healer], text, { tone, conditions: [injury.name], dice });
  },
);

function breakOff(scene: Scene, patient: Runner, injury: Injury, why: string): void {
  const healer = injury.treatment?.healer;
  replaceInjury(patient, injury, { ...injury, treatment: null });
  const text = `${healer}'s treatment of ${patient.name}'s ${injury.name} comes to nothing: ${why}.`;
  scene.journal?.say("interrupt", [patient, healer], text, { tone: "bad", conditions: [injury.name] });
}

export const interrupt = action(
  "Breaks off the treatment of an injury.",
  { patient, injury },
  (scene: Scene, fields) => {
    const patient = living(scene, fields.patient);
    const injury = injuryOf(patient, fields.injury);
    if (!injury.treatment) refuse(`Nobody is treating ${patient.name}'s ${injury.name}.`, "injury");
    breakOff(scene, patient, injury, "it is interrupted");
  },
);

/** Ends every treatment whose doctor can no longer attend. */
export function interruptTreatments(scene: Scene): void {
  for (const patient of scene.world.characters) {
    for (const injury of patient.injuries) {
      if (!injury.treatment) continue;
      const doctor = named(scene.world.characters, injury.treatment.healer);
      if (!doctor?.medicine) breakOff(scene, patient, injury, "there is no doctor to attend");
      else if (isDown(doctor)) breakOff(scene, patient, injury, "the doctor is down");
      else if (doctor.place !== patient.place) breakOff(scene, patient, injury, "they are apart");
    }
  }
}

export function untilAnInjuryEnds({ world }: Scene, party: Party<RunnerWorld>): number {
  let first = Number.POSITIVE_INFINITY;
  for (const member of party.members) for (const injury of member.injuries) first = Math.min(first, goneAt(injury));
  return first - world.minute;
}

function mend({ world, journal }: Scene, patient: Runner): void {
  for (const injury of patient.injuries) {
    if (goneAt(injury) > world.minute) continue;
    replaceInjury(patient, injury, null);
    const healer = injury.treatment?.doneAt === world.minute ? injury.treatment.healer : undefined;
    const how = healer ? `, now that ${healer}'s treatment is done` : ", with time alone";
    const text = `${patient.name} has recovered from the ${injury.name}${how}.`;
    journal?.say("injury-ends", [patient, healer], text, { tone: "good", conditions: [injury.name] });
  }
}

export function endInjuries(_scene: Scene, party: Party<RunnerWorld>): void {
  party.members.forEach((member, seat) => {
    if (member.injuries.length > 0) party.apply(seat, mend, undefined);
  });
}
