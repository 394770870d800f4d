import { formulaOf, spreadOf } from "../../mechanics/formula.ts";
import { missing } from "../../mechanics/hit-points.ts";
import { has, type Pathfinder } from "./character.ts";
import { type Medicine, RANKS, type Rank, type Settings } from "./settings.ts";

// A Medicine check and what it is worth, as arithmetic. Nothing here rolls a die or changes anyone.

/** All that a check takes from its healer. */
export interface Skill extends Medicine {
  level: number;
  feats: readonly string[];
}

/** What a healer chooses. */
export interface Attempt {
  /** The rank whose DC it is. */
  tier: Rank;
  assurance?: boolean | undefined;
  risky?: boolean | undefined;
  hour?: boolean | undefined;
  bonus?: number | undefined;
  /** In place of the house rule's. */
  dcAdjustment?: number | undefined;
}

export const DEGREES = ["critical failure", "failure", "success", "critical success"] as const;
/** A place in `DEGREES`. */
export type Degree = number;
export const CRITICAL_FAILURE = 0;
const FAILURE = 1;
export const SUCCESS = 2;
const CRITICAL_SUCCESS = 3;

export const skillOf = ({ medicine, level, feats }: Pick<Pathfinder, "medicine" | "level" | "feats">): Skill | null =>
  medicine && { rank: medicine.rank, modifier: medicine.modifier, level, feats };

/** The ranks whose DCs this one may try. */
export const tiersFor = (rank: Rank): Rank[] => RANKS.slice(0, RANKS.indexOf(rank) + 1);

/** The rank whose DC this is, before any adjustment. With none, it is the lowest. */
export const tierAt = (dc: unknown, { dcs }: Settings): Rank | undefined =>
  RANKS.find((rank) => dc === undefined || dcs[rank] === dc);

/** How many patients they can begin on in one minute. */
export const wardOf = (healer: Pathfinder, settings: Settings): number =>
  healer.medicine && has(healer, "ward-medic") ? settings.wardPatients[healer.medicine.rank] : 1;

/** Whether they are free, or can begin on one more in this minute. */
export const hasRoom = (healer: Pathfinder, settings: Settings): boolean =>
  (healer.refocusFor === 0 || healer.refocusesWhileTreating) &&
  (healer.busyFor === 0 || (healer.begun > 0 && healer.begun < wardOf(healer, settings)));

/** Every choice that a healer might make, short of the full hour, the plainest first. */
export const ATTEMPTS: readonly Attempt[] = [false, true].flatMap((risky) =>
  RANKS.flatMap((tier) => [true, false].map((assurance) => ({ tier, assurance, risky }))),
);

/** Whether their rank and feats allow it, and it could succeed. */
export const isOpenTo = (skill: Skill, attempt: Attempt, settings: Settings): boolean =>
  tiersFor(skill.rank).includes(attempt.tier) &&
  (!attempt.assurance || has(skill, "assurance")) &&
  (!attempt.risky || has(skill, "risky-surgery")) &&
  degreeOf(skill, attempt, settings, 20) >= SUCCESS;

export const immunityAfter = (skill: Skill, settings: Settings): number =>
  has(skill, "continual-recovery") ? settings.continualMinutes : settings.immuneMinutes;

export const assuredBy = ({ level, rank }: Skill, settings: Settings): number =>
  settings.assuranceBase + (settings.proficiencyWithoutLevel ? 0 : level) + settings.proficiency[rank];

export const dcOf = ({ tier, dcAdjustment }: Attempt, settings: Settings): number =>
  settings.dcs[tier] + (dcAdjustment ?? settings.dcAdjustment);

export const addedToDie = ({ modifier }: Skill, { risky, bonus = 0 }: Attempt, settings: Settings): number =>
  modifier + bonus + (risky ? settings.riskyBonus : 0);

