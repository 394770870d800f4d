import { action, order } from "../../core/action.ts";
import { dice, healer, maybe, patient, reference, whole } from "../../core/fields.ts";
import { mustChoose } from "../../core/names.ts";
import { mustNeedOrders } from "../../core/orders.ts";
import { spelled } from "../../core/read.ts";
import { refuse } from "../../core/refusal.ts";
import type { ActionRule } from "../../core/ruleset.ts";
import { anyone, bedside, limit, living } from "../../core/scene.ts";
import { forSeveral } from "../../core/several.ts";
import { count, list, spoken, whom } from "../../core/words.ts";
import { nameOf } from "../../core/world.ts";
import { atBedside } from "../../mechanics/care.ts";
import { castFields, castSaid, mustHaveOneSource, payForCast } from "../../mechanics/cure-spells.ts";
import { isHurt, mustBeConscious, mustBeHurt } from "../../mechanics/hit-points.ts";
import { buyFields, buyGoods, drinkFields, payForPotion } from "../../mechanics/potions.ts";
import { mustKnow } from "../../mechanics/spell-slots.ts";
import { giftsOf } from "./care.ts";
import { hasLevelFor, isWasted, type Pathfinder, type Scene } from "./character.ts";
import { beginRefocus, canRefocus, focusLeft, healsByFocus, spendFocusOn } from "./focus.ts";
import { drinkNames, FORMS, freeFeatNames, rowOf, spellNames } from "./healing.ts";
import { canGain, type Dose, doseOf, doseSaid, heal, rolledFor, waitFor, waitSaid } from "./magic.ts";
import { busySaid, refocusSaid, titled } from "./words.ts";

// The actions that use a row of the table of healing.

const anyPatient = maybe(patient, "Who it is for. What heals everyone there needs none.");

/** Whom it is rolled for, if anyone can have it. */
function firstFor(
  scene: Scene,
  dose: Dose,
  names: { healer?: string | undefined; patient?: string | undefined },
): Pathfinder {
  const { patient: name = dose.for === "everyone" ? names.healer : undefined } = names;
  if (name === undefined) refuse((field) => `${field("patient")} needs a value.`, "patient");
  const given = atBedside(scene, { healer: names.healer, patient: name }).patient;
  if (dose.by && !hasLevelFor(dose, dose.level)) refuse(`${titled(dose.name)} needs level ${dose.from}.`, "healer");
  const first = rolledFor(dose, given, scene.world.characters);
  const isWaiting = isHurt(first) && waitFor(dose, first) > 0;
  if (dose.for === "everyone" && !canGain(dose, first) && !isWaiting)
    refuse(`Nobody there would gain from ${doseSaid(dose)} now.`, "patient");
  mustBeHurt(first);
  if (isWaiting) limit(scene, [first], waitSaid(dose, first));
  return first;
}

export function mustHave({ name, feats }: Pathfinder, feat: string, field: string): void {
  if (!feats.includes(feat)) refuse(`${name} does not have the feat ${titled(feat)}.`, field);
}

export function mustBeAwake(scene: Scene, healer: Pathfinder): void {
  mustBeConscious(scene, healer);
  if (healer.busyWith === "sleep") limit(scene, [healer], `${healer.name} is ${busySaid(healer)}.`);
}

export const focusHeal = action(
  "Spends a focus point on healing.",
  { healer, patient: anyPatient, dice },
  (scene: Scene, fields) => {
    const healer = living(scene, fields.healer, "healer");
    if (!healsByFocus(healer)) {
      const lacks = `${healer.name} has no focus spell that heals.`;
      refuse((field) => `${lacks} A sheet needs both ${field("focus")} and ${field("focusHealing")}.`, "healer");
    }
    mustBeAwake(scene, healer);
    const dose = doseOf(String(healer.focusHealing), "focus-point", healer, scene.world.settings);
    const patient = firstFor(scene, dose, fields);
    if (focusLeft(healer) === 0) limit(scene, [healer], `${healer.name} has no focus point left, and must refocus.`);
    spendFocusOn(patient)(scene, healer);
    heal(scene, patient, dose);
  },
);

export const freeFeat = action(
  "Uses a feat that heals at no cost, such as a kineticist's impulse.",
  { healer, patient: anyPatient, feat: reference("free feat", "Which feat."), dice },
  (scene: Scene, fields) => {
    const healer = living(scene, fields.healer, "healer");
    const feat = mustChoose(freeFeatNames(scene.world.settings), fields.feat, "feat that heals at no cost", "feat");
    mustHave(healer, feat, "feat");
    mustBeAwake(scene, healer);
    const dose = doseOf(feat, "nothing", healer, scene.world.settings);
    heal(scene, firstFor(scene, dose, fields), dose);
  },
);

