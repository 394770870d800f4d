import { preview } from "../../campaign/ledger.ts";
import type { Action } from "../../core/action.ts";
import { type NeededRoll, RollNeeded } from "../../core/dice.ts";
import type { Field } from "../../core/forms.ts";
import type { Outcome } from "../../core/play.ts";
import { Refusal } from "../../core/refusal.ts";
import type { World } from "../../core/world.ts";

// The page knows no rules. It learns what is allowed, and which dice are needed, by trying the action on a copy.

export interface Verdict {
  refusal?: Refusal;
  /** The next roll that the action would make. */
  need?: NeededRoll;
  outcome?: Outcome;
}

export function verdictOn(world: World, action: Action, ask = true): Verdict {
  try {
    return { outcome: preview(world, { ...action, ask }) };
  } catch (error) {
    if (error instanceof RollNeeded) return { need: error.roll };
    if (error instanceof Refusal) return { refusal: error };
    throw error;
  }
}

export const canOverride = (world: World, action: Action): boolean =>
  !verdictOn(world, { ...action, override: true }).refusal;

/** Small dice can be typed without spaces, as in "12456". */
const facesIn = (text: string, { sides }: NeededRoll): unknown[] =>
  text.match(sides < 10 ? /[^\s,;]/g : /[^\s,;]+/g) ?? [];

function withRoll(action: Action, roll: NeededRoll, text: string): Action {
  const faces = facesIn(text, roll);
  if (roll.into === "rolls") return { ...action, rolls: [...((action.rolls as unknown[]) ?? []), faces] };
  return { ...action, [roll.into]: roll.into === "dice" ? faces : text };
}

export interface Attempt extends Verdict {
  /** With the typed rolls in it. */
  action: Action;
  /** The rolls that have been typed, and the next if there is one. */
  rolls: NeededRoll[];
}

/** Feeds an action its typed rolls, one at a time, as the rules ask for them. */
export function attempt(world: World, bare: Action, typed: readonly string[]): Attempt {
  const rolls: NeededRoll[] = [];
  for (let action = bare; ; ) {
    const verdict = verdictOn(world, action);
    const text = typed[rolls.length]?.trim();
    if (verdict.need) rolls.push(verdict.need);
    if (!verdict.need || !text) return { ...verdict, action, rolls };
    action = withRoll(action, verdict.need, text);
  }
}

/** A refusal that starts with a field's key, with the form's label in its place. */
export function worded({ message }: Refusal, fields: readonly Field[]): string {
  const field = fields.find(({ key }) => message.startsWith(`${key} `));
  return field ? field.title + message.slice(field.key.length) : message;
}
