import { folded } from "../../core/names.ts";
import { refuse } from "../../core/refusal.ts";
import type { Scene as AnyScene } from "../../core/scene.ts";
import type { Character, World } from "../../core/world.ts";
import type { Remedy, Settings } from "./settings.ts";

// Bleeding and deadlines count down, and do not name a minute, so that the odds can treat like days alike.

export interface Poisoning {
  readonly since: number;
  readonly diesIn: number;
  readonly modifier: number;
  /** The healers who have had their try. */
  readonly triedBy: readonly string[];
  readonly treated: boolean;
}

export interface Disease {
  readonly name: string;
  readonly diesIn: number | null;
  readonly modifier: number;
  readonly treated: boolean;
  /** The day of the last failed check. */
  readonly failedOn: number | null;
}

/** A standing order for one cast each evening. */
export interface Daily {
  /** Its turn among all the party's orders. */
  readonly turn: number;
  readonly healer: string | null;
  readonly spell: string;
}

export interface Hero extends Character {
  class: string;
  level: number;
  con: number;
  int: number;
  wis: number;
  /** Null where the class or the level decides. */
  save: number | null;
  poisonBonus: number | null;
  healer: boolean | null;
  herbalist: boolean | null;
  healingClass: boolean | null;
  spells: Readonly<Record<string, number>>;

  maxHp: number;
  hp: number;
  dead: boolean;
  restDays: number;
  /** Days that count towards the limit on activity only, under `cureAdvances: stage`. */
  easedDays: number;
  /** The last week whose Constitution bonus was paid. */
  paidWeek: number;
  /** Minutes until the next point is lost, or 0 if they are not bleeding. */
  bleedsIn: number;
  bound: boolean;
  lastWound: { readonly minute: number; readonly amount: number } | null;
  poisoning: Poisoning | null;
  diseases: readonly Disease[];
  doses: readonly { readonly remedy: Remedy; readonly bonus: number; readonly until: number }[];
  dailies: readonly Daily[];

  /** The spells cast today, one entry for each cast. */
  castToday: readonly string[];
  dosedToday: boolean;
  advancedToday: boolean;
  aidedToday: boolean;
  laidHandsToday: boolean;
  preparedToday: number;
}

export interface Vials {
  readonly remedy: Remedy;
  readonly count: number;
  /** The last minute at which a fresh vial can be drunk. Preserved ones keep. */
  readonly freshUntil: number | null;
}

export interface HeroWorld extends World<Hero, Settings> {
  vials: readonly Vials[];
  spent: number;
}

export type Scene = AnyScene<HeroWorld>;
export type Status = "conscious" | "unconscious" | "dead";

export const isConscious = (hero: Hero, settings: Settings): boolean =>
  !hero.dead && hero.hp > settings.unconsciousAt && !hero.poisoning;

export const statusOf = (hero: Hero, settings: Settings): Status =>
  hero.dead ? "dead" : isConscious(hero, settings) ? "conscious" : "unconscious";

export const isHurt = (hero: Hero): boolean => hero.hp < hero.maxHp;

export const isFit = (hero: Hero): boolean =>
  !hero.dead && !isHurt(hero) && !hero.poisoning && hero.diseases.every(({ diesIn }) => diesIn === null);

export const deathPoint = (hero: Hero, { deathAt }: Settings): number =>
  deathAt === "zero" ? 0 : deathAt === "minus-one" ? -1 : -hero.level;

export const isOfClass = (hero: Hero, classes: readonly string[]): boolean =>
  classes.some((name) => name === hero.class || folded(name) === folded(hero.class));

export const isHealer = (hero: Hero, settings: Settings): boolean =>
  hero.healer ?? isOfClass(hero, settings.healerClasses);

export const isHerbalist = (hero: Hero, settings: Settings): boolean =>
  hero.herbalist ?? isOfClass(hero, settings.herbalistClasses);

export function mustBeConscious(hero: Hero, settings: Settings): void {
  if (!isConscious(hero, settings)) refuse(`${hero.name} is unconscious, and cannot act.`, "healer");
}

export function mustBeHurt(hero: Hero): void {
  if (!isHurt(hero)) refuse(`${hero.name} is not hurt.`, "patient");
}
