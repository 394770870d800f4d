import { Sampler } from "./chance.ts";
import { ActionDice, type RollRecord } from "./dice.ts";
import { Journal, type Line } from "./journal.ts";
import { rounded } from "./money.ts";
import { mustChoose, squashed } from "./names.ts";
import { isFields, read, spelled } from "./read.ts";
import { reasonAgainst, refuse, refuseAs } from "./refusal.ts";
import { recordAct } from "./rounds.ts";
import { CHANGE_RULES } from "./rules.ts";
import type { Action, ActionRule, Ruleset, Scene } from "./ruleset.ts";
import { quoted } from "./words.ts";
import { copyOf, type World } from "./world.ts";

/** The action that the user means, however they spelled it. */
export function actionCalled(ruleset: Ruleset, typed: string): { name: string; rule: ActionRule } {
  if (!ruleset.actions[typed] && !ruleset.actions[CHANGE_RULES] && spelled([CHANGE_RULES], typed)) {
    const why = ruleset.rules
      ? "Rules are changed only in a campaign, by an action of its own."
      : `${ruleset.title} is built in, so it has no rules file to change. The house-rules action changes its settings.`;
    refuse(why, "do");
  }
  const name = mustChoose(Object.keys(ruleset.actions), typed, `${ruleset.title} action`, "do");
  return { name, rule: ruleset.actions[name] as ActionRule };
}

/** An action that has been checked against its schema. */
export function readAction(ruleset: Ruleset, input: unknown): Action {
  const example = "{ do: wait, days: 1 }";
  if (!isFields(input))
    refuseAs("invalid", `An action is a group of fields, such as ${example}, not ${quoted(input)}.`);
  const typed = input.do ?? Object.entries(input).find(([key]) => squashed(key) === "do")?.[1];
  if (typeof typed !== "string") refuseAs("missing", `An action needs "do" to name it, as in ${example}.`);
  const { name, rule } = actionCalled(ruleset, typed);
  return { ...read(rule.schema, input), do: name };
}

/** The first of an action's fields that holds a typed roll. */
export function typedRollIn({ actions }: Ruleset, action: Action): string | undefined {
  const { shape } = (actions[action.do] as ActionRule).schema;
  return Object.keys(action).find((key) => action[key] !== undefined && shape[key]?.meta()?.roll);
}

/** Plays an action on the world itself. A refusal may leave it half changed. */
export function perform(ruleset: Ruleset, world: World, action: Action, journal?: Journal, rolls?: RollRecord[]): void {
  const dice = new ActionDice(world, action, rolls, ruleset.actions[action.do]?.schema);
  performIn({ ruleset, world, dice, journal }, action);
}

/** The same, with the dice of a scene that is under way. */
export function performIn({ ruleset, world, dice, journal }: Scene, action: Action): void {
  const written = journal?.lines.length ?? 0;
  journal?.beginEvent();
  const scene = { ruleset, world, dice, journal, override: action.override === true };
  ruleset.actions[action.do]?.perform(scene, action as never);
  if (action.fromBudget) world.maySpend = Math.max(0, rounded(world.maySpend - Number(action.fromBudget)));
  if (action.do !== "wait") journal?.breakRuns(written);
  if (journal) recordAct(ruleset, world, action);
}

/** Whether the rules allow an action that has been checked against its schema. It rolls none of the world's dice. */
export const isAllowed = (ruleset: Ruleset, world: World, action: Action): boolean =>
  !reasonAgainst(() => performIn({ ruleset, world: copyOf(world), dice: new Sampler(0) }, action));

export interface Outcome<W extends World = World> {
  action: Action;
  rolls: RollRecord[];
  lines: Line[];
  world: W;
}

/** What an action would do. The world that is given stays as it is. `defaults` has fields, by action. */
export function outcomeOf<W extends World>(
  ruleset: Ruleset,
  before: W,
  input: unknown,
  defaults: Record<string, object> = {},
): Outcome<W> {
  const given = readAction(ruleset, input);
  const action = { ...defaults[given.do], ...given };
  const world = copyOf(before);
  const journal = new Journal(world);
  const rolls: RollRecord[] = [];
  perform(ruleset, world, action, journal, rolls);
  return { action, rolls, lines: journal.lines, world };
}
