import { DAY, untilDayEnds } from "./clock.ts";
import type { Scene } from "./scene.ts";
import { type Character, type CharacterOf, isHarder, type World } from "./world.ts";

export type Input = string | number | boolean | undefined;

/** A rule that changes one character, knowing of the others only what `input` tells it. */
export type Step<W extends World, I extends Input = undefined> = (
  scene: Scene<W>,
  character: CharacterOf<W>,
  input: I,
) => void;

/**
 * The characters, as passing time sees them. Time reads `members` and changes them only by steps.
 * Play runs each step; the odds look up what it did before. So both follow one set of rules.
 */
export interface Party<W extends World = World> {
  readonly members: readonly CharacterOf<W>[];
  apply<I extends Input>(seat: number, step: Step<W, I>, input: I): void;
}

export function partyIn<W extends World>(scene: Scene<W>): Party<W> {
  const members = scene.world.characters;
  return { members, apply: (seat, step, input) => step(scene, members[seat] as CharacterOf<W>, input) };
}

/** Whether the time about to pass makes this the hardest part of their day. */
export const exerts = (character: Character, isOut: boolean): boolean =>
  !isOut && isHarder(character.activity, character.hardestToday);

function exert(_scene: Scene, character: Character): void {
  character.hardestToday = character.activity;
}

/** Passes at most `minutes`, stopping at the next thing to happen. Returns the minutes passed. */
export function advance<W extends World>(scene: Scene<W>, party: Party<W>, minutes: number): number {
  const { ruleset, world, journal } = scene;
  for (let seat = 0; seat < party.members.length; seat++) {
    const member = party.members[seat] as CharacterOf<W>;
    if (member.activity !== "rest" && exerts(member, ruleset.isOut(member, world))) party.apply(seat, exert, undefined);
  }
  const span = Math.min(minutes, untilDayEnds(world.minute), ruleset.beginSpan(scene, party));
  world.minute += span;
  const isNight = world.minute % DAY === 0;
  if (journal) journal.night = isNight;
  ruleset.endSpan(scene, party, span);
  if (isNight) ruleset.endDay(scene, party);
  if (journal) journal.night = false;
  return span;
}

export function finishDay<W extends World>(scene: Scene<W>, party: Party<W>): void {
  for (let left = untilDayEnds(scene.world.minute); left > 0; ) left -= advance(scene, party, left);
}

export function forgetToday(character: Character): void {
  character.hardestToday = "rest";
  character.damagedToday = false;
}
