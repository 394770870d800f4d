import { preview } from "../../campaign/ledger.ts";
import { type NeededRoll, RollNeeded, type TypedRoll } from "../../core/dice.ts";
import { fieldsOf, titled } from "../../core/forms.ts";
import type { Outcome } from "../../core/play.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Action } from "../../core/ruleset.ts";
import type { World } from "../../core/world.ts";
import { rulesetOf } from "../../rulesets/index.ts";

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
    const { actions, sheet, settings } = rulesetOf(world);
    const fields = [actions[action.do]?.schema, sheet, settings].flatMap((schema) => (schema ? fieldsOf(schema) : []));
    return { refusal: new Refusal(titled(error, fields), error.path, error.code) };
  }
}

export const canOverride = (world: World, action: Action): boolean =>
  !verdictOn(world, { ...action, override: true }).refusal;

/**
 * A lone number is the total, where the dice are added up. Small dice can be typed without spaces, as in "12456",
 * but not two that are added up: "17" for 2d8 is more likely a total with its bonus than a 1 and a 7.
 */
export function rollIn(text: string, { count, sides, takesTotal }: NeededRoll): TypedRoll<string> {
  const words = text.match(/[^\s,;]+/g) ?? [];
  const faces = sides < 10 ? [...words.join("")] : words;
  const [total] = words;
  const isEachFace = count > 2 && faces.length === count;
  return takesTotal && total && words.length === 1 && !isEachFace ? { total } : faces;
}

export interface AskedRoll extends NeededRoll {
  /** What its typed text is kept under. */
  id: string;
}

export interface Attempt extends Verdict {
  /** With the typed rolls in it. */
  action: Action;
  /** The rolls to show. */
  rolls: AskedRoll[];
}

/**
 * Feeds an action its typed rolls, one at a time, as the rules ask for them. It stops at the first that is not typed,
 * since what comes next would give that one away. A wait has no surprises to keep: its `least` first rolls are shown,
 * and all up to the last that is typed, and those left empty are rolled.
 */
export function attempt(world: World, bare: Action, typed: Readonly<Record<string, string>>, least: number): Attempt {
  const rolls: AskedRoll[] = [];
  const given: TypedRoll<string>[] = [];
  const lastNight = Math.max(0, ...Object.keys(typed).map((id) => (typed[id] ? Number.parseInt(id, 10) : 0)));
  let wasTyped = true;
  for (let action = bare; ; action = { ...bare, rolls: [...given] }) {
    const verdict = verdictOn(world, action);
    const { need } = verdict;
    if (!need) return { ...verdict, action, rolls };
    const isNightly = bare.do === "wait";
    if (isNightly && !wasTyped && rolls.length >= least && need.minute > lastNight) return { need, action, rolls };
    // One night's roll can bring another about, so these are known by what they are for, and not by their turn.
    const twins = rolls.filter(({ minute, why }) => minute === need.minute && why === need.why).length;
    const id = isNightly ? `${need.minute} ${need.why} ${twins}` : String(rolls.length);
    rolls.push({ ...need, id });
    const roll = rollIn(typed[id] ?? "", need);
    wasTyped = "total" in roll || roll.length > 0;
    if (!wasTyped && !isNightly) return { need, action, rolls };
    given.push(roll);
  }
}
