import { priceAt } from "../../core/money.ts";
import { hiredCare } from "../../core/moves.ts";
import { entryOf } from "../../core/names.ts";
import type { Move as AnyMove, Healers } from "../../core/ruleset.ts";
import { capital } from "../../core/words.ts";
import { spellMoves } from "../../mechanics/cure-spells.ts";
import { gainHitPoints, isHurt } from "../../mechanics/hit-points.ts";
import { potionMoves } from "../../mechanics/potions.ts";
import { castsADay } from "../../mechanics/spell-slots.ts";
import { giftsOf, magicSaid } from "./care.ts";
import { type Feat, has, isOut, isWasted, type Pathfinder, STEP, type World } from "./character.ts";
import { dcOf, tiersFor } from "./check.ts";
import { healsByFocus } from "./focus.ts";
import { type Cost, drinkNames, FORMS, freeFeatNames, rowOf, spellNames, withAllGoods } from "./healing.ts";
import { careHelp, checkHelps, endFocusCareHelp, focusCareHelp, refocusHelp, rowHelp } from "./help.ts";
import { doseOf, doseSaid } from "./magic.ts";
import { RANKS, type Rank } from "./settings.ts";

type Move = AnyMove<World>;

const trainedTo = (tier: Rank, feat?: Feat): Healers<World> => ({
  skill: (one) =>
    one.medicine && tiersFor(one.medicine.rank).includes(tier) && (!feat || has(one, feat))
      ? 100 + one.medicine.modifier
      : 0,
  lacking: "Nobody in the party is trained in Medicine.",
});

/** A move for each DC that someone can try. Its form has only the choices that their feats give. */
function checkMoves({ name }: Pathfinder, { characters, settings }: World, isBattle: boolean): Move[] {
  return RANKS.flatMap((tier): Move | [] => {
    const healers = trainedTo(tier, isBattle ? "battle-medicine" : undefined);
    const able = characters.filter((one) => healers.skill(one) > 0);
    if (able.length === 0 && (isBattle || tier !== "trained")) return [];
    const given = (field: string, feat: Feat): string[] => (able.some((one) => has(one, feat)) ? [field] : []);
    const slow = isBattle ? [] : [...given("risky", "risky-surgery"), "hour"];
    const [dc, added] = [settings.dcs[tier], settings.addedHealing[tier]];
    const [help, ...variants] = checkHelps(tier, able, settings, isBattle);
    return {
      ...(help && { help, variants }),
      group: "Medicine",
      label: `${isBattle ? "Battle Medicine" : "Treat Wounds"}, DC ${dcOf({ tier }, settings)}`,
      hint: `A success heals ${settings.successDice}${added > 0 ? `+${added}` : ""}${isBattle ? ", at once" : ""}`,
      verb: "Treat",
      action: { do: isBattle ? "battle-medicine" : "treat-wounds", patient: name, dc },
      healers,
      form: { only: ["healer", ...given("assurance", "assurance"), ...slow, "bonus", "dcAdjustment"] },
    };
  });
}

const careMoves = (patient: Pathfinder, world: World): Move[] => [
  {
    group: "Medicine",
    label: "Take into care",
    hint: "Treat Wounds at the best DC, whenever they can, until healed",
    verb: "Give the order",
    action: { do: "care", patient: patient.name },
    healers: trainedTo("trained"),
    help: careHelp,
    styles: RANKS.filter((tier) => world.characters.some(trainedTo(tier).skill)).map((tier) => ({
      label: `DC ${dcOf({ tier }, world.settings)}`,
      fields: { dc: world.settings.dcs[tier] },
    })),
  },
  {
    ...hiredCare(patient, world, (one) => isHurt(one) && one.immuneFor < STEP),
    form: { only: ["untilDawn", "dc"], first: [] },
  },
];

const FOR_EVERYONE = { fields: { actions: 3 }, hint: "In three actions, for everyone there" };

/** What a spell's move gains if it can be cast in one action or three. */
function formsOf(spell: string, { place }: Pathfinder, { characters, settings }: World): Partial<Move> {
  if (!Object.values(FORMS).some((form) => rowOf(form + spell, "spell-slot", settings))) return {};
  const wide = doseOf(FORMS[3] + spell, "spell-slot", undefined, settings);
  // At the table it would harm the undead, which these rules leave to the game master.
  const isSafe = wide.name && !characters.some((one) => !one.dead && one.place === place && isWasted(wide, one));
  const variants = isSafe ? [{ ...rowHelp(wide.name, wide, spell), fields: { actions: 3 } }] : [];
  return { form: { only: ["healer", "actions"], starts: [{ fields: {} }, FOR_EVERYONE] }, variants };
}

