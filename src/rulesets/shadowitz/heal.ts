import * as z from "zod";
import { action } from "../../core/action.ts";
import type { Target } from "../../core/dice.ts";
import type { Decision } from "../../core/display.ts";
import { healer, maybe, patient, reference, whole } from "../../core/fields.ts";
import type { Die, Line } from "../../core/journal.ts";
import { LIMITS } from "../../core/limits.ts";
import { type Message, refuse, refuseAs } from "../../core/refusal.ts";
import type { Action } from "../../core/ruleset.ts";
import { bedside, limit } from "../../core/scene.ts";
import { isSecret } from "../../core/secrets.ts";
import { whom, whose } from "../../core/words.ts";
import { strike } from "./damage.ts";
import { injuryOf, replaceInjury } from "./injuries.ts";
import { needsSaid, poolOf, rollTest, type TypedTest, testFields, testSaid } from "./pool.ts";
import {
  afterHealing,
  hasSecretPenalty,
  type Injury,
  mustBeUp,
  penaltyOf,
  type Runner,
  type Scene,
  type Sorcery,
} from "./runner.ts";
import type { Settings } from "./settings.ts";
import {
  type Cast,
  castOnInjury,
  castOnWound,
  facesFor,
  mostApplied,
  neededFor,
  type SpellRoll,
  type Split,
  spellRollOf,
  splitFor,
  splitsOf,
  UNDER_ESSENCE,
} from "./spell.ts";
import { BOXES, boxesOf, boxesSaid, has, only, type Track } from "./track.ts";

interface Casting {
  scene: Scene;
  healer: Runner;
  patient: Runner;
  sorcery: Sorcery;
  typed: TypedTest;
}

interface Rolled extends SpellRoll {
  isTyped: boolean;
  said: string;
  /** The dice, when this many of them heal. */
  shown(applied: number): Line["dice"];
}

const poolFor = ({ scene, healer, sorcery, typed }: Casting): number =>
  poolOf(sorcery, penaltyOf(healer, scene.world.settings), typed.bonus ?? 0, scene.world.settings);

/** Successes that were typed as a count need a second count, unless the essence settles it. */
function typedUnderEssence({ patient, typed }: Casting, successes: number, top: number, heals: number): number {
  const ask: Message = (field) =>
    `Give ${field("underEssence")} too: how many of the successes show ${heals} or less, for ${patient.name}'s essence.`;
  const under =
    typed.underEssence ??
    (heals < 1 ? 0 : heals >= top || successes === 0 ? successes : refuseAs("missing", ask, "successes"));
  if (heals < 1 && under > 0) refuse(`No die can roll under ${patient.name}'s essence.`, "underEssence");
  if (under > successes)
    refuse((field) => `${field("underEssence")} cannot be more than the ${successes} successes.`, "underEssence");
  return under;
}

/** `needed` is the successes that an injury takes, and 0 for a wound. */
function rollSpell(casting: Casting, needed = 0): Rolled {
  const { scene, healer, patient, sorcery, typed } = casting;
  const { settings } = scene.world;
  const pool = poolFor(casting);
  const { top, heals, score } = facesFor(sorcery, patient.essence, settings);
  if (typed.underEssence !== undefined && typed.successes === undefined) {
    refuse(
      (field) => `${field("underEssence")} goes with ${field("successes")}. With dice, it is counted for you.`,
      "underEssence",
    );
  }
  const why = `${healer.name}'s heal spell on ${whom(healer.name, patient.name)}`;
  const target =
    needed > 0
      ? (): Target => ({ said: needsSaid(healer.name, needed, heals), least: needed * UNDER_ESSENCE })
      : undefined;
  const { faces, successes: total } = rollTest(scene, { pool, top, score, why, target }, typed);
  const { successes, underEssence } =
    typed.successes === undefined
      ? spellRollOf(total)
      : { successes: total, underEssence: typedUnderEssence(casting, total, top, heals) };
  const counted = patient.essence < settings.minimumEssence ? `, which counts as ${settings.minimumEssence}` : "";
  const limited =
    underEssence < successes ? `, ${underEssence} of them under essence ${patient.essence}${counted}` : "";
  return {
    successes,
    underEssence,
    isTyped: typed.successes !== undefined || typed.dice !== undefined,
    said: testSaid(sorcery, penaltyOf(healer, settings), typed.bonus ?? 0, pool, { faces, successes, top }) + limited,
    shown(applied) {
      let left = applied;
      return faces.map((face): Die => {
        if (face > top) return { face, use: "miss", said: "missed", mark: "miss" };
        return face <= heals && left-- > 0
          ? { face, use: "success", said: "healed", mark: "hit" }
          : { face, use: "resist", said: "resisted drain", mark: "partial" };
      });
    },
  };
}

