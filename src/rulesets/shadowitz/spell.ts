import { topFace } from "./pool.ts";
import type { Sorcery } from "./runner.ts";
import { LEVELS, type Level, type Settings } from "./settings.ts";
import { landing, only, type Track } from "./track.ts";

// The arithmetic of the heal spell, shared by play and by the planner.

/** The highest face that can heal this patient. Successes above it can only resist drain. */
export function healingFace(sorcery: Sorcery, essence: number, settings: Settings): number {
  const counted = Math.max(settings.minimumEssence, Math.floor(essence));
  return topFace(Math.min(sorcery.method, counted), settings);
}

/** Where the wound in `box` ends when it is lowered by `applied`: 0 if it is gone. */
export const loweredTo = (wounds: Track, box: number, applied: number): number =>
  applied >= box ? 0 : landing(wounds & ~only(box), box - applied);

/** The fewest of at most `most` successes that give the best landing. */
export function bestSplit(wounds: Track, box: number, most: number): number {
  const best = loweredTo(wounds, box, most);
  let applied = 0;
  while (loweredTo(wounds, box, applied) !== best) applied++;
  return applied;
}

export const mostApplied = (underEssence: number, force: number, box: number): number =>
  Math.min(underEssence, force, box);

export const woundsAfter = (wounds: Track, box: number, to: number): Track => (wounds & ~only(box)) | only(to);

export const triedAfter = (tried: Track, box: number, to: number, { oncePer }: Settings): Track =>
  oncePer === "box" ? tried | only(box) : woundsAfter(tried, box, to);

export const baseDrain = (box: number, settings: Settings): number => Math.ceil(box / settings.drainDivisor);

export const drainLeft = (box: number, resisting: number, settings: Settings): number =>
  Math.max(0, baseDrain(box, settings) - resisting * settings.drainResisted);

export const neededFor = (level: Level, settings: Settings): number =>
  (LEVELS.indexOf(level) + 1) * settings.successesPerLevel;

/** An injury drains as the lowest box of its level does. */
export const boxFor = (level: Level, settings: Settings): number => (level === "light" ? 1 : settings.bands[level]);

/** The successes spent on an injury: all that it needs, or none if they are too few. */
export function spentOnInjury(level: Level, underEssence: number, force: number, settings: Settings): number {
  const needed = neededFor(level, settings);
  const usable = settings.forceCapsInjuries ? Math.min(underEssence, force) : underEssence;
  return usable >= needed ? needed : 0;
}
