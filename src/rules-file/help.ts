import type { Healers, Help } from "../core/ruleset.ts";
import type { OwnAction } from "./actions.ts";
import { unsteadyIn } from "./bounds.ts";
import type { Skill } from "./care.ts";
import { isGauge, plainNumber } from "./fields.ts";
import { canHeal, type Game } from "./game.ts";
import { leftOf } from "./pending.ts";
import { allHold, concerns } from "./run.ts";
import { type Field, Frame, maxOf, type OwnWorld, type Patient, type Uses, unlessFault, type Value } from "./scope.ts";
import { shortcutOf } from "./shortcut.ts";

// Who can do an action, and what a plan should know of it.

const MOST_VARIANTS = 12;

/** The values of an input that a plan tries: all of a few, and otherwise some that are spread out. */
export function valuesOf({ type, given, usual, follows }: Field): Value[] {
  const [least, most] = [plainNumber(given.min), plainNumber(given.max)];
  // One that follows a formula is left to it, unless each value can be tried.
  const many = Number(most) - Number(least) + 1;
  if (follows) return many < 10 ? Array.from({ length: many }, (_, at) => Number(least) + at) : [];
  const steps = least === undefined || most === undefined ? -1 : Math.min(5, Math.floor(most - least));
  const spread = Array.from({ length: steps + 1 }, (_, at) =>
    Math.round(Number(least) + (at * (Number(most) - Number(least))) / (steps || 1)),
  );
  return [...new Set([usual as Value, ...(type === "flag" ? [false, true] : (given.choices ?? spread))])];
}

const variantsOf = ({ inputs }: OwnAction): Record<string, Value>[] =>
  inputs.reduce<Record<string, Value>[]>(
    (all, field) =>
      all
        .flatMap((others) =>
          valuesOf(field).length > 0 ? valuesOf(field).map((value) => ({ ...others, [field.key]: value })) : [others],
        )
        .slice(0, MOST_VARIANTS),
    [{}],
  );

const refilled = ({ fields }: Game, one: Patient): Patient => ({
  ...one,
  ...Object.fromEntries(fields.flatMap((field) => (field.type === "pool" ? [[field.key, maxOf(one, field)]] : []))),
});

/** Someone whose pools are empty today is still a healer tomorrow. */
export function healersOf(
  game: Game,
  world: OwnWorld,
  title: string,
  skill: Skill,
  own?: OwnAction,
): Healers<OwnWorld> {
  const used =
    own?.spending.fields.filter(({ subject, amount }) => subject === "healer" && amount.constant !== 0) ?? [];
  return {
    lacking: `Nobody in the party can give ${title}.`,
    skill(one) {
      const full = refilled(game, one);
      const lacking = used.filter(({ field }) => field.type === "pool" && !full[field.key]);
      const isWithout = lacking.some(({ amount }) => amount.constant !== undefined || lacking.length === used.length);
      return isWithout ? 0 : unlessFault(() => skill.of(full, world), 0);
    },
  };
}

/** What a plan should know of an action, read from the fields that it changes. */
export function traitsOf(game: Game, { limit, spending, uses }: OwnAction): Partial<Help<OwnWorld>> {
  const spent = [
    ...spending.fields.map(({ field }) => field),
    ...game.fields.filter(
      (field) =>
        isGauge(field) &&
        !game.vital.reads.has(field.key) &&
        (uses.writes.has(field.key) || uses.writes.has(`healer.${field.key}`)),
    ),
  ];
  return {
    prepares: !canHeal(game, uses),
    isScarce: spent.length + spending.goods.length > 0 || limit?.renewal === "never",
    renewsAtDawn:
      (limit !== undefined && limit.renewal !== "wound" && limit.renewal !== "never") ||
      game.timed.some((rule) => !rule.timer && spent.some(({ key }) => rule.uses.writes.has(key))),
  };
}

/** The sets of inputs that a plan tries, less those that nobody in the party could ever afford. */
export function variantsFor(game: Game, own: OwnAction, world: OwnWorld, isByParty: boolean): Record<string, Value>[] {
  const all = variantsOf(own);
  // A price is for the least of a spell, and not for any slot.
  if (!isByParty) return own.skill && own.inputs.some(({ follows }) => follows) ? all.slice(0, 1) : all;
  if (
    all.length < 2 ||
    !own.spending.fields.every(({ subject, field }) => subject === "healer" && field.type === "pool")
  )
    return all;
  const healers = world.characters.map((one) => refilled(game, one));
  const isLacking = (chosen: object, one: Patient): unknown =>
    unlessFault(() => own.spending.lack(own.prepare(new Frame(one, world), { ...chosen }), world, true), undefined);
  const isFixed = own.spending.fields.every(({ amount }) => amount.uses.reads.size === 0);
  return all.filter((chosen, at) => at === 0 || !isFixed || healers.some((one) => !isLacking(chosen, one)));
}

export const groupOf = ({ given }: OwnAction): string =>
  given.group ?? (given.hurts ? "Harm" : given.magic ? "Magic" : "Medicine");

/** It takes a pool that their sheet does not give them at all, as a wizard has no Second Wind. */
export const isNeverFor = (game: Game, { spending }: OwnAction, patient: Patient): boolean =>
  spending.fields.some(
    ({ subject, amount, field: { maximum } }) =>
      subject === "patient" &&
      amount.constant &&
      maximum?.derived !== undefined &&
      !patient[maximum.key] &&
      !unsteadyIn(game).includes(maximum),
  );

/** When the timed rules will let a patient have an action, and when they will give back what it uses up. */
function restsFor(
  game: Game,
  own: OwnAction,
  patient: Patient,
  world: OwnWorld,
): { allows: number; refills: number[] } {
  const frame = own.prepare(new Frame(patient, world), {});
  const until = (isMeant: (uses: Uses) => boolean): number[] =>
    game.timed
      .flatMap((rule) => {
        // Someone who is down can begin as soon as they are helped up.
        const isOn = (): boolean =>
          allHold(rule.circumstances, frame, patient) && (patient._isDown || concerns(rule, frame, patient));
        return rule.timer && !rule.list && isMeant(rule.uses) && isOn() ? leftOf(rule.timer, frame, patient) : [];
      })
      .filter(Number.isFinite);
  const awaited = own.condition.parts
    .flatMap((part) => (part.of(frame) ? [] : [...part.uses.reads]))
    .filter((key) => !game.vital.reads.has(key));
  // A rule that only puts a field back as it starts does not count as a harm, and allows nothing new.
  const allows = until(({ harms }) => awaited.some((key) => harms.has(key)));
  const refills = until(({ mends }) => own.spending.fields.some(({ field }) => mends.has(field.key)));
  return { allows: allows.length > 0 ? Math.min(...allows) : 0, refills };
}

/** What a plan should know of an action that has a `worth`. */
export function reserveOf(
  game: Game,
  own: OwnAction,
  chosen: Record<string, Value>,
  world: OwnWorld,
  isByParty: boolean,
): Partial<Help<OwnWorld>> {
  const { worth, skill } = own;
  if (!worth) return {};
  const shortcut = isByParty && shortcutOf(game, own, chosen, world);
  return {
    worth: Math.max(
      0,
      Number(unlessFault(() => worth.of(own.prepare(new Frame(world.characters[0] as Patient, world), chosen)), 0)),
    ),
    ...(shortcut && { shortcut }),
    ...(!skill && {
      rests: (one: Patient) => unlessFault(() => restsFor(game, own, one, world), { allows: 0, refills: [] }),
    }),
  };
}
