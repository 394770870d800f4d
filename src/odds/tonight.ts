import { Sampler } from "../core/chance.ts";
import { DAY, duration } from "../core/clock.ts";
import { each } from "../core/distribution.ts";
import { Journal } from "../core/journal.ts";
import { reasonAgainst } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { partyIn, pass } from "../core/time.ts";
import { capital, percent } from "../core/words.ts";
import { type Character, copyOf, type Id, type World, withId } from "../core/world.ts";
import { type Group, groupsOf } from "../model/groups.ts";
import { ifAffordable, Meter } from "../model/meter.ts";
import { type State, States } from "../model/states.ts";
import { Stepper } from "../model/stepper.ts";
import { Timeline } from "../model/timeline.ts";
import { ESTIMATE_SEED } from "./effort.ts";
import { healsInMinutes, stepOf } from "./timeline.ts";
import { periodSaid } from "./words/steps.ts";

/** What the day's end, or that of a step of hours or weeks, will bring one character, if nothing else is done. */
export interface Tonight {
  death: number;
  /** For each amount of harm that is taken away, its chance, among the ways in which they live. */
  gains: Map<number, number>;
  exact: boolean;
  said: string;
}

/** It is worked out as the page is drawn, so it must be quick. */
const WORK_A_GROUP = 200_000;
const PLAYS = 200;

type Figures = Omit<Tonight, "said"> & { afters?: Set<Character> };

function figuresOf(
  ruleset: Ruleset,
  world: World,
  { cast, seats }: Group,
  timeline: Timeline,
  sampling: Meter,
): Figures[] | undefined {
  const attempt = (exact: boolean): Figures[] => {
    const states = new States(
      ruleset,
      { ...world, characters: cast },
      exact ? new Meter(WORK_A_GROUP) : sampling,
      "whole",
    );
    const stepper = new Stepper(states, cast.length, { blends: exact });
    const start = cast.map((one) => states.of(one).id);
    const all = seats.map((): Figures => ({ death: 0, gains: new Map(), exact, afters: new Set() }));
    const note = (figures: Figures, before: Character, state: State, chance: number): void => {
      const gain = ruleset.health.harm(before) - ruleset.health.harm(state.character);
      if (state.blend) each(state.blend, (single, share) => note(figures, before, single, chance * share));
      else if (state.isDead) figures.death += chance;
      else {
        figures.gains.set(gain, (figures.gains.get(gain) ?? 0) + chance);
        figures.afters?.add(state.character);
      }
    };
    const visit = (ids: number[], chance: number): void => {
      for (const [at, seat] of seats.entries())
        note(all[at] as Figures, cast[seat] as Character, states.at(ids[seat]), chance);
    };
    if (exact) stepper.each(start, timeline.spanOf(0), visit);
    for (let play = 0, sampler = new Sampler(ESTIMATE_SEED); !exact && play < PLAYS; play++) {
      const ids = start.slice();
      stepper.sample(ids, timeline.spanOf(0), sampler);
      visit(ids, 1 / PLAYS);
    }
    return all;
  };
  return ifAffordable(() => attempt(true)) ?? ifAffordable(() => attempt(false));
}

/** One play with the journal, for the rules' own reasons. */
function journalOf(ruleset: Ruleset, start: World, end: number): { journal: Journal; after: World } {
  const world = copyOf(start);
  const journal = new Journal(world);
  journal.remarks = new Map();
  const scene = { ruleset, world, dice: new Sampler(ESTIMATE_SEED), journal };
  pass(scene, partyIn(scene), end - world.minute);
  return { journal, after: world };
}

function outcomeSaid(
  { display, health }: Ruleset,
  character: Character,
  { gains, exact, afters = new Set() }: Figures,
): string | undefined {
  const changes = [...gains.keys()].filter((gain) => gain !== 0);
  if (changes.length === 0) return health.harm(character) > 0 ? "no healing" : undefined;
  const said = display.gain(Math.min(...changes), Math.max(...changes), character, [...afters]);
  const unchanged = gains.get(0);
  return unchanged ? `${exact ? "" : "≈"}${percent(1 - unchanged)} chance: ${said}` : said;
}

function tonightSaid(ruleset: Ruleset, world: World, character: Character, figures: Figures, journal: Journal): string {
  const { death, gains, exact } = figures;
  const remarks = [...new Set(journal.remarks?.get(character.id))];
  if (gains.size === 0) {
    const line = journal.lines.find(({ rule, ids }) => rule === "death" && ids[0] === character.id);
    const how = line?.text.slice(character.name.length + 1).replace(/[,.].*/, "") ?? "dies";
    const when = line ? ` in ${duration(line.minute - world.minute)}` : "";
    return `${remarks.map((remark) => `${capital(remark)}. `).join("")}${capital(how)}${when}, unless saved.`;
  }
  const risk = death > 0 ? `${exact ? "" : "≈"}${percent(death)} chance of death. ` : "";
  const outcome = outcomeSaid(ruleset, character, figures);
  if (!outcome) return risk + (remarks.length > 0 ? `${capital(remarks.join("; "))}.` : "Nothing to heal.");
  const why =
    remarks.length === 0
      ? ""
      : gains.size === 1 && gains.has(0)
        ? `: ${remarks.join("; ")}`
        : ` (${remarks.join("; ")})`;
  return `${risk}${capital(outcome)}${why}.`;
}

const spanOf = (ruleset: Ruleset): number => (healsInMinutes(ruleset) ? DAY : stepOf(ruleset));

/** What to call that time, where it is not tonight. */
export const aheadSaid = (ruleset: Ruleset): string | undefined =>
  spanOf(ruleset) === DAY ? undefined : `the next ${periodSaid({ stepMinutes: stepOf(ruleset) })}`;

const known = new WeakMap<World, Map<Id, Tonight>>();

/** By character. It is found by playing the rest of the step, on copies, in every way that the dice can fall. */
export function tonightFor(ruleset: Ruleset, world: World): Map<Id, Tonight> {
  const found = known.get(world);
  if (found) return found;
  const nights = new Map<Id, Tonight>();
  // A rules file that cannot be worked out must not keep its party from being shown.
  const fault = reasonAgainst(() => findNights(ruleset, world, nights));
  for (const { id } of fault ? world.characters : [])
    if (!nights.has(id)) nights.set(id, { death: 0, gains: new Map(), exact: false, said: `Not known. ${fault}` });
  known.set(world, nights);
  return nights;
}

function findNights(ruleset: Ruleset, world: World, nights: Map<Id, Tonight>): void {
  const timeline = new Timeline(world.minute, spanOf(ruleset), 1);
  const { journal, after } = journalOf(ruleset, world, timeline.minuteAt(1));
  const sampling = new Meter(10 * WORK_A_GROUP);
  for (const group of groupsOf(ruleset, world, timeline)) {
    const all = figuresOf(ruleset, world, group, timeline, sampling);
    for (const [at, seat] of group.seats.entries()) {
      const character = group.cast[seat] as Character;
      const played = withId(after.characters, character.id) as Character;
      const isDead = ruleset.health.isDead(played);
      const gains = new Map(isDead ? [] : [[ruleset.health.harm(character) - ruleset.health.harm(played), 1]]);
      // Where even sampling takes too long, the one play stands in.
      const figures = all?.[at] ?? { death: Number(isDead), gains, exact: false };
      const { death, exact } = figures;
      nights.set(character.id, {
        death,
        exact,
        gains: figures.gains,
        said: tonightSaid(ruleset, world, character, figures, journal),
      });
    }
  }
}
