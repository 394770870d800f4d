import * as z from "zod";
import { DAY } from "../core/clock.ts";
import type { Odds } from "../core/display.ts";
import { whole } from "../core/fields.ts";
import { LIMITS } from "../core/limits.ts";
import { rounded } from "../core/money.ts";
import { withOrders } from "../core/orders.ts";
import type { Action, Help, Ruleset } from "../core/ruleset.ts";
import type { World } from "../core/world.ts";
import { EQUAL } from "../search/expectimax.ts";
import type { Decision, Game } from "../search/game.ts";
import { oddsOf } from "./action-odds.ts";
import type { Advice } from "./advice.ts";
import { advise, costOfHabit, type Question } from "./advisor.ts";
import { agendaOf, optionSaid, type Stretch } from "./agenda.ts";
import { aimedAt, deadlineStep } from "./aim.ts";
import { type Effort, effortFields, readOptions } from "./effort.ts";
import { obstacleFor } from "./forecast.ts";
import { type Certainty, certainty } from "./summary.ts";
import { horizonOf, stepOf, thenField, timelineOf } from "./timeline.ts";

export interface PlanOptions extends Effort {
  /** Seeks the best chance of being fit by this day, instead of the fewest days. Left out, it is the deadline's. Null asks for the fewest even so. */
  by?: number | null | undefined;
  /** The most that it may lay out. */
  spend?: number | undefined;
  /** All the help that there is, or only the party's own spells. */
  using?: "all" | "spells" | undefined;
  /** Lets it use the help that is limited by the day, in a game whose steps are shorter. */
  dailies?: boolean | undefined;
  /** `fight` asks what one act helps most right now. */
  goal?: "fit" | "fight" | undefined;
  /** Actions that are still to come, such as a journey. */
  then?: readonly Record<string, unknown>[] | undefined;
}

/** One of these, as the plan was asked for. */
export interface Worth {
  /** The mean number of days until the party is fit, counting at most 60. */
  expectedDays?: number;
  /** The same, where a step is less than a day. */
  expectedMinutes?: number;
  /** That the party is fit by the day asked for. */
  chance?: number;
}

export interface Suggestion {
  /** Null to do nothing more until the next step. */
  action: Action | null;
  said: string;
  /** The most that it takes from the budget itself. */
  price: number;
  odds?: Odds;
}

export interface Choice extends Suggestion, Worth {
  /** What it loses against the advice, in the same measure. */
  loses: number;
  /** What it takes from the budget with the plan after it, on average. */
  expectedSpend: number;
}

export interface Plan extends Worth, Certainty {
  by?: number;
  stepMinutes: number;
  /** Whether the plan covers today's casts only, with rest after them, or every day's help. */
  covers: "today" | "every day";
  /** An action ready to run, or null when nothing more is to be done until the next step. */
  next: Action | null;
  /** The party's odds if the advice is followed, up to `by` if there is one. */
  fitBy: number[];
  /** How far each of those chances may be off, if they were sampled. */
  fitByMargin?: number;
  /** The budget that it was given. */
  spend: number;
  /** What it takes from the budget: on average, and at most. */
  expectedSpend: number;
  mostSpend: number;
  /** Of an estimate: the figures between which the true best lies. */
  bounds?: [low: number, high: number];
  /** No help can make the party fit in time. */
  isHopeless: boolean;
  /** Where a deadline cannot be met: the advice is then for the soonest with the free help, and this is what that takes. */
  late?: Worth & Certainty;
  /** What stands in the way as things are, where the plan is hopeless or takes very long. */
  why?: string;
  /** What it does if the dice are middling, in words. A plan of spells alone has none. */
  agenda: Stretch[];
  /** The advice first, each followed by the plan after it. */
  choices: Choice[];
  /** What "worst wound first" would bring, and what the plan gains over it. */
  habit: Worth & { gain: number };
}

const ALL_HELP: readonly Help["kind"][] = ["spell", "magic", "medicine", "lodging"];

export const planOptions = z.strictObject({
  ...effortFields,
  by: whole(0, LIMITS.planDays).nullable().optional(),
  spend: z.number().min(0).max(1e12).optional(),
  using: z.enum(["all", "spells"]).optional(),
  dailies: z.boolean().optional(),
  goal: z.enum(["fit", "fight"]).optional(),
  // biome-ignore lint/suspicious/noThenProperty: it is the option's public name
  then: thenField,
});

export function questionOf(rules: Ruleset, actual: World, options: z.infer<typeof planOptions>): Question {
  const ruleset = aimedAt(rules, actual);
  const { spend = 0, using = "all", dailies = false, then } = options;
  const step = stepOf(ruleset);
  const by = options.by === null ? undefined : (options.by ?? deadlineStep(actual, step));
  const timeline = timelineOf(ruleset, actual, step, by ?? horizonOf(step), then);
  const asked = { ruleset, timeline, isDeadline: by !== undefined, dailies: dailies || using === "spells" };
  if (using === "all")
    return { ...asked, world: actual, kinds: ALL_HELP, isTodayOnly: false, withChoices: true, spend };
  // The plan's casts take the place of the daily orders.
  const characters = actual.characters.map((one) => withOrders(ruleset, one, (_healer, kind) => kind !== "magic"));
  const isTodayOnly = ruleset.plansTodayOnly === true;
  return { ...asked, world: { ...actual, characters }, kinds: ["spell"], isTodayOnly, withChoices: false, spend: 0 };
}

