import type { Definition } from "../../core/define.ts";
import { cooled, NO_COOLDOWNS, soonestOf } from "../../mechanics/cooldowns.ts";
import { isHurt } from "../../mechanics/hit-points.ts";
import { giveCare, giveFocusCare, giveHiredCare, isAnyoneReady, refocusForCare } from "./care.ts";
import { type Pathfinder, STEP, type StepScene, setFree, type World } from "./character.ts";
import { refocusFor } from "./focus.ts";
import { goOnWithHours, settleHours } from "./hour.ts";
import { spread } from "./magic.ts";
import { night, restore } from "./rest.ts";
import type { Settings } from "./settings.ts";
import { endWounded } from "./wounds.ts";

const isRestingOff = (one: Pathfinder): boolean =>
  one.wounded > 0 && (one.activity === "rest" || one.busyWith === "sleep") && !isHurt(one) && !one.dead;

const hasTimers = (one: Pathfinder): boolean =>
  one.immuneFor + one.busyFor + one.refocusFor + one.restedFor + one.hours.length > 0 ||
  one.cooldowns !== NO_COOLDOWNS ||
  isRestingOff(one);

/** The minutes until they have a point to spend, or can have a feat again under an order. */
const untilMagic = ({ refocusFor, focusCare, cooldowns }: Pathfinder, { refocusMinutes }: Settings): number =>
  Math.min(
    refocusFor > 0 ? refocusFor % refocusMinutes || refocusMinutes : Number.POSITIVE_INFINITY,
    focusCare.length === 0 ? Number.POSITIVE_INFINITY : soonestOf(cooldowns),
  );

/** The minutes until one of their timers brings something about. */
function nextFor(one: Pathfinder, settings: Settings): number {
  let next = untilMagic(one, settings);
  if (one.busyFor > 0) next = Math.min(next, one.busyFor);
  if (one.care && one.immuneFor > 0) next = Math.min(next, one.immuneFor);
  for (const { minutes } of one.hours) next = Math.min(next, minutes);
  return isRestingOff(one) ? Math.min(next, Math.max(1, settings.woundedMinutes - one.restedFor)) : next;
}

/** Runs their timers down. */
function tick(scene: StepScene, one: Pathfinder, minutes: number): void {
  one.immuneFor = Math.max(0, one.immuneFor - minutes);
  one.cooldowns = cooled(one.cooldowns, minutes);
  one.restedFor = isRestingOff(one) ? one.restedFor + minutes : 0;
  if (one.restedFor >= scene.world.settings.woundedMinutes) endWounded(scene, one);
  if (one.refocusFor > 0) refocusFor(scene, one, minutes);
  if (one.busyFor > 0) {
    one.busyFor -= minutes;
    one.begun = 0;
    if (one.busyFor <= 0 && one.busyWith === "sleep") restore(scene, one, "sleep");
    if (one.busyFor <= 0) setFree(scene, one);
  }
  if (one.hours.length > 0) goOnWithHours(scene, one, minutes);
}

export const time = {
  step: STEP,
  manyActs: true,
  night,
  afterAct(party) {
    spread(party);
    settleHours(party);
  },
  beginSpan(scene, party) {
    const { settings } = scene.world;
    settleHours(party);
    const hasFocused = giveFocusCare(scene, party);
    giveCare(scene, party);
    const hasHired = giveHiredCare(scene, party);
    settleHours(party);
    // They begin when time is next about to pass, which must not depend on how a wait is cut up.
    const isLate = isAnyoneReady(party.members, settings);
    if (!isLate) refocusForCare(party, settings);
    // Help that leaves nobody busy must stop the clock too, or a wait until fit would run on to dawn.
    let next = isLate ? 1 : hasFocused || hasHired ? settings.treatMinutes : Number.POSITIVE_INFINITY;
    for (const member of party.members) next = Math.min(next, nextFor(member, settings));
    return next;
  },
  endSpan(scene, party, minutes) {
    const { members } = party;
    let isMagicDue = false;
    for (let seat = 0; seat < members.length; seat++) {
      const member = members[seat] as Pathfinder;
      isMagicDue ||= untilMagic(member, scene.world.settings) <= minutes;
      if (hasTimers(member)) party.apply(seat, tick, minutes);
    }
    settleHours(party);
    // A point or a feat that a patient has waited for is given as it returns.
    if (isMagicDue) giveFocusCare(scene, party);
  },
} satisfies Definition<World>["time"];
