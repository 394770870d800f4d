import { areaOf, roadBetween } from "../../core/areas.ts";
import { duration } from "../../core/clock.ts";
import { folded, named, namesOf } from "../../core/names.ts";
import { withOrders } from "../../core/orders.ts";
import type { Outcome } from "../../core/play.ts";
import type { Refusal } from "../../core/refusal.ts";
import type { Action } from "../../core/ruleset.ts";
import { list } from "../../core/words.ts";
import { type Activity, type Place, SAID, type World } from "../../core/world.ts";
import { ROAD } from "../../odds/roads.ts";
import { stepOf } from "../../odds/timeline.ts";
import { rulesetOf } from "../../rulesets/index.ts";
import { asOne, putAt } from "../books/placing.ts";
import { verdictOn } from "../forms/attempt.ts";

export interface Journey {
  /** Where the first of them sets out from. */
  from: string;
  /** It is added to the places, if it is not one of them. */
  to: Place;
  /** Where they are on the way: away from the beds, the prices and the people that they have left. */
  road: string;
  minutes: number;
  level: Activity;
  walking: string[];
  /** On litters, where they rest. */
  carried: string[];
}

/** For when someone who stays behind is on the road already. */
export const FURTHER = "Further down the road";

export function actionsOf({ to, road, minutes, level, walking, carried }: Journey): Action[] {
  const who = [...walking, ...carried];
  return [
    { do: "add-place", ...to },
    { do: "add-place", name: road, area: road },
    // A place of that name may be there already, and next door to others.
    { do: "set-place", place: road, area: road },
    { do: "move", who, place: road },
    { do: "activity", who: walking, level },
    { do: "activity", who: carried, level: "rest" },
    { do: "wait", minutes },
    { do: "move", who, place: to.name },
    { do: "activity", who: walking, level: "rest" },
  ].filter((action) => action.who?.length !== 0);
}

export function journeySaid({ to, minutes, level, walking, carried }: Journey): string {
  const who = walking.length > 0 ? walking : carried;
  const go = `${list(who)} ${who.length === 1 ? "travels" : "travel"} to ${to.name}`;
  if (walking.length === 0) return `${go}: ${duration(minutes)}, carried all the way.`;
  const litters =
    carried.length > 0 ? `, with ${list(carried)} on ${carried.length === 1 ? "a litter" : "litters"}` : "";
  return `${go}: ${duration(minutes)} of ${SAID[level]}${litters}.`;
}

/** Its actions, without what is so already of its places. */
export function actionsIn(world: World, journey: Journey): Action[] {
  const { road } = journey;
  const isRoadApart = !named(world.places, road) || areaOf(world, road) === folded(road);
  return actionsOf(journey).filter((action) =>
    action.do === "add-place" ? !named(world.places, String(action.name)) : action.do !== "set-place" || !isRoadApart,
  );
}

/** What would keep its length as a road. Nothing, if that is known or it has no two ends. */
export function keptAsRoad(world: World, { from, to, minutes }: Journey): Action | undefined {
  const [start, end] = [named(world.places, from), named(world.places, to.name)];
  // Every journey uses the same place for its road.
  if (!start || start === end || [ROAD, FURTHER].includes(start.name)) return undefined;
  const takes = `${minutes} minutes`;
  if (!end)
    return asOne([
      { do: "add-place", ...to },
      { do: "road", between: [from, to.name], takes },
    ]);
  if (roadBetween(world, from, to.name)?.minutes === minutes) return undefined;
  // If they were next door, one must leave the others. A place that sells nothing is the likelier to be out of town.
  const [far, near] = !start.prices && end.prices ? [from, to.name] : [to.name, from];
  return asOne(putAt(world, far, { near, takes }));
}

/** A journey as it would really go, with the campaign's own dice. It stops short only for a death. */
export function played(start: World, journey: Journey): { outcomes: Outcome[]; refusal?: Refusal | undefined } {
  const outcomes: Outcome[] = [];
  let world = start;
  for (const action of actionsIn(start, journey)) {
    if (
      action.do === "activity" &&
      (action.who as string[]).every((name) => named(world.characters, name)?.activity === action.level)
    )
      continue;
    const isWait = action.do === "wait";
    const { outcome, refusal } = verdictOn(
      world,
      isWait ? { ...action, stopForTrouble: true, accept: true } : action,
      false,
    );
    if (!outcome) return { outcomes, refusal };
    outcomes.push(outcome);
    world = outcome.world;
    if (isWait && world.minute < start.minute + journey.minutes) break;
  }
  return { outcomes };
}

/** Those whom a few steps of this activity would leave worse off than rest, found by trying both. */
export function mustRest(world: World, level: Activity): string[] {
  const ruleset = rulesetOf(world);
  const { health } = ruleset;
  // A lucky cure would hide the difference.
  const party = world.characters.map((one) => withOrders(ruleset, one, (_healer, kind) => kind !== "magic"));
  const harmAfter = (seat: number, activity: Activity): number => {
    const characters = party.map((one, at) => (at === seat ? { ...one, activity } : one));
    const wait = { do: "wait", minutes: 2 * stepOf(ruleset), stopForTrouble: false };
    const after = verdictOn({ ...world, characters }, wait, false).outcome?.world.characters[seat];
    return after ? health.harm(after) : 0;
  };
  return namesOf(
    world.characters.filter(
      (one, seat) => !health.isDead(one) && health.harm(one) > 0 && harmAfter(seat, level) > harmAfter(seat, "rest"),
    ),
  );
}
