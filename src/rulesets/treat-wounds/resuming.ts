import type { Resuming } from "../../core/ruleset.ts";
import { nameOf } from "../../core/world.ts";
import { type Pathfinder, type Scene, setFree, type World } from "./character.ts";
import { refocusFor } from "./focus.ts";
import { goOnWithHours } from "./hour.ts";

// A healer who is felled stops refocusing, and breaks off the full hour. This is for when that never happened.

type Was = Partial<Pathfinder>;

function resumeTask(scene: Scene, healer: Pathfinder, before: Was, minutes: number): void {
  const { busyFor = healer.busyFor + minutes, busyWith } = before;
  if (!busyWith) return;
  Object.assign(healer, { busyFor: busyFor - minutes, busyWith, busyUnseen: before.busyUnseen ?? healer.busyUnseen });
  if (minutes === 0) healer.begun = before.begun ?? healer.begun;
  if (healer.busyFor <= 0) setFree(scene, healer);
}

function resumeHours(scene: Scene, patient: Pathfinder, before: Was, after: Was, minutes: number): void {
  for (const hour of before.hours ?? []) {
    if (after.hours?.some(({ healer }) => healer === hour.healer) || patient.dead) continue;
    patient.hours = [...patient.hours, { ...hour, minutes: hour.minutes - minutes }];
    const text = `The hour's treatment of ${patient.name} by ${nameOf(scene.world, hour.healer)} was never broken off.`;
    scene.journal?.beginEvent();
    scene.journal?.say("hour", [patient, hour.healer], text, { tone: "good" });
    goOnWithHours(scene, patient, 0);
  }
}

export const resuming: Resuming<World> = {
  fields: ["hours", "busyFor", "busyWith", "begun", "busyUnseen", "refocusFor"],
  resume(scene, one, before: Was, after: Was, minutes) {
    // Lying down would have ended both.
    if (one.busyWith !== "sleep") {
      resumeTask(scene, one, before, minutes);
      if (before.refocusFor) refocusFor(scene, Object.assign(one, { refocusFor: before.refocusFor }), minutes);
    }
    resumeHours(scene, one, before, after, minutes);
  },
};
