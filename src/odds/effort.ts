import * as z from "zod";
import { isFields, read } from "../core/read.ts";
import { refuse } from "../core/refusal.ts";
import { quoted } from "../core/words.ts";
import { ifAffordable, type Progress, stage } from "../model/meter.ts";

/** In a `Meter`'s units. Each budget is a second or two of work. */
export const BUDGETS = {
  forecast: 20_000_000,
  sampling: 25_000_000,
  /** An estimate cannot stop in the middle of a play, but past this it gives up. */
  overrun: 50_000_000,
  /** The most plays in an estimate. */
  plays: 20_000,
} as const;

/** Estimates have their own seed: they repeat, and they tell nothing of the dice that the campaign will roll. */
export const ESTIMATE_SEED = 28;

export interface Effort {
  /** The units of work that an exact answer may take before an estimate is made in its place. */
  budget?: number | undefined;
  /** The most plays that an estimate samples. */
  plays?: number | undefined;
  /** Called now and then during long work, with the share that is done. */
  onProgress?: Progress | undefined;
}

/** The effort for the part of a task from `from` to `to` of its progress. */
export const during = (effort: Effort, from: number, to: number): Effort => ({
  ...effort,
  onProgress: stage(effort.onProgress, from, to),
});

export const effortFields = {
  budget: z.number().min(0).optional(),
  plays: z.int().min(1).optional(),
  onProgress: z.custom<Progress>((value) => typeof value === "function", "onProgress must be a function.").optional(),
};

export function readOptions<T extends z.ZodObject>(schema: T, options: unknown): z.infer<T> {
  if (!isFields(options ?? {}))
    refuse(`The options are a group of fields, such as { days: 30 }, not ${quoted(options)}.`);
  return read(schema, options ?? {});
}

/** For work that has no cheaper way to fall back on. */
export const orTooLarge = <T>(work: () => T): T =>
  ifAffordable(work) ??
  refuse(
    "This party is too large for the odds, even by sampling. Ask about a part of it, in a scenario of its own. Under your own rules, fewer dice and counters help too.",
  );
