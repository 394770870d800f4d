import type { Party } from "../../core/ruleset.ts";
import { whom } from "../../core/words.ts";
import { type Id, nameOf, withId } from "../../core/world.ts";
import { gainHitPoints, isHurt } from "../../mechanics/hit-points.ts";
import { isOut, type Pathfinder, type StepScene, setFree, type World } from "./character.ts";

// A treatment that goes on for the full hour, and heals as much again at its end.

function breakOff({ world, journal }: StepScene, patient: Pathfinder, healer: Id): void {
  patient.hours = patient.hours.filter((hour) => hour.healer !== healer);
  const name = nameOf(world, healer);
  const text = `${name} breaks off the hour's treatment of ${whom(name, patient.name)}, which heals no more.`;
  journal?.say("hour", [patient, healer], text, { tone: "bad" });
}

/** They owe only what is left of an ordinary treatment. */
function release(scene: StepScene, healer: Pathfinder): void {
  const { hourMinutes, treatMinutes } = scene.world.settings;
  healer.busyFor -= Math.max(0, hourMinutes - treatMinutes);
  healer.busyWith = "treatment";
  if (healer.busyFor <= 0) setFree(scene, healer);
}

/** Ends each hour whose healer has left, fallen or turned to something else, and frees healers who have no patient. */
export function settleHours(party: Party<World>): void {
  const { members } = party;
  for (let seat = 0; seat < members.length; seat++) {
    const { hours, place } = members[seat] as Pathfinder;
    for (const hour of hours) {
      const healer = withId(members, hour.healer);
      const isBroken = healer && (isOut(healer) || healer.place !== place || healer.busyWith !== "hour");
      if (isBroken) party.apply(seat, breakOff, hour.healer);
    }
  }
  for (let seat = 0; seat < members.length; seat++) {
    const { id, busyWith } = members[seat] as Pathfinder;
    if (busyWith !== "hour" || members.some(({ hours }) => hours.some(({ healer }) => healer === id))) continue;
    party.apply(seat, release, undefined);
  }
}

/** Lets some minutes pass, and gives the second half of each hour that has then run out. */
export function goOnWithHours(scene: StepScene, patient: Pathfinder, passed: number): void {
  const all = patient.hours.map((hour) => ({ ...hour, minutes: hour.minutes - passed }));
  const due = all.filter(({ minutes }) => minutes <= 0);
  patient.hours = all.filter(({ minutes }) => minutes > 0);
  scene.journal?.beginEvent();
  for (const { healer, amount } of due) {
    const name = nameOf(scene.world, healer);
    const said = (): string =>
      `${name} finishes the hour's treatment of ${whom(name, patient.name)}, which heals ${amount} more`;
    if (isHurt(patient)) gainHitPoints(scene, patient, amount, { rule: "hour", by: healer, said });
  }
}
