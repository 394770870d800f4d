import type { Journal, Run } from "../../core/journal.ts";
import { named } from "../../core/names.ts";
import { forgetToday, type Party } from "../../core/party.ts";
import { count } from "../../core/words.ts";
import { isWoundDay, SAID } from "../../core/world.ts";
import { medicineTestOf } from "./medicine.ts";
import { diceShown, poolOf, type Result, rollTest, successesSaid, topFace } from "./pool.ts";
import { afterHealing, isDown, lifestyleOf, penaltyOf, type Runner, type RunnerWorld, type Scene } from "./runner.ts";
import type { Settings } from "./settings.ts";
import { boxesOf, boxesSaid, highest, slid, type Track } from "./track.ts";

/** What a patient's doctor can do tonight: roll this many dice, stand by today's roll, or nothing, and why. */
export type Help = number | "rolled" | "away" | "down" | "none";

export function helpFor(patient: Runner, party: readonly Runner[], settings: Settings): Help {
  const order = patient.doctored ?? patient.care;
  const doctor = order && named(party, order.healer);
  if (!doctor) return "none";
  if (doctor.place !== patient.place) return "away";
  if (patient.doctored) return "rolled";
  if (!doctor.medicine) return "none";
  return isDown(doctor) ? "down" : poolOf(doctor.medicine, penaltyOf(doctor, settings), 0, settings);
}

/** Why today is no day of rest, if it is not. */
export function unrest(patient: Runner, settings: Settings): string | undefined {
  if (isWoundDay(patient, settings)) return "a day of fresh damage is no day of rest";
  return patient.hardestToday === "rest" ? undefined : `a day of ${SAID[patient.hardestToday]} is no day of rest`;
}

export function absence(help: Help, healer: string | undefined): string {
  if (help === "away") return `${healer} is elsewhere`;
  return help === "down" ? `${healer} is down` : "no doctor is tending them";
}

/** Tonight's doctor's roll, if one counts. */
function doctorsRoll(scene: Scene, patient: Runner, help: Help): Result | undefined {
  if (help === "rolled") return { successes: patient.doctored?.successes ?? 0, faces: [], top: 0 };
  if (typeof help !== "number") return undefined;
  const { name, medicine } = named(scene.world.characters, patient.care?.healer ?? "") as Runner;
  const top = topFace(medicine?.method ?? 0, scene.world.settings);
  return rollTest(scene, { pool: help, top, why: medicineTestOf(name, patient.name) });
}

const doctorOf = (patient: Runner): string | undefined => (patient.doctored ?? patient.care)?.healer;

const raises = (successes: number): string => (successes === 1 ? "raises" : "raise");

function slideSaid(from: Run["from"], to: readonly number[], endurance: number, days: number): string {
  const each = `${count(endurance, "box", "boxes")}${days > 1 ? " a day" : ""}`;
  return `down ${each}, from ${boxesSaid(from as number[])} to ${to.length > 0 ? boxesSaid(to) : "nothing"}`;
}

function sayGateShut(journal: Journal, patient: Runner, lifestyle: number, help: Help, roll: Result | undefined): void {
  const healer = doctorOf(patient);
  const top = highest(patient.wounds);
  const daily = { like: help, score: roll?.successes ?? 0, tone: "bad", dice: roll && diceShown(roll) } as const;
  journal.daily("lifestyle", [patient, healer], daily, ({ days, best }) => {
    const gate = `${patient.name} does not heal: box ${top} is above ${patient.place}'s lifestyle ${lifestyle}`;
    if (!roll) return `${gate}, and ${absence(help, healer)}.`;
    if (best === 0) return `${gate}, and ${healer} rolls no success.`;
    const rolled =
      days > 1 ? `best roll, ${successesSaid(best)}, only raises` : `${successesSaid(best)} only ${raises(best)}`;
    return `${gate}, and ${healer}'s ${rolled} it to ${lifestyle + best}.`;
  });
}

function saySlid(journal: Journal, patient: Runner, before: Track, lifestyle: number, roll: Result | undefined): void {
  const { name, place, endurance } = patient;
  const change = { field: "wounds", from: boxesOf(before), to: boxesOf(patient.wounds) };
  const slide = (from: Run["from"], days: number): string =>
    `wounds slide ${slideSaid(from, boxesOf(patient.wounds), endurance, days)}`;
  if (roll) {
    const { successes } = roll;
    const gate = `${doctorOf(patient)}'s ${successesSaid(successes)} ${raises(successes)} ${place}'s lifestyle ${lifestyle} to ${lifestyle + successes}`;
    const text = `${name} rests, and ${gate}, enough for box ${highest(before)}: ${slide(change.from, 1)}.`;
    journal.say("rest", [patient, doctorOf(patient)], text, { tone: "good", change, dice: diceShown(roll) });
  } else {
    const word = ({ from, days }: Run): string =>
      `${name} rests at ${place}, lifestyle ${lifestyle}: ${slide(from, days)}.`;
    journal.daily("rest", [patient], { tone: "good", change }, word);
  }
}

function restWounds(scene: Scene, patient: Runner, help: Help): void {
  const { world, journal } = scene;
  const { wounds, endurance } = patient;
  const lifestyle = lifestyleOf(patient, world);
  const restless = unrest(patient, world.settings);
  const roll = !restless && highest(wounds) > lifestyle ? doctorsRoll(scene, patient, help) : undefined;
  const why = restless ?? (endurance === 0 ? "Endurance 0 slides no wound" : undefined);
  if (why) {
    journal?.daily("no-rest", [patient], { like: why }, () => `${patient.name} does not heal: ${why}.`);
  } else if (highest(wounds) > lifestyle + (roll?.successes ?? 0)) {
    if (journal) sayGateShut(journal, patient, lifestyle, help, roll);
  } else {
    patient.wounds = slid(wounds, endurance);
    if (world.settings.oncePer === "wound") patient.tried = slid(patient.tried, endurance);
    if (journal) saySlid(journal, patient, wounds, lifestyle, roll);
  }
}

function slideDrain({ journal }: Scene, runner: Runner): void {
  const { name, endurance, drain } = runner;
  runner.drain = slid(drain, endurance);
  if (!journal) return;
  const to = boxesOf(runner.drain);
  journal.daily("drain-fades", [runner], { change: { field: "drain", from: boxesOf(drain), to } }, ({ from, days }) =>
    endurance === 0
      ? `${name}'s drain stays: Endurance 0 slides nothing.`
      : `${name}'s drain slides ${slideSaid(from, to, endurance, days)}.`,
  );
}

function night(scene: Scene, runner: Runner, help: Help): void {
  if (runner.wounds !== 0) restWounds(scene, runner, help);
  if (runner.drain !== 0) slideDrain(scene, runner);
  afterHealing(scene, runner);
  forgetToday(runner);
  runner.doctored = null;
}

export function endDay({ world }: Scene, party: Party<RunnerWorld>): void {
  // Every doctor's condition is read before anyone recovers.
  const helps = party.members.map((member) => helpFor(member, party.members, world.settings));
  for (let seat = 0; seat < helps.length; seat++) party.apply(seat, night, helps[seat] as Help);
}
