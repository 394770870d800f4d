import { spanOf, type Wait } from "../../core/actions/wait.ts";
import { duration } from "../../core/clock.ts";
import { named } from "../../core/names.ts";
import type { Action } from "../../core/ruleset.ts";
import { isSame } from "../../core/values.ts";
import type { World } from "../../core/world.ts";
import { rulesetOf } from "../../rulesets/index.ts";
import { verdictOn } from "../forms/attempt.ts";
import { actionsOf, type Journey, journeySaid } from "./journey.ts";

export interface Step {
  action: Action;
  /** Words for a step with dice, whose journal lines would tell of just one roll. */
  said?: string | undefined;
  /** The notes that an order left on its patient's card. Once the card has as many, it has been given for real. */
  leaves?: string[];
}

/** One entry of a what-if, which is kept and dropped as a whole. */
export interface Supposition {
  steps: Step[];
  /** In place of its steps' own words. */
  said?: string;
  /** Said after them. */
  note?: string | undefined;
  journey?: Journey;
}

export const travelling = (journey: Journey): Supposition => ({
  steps: actionsOf(journey).map((action) => ({ action })),
  said: journeySaid(journey),
  journey,
});

/** What has become of a supposition. */
export interface Told {
  lines: string[];
  /** The minutes from now until it begins. */
  after: number;
  /** Why it is left out of the odds, if it is. */
  aside?: string;
}

export interface Supposed {
  /** The copy that the odds start from, and the steps that they play on it. */
  world: World;
  toCome: Action[];
  /** Where everyone would be, and under which orders, after those steps. No time has passed in it. */
  ahead: World;
  minutes: number;
  told: Told[];
}

/** The odds take the party, its places and its rules as given, so these hold from now, wherever they are listed. */
const FROM_NOW = ["add", "set", "add-place", "set-place", "house-rules"];

function notesOn(world: World, { patient }: Action): string[] {
  const character = named(world.characters, String(patient ?? ""));
  const card = character && rulesetOf(world).display.card(character, world);
  return card?.notes.map(({ text }) => text) ?? [];
}

const times = (notes: readonly string[], note: string): number => notes.filter((one) => one === note).length;

/** An action, as it is supposed in this world. */
export function stepIn(world: World, action: Action): Step {
  const before = notesOn(world, action);
  const after = notesOn(verdictOn(world, action).outcome?.world ?? world, action);
  const leaves = after.filter((note) => times(after, note) > times(before, note));
  return leaves.length > 0 ? { action, leaves } : { action };
}

function isDone(world: World, { action, leaves }: Step): boolean {
  if (action.do === "add") return named(world.characters, String(action.name)) !== undefined;
  if (action.do === "add-place") return named(world.places, String(action.name)) !== undefined;
  const notes = notesOn(world, action);
  return leaves?.every((note) => times(notes, note) >= times(leaves, note)) ?? false;
}

const isAlike = (a: World, b: World): boolean =>
  isSame(a.characters, b.characters) && isSame(a.places, b.places) && isSame(a.settings, b.settings);

function withOne(before: Supposed, { steps, said, note, journey }: Supposition): Supposed {
  let { world, toCome, ahead, minutes } = before;
  const lines: string[] = [];
  const after = steps.every(({ action }) => FROM_NOW.includes(action.do)) ? 0 : minutes;
  const setAside = (aside: string): Supposed => {
    const lines = said ? [said] : steps.flatMap((step) => step.said ?? []);
    return { ...before, told: [...before.told, { lines, after: 0, aside }] };
  };
  let refused: string | undefined;
  for (const step of steps) {
    const { action } = step;
    if (action.do === "wait") {
      const span = spanOf(action as Wait, world.settings.roundMinutes);
      [toCome, minutes] = [[...toCome, action], minutes + span];
      lines.push(`They go on like this for ${duration(span)}.`);
      continue;
    }
    if (isDone(ahead, step)) continue;
    const { outcome, refusal } = verdictOn(ahead, action);
    // Part of a journey would mislead. The orders of a new healer hold one by one.
    if (refusal && journey) return setAside(`No longer possible: ${refusal.message}`);
    refused ??= refusal?.message;
    if (refusal || (outcome && isAlike(outcome.world, ahead))) continue;
    lines.push(...(outcome?.lines.map(({ text }) => text) ?? [step.said ?? ""]));
    ahead = outcome?.world ?? ahead;
    // A journey is all to come, so that the advice can use the time before they part.
    const isNow = FROM_NOW.includes(action.do) || (outcome && !journey && toCome.length === 0);
    if (isNow) world = verdictOn(world, action).outcome?.world ?? world;
    else toCome = [...toCome, action];
  }
  if (world === before.world && toCome === before.toCome)
    return setAside(refused ? `No longer possible: ${refused}` : "That is already so.");
  const told = { lines: said ? [said] : [...new Set(lines), ...(note ? [note] : [])], after };
  return { world, toCome, ahead, minutes, told: [...before.told, told] };
}

/** Turns suppositions into a question for the odds. The campaign never hears of them. */
export const supposing = (world: World, suppositions: readonly Supposition[]): Supposed =>
  suppositions.reduce(withOne, { world, toCome: [], ahead: world, minutes: 0, told: [] });
