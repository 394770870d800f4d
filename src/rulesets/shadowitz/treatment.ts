import { action } from "../../core/action.ts";
import { DAY, duration } from "../../core/clock.ts";
import { totalsOf } from "../../core/distribution.ts";
import { flag, healer, maybe, patient, reference } from "../../core/fields.ts";
import { owePhysician } from "../../core/money.ts";
import { refuse } from "../../core/refusal.ts";
import type { Party, Resuming } from "../../core/ruleset.ts";
import { limit, living } from "../../core/scene.ts";
import { capital, whose } from "../../core/words.ts";
import { type Healer, nameOf, withId } from "../../core/world.ts";
import { endsIn, injuryOf, mend, NEVER, replaceInjury } from "./injuries.ts";
import { attendingToRoll, type Doctoring, doctoringBy, packed, testMedicine, unpacked } from "./medicine.ts";
import { poolOf, type TypedTest, testFields, topFace } from "./pool.ts";
import type { Injury, Runner, RunnerWorld, Scene, Skill, StepScene } from "./runner.ts";
import type { Level, Settings } from "./settings.ts";

const injury = reference("injury", "Which injury.");

/** How long a treatment takes, or nothing if the roll fell short. */
export function treatmentTime(level: Level, successes: number, settings: Settings): number | undefined {
  const { threshold, baseMinutes, cutMinutes, minimumMinutes } = settings.treatments[level];
  if (successes < threshold) return undefined;
  return Math.max(minimumMinutes, baseMinutes - (successes - threshold) * cutMinutes);
}

/** Each roll that starts a treatment, as the time that it then takes. The chances add up to that of success. */
export function treatmentChances(
  level: Level,
  skill: Skill,
  penalty: number,
  settings: Settings,
): { minutes: number; chance: number }[] {
  const top = topFace(skill.method, settings);
  const count = poolOf(skill, penalty, 0, settings);
  const { outcomes, chances } = totalsOf({ count, sides: settings.dieSides, score: (face) => Number(face <= top) });
  return outcomes.flatMap((successes, at) => {
    const minutes = treatmentTime(level, successes, settings);
    return minutes === undefined ? [] : { minutes, chance: chances[at] as number };
  });
}

function rollTreatment(
  scene: StepScene,
  patient: Runner,
  injury: Injury,
  healer: Healer,
  skill: Doctoring,
  typed: TypedTest,
): void {
  const { world, journal } = scene;
  const { threshold, minimumMinutes } = world.settings.treatments[injury.level];
  const { successes, said, dice } = testMedicine(scene, healer, patient, skill, threshold, typed);
  const doneIn = treatmentTime(injury.level, successes, world.settings);
  const treatment = doneIn === undefined ? null : { healer, doneIn };
  replaceInjury(patient, injury, { ...injury, treatment, retryIn: treatment ? 0 : minimumMinutes });
  if (typeof healer === "string") owePhysician(patient, healer);
  if (!journal) return;
  const again = injury.keptTrying ? "the next roll comes in" : "a new roll must wait";
  const effect = treatment
    ? `The treatment takes ${duration(treatment.doneIn)}, if the doctor stays`
    : `It fails, and ${again} ${duration(minimumMinutes)}`;
  const name = nameOf(world, healer);
  const text = `${name} treats ${whose(name, patient.name)} ${injury.name}: ${said()}, against a threshold of ${threshold}. ${effect}.`;
  journal.say("treat", [patient, healer], text, {
    tone: treatment ? "good" : "bad",
    condition: injury,
    dice: dice(),
  });
}

export const treat = action(
  "Starts treating an injury by medicine.",
  {
    healer: maybe(healer, "Who treats it. Left out, the place's physician is hired."),
    patient,
    injury,
    keepTrying: flag("After a failure or an interruption, the doctor rolls again as soon as the rules allow."),
    ...testFields,
  },
  (scene: Scene, fields) => {
    const { healer, patient, skill } = attendingToRoll(scene, fields);
    const present = injuryOf(patient, fields.injury);
    const what = `${patient.name}'s ${present.name}`;
    if (present.treatment)
      refuse(`${capital(nameOf(scene.world, present.treatment.healer))} is already treating ${what}.`, "injury");
    if (present.retryIn > 0)
      limit(scene, [patient], `After a failed roll, ${what} must wait another ${duration(present.retryIn)}.`);
    const injury = { ...present, keptTrying: fields.keepTrying ? { healer, bonus: fields.bonus ?? 0 } : null };
    replaceInjury(patient, present, injury);
    rollTreatment(scene, patient, injury, healer, skill, fields);
  },
);

function breakOff({ world, journal }: StepScene, patient: Runner, injury: Injury, why: string): void {
  const healer = injury.treatment?.healer ?? "";
  replaceInjury(patient, injury, { ...injury, treatment: null });
  const text = `The treatment of ${patient.name}'s ${injury.name} by ${nameOf(world, healer)} comes to nothing: ${why}.`;
  journal?.say("interrupt", [patient, healer], text, { tone: "bad", condition: injury });
}

