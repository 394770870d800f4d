import * as z from "zod";
import { marginOf, Sampler } from "../core/chance.ts";
import { DAY } from "../core/clock.ts";
import type { Lingering } from "../core/display.ts";
import { time, whole } from "../core/fields.ts";
import { LIMITS } from "../core/limits.ts";
import { refuse } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { isCounted } from "../core/scene.ts";
import { figure } from "../core/words.ts";
import { type Character, type Id, type World, withId } from "../core/world.ts";
import { type Group, groupsOf } from "../model/groups.ts";
import { ifAffordable, Meter, stage } from "../model/meter.ts";
import { combine, exactRecovery, type Recovery, sampledRecovery } from "../model/recovery.ts";
import { detailFor, States } from "../model/states.ts";
import { type Event, horizonOf, type Timeline } from "../model/timeline.ts";
import { aimedAt, cutByDeadline, readySaid } from "./aim.ts";
import { BUDGETS, type Effort, ESTIMATE_SEED, effortFields, orTooLarge, readOptions } from "./effort.ts";
import { type Certainty, certainty, type Outlook, outlookOf } from "./summary.ts";
import { healsInMinutes, stepOf, thenField, timelineOf } from "./timeline.ts";
import { whyNotFit } from "./words/why-not-fit.ts";

export interface ForecastOptions extends Effort {
  /** The last day of `fitBy`. 60 if left out. */
  days?: number | undefined;
  /** The minutes in a step, if it is not to be the ruleset's own. It can be written as "1h" or "1w", up to a year. */
  every?: number | string | undefined;
  /** The last step of `fitBy`, in place of `days`. */
  steps?: number | undefined;
  /** Actions that are still to come, such as a journey. */
  then?: readonly Record<string, unknown>[] | undefined;
}

export interface CharacterForecast extends Outlook, Certainty {
  name: string;
  /** Whether the party waits for them. */
  counted: boolean;
  /** The chance that they are dead by the horizon. */
  death: number;
  /** What the figures count as ready, where that is not being fit: "able to travel", or "ready". */
  ready?: string;
  /** Why they may never be fit. */
  why?: string;
  injuries: Lingering[];
}

export interface Forecast extends Certainty {
  /** The minute from which it looks ahead, and the minutes in each of its steps. */
  minute: number;
  stepMinutes: number;
  /** How far the figures other than `fitBy` look: as far as it does, and at least as far as it would by default. */
  horizon: number;
  characters: CharacterForecast[];
  party: Outlook & Pick<CharacterForecast, "ready">;
  /** The steps to come that the rules refuse in every outcome, if there are any. They count from 1. */
  skipped?: { step: number; why: string }[];
}

export const forecastOptions = z.strictObject({
  ...effortFields,
  days: whole(0, LIMITS.forecastDays).optional(),
  every: time("minutes", whole(1, LIMITS.stepDays * DAY)).optional(),
  steps: whole(0, LIMITS.forecastDays).optional(),
  // biome-ignore lint/suspicious/noThenProperty: it is the option's public name
  then: thenField,
});

/** The length of a step, and the last that is asked for. */
export function spanAsked(
  ruleset: Ruleset,
  { days, steps, every }: z.infer<typeof forecastOptions>,
): { stepMinutes: number; last: number } {
  const stepMinutes = every ?? stepOf(ruleset);
  if (days !== undefined && steps !== undefined) refuse("Give days or steps, not both.", "steps");
  const last = steps ?? (days === undefined ? horizonOf(stepMinutes) : Math.ceil((days * DAY) / stepMinutes));
  if (last > LIMITS.forecastDays) refuse(`That is past the limit of ${figure(LIMITS.forecastDays)} steps.`, "days");
  if (last * stepMinutes > LIMITS.waitDays * DAY)
    refuse(`That is past the limit of ${figure(LIMITS.waitDays)} days.`, "steps");
  return { stepMinutes, last };
}

type Result = Recovery["members"][number] & Certainty;

/** All the groups as one. */
function joined(groups: readonly Group[]): Group {
  const members = new Map(
    groups.flatMap(({ cast, seats }) => seats.map((seat) => [cast[seat]?.id, cast[seat] as Character] as const)),
  );
  const everyone = new Map([...groups.flatMap(({ cast }) => cast.map((one) => [one.id, one] as const)), ...members]);
  const cast = [...everyone.values()].sort((a, b) => a.id - b.id);
  return { cast, seats: cast.flatMap(({ id }, seat) => (members.has(id) ? seat : [])), stores: groups[0]?.stores };
}

/** The share of each budget that a forecast takes. Where healing is a matter of minutes, the players are waiting. */
const patienceOf = (ruleset: Ruleset): Record<"exact" | "sampling", number> =>
  healsInMinutes(ruleset) ? { exact: 0.35, sampling: 0.12 } : { exact: 1, sampling: 1 };

function estimated(
  ruleset: Ruleset,
  world: World,
  group: Group,
  timeline: Timeline,
  effort: Effort,
): Recovery & { margin: number } & Pick<States, "refusals"> {
  const { plays: most = BUDGETS.plays } = effort;
  const sampling = BUDGETS.sampling * patienceOf(ruleset).sampling;
  const meter = new Meter(BUDGETS.overrun, stage(effort.onProgress, 0.5, 1), sampling);
  const states = new States(ruleset, world, meter, detailFor(timeline, "resting"));
  const goesOn = (plays: number): boolean => plays < most && meter.used < sampling;
  const { plays, ...recovery } = orTooLarge(() =>
    sampledRecovery(states, group, timeline, new Sampler(ESTIMATE_SEED), goesOn),
  );
  return { ...recovery, margin: marginOf(plays), refusals: states.refusals };
}

