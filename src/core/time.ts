import { deadlineAhead, nameAfterColon } from "./calendar.ts";
import { DAY, untilDayEnds } from "./clock.ts";
import { payForTheDay, payForTreatments } from "./money.ts";
import { healersOf } from "./orders.ts";
import type { Input, Party, Scene, StepScene } from "./ruleset.ts";
import { type Character, type CharacterOf, isHarder, type World } from "./world.ts";

// Time passes in the same way for play and for the odds. Only the `Party` differs.

export function partyIn<W extends World>(scene: Scene<W>): Party<W> {
  const members = scene.world.characters;
  return {
    members,
    apply(seat, step, input) {
      scene.journal?.beginEvent();
      step(scene, members[seat] as CharacterOf<W>, input);
      scene.journal?.beginEvent();
    },
  };
}

/** Whether the time about to pass makes this the hardest part of their day. */
export const exerts = (character: Character, isOut: boolean): boolean =>
  !isOut && isHarder(character.activity, character.hardestToday);

function exert(_scene: StepScene, character: Character): void {
  character.hardestToday = character.activity;
}

/** One character's day's end. */
function night(scene: StepScene, character: Character, care: Input): void {
  scene.ruleset.time.night(scene, character, care as never);
  character.hardestToday = "rest";
  character.damagedToday = false;
  if (character.physicians.length > 0) character.physicians = [];
  if (character.care?.untilDawn) character.care = null;
  if (character.returnsTo === null) return;
  if (healersOf(scene.ruleset, { ...character, care: null }).includes(character.place)) return;
  character.place = character.returnsTo;
  character.returnsTo = null;
}

function endDay<W extends World>(scene: Scene<W>, party: Party<W>): void {
  const { ruleset, world } = scene;
  const { members } = party;
  ruleset.time.evening?.(scene, party);
  payForTheDay(scene, party);
  // Every healer's condition is read before anyone recovers.
  const cares = members.map((member) => ruleset.time.careFor(member, members, world));
  for (let seat = 0; seat < cares.length; seat++) party.apply(seat, night, cares[seat]);
  if (world.hits.length > 0) world.hits = [];
}

/** Passes at most `minutes`, stopping at the next thing to happen. Returns the minutes passed. */
export function advance<W extends World>(scene: Scene<W>, party: Party<W>, minutes: number): number {
  const { ruleset, world, journal } = scene;
  const { health, time } = ruleset;
  for (let seat = 0; seat < party.members.length; seat++) {
    const member = party.members[seat] as CharacterOf<W>;
    if (member.activity !== "rest" && exerts(member, health.isOut(member, world.settings))) {
      party.apply(seat, exert, undefined);
    }
  }
  // A treatment that failed as it began has ended too.
  payForTreatments(scene, party);
  // A deadline changes nobody, so only a journal stops for it.
  const deadline = journal && deadlineAhead(world);
  const most = deadline ? Math.min(minutes, deadline.minute - world.minute) : minutes;
  const span = Math.min(most, untilDayEnds(world.minute), time.beginSpan?.(scene, party) ?? minutes);
  world.minute += span;
  const isNight = world.minute % DAY === 0;
  if (journal) journal.night = isNight;
  time.endSpan?.(scene, party, span);
  if (isNight) endDay(scene, party);
  else payForTreatments(scene, party);
  if (journal) journal.night = false;
  if (deadline?.minute === world.minute) {
    journal?.beginEvent({ gmOnly: deadline.hidden });
    journal?.say("deadline", [], `The deadline has come${nameAfterColon(deadline)}.`, { tone: "danger" });
    journal?.beginEvent();
  }
  return span;
}

export function pass<W extends World>(scene: Scene<W>, party: Party<W>, minutes: number): void {
  for (let left = minutes; left > 0; ) left -= advance(scene, party, left);
}
