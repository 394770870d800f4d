import * as z from "zod";
import { action } from "../../core/action.ts";
import { duration, HOUR } from "../../core/clock.ts";
import { flag, healer, hidden, label, maybe, patient, reference, time, whole } from "../../core/fields.ts";
import { mustFind, named } from "../../core/names.ts";
import { refuse } from "../../core/refusal.ts";
import { limit, living } from "../../core/scene.ts";
import { keepSecret, NO_CONDITION, newConditionId } from "../../core/secrets.ts";
import { count } from "../../core/words.ts";
import { attending } from "../../mechanics/care.ts";
import { check, checkBy, roundsSince } from "./healers.ts";
import { type Disease, type Hero, type HeroWorld, isOut, type Poisoning, type Scene, type StepScene } from "./hero.ts";
import { save, saveAgainstDisease, saveAgainstPoison } from "./saves.ts";

export const modifier = maybe(whole(-100, 100), "Added to every save against it.", 0);
export const fatalAfterHours = maybe(
  time("hours", z.number().min(0.01).max(1e6)).meta({ title: "Fatal after" }),
  "It kills after this long. Left out, it never does.",
);
export const disabling = flag("They are not fit until it ends, even if it never kills.").meta({
  title: "Keeps them from being fit",
});
const disease = reference("disease", "Which disease.");

const POISON = "poison";

/** The points by which a healer slows poison or disease. */
const skillOf = (healer: Hero): number => healer.int + healer.level;

export function newPoisoning({ minute, settings }: HeroWorld, hero: Hero, modifier = 0): Poisoning {
  const diesIn = (settings.poisonRounds + 1) * settings.roundMinutes;
  return { id: newConditionId(hero), name: POISON, since: minute, diesIn, modifier, triedBy: [], treated: false };
}

export function endPoisoning({ world, journal }: StepScene, hero: Hero): void {
  const condition = hero.poisoning ?? undefined;
  hero.poisoning = null;
  if (!isOut(hero, world.settings))
    journal?.say("wakes", [hero], `${hero.name} comes round.`, { tone: "good", condition });
}

export const poison = action(
  "Poisons someone, unless they save.",
  { patient, modifier, save },
  (scene: Scene, fields) => {
    const { world, journal } = scene;
    const hero = living(scene, fields.patient);
    if (hero.poisoning) refuse(`${hero.name} is already poisoned.`, "patient");
    const { passed, said } = saveAgainstPoison(scene, hero, fields.modifier ?? 0);
    if (passed)
      return void journal?.say("poison", [hero], `${hero.name} shakes off poison: ${said}.`, {
        tone: "good",
        condition: { id: NO_CONDITION, name: POISON },
      });
    hero.poisoning = newPoisoning(world, hero, fields.modifier);
    const fate = `dies in ${duration(hero.poisoning.diesIn)}. A healer has ${count(world.settings.poisonRounds, "round")} to begin`;
    const text = `${hero.name} is poisoned: ${said}. ${hero.name} is unconscious, and ${fate}.`;
    journal?.say("poison", [hero], text, { tone: "danger", condition: hero.poisoning });
  },
);

export const treatPoison = action(
  "Treats a poisoning: a check, then a second save.",
  { healer, patient, check, save },
  (scene: Scene, fields) => {
    const { world } = scene;
    const { settings } = world;
    const { healer, patient } = attending(scene, fields);
    const poisoning = patient.poisoning ?? refuse(`${patient.name} is not poisoned.`, "patient");
    const rounds = roundsSince(poisoning.since, world);
    if (poisoning.treated) limit(scene, [patient], `${patient.name}'s poisoning has had its treatment.`);
    if (poisoning.triedBy.includes(healer.id))
      limit(scene, [healer], `${healer.name} has had one try at this poisoning.`);
    if (rounds > settings.poisonRounds) {
      limit(
        scene,
        [patient],
        `Treatment must begin within ${count(settings.poisonRounds, "round")}, and ${rounds} have passed.`,
      );
    }
    const check = checkBy(scene, healer, patient);
    const say = (tone: "good" | "bad", rest: string): void => {
      const text = `${healer.name} treats ${patient.name} for poison: ${check.said}. ${rest}.`;
      scene.journal?.say("treat-poison", [patient, healer], text, { tone, condition: poisoning });
    };
    patient.poisoning = { ...poisoning, triedBy: [...poisoning.triedBy, healer.id], treated: check.passed };
    if (!check.passed) return say("bad", `It fails, and death comes in ${duration(poisoning.diesIn)}`);

    const prompt = rounds <= settings.promptRounds ? settings.promptBonus : 0;
    const save = saveAgainstPoison(scene, patient, poisoning.modifier, prompt);
    if (save.passed) {
      say("good", `A second ${save.said} ends the poisoning`);
      return endPoisoning(scene, patient);
    }
    const gained = skillOf(healer) * settings.slowPoisonHours * HOUR;
    patient.poisoning = { ...patient.poisoning, diesIn: poisoning.diesIn + gained };
    const slowed = `slows the poison by ${duration(gained)} (Intelligence ${healer.int} + level ${healer.level})`;
    say(
      "bad",
      `A second ${save.said} fails, but the treatment ${slowed}: death comes in ${duration(poisoning.diesIn + gained)}`,
    );
  },
);

