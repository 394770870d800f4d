import { duration } from "../../core/clock.ts";
import type { Target } from "../../core/dice.ts";
import { signed, whom, whose } from "../../core/words.ts";
import { type Healer, type Id, nameOf } from "../../core/world.ts";
import { withCooldown } from "../../mechanics/cooldowns.ts";
import { type Amount, rollFormula } from "../../mechanics/formula.ts";
import { gainHitPoints, isHurt } from "../../mechanics/hit-points.ts";
import { battleKey, has, hasLevelFor, isWasted, type Pathfinder, type StepScene } from "./character.ts";
import {
  type Attempt,
  addedHealing,
  addedToDie,
  assuredBy,
  CRITICAL_FAILURE,
  DEGREES,
  type Degree,
  dcOf,
  degreeOf,
  diceFor,
  immunityAfter,
  type Skill,
  SUCCESS,
} from "./check.ts";
import { diceAt, type Row, rowOf } from "./healing.ts";
import { endWounded, hurt } from "./wounds.ts";

// What Treat Wounds and Battle Medicine do, once they are allowed. Each function changes one character.

export interface Treatment {
  rule: "treat-wounds" | "battle-medicine";
  healer: Healer;
  skill: Skill;
  attempt: Attempt;
}

interface Check {
  degree: Degree;
  /** The d20, where there is one and its face is known. */
  face?: number | undefined;
}

const rollName = ({ world }: StepScene, patient: Pathfinder, { healer }: Treatment, what: string): string =>
  `${nameOf(world, healer)}'s ${what} for ${healer === patient.id ? "themselves" : patient.name}`;

/** As in "Doc treats Ash's wounds at DC 20: d20 [14] +10 = 24, a success". */
function checkSaid(
  { world }: StepScene,
  { name }: Pathfinder,
  treatment: Treatment,
  { degree, face = 0 }: Check,
): string {
  const { rule, skill, attempt } = treatment;
  const { settings } = world;
  const healer = nameOf(world, treatment.healer);
  const does =
    rule === "treat-wounds" ? `treats ${whose(healer, name)} wounds` : `gives ${whom(healer, name)} Battle Medicine`;
  const added = addedToDie(skill, attempt, settings);
  const result = attempt.assurance
    ? `${assuredBy(skill, settings)} with Assurance`
    : `d20 [${face}] ${signed(added)} = ${face + added}`;
  return `${healer} ${does} at DC ${dcOf(attempt, settings)}: ${result}, a ${DEGREES[degree]}`;
}

/** Risky Surgery's damage, which comes before the check. */
export function cut(scene: StepScene, patient: Pathfinder, treatment: Treatment): void {
  const sides = scene.world.settings.cutDie;
  const why = rollName(scene, patient, treatment, "Risky Surgery cut");
  const { total } = scene.dice.roll({ field: "cut", count: 1, sides, why });
  const healer = nameOf(scene.world, treatment.healer);
  const said = (): string => `${healer} cuts ${whom(healer, patient.name)} in Risky Surgery, 1d${sides} [${total}]`;
  hurt(scene, patient, total, { rule: "risky-surgery", by: treatment.healer, said });
}

function rollCheck(scene: StepScene, patient: Pathfinder, treatment: Treatment): Check {
  const { skill, attempt } = treatment;
  const { settings } = scene.world;
  const score = (face?: number): Degree => degreeOf(skill, attempt, settings, face);
  if (attempt.assurance) return { degree: score() };
  const why = rollName(scene, patient, treatment, `DC ${dcOf(attempt, settings)} check`);
  const target = (): Target => {
    const face = Array.from({ length: 20 }, (_, at) => at + 1).find((one) => score(one) >= SUCCESS);
    const said = face ? `succeeds on ${face} or more` : "cannot succeed";
    return { said: `${nameOf(scene.world, treatment.healer)} ${said}`, least: SUCCESS };
  };
  const { faces, total } = scene.dice.roll({ field: "check", count: 1, sides: 20, why, score, target });
  return { degree: total, face: faces[0] };
}