function sufferDrain({ scene, healer, patient }: Casting, { baseDrain, drain }: Cast, isUnseen: boolean): void {
  if (drain === 0)
    scene.journal?.say("drain", [healer, patient], `${healer.name} resists all the drain of ${baseDrain}.`);
  else {
    const resisted =
      drain < baseDrain
        ? `resists ${baseDrain - drain} of ${baseDrain} drain and takes ${drain}`
        : `takes ${drain} drain`;
    strike(
      scene,
      healer,
      { track: "drain", amount: drain, cause: `${healer.name} ${resisted}` },
      isUnseen && !healer.hidden,
    );
  }
}

/** Moves a wound, and marks it as having had its cast. */
export function moveWound(patient: Runner, box: number, to: number, { oncePer }: Settings): void {
  const moved = (track: Track): Track => (track & ~only(box)) | only(to);
  patient.tried = oncePer === "box" ? patient.tried | only(box) : moved(patient.tried);
  patient.wounds = moved(patient.wounds);
}

export const spendCastOn = (patient: Runner, injury: Injury, to: number): void =>
  replaceInjury(patient, injury, to === 0 ? null : { ...injury, tried: true });

function woundSaid(
  { applied, to }: Cast,
  box: number,
  roll: SpellRoll,
  force: number,
  apply: number | undefined,
): string {
  const most = mostApplied(roll, force, box);
  if (applied === 0 && most > 0 && apply === undefined) {
    return `Lowered by ${most} it would only roll back up to box ${box}, so none is applied and the cast is spent`;
  }
  if (applied === 0) return `Nothing heals: the wound stays in box ${box}, and its cast is spent`;
  const capped =
    applied === force && roll.underEssence > applied
      ? " (the spell's force)"
      : applied < (apply ?? 0)
        ? " (all that can heal)"
        : "";
  const wound = `With ${applied} applied${capped}, the wound`;
  if (to === 0) return `${wound} is gone`;
  if (to === box - applied) return `${wound} drops to box ${to}`;
  return `${wound} drops to box ${box - applied}, which is taken, and rolls ${to === box ? "back " : ""}up to box ${to}`;
}

function healWound(casting: Casting, box: number, asked: number | undefined, splits: readonly Split[] = []): void {
  const { scene, healer, patient, sorcery } = casting;
  const { settings } = scene.world;
  const { force } = sorcery;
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
  const mustAllow = (underEssence: number, limited: string): void => {
    const most = mostApplied({ successes: underEssence, underEssence }, force, box);
    if (asked === undefined || asked <= most) return;
    refuse(
      `At most ${most} successes can be applied, not ${asked}: ${limited}, the force is ${force} and the box is ${box}.`,
      "apply",
    );
  };
  mustAllow(poolFor(casting), `the pool is ${poolFor(casting)}`);
  const roll = rollSpell(casting);
  // A refusal after the app's own roll would show the dice, and leave the cast to be tried again.
  if (roll.isTyped) mustAllow(roll.underEssence, `${roll.underEssence} can heal`);
  const apply = asked ?? splitFor(splits, roll);
  const cast = castOnWound(patient.wounds, box, roll, force, settings, apply);
  moveWound(patient, box, cast.to, settings);

  const text = `${healer.name} casts heal on ${whose(healer.name, patient.name)} box ${box}: ${roll.said}. ${woundSaid(cast, box, roll, force, apply)}.`;
  scene.journal?.say("heal", [patient, healer], text, {
    tone: cast.to < box ? "good" : "bad",
    change: { field: "wounds", from, to: boxesOf(patient.wounds) },
    dice: roll.shown(cast.applied),
  });
  afterHealing(scene, patient);
  sufferDrain(casting, cast, patient.hidden);
}

