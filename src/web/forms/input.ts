import { type Field, isKey, isNamed } from "../../core/forms.ts";
import { named, namesOf } from "../../core/names.ts";
import type { Refusal } from "../../core/refusal.ts";
import { choicesOf } from "../../core/verify.ts";
import { capital, spoken } from "../../core/words.ts";
import type { Game } from "../game.ts";

export interface InputProps {
  /** Its `usual` shows when it is empty, so that must be what an empty one saves. */
  field: Field;
  /** As typed. The schema gives it its type. */
  value: unknown;
  onChange(value: unknown): void;
  /** Whose injuries or diseases to offer. */
  patient?: unknown;
  options?: string[] | undefined;
  /** What is wrong with it, and the path from it to the part at fault. */
  fault?: Fault | undefined;
  first?: boolean;
  /** Leaves out the line of help. */
  terse?: boolean | undefined;
}

export type Fault = Pick<Refusal, "message" | "path">;

/** The fault, if it lies in the part that has this key. */
export const faultIn = (fault: Fault | undefined, key: string | number): Fault | undefined =>
  fault?.path[0] === key ? { message: fault.message, path: fault.path.slice(1) } : undefined;

/** The fault's message, which names its field if the rule did not. */
export function faultSaid({ message, path }: Fault, fields: readonly Field[]): string {
  const title = fields.find(({ key }) => key === path[0])?.title;
  return title && !message.includes(title) ? `${title}: ${message}` : message;
}

/** A field of something that is being edited, where one that is left empty keeps the value that it has. */
export const keeping = (field: Field, value: unknown): Field => ({ ...field, usual: value ?? field.usual });

export const optionSaid = (option: string, field: Field): string =>
  isKey(option, field) ? capital(spoken(option)) : option;

/** What a field offers to choose from. */
export function optionsFor(
  { refers, choices }: Field,
  { ruleset, world }: Game,
  patient: unknown,
): string[] | undefined {
  if (!refers) return choices;
  if (isNamed(refers)) return namesOf(world[`${refers}s`]);
  return choicesOf(ruleset, refers, world, named(world.characters, String(patient ?? "")));
}
