import { MIDDLING_DICE } from "../core/chance.ts";
import { DAY } from "../core/clock.ts";
import { reasonAgainst } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { advance, partyIn } from "../core/time.ts";
import { copyOf, type Id, type World } from "../core/world.ts";
import { HORIZON } from "./timeline.ts";

// The odds count whole steps. The minute of a death, or of a treatment's end, is found by playing up to it.

export interface Moments {
  ready: Map<Id, number>;
  dies: Map<Id, number>;
}

/** When each is first ready, or dies, as things stand and with middling dice. It looks no further than `end`. */
export function momentsIn(
  ruleset: Ruleset,
  start: World,
  end = start.minute + HORIZON * DAY,
  dice = MIDDLING_DICE,
): Moments {
  const { isFit, isDead } = ruleset.health;
  const scene = { ruleset, world: copyOf(start), dice };
  const { world } = scene;
  const [ready, dies] = [new Map<Id, number>(), new Map<Id, number>()];
  for (const party = partyIn(scene); ; ) {
    for (const one of world.characters) {
      if (isFit(one) && !ready.has(one.id)) ready.set(one.id, world.minute);
      if (isDead(one) && !dies.has(one.id)) dies.set(one.id, world.minute);
    }
    const isOver = world.minute >= end || world.characters.every((one) => isFit(one) || isDead(one));
    // Dice that never fail may keep a rule of every minute going until it is past the limit of work.
    if (isOver || reasonAgainst(() => advance(scene, party, end - world.minute))) return { ready, dies };
  }
}
