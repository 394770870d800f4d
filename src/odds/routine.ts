import { named } from "../core/names.ts";
import { isAllowed } from "../core/play.ts";
import { isReady } from "../core/readiness.ts";
import type { Action, Ruleset } from "../core/ruleset.ts";
import { hurtIn } from "../core/scene.ts";
import { type Character, type Id, type World, withId } from "../core/world.ts";
import { horizonOf } from "../model/timeline.ts";
import { Extras, FREE } from "./extras.ts";
import { endsOfOrders } from "./orders.ts";
import { stepOf } from "./timeline.ts";

/** How a party heals up: standing orders while time passes, and at the end extras for whoever is still short. */
export interface Routine {
  orders: Action[];
  /** Those whom it is for. */
  who: readonly Id[];
  /** The percentage of their hit points that is good enough, if that is less than all. */
  enough?: number | undefined;
  /** The names of the extras that it may use up. */
  extras: readonly string[];
  /** Healers who are down, and whom the orders may leave so. They have free magic, or else an extra, first. */
  rouses: readonly Id[];
  /** For each healer who is down and whose carer is too: the order for their care, and then those that can stand in for it. */
  covers: readonly (readonly Action[])[];
}

/** The most that one top-up uses. Rules that set no limit of their own could keep a healer busy for ever. */
const MOST_EXTRAS = 100;

/** Its patients who are not yet well enough. */
export function shortIn(ruleset: Ruleset, world: World, { who, enough }: Pick<Routine, "who" | "enough">): Character[] {
  const aim = { settings: world.settings, ready: enough ? [{ who: null, standard: { hitPoints: enough } }] : [] };
  return hurtIn(ruleset, world).filter((one) => who.includes(one.id) && !isReady(ruleset, aim, one));
}

/** Does an action on a world, with real dice or sampled ones. */
export type Play = (action: Action) => void;

/** The parts of a routine. Healing up plays them once, and its odds many times. */
export class Healing {
  private readonly ruleset: Ruleset;
  private readonly start: World;
  private readonly routine: Routine;
  private readonly extras: Extras;

  constructor(ruleset: Ruleset, start: World, routine: Routine) {
    this.ruleset = ruleset;
    this.start = start;
    this.routine = routine;
    this.extras = new Extras(ruleset, start, routine.extras);
  }

  short(world: World): Character[] {
    return shortIn(this.ruleset, world, this.routine);
  }

  /** Whether more time could do any of its patients good. */
  isMending(world: World): boolean {
    return this.short(world).some((one) => !this.ruleset.display.hindrance(one, world));
  }

  /** Returns the names of the extras that it has used, as `topUp` does. */
  begin(world: World, play: Play): string[] {
    const { ruleset, routine } = this;
    const down = (): Character[] =>
      world.characters.filter((one) => routine.rouses.includes(one.id) && ruleset.health.isOut(one, world.settings));
    // One healer who is up can see to the rest.
    const used = this.give(world, play, () => (down().length < routine.rouses.length ? [] : down()));
    for (const order of routine.orders)
      if (routine.rouses.length === 0 || isAllowed(ruleset, world, order)) play(order);
    return used;
  }

  /** Takes steps for as long as they do any good, and returns how many of `most` are left. */
  mend(world: World, play: Play, most = horizonOf(stepOf(this.ruleset))): number {
    let left = most;
    for (; left > 0 && this.isMending(world); left--) this.step(world, play);
    return left;
  }

  step(world: World, play: Play): void {
    if (world.minute > this.start.minute) for (const orders of this.routine.covers) this.cover(world, play, orders);
    // A healer moves on from someone who is well enough.
    if (this.routine.enough) this.endOrders(world, play, this.short(world));
    play({ do: "wait", minutes: stepOf(this.ruleset) });
  }

  private cover(world: World, play: Play, orders: readonly Action[]): void {
    const { ruleset } = this;
    const called = (name: unknown): Character => named(world.characters, String(name)) as Character;
    const order = orders.find(({ healer }) => !ruleset.health.isOut(called(healer), world.settings));
    const { care } = called(orders[0]?.patient);
    if (order && care && care.healer !== called(order.healer).id && isAllowed(ruleset, world, order)) play(order);
  }

  endOrders(world: World, play: Play, but: readonly Character[] = []): void {
    const characters = world.characters.filter((one) => !withId(but, one.id));
    endsOfOrders(this.ruleset, this.start, world, characters).forEach(play);
  }

  topUp(world: World, play: Play): string[] {
    return this.routine.extras.length > 0 ? this.give(world, play, () => this.short(world)) : [];
  }

  private give(world: World, play: Play, patients: () => Character[]): string[] {
    const used: string[] = [];
    for (let left = MOST_EXTRAS; left > 0; left--) {
      const next = this.extras.next(world, patients());
      if (!next) break;
      play(next.action);
      if (next.name !== FREE) used.push(next.name);
    }
    return used;
  }
}
