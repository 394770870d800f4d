import * as z from "zod";
import { calendarFields, deadlineFields, setCalendar, setDeadline } from "./actions/calendar.ts";
import { budget, sum } from "./actions/money.ts";
import { withoutBlanks } from "./actions/places.ts";
import { readyFields, setReady } from "./actions/ready.ts";
import { roadFields, setRoad } from "./actions/roads.ts";
import { isOpenEnded, mustBeFewEnough, spanOf, type Wait } from "./actions/wait.ts";
import { DAY } from "./clock.ts";
import { ActionDice, randomSeed, seeded } from "./dice.ts";
import { label, maybe, whole } from "./fields.ts";
import { LIMITS } from "./limits.ts";
import { mustBeUnique, namesOf } from "./names.ts";
import { readAction } from "./play.ts";
import { read } from "./read.ts";
import { Refusal, within } from "./refusal.ts";
import type { Action, Ruleset } from "./ruleset.ts";
import { presetOf, readSettings } from "./settings.ts";
import { characterFrom, join, type Sheet } from "./sheet.ts";
import { verify } from "./verify.ts";
import type { Place, World } from "./world.ts";

/** A party, and what happens to it. docs/scenarios.md lists the fields. */
export interface Scenario {
  /** The name of a built-in game, or a table's own rules, as docs/rules-file.md describes them. */
  ruleset: string | object;
  title?: string;
  seed?: number;
  preset?: string;
  options?: Record<string, unknown>;
  purse?: number;
  maySpend?: number;
  stock?: Record<string, number>;
  calendar?: z.input<typeof calendarFields>;
  deadline?: Omit<z.input<typeof deadlineFields>, "in"> & { in?: number | string };
  ready?: z.input<typeof readyFields> | readonly z.input<typeof readyFields>[];
  places?: readonly Record<string, unknown>[];
  roads?: readonly { between: readonly string[]; takes: number | string }[];
  characters?: readonly Record<string, unknown>[];
  actions?: readonly Record<string, unknown>[];
}

const items = (most: number): z.ZodArray<z.ZodUnknown> => z.array(z.unknown()).max(most);

/** The outer shape. What is inside depends on the ruleset. */
export const outline = z.strictObject({
  $schema: maybe(z.string(), "Where an editor finds this schema."),
  ruleset: z
    .union([z.string(), z.record(z.string(), z.unknown())], "It is a game's name, or the rules themselves.")
    .describe("The healing rules to play by: a game's name, the path of a rules file, or the rules themselves."),
  title: maybe(label, "A name for the story."),
  seed: maybe(z.int(), "Makes rolled dice repeatable. One is chosen and reported if left out."),
  preset: maybe(label, "A named set of house rules, which options then changes."),
  options: maybe(z.unknown(), "House rules."),
  purse: maybe(sum, "The party's money. Left out, money is only added up."),
  maySpend: maybe(budget, "The advice's budget, when it is given no other.", 0),
  stock: maybe(z.record(z.string(), whole(0, 10_000)), "How many of each potion and scroll the party has."),
  calendar: maybe(calendarFields, "Dates for the days. Left out, they are numbered."),
  deadline: maybe(deadlineFields, "When the party should be ready. A plan aims at it."),
  ready: maybe(
    z.array(readyFields).max(LIMITS.characters + 1),
    "What counts as ready, for everyone or for some. Being fit, if left out.",
  ),
  places: maybe(items(LIMITS.places), "Where characters can be. One place, Home, if left out."),
  roads: maybe(z.array(roadFields).max(LIMITS.roads), "How long it takes between the areas of two places."),
  characters: maybe(items(LIMITS.characters), "The party."),
  actions: maybe(items(LIMITS.actions), "What happens, in order."),
});

export type Outline = z.infer<typeof outline>;

/** The world before the first action. */
export function worldOf(ruleset: Ruleset, scenario: Outline): World {
  const seed = scenario.seed ?? randomSeed();
  const defaults = presetOf(ruleset, scenario.preset);
  const { options, purse = null, maySpend = 0, stock = {} } = scenario;
  const settings = options ? readSettings(ruleset, options, defaults) : defaults;
  const places = (scenario.places?.length ? scenario.places : [{ name: "Home" }]).map((place, at) =>
    within(["places", at], () => read(ruleset.place, typeof place === "string" ? { name: place } : place)),
  ) as unknown as Place[];
  mustBeUnique(namesOf(places), "places", "places");

  const world = ruleset.money.open({
    ruleset: ruleset.id,
    ...(ruleset.rules && { rules: ruleset.rules }),
    seed,
    generator: seeded(seed),
    minute: 0,
    settings,
    places: places.map(withoutBlanks),
    roads: [],
    characters: [],
    departed: [],
    hits: [],
    acts: [],
    accepted: [],
    purse,
    spent: 0,
    maySpend,
    stock,
    believed: {},
    calendar: null,
    deadline: null,
    ready: [],
  });
  const scene = { ruleset, world, dice: new ActionDice(world, {}) };
  const characters = (scenario.characters ?? []).map((sheet, at) =>
    within(["characters", at], () => characterFrom(scene, at + 1, read(ruleset.sheet, sheet) as Sheet)),
  );
  for (const character of characters) join(world, character);
  mustBeUnique(namesOf(world.characters), "characters", "characters");
  const { calendar, deadline, ready = [], roads = [] } = scenario;
  for (const [at, road] of roads.entries()) within(["roads", at], () => setRoad(scene, road));
  if (calendar) within(["calendar"], () => setCalendar(scene, calendar));
  if (deadline) within(["deadline"], () => setDeadline(scene, deadline));
  // What is asked of everyone goes first, wherever it is written, since it replaces the rest.
  for (const one of ready.toSorted((a, b) => Number(!!a.who) - Number(!!b.who)))
    within(["ready", ready.indexOf(one)], () => setReady(scene, one));
  verify(ruleset, world);
  return world;
}

function atAction<T>(at: number, work: () => T): T {
  try {
    return within(["actions", at], work);
  } catch (error) {
    if (error instanceof Refusal) error.action = at + 1;
    throw error;
  }
}

/** Reads each action and hands it to `play`. A refusal from either gets the action's number. */
export function eachAction(ruleset: Ruleset, scenario: Outline, play: (action: Action) => World): void {
  let characterDays = 0;
  let world: World | undefined;
  scenario.actions?.forEach((input, at) => {
    atAction(at, () => {
      const action = readAction(ruleset, input);
      if (action.do === "wait" && !isOpenEnded(action as Wait)) {
        const days = spanOf(action as Wait, world?.settings.roundMinutes ?? 1) / DAY;
        characterDays += days * Math.max(1, (world ?? scenario).characters?.length ?? 0);
        mustBeFewEnough(characterDays);
      }
      world = play(action);
    });
  });
}
