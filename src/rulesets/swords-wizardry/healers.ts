import { action } from "../../core/action.ts";
import { mustNeedOrders } from "../../core/actions/orders.ts";
import { dice, die, flag, healer, patient } from "../../core/fields.ts";
import { refuse } from "../../core/refusal.ts";
import { bedside, limit } from "../../core/scene.ts";
import { count } from "../../core/words.ts";
import { rollFormula } from "./formula.ts";
import {
  type Hero,
  type HeroWorld,
  isHealer,
  isHerbalist,
  isOfClass,
  mustBeConscious,
  mustBeHurt,
  type Scene,
} from "./hero.ts";
import { restore } from "./hit-points.ts";
import type { Settings } from "./settings.ts";

export const check = die("d100");

/** The number that a healer's d100 must roll under. */
export function competencyOf(hero: Hero, settings: Settings): number {
  const level = (hero.healingClass ?? isOfClass(hero, settings.healingClasses)) ? hero.level : 0;
  const times = settings.competencyMultiplier;
  const lore = isHerbalist(hero, settings) ? hero.wis + hero.level : 0;
  return times * hero.int + (settings.competencyMultipliesLevel ? times * level : level) + lore;
}

export function rollCheck(
  scene: Scene,
  target: number,
  healer: string,
  patient: string,
): { passed: boolean; said: string } {
  const { faces, total } = scene.dice.roll({
    field: "check",
    count: 1,
    sides: scene.world.settings.competencyDie,
    why: `${healer}'s competency check for ${patient}`,
    score: (face) => (face < target ? 1 : 0),
  });
  return { passed: total > 0, said: `check ${faces[0]}, ${total > 0 ? "" : "not "}under ${target}` };
}

/** The two people of a medical treatment, which needs a conscious healer other than the patient. */
export function attending(scene: Scene, names: { healer: string; patient: string }): { healer: Hero; patient: Hero } {
  const { settings } = scene.world;
  const { healer, patient } = bedside(scene, names);
  if (!isHealer(healer, settings))
    refuse(
      `${healer.name}, a ${healer.class}, is not trained as a healer. A sheet can say otherwise, with healer: true.`,
      "healer",
    );
  if (healer === patient) refuse(`${healer.name} needs another healer: nobody can treat themselves.`, "healer");
  mustBeConscious(healer, settings);
  return { healer, patient };
}

export const patientsOf = (healer: Hero, world: HeroWorld): Hero[] =>
  world.characters.filter((other) => other.care?.healer === healer.name);

/** Rounds are counted on the clock, so two things in one round are 0 rounds apart. */
export const roundsSince = (minute: number, { minute: now, settings }: HeroWorld): number =>
  Math.floor(now / settings.roundMinutes) - Math.floor(minute / settings.roundMinutes);

const difficult = flag("The game master calls it difficult, so it takes a competency check.");

export const care = action(
  "Puts a patient under a healer's care, which doubles recovery.",
  { healer, patient, difficult },
  (scene: Scene, fields) => {
    const { settings } = scene.world;
    const { healer, patient } = attending(scene, fields);
    mustNeedOrders(scene, patient);
    const taken = patientsOf(healer, scene.world).filter((other) => other !== patient).length;
    if (taken >= settings.beds) {
      refuse(`${healer.name} already has ${count(taken, "patient")}, and can care for no more.`, "healer");
    }
    patient.care = { healer: healer.name, difficult: fields.difficult ?? false };
    const checked = fields.difficult ? `, on each day that a check rolls under ${competencyOf(healer, settings)}` : "";
    const text = `${healer.name} takes ${patient.name} into care: recovery is multiplied by ${settings.careMultiplier}${checked}.`;
    scene.journal?.say("care", [patient, healer], text);
  },
);

export const firstAid = action(
  "Gives advanced first aid, just after a wound.",
  { healer, patient, difficult, check, dice },
  (scene: Scene, fields) => {
    const { world } = scene;
    const { settings } = world;
    const { healer, patient } = attending(scene, fields);
    mustBeHurt(patient);
    const wound = patient.lastWound;
    if (!wound || roundsSince(wound.minute, world) > settings.firstAidRounds) {
      const within = count(settings.firstAidRounds, "round");
      limit(scene, [patient], `First aid must come within ${within} of a wound, and ${patient.name}'s is older.`);
    }
    if (patient.aidedToday) limit(scene, [patient], `${patient.name} has had first aid today.`);
    if (healer.lastWound && roundsSince(healer.lastWound.minute, world) === 0) {
      limit(scene, [healer], `${healer.name} took damage this round, and first aid needs a healer who is left alone.`);
    }
    const check = fields.difficult
      ? rollCheck(scene, competencyOf(healer, settings), healer.name, patient.name)
      : undefined;
    patient.aidedToday = true;
    if (check && !check.passed) {
      const text = `${healer.name}'s first aid for ${patient.name} fails: ${check.said}. That was today's one try.`;
      return void scene.journal?.say("first-aid", [patient, healer], text, { tone: "bad" });
    }
    const roll = rollFormula(scene.dice, settings.firstAidDice, `${healer.name}'s first aid for ${patient.name}`);
    const amount = Math.min(roll.amount, wound?.amount ?? roll.amount);
    const capped = amount < roll.amount ? `, but no more than the wound's ${amount}` : "";
    const said = (): string =>
      `${healer.name} gives ${patient.name} first aid${check ? ` (${check.said})` : ""}, ${roll.said()}${capped}`;
    restore(scene, patient, amount, { rule: "first-aid", by: healer.name, said });
  },
);
