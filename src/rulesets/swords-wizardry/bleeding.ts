import { action } from "../../core/action.ts";
import { duration } from "../../core/clock.ts";
import { patient } from "../../core/fields.ts";
import { living } from "../../core/scene.ts";
import { count } from "../../core/words.ts";
import { SAID } from "../../core/world.ts";
import { type Hero, isConscious, mustBeHurt, type Scene } from "./hero.ts";
import { afterLoss, bindWounds, hpChange, hpSaid } from "./hit-points.ts";
import type { Settings } from "./settings.ts";
import { allowance, isTooHard, stageOf } from "./weeks.ts";

/** Whether their wounds reopen as soon as time passes. */
export const reopens = (hero: Hero, settings: Settings): boolean =>
  isTooHard(hero, hero.activity, settings) &&
  !hero.bound &&
  hero.bleedsIn === 0 &&
  stageOf(hero) <= settings.reopenWeeks &&
  hero.maxHp - hero.hp >= settings.reopenFromDamage &&
  isConscious(hero, settings);

export function reopen({ world: { settings }, journal }: Scene, hero: Hero): void {
  hero.bleedsIn = settings.bleedMinutes;
  journal?.daily("reopen", [hero], { tone: "danger" }, ({ days }) => {
    const why = `${allowance(stageOf(hero), settings)}, not ${SAID[hero.activity]}`;
    const rate = `${count(settings.bleedHitPoints, "hit point")} every ${duration(settings.bleedMinutes).replace(/^1 (\w+)$/, "$1")}`;
    return `${hero.name}'s wounds reopen${days > 1 ? " each day" : ""}: ${why}. They bleed ${rate} until bound.`;
  });
}

export function bleed(scene: Scene, hero: Hero): void {
  const { bleedHitPoints, bleedMinutes } = scene.world.settings;
  const before = hero.hp;
  hero.hp -= bleedHitPoints;
  hero.bleedsIn = bleedMinutes;
  scene.journal?.daily(
    "bleed",
    [hero],
    { tone: "bad", change: hpChange(before, hero), like: Number(isConscious(hero, scene.world.settings)) },
    ({ from, days }) => `${hero.name} bleeds${days > 1 ? " each day" : ""}: ${hpSaid(from as number, hero)}.`,
  );
  afterLoss(scene, hero, before);
}

const boundSaid = (hero: Hero): string => `${hero.name}'s wounds are bound, and stay closed until the day ends.`;

export function bindUnasked({ journal }: Scene, hero: Hero): void {
  bindWounds(hero);
  journal?.daily("bind", [hero], {}, () => boundSaid(hero));
}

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
