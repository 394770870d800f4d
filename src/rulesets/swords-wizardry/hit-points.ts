import { action } from "../../core/action.ts";
import { patient, whole } from "../../core/fields.ts";
import type { Change } from "../../core/journal.ts";
import { living } from "../../core/scene.ts";
import { deathPoint, type Hero, isConscious, isHurt, type Scene } from "./hero.ts";

export const hpChange = (from: number, hero: Hero): Change => ({ field: "hp", from, to: hero.hp });

export const hpSaid = (from: number, hero: Hero): string =>
  `${from} → ${hero.hp} of ${hero.maxHp} hit points`.replaceAll("-", "−");

export function startAfresh(hero: Hero): void {
  hero.restDays = 0;
  hero.easedDays = 0;
  hero.paidWeek = 0;
}

function endOrders({ journal }: Scene, hero: Hero): void {
  if (!hero.care && hero.dailies.length === 0) return;
  const healers = [hero.care, ...hero.dailies].map((order) => order?.healer ?? undefined);
  hero.care = null;
  hero.dailies = [];
  journal?.say("orders-end", [hero, ...healers], `The standing orders for ${hero.name} end.`);
}

export function endAilments(hero: Hero): void {
  hero.bleedsIn = 0;
  hero.poisoning = null;
  hero.diseases = [];
  hero.doses = [];
}

export function die(scene: Scene, hero: Hero, cause: string, conditions: string[] = []): void {
  hero.dead = true;
  endAilments(hero);
  scene.journal?.say("death", [hero], `${hero.name} dies ${cause}.`, { tone: "danger", conditions });
  endOrders(scene, hero);
}

/** What follows from having fewer hit points than `from`. */
export function afterLoss(scene: Scene, hero: Hero, from: number): void {
  const { settings } = scene.world;
  const fatal = deathPoint(hero, settings);
  const said = String(fatal).replace("-", "−");
  if (hero.hp <= fatal) die(scene, hero, `of wounds, at ${said} hit points or below`);
  else if (hero.hp <= settings.unconsciousAt && from > settings.unconsciousAt) {
    const text = `${hero.name} is unconscious, and would die at ${said} hit points.`;
    scene.journal?.say("unconscious", [hero], text, { tone: "danger" });
  }
}

/** What follows from having more hit points than `from`. */
export function afterGain(scene: Scene, hero: Hero, from: number): void {
  const { settings } = scene.world;
  if (from <= settings.unconsciousAt && isConscious(hero, settings)) {
    scene.journal?.say("wakes", [hero], `${hero.name} comes round.`, { tone: "good" });
  }
  if (isHurt(hero)) return;
  startAfresh(hero);
  hero.advancedToday = false;
  hero.bleedsIn = 0;
  if (from < hero.hp) scene.journal?.say("healed", [hero], `${hero.name} is healed.`, { tone: "good" });
  endOrders(scene, hero);
}

export interface Healing {
  rule: string;
  by?: string | null | undefined;
  /** Begins the journal's line. */
  said(): string;
}

/** Restores hit points by any means but the day's rest, which also binds the wounds. */
export function restore(scene: Scene, hero: Hero, amount: number, { rule, by, said }: Healing): void {
  const from = hero.hp;
  const stanched = hero.bleedsIn > 0 && amount > 0 ? " The bleeding stops." : "";
  hero.hp = Math.min(hero.maxHp, from + amount);
  if (amount > 0) bindWounds(hero);
  scene.journal?.say(rule, [hero, by ?? undefined], `${said()}: ${hpSaid(from, hero)}.${stanched}`, {
    tone: "good",
    change: hpChange(from, hero),
  });
  afterGain(scene, hero, from);
}

export function bindWounds(hero: Hero): void {
  hero.bleedsIn = 0;
  hero.bound = true;
}

export const damage = action(
  "Takes hit points, and starts the four weeks afresh.",
  { patient, amount: whole(1, 1_000_000).describe("Hit points lost.") },
  (scene: Scene, { patient, amount }) => {
    const hero = living(scene, patient);
    const from = hero.hp;
    const lost = hero.restDays > 0 ? ` The four weeks start afresh, from day ${hero.restDays} back to 0.` : "";
    hero.hp -= amount;
    startAfresh(hero);
    hero.damagedToday = true;
    hero.advancedToday = false;
    hero.bound = false;
    hero.lastWound = { minute: scene.world.minute, amount };
    const text = `${hero.name} takes ${amount} damage: ${hpSaid(from, hero)}.${lost}`;
    scene.journal?.say("damage", [hero], text, { tone: "bad", change: hpChange(from, hero) });
    afterLoss(scene, hero, from);
  },
);
