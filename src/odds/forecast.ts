import * as z from "zod";
import { whole } from "../core/fields.ts";
import { LIMITS } from "../core/limits.ts";
import { named } from "../core/names.ts";
import { isCounted } from "../core/ruleset.ts";
import { type Character, copyOf, type World } from "../core/world.ts";
import { Budget, ifAffordable, stage } from "../search/budget.ts";
import { marginOf, Sampler } from "../search/chance.ts";
import { type Group, groupsOf } from "../search/groups.ts";
import type { Lingering, Modelled } from "../search/model.ts";
import { addTo, combine, curveOf, exactRecovery, lingersFor, playOut, type Recovery } from "../search/recovery.ts";
import { States } from "../search/states.ts";
import { BUDGETS, during, type Effort, ESTIMATE_SEED, effortFields, readOptions, sampled } from "./effort.ts";
import { whyNotFit } from "./said.ts";
import { type Certainty, certainty, HORIZON, type Outlook, outlookOf } from "./summary.ts";

export interface ForecastOptions extends Effort {
  /** The last day of `fitBy`. 60 if left out. */
  days?: number | undefined;
}

export interface CharacterForecast extends Outlook, Certainty {
  name: string;
  /** Whether the party waits for them. */
  counted: boolean;
  /** The chance that they are dead by the horizon. */
  death: number;
  /** Why they may never be fit. */
  why?: string;
  /** When each injury ends, as a minute on the clock. */
  injuries: Lingering[];
}

export interface Forecast extends Certainty {
  /** The minute from which it looks ahead. */
  minute: number;
  /** How far the figures other than `fitBy` look: `days`, and at least 60. */
  horizon: number;
  characters: CharacterForecast[];
  party: Outlook;
}

export const forecastOptions = z.strictObject({ ...effortFields, days: whole(0, LIMITS.forecastDays).optional() });

/** Plays the real rules many times over, for groups that are too large to follow exactly. */
function sampledRecovery(
  ruleset: Modelled,
  world: World,
  { members, standIns }: Group<World>,
  days: number,
  effort: Effort,
): { recovery: Recovery<World>; margin: number } {
  const luck = new Sampler(ESTIMATE_SEED);
  const start = { ...world, characters: [...members, ...standIns] };
  const together = new Float64Array(days + 1);
  const tallies = members.map(() => ({
    onDay: together.slice(),
    deaths: 0,
    stuckIn: undefined as readonly Character[] | undefined,
  }));
  let plays = 0;
  for (let spent = 0; plays === 0 || sampled(effort, plays, spent) < 1; plays++) {
    const played = copyOf(start);
    const { fitOn, work } = playOut(ruleset, played, days, luck);
    let last = 0;
    tallies.forEach((tally, seat) => {
      const day = fitOn[seat] as number;
      addTo(tally.onDay, day);
      if (isCounted(ruleset, members[seat] as Character)) last = Math.max(last, day);
      if (ruleset.isDead(played.characters[seat] as Character)) tally.deaths++;
      if (day > days) tally.stuckIn ??= played.characters;
    });
    addTo(together, last);
    spent += work;
    effort.onProgress?.(sampled(effort, plays, spent));
  }
  const results = tallies.map(({ onDay, deaths, stuckIn }) => ({
    fitBy: curveOf(onDay, plays),
    death: deaths / plays,
    stuckIn,
  }));
  return { recovery: { fitBy: curveOf(together, plays), members: results }, margin: marginOf(plays) };
}

function whyNever(
  ruleset: Modelled,
  world: World,
  character: Character,
  stuckIn: readonly Character[],
): string | undefined {
  const stuck = named(stuckIn, character.name) as Character;
  if (!ruleset.isDead(stuck)) return ruleset.hindrance(stuck, { ...world, characters: stuckIn });
  return ruleset.hindrance(character, world) ?? "the wounds may prove fatal";
}

/** The odds of being fit, if the standing activities and orders hold and nothing else is done. */
export function forecastFor(ruleset: Modelled, actual: World, given?: ForecastOptions): Forecast {
  const options = readOptions(forecastOptions, given);
  const { days = HORIZON } = options;
  const horizon = Math.max(days, HORIZON);
  const world = ruleset.model.simplified(actual);
  const budget = new Budget(options.budget ?? BUDGETS.forecast, stage(options.onProgress, 0, 0.5));
  const party = new Float64Array(horizon + 1).fill(1);
  const results = new Map<string, Recovery<World>["members"][number] & Certainty>();
  const record = (group: Group<World>, recovery: Recovery<World>, margin?: number): void => {
    combine(party, recovery.fitBy);
    for (const [seat, result] of recovery.members.entries()) {
      results.set((group.members[seat] as Character).name, { ...result, ...certainty(margin) });
    }
  };

  // The small groups go first, so that a large one cannot use up their share.
  const tooLarge: Group<World>[] = [];
  for (const group of groupsOf(ruleset.model, world).sort((a, b) => a.members.length - b.members.length)) {
    const recovery = ifAffordable(() => exactRecovery(new States(ruleset, world, budget), group, horizon));
    if (recovery) record(group, recovery);
    else tooLarge.push(group);
  }
  let margin: number | undefined;
  if (tooLarge.length > 0) {
    const members = tooLarge.flatMap((group) => group.members);
    const helpers = new Map(tooLarge.flatMap((group) => group.standIns).map((one) => [one.name, one]));
    for (const { name } of members) helpers.delete(name);
    const group = { members, standIns: [...helpers.values()] };
    const estimate = sampledRecovery(ruleset, world, group, horizon, during(options, 0.5, 1));
    margin = estimate.margin;
    record(group, estimate.recovery, margin);
  }

  const characters = actual.characters.map((character) => {
    const { fitBy, death, stuckIn, ...sureness } = results.get(character.name) as Recovery<World>["members"][number] &
      Certainty;
    const counted = isCounted(ruleset, character);
    const lingers = lingersFor(ruleset, character, actual.minute);
    fitBy.fill(0, 0, lingers);
    if (counted) party.fill(0, 0, lingers);
    const why =
      stuckIn && (fitBy[horizon] as number) < 1 - 1e-6 ? whyNever(ruleset, actual, character, stuckIn) : undefined;
    const injuries = ruleset.model.lingering(character);
    return {
      name: character.name,
      counted,
      ...sureness,
      ...outlookOf(fitBy, days),
      death,
      ...(why && { why }),
      injuries,
    };
  });
  return { ...certainty(margin), minute: actual.minute, horizon, characters, party: outlookOf(party, days) };
}

/** What keeps the party from being fit under its standing orders. Only the reason is wanted, so a rough forecast will do. */
export const obstacleFor = (ruleset: Modelled, world: World, days?: number): string | undefined =>
  whyNotFit(forecastFor(ruleset, world, { days, budget: BUDGETS.forecast / 10, plays: 100 }));
