import { action } from "../../core/action.ts";
import { duration } from "../../core/clock.ts";
import { dice, die, flag, healer, maybe, patient, whole } from "../../core/fields.ts";
import { refuse, refuseAs } from "../../core/refusal.ts";
import type { ActionRule } from "../../core/ruleset.ts";
import { bedside, limit } from "../../core/scene.ts";
import { partyIn } from "../../core/time.ts";
import { list } from "../../core/words.ts";
import type { Care } from "../../core/world.ts";
import { careFields, orderCare } from "../../mechanics/care.ts";
import { isHurt, mustBeConscious, mustBeHurt } from "../../mechanics/hit-points.ts";
import { physicianAt } from "./care.ts";
import { battleKey, canTreat, type Pathfinder, type Scene } from "./character.ts";
import { type Attempt, dcOf, hasRoom, type Skill, skillOf, tierAt, tiersFor } from "./check.ts";
import {
  buy,
  cast,
  drink,
  endFocusCare,
  focusCare,
  focusHeal,
  freeFeat,
  mustBeAwake,
  mustHave,
  refocus,
} from "./magic-actions.ts";
import { sleep, wake } from "./rest.ts";
import type { Rank, Settings } from "./settings.ts";
import { time } from "./time.ts";
import { battleMedicine, occupyWith, type Treatment, treatWounds } from "./treatment.ts";
import { busySaid, refocusSaid } from "./words.ts";

function mustKnowHow(healer: Pathfinder | undefined, patient: Pathfinder): void {
  if (canTreat(healer, patient)) return;
  refuse(`${patient.name} is undead, and can have Treat Wounds only from a healer with Stitch Flesh.`, "healer");
}

const trained = (healer: Pathfinder): Skill =>
  skillOf(healer) ?? refuse(`${healer.name} is not trained in Medicine.`, "healer");

function tierOf(dc: number | undefined, settings: Settings): Rank {
  const known = `The DC is ${list(Object.values(settings.dcs), "or")}, not ${dc}.`;
  return (
    tierAt(dc, settings) ??
    refuseAs("invalid", (field) => `${known} To raise or lower one, give ${field("dcAdjustment")}.`, "dc")
  );
}

function mustRankFor(tier: Rank, { rank }: Skill, name: string, dc: number | undefined): void {
  if (!tiersFor(rank).includes(tier))
    refuse(`DC ${dc} needs the rank of ${tier} in Medicine, and ${name} is ${rank}.`, "dc");
}

function treatmentBy(
  scene: Scene,
  healer: Pathfinder,
  rule: Treatment["rule"],
  { dc, assurance, risky, hour, bonus, dcAdjustment }: Omit<Attempt, "tier"> & { dc?: number | undefined },
): Treatment {
  const skill = trained(healer);
  const tier = tierOf(dc, scene.world.settings);
  mustBeConscious(scene, healer);
  mustRankFor(tier, skill, healer.name, dc);
  if (assurance) mustHave(healer, "assurance", "assurance");
  if (risky) mustHave(healer, "risky-surgery", "risky");
  return { rule, healer: healer.id, skill, attempt: { tier, assurance, risky, hour, bonus, dcAdjustment } };
}

/** An act can heal others too, or end an hour's treatment that its patient is having or giving. */
function followedUp<Rule extends ActionRule<never, unknown>>(rule: Rule): Rule {
  const { perform } = rule;
  return Object.assign(rule, {
    perform(scene: Scene, fields: never) {
      perform(scene as never, fields);
      if (!scene.isPartial) time.afterAct(partyIn(scene));
    },
  });
}

const checkFields = {
  healer,
  patient,
  dc: maybe(whole(1, 100), "15, or with the rank for it 20, 30 or 40.", 15).meta({ title: "DC" }),
  assurance: flag("Takes Assurance's fixed result, and rolls no d20."),
};
const adjustments = {
  bonus: maybe(whole(-100, 100), "Added to a rolled check.", 0).meta({ rare: true }),
  dcAdjustment: maybe(whole(-100, 100), "Added to the DC, in place of the house rule's. The amounts stay.").meta({
    title: "DC adjustment",
    rare: true,
  }),
};

const treat = action(
  "Treats a patient's wounds.",
  {
    ...checkFields,
    risky: flag("Cuts first, for a bonus, and a success counts as critical.").meta({ title: "Risky Surgery" }),
    hour: flag("A success goes on for an hour, and heals double.").meta({ title: "The full hour" }),
    ...adjustments,
    cut: die("d8 of Risky Surgery"),
    check: die("d20"),
    dice,
  },
  (scene: Scene, fields) => {
    const { healer, patient } = bedside(scene, fields);
    const treatment = treatmentBy(scene, healer, "treat-wounds", fields);
    if (!isHurt(patient) && patient.wounded === 0) refuse(`${patient.name} is neither hurt nor wounded.`, "patient");
    mustKnowHow(healer, patient);
    if (!hasRoom(healer, scene.world.settings))
      limit(scene, [healer], `${healer.name} is ${healer.busyFor > 0 ? busySaid(healer) : refocusSaid(healer)}.`);
    if (patient.immuneFor > 0)
      limit(scene, [patient], `${patient.name} cannot have Treat Wounds again for ${duration(patient.immuneFor)}.`);
    occupyWith(patient)(scene, healer, treatWounds(scene, patient, treatment));
  },
);

const battle = action(
  "Gives a patient Battle Medicine, which takes no time.",
  { ...checkFields, ...adjustments, check: die("d20"), dice },
  (scene: Scene, fields) => {
    const { healer, patient } = bedside(scene, fields);
    mustHave(healer, "battle-medicine", "healer");
    const treatment = treatmentBy(scene, healer, "battle-medicine", fields);
    mustBeHurt(patient);
    mustBeAwake(scene, healer);
    const wait = patient.cooldowns[battleKey(healer.id)];
    if (wait) {
      const again = `cannot have ${healer.name}'s Battle Medicine again for ${duration(wait)}`;
      limit(scene, [patient, healer], `${patient.name} ${again}.`);
    }
    battleMedicine(scene, patient, treatment);
  },
);

const care = action(
  "Has a healer treat a patient whenever they can.",
  {
    ...careFields,
    dc: maybe(whole(1, 100), "Keeps to this DC. Left out, each check is at the best.").meta({
      title: "DC",
      rare: true,
    }),
  },
  (scene: Scene, { dc, ...fields }) => {
    const { world, journal } = scene;
    const tier = tierOf(dc, world.settings);
    const { patient, by, said } = orderCare(scene, fields, {
      mustBeAble(healer, one) {
        const skill = healer ? trained(healer) : physicianAt(world, one.place);
        mustRankFor(tier, skill, healer?.name ?? "the physician", dc);
        mustKnowHow(healer, one);
      },
    });
    if (dc) patient.care = { ...(patient.care as Care), tier };
    journal?.say("care", [patient, by], `${said}${dc ? `, at DC ${dcOf({ tier }, world.settings)}` : ""}.`);
  },
);

export const actions = {
  "treat-wounds": followedUp(treat),
  "battle-medicine": followedUp(battle),
  care,
  "focus-heal": followedUp(focusHeal),
  "use-feat": followedUp(freeFeat),
  refocus: followedUp(refocus),
  "focus-care": focusCare,
  "end-focus-care": endFocusCare,
  cast: followedUp(cast),
  drink: followedUp(drink),
  buy,
  sleep,
  wake,
};
