import { entryOf, mustChoose, named } from "../../core/names.ts";
import { refuse } from "../../core/refusal.ts";
import type {
  Scene as AnyScene,
  StepScene as AnyStepScene,
  Surroundings as AnySurroundings,
} from "../../core/ruleset.ts";
import { asBelieved, type Condition } from "../../core/secrets.ts";
import { type Character, type Healer, type Id, nameOf, type Place, type World } from "../../core/world.ts";
import type { Level, Settings } from "./settings.ts";
import { BOXES, has, highest, type Track } from "./track.ts";

export interface Skill {
  readonly pool: number;
  readonly method: number;
}

export interface Sorcery extends Skill {
  readonly force: number;
}

// An injury's times count down, and do not name a minute, so that the odds can treat like days alike.
export interface Injury extends Condition {
  readonly level: Level;
  /** What it does to them, in the game master's words. */
  readonly note?: string;
  /** The minutes for which it has been fading. */
  readonly age: number;
  /** It has had its cast. */
  readonly tried: boolean;
  readonly treatment: { readonly healer: Healer; readonly doneIn: number } | null;
  /** The minutes until a doctor may roll again. */
  readonly retryIn: number;
  /** A standing order to roll again after a failure or an interruption. */
  readonly keptTrying: { readonly healer: Healer; readonly bonus: number } | null;
}

export interface Runner extends Character {
  essence: number;
  endurance: number;
  sorcery: Sorcery | null;
  medicine: Skill | null;
  wounds: Track;
  /** The boxes marked by a cast. */
  tried: Track;
  drain: Track;
  downFromWounds: boolean;
  downFromDrain: boolean;
  /** The rules kill nobody: only the game master does. Time then leaves their sheet as it is. */
  dead: boolean;
  injuries: readonly Injury[];
  /** Today's doctor's roll. */
  doctored: { readonly healer: Id; readonly successes: number } | null;
}

export interface RatedPlace extends Place {
  readonly lifestyle?: string | number | undefined;
  /** Its physician's. */
  readonly medicine?: Skill | null | undefined;
}

export type RunnerWorld = World<Runner, Settings, RatedPlace>;
export type Scene = AnyScene<RunnerWorld>;
export type StepScene = AnyStepScene<RunnerWorld>;
export type Surroundings = AnySurroundings<RunnerWorld>;

export const isDown = (runner: Runner): boolean => runner.downFromWounds || runner.downFromDrain;

export function levelOf(box: number, { bands }: Settings): Level {
  if (box >= bands.deadly) return "deadly";
  if (box >= bands.serious) return "serious";
  return box >= bands.moderate ? "moderate" : "light";
}

export function penaltyOf({ wounds, drain }: Runner, settings: Settings): number {
  const top = highest(wounds | drain);
  return top === 0 ? 0 : settings.penalties[levelOf(top, settings)];
}

/** Drain from a secret cast is costing them dice, so any line that shows their pool would give it away. */
export const hasSecretPenalty = (runner: Runner, settings: Settings): boolean =>
  "drain" in runner.believed && penaltyOf(asBelieved(runner), settings) !== penaltyOf(runner, settings);

export function ratingOf({ lifestyle = "low" }: RatedPlace, { lifestyles }: Settings): number {
  if (typeof lifestyle === "number") return lifestyle;
  return (
    entryOf(lifestyles, lifestyle) ??
    (lifestyles[mustChoose(Object.keys(lifestyles), lifestyle, "lifestyle", "lifestyle")] as number)
  );
}

export const lifestyleOf = (runner: Runner, world: Surroundings): number =>
  ratingOf(named(world.places, runner.place) as RatedPlace, world.settings);

export function mustBeUp(healer: Runner): void {
  if (isDown(healer)) refuse(`${healer.name} is down, and cannot cast or give treatment.`, "healer");
}

/** Clears what hangs on a wound that is gone, and says so. */
export function afterHealing({ world, journal }: StepScene, runner: Runner): void {
  const wasDown = isDown(runner);
  runner.downFromWounds &&= has(runner.wounds, BOXES);
  runner.downFromDrain &&= has(runner.drain, BOXES);
  if (wasDown && !isDown(runner)) {
    journal?.say("down", [runner], `${runner.name} is back up, now that box 10 is empty.`, { tone: "good" });
  }
  if (runner.wounds !== 0) return;
  runner.tried = 0;
  if (!runner.care) return;
  const { healer } = runner.care;
  runner.care = null;
  journal?.say(
    "care",
    [runner, healer],
    `${runner.name} is healed, and no longer needs the care of ${nameOf(world, healer)}.`,
  );
}

export const restored = (runner: Runner): Runner => ({
  ...runner,
  wounds: 0,
  tried: 0,
  drain: 0,
  downFromWounds: false,
  downFromDrain: false,
  injuries: [],
  care: null,
  doctored: null,
});
