import { action } from "../../core/action.ts";
import { healer, maybe, patient, reference, whole } from "../../core/fields.ts";
import type { Line } from "../../core/journal.ts";
import { LIMITS } from "../../core/limits.ts";
import { refuse } from "../../core/refusal.ts";
import { bedside, limit } from "../../core/scene.ts";
import { whose } from "../../core/words.ts";
import { strike } from "./damage.ts";
import { injuryOf, replaceInjury } from "./injuries.ts";
import { poolOf, rollTest, type TypedTest, testFields, testSaid, topFace } from "./pool.ts";
import { afterHealing, mustBeUp, penaltyOf, type Runner, type Scene, type Sorcery } from "./runner.ts";
import * as spell from "./spell.ts";
import { BOXES, boxesOf, boxesSaid, has } from "./track.ts";

interface Casting {
  scene: Scene;
  healer: Runner;
  patient: Runner;
  sorcery: Sorcery;
  typed: TypedTest;
}

interface Cast {
  successes: number;
  underEssence: number;
  said: string;
  /** The dice, when this many of them heal. */
  shown(applied: number): Line["dice"];
}

function rollSpell({ scene, healer, patient, sorcery, typed }: Casting): Cast {
  const { settings } = scene.world;
  const penalty = penaltyOf(healer, settings);
  const bonus = typed.bonus ?? 0;
  const pool = poolOf(sorcery, penalty, bonus, settings);
  const top = topFace(sorcery.method, settings);
  const heals = spell.healingFace(sorcery, patient.essence, settings);
  if (typed.underEssence !== undefined && typed.successes === undefined) {
    refuse("underEssence goes with successes. With dice, it is counted for you.", "underEssence");
  }
  const result = rollTest(scene, { pool, top, why: `${healer.name}'s heal spell on ${patient.name}` }, typed);
  const { faces, successes } = result;
  let underEssence = faces.filter((face) => face <= heals).length;
  if (typed.successes !== undefined) {
    const ask = `Give underEssence too: how many of the successes show ${heals} or less, for ${patient.name}'s essence.`;
    underEssence =
      typed.underEssence ?? (heals < 1 ? 0 : heals >= top || successes === 0 ? successes : refuse(ask, "successes"));
    if (heals < 1 && underEssence > 0) refuse(`No die can roll under ${patient.name}'s essence.`, "underEssence");
    if (underEssence > successes)
      refuse(`underEssence cannot be more than the ${successes} successes.`, "underEssence");
  }
  const counted = patient.essence < settings.minimumEssence ? `, which counts as ${settings.minimumEssence}` : "";
  const limited =
    underEssence < successes ? `, ${underEssence} of them under essence ${patient.essence}${counted}` : "";
  return {
    successes,
    underEssence,
    said: testSaid(sorcery, penalty, bonus, pool, result) + limited,
    shown(applied) {
      let left = applied;
      const partOf = (face: number): "success" | "resist" | "miss" =>
        face > top ? "miss" : face <= heals && left-- > 0 ? "success" : "resist";
      return faces.map((face) => ({ face, use: partOf(face) }));
    },
  };
}

function sufferDrain(
  { scene, healer, patient }: Casting,
  box: number,
  resisting: number,
  conditions: string[] = [],
): void {
  const { settings } = scene.world;
  const base = spell.baseDrain(box, settings);
  const left = spell.drainLeft(box, resisting, settings);
  if (left === 0)
    scene.journal?.say("drain", [healer, patient], `${healer.name} resists all the drain of ${base}.`, { conditions });
  else {
    const resisted = left < base ? `resists ${base - left} of ${base} drain and takes ${left}` : `takes ${left} drain`;
    strike(scene, healer, "drain", left, `${healer.name} ${resisted}`, { patient, conditions });
  }
}

