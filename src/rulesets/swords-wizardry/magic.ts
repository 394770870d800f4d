import { action } from "../../core/action.ts";
import { mustNeedOrders } from "../../core/actions/orders.ts";
import { dice, healer, maybe, patient, reference } from "../../core/fields.ts";
import { mustChoose } from "../../core/names.ts";
import { refuse } from "../../core/refusal.ts";
import { anyone, bedside, limit, living } from "../../core/scene.ts";
import { count, list, spoken } from "../../core/words.ts";
import { castSaid, castsADay, castsLeft, cure, PURGES, purge, spellNames, spend } from "./cures.ts";
import { type Hero, isOfClass, mustBeConscious, mustBeHurt, type Scene } from "./hero.ts";
import { restore } from "./hit-points.ts";

const MOST_DAILIES = 100;

const casting = {
  healer: maybe(healer, "Who casts it. Left out, it is a scroll or a temple's, and is not counted."),
  patient,
  spell: reference("spell", "Which spell."),
};

interface Casting {
  healer: Hero | undefined;
  patient: Hero;
  spell: string;
}

function castingOf(scene: Scene, fields: { healer?: string | undefined; patient: string; spell: string }): Casting {
  const spell = mustChoose(spellNames(scene.world.settings), fields.spell, "spell", "spell");
  if (fields.healer === undefined) return { healer: undefined, patient: living(scene, fields.patient), spell };
  const { healer, patient } = bedside(scene, { healer: fields.healer, patient: fields.patient });
  if (castsADay(healer, spell) === 0) refuse(`${healer.name} does not have ${spoken(spell)}.`, "spell");
  return { healer, patient, spell };
}

function mustHaveUse({ patient, spell }: Casting): void {
  if (spell === "neutralize-poison" && !patient.poisoning) refuse(`${patient.name} is not poisoned.`, "patient");
  if (spell === "cure-disease" && patient.diseases.length === 0) refuse(`${patient.name} has no disease.`, "patient");
  if (!PURGES.includes(spell)) mustBeHurt(patient);
}

export const cast = action("Casts a spell.", { ...casting, dice }, (scene: Scene, fields) => {
  const casting = castingOf(scene, fields);
  const { healer, patient, spell } = casting;
  mustHaveUse(casting);
  if (healer) {
    mustBeConscious(healer, scene.world.settings);
    if (castsLeft(healer, spell) === 0) {
      const casts = count(castsADay(healer, spell), "cast");
      limit(scene, [healer], `${healer.name} has used today's ${casts} of ${spoken(spell)}.`);
    }
    spend(scene, healer, spell);
  }
  if (PURGES.includes(spell)) purge(scene, patient, spell, healer?.name);
  else cure(scene, patient, spell, healer?.name);
});

export const daily = action("Orders one cure spell each evening.", casting, (scene: Scene, fields) => {
  const { healer, patient, spell } = castingOf(scene, fields);
  if (PURGES.includes(spell))
    refuse(`A daily order takes a spell that restores hit points, not ${spoken(spell)}.`, "spell");
  mustNeedOrders(scene, patient);
  if (patient.dailies.length >= MOST_DAILIES)
    refuse(`${patient.name} is at the limit of ${MOST_DAILIES} daily orders.`);
  const turn = 1 + scene.world.characters.reduce((last, { dailies }) => Math.max(last, dailies.at(-1)?.turn ?? 0), 0);
  patient.dailies = [...patient.dailies, { turn, healer: healer?.name ?? null, spell }];
  scene.journal?.say(
    "daily",
    [patient, healer],
    `Each evening from now on, ${castSaid(healer?.name, spell, patient)}.`,
  );
});

export const endDaily = action(
  "Ends a patient's daily casts: all of them, or the latest one that matches.",
  { patient, healer: maybe(healer, "Only this caster's."), spell: maybe(casting.spell, "Only this spell.") },
  (scene: Scene, fields) => {
    const patient = living(scene, fields.patient);
    const healer = fields.healer && anyone(scene, fields.healer, "healer").name;
    const spell = fields.spell && mustChoose(spellNames(scene.world.settings), fields.spell, "spell", "spell");
    const matching = patient.dailies.filter(
      (one) => (!healer || one.healer === healer) && (!spell || one.spell === spell),
    );
    if (matching.length === 0) refuse(`${patient.name} has no such daily order.`, "patient");
    const ended = healer || spell ? matching.slice(-1) : matching;
    patient.dailies = patient.dailies.filter((one) => !ended.includes(one));
    const spells = list(ended.map((one) => spoken(one.spell)));
    scene.journal?.say(
      "daily",
      [patient, ...ended.map((one) => one.healer ?? undefined)],
      `The daily order of ${spells} for ${patient.name} ends.`,
    );
  },
);

export const layOnHands = action("A paladin lays hands on another.", { healer, patient }, (scene: Scene, fields) => {
  const { settings } = scene.world;
  const { healer, patient } = bedside(scene, fields);
  if (!isOfClass(healer, settings.layOnHandsClasses)) {
    refuse(`${healer.name} is a ${healer.class}, and cannot lay on hands.`, "healer");
  }
  if (healer === patient) refuse(`${healer.name} can lay hands only on another.`, "patient");
  mustBeConscious(healer, settings);
  mustBeHurt(patient);
  if (healer.laidHandsToday) limit(scene, [healer], `${healer.name} has laid on hands today.`);
  healer.laidHandsToday = true;
  const each = settings.layOnHandsPerLevel;
  const said = (): string =>
    `${healer.name} lays hands on ${patient.name}, ${each} × level ${healer.level} = ${each * healer.level}`;
  restore(scene, patient, each * healer.level, { rule: "lay-on-hands", by: healer.name, said });
});
