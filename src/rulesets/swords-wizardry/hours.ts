import { duration } from "../../core/clock.ts";
import type { Party } from "../../core/party.ts";
import type { Trouble } from "../../core/ruleset.ts";
import { bindUnasked, bleed, reopen, reopens } from "./bleeding.ts";
import { deathPoint, type Hero, type HeroWorld, isConscious, type Scene } from "./hero.ts";
import { die } from "./hit-points.ts";
import { spoilsAt, spoilVials, wearOff } from "./medicines.ts";

// What happens between one day's end and the next: bleeding, deadlines, and medicines running out.

const NEVER = Number.POSITIVE_INFINITY;

/** The poisoning or disease that will kill them first. */
export function doomOf(hero: Hero): { name: string; diesIn: number } | undefined {
  let doom = hero.poisoning ? { name: "poison", diesIn: hero.poisoning.diesIn } : undefined;
  for (const { name, diesIn } of hero.diseases) {
    if (diesIn !== null && diesIn < (doom?.diesIn ?? NEVER)) doom = { name, diesIn };
  }
  return doom;
}

export function beginSpan({ world }: Scene, party: Party<HeroWorld>): number {
  let next = NEVER;
  for (let seat = 0; seat < party.members.length; seat++) {
    if (reopens(party.members[seat] as Hero, world.settings)) party.apply(seat, reopen, undefined);
    const hero = party.members[seat] as Hero;
    next = Math.min(next, hero.bleedsIn || NEVER, doomOf(hero)?.diesIn ?? NEVER);
    for (const { until } of hero.doses) next = Math.min(next, until - world.minute);
  }
  for (const lot of world.vials) next = Math.min(next, spoilsAt(lot) - world.minute);
  return next;
}

function countDown(scene: Scene, hero: Hero, minutes: number): void {
  if (hero.poisoning) hero.poisoning = { ...hero.poisoning, diesIn: hero.poisoning.diesIn - minutes };
  hero.diseases = hero.diseases.map((one) => (one.diesIn === null ? one : { ...one, diesIn: one.diesIn - minutes }));
  if (hero.bleedsIn === minutes) bleed(scene, hero);
  else if (hero.bleedsIn > 0) hero.bleedsIn -= minutes;
}

function succumb(scene: Scene, hero: Hero): void {
  const name = doomOf(hero)?.name ?? "";
  die(scene, hero, `of ${name}`, [name]);
}

export function endSpan(scene: Scene, party: Party<HeroWorld>, minutes: number): void {
  const { settings } = scene.world;
  const { members } = party;
  const bled: number[] = [];
  const doomed: number[] = [];
  for (let seat = 0; seat < members.length; seat++) {
    const hero = members[seat] as Hero;
    const doom = doomOf(hero);
    if (hero.bleedsIn === minutes) bled.push(seat);
    if (doom?.diesIn === minutes) doomed.push(seat);
    if (hero.bleedsIn > 0 || doom) party.apply(seat, countDown, minutes);
    if (hero.doses.length > 0) party.apply(seat, wearOff, undefined);
  }
  for (const seat of settings.autoBind ? bled : []) {
    const { place, dead } = members[seat] as Hero;
    const isWatched = members.some((other) => other.place === place && isConscious(other, settings));
    if (isWatched && !dead) party.apply(seat, bindUnasked, undefined);
  }
  for (const seat of doomed) if (!members[seat]?.dead) party.apply(seat, succumb, undefined);
  spoilVials(scene);
}

export function troubles({ characters, settings }: HeroWorld): Trouble[] {
  const round = settings.roundMinutes;
  const found: Trouble[] = [];
  for (const character of characters) {
    const warn = (after: number, text: string): unknown => after > 0 && found.push({ after, character, text });
    const { name, hp, bleedsIn } = character;
    const doom = doomOf(character);
    if (reopens(character, settings)) warn(1, `${name}'s wounds have reopened.`);
    if (doom) warn(doom.diesIn - round, `${name} will die of ${doom.name} in ${duration(round)}.`);
    if (bleedsIn > 0 && hp - settings.bleedHitPoints <= deathPoint(character, settings)) {
      warn(bleedsIn - round, `${name} will bleed to death in ${duration(round)}.`);
    }
  }
  return found;
}
