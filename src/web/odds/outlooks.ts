import { named } from "../../core/names.ts";
import type { Ruleset } from "../../core/ruleset.ts";
import { isCounted } from "../../core/scene.ts";
import { list, percent } from "../../core/words.ts";
import { type World, withId } from "../../core/world.ts";
import { stepsUntilFit } from "../../model/recovery.ts";
import type { CharacterForecast, Forecast } from "../../odds/forecast.ts";
import { type Certainty, outlookOf } from "../../odds/summary.ts";
import { deathsSaid } from "../../odds/words/advice-said.ts";
import { about } from "../../odds/words/said.ts";
import { stepsSaid } from "../../odds/words/steps.ts";
import { bySaid, endOfStep, type Table } from "../../odds/words/when.ts";

// The real odds and those of a what-if, side by side.

export const STANDING = "As things stand";
export const ADVISED = "Following the advice";

export interface Curve extends Certainty {
  fitBy: readonly number[];
  inTime?: number | undefined;
}

/** A world and its forecast. */
export interface Side {
  world: World;
  forecast: Forecast;
}

/** One character in both. A newcomer has no real odds. */
export interface Pair {
  name: string;
  real: CharacterForecast | undefined;
  supposed: CharacterForecast;
  /** The what-if kills them outright, or makes their death likelier. */
  fate: "dead" | "at risk" | undefined;
  /** The party really waits for them, and in the what-if does not. */
  isLeftOut: boolean;
}

/** Everyone in the what-if, with those whom it endangers first. */
export function pairsOf(ruleset: Ruleset, actual: Side, other: Side): Pair[] {
  const pairs = other.world.characters.flatMap((character): Pair[] => {
    const before = withId(actual.world.characters, character.id);
    const real = before && named(actual.forecast.characters, before.name);
    const supposed = named(other.forecast.characters, character.name);
    if (!supposed || (before && ruleset.health.isDead(before) && ruleset.health.isDead(character))) return [];
    // Two estimates of one risk differ by chance, but a death that was sampled can happen.
    const noise = real?.death ? (real.margin ?? 0) + (supposed.margin ?? 0) : 0;
    const isAtRisk = supposed.death > (real?.death ?? 0) + noise + 1e-9;
    const fate = ruleset.health.isDead(character) ? "dead" : isAtRisk ? "at risk" : undefined;
    const isLeftOut = before !== undefined && isCounted(ruleset, before) && !isCounted(ruleset, character);
    return [{ name: character.name, real, supposed, fate, isLeftOut }];
  });
  const gravity = ({ fate, supposed }: Pair): number => (fate ? 1 + supposed.death : 0);
  return pairs.sort((a, b) => gravity(b) - gravity(a));
}

/** The odds stop waiting for the dead. A party that a what-if has killed one of is never whole again. */
export function withTheDead(ruleset: Ruleset, actual: World, other: World, curve: Curve): Curve {
  const isLost = other.characters.some((one) => {
    const before = withId(actual.characters, one.id);
    return before && isCounted(ruleset, before) && ruleset.health.isDead(one);
  });
  return isLost ? { exact: true, fitBy: curve.fitBy.map(() => 0) } : curve;
}

/** When it is likely. Only a time that is certain is stated flatly. */
export function timeSaid(table: Table, { fitBy }: Curve): string {
  const { median } = outlookOf(Float64Array.from(fitBy), 0);
  const by = (step: number): string => bySaid(table, endOfStep(table, step));
  if (median === null) return "";
  if ((fitBy[median] as number) < 1 - 1e-9) return `usually ${by(median)}`;
  return median === 0 ? "already" : by(median);
}

export const riskSaid = (one: CharacterForecast): string => about(one, percent(one.death));

function deathSaid({ name, real, supposed, fate }: Pair): string {
  if (fate === "dead") return `${name} would be dead.`;
  if (supposed.death > 1 - 1e-9 && supposed.exact) return `${name} would die, as things stand.`;
  return `${name} could die: ${riskSaid(supposed)} as things stand, up from ${real ? riskSaid(real) : "0%"}.`;
}

