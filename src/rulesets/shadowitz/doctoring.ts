import { action } from "../../core/action.ts";
import { mustNeedOrders } from "../../core/actions/orders.ts";
import { healer, patient } from "../../core/fields.ts";
import { refuse } from "../../core/refusal.ts";
import { bedside, limit } from "../../core/scene.ts";
import { whom } from "../../core/words.ts";
import { testMedicine } from "./medicine.ts";
import { testFields } from "./pool.ts";
import { lifestyleOf, medicineOf, mustBeUp, type Scene } from "./runner.ts";
import { highest } from "./track.ts";

export const doctor = action(
  "Makes today's doctor's roll for a patient. Its successes add to the lifestyle rating tonight.",
  { healer, patient, ...testFields },
  (scene: Scene, fields) => {
    const { healer, patient } = bedside(scene, fields);
    medicineOf(healer);
    mustBeUp(healer);
    if (patient.wounds === 0) refuse(`${patient.name} has no wound to tend.`, "patient");
    if (patient.doctored) limit(scene, [patient], `${patient.name} has had today's doctor's roll.`);
    const { successes, said, dice } = testMedicine(scene, healer, patient, fields);
    patient.doctored = { healer: healer.name, successes };

    const lifestyle = lifestyleOf(patient, scene.world);
    const top = highest(patient.wounds);
    const isEnough = lifestyle + successes >= top;
    const rating = `Lifestyle ${lifestyle} counts as ${lifestyle + successes} tonight`;
    const text = `${healer.name} tends ${whom(healer.name, patient.name)}: ${said}. ${rating}, ${isEnough ? "enough" : "too little"} for box ${top}.`;
    scene.journal?.say("doctor", [patient, healer], text, { tone: isEnough ? "good" : "bad", dice });
  },
);

export const care = action(
  "Orders a doctor to roll for a patient on each night that it is needed.",
  { healer, patient },
  (scene: Scene, fields) => {
    const { healer, patient } = bedside(scene, fields);
    medicineOf(healer);
    mustBeUp(healer);
    mustNeedOrders(scene, patient);
    patient.care = { healer: healer.name, difficult: false };
    const text = `${healer.name} takes ${whom(healer.name, patient.name)} into care, and will roll on each night that needs it.`;
    scene.journal?.say("care", [patient, healer], text);
  },
);
