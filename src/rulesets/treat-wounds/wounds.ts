import { type Healing, hpChange, hpSaid } from "../../mechanics/hit-points.ts";
import type { Pathfinder, StepScene } from "./character.ts";

type Hurting = Omit<Healing, "after">;

/** Hit points stop at 0, and dropping there adds to `wounded`. */
export function hurt(scene: StepScene, patient: Pathfinder, amount: number, { rule, by, said }: Hurting): void {
  const { journal } = scene;
  const from = patient.hp;
  patient.hp = Math.max(0, from - amount);
  journal?.say(rule, [patient, by], `${said()}: ${hpSaid(from, patient)}.`, {
    tone: "bad",
    change: hpChange(from, patient),
  });
  if (patient.hp === from) return;
  patient.damagedToday = true;
  patient.restedFor = 0;
  if (patient.hp > 0) return;
  patient.wounded++;
  patient.refocusFor = 0;
  journal?.say("unconscious", [patient], `${patient.name} is unconscious, and wounded ${patient.wounded}.`, {
    tone: "danger",
  });
}

export function endWounded({ journal }: StepScene, patient: Pathfinder): void {
  if (patient.wounded === 0) return;
  patient.wounded = 0;
  patient.restedFor = 0;
  journal?.say("wounded", [patient], `${patient.name} is no longer wounded.`, { tone: "good" });
}
