import { action } from "../../core/action.ts";
import { duration } from "../../core/clock.ts";
import { patient } from "../../core/fields.ts";
import { living } from "../../core/scene.ts";
import { count } from "../../core/words.ts";
import { afterLoss, deathPoint, hpChange, hpSaid, mustBeHurt } from "../../mechanics/hit-points.ts";
import { type Hero, isOut, type Scene, type StepScene } from "./hero.ts";
import type { Settings } from "./settings.ts";
import { isTooHard, stageOf, tooHardSaid } from "./weeks.ts";
import { bindWounds, tidy } from "./wounds.ts";

/** Whether their wounds reopen as soon as time passes. */
export const reopens = (hero: Hero, settings: Settings): boolean =>
  isTooHard(hero, hero.activity, settings) &&
  !hero.bound &&
  hero.bleedsIn === 0 &&
  stageOf(hero) <= settings.reopenWeeks &&
  hero.maxHp - hero.hp >= settings.reopenFromDamage &&
  !isOut(hero, settings);

/** A binding lasts only the day, so it makes nobody able to travel. */
export const canTravel = (hero: Hero, settings: Settings): boolean =>
  hero.bleedsIn === 0 && !reopens({ ...hero, activity: "light", bound: false }, settings);

export function reopen({ world: { settings }, journal }: StepScene, hero: Hero): void {
  hero.bleedsIn = settings.bleedMinutes;
  if (!journal) return;
  journal.remark(hero, () => "wounds reopen and bleed");
  const why = tooHardSaid(hero, hero.activity, settings);
  journal.daily("reopen", [hero], { like: why, tone: "danger" }, ({ days }) => {
    const rate = `${count(settings.bleedHitPoints, "hit point")} every ${duration(settings.bleedMinutes).replace(/^1 (\w+)$/, "$1")}`;
    return `${hero.name}'s wounds reopen${days > 1 ? " each day" : ""}: ${why}. They bleed ${rate} until bound.`;
  });
}

/** Someone who is watched is bound before they lose a point that they cannot spare. */
export function bleed(scene: StepScene, hero: Hero, isWatched: boolean): void {
  const { settings } = scene.world;
  const before = hero.hp;
  const spare = before - 1 - Math.max(settings.unconsciousAt, deathPoint(hero, settings));
  hero.hp -= isWatched ? Math.max(0, Math.min(settings.bleedHitPoints, spare)) : settings.bleedHitPoints;
  hero.bleedsIn = settings.bleedMinutes;
  if (hero.hp < before) {
    scene.journal?.daily(
      "bleed",
      [hero],
      { tone: "bad", change: hpChange(before, hero), like: Number(isOut(hero, settings)) },
      ({ from, days }) => `${hero.name} bleeds${days > 1 ? " each day" : ""}: ${hpSaid(from as number, hero)}.`,
    );
    afterLoss(scene, hero, before);
    tidy(hero);
  }
  if (!isWatched) return;
  bindWounds(hero);
  const inTime = before - hero.hp < settings.bleedHitPoints;
  scene.journal?.daily("bind", [hero], { like: Number(inTime) }, () => boundSaid(hero, inTime));
}

const boundSaid = (hero: Hero, inTime = false): string =>
  `${hero.name}'s wounds are bound${inTime ? " just in time" : ""}, and stay closed until the day ends.`;

export const bind = action(
  "Binds wounds, so that they stay closed until the day ends.",
  { patient },
  (scene: Scene, { patient }) => {
    const hero = living(scene, patient);
    mustBeHurt(hero);
    bindWounds(hero);
    scene.journal?.say("bind", [hero], boundSaid(hero), { tone: "good" });
  },
);