export function newDisease(
  id: number,
  name: string,
  {
    fatalAfterHours,
    modifier = 0,
    disabling,
  }: { fatalAfterHours?: number | undefined; modifier?: number | undefined; disabling?: boolean | undefined },
): Disease {
  const diesIn = fatalAfterHours === undefined ? null : Math.max(1, Math.round(fatalAfterHours * HOUR));
  return { id, name, diesIn, modifier, treated: false, triedToday: false, ...(disabling && { disabling }) };
}

const diseaseOf = (hero: Hero, name: string): Disease =>
  mustFind(hero.diseases, name, `${hero.name} has no disease called`, "disease");

function replaceDisease(hero: Hero, old: Disease, next: Disease | null): void {
  hero.diseases = hero.diseases.flatMap((other) => (other === old ? (next ?? []) : other));
}

export const infect = action(
  "Exposes someone to a disease, which they catch unless they save.",
  {
    patient,
    disease: label.describe("A name for it."),
    fatalAfterHours,
    modifier,
    disabling,
    hidden,
    save,
  },
  (scene: Scene, fields) => {
    const hero = living(scene, fields.patient);
    if (named(hero.diseases, fields.disease)) refuse(`${hero.name} already has ${fields.disease}.`, "disease");
    const germ = newDisease(NO_CONDITION, fields.disease, fields);
    const { passed, said } = saveAgainstDisease(scene, hero, germ);
    const disease = passed ? germ : { ...germ, id: newConditionId(hero) };
    if (!passed) hero.diseases = [...hero.diseases, disease];
    if (fields.hidden && !passed) keepSecret(hero, disease);
    if (fields.hidden) scene.journal?.beginEvent({ gmOnly: true });
    const lasting = disease.disabling ? " They are not fit until it ends." : " It has no deadline.";
    const fate = passed ? "" : disease.diesIn ? ` It kills in ${duration(disease.diesIn)}.` : lasting;
    const text = `${hero.name} ${passed ? "does not catch" : "catches"} ${disease.name}: ${said}.${fate}`;
    const tone = passed ? "good" : disease.diesIn ? "danger" : "bad";
    scene.journal?.say("infect", [hero], text, { tone, condition: disease });
  },
);

export const treatDisease = action(
  "Treats a disease: a check, then a second save.",
  { healer, patient, disease, check, save },
  (scene: Scene, fields) => {
    const { settings } = scene.world;
    const { healer, patient } = attending(scene, fields);
    const disease = diseaseOf(patient, fields.disease);
    const whose = `${patient.name}'s ${disease.name}`;
    if (disease.treated) limit(scene, [patient], `${whose} has had its treatment.`);
    if (disease.triedToday) limit(scene, [patient], `After a failed check, ${whose} must wait for the next day.`);
    const check = checkBy(scene, healer, patient);
    const end = (next: Disease | null, rest: string): void => {
      replaceDisease(patient, disease, next);
      const text = `${healer.name} treats ${whose}: ${check.said}. ${rest}.`;
      scene.journal?.say("treat-disease", [patient, healer], text, {
        tone: next ? "bad" : "good",
        condition: disease,
      });
    };
    if (!check.passed) return end({ ...disease, triedToday: true }, "It fails, and nobody can try again today");

    const gained = skillOf(healer) * settings.slowDiseaseHours * HOUR;
    const treated = { ...disease, treated: true, diesIn: disease.diesIn && disease.diesIn + gained };
    const save = saveAgainstDisease(scene, patient, treated);
    if (save.passed) return end(null, `A second ${save.said} ends it`);
    const slowed = treated.diesIn
      ? `, and it is slowed by ${duration(gained)}: it kills in ${duration(treated.diesIn)}`
      : "";
    end(treated, `A second ${save.said} fails, but later saves get +${settings.diseaseBonus}${slowed}`);
  },
);

export const resist = action(
  "Makes a further save against a disease.",
  { patient, disease, save },
  (scene: Scene, fields) => {
    const hero = living(scene, fields.patient);
    const disease = diseaseOf(hero, fields.disease);
    const { passed, said } = saveAgainstDisease(scene, hero, disease);
    if (passed) replaceDisease(hero, disease, null);
    const text = `${hero.name} ${passed ? "throws off" : "still has"} ${disease.name}: ${said}.`;
    scene.journal?.say("resist", [hero], text, { tone: passed ? "good" : "bad", condition: disease });
  },
);