function healInjury(casting: Casting, name: string): void {
  const { scene, healer, patient, sorcery } = casting;
  const { settings } = scene.world;
  const injury = injuryOf(patient, name);
  if (injury.tried) limit(scene, [patient], `The one cast on ${patient.name}'s ${injury.name} is spent.`);
  const needed = neededFor(injury.level, settings);
  const roll = rollSpell(casting, needed);
  const cast = castOnInjury(injury.level, roll, sorcery.force, settings);
  spendCastOn(patient, injury, cast.to);

  const capped = roll.underEssence >= needed ? `, and force ${sorcery.force} allows fewer` : "";
  const effect = cast.to === 0 ? ", and is gone" : `${capped}, so it stays and its cast is spent`;
  const text = `${healer.name} casts heal on ${whose(healer.name, patient.name)} ${injury.name}: ${roll.said}. A ${injury.level} injury needs ${needed}${effect}.`;
  scene.journal?.say("heal-injury", [patient, healer], text, {
    tone: cast.to === 0 ? "good" : "bad",
    condition: injury,
    dice: roll.shown(cast.applied),
  });
  sufferDrain(casting, cast, patient.hidden || isSecret(patient, injury));
}

/** The ways to split a cast's successes that are worth choosing between, once its dice have fallen. */
export function splitAfterRoll(scene: Scene, action: Action): Decision | undefined {
  const { box, splits = [], ...typed } = action as Action & TypedTest & { box?: number; splits?: Split[] };
  if (action.do !== "heal" || box === undefined) return undefined;
  const { healer, patient } = bedside(scene, action as never);
  const sorcery = healer.sorcery as Sorcery;
  const roll = rollSpell({ scene, healer, patient, sorcery, typed });
  const { settings } = scene.world;
  const casts = splitsOf(patient.wounds, box, roll, sorcery.force, settings);
  const usual = castOnWound(patient.wounds, box, roll, sorcery.force, settings, splitFor(splits, roll));
  const isUsual = ({ to, drain }: Cast): boolean => to === usual.to && drain === usual.drain;
  const isOutdone = (cast: Cast): boolean =>
    casts.some((other) => other !== cast && other.to <= cast.to && other.drain <= cast.drain);
  return {
    rolled: `${roll.said}.`,
    choices: casts
      .filter((cast) => isUsual(cast) || !isOutdone(cast))
      .map((cast) => ({
        said: `${cast.to === 0 ? "gone" : `box ${cast.to}`}, ${cast.drain === 0 ? "no drain" : `drain ${cast.drain}`}`,
        fields: { apply: cast.applied },
        isUsual: isUsual(cast),
      })),
  };
}

const tally = whole(0, 2 * LIMITS.pool);

export const heal = action(
  "Casts the heal spell on one wound or one injury.",
  {
    healer,
    patient,
    box: maybe(whole(1, BOXES), "The wound to heal."),
    injury: maybe(reference("injury", "An injury."), "The injury to heal, in place of a box."),
    apply: maybe(whole(0, BOXES), "Successes to heal with. By default, the fewest that give the best landing.").meta({
      title: "Successes to apply",
    }),
    splits: maybe(
      z.array(z.strictObject({ successes: tally, underEssence: tally, apply: whole(0, BOXES) })).max(10_000),
      "What to apply after each of these rolls, in place of the default. A plan gives them.",
    ),
    ...testFields,
    underEssence: tally
      .optional()
      .meta({ rare: true, description: "How many of the successes are also under the patient's essence." }),
  },
  (scene: Scene, fields) => {
    const { healer, patient } = bedside(scene, fields);
    const sorcery = healer.sorcery ?? refuse(`${healer.name} has no sorcery.`, "healer");
    mustBeUp(healer);
    if (hasSecretPenalty(healer, scene.world.settings)) scene.journal?.beginEvent({ gmOnly: true });
    const casting = { scene, healer, patient, sorcery, typed: fields };
    const { box, injury, apply } = fields;
    if (box !== undefined && injury === undefined) return healWound(casting, box, apply, fields.splits);
    if (injury === undefined || box !== undefined) refuse("Say what to heal: either a box or an injury.");
    if (apply !== undefined)
      refuse((field) => `An injury is healed all or nothing, so ${field("apply")} has no use.`, "apply");
    healInjury(casting, injury);
  },
);