export const interrupt = action(
  "Breaks off the treatment of an injury.",
  { patient, injury, giveUp: flag("Also ends a standing order to keep trying.") },
  (scene: Scene, fields) => {
    const patient = living(scene, fields.patient);
    const present = injuryOf(patient, fields.injury);
    const { name, treatment, keptTrying } = present;
    const givesUp = fields.giveUp && keptTrying;
    if (!treatment && !givesUp) refuse(`Nobody is treating ${patient.name}'s ${name}.`, "injury");
    const injury = givesUp ? { ...present, keptTrying: null } : present;
    replaceInjury(patient, present, injury);
    if (treatment) breakOff(scene, patient, injury, "it is interrupted");
    if (!givesUp) return;
    const text = `${nameOf(scene.world, keptTrying.healer)} gives up on ${patient.name}'s ${name}.`;
    scene.journal?.say("interrupt", [patient, keptTrying.healer], text, { condition: injury });
  },
);

const ABSENCES = { none: "there is no doctor to attend", down: "the doctor is down", away: "they are apart" };

/** Ends every treatment whose doctor can no longer attend. */
export function interruptTreatments(scene: Scene): void {
  const { world } = scene;
  for (const patient of world.characters) {
    for (const injury of patient.injuries) {
      const skill = injury.treatment && doctoringBy(injury.treatment.healer, patient, world.characters, world);
      if (typeof skill === "string") breakOff(scene, patient, injury, ABSENCES[skill]);
    }
  }
}

export const resuming: Resuming<RunnerWorld> = {
  fields: ["injuries"],
  resume({ world, journal }, patient, { injuries: before = [] }: Partial<Runner>, after: Partial<Runner>, minutes) {
    patient.injuries = patient.injuries.map((injury) => {
      const { level, treatment } = before.find(({ id }) => id === injury.id) ?? {};
      const wasBroken = treatment && after.injuries?.find(({ id }) => id === injury.id)?.treatment === null;
      if (!wasBroken || injury.treatment || injury.level !== level) return injury;
      const { healer } = treatment;
      const text = `The treatment of ${patient.name}'s ${injury.name} by ${nameOf(world, healer)} was never broken off.`;
      journal?.beginEvent();
      journal?.say("treat", [patient, healer], text, { tone: "good", condition: injury });
      return { ...injury, treatment: { healer, doneIn: Math.max(0, treatment.doneIn - minutes) }, retryIn: 0 };
    });
  },
};

// These steps take an injury's place in the list. The doctor's skill goes above it.
const MOST_INJURIES = 1024;

function leftBehind(scene: StepScene, patient: Runner, at: number): void {
  breakOff(scene, patient, patient.injuries[at] as Injury, ABSENCES.away);
}

function tryAgain(scene: StepScene, patient: Runner, input: number): void {
  const injury = patient.injuries[input % MOST_INJURIES] as Injury;
  const { healer = "", bonus } = injury.keptTrying ?? {};
  rollTreatment(scene, patient, injury, healer, unpacked(Math.floor(input / MOST_INJURIES)), { bonus });
}

/** Ends each treatment whose doctor and patient have parted. */
export function endPartedTreatments(party: Party<RunnerWorld>): void {
  const { members } = party;
  for (let seat = 0; seat < members.length; seat++) {
    const { injuries, place, dead } = members[seat] as Runner;
    for (let at = 0; at < injuries.length && !dead; at++) {
      const healer = injuries[at]?.treatment?.healer ?? place;
      if ((typeof healer === "string" ? healer : (withId(members, healer)?.place ?? place)) !== place)
        party.apply(seat, leftBehind, at);
    }
  }
}

export function beginSpan({ world }: Scene, party: Party<RunnerWorld>): number {
  const { members } = party;
  // A night's lodging ends at dawn, and can part the two.
  endPartedTreatments(party);
  let next = NEVER;
  for (let seat = 0; seat < members.length; seat++) {
    if (members[seat]?.dead) continue;
    for (let at = 0; at < (members[seat] as Runner).injuries.length; at++) {
      const now = (): Injury => (members[seat] as Runner).injuries[at] as Injury;
      const { treatment, retryIn, keptTrying } = now();
      const skill =
        !treatment &&
        retryIn === 0 &&
        keptTrying &&
        doctoringBy(keptTrying.healer, members[seat] as Runner, members, world);
      if (skill && typeof skill !== "string") party.apply(seat, tryAgain, packed(skill) * MOST_INJURIES + at);
      next = Math.min(next, endsIn(now(), world.settings), (now().keptTrying && now().retryIn) || NEVER);
    }
  }
  return next;
}

const oweTheDay = (_scene: StepScene, patient: Runner): void => owePhysician(patient, patient.place);

export function endSpan({ world }: Scene, party: Party<RunnerWorld>, minutes: number): void {
  for (let seat = 0; seat < party.members.length; seat++) {
    const { injuries, dead, place } = party.members[seat] as Runner;
    if (injuries.length === 0 || dead) continue;
    // A hired treatment that ends with the day has stood to that day's end.
    if (world.minute % DAY === 0 && injuries.some(({ treatment }) => treatment?.healer === place))
      party.apply(seat, oweTheDay, undefined);
    party.apply(seat, mend, minutes);
  }
}
