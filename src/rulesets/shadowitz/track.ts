import { list } from "../../core/words.ts";

/** A set of the ten boxes. Box n is bit n − 1, so that a search can use a track as a number. */
export type Track = number;

export const BOXES = 10;

export const only = (box: number): Track => (box > 0 ? 1 << (box - 1) : 0);

export const has = (track: Track, box: number): boolean => (track & only(box)) !== 0;

/** The highest filled box, or 0. */
export const highest = (track: Track): number => 32 - Math.clz32(track);

export function boxesOf(track: Track): number[] {
  const boxes: number[] = [];
  for (let box = 1; box <= highest(track); box++) if (has(track, box)) boxes.push(box);
  return boxes;
}

/** The first empty box at or above `box`, or 0 if there is none. */
export function landing(track: Track, box: number): number {
  for (let at = box; at <= BOXES; at++) if (!has(track, at)) return at;
  return 0;
}

export const slid = (track: Track, boxes: number): Track => (boxes < BOXES ? track >> boxes : 0);

/** Where a new wound of `amount` goes, and whether it puts the owner down. */
export function struck(track: Track, amount: number): { box: number; down: boolean } {
  const box = landing(track, Math.min(amount, BOXES));
  return { box, down: amount > BOXES || box === 0 };
}

export function boxesSaid(boxes: readonly number[]): string {
  return `${boxes.length === 1 ? "box" : "boxes"} ${list(boxes)}`;
}