export interface Verdict {
  text: string;
  tone: "danger" | "good" | "bad" | "even";
}

/** Who may die. */
export function dangerIn(ruleset: Ruleset, { world, forecast }: Side): Verdict | undefined {
  const said = deathsSaid({ ruleset, world }, forecast);
  return said ? { text: `${STANDING}, ${said}`, tone: "danger" } : undefined;
}

/** The curves of the campaign and of the what-if. */
type Both = readonly [before: Curve, after: Curve];

/** How much sooner or later, or else how much likelier by the curves' end. */
function changeIn([before, after]: Both, stepMinutes: number, ready: string): Verdict {
  const last = Math.min(before.fitBy.length, after.fitBy.length) - 1;
  const [from = 0, to = 0] = [before.fitBy[last], after.fitBy[last]];
  const sureness = { exact: before.exact && after.exact };
  const time = (steps: number): string => stepsSaid(steps, { stepMinutes });
  // A mean that counts "never" as the curve's end is no number to quote.
  if (Math.min(from, to) < 0.999) {
    const [was, is] = [about(before, percent(from)), about(after, percent(to))];
    const chance = `the chance of being ${ready} within ${time(last)} would`;
    if (was === is) return { text: `${chance} still be ${is}`, tone: "even" };
    return { text: `${chance} ${to > from ? "rise" : "fall"} from ${was} to ${is}`, tone: to > from ? "good" : "bad" };
  }
  const gain = stepsUntilFit(Float64Array.from(before.fitBy)) - stepsUntilFit(Float64Array.from(after.fitBy));
  const steps = Number(Math.abs(gain).toFixed(1));
  if (steps === 0) return { text: "it would take just as long", tone: "even" };
  const text = `they would be ${ready} ${about(sureness, time(steps))} ${gain > 0 ? "sooner" : "later"}`;
  return { text, tone: gain > 0 ? "good" : "bad" };
}

function rescueSaid({ name, real, supposed }: Pair): string[] {
  const isSafer = real && real.death - supposed.death > 0.005 + (real.margin ?? 0) + (supposed.margin ?? 0);
  return isSafer ? [`${name}'s chance of death would fall from ${riskSaid(real)} to ${riskSaid(supposed)}.`] : [];
}

interface Curves {
  standing: Both;
  advised?: Both | undefined;
}

/** What a what-if comes to, its `setbacks` first. Where it costs a life, no time that it saves is mentioned. */
export function verdictOf(
  pairs: readonly Pair[],
  curves: Curves,
  stepMinutes: number,
  ready: string,
  setbacks: readonly string[] = [],
): Verdict {
  const deaths = pairs.filter(({ fate }) => fate);
  if (deaths.length > 0) return { text: [...deaths.map(deathSaid), ...setbacks].join(" "), tone: "danger" };
  const { text, tone } = resultOf(pairs, curves, stepMinutes, ready);
  if (setbacks.length === 0) return { text, tone };
  return { text: [...setbacks, text].join(" "), tone: tone === "good" ? "even" : "bad" };
}

function resultOf(pairs: readonly Pair[], curves: Curves, stepMinutes: number, ready: string): Verdict {
  const leftOut = pairs.filter(({ isLeftOut }) => isLeftOut).map(({ name }) => name);
  if (leftOut.length > 0) return { text: `The party would no longer wait for ${list(leftOut)}.`, tone: "even" };
  const rescues = pairs.flatMap(rescueSaid);
  if (rescues.length > 0) return { text: rescues.join(" "), tone: "good" };
  const standing = changeIn(curves.standing, stepMinutes, ready);
  const advised = curves.advised && changeIn(curves.advised, stepMinutes, ready);
  if (advised?.text === standing.text) return { ...standing, text: `With the advice or without, ${standing.text}.` };
  const text = `${STANDING}, ${standing.text}.${advised ? ` ${ADVISED}, ${advised.text}.` : ""}`;
  const [tone = "even", otherTone] = new Set([standing.tone, advised?.tone].filter((one) => one && one !== "even"));
  return { text, tone: otherTone ? "even" : tone };
}