/** What stands in their way now comes first, since that is what can be changed. */
function whyNever(
  { display, health }: Ruleset,
  world: World,
  character: Character,
  stuckIn: readonly Character[],
  hasEvents: boolean,
): string | undefined {
  const stuck = withId(stuckIn, character.id) as Character;
  const now = hasEvents ? undefined : display.hindrance(character, world);
  if (health.isDead(stuck)) return now ?? "the wounds may prove fatal";
  const later = display.hindrance(stuck, { ...world, characters: stuckIn });
  return later && stuck.activity !== "rest" ? (now ?? later) : later;
}

function skippedOf(tried: readonly [Event, string | null][]): NonNullable<Forecast["skipped"]> {
  const allowed = new Set(tried.flatMap(([event, why]) => (why === null ? event : [])));
  const refused = new Map(tried.filter(([event]) => !allowed.has(event)));
  return Array.from(refused, ([{ number }, why]) => ({ step: number, why: why as string })).sort(
    (a, b) => a.step - b.step,
  );
}

function forecastOn(ruleset: Ruleset, world: World, timeline: Timeline, last: number, options: Effort): Forecast {
  const { stepMinutes, steps: horizon } = timeline;
  const most = options.budget ?? BUDGETS.forecast * patienceOf(ruleset).exact;
  const meter = new Meter(most, stage(options.onProgress, 0, 0.5));
  const party = new Float64Array(horizon + 1).fill(1);
  const results = new Map<Id, Result>();
  const record = ({ cast, seats }: Group, { fitBy, members }: Recovery, margin?: number): void => {
    combine(party, fitBy);
    for (const [at, seat] of seats.entries())
      results.set((cast[seat] as Character).id, { ...(members[at] as Result), ...certainty(margin) });
  };

  // The small groups go first, so that a large one cannot use up their share.
  const tooLarge: Group[] = [];
  let states: States | undefined;
  for (const group of groupsOf(ruleset, world, timeline).sort((a, b) => a.seats.length - b.seats.length)) {
    states ??= new States(ruleset, world, meter, detailFor(timeline, "resting"));
    const recovery = ifAffordable(() => exactRecovery(states as States, group, timeline));
    if (recovery) record(group, recovery);
    else tooLarge.push(group);
  }
  const tried = [...(states?.refusals ?? [])];
  states = undefined;
  const rest = tooLarge.length > 0 ? joined(tooLarge) : undefined;
  const estimate = rest && estimated(ruleset, world, rest, timeline, options);
  if (rest && estimate) record(rest, estimate, estimate.margin);

  const skipped = skippedOf([...tried, ...(estimate?.refusals ?? [])]);
  const readyFor = (characters: readonly Character[]): Pick<CharacterForecast, "ready"> => {
    const ready = readySaid({ ...world, characters });
    return ready === "fit" ? {} : { ready };
  };
  const characters = world.characters.map((character) => {
    const { fitBy, death, stuckIn, ...sureness } = results.get(character.id) as Result;
    const mayBeStuck = stuckIn && (fitBy[horizon] as number) < 1 - 1e-6;
    const why = mayBeStuck ? whyNever(ruleset, world, character, stuckIn, timeline.events.length > 0) : undefined;
    return {
      name: character.name,
      counted: isCounted(ruleset, character),
      ...sureness,
      ...outlookOf(fitBy, last),
      death,
      ...readyFor([character]),
      ...(why && { why }),
      injuries: ruleset.display.lingering(character, world),
    };
  });
  return {
    ...certainty(estimate?.margin),
    minute: world.minute,
    stepMinutes,
    horizon,
    characters,
    party: { ...outlookOf(party, last), ...readyFor(world.characters) },
    ...(skipped.length > 0 && { skipped }),
  };
}

/** The odds of being fit, if the standing activities and orders hold and nothing else is done. */
export function forecastFor(rules: Ruleset, world: World, given?: ForecastOptions): Forecast {
  const ruleset = aimedAt(rules, world);
  const options = readOptions(forecastOptions, given);
  const { stepMinutes, last } = spanAsked(ruleset, options);
  const horizon = Math.max(last, horizonOf(stepMinutes));
  const whole = forecastOn(
    ruleset,
    world,
    timelineOf(ruleset, world, stepMinutes, horizon, options.then),
    last,
    options,
  );
  const cut = cutByDeadline(world, stepMinutes);
  if (!cut || cut.steps > horizon + 1) return whole;
  const timeline = timelineOf(ruleset, world, stepMinutes, cut.steps, options.then, cut.cutAt);
  const short = forecastOn(ruleset, world, timeline, cut.steps, { ...options, onProgress: undefined });
  for (const [at, one] of [whole.party, ...whole.characters].entries())
    one.inTime = [short.party, ...short.characters][at]?.fitBy[cut.steps] as number;
  return whole;
}

/** What keeps the party from being fit under its standing orders. Only the reason is wanted, so a rough forecast will do. */
export const obstacleFor = (
  ruleset: Ruleset,
  world: World,
  { then }: Pick<ForecastOptions, "then"> = {},
): string | undefined =>
  whyNotFit(forecastFor(ruleset, { ...world, deadline: null }, { then, budget: BUDGETS.forecast / 20, plays: 20 }));
