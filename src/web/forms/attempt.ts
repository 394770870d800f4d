import { preview } from "../../campaign/ledger.ts";
import type { Action } from "../../core/action.ts";
import { type NeededRoll, RollNeeded } from "../../core/dice.ts";
import { fieldsOf, titled } from "../../core/forms.ts";
import type { Outcome } from "../../core/play.ts";
import { Refusal } from "../../core/refusal.ts";
import type { World } from "../../core/world.ts";
import { rulesetCalled } from "../../rulesets/index.ts";

// The page knows no rules. It learns what is allowed, and which dice are needed, by trying the action on a copy.

export interface Verdict {
  /** Its message is in the page's words, with titles for keys. */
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
    if (!(error instanceof Refusal)) throw error;
    const { actions, sheet, settings } = rulesetCalled(world.ruleset);
    const fields = [actions[action.do]?.schema, sheet, settings].flatMap((schema) => (schema ? fieldsOf(schema) : []));
    return { refusal: new Refusal(titled(error, fields), error.path, error.code) };
  }
}

export const canOverride = (world: World, action: Action): boolean =>
  !verdictOn(world, { ...action, override: true }).refusal;

/** Small dice can be typed without spaces, as in "12456". */
const facesIn = (text: string, { sides }: NeededRoll): unknown[] =>
  text.match(sides < 10 ? /[^\s,;]/g : /[^\s,;]+/g) ?? [];

export interface Attempt extends Verdict {
  /** With the typed rolls in it. */
  action: Action;
  /** The rolls that have been typed, and the next if there is one. */
  rolls: NeededRoll[];
}

/** Feeds an action its typed rolls, one at a time, as the rules ask for them. */
export function attempt(world: World, bare: Action, typed: readonly string[]): Attempt {
  const rolls: NeededRoll[] = [];
  const given: unknown[][] = [];
  for (let action = bare; ; action = { ...bare, rolls: [...given] }) {
    const verdict = verdictOn(world, action);
    const text = typed[rolls.length]?.trim();
    if (verdict.need) rolls.push(verdict.need);
    if (!verdict.need || !text) return { ...verdict, action, rolls };
    given.push(facesIn(text, verdict.need));
  }
}
