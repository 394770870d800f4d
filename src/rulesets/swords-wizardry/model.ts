import type { Action } from "../../core/action.ts";
import { DAY } from "../../core/clock.ts";
import { named } from "../../core/names.ts";
import { ACTIVITIES } from "../../core/world.ts";
import type { Model } from "../../search/model.ts";
import { castOdds } from "./cast-odds.ts";
import { castsLeft } from "./cures.ts";
import { CuringGame } from "./game.ts";
import { competencyOf } from "./healers.ts";
import { type Hero, type HeroWorld, isConscious, isHealer, isHurt } from "./hero.ts";
import { doomOf } from "./hours.ts";
import { cannotBleed, isCalm, isSteady, reliesOn, standIn } from "./steady.ts";

const simplified = (hero: Hero): Hero => ({
  ...hero,
  doses: [],
  diseases: hero.diseases.filter(({ diesIn }) => diesIn !== null),
});

/** The part of a state that is rarely there, and too loose to pack into a number. */
function rareParts({ poisoning, diseases, castToday, bleedsIn }: Hero): string {
  if (!poisoning && diseases.length + castToday.length + bleedsIn === 0) return "";
  return ` ${bleedsIn} ${poisoning?.diesIn} ${diseases.map(({ diesIn }) => diesIn)} ${castToday}`;
}

function key(hero: Hero): number | string {
  if (hero.dead) return "dead";
  let packed = ((hero.maxHp - hero.hp) * 32 + hero.restDays) * 32 + hero.easedDays;
  packed = (packed * 5 + hero.paidWeek) * 4 + ACTIVITIES.indexOf(hero.hardestToday);
  packed = packed * 8 + Number(hero.bound) * 4 + Number(hero.dosedToday) * 2 + Number(hero.advancedToday);
  packed =
    packed * 8 + Number(hero.damagedToday) * 4 + Number(hero.care !== null) * 2 + Number(hero.dailies.length > 0);
  const rare = rareParts(hero);
  return rare ? packed + rare : packed;
}

/** Of someone who cannot bleed, the others can tell only whether they are awake, hurt, doomed, or out of spells. */
function signal(hero: Hero, { settings }: HeroWorld): number | string {
  if (!cannotBleed(hero, settings) || hero.dead) return key(hero);
  return `${isConscious(hero, settings) ? "awake" : "out"} ${isHurt(hero)} ${hero.hardestToday}${rareParts(hero)}`;
}

/** Patients whose orders ask more of one caster's spell than there may be. */
function rivals({ characters }: HeroWorld): string[][] {
  const queues = new Map<string, { supply: number; patients: string[] }>();
  for (const patient of characters) {
    for (const { healer, spell } of patient.dailies) {
      const caster = healer === null ? undefined : named(characters, healer);
      if (!caster) continue;
      const queue = queues.get(`${spell} ${healer}`) ?? { supply: castsLeft(caster, spell), patients: [] };
      queues.set(`${spell} ${healer}`, queue);
      queue.patients.push(patient.name);
    }
  }
  return [...queues.values()]
    .filter(({ supply, patients }) => patients.length > supply)
    .map(({ patients }) => patients);
}

/** What a game takes as fixed when it is set up. */
function gameKey(world: HeroWorld): string {
  const fixed = world.characters.map((one) => [
    one.care?.healer,
    one.dead,
    isHurt(one),
    isCalm(one),
    isSteady(one, world),
    !doomOf(one),
  ]);
  return `${world.minute % DAY} ${fixed}`;
}

/** The worst hurt get the beds first. */
function doctoring({ characters, settings }: HeroWorld): Action[] {
  const healers = characters.filter((one) => isHealer(one, settings) && !one.dead);
  const freeBeds = new Map(healers.map(({ name }) => [name, settings.beds]));
  const take = (healer: string): unknown => freeBeds.set(healer, (freeBeds.get(healer) ?? 0) - 1);
  for (const { care } of characters) if (care) take(care.healer);
  healers.sort((a, b) => competencyOf(b, settings) - competencyOf(a, settings));
  const waiting = characters.filter((one) => isHurt(one) && !one.dead && !one.care);
  waiting.sort((a, b) => Number(a.npc) - Number(b.npc) || b.maxHp - b.hp - (a.maxHp - a.hp));
  const orders: Action[] = [];
  let pending: Action | undefined;
  for (const patient of waiting) {
    const near = healers.filter((one) => one !== patient && one.place === patient.place);
    const free = near.find((one) => isConscious(one, settings) && (freeBeds.get(one.name) ?? 0) > 0);
    const order = { do: "care", healer: (free ?? near[0])?.name, patient: patient.name };
    if (free) {
      take(free.name);
      orders.push(order);
    } else if (order.healer) pending ??= order;
  }
  // One order that cannot be given yet is enough to show that there is more to do.
  return pending ? [...orders, pending] : orders;
}

export const model: Model<HeroWorld> = {
  simplified: (world) => ({ ...world, vials: [], characters: world.characters.map(simplified) }),
  lingering: () => [],
  key,
  signal,
  reliesOn,
  standIn,
  rivals,

  plansEveryDay: true,
  hasMagic: ({ characters }) => characters.some(({ spells }) => Object.keys(spells).length > 0),
  game: (world, kit) => new CuringGame(world, kit),
  gameKey,
  castOdds,

  without: (help, hero) => (help === "magic" ? { ...hero, dailies: [] } : { ...hero, care: null }),
  doctoring,
};
