import { EveryRoll } from "../core/chance.ts";
import { DAY, duration, HOUR } from "../core/clock.ts";
import { Tally } from "../core/distribution.ts";
import { priceAt } from "../core/money.ts";
import { hiredCare } from "../core/moves.ts";
import { entryOf, named, namesOf } from "../core/names.ts";
import { reasonAgainst } from "../core/refusal.ts";
import type { Action, Healers, Help, Move, Ruleset } from "../core/ruleset.ts";
import { capital, percent } from "../core/words.ts";
import { copyOf } from "../core/world.ts";
import { fieldsSaid } from "./account.ts";
import type { OwnAction } from "./actions.ts";
import type { Care, Skill } from "./care.ts";
import { isGauge, kindOf, labelled, plainNumber } from "./fields.ts";
import { canHeal, type Game } from "./game.ts";
import { askOf, leftOf, pendingIn } from "./pending.ts";
import { allHold, concerns, unsteadyIn } from "./run.ts";
import {
  type Field,
  Frame,
  type Holder,
  itemsOf,
  type OwnWorld,
  type Patient,
  unlessFault,
  type Value,
} from "./scope.ts";
import type { ForSeveral } from "./several.ts";
import { shortcutOf } from "./shortcut.ts";

// What the menus offer, and what a plan may try.

const MOST_VARIANTS = 12;

