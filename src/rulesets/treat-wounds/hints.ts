import type { Hints } from "../../core/hints.ts";
import type { Id } from "../../core/world.ts";
import { withCooldown } from "../../mechanics/cooldowns.ts";
import { isHurt } from "../../mechanics/hit-points.ts";
import { giftsOf } from "./care.ts";
import { battlerIn, isOut, NONE, type Pathfinder, SLEEP, type World } from "./character.ts";

const isHealer = (one: Pathfinder, { settings }: World): boolean =>
  one.medicine !== null || giftsOf(one, settings).doses.length > 0;

function signal(one: Pathfinder, world: World): string | undefined {
  // Someone can be ready, fall short and be ready again, and each such history would be a blend of its own.
  if (world.ready.length > 0 || one.hours.length > 0) return undefined;
  // Being out matters to others only in a healer, or in someone whom it stops from exerting themselves.
  const isMissed = isOut(one) && (isHealer(one, world) || one.activity !== "rest");
  const state = `${isHurt(one)} ${isMissed} ${!isHurt(one) && one.wounded > 0} ${one.restedFor} ${one.spreading}`;
  const timers = `${one.immuneFor} ${one.busyFor} ${one.busyWith} ${one.refocusFor} ${one.focusSpent} ${Object.entries(one.cooldowns)}`;
  return `${state} ${timers} ${one.care?.healer} ${one.focusCare} ${one.hardestToday} ${one.physicians.map(({ place, isPaid }) => place + isPaid)}`;
}

export const hints: Hints<World> = {
  simplify(one, isHelped) {
    // Neither being wounded nor a secret delays anybody's healing.
    one.wounded = 0;
    one.restedFor = 0;
    one.busyUnseen = false;
    // Whatever hurts them again will say so again.
    if (!isHurt(one)) one.damagedToday = false;
    if (!isHelped) one.physicians = NONE;
    // No plan sleeps, and no order gives Battle Medicine.
    for (const key in one.cooldowns)
      if (key === SLEEP || (!isHelped && battlerIn(key))) one.cooldowns = withCooldown(one.cooldowns, key, 0);
  },
  signal,
  /** Those who wait for the same healer, or for one who heals everyone. */
  rivals({ characters, settings }) {
    return characters.map((healer): Id[] => {
      const own = characters.filter(
        ({ care, focusCare }) => care?.healer === healer.id || focusCare.includes(healer.id),
      );
      const isForAll = giftsOf(healer, settings).doses.some((dose) => dose.for === "everyone");
      return (isForAll && own.length > 0 ? characters : own).map(({ id }) => id);
    });
  },
  lacksBeds: () => false,
};
