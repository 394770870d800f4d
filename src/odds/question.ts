import * as z from "zod";
import { whole } from "../core/fields.ts";
import { LIMITS } from "../core/limits.ts";
import { mustChoose, mustFind, squashed } from "../core/names.ts";
import { withOrders } from "../core/orders.ts";
import { actionCalled } from "../core/play.ts";
import { within } from "../core/refusal.ts";
import type { Action, Help, Ruleset } from "../core/ruleset.ts";
import { placeCalled } from "../core/sheet.ts";
import type { World } from "../core/world.ts";
import { horizonOf } from "../model/timeline.ts";
import type { Question } from "../planner/question.ts";
import { aimedAt, cutByDeadline, deadlineStep } from "./aim.ts";
import { type Effort, effortFields } from "./effort.ts";
import { stepOf, thenField, timelineOf } from "./timeline.ts";

export interface PlanOptions extends Effort {
  /** Seeks the best chance of being fit by this day, instead of the fewest days. Left out, it is the deadline's. Null asks for the fewest even so. */
  by?: number | null | undefined;
  /** The most that it may lay out. Left out, it is the scenario's `maySpend`. */
  spend?: number | undefined;
  /** All the help that there is, or only the party's own spells. */
  using?: "all" | "spells" | undefined;
  /** Lets it use the help that is limited by the day, in a game whose steps are shorter: all of it, or `spells` and the actions named. */
  dailies?: boolean | readonly string[] | undefined;
  /** Moves to leave out, each as some of an action's fields. */
  avoid?: readonly Record<string, unknown>[] | undefined;
  /** `fight` asks what one act helps most right now. */
  goal?: "fit" | "fight" | undefined;
  /** Actions that are still to come, such as a journey. */
  then?: readonly Record<string, unknown>[] | undefined;
}

export const planOptions = z.strictObject({
  ...effortFields,
  by: whole(0, LIMITS.planDays).nullable().optional(),
  spend: z.number().min(0).max(1e12).optional(),
  using: z.enum(["all", "spells"]).optional(),
  dailies: z.union([z.array(z.string()).max(100), z.boolean()]).optional(),
  avoid: z.array(z.record(z.string(), z.unknown())).max(LIMITS.stepsToCome).optional(),
  goal: z.enum(["fit", "fight"]).optional(),
  // biome-ignore lint/suspicious/noThenProperty: it is the option's public name
  then: thenField,
});

export type Asked = z.infer<typeof planOptions>;

export const budgetOf = (world: World, { spend = world.maySpend, using }: Asked): number =>
  using === "spells" ? 0 : spend;

/** A test of whether an action has all these fields. A slip in one must not pass for something that is never advised. */
function matching(ruleset: Ruleset, world: World, fields: Record<string, unknown>): (action: Action) => boolean {
  const rules =
    fields.do === undefined ? Object.values(ruleset.actions) : [actionCalled(ruleset, String(fields.do)).rule];
  const known = [...new Set(["place", ...rules.flatMap(({ schema }) => Object.keys(schema.shape))])];
  const wanted = Object.entries(fields).map(([typed, value]) => {
    const key = mustChoose(known, typed, "field", typed);
    for (const name of ["healer", "patient", "who"].includes(key) ? [value].flat() : [])
      mustFind(world.characters, String(name), "Nobody is called", key);
    if (key === "place") placeCalled(world, String(value));
    return { key, text: squashed(String(value)) };
  });
  return (action) => wanted.every(({ key, text }) => squashed(String(action[key] ?? false)) === text);
}

/** What some help that is limited by the day is called among a plan's `dailies`. */
export const dailyOf = ({ kind }: Pick<Help, "kind">, action: Action): string =>
  kind === "spell" ? "spells" : action.do;

export function questionOf(rules: Ruleset, actual: World, options: Asked): Question {
  const ruleset = aimedAt(rules, actual);
  const { using = "all", dailies = false, avoid = [], then } = options;
  const step = stepOf(ruleset);
  const cut = options.by === undefined ? cutByDeadline(actual, step) : undefined;
  // The help that a rest allows is given as it ends, which may be just as the deadline comes.
  const now = ruleset.time.hasRests && actual.deadline?.minute === actual.minute ? 0 : undefined;
  const by = options.by === undefined ? (cut?.steps ?? deadlineStep(actual, step) ?? now) : (options.by ?? undefined);
  const avoided = avoid.map((fields, at) => within(["avoid", at], () => matching(ruleset, actual, fields)));
  const isAll = using === "all";
  const allowed = (typeof dailies === "boolean" ? [] : dailies).map((name) =>
    mustChoose(["spells", ...Object.keys(ruleset.actions)], name, "daily help", "dailies"),
  );
  // A plan's own casts take the place of the daily orders.
  const characters = actual.characters.map((one) =>
    isAll ? one : withOrders(ruleset, one, (_healer, kind) => kind !== "magic"),
  );
  return {
    ruleset,
    world: { ...actual, characters },
    timeline: timelineOf(ruleset, actual, step, by ?? horizonOf(step), then, cut?.cutAt),
    isDeadline: by !== undefined,
    allows: ({ kind, isDaily }, action) =>
      (isAll ? dailies === true || !isDaily || allowed.includes(dailyOf({ kind }, action)) : kind === "spell") &&
      !avoided.some((matches) => matches(action)),
    goesAbout: isAll,
    isTodayOnly: !isAll && ruleset.plansTodayOnly === true,
    choosesRolls: isAll,
  };
}

export const isAnythingForSale = ({ places, stock, maySpend }: World): boolean =>
  maySpend > 0 ||
  places.some(({ prices = {} }) => Object.keys(prices).length > 0) ||
  Object.values(stock).some(Boolean);
