import { formulaOf, leastOf } from "./formula.ts";
import { type Hero, type HeroWorld, isConscious, isHurt } from "./hero.ts";
import { doomOf } from "./hours.ts";
import type { Settings } from "./settings.ts";
import { stageOf, WEEK } from "./weeks.ts";

// Who can be counted on, which lets the odds treat patients apart.

/** They are at rest or unhurt, so every day heals them that can. */
export const isCalm = (hero: Hero): boolean => hero.bleedsIn === 0 && (hero.activity === "rest" || !isHurt(hero));

/** Their hit points can only rise: they are calm, or are past the weeks in which wounds reopen for good. */
export const cannotBleed = (hero: Hero, settings: Settings): boolean =>
  isCalm(hero) || (hero.bleedsIn === 0 && stageOf(hero) > settings.reopenWeeks && settings.lostDay === "pause");

/** They are conscious, and will stay so whatever the dice do. */
export const isSteady = (hero: Hero, { settings }: HeroWorld): boolean =>
  isConscious(hero, settings) && cannotBleed(hero, settings) && !doomOf(hero);

export function standIn(hero: Hero, world: HeroWorld): Hero | undefined {
  if (hero.dead) return hero;
  return isSteady(hero, world) ? { ...hero, hp: hero.maxHp, restDays: 0, care: null, dailies: [] } : undefined;
}

export function reliesOn(hero: Hero, world: HeroWorld): string[] {
  const healers = [hero.care, ...hero.dailies].flatMap((order) => order?.healer ?? []);
  if (hero.dead || cannotBleed(hero, world.settings) || !world.settings.autoBind) return healers;
  const company = world.characters.filter((other) => other.place === hero.place && !other.dead);
  const watcher = company.find((other) => isSteady(other, world));
  return [...healers, ...(watcher ? [watcher] : company).map(({ name }) => name)];
}

/** Whether a cure cannot set a resting patient back. The days that it skips can hold one week's Constitution bonus. */
export function isHarmless(hero: Hero, spell: string, settings: Settings): boolean {
  if (hero.advancedToday || hero.con < settings.conBonusFrom || settings.cureAdvances === "stage") return true;
  const least = leastOf(formulaOf(settings.spells[spell] as string));
  return !hero.dosedToday && settings.cureDays === WEEK && least >= settings.conBonus * settings.careMultiplier;
}
