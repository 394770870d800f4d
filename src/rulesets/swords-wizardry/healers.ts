import { action } from "../../core/action.ts";
import { dice, die, flag, healer, patient } from "../../core/fields.ts";
import { limit } from "../../core/scene.ts";
import { count } from "../../core/words.ts";
import { withId } from "../../core/world.ts";
import { attending, careFields, takeIntoCare } from "../../mechanics/care.ts";
import { rollFormula } from "../../mechanics/formula.ts";
import { isOfClass, mustBeHurt } from "../../mechanics/hit-points.ts";
import { type Hero, type HeroWorld, isHerbalist, type Scene, type StepScene } from "./hero.ts";
import type { Settings } from "./settings.ts";
import { restore } from "./wounds.ts";

export const check = die("d100");

/** The number that a healer's d100 must roll under. */
export function competencyOf(hero: Hero, settings: Settings): number {
  const level = (hero.healingClass ?? isOfClass(hero, settings.healingClasses)) ? hero.level : 0;
  const times = settings.competencyMultiplier;
  const lore = isHerbalist(hero, settings) ? hero.wis + hero.level : 0;
  return times * hero.int + (settings.competencyMultipliesLevel ? times * level : level) + lore;
}

export function rollCheck(
  scene: StepScene,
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
    target: () => ({ said: `${healer} must roll under ${target}`, least: 1 }),
  });
  return { passed: total > 0, said: `check ${faces[0]}, ${total > 0 ? "" : "not "}under ${target}` };
}

export const checkBy = (scene: StepScene, healer: Hero, patient: Hero): ReturnType<typeof rollCheck> =>
  rollCheck(scene, competencyOf(healer, scene.world.settings), healer.name, patient.name);

/** Rounds are counted on the clock, so two things in one round are 0 rounds apart. */
export const roundsSince = (minute: number, { minute: now, settings }: HeroWorld): number =>
  Math.floor(now / settings.roundMinutes) - Math.floor(minute / settings.roundMinutes);

const difficult = flag("The game master calls it difficult, so it takes a competency check.");

/** The competency of whoever has the patient in care. */
export function carersCompetency({ care }: Hero, party: readonly Hero[], settings: Settings): number {
  const healer = care && withId(party, care.healer);
  return healer ? competencyOf(healer, settings) : settings.physicianCompetency;
}

export const care = action(
  "Puts a patient under a healer's care, which doubles recovery.",
  { ...careFields, difficult },
  (scene: Scene, fields) => {
    const { characters, settings } = scene.world;
    const { patient, said } = takeIntoCare(scene, fields);
    if (fields.difficult) patient.care &&= { ...patient.care, difficult: true };
    const checked = fields.difficult
      ? `, on each day that a check rolls under ${carersCompetency(patient, characters, settings)}`
      : "";
    scene.journal?.say("care", [patient, patient.care?.healer], `${said}${checked}.`);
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
    const check = fields.difficult ? checkBy(scene, healer, patient) : undefined;
    patient.aidedToday = true;
    if (check && !check.passed) {
      const text = `${healer.name}'s first aid for ${patient.name} fails: ${check.said}. That was today's one try.`;
      return void scene.journal?.say("first-aid", [patient, healer], text, { tone: "bad" });
    }
    const why = `${healer.name}'s first aid for ${patient.name}`;
    const roll = rollFormula(scene.dice, settings.firstAidDice, why, { level: healer.level });
    const amount = Math.min(roll.amount, wound?.amount ?? roll.amount);
    const capped = amount < roll.amount ? `, but no more than the wound's ${amount}` : "";
    const said = (): string =>
      `${healer.name} gives ${patient.name} first aid${check ? ` (${check.said})` : ""}, ${roll.said()}${capped}`;
    restore(scene, patient, amount, { rule: "first-aid", by: healer.id, said });
  },
);
