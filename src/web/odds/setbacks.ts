import { deadlineAhead } from "../../core/calendar.ts";
import { MIDDLING_DICE } from "../../core/chance.ts";
import { duration } from "../../core/clock.ts";
import { Journal, type Line } from "../../core/journal.ts";
import { performIn, readAction } from "../../core/play.ts";
import { reasonAgainst } from "../../core/refusal.ts";
import type { Action } from "../../core/ruleset.ts";
import { list } from "../../core/words.ts";
import { copyOf, type World } from "../../core/world.ts";
import { stepOf } from "../../odds/timeline.ts";
import { endOfStep } from "../../odds/words/when.ts";
import { rulesetOf } from "../../rulesets/index.ts";
import { STANDING } from "./outlooks.ts";
import type { Supposed, Supposition } from "./suppositions.ts";

// The odds tell when the party is ready, and not what it suffers on the way. So a what-if is also played through.

/** The campaign's own dice would give away its next rolls, and pass one stroke of luck off as the rule. */
const dice = MIDDLING_DICE;

const isLoss = ({ tone, change }: Line): boolean => tone !== "good" && tone !== undefined && change !== undefined;

/** Deaths are left to the odds, which know how likely they are. */
const isTrouble = ({ tone, rule }: Line): boolean => tone === "danger" && rule !== "death";

/** Plays some steps, and then so many more minutes. */
function playedOn(start: World, steps: readonly Action[], minutes: number): { world: World; lines: Line[] } {
  const ruleset = rulesetOf(start);
  const world = copyOf(start);
  const journal = new Journal(world);
  for (const step of [...steps, { do: "wait", minutes }]) {
    const action = step.do === "wait" ? { ...step, stopForTrouble: false } : step;
    reasonAgainst(() => performIn({ ruleset, world, dice, journal }, readAction(ruleset, action)));
  }
  return { world, lines: journal.lines };
}

/** The bad news of these steps, and of the day or the shorter step after them. */
const linesOf = (start: World, steps: readonly Action[]): Line[] =>
  playedOn(start, steps, stepOf(rulesetOf(start))).lines.filter((line) => isLoss(line) || isTrouble(line));

/** What a world pays from the `actual` one on, as things stand: up to a step, or to the end of its steps to come. */
export function billFor(start: World, toCome: readonly Action[], actual: World, step: number): number {
  const { world } = playedOn(start, toCome, 0);
  const end = endOfStep({ ruleset: rulesetOf(start), world: start }, step);
  return playedOn(world, [], Math.max(0, end - world.minute)).world.spent - actual.spent;
}

/** Says so if a journey would end after the deadline. */
export function latenessOf(world: World, suppositions: readonly Supposition[], { told }: Supposed): string[] {
  const deadline = deadlineAhead(world);
  return suppositions.flatMap(({ journey }, at) => {
    const { after = 0, aside } = told[at] ?? {};
    const late = deadline && journey && !aside ? world.minute + after + journey.minutes - deadline.minute : 0;
    return late > 0 ? `They would reach ${journey?.to.name} ${duration(late)} after the deadline.` : [];
  });
}

const timesIn = (lines: readonly Line[], { rule, ids }: Line): number =>
  lines.filter((one) => one.rule === rule && one.ids[0] === ids[0]).reduce((sum, { days = 1 }) => sum + days, 0);

const whoIn = (lines: readonly Line[]): string[] => [
  ...new Set(lines.flatMap(({ characters }) => characters.slice(0, 1))),
];

/** The health that a what-if costs and the trouble that it brings, beyond what the same time does in the campaign. */
export function setbacksIn(actual: World, { world, toCome }: Supposed): string[] {
  if (world === actual && toCome.length === 0) return [];
  const waits = toCome.filter((step) => step.do === "wait");
  const [real, supposed] = [linesOf(actual, waits), linesOf(world, toCome)];
  const worse = supposed.filter((line) => timesIn(supposed, line) > timesIn(real, line));
  const losers = whoIn(worse.filter(isLoss));
  const troubles = worse.filter(isTrouble);
  const told = [...new Set(troubles.map(({ rule }) => rule))].map((rule) => {
    const lines = troubles.filter((line) => line.rule === rule);
    const others = whoIn(lines).slice(1);
    return `${lines[0]?.text}${others.length > 0 ? ` It is the same for ${list(others)}.` : ""}`;
  });
  if (losers.length > 0) return [`${STANDING}, ${list(losers)} would lose health.`, ...told];
  return told.length > 0 ? [`${STANDING}, there would be trouble.`, ...told] : [];
}
