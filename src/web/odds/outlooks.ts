import { named } from "../../core/names.ts";
import type { Ruleset } from "../../core/ruleset.ts";
import { isCounted } from "../../core/scene.ts";
import { list, percent } from "../../core/words.ts";
import { type World, withId } from "../../core/world.ts";
import type { CharacterForecast, Forecast } from "../../odds/forecast.ts";
import { about, stepsSaid } from "../../odds/said.ts";
import { type Certainty, daysUntilFit } from "../../odds/summary.ts";

// The real odds and those of a what-if, side by side.

export const STANDING = "As things stand";
export const ADVISED = "Following the advice";

export interface Curve extends Certainty {
  fitBy: readonly number[];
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

/** Who may die in the campaign itself. */
export function dangerIn(ruleset: Ruleset, { world, forecast }: Side): Verdict | undefined {
  const atRisk = forecast.characters.filter(({ name, death }) => {
    const character = named(world.characters, name);
    return death > 0 && character && !ruleset.health.isDead(character);
  });
  const said = atRisk.map((one) => `${one.name} (${riskSaid(one)})`);
  return said.length > 0 ? { text: `${STANDING}, ${list(said)} may die.`, tone: "danger" } : undefined;
}

/** What a what-if comes to, as things stand. Where it costs a life, no time that it saves is mentioned. */
export function verdictOf(pairs: readonly Pair[], real: Forecast, supposed: Forecast, ready: string): Verdict {
  const deaths = pairs.filter(({ fate }) => fate);
  if (deaths.length > 0) return { text: deaths.map(deathSaid).join(" "), tone: "danger" };
  const leftOut = pairs.filter(({ isLeftOut }) => isLeftOut).map(({ name }) => name);
  if (leftOut.length > 0) return { text: `The party would no longer wait for ${list(leftOut)}.`, tone: "even" };
  const saved = pairs.filter(
    ({ real, supposed }) => (real?.death ?? 0) > supposed.death + 0.005 + (real?.margin ?? 0) + (supposed.margin ?? 0),
  );
  if (saved.length > 0) {
    const said = saved.map(
      ({ name, real, supposed }) =>
        `${name}'s chance of death would fall from ${riskSaid(real as CharacterForecast)} to ${riskSaid(supposed)}.`,
    );
    return { text: said.join(" "), tone: "good" };
  }
  const begin = `${STANDING}, the party would`;
  const [before, after] = [real.party, supposed.party];
  const gain = daysUntilFit(Float64Array.from(before.fitBy)) - daysUntilFit(Float64Array.from(after.fitBy));
  const tone = gain > 0 ? "good" : "bad";
  const horizon = stepsSaid(real.horizon, real);
  if (before.median === null && after.median === null)
    return { text: `${begin} still be unlikely to be ${ready} within ${horizon}.`, tone: "even" };
  if (after.median === null) return { text: `${begin} be unlikely to be ${ready} within ${horizon}.`, tone: "bad" };
  if (before.median === null)
    return { text: `${begin} likely be ${ready} in ${stepsSaid(after.median, real)}.`, tone: "good" };
  if (Math.abs(gain) < 0.05) return { text: `${begin} be ${ready} no sooner and no later.`, tone: "even" };
  const time = about({ exact: real.exact && supposed.exact }, stepsSaid(Number(Math.abs(gain).toFixed(1)), real));
  // A mean that counts "never" as the horizon is no number to quote.
  const by = before.mean === null || after.mean === null ? "" : `${time} `;
  return { text: `${begin} be ${ready} ${by}${gain > 0 ? "sooner" : "later"}.`, tone };
}
