import { briefly, duration } from "../../core/clock.ts";
import type { Card, Display, Note, Supply } from "../../core/display.ts";
import { capital, signed } from "../../core/words.ts";
import { type Healer, nameOf, withId } from "../../core/world.ts";
import { hpBar, hpGain, isHurt, type Status, statusOf } from "../../mechanics/hit-points.ts";
import { slotsShown } from "../../mechanics/spell-slots.ts";
import { giftsOf, magicSaid, physicianAt } from "./care.ts";
import { battlerIn, canTreat, isOut, isWasted, type Pathfinder, SLEEP, type World } from "./character.ts";
import { dcOf } from "./check.ts";
import { focusLeft } from "./focus.ts";
import { busySaid, refocusSaid, titled } from "./words.ts";

export interface PathfinderReport {
  name: string;
  place: string;
  status: Status;
  hp: number;
  maxHp: number;
  wounded: number;
}

function notesOf(one: Pathfinder, world: World): Note[] {
  const { name, wounded, immuneFor, busyFor, focusCare, care } = one;
  const isAlive = (healer: number): boolean => withId(world.characters, healer)?.dead === false;
  const notes: (Note | false)[] = [
    wounded > 0 && { text: `wounded ${wounded}`, brief: `wounded ${wounded}`, kind: "injury" },
    immuneFor > 0 && {
      text: `can be treated again in ${duration(immuneFor)}`,
      brief: `immune ${briefly(immuneFor)}`,
    },
    ...one.hours.map(({ healer, amount, minutes }): Note => {
      return { text: `${amount} more from ${nameOf(world, healer)} in ${duration(minutes)}`, kind: "care" };
    }),
    ...Object.entries(one.cooldowns).map(([key, minutes]) => {
      const by = battlerIn(key);
      const what = by ? `${nameOf(world, by)}'s Battle Medicine` : titled(key);
      return key !== SLEEP && (!by || isAlive(by)) && { text: `${what} again in ${duration(minutes)}` };
    }),
    busyFor > 0 && { text: busySaid(one), kind: "activity" },
    one.refocusFor > 0 && { text: refocusSaid(one), kind: "activity" },
    ...focusCare.filter(isAlive).map((id): Note => {
      const healer = withId(world.characters, id) as Pathfinder;
      const end = { do: "end-focus-care", patient: name, healer: healer.name };
      return { text: `${magicSaid(healer, world.settings)} from ${healer.name}`, kind: "magic", end };
    }),
    care?.tier !== undefined && { text: `treated at DC ${dcOf({ tier: care.tier }, world.settings)}` },
  ];
  return notes.filter((note) => note !== false);
}

function focusShown(one: Pathfinder): Supply[] {
  const [filled, of] = [focusLeft(one), one.focus];
  return of > 0 ? [{ kind: "supply", filled, of, spends: "focus", legend: `Focus: ${filled} of ${of} left` }] : [];
}

function card(one: Pathfinder, world: World): Card {
  const { medicine } = one;
  const skill = medicine ? `, Medicine ${signed(medicine.modifier)} (${medicine.rank})` : "";
  const subtitle = `${capital(one.class)} ${one.level}${one.undead ? ", undead" : one.voidHealing ? ", void healing" : ""}${skill}`;
  const status = isOut(one) ? statusOf(one, true) : isHurt(one) ? "hurt" : "fit";
  if (one.dead) return { subtitle, status, gauges: [], notes: [] };
  return { subtitle, status, gauges: [hpBar(one), ...focusShown(one), ...slotsShown(one)], notes: notesOf(one, world) };
}

const barrier = (patient: Pathfinder, { characters }: World): string | undefined =>
  patient.undead && !characters.some((one) => one.medicine && canTreat(one, patient))
    ? "they are undead, and nobody has Stitch Flesh"
    : undefined;

function hindrance(one: Pathfinder, world: World): string | undefined {
  if (one.dead) return "dead";
  if (!isHurt(one)) return undefined;
  const isOfUse = (healer: Pathfinder): boolean =>
    giftsOf(healer, world.settings).doses.some((dose) => !isWasted(dose, one));
  const reasons = [
    ...(one.care ? [absenceOf(one.care.healer, one, world, (healer) => canTreat(healer, one))] : []),
    ...one.focusCare.map((by) => absenceOf(by, one, world, (healer) => isOfUse(healer as Pathfinder))),
  ];
  const nobody = isOut(one)
    ? "nobody is treating them, and they come round only when you wake them"
    : (barrier(one, world) ?? "nobody is treating them, and only the night heals");
  return reasons.every(Boolean) ? (reasons[0] ?? nobody) : undefined;
}

function absenceOf(
  carer: Healer,
  one: Pathfinder,
  world: World,
  canHelp: (healer?: Pathfinder) => boolean,
): string | undefined {
  const healer = withId(world.characters, carer);
  const name = healer?.name ?? "their physician";
  if (healer && isOut(healer))
    return `${name} is ${statusOf(healer, true)}, and ${healer === one ? "nobody else can treat them" : "cannot treat them"}`;
  if ((healer?.place ?? carer) !== one.place) return `${name} is elsewhere`;
  return canHelp(healer) ? undefined : `${name} has nothing that can heal them`;
}

export const display: Partial<Display<World>> = {
  blurb: "Healing between fights in Pathfinder's second edition: how long until everyone is full, and at which DC.",
  exampleLine: "Oriel, level 5, 30/53, expert 13",
  essentials: ["place", "maxHp", "hp", "level", "medicine", "feats", "focus", "focusHealing"],
  mostDamage: 60,
  subjects: {
    "Most often changed": ["dcAdjustment", "immuneMinutes", "treatMinutes", "successDice", "criticalDice", "harmDice"],
    "The check": ["dcs", "addedHealing", "criticalMargin", "proficiencyWithoutLevel", "hourMinutes", "physician"],
    Feats: [
      ...["continualMinutes", "wardPatients", "assuranceBase", "proficiency", "medicHealing", "cutDie", "riskyBonus"],
      ...["battleMinutes", "hardyMinutes", "godlessHealing", "robustHealing"],
    ],
    "Spells and potions": ["refocusMinutes", "layOnHands", "spells", "potions", "potionPrices", "otherHealing"],
    Rest: ["sleepMinutes", "leastCon", "restMultiplier", "woundedMinutes", "woundDayHeals"],
  },
  card,
  report(one): PathfinderReport {
    const { name, place, hp, maxHp, wounded } = one;
    return { name, place, status: statusOf(one, isOut(one)), hp, maxHp, wounded };
  },
  tracked: ({ hp }) => ({ hp }),
  gain: hpGain,
  hindrance,
  barrier,
  wants: () => "a healer",
  placeNote({ name, prices }, world) {
    const { rank, modifier } = physicianAt(world, name);
    return prices?.care === undefined ? undefined : `Medicine ${signed(modifier)} (${rank})`;
  },
};
