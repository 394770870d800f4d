import { duration } from "../../core/clock.ts";
import { named, namesOf } from "../../core/names.ts";
import { exerts } from "../../core/party.ts";
import type { Gauge, Glance } from "../../core/ruleset.ts";
import { capital, count } from "../../core/words.ts";
import { SAID } from "../../core/world.ts";
import { goneAt } from "./injuries.ts";
import { successesSaid, topFace } from "./pool.ts";
import { absence, helpFor, unrest } from "./rest.ts";
import { type Injury, isDown, levelOf, lifestyleOf, penaltyOf, type Runner, type RunnerWorld } from "./runner.ts";
import { BOXES, boxesOf, boxesSaid, has, highest, slid, type Track } from "./track.ts";

export interface RunnerReport {
  name: string;
  place: string;
  wounds: number[];
  /** The wounds that have had their cast. */
  tried: number[];
  drain: number[];
  injuries: string[];
  penalty: number;
  down: boolean;
}

export const report = (runner: Runner, world: RunnerWorld): RunnerReport => ({
  name: runner.name,
  place: runner.place,
  wounds: boxesOf(runner.wounds),
  tried: boxesOf(runner.tried & runner.wounds),
  drain: boxesOf(runner.drain),
  injuries: namesOf(runner.injuries),
  penalty: penaltyOf(runner, world.settings),
  down: isDown(runner),
});

const gauge = (label: string, filled: Track, marked: Track): Gauge => ({
  kind: "track",
  label,
  boxes: Array.from({ length: BOXES }, (_, at) =>
    !has(filled, at + 1) ? "empty" : has(marked, at + 1) ? "marked" : "filled",
  ),
});

export function injurySaid(injury: Injury, minute: number): string {
  const treated = injury.treatment ? `, treated by ${injury.treatment.healer}` : "";
  return `${injury.name} (${injury.level}${treated}): ${duration(goneAt(injury) - minute)} left`;
}

function statusOf(runner: Runner, { settings }: RunnerWorld): string {
  if (isDown(runner)) return "down";
  if (runner.wounds !== 0) return `${levelOf(highest(runner.wounds), settings)} wound`;
  return runner.injuries.length > 0 ? "injured" : "fit";
}

export function glance(runner: Runner, world: RunnerWorld): Glance {
  const penalty = penaltyOf(runner, world.settings);
  const marks = boxesOf(runner.tried & ~runner.wounds);
  return {
    status: statusOf(runner, world) + (penalty > 0 ? `, −${count(penalty, "die", "dice")}` : ""),
    gauges: [gauge("wounds", runner.wounds, runner.tried), ...(runner.drain ? [gauge("drain", runner.drain, 0)] : [])],
    notes: [
      ...runner.injuries.map((injury) => injurySaid(injury, world.minute)),
      ...(marks.length > 0 ? [`no cast left for ${boxesSaid(marks)}`] : []),
    ],
  };
}

export function tonight(runner: Runner, world: RunnerWorld): string {
  const { settings } = world;
  const top = highest(runner.wounds);
  if (top === 0) {
    if (runner.drain === 0) return "No wounds to heal.";
    const left = highest(slid(runner.drain, runner.endurance));
    return left === 0 ? "The drain clears." : `Drain slides down to box ${left}.`;
  }
  const hardestToday = exerts(runner, isDown(runner)) ? runner.activity : runner.hardestToday;
  const why = unrest({ ...runner, hardestToday }, settings);
  if (why) return `No healing: ${why}.`;
  if (runner.endurance === 0) return "No healing: Endurance 0 slides no wound.";

  const heals = slid(runner.wounds, runner.endurance) === 0 ? "heals fully" : `wounds slide down ${runner.endurance}`;
  const lifestyle = lifestyleOf(runner, world);
  const help = helpFor(runner, world.characters, settings);
  const healer = (runner.doctored ?? runner.care)?.healer;
  const short = top - lifestyle - (help === "rolled" ? (runner.doctored?.successes ?? 0) : 0);
  if (short <= 0) return `${capital(heals)}.`;
  if (typeof help === "number" && help >= short) {
    return `${capital(heals)} if ${healer} rolls ${successesSaid(short)} on ${count(help, "die", "dice")}.`;
  }
  let doctor = absence(help, healer);
  if (help === "rolled") doctor = `${healer}'s roll fell ${short} short`;
  if (typeof help === "number") doctor = `${healer} has only ${count(help, "die", "dice")}`;
  return `No healing: box ${top} is above lifestyle ${lifestyle}, and ${doctor}.`;
}

export function hindrance(runner: Runner, world: RunnerWorld): string | undefined {
  const top = highest(runner.wounds);
  if (top === 0) return undefined;
  if (runner.endurance === 0) return "Endurance 0 slides no wound";
  if (runner.activity !== "rest" && !isDown(runner)) return `wounds need rest, not ${SAID[runner.activity]}`;
  const short = top - lifestyleOf(runner, world);
  if (short <= 0) return undefined;
  const needs = `box ${top} needs lifestyle ${top}, or`;
  const help = helpFor({ ...runner, doctored: null }, world.characters, world.settings);
  const doctor = runner.care && named(world.characters, runner.care.healer);
  if (help === "none" || !doctor?.medicine) return `${needs} a doctor`;
  if (typeof help !== "number") return `${needs} a doctor, and ${absence(help, doctor.name)}`;
  const most = topFace(doctor.medicine.method, world.settings) > 0 ? help : 0;
  return most < short ? `${needs} ${successesSaid(short)}, and ${doctor.name} can roll at most ${most}` : undefined;
}