/** A move for each free feat, focus spell and spell that someone in the party has. */
function magicMoves(patient: Pathfinder, world: World): Move[] {
  const { characters, settings } = world;
  const moveFor = (
    name: string,
    costs: Cost,
    action: Move["action"],
    isTheirs: (one: Pathfinder) => boolean,
  ): Move | [] => {
    const healers = characters.filter(isTheirs);
    if (healers.length === 0) return [];
    const dose = doseOf(name, costs, healers[0], settings);
    const isOneAmount = healers.every((one) => doseOf(name, costs, one, settings).heals === dose.heals);
    const amount = `Heals${isOneAmount ? ` ${dose.heals}` : ""}${dose.for === "everyone" ? " for everyone there" : ""}`;
    return {
      group: "Magic",
      label: capital(doseSaid(dose)),
      hint: isWasted(dose, patient) ? `Does nothing for ${patient.name}` : amount,
      verb: action.spell ? "Cast" : "Heal",
      action: { ...action, patient: patient.name },
      healers: { skill: (one) => Number(isTheirs(one)), lacking: "Nobody in the party has it." },
      help: rowHelp(name, dose, action.spell as string | undefined),
      form: { only: ["healer"] },
      ...(action.spell ? formsOf(name, patient, world) : {}),
    };
  };
  const focusSpells = new Set(characters.filter(healsByFocus).map(({ focusHealing }) => focusHealing));
  return [
    ...freeFeatNames(settings).flatMap((feat) =>
      moveFor(feat, "nothing", { do: "use-feat", feat }, ({ feats }) => feats.includes(feat)),
    ),
    ...[...focusSpells].flatMap((spell) =>
      moveFor(
        String(spell),
        "focus-point",
        { do: "focus-heal" },
        (one) => healsByFocus(one) && one.focusHealing === spell,
      ),
    ),
    ...spellNames(settings).flatMap((spell) =>
      moveFor(spell, "spell-slot", { do: "cast", spell }, (one) => castsADay(one, spell) > 0),
    ),
  ];
}

function focusOrders({ name, focus, focusSpent }: Pathfinder, { characters, settings }: World): Move[] {
  const orders = characters
    .filter((one) => !one.dead && giftsOf(one, settings).doses.length > 0)
    .map(
      (healer): Move => ({
        group: "Magic",
        label: `${capital(magicSaid(healer, settings))} until healed`,
        hint: "As often as it can be had",
        verb: "Give the order",
        action: { do: "focus-care", patient: name },
        healers: { skill: ({ id }) => Number(id === healer.id), lacking: "Nobody has focus healing." },
        help: focusCareHelp(magicSaid(healer, settings)),
      }),
    );
  const end: Move = {
    group: "Orders",
    label: "End focus healing",
    action: { do: "end-focus-care", patient: name },
    when: ({ focusCare }) => focusCare.length > 0,
    form: { atOnce: true },
    help: endFocusCareHelp,
  };
  const refocus: Move = {
    group: "Orders",
    label: "Refocus",
    action: { do: "refocus", healer: name, points: Math.max(1, focusSpent) },
    when: (one) => one.focusSpent > 0,
    form: focusSpent > 1 ? { only: ["points"] } : { atOnce: true },
    help: refocusHelp(settings),
    regains: focus > 0,
  };
  return [...orders, end, refocus];
}

/** A scroll's or a temple's spell has its forms too. */
function withActions(move: Move): Move {
  const { only = [], starts = [{ fields: {} }] } = move.form ?? {};
  return move.action.spell
    ? { ...move, form: { only: [...only, "actions"], starts: [...starts, FOR_EVERYONE] } }
    : move;
}

/** There are many scrolls, drinks and temples' spells, so only those in the stock or on sale get a move of their own. */
function itemMoves(patient: Pathfinder, world: World): Move[] {
  const isAtHand = ({ action: { spell, item, buy, scroll }, healers, help }: Move): boolean => {
    const name = String(spell ?? item);
    if (!help) return true;
    if (healers || isWasted(doseOf(name, item ? "item" : "spell-slot", undefined, world.settings), patient))
      return false;
    if (item && !buy) return entryOf(world.stock, name) !== undefined;
    return scroll === true || world.places.some((place) => priceAt(world, place.name, name) !== undefined);
  };
  const goods = withAllGoods(world);
  const magic = { cure: gainHitPoints, isHarmless: () => true };
  const named = [...spellMoves(magic, patient, goods, isOut as never), ...potionMoves(patient, goods)] as Move[];
  const items = drinkNames(world.settings);
  const drink = { do: "drink", patient: patient.name, item: items[0] };
  const starts = [false, true].flatMap((buy) => items.map((item) => ({ fields: { item, buy } })));
  return [
    ...named.filter(isAtHand).map(withActions),
    { group: "Drinks", label: "Any potion", verb: "Drink", action: drink, form: { only: ["item", "buy"], starts } },
  ];
}

export const moves = (patient: Pathfinder, world: World): Move[] => [
  {
    group: "Rest",
    label: "Come round",
    hint: "With 1 hit point, after ten minutes to several hours: you say when",
    action: { do: "wake", patient: patient.name },
    when: ({ hp }) => hp === 0,
    form: { atOnce: true },
  },
  ...checkMoves(patient, world, false),
  ...careMoves(patient, world),
  ...checkMoves(patient, world, true),
  ...magicMoves(patient, world),
  ...focusOrders(patient, world),
  ...itemMoves(patient, world),
  { group: "Orders", label: "Sleep", action: { do: "sleep", who: [patient.name] }, form: { only: ["begin"] } },
  {
    group: "Sheet",
    label: patient.dead ? "Mark alive" : "Mark dead",
    action: { do: "set", who: patient.name, dead: !patient.dead },
    form: { atOnce: true },
  },
];