/** Rolls a degree's dice, and heals or harms. Returns the healing, before it is cut down to what is missing. */
function takeResult(
  scene: StepScene,
  patient: Pathfinder,
  treatment: Treatment,
  check: Check,
  feats: Row[] = [],
): number {
  const { rule, healer: by, skill, attempt } = treatment;
  const { settings } = scene.world;
  const dice = diceFor(check.degree, settings);
  const checked = (): string => checkSaid(scene, patient, treatment, check);
  if (!dice) {
    scene.journal?.say(rule, [patient, by], `${checked()}. Nothing is healed.`);
    return 0;
  }
  const isHarm = check.degree === CRITICAL_FAILURE;
  const why = rollName(scene, patient, treatment, isHarm ? "critical failure's damage" : "healing");
  const roll = (text: string, added = 0): Amount =>
    rollFormula(scene.dice, text, why, { level: skill.level, least: 0, added });
  if (isHarm) {
    const { amount, said } = roll(dice);
    hurt(scene, patient, amount, { rule, by, said: () => `${checked()}. It deals ${said()}` });
    return 0;
  }
  let added = addedHealing(skill, attempt.tier, patient, settings);
  for (const feat of feats) added += roll(diceAt(feat, skill.level)).amount;
  const { amount, said } = roll(dice, added);
  gainHitPoints(scene, patient, amount, { rule, by, said: () => `${checked()}. It heals ${said()}` });
  return amount;
}

/** Treat Wounds from its check on. Returns whether it goes on for the hour. */
export function checkAndTreat(scene: StepScene, patient: Pathfinder, treatment: Treatment): boolean {
  const { healer, skill, attempt } = treatment;
  const { settings } = scene.world;
  const check = rollCheck(scene, patient, treatment);
  patient.immuneFor = immunityAfter(skill, settings);
  const amount = takeResult(scene, patient, treatment, check);
  if (check.degree < SUCCESS) return false;
  endWounded(scene, patient);
  if (!attempt.hour || !isHurt(patient)) return false;
  patient.hours = [...patient.hours, { healer: healer as Id, minutes: settings.hourMinutes, amount }];
  const text = `The treatment of ${patient.name} goes on for ${duration(settings.hourMinutes)}, to heal ${amount} more.`;
  scene.journal?.say("hour", [patient, healer], text);
  return true;
}

/** The same, after Risky Surgery's cut if there is one. */
export function treatWounds(scene: StepScene, patient: Pathfinder, treatment: Treatment): boolean {
  if (treatment.attempt.risky) cut(scene, patient, treatment);
  return checkAndTreat(scene, patient, treatment);
}

/** The healer begins on one more patient. */
export function occupy({ world }: StepScene, healer: Pathfinder, isForTheHour: boolean): void {
  const { hourMinutes, treatMinutes } = world.settings;
  const before = healer.busyWith === "sleep" ? 0 : healer.busyFor;
  if (!healer.refocusesWhileTreating) healer.refocusFor = 0;
  healer.busyFor = Math.max(before, treatMinutes, isForTheHour ? hourMinutes : 0);
  healer.busyWith = isForTheHour || healer.busyWith === "hour" ? "hour" : "treatment";
  healer.begun++;
  healer.busyUnseen = false;
}

function occupyUnseen(scene: StepScene, healer: Pathfinder, isForTheHour: boolean): void {
  const isUnseen = healer.busyUnseen || healer.begun === 0;
  occupy(scene, healer, isForTheHour);
  healer.busyUnseen = isUnseen;
}

/** The healer's step, for this patient. */
export const occupyWith = ({ hidden }: Pathfinder): typeof occupy => (hidden ? occupyUnseen : occupy);

export function battleMedicine(scene: StepScene, patient: Pathfinder, treatment: Treatment): void {
  const { settings } = scene.world;
  const { feats, level } = treatment.skill;
  const rows = feats
    .flatMap((feat) => rowOf(feat, "battle-medicine", settings) ?? [])
    .filter((row) => hasLevelFor(row, level) && !isWasted(row, patient));
  const isHardy = has(patient, "godless-healing") || has(patient, "robust-health");
  const limits = [
    isHardy ? settings.hardyMinutes : settings.battleMinutes,
    ...rows.flatMap(({ every }) => every ?? []),
  ];
  patient.cooldowns = withCooldown(patient.cooldowns, battleKey(treatment.healer), Math.min(...limits));
  takeResult(scene, patient, treatment, rollCheck(scene, patient, treatment), rows);
}
