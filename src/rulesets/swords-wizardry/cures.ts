import { entryOf, namesOf } from "../../core/names.ts";
import { list, spoken, whom } from "../../core/words.ts";
import { endPoisoning } from "./ailments.ts";
import { rollFormula } from "./formula.ts";
import { type Hero, isHurt, type Scene } from "./hero.ts";
import { type Healing, restore } from "./hit-points.ts";
import type { Settings } from "./settings.ts";
import { allowance, stageOf } from "./weeks.ts";

/** The spells that end a condition, and restore no hit points. */
export const PURGES = ["neutralize-poison", "cure-disease"];

export const spellNames = (settings: Settings): string[] => [...Object.keys(settings.spells), ...PURGES];

export const castsADay = (caster: Hero, spell: string): number => entryOf(caster.spells, spell) ?? 0;

export function castsLeft(caster: Hero, spell: string): number {
  let left = castsADay(caster, spell);
  for (const cast of caster.castToday) if (cast === spell) left--;
  return Math.max(0, left);
}

export function spend(_scene: Scene, caster: Hero, spell: string): void {
  caster.castToday = [...caster.castToday, spell].sort();
}

/** The day's first spell or potion heals in full, and later ones are divided. */
export const doseOf = (hero: Hero, rolled: number, { laterDoseDivisor, laterDoseMinimum }: Settings): number =>
  hero.dosedToday ? Math.max(Math.min(laterDoseMinimum, rolled), Math.floor(rolled / laterDoseDivisor)) : rolled;

export function dose(scene: Scene, hero: Hero, dice: string, why: string, healing: Healing): void {
  const { settings } = scene.world;
  const roll = rollFormula(scene.dice, dice, why);
  const amount = doseOf(hero, roll.amount, settings);
  hero.dosedToday = true;
  const cut = (): string =>
    `, ${settings.laterDoseDivisor === 2 ? "halved" : "cut"} to ${amount} as a later dose of the day`;
  const said = (): string => `${healing.said()}, ${roll.said()}${amount < roll.amount ? cut() : ""}`;
  restore(scene, hero, amount, { ...healing, said });
}

function gainWeek({ world: { settings }, journal }: Scene, hero: Hero): void {
  const say = (text: string): unknown => journal?.say("week-gained", [hero], text);
  if (hero.advancedToday)
    return void say(`${hero.name} gains no days: only the day's first cure can move recovery on.`);
  hero.advancedToday = true;
  const from = hero.restDays + hero.easedDays;
  const gained = Math.max(0, Math.min(settings.cureDays, settings.cureDaysLimit - from));
  if (settings.cureAdvances === "stage") hero.easedDays += gained;
  else hero.restDays += gained;
  if (!journal) return;
  const now = allowance(stageOf(hero), settings);
  if (gained === 0) say(`${hero.name} gains no days: no cure moves recovery past day ${settings.cureDaysLimit} of 28.`);
  else if (settings.cureAdvances === "stage") say(`The cure eases ${hero.name}'s recovery by ${gained} days: ${now}.`);
  else say(`The cure moves ${hero.name}'s recovery on from day ${from} to day ${from + gained} of 28: ${now}.`);
}

export const castSaid = (healer: string | null | undefined, spell: string, patient: Hero): string =>
  healer
    ? `${healer} casts ${spoken(spell)} on ${whom(healer, patient.name)}`
    : `${patient.name} gets ${spoken(spell)} from a scroll or a temple`;

export function cure(scene: Scene, hero: Hero, spell: string, healer?: string | null): void {
  const why = `${healer ? `${healer}'s` : "the"} ${spoken(spell)} for ${hero.name}`;
  const healing = { rule: "cure", by: healer, said: () => castSaid(healer, spell, hero) };
  dose(scene, hero, scene.world.settings.spells[spell] as string, why, healing);
  if (isHurt(hero)) gainWeek(scene, hero);
}

export function purge(scene: Scene, hero: Hero, spell: string, healer?: string): void {
  const conditions = spell === "cure-disease" ? namesOf(hero.diseases) : ["poison"];
  const text = `${castSaid(healer, spell, hero)}, which ends the ${list(conditions)}.`;
  scene.journal?.say(spell, [hero, healer], text, { tone: "good", conditions });
  if (spell === "cure-disease") hero.diseases = [];
  else endPoisoning(scene, hero);
}