const withoutDust = (chance: number): number => (chance < EQUAL ? 0 : chance > 1 - EQUAL ? 1 : chance);

/** A cost in the measure that was asked for. */
function figureOf({ timeline: { steps, stepMinutes }, isDeadline }: Question, cost: number): number {
  if (isDeadline) return withoutDust(1 - cost);
  return Math.min(steps, Math.max(0, cost)) * (stepMinutes === DAY ? 1 : stepMinutes);
}

export function worthOf(question: Question, cost: number): Worth {
  const key = question.isDeadline
    ? "chance"
    : question.timeline.stepMinutes === DAY
      ? "expectedDays"
      : "expectedMinutes";
  return { [key]: figureOf(question, cost) };
}

/** An estimate's margin reaches the best play, however far its own rule of thumb may be from that. */
export function certaintyOf(question: Question, { bounds, followed }: Advice): Certainty & Pick<Plan, "bounds"> {
  if (!bounds) return certainty(undefined);
  const [low, high] = bounds.map((cost) => figureOf(question, cost)).sort((a, b) => a - b) as [number, number];
  const own = figureOf(question, followed.cost);
  return { ...certainty(Math.max(own - low, high - own)), bounds: [low, high] };
}

function decisionSaid(game: Game, decision: Decision | undefined): string {
  if (!decision) return game.timeline.stepMinutes === DAY ? "Nothing more today" : "Nothing more for now";
  return optionSaid(game, decision.option);
}

/** A decision, as a plan lists it. */
export function suggestionOf(game: Game, world: World, decision: Decision | undefined): Suggestion {
  const action = decision ? game.actionFor(decision) : null;
  const odds = action && oddsOf(game.ruleset, world, action);
  return { action, said: decisionSaid(game, decision), price: decision?.cost ?? 0, ...(odds && { odds }) };
}

/** Whether no line of play was found that meets the deadline. */
export const isLost = ({ isDeadline }: Question, { followed, endings }: Advice): boolean =>
  isDeadline && followed.cost > endings.worst - EQUAL;

/** Every plan misses a lost deadline alike, so this is asked in its place. */
export const SOONEST = { by: null, spend: 0 } as const;

function planFrom(question: Question, advice: Advice, options: z.infer<typeof planOptions>): Plan {
  const { ruleset, world, timeline } = question;
  const { game, followed, choices } = advice;
  const loss = (cost: number): number =>
    cost - followed.cost < EQUAL ? 0 : Math.abs(figureOf(question, cost) - figureOf(question, followed.cost));
  const isHopeless = (advice.bounds?.[0] ?? followed.cost) > advice.endings.worst - EQUAL;
  const isLong = !question.isDeadline && followed.cost > timeline.steps / 2;
  const why = isHopeless || isLong ? obstacleFor(ruleset, world, options as PlanOptions) : undefined;
  const listed = choices.map(
    ({ decision, cost, spend }): Choice => ({
      ...suggestionOf(game, world, decision),
      ...worthOf(question, cost),
      loses: loss(cost),
      expectedSpend: rounded(spend),
    }),
  );
  const habitCost = costOfHabit(advice);
  const fitBy = Array.from(followed.fitBy, withoutDust);
  if (question.isDeadline) fitBy[timeline.steps] = figureOf(question, followed.cost);
  return {
    ...certaintyOf(question, advice),
    ...worthOf(question, followed.cost),
    ...(question.isDeadline && { by: timeline.steps }),
    stepMinutes: timeline.stepMinutes,
    covers: question.isTodayOnly ? "today" : "every day",
    next: listed[0]?.action ?? null,
    fitBy,
    ...(advice.fitByMargin && { fitByMargin: advice.fitByMargin }),
    spend: question.spend,
    expectedSpend: rounded(followed.spend),
    mostSpend: rounded(followed.mostSpend),
    isHopeless,
    ...(why && { why }),
    agenda: options.using === "spells" ? [] : agendaOf(game, advice.policy),
    choices: listed,
    habit: { ...worthOf(question, habitCost), gain: loss(habitCost) },
  };
}

/** The best thing to do, each choice being made after the rolls before it. */
export function planFor(ruleset: Ruleset, world: World, given?: PlanOptions, advisor = advise): Plan {
  const options = readOptions(planOptions, given);
  const question = questionOf(ruleset, world, options);
  const advice = advisor(question, options);
  const plan = planFrom(question, advice, options);
  const late = isLost(question, advice) ? planFor(ruleset, world, { ...given, ...SOONEST }, advisor) : undefined;
  if (!late || late.isHopeless) return plan;
  const { why: _why, ...lost } = plan;
  const { next, agenda, exact, margin, expectedDays, expectedMinutes } = late;
  const { action, said, price, odds } = late.choices[0] as Choice;
  return {
    ...lost,
    next,
    agenda,
    choices: [{ action, said, price, ...(odds && { odds }), chance: 0, loses: 0, expectedSpend: 0 }],
    late: {
      ...certainty(exact ? undefined : margin),
      ...(expectedDays === undefined ? { expectedMinutes } : { expectedDays }),
    },
  };
}