function healWound(casting: Casting, box: number, apply: number | undefined): void {
  const { scene, healer, patient, sorcery } = casting;
  const { settings } = scene.world;
  const from = boxesOf(patient.wounds);
  if (!has(patient.wounds, box)) {
    const filled = from.length > 0 ? `, only in ${boxesSaid(from)}` : ", or in any other";
    refuse(`${patient.name} has no wound in box ${box}${filled}.`, "box");
  }
  if (has(patient.tried, box)) {
    limit(
      scene,
      [patient],
      `${patient.name}'s ${settings.oncePer === "box" ? "" : "wound in "}box ${box} has had its one cast.`,
    );
  }
  const cast = rollSpell(casting);
  const most = spell.mostApplied(cast.underEssence, sorcery.force, box);
  if (apply !== undefined && apply > most) {
    const caps = `${cast.underEssence} can heal, the force is ${sorcery.force} and the box is ${box}`;
    refuse(`At most ${most} successes can be applied, not ${apply}: ${caps}.`, "apply");
  }
  const applied = apply ?? spell.bestSplit(patient.wounds, box, most);
  const to = spell.loweredTo(patient.wounds, box, applied);
  patient.tried = spell.triedAfter(patient.tried, box, to, settings);
  patient.wounds = spell.woundsAfter(patient.wounds, box, to);

  const capped = applied === sorcery.force && cast.underEssence > applied ? " (the spell's force)" : "";
  let effect = `With ${applied} applied${capped}, the wound `;
  if (to === 0) effect += "is gone";
  else if (applied === 0 && most > 0 && apply === undefined) {
    effect = `Lowered by ${most} it would only roll back up to box ${box}, so none is applied and the cast is spent`;
  } else if (applied === 0) effect = `Nothing heals: the wound stays in box ${box}, and its cast is spent`;
  else if (to === box - applied) effect += `drops to box ${to}`;
  else effect += `drops to box ${box - applied}, which is taken, and rolls ${to === box ? "back " : ""}up to box ${to}`;
  const text = `${healer.name} casts heal on ${whose(healer.name, patient.name)} box ${box}: ${cast.said}. ${effect}.`;
  scene.journal?.say("heal", [patient, healer], text, {
    tone: to < box ? "good" : "bad",
    change: { field: "wounds", from, to: boxesOf(patient.wounds) },
    dice: cast.shown(applied),
  });
  afterHealing(scene, patient);
  sufferDrain(casting, box, cast.successes - applied);
}

function healInjury(casting: Casting, name: string): void {
  const { scene, healer, patient, sorcery } = casting;
  const { settings } = scene.world;
  const injury = injuryOf(patient, name);
  if (injury.tried) limit(scene, [patient], `The one cast on ${patient.name}'s ${injury.name} is spent.`);
  const cast = rollSpell(casting);
  const spent = spell.spentOnInjury(injury.level, cast.underEssence, sorcery.force, settings);
  replaceInjury(patient, injury, spent > 0 ? null : { ...injury, tried: true });

  const needed = spell.neededFor(injury.level, settings);
  const capped = cast.underEssence >= needed ? `, and force ${sorcery.force} allows fewer` : "";
  const effect = spent > 0 ? ", and is gone" : `${capped}, so it stays and its cast is spent`;
  const text = `${healer.name} casts heal on ${whose(healer.name, patient.name)} ${injury.name}: ${cast.said}. A ${injury.level} injury needs ${needed}${effect}.`;
  const tone = spent > 0 ? "good" : "bad";
  scene.journal?.say("heal-injury", [patient, healer], text, {
    tone,
    conditions: [injury.name],
    dice: cast.shown(spent),
  });
  sufferDrain(casting, spell.boxFor(injury.level, settings), cast.successes - spent, [injury.name]);
}

export const heal = action(
  "Casts the heal spell on one wound or one injury.",
  {
    healer,
    patient,
    box: maybe(whole(1, BOXES), "The wound to heal."),
    injury: maybe(reference("injury", "An injury."), "The injury to heal, in place of a box."),
    apply: maybe(whole(0, BOXES), "Successes to heal with. By default, the fewest that give the best landing."),
    ...testFields,
    underEssence: whole(0, 2 * LIMITS.pool)
      .optional()
      .meta({ rare: true, description: "How many of the successes are also under the patient's essence." }),
  },
  (scene: Scene, fields) => {
    const { healer, patient } = bedside(scene, fields);
    const sorcery = healer.sorcery ?? refuse(`${healer.name} has no sorcery.`, "healer");
    mustBeUp(healer);
    const casting = { scene, healer, patient, sorcery, typed: fields };
    const { box, injury, apply } = fields;
    if (box !== undefined && injury === undefined) return healWound(casting, box, apply);
    if (injury === undefined || box !== undefined) refuse("Say what to heal: either a box or an injury.");
    if (apply !== undefined) refuse("An injury is healed all or nothing, so apply has no use.", "apply");
    healInjury(casting, injury);
  },
);
