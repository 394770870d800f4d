import * as z from "zod";
import type { Unit } from "./clock.ts";
import { LIMITS } from "./limits.ts";

export const whole = (min: number, max: number): z.ZodNumber => z.int().min(min).max(max);

/** A length of time. It is kept as a number of `unit`, and typed and shown as people write it: "5d", "4 hours". */
export const time = (unit: Unit, amount: z.ZodNumber): z.ZodNumber => amount.meta({ unit });

/** Its title says it all, so a form leaves out its line of help. */
export const obvious = <T extends z.ZodType>(schema: T): T => schema.meta({ obvious: true });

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

const faces = z.union([z.array(z.int()).max(LIMITS.pool * 2), z.strictObject({ total: z.int() })]);

/** Marks a field as a roll: a rule can name it in `Roll.field`, and a form asks for it only when the rule does. */
const roll = <T extends z.ZodType>(schema: T, description: string): z.ZodOptional<T> =>
  schema.optional().meta({ roll: true, description });

/** A roll of one die, such as "d20". */
export const die = (name: string): z.ZodOptional<z.ZodInt> =>
  roll(z.int(), `The ${name} as it fell. Rolled if left out.`);

export const dice = roll(faces, "The faces as they fell, or { total } for dice that are added up. Rolled if left out.");

export const rolls = roll(
  z.array(faces.nullable()),
  "Faces for the rolls that no other field gives, a list for each in turn. An empty one is rolled.",
);

export const untilDawn = flag("The order ends with the day.");