export const cast = action(
  "Casts a spell.",
  {
    ...castFields,
    patient: anyPatient,
    actions: maybe(whole(1, 3), "Heal adds its fixed amount with 2, and is for everyone there with 3.", 2).meta({
      choices: ["1", "2", "3"],
    }),
  },
  (scene: Scene, { actions = 2, ...fields }) => {
    const { settings } = scene.world;
    mustHaveOneSource(fields);
    const caster = fields.healer === undefined ? undefined : living(scene, fields.healer, "healer");
    const own = Object.keys(caster?.spells ?? {});
    // A slip is most likely for one of their own.
    const known = own.length > 0 && !spelled(spellNames(settings), fields.spell) ? own : spellNames(settings);
    const spell = mustChoose(known, fields.spell, "spell", "spell");
    if (caster) mustKnow(caster, spell);
    const form = `${FORMS[actions as 1 | 3] ?? ""}${spell}`;
    if (!rowOf(form, "spell-slot", settings)) refuse(`There is no ${spoken(form)}.`, "actions");
    if (caster) mustBeAwake(scene, caster);
    const dose = doseOf(form, "spell-slot", caster, settings);
    const patient = firstFor(scene, dose, fields);
    const paid = payForCast(scene, { caster, patient, spell }, fields.scroll, () => patient.hidden);
    heal(scene, patient, dose, caster ? undefined : () => castSaid(scene, patient, { ...paid, spell: form }));
  },
);

const drinkCalled = ({ world }: Scene, item: string): Dose =>
  doseOf(mustChoose(drinkNames(world.settings), item, "potion", "item"), "item", undefined, world.settings);

export const drink = action("Drinks a potion or an elixir.", drinkFields, (scene: Scene, fields) => {
  const dose = drinkCalled(scene, fields.item);
  const drinker = firstFor(scene, dose, fields);
  heal(scene, drinker, dose, payForPotion(scene, drinker, dose.name, dose.price, fields.buy));
});

export const buy = action(
  "Buys potions or elixirs for the party's stock.",
  { item: drinkFields.item, ...buyFields },
  (scene: Scene, fields) => {
    const { name, price } = drinkCalled(scene, fields.item);
    buyGoods(scene, name, price, fields);
  },
);

export const refocus = action(
  "Spends ten minutes on regaining a focus point.",
  { healer, points: maybe(whole(1, 10), "How many, one after another.", 1) },
  (scene: Scene, { points = 1, ...fields }) => {
    const healer = living(scene, fields.healer, "healer");
    mustBeConscious(scene, healer);
    if (healer.focusSpent === 0) refuse(`${healer.name} has spent no focus point.`, "healer");
    if (points > healer.focusSpent)
      refuse(`${healer.name} has spent only ${count(healer.focusSpent, "focus point")}.`, "points");
    if (!canRefocus(healer))
      limit(scene, [healer], `${healer.name} is ${healer.refocusFor > 0 ? refocusSaid(healer) : busySaid(healer)}.`);
    beginRefocus(scene, healer, points);
  },
);

const focusCareForOne = action(
  "Has a healer use their focus spell and free feats on a patient whenever they can, and refocus for more.",
  { healer, patient },
  (scene: Scene, fields) => {
    const { healer, patient } = bedside(scene, fields);
    const all = giftsOf(healer, scene.world.settings).doses;
    const doses = all.filter((dose) => !isWasted(dose, patient));
    if (all.length === 0)
      refuse(`${healer.name} has no focus spell that heals, and no feat that does so freely.`, "healer");
    if (doses.length === 0) refuse(`${patient.name} gains nothing from ${list(all.map(doseSaid), "or")}.`, "patient");
    mustNeedOrders(scene, patient);
    patient.focusCare = [...new Set([...patient.focusCare, healer.id])].sort((a, b) => a - b);
    const again = healsByFocus(healer) ? ", and refocus for more" : " whenever they can";
    const text = `${healer.name} will use ${list(doses.map(doseSaid))} on ${whom(healer.name, patient.name)}${again}.`;
    scene.journal?.say("care", [patient, healer], text);
  },
);

export const focusCare = order(forSeveral(focusCareForOne as ActionRule<never, { healer: string; patient: string }>));

export const endFocusCare = order(
  action(
    "Ends a patient's standing focus healing.",
    { patient, healer: maybe(healer, "Whose. Everyone's, if left out.") },
    (scene: Scene, fields) => {
      const patient = living(scene, fields.patient);
      const only = fields.healer === undefined ? undefined : anyone(scene, fields.healer, "healer");
      const ended = patient.focusCare.filter((by) => !only || by === only.id);
      if (ended.length === 0)
        refuse(
          `${only ? `${only.name} has no` : "Nobody has an"} order to use their magic on ${patient.name}.`,
          "patient",
        );
      patient.focusCare = patient.focusCare.filter((by) => !ended.includes(by));
      for (const by of ended) {
        const name = nameOf(scene.world, by);
        scene.journal?.beginEvent();
        scene.journal?.say("care", [patient, by], `${name} no longer uses their magic on ${whom(name, patient.name)}.`);
      }
    },
  ),
);
