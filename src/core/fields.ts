import * as z from "zod";
import { LIMITS } from "./limits.ts";

// Compiling parsers costs more at start-up than it saves, and the web app's security policy forbids it.
z.config({ jitless: true });

export const whole = (min: number, max: number): z.ZodNumber => z.int().min(min).max(max);

export const label = z.string().min(1).max(LIMITS.nameLength);

/** `refers` tells a form which list to offer. */
export const reference = (refers: string, description: string): z.ZodString => label.meta({ refers, description });

export const patient = reference("character", "Who it happens to.");
export const healer = reference("character", "Who does it.");
export const who = z.array(reference("character", "A name.")).min(1).max(LIMITS.characters).describe("Their names.");

export const flag = (description: string): z.ZodOptional<z.ZodBoolean> => z.boolean().optional().describe(description);

export const hidden = flag("Keeps it from the players' view until it is noticed.");

/** A field that may be left out. `usual` is for the docs and the forms. */
export const maybe = <T extends z.ZodType>(schema: T, description: string, usual?: unknown): z.ZodOptional<T> =>
  schema.optional().meta(usual === undefined ? { description } : { description, default: usual });

export const faces = z.array(z.int()).max(LIMITS.pool * 2);

/** Marked as rolls, which forms ask for only once the rules say which dice are needed. */
export const dice = faces.optional().meta({ roll: true, description: "The faces as they fell. Rolled if left out." });
export const check = z.int().optional().meta({ roll: true, description: "The d100 as it fell. Rolled if left out." });
export const save = z.int().optional().meta({ roll: true, description: "The d20 as it fell. Rolled if left out." });
