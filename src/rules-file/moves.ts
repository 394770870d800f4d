import { EveryRoll } from "../core/chance.ts";
import { DAY, HOUR } from "../core/clock.ts";
import { Tally } from "../core/distribution.ts";
import { priceAt } from "../core/money.ts";
import { hiredCare } from "../core/moves.ts";
import { entryOf, named } from "../core/names.ts";
import { reasonAgainst } from "../core/refusal.ts";
import type { Action, Help, Move, Ruleset } from "../core/ruleset.ts";
import { capital, percent } from "../core/words.ts";
import { copyOf } from "../core/world.ts";
import { fieldsSaid } from "./account.ts";
import type { OwnAction } from "./actions.ts";
import type { Care } from "./care.ts";
import { kindOf, labelled } from "./fields.ts";
import type { Game } from "./game.ts";
import { groupOf, healersOf, isNeverFor, reserveOf, traitsOf, valuesOf, variantsFor } from "./help.ts";
import { askOf, pendingIn } from "./pending.ts";
import { Frame, type Holder, itemsOf, type OwnWorld, type Patient, unlessFault, type Value } from "./scope.ts";
import type { ForSeveral } from "./several.ts";
import { movesForSeveral } from "./several-moves.ts";

// What the menus offer, and what a plan may try.

const BUYING = [{ fields: {} }, { fields: { buy: true }, hint: "None in the stock: buy it now" }];

const isHurt = ({ _harm, _isDying }: Patient): boolean => _harm > 0 || _isDying;

function movesOf(game: Game, own: OwnAction, patient: Patient, world: OwnWorld, isUrgent: boolean): Move<OwnWorld>[] {
  const { key, title, given, list, skill, spending, inputs } = own;
  if (isNeverFor(game, own, patient)) return [];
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
      const [first, ...variants] = variantsFor(game, own, world, more.healers !== undefined).map(
        (chosen): Help<OwnWorld> => {
          const choices = inputs
            .filter((field) => valuesOf(field).length > 1 && chosen[field.key] !== false)
            .map((field) => labelled(field.label, kindOf(field), chosen[field.key] as Value));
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
            ...traitsOf(game, own),
            ...reserveOf(game, own, chosen, world, more.healers !== undefined),
            when: (one, now) => isHurt(one) && isUntried(one) && isStocked(one, now),
            ...((spending.goods.length > 0 || given.costs !== undefined) && {
              cost: (one: Patient) => unlessFault(() => spending.worth(own.prepare(new Frame(one, world), chosen)), 0),
            }),
            ...(isUrgent && { waits: (one: Patient) => own.retriesFor(holderIn(one), one, world, chosen) }),
            ...(inputs.length > 0 && { fields: chosen }),
            ...help,
          };
        },
      );
      return {
        ...{ group: groupOf(own), label: said, when: isListed },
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
      way(
        label,
        {},
        {},
        { ...healers, ...(sold && !spending.isSoldAt(world, patient.place) && { form: { starts: BUYING } }) },
      ),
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
