import type { Result, Shortcut, StepScene } from "../core/ruleset.ts";
import { pickFields } from "../core/sheet.ts";
import { remembered } from "../core/words.ts";
import type { OwnAction } from "./actions.ts";
import type { Game } from "./game.ts";
import { Run } from "./run.ts";
import { Frame, type OwnWorld, type Patient, type Step, type Value } from "./scope.ts";

const meet = (some: Iterable<string>, ...others: ReadonlySet<string>[]): boolean =>
  [...some].some((key) => others.some((keys) => keys.has(key) || keys.has(`healer.${key}`)));

/** Whether the patient's part of an action and the healer's can be played apart, and in either order. */
function isSeparable({ vital, triggers }: Game, own: OwnAction): boolean {
  const { skill, given, effect, spending, healerDoes } = own;
  const taken = [...spending.fields.map(({ field }) => field.key), ...(healerDoes?.uses.writes ?? [])];
  return (
    skill !== undefined &&
    (["each", "limit", "within", "costs", "patients"] as const).every((key) => given[key] === undefined) &&
    spending.goods.length === 0 &&
    spending.fields.length > 0 &&
    spending.fields.every(({ subject, amount }) => subject === "healer" && amount.uses.reads.size === 0) &&
    effect.isOfSheets &&
    !effect.changesHealer &&
    !(healerDoes?.uses.rolls || healerDoes?.uses.kills || healerDoes?.uses.isCircumstantial) &&
    !meet(taken, effect.reads, effect.writes, vital.reads, ...triggers.map(({ uses }) => uses.reads)) &&
    !meet(healerDoes?.uses.reads ?? [], effect.writes)
  );
}

/**
 * Lets a plan learn a roll once for each state of the patient, and not again for each state of the healer.
 * `chosen` has a value for every input.
 */
export function shortcutOf(
  game: Game,
  own: OwnAction,
  chosen: Record<string, Value>,
  start: OwnWorld,
): Shortcut<OwnWorld> | undefined {
  if (!own.effect.rolls || !own.inputs.every(({ key }) => key in chosen) || !isSeparable(game, own)) return undefined;
  const read = game.fields.flatMap(({ key }) => (own.effect.reads.has(`healer.${key}`) ? key : []));
  const healerIn = remembered((power: string) => JSON.parse(power) as Patient);
  const resultsOf = remembered((power: string): Result[] => [{ chance: 1, effects: [{ patient: power, healer: "" }] }]);
  const play = (scene: StepScene, one: Patient, step: Step, healer?: Patient): void => {
    const run = new Run(game, scene, one);
    run.play({ rule: own.key, title: own.title }, { step: (frame) => step(own.prepare(frame, chosen, healer)) });
    run.finish();
  };
  return {
    power(healer, settings) {
      const world = { ...start, settings };
      const isAble = !healer._isDown && Number(own.skill?.of(healer, world)) > 0;
      return isAble && !own.spending.lack(own.prepare(new Frame(healer, world), chosen), world, false)
        ? JSON.stringify(pickFields(healer, read))
        : undefined;
    },
    results(patient, power: string, settings) {
      const frame = own.prepare(new Frame(patient, { ...start, settings }), chosen, healerIn(power));
      return !(own.skipsTheFit && patient._harm === 0) && own.condition.holds(frame) ? resultsOf(power) : undefined;
    },
    onPatient(scene, patient, power: string) {
      play(scene, patient, own.step, healerIn(power));
      if (patient._harm === 0 || patient.dead) patient.care = null;
    },
    onHealer: (scene, healer) => play(scene, healer, (frame) => own.playHealer(frame)),
  };
}
