import { momentSaid } from "../core/calendar.ts";
import { type NeededRoll, RollNeeded } from "../core/dice.ts";
import { Journal, type Line } from "../core/journal.ts";
import { perform, readAction } from "../core/play.ts";
import { isFields, read } from "../core/read.ts";
import { refuse, within } from "../core/refusal.ts";
import { looksLikeRules } from "../core/rules.ts";
import type { Action, Ruleset } from "../core/ruleset.ts";
import { eachAction, type Outline, outline, worldOf } from "../core/scenario.ts";
import type { Road, World } from "../core/world.ts";
import { type CharacterReport, RULESETS, rulesetFrom } from "../rulesets/index.ts";

export interface RunResult<Report = CharacterReport> {
  ruleset: string;
  /** Give it as the scenario's `seed` to get the same dice again. */
  seed: number;
  minute: number;
  /** The minute as the table says it: "Day 3, 06:00". */
  time: string;
  log: Line[];
  characters: Report[];
  spent: number;
  /** These, where they are kept. */
  purse?: number;
  stock?: Record<string, number>;
  maySpend?: number;
  /** The area of each place that names one. */
  areas?: Record<string, string>;
  roads?: readonly Road[];
  /** The story stopped at an action with `ask: true`, for want of this roll. */
  needs?: NeededRoll & { action: number };
}

export interface PlayedScenario {
  ruleset: Ruleset;
  world: World;
  log: Line[];
  title?: string | undefined;
  needs?: RunResult["needs"];
}

export function readScenario(input: unknown): { ruleset: Ruleset; scenario: Outline } {
  if (!isFields(input)) refuse("A scenario is a group of fields, such as ruleset, characters and actions.");
  if ("format" in input && "entries" in input)
    refuse("This is a campaign's export. Make a campaign of it with: convalesce new NAME --from FILE");
  if (looksLikeRules(input))
    refuse("This is a rules file, and not a scenario. Start a campaign under it, or name it as a scenario's ruleset.");
  const stray = Object.keys(input).find((key) => RULESETS.some(({ settings }) => Object.hasOwn(settings.shape, key)));
  if (stray) refuse(`${stray} is a house rule, and belongs under options.`, stray);
  const scenario = read(outline, input);
  const { ruleset: given } = scenario;
  return { ruleset: within(typeof given === "string" ? [] : ["ruleset"], () => rulesetFrom(given)), scenario };
}

/** Plays a scenario to its end. Those who want only the world that it leaves can do without the journal. */
export function playScenario(
  input: unknown,
  { quiet, seed }: { quiet?: boolean; seed?: number | undefined } = {},
): PlayedScenario {
  const { ruleset, scenario } = readScenario(input);
  const world = worldOf(ruleset, { ...scenario, seed: seed ?? scenario.seed });
  const journal = quiet ? undefined : new Journal(world);
  let began = 0;
  try {
    eachAction(ruleset, scenario, (action) => {
      began = world.minute;
      perform(ruleset, world, action, journal);
      return world;
    });
  } catch (error) {
    if (quiet || !(error instanceof RollNeeded) || !error.action) throw error;
    // The day's end is played whole or not at all, so the story is told again up to the minute before it.
    const actions = scenario.actions?.slice(0, error.action - 1) ?? [];
    const asked = scenario.actions?.[error.action - 1];
    if (error.roll.minute > began) actions.push(cutShort(ruleset, asked, error.roll.minute - began - 1));
    return {
      ...playScenario({ ...scenario, seed: world.seed, actions }),
      needs: { ...error.roll, action: error.action },
    };
  }
  return { ruleset, world, log: journal?.lines ?? [], title: scenario.title };
}

function cutShort(ruleset: Ruleset, wait: unknown, minutes: number): Action {
  return { do: "wait", minutes, rolls: readAction(ruleset, wait).rolls };
}

export function resultOf({ ruleset, world, log, needs }: PlayedScenario): RunResult {
  const areas = world.places.flatMap(({ name, area }) => (area ? [[name, area]] : []));
  return {
    ruleset: ruleset.id,
    seed: world.seed,
    minute: world.minute,
    time: momentSaid(world, world.minute),
    log,
    characters: world.characters.map((character) => ruleset.display.report(character, world) as CharacterReport),
    spent: world.spent,
    ...(world.purse !== null && { purse: world.purse }),
    ...(Object.keys(world.stock).length > 0 && { stock: world.stock }),
    ...(world.maySpend > 0 && { maySpend: world.maySpend }),
    ...(areas.length > 0 && { areas: Object.fromEntries(areas) }),
    ...(world.roads.length > 0 && { roads: world.roads }),
    ...(ruleset.display.stores(world).fields as object),
    ...(needs && { needs }),
  };
}
