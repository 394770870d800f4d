import * as z from "zod";
import { spanOf, type Wait } from "../core/actions/wait.ts";
import { DAY, isQuick } from "../core/clock.ts";
import { LIMITS } from "../core/limits.ts";
import { mustFind } from "../core/names.ts";
import { readAction, typedRollIn } from "../core/play.ts";
import { Refusal, refuse, within } from "../core/refusal.ts";
import type { Action, ActionRule, Ruleset } from "../core/ruleset.ts";
import { oneByOne, takesSeveral } from "../core/several.ts";
import { placeCalled } from "../core/sheet.ts";
import type { World } from "../core/world.ts";
import { type Event, Timeline } from "../model/timeline.ts";

export const stepOf = ({ time }: Ruleset): number => time.step ?? DAY;

export const healsInMinutes = (ruleset: Ruleset): boolean => isQuick(stepOf(ruleset));

export const thenField = z.array(z.unknown()).max(LIMITS.stepsToCome).optional();

/** These change who and what there is, which the odds take as given. */
const NOT_TO_COME = [
  "add",
  "remove",
  "import",
  "add-place",
  "set-place",
  "remove-place",
  "road",
  "house-rules",
  "purse",
  "may-spend",
  "stock",
  "calendar",
  "deadline",
  "ready",
  "take-back",
  "sequence",
];

/** A slip in a name must not pass for a step that has become pointless. */
function mustBeFit(ruleset: Ruleset, world: World, action: Action): void {
  if (NOT_TO_COME.includes(action.do) || (action.do === "set" && action.name)) {
    refuse(
      `The steps to come cannot change the party, its places or its rules, as ${action.do} does. Do that first.`,
      "do",
    );
  }
  if (ruleset.actions[action.do]?.takesTime)
    refuse(`${action.do} takes a time of its own, so it cannot be a step to come. Do it first, or give a wait.`, "do");
  const rolled = typedRollIn(ruleset, action);
  if (rolled) refuse("Dice that are still to come cannot be given.", rolled);
  const open = ["untilFit", "untilReady", "stopWhenReady", "stopAtDeadline"].find((key) => action[key]);
  if (open) refuse("A wait that is still to come needs its length.", open);
  for (const key of ["who", "half", "patient", "healer"]) {
    // In `set`, healer says whether they are one.
    const names = [action[key]].flat().filter((name) => typeof name === "string");
    for (const name of names) mustFind(world.characters, name, "Nobody is called", key);
  }
  if (action.place) placeCalled(world, String(action.place));
}

/** The actions still to come, each at its minute. */
function eventsOf(ruleset: Ruleset, world: World, then: readonly unknown[]): Event[] {
  let { minute } = world;
  return then.flatMap((input, at) =>
    within(["then", at], () => {
      try {
        const action = readAction(ruleset, input);
        mustBeFit(ruleset, world, action);
        if (takesSeveral(ruleset.actions[action.do] as ActionRule)) {
          // Each can have become pointless without the others.
          return oneByOne(action).map((one) => ({ minute, action: one, number: at + 1 }));
        }
        const lasts = !action.begin && ruleset.actions[action.do]?.lasts?.(world.settings);
        if (lasts) {
          minute += lasts;
          return { minute: minute - lasts, action: { ...action, begin: true }, number: at + 1 };
        }
        if (action.do !== "wait") return action.do === "note" ? [] : { minute, action, number: at + 1 };
        minute += spanOf(action as Wait, world.settings.roundMinutes);
        return [];
      } catch (error) {
        if (error instanceof Refusal) error.message = `Step ${at + 1} of those to come: ${error.message}`;
        throw error;
      }
    }),
  );
}

export const timelineOf = (
  ruleset: Ruleset,
  world: World,
  stepMinutes: number,
  steps: number,
  then: readonly unknown[] = [],
  cutAt?: number,
): Timeline => new Timeline(world.minute, stepMinutes, steps, eventsOf(ruleset, world, then), cutAt);
