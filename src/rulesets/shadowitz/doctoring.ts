import { action } from "../../core/action.ts";
import { healer, patient } from "../../core/fields.ts";
import { careBy, mustNeedOrders } from "../../core/orders.ts";
import { refuse } from "../../core/refusal.ts";
import { limit } from "../../core/scene.ts";
import { exerts } from "../../core/time.ts";
import { whom } from "../../core/words.ts";
import { type Id, nameOf } from "../../core/world.ts";
import { careFields } from "../../mechanics/care.ts";
import { attending, attendingToRoll, testMedicine } from "./medicine.ts";
import { testFields } from "./pool.ts";
import { unrest } from "./rest.ts";
import { isDown, lifestyleOf, type Scene } from "./runner.ts";
import { highest } from "./track.ts";

export const doctor = action(
  "Makes today's doctor's roll for a patient. Its successes add to the lifestyle rating tonight.",
  { healer, patient, ...testFields },
  (scene: Scene, fields) => {
    const { world, journal } = scene;
    const { healer, patient, skill } = attendingToRoll(scene, fields);
    if (patient.wounds === 0) refuse(`${patient.name} has no wound to tend.`, "patient");
    if (patient.doctored) limit(scene, [patient], `${patient.name} has had today's doctor's roll.`);
    const lifestyle = lifestyleOf(patient, world);
    const top = highest(patient.wounds);
    const { successes, said, dice } = testMedicine(scene, healer, patient, skill, top - lifestyle, fields);
    patient.doctored = { healer: healer as Id, successes };
    if (!journal) return;

    const hardestToday = exerts(patient, isDown(patient)) ? patient.activity : patient.hardestToday;
    const restless = unrest({ ...patient, hardestToday }, world.settings);
    const isEnough = lifestyle + successes >= top;
    const rating = restless
      ? `It cannot help tonight: ${restless}`
      : `Lifestyle ${lifestyle} counts as ${lifestyle + successes} tonight, ${isEnough ? "enough" : "too little"} for box ${top}`;
    const name = nameOf(world, healer);
    const tone = isEnough && !restless ? "good" : "bad";
    journal.say("doctor", [patient, healer], `${name} tends ${whom(name, patient.name)}: ${said()}. ${rating}.`, {
      tone,
      dice: dice(),
    });
  },
);

export const care = action(
  "Orders a doctor to roll for a patient on each night that it is needed.",
  careFields,
  (scene: Scene, fields) => {
    const { healer, patient } = attending(scene, fields);
    mustNeedOrders(scene, patient);
    patient.care = careBy(healer, fields);
    const name = nameOf(scene.world, healer);
    const when = fields.untilDawn ? "tonight if it is needed" : "on each night that needs it";
    scene.journal?.say(
      "care",
      [patient, healer],
      `${name} takes ${whom(name, patient.name)} into care, and will roll ${when}.`,
    );
  },
);