/** The values of an input that a plan tries: all of a few, and otherwise some that are spread out. */
function valuesOf({ type, given, usual, follows }: Field): Value[] {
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

const isHurt = ({ _harm, _isDying }: Patient): boolean => _harm > 0 || _isDying;

const refilled = ({ fields }: Game, one: Patient): Patient => ({
  ...one,
  ...Object.fromEntries(
    fields.flatMap(({ key, type, maximum }) => (type === "pool" ? [[key, one[maximum?.key ?? ""]]] : [])),
  ),
});

/** Someone whose pools are empty today is still a healer tomorrow. */
function healersOf(
  game: Game,
  world: OwnWorld,
  title: string,
  skill: Skill,
  own?: OwnAction,
): Move<OwnWorld>["healers"] {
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
function traitsOf(game: Game, { limit, spending, uses }: OwnAction): Partial<Help<OwnWorld>> {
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

/** When the timed rules will let a patient have an action, and when they will give back what it uses up. */
function restsFor(
  game: Game,
  own: OwnAction,
  patient: Patient,
  world: OwnWorld,
): { allows: number; refills: number[] } {
  const frame = own.prepare(new Frame(patient, world), {});
  const isLive = (key: string): boolean => !game.vital.reads.has(key);
  const awaited = own.condition.parts.flatMap((part) => (part.of(frame) ? [] : [...part.uses.reads].filter(isLive)));
  const used = own.spending.fields.map(({ field }) => field.key);
  const until = (keys: readonly string[]): number[] =>
    game.timed
      .flatMap((rule) =>
        rule.timer &&
        !rule.list &&
        keys.some((key) => rule.uses.mends.has(key) && (used === keys || rule.uses.harms.has(key))) &&
        allHold(rule.circumstances, frame, patient) &&
        (patient._isDown || concerns(rule, frame, patient))
          ? leftOf(rule.timer, frame, patient)
          : [],
      )
      .filter(Number.isFinite);
  const allows = own.skill ? [] : until(awaited);
  return { allows: allows.length > 0 ? Math.min(...allows) : 0, refills: own.skill ? [] : until(used) };
}

/** The sets of inputs that a plan tries, less those that nobody in the party could ever afford. */
function affordableOf(game: Game, own: OwnAction, world: OwnWorld): Record<string, Value>[] {
  const all = variantsOf(own);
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

const groupOf = ({ given }: OwnAction): string =>
  given.group ?? (given.hurts ? "Harm" : given.magic ? "Magic" : "Medicine");

const worthOf = (
  own: OwnAction,
  chosen: Record<string, Value>,
  one: Patient,
  world: OwnWorld,
): Partial<Help<OwnWorld>> =>
  own.worth
    ? { worth: Math.max(0, Number(unlessFault(() => own.worth?.of(own.prepare(new Frame(one, world), chosen)), 0))) }
    : {};

/** It is in each patient's menu. A plan makes it once, as the healer's own move. */
function movesForSeveral(game: Game, several: ForSeveral, patient: Patient, world: OwnWorld): Move<OwnWorld>[] {
  const { own } = several;
  const { key, title, given, skill } = own;
  if (!skill) return [];
  const healers = healersOf(game, world, title, skill, own) as Healers<OwnWorld>;
  const minutes = unlessFault(() => several.minutesIn(world), 0);
  const move = { group: groupOf(own), label: title, title };
  const [help, ...variants] = affordableOf(game, own, world).map(
    (chosen): Help<OwnWorld> => ({
      ...{ kind: given.magic ? "spell" : "medicine", isForAll: true, fields: chosen, ...traitsOf(game, own) },
      ...worthOf(own, chosen, patient, world),
      ...(minutes > 0 && { minutes }),
      said: (who) => own.said(chosen, "the worst hurt", who) ?? `${who} uses ${title}`,
    }),
  );
  const usual = unlessFault(() => several.usualAmong(world.characters, world, {}, patient), []);
  const who = usual.includes(patient) ? usual : [patient, ...usual.slice(1)];
  const hint = [minutes > 0 && `Takes ${duration(minutes)}`, given.note].filter(Boolean).join(". ");
  const isPlanned = several.spreads && given.advice !== false && healers.skill(patient) > 0;
  return [
    {
      ...move,
      healers,
      hint,
      action: { do: key, who: namesOf(who) },
      form: { open: ["who"] },
      when: (one) => !own.skipsTheFit || one._harm > 0,
    },
    ...(isPlanned && help
      ? [
          {
            ...move,
            help,
            variants,
            isOnlyPlanned: true,
            action: { do: key },
            healers: { ...healers, skill: (one: Patient) => Number(one.id === patient.id) },
          },
        ]
      : []),
  ];
}

export const partyMovesIn = (all: readonly ForSeveral[], world: OwnWorld): Move<OwnWorld>[] =>
  all.flatMap((several) => {
    const { key, title, given, skill } = several.own;
    if (skill) return [];
    const usual = unlessFault(() => several.usualAmong(world.characters, world), []);
    return {
      ...{
        group: groupOf(several.own),
        label: title,
        action: { do: key, who: namesOf(usual) },
        form: { open: ["who"] },
      },
      ...(given.note && { hint: given.note }),
      ...(several.isRest && { verb: "Rest", rest: unlessFault(() => several.minutesFor(usual, world), 0) }),
    };
  });

function movesOf(game: Game, own: OwnAction, patient: Patient, world: OwnWorld, isUrgent: boolean): Move<OwnWorld>[] {
  const { key, title, given, list, skill, spending, inputs } = own;
  // Nobody needs to be told each time that a wizard has no Second Wind.
  const full = refilled(game, patient);
  if (
    spending.fields.some(
      ({ subject, field, amount }) =>
        subject === "patient" &&
        field.maximum?.derived !== undefined &&
        amount.constant &&
        !full[field.key] &&
        !game.uses.writes.has(field.maximum.key) &&
        !unsteadyIn(game).includes(field),
    )
  )
    return [];
  const items = list ? itemsOf(patient, list) : [];
  // The last stands for any item that is still to come.
  const targets = list
    ? [...items.map(({ name }) => name), ...(game.uses.adds.has(list.key) && !given.hurts ? [undefined] : [])]
    : [undefined];
  const isStocked = (_patient: Patient, { stock }: OwnWorld): boolean =>
    spending.goods.every(({ item }) => entryOf(stock, item));
  return targets.flatMap((which) => {
    const label = which ? `${title} (${which})` : title;
    const isListed = (one: Patient): boolean =>
      (!own.skipsTheFit || one._harm > 0) &&
      (!list || itemsOf(one, list).some(({ name }) => (which ? name === which : !named(items, name))));
    // To be refused is slow, and a plan asks very often.
    const item = which && named(items, which);
    const stocked = spending.goods.length === 1 ? entryOf(world.stock, spending.goods[0]?.item ?? "") : undefined;
    const hint = [
      list && item && capital(fieldsSaid(list.fields, item).join(", ")),
      given.note,
      stocked && `${stocked} in the stock`,
    ]
      .filter(Boolean)
      .join(". ");
    const holderIn = (one: Patient): Holder | undefined => (list ? named(itemsOf(one, list), which ?? "") : one);
    const isUntried = (one: Patient): boolean =>
      own.limit?.isPerHealer !== false || own.waitOf(holderIn(one), one) === undefined;
    const way = (
      said: string,
      fields: object,
      help: Partial<Help<OwnWorld>>,
      more: Partial<Move<OwnWorld>> = {},
    ): Move<OwnWorld> => {
      const [first, ...variants] = (
        more.healers
          ? affordableOf(game, own, world)
          : variantsOf(own).slice(0, inputs.some(({ follows }) => follows) && skill ? 1 : undefined)
      ).map((chosen): Help<OwnWorld> => {
        const choices = inputs
          .filter((field) => valuesOf(field).length > 1 && chosen[field.key] !== false)
          .map((field) => labelled(field.label, kindOf(field), chosen[field.key] as Value));
        const shortcut = more.healers && shortcutOf(game, own, chosen, world);
        const what = `${title}${choices.length > 0 ? ` (${choices.join(", ")})` : ""}${"buy" in fields ? ", newly bought," : ""}`;
        return {
          kind: !given.magic ? "medicine" : more.healers ? "spell" : "magic",
          // A title can be a noun or a verb, and "uses" suits both.
          said: (who, healer) =>
            own
              .said(chosen, who, more.healers ? healer : "The physician")
              ?.concat("buy" in fields ? ", newly bought" : "") ??
            (skill
              ? `${more.healers ? healer : "The physician"} uses ${what} on ${who}${which ? `'s ${which}` : ""}`
              : `${who} uses ${which ? `${what} on their ${which}` : what.replace(/,$/, "")}`),
          ...worthOf(own, chosen, patient, world),
          ...(own.worth && {
            rests: (one: Patient) => unlessFault(() => restsFor(game, own, one, world), { allows: 0, refills: [] }),
          }),
          ...(shortcut && { shortcut }),
          ...traitsOf(game, own),
          when: (one, now) => isHurt(one) && isUntried(one) && isStocked(one, now),
          ...((spending.goods.length > 0 || given.costs !== undefined) && {
            cost: (one: Patient) => unlessFault(() => spending.worth(own.prepare(new Frame(one, world), chosen)), 0),
          }),
          ...(isUrgent && { waits: (one: Patient) => own.retriesFor(holderIn(one), one, world, chosen) }),
          ...(inputs.length > 0 && { fields: chosen }),
          ...help,
        };
      });
      return {
        ...{
          group: groupOf(own),
          label: said,
          when: isListed,
        },
        action: { do: key, patient: patient.name, ...(which && { which }), ...fields },
        ...(hint && { hint }),
        ...(!given.hurts && given.advice !== false && { help: first as Help<OwnWorld>, variants }),
        ...more,
      };
    };
    const healers = skill && { healers: healersOf(game, world, title, skill, own) };
    const sold = spending.goods[0]?.item;
    const isAt = (has: (place: string) => boolean): Partial<Move<OwnWorld>> => ({
      when: (one) => isListed(one) && has(one.place),
    });
    const isPriced = (item: string): boolean =>
      world.places.some(({ name }) => priceAt(world, name, item) !== undefined);
    return [
      way(label, {}, {}, healers),
      ...(sold && isPriced(sold)
        ? [
            way(
              `${label}, bought here`,
              { buy: true },
              { sold, when: isHurt, cost: () => 0 },
              { ...healers, ...isAt((place) => spending.isSoldAt(world, place)) },
            ),
          ]
        : []),
      ...(skill && isPriced(key)
        ? [
            way(
              `${label}, paid for`,
              {},
              { sold: key },
              {
                form: { only: inputs.map((field) => field.key) },
                ...isAt((place) => priceAt(world, place, key) !== undefined),
              },
            ),
          ]
        : []),
    ];
  });
}

function careMoves(game: Game, care: Care, patient: Patient, world: OwnWorld): Move<OwnWorld>[] {
  const isUseful = (one: Patient, now: OwnWorld): boolean =>
    isHurt(one) && care.given(one, now.characters, now) === undefined;
  return [
    {
      ...{ group: "Medicine", label: "Take into care", verb: "Give the order", hint: "Until they are healed" },
      action: { do: "care", patient: patient.name },
      healers: healersOf(game, world, "care", care.skill),
      help: { kind: "medicine", said: (who, healer) => `${healer} takes ${who} into care`, when: isUseful },
    },
    hiredCare(patient, world, isUseful),
  ];
}

/** Whether they may die, or something changes how they are within the hour, so that help cannot wait for the next period. */
const isSinking = (game: Game, care: Care, patient: Patient, world: OwnWorld): boolean =>
  patient._isDying ||
  askOf(pendingIn, game, care, patient, world).some(
    ({ rule: { uses }, left = DAY, obstacle }) =>
      !obstacle && left <= HOUR && [...uses.writes].some((key) => game.vital.reads.has(key)),
  );

export const movesIn =
  (game: Game, actions: readonly OwnAction[], several: readonly ForSeveral[], care: Care): Ruleset<OwnWorld>["moves"] =>
  (patient, world) => {
    const isUrgent = isSinking(game, care, patient, world);
    return [
      ...actions.flatMap((own) => {
        const forSeveral = several.find((one) => one.own === own);
        return forSeveral
          ? movesForSeveral(game, forSeveral, patient, world)
          : movesOf(game, own, patient, world, isUrgent);
      }),
      ...(game.names.hasCare ? careMoves(game, care, patient, world) : []),
    ];
  };

/** More ways than this are not worth waiting for. */
const MOST_WAYS = 2_000;

/** As in "Success 74%, failure 26%.", found by trying the action in every way. */
export function resultsSaid(
  ruleset: Ruleset<OwnWorld>,
  own: OwnAction,
  start: OwnWorld,
  call: Action,
): string | undefined {
  const characters = start.characters.filter((one) =>
    [call.patient, call.healer].some((name) => named([one], String(name))),
  );
  const [dice, tally] = [new EveryRoll(), new Tally<string | undefined>()];
  let ways = 0;
  do {
    const scene = { ruleset, world: copyOf({ ...start, characters }), dice, override: call.override === true };
    if (++ways > MOST_WAYS || reasonAgainst(() => tally.add(own.perform(scene, call as never), dice.chance)))
      return undefined;
  } while (dice.next());
  const chances = tally.outcomes.flatMap((result, at) =>
    result ? `${result} ${percent(tally.chances[at] as number)}` : [],
  );
  return chances.length > 1 ? `${own.title}: ${chances.join(", ")}.` : undefined;
}