/** `face` is the d20's, which Assurance does without. */
export function degreeOf(skill: Skill, attempt: Attempt, settings: Settings, face = 0): Degree {
  const result = attempt.assurance ? assuredBy(skill, settings) : face + addedToDie(skill, attempt, settings);
  const over = result - dcOf(attempt, settings);
  const margin = settings.criticalMargin;
  const plain = over >= margin ? CRITICAL_SUCCESS : over >= 0 ? SUCCESS : over > -margin ? FAILURE : CRITICAL_FAILURE;
  const natural = attempt.assurance ? 0 : face === 20 ? 1 : face === 1 ? -1 : 0;
  const degree = Math.max(CRITICAL_FAILURE, Math.min(CRITICAL_SUCCESS, plain + natural));
  return attempt.risky && degree === SUCCESS ? CRITICAL_SUCCESS : degree;
}

/** The chance of each of `DEGREES`. */
export function degreeChances(skill: Skill, attempt: Attempt, settings: Settings): number[] {
  const faces = [0, 0, 0, 0];
  for (let face = 1; face <= 20; face++) (faces[degreeOf(skill, attempt, settings, face)] as number)++;
  return faces.map((ways) => ways / 20);
}

/** The dice that a degree heals or, for a critical failure, deals. */
export const diceFor = (degree: Degree, settings: Settings): string | undefined =>
  [settings.harmDice, undefined, settings.successDice, settings.criticalDice][degree];

/** What a success adds to its dice. */
export function addedHealing(skill: Skill, tier: Rank, patient: Pathfinder, settings: Settings): number {
  const medic = has(skill, "medic") ? settings.medicHealing[tier] : 0;
  const robust = has(patient, "robust-health") ? settings.robustHealing * patient.level : 0;
  const godless = has(patient, "godless-healing") ? settings.godlessHealing : 0;
  return settings.addedHealing[tier] + Math.max(medic, robust) + godless;
}

/** The mean of some dice and `added`, counting no more than `most`. */
function meanUpTo(most: number, dice: string, added: number, level: number): number {
  const { plus, levels } = formulaOf(dice);
  const { outcomes, chances } = spreadOf(dice);
  let mean = 0;
  for (let at = 0; at < outcomes.length; at++) {
    const rolled = Math.max(0, (outcomes[at] as number) + plus + levels * level);
    mean += (chances[at] as number) * Math.min(most, rolled + added);
  }
  return mean;
}

/** Without Risky Surgery or the hour. It counts no more than they are missing, and no more harm than they have left. */
function meanGain(skill: Skill, attempt: Attempt, patient: Pathfinder, settings: Settings): number {
  const added = addedHealing(skill, attempt.tier, patient, settings);
  return degreeChances(skill, attempt, settings).reduce((sum, chance, degree) => {
    const dice = diceFor(degree, settings);
    if (!dice || chance === 0) return sum;
    return degree === CRITICAL_FAILURE
      ? sum - chance * meanUpTo(patient.hp, dice, 0, skill.level)
      : sum + chance * meanUpTo(missing(patient), dice, added, skill.level);
  }, 0);
}

/** The DCs open to a skill, from the lowest, each with Assurance if they have it and then rolled. */
function attemptsOf(skill: Skill, only: Rank | undefined): Attempt[] {
  const open = tiersFor(skill.rank);
  return (only && open.includes(only) ? [only] : open).flatMap((tier) =>
    has(skill, "assurance") ? [{ tier, assurance: true }, { tier }] : { tier },
  );
}

/** The odds ask the same thing once for each way that the dice can fall. */
let latest: { asked: unknown[]; attempt: Attempt } | undefined;

/** What standing care chooses: the best mean gain, and in a tie the first of `attemptsOf`. */
export function bestAttempt(skill: Skill, patient: Pathfinder, settings: Settings, only: Rank | undefined): Attempt {
  const asked = [skill, settings, only, patient.hp, patient.maxHp, patient.level, patient.feats];
  if (latest?.asked.every((value, at) => value === asked[at])) return latest.attempt;
  const attempts = attemptsOf(skill, only);
  const gains = attempts.map((attempt) => meanGain(skill, attempt, patient, settings));
  const best = Math.max(...gains);
  latest = { asked, attempt: attempts[gains.findIndex((gain) => gain > best - 1e-12)] as Attempt };
  return latest.attempt;
}
