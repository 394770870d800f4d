import * as z from "zod";
import { action } from "../../core/action.ts";
import { duration, HOUR } from "../../core/clock.ts";
import { dice, healer, maybe, patient, reference } from "../../core/fields.ts";
import { purchase } from "../../core/money.ts";
import { mustChoose } from "../../core/names.ts";
import { refuse } from "../../core/refusal.ts";
import { limit, living } from "../../core/scene.ts";
import { asBelieved, update } from "../../core/secrets.ts";
import { isSame } from "../../core/values.ts";
import { count } from "../../core/words.ts";
import { isHealer } from "../../mechanics/care.ts";
import { mustBeConscious } from "../../mechanics/hit-points.ts";
import { buyFields, buyFirst, buyPotions, priceOf, takePotion } from "../../mechanics/potions.ts";
import { dose } from "./cures.ts";
import { type Hero, type HeroWorld, isHerbalist, NEVER, type Scene, type StepScene, type Vials } from "./hero.ts";
import { REMEDIES, type Remedy, type Settings } from "./settings.ts";

const item = z.enum(REMEDIES).describe("Which remedy.");
const isFresh = "A fresh vial is stronger, and spoils.";

export const drinkNames = (settings: Settings): string[] => [...Object.keys(settings.potions), ...REMEDIES];

export const canPrepare = (hero: Hero, settings: Settings): boolean =>
  isHealer(hero, settings) || isHerbalist(hero, settings);

const vialPrice = (world: HeroWorld, remedy: Remedy, place: string | undefined): number =>
  priceOf(world, remedy, place, world.settings.remedies[remedy].price);

export const vialsSaid = ({ remedy, count: vials, freshUntil }: Vials): string =>
  `${count(vials, "vial")} of ${freshUntil === null ? "preserved" : "fresh"} ${remedy}`;

export function addVials(world: HeroWorld, remedy: Remedy, vials: number, fresh: boolean, isUnseen = false): Vials {
  const added = { remedy, count: vials, freshUntil: fresh ? world.minute + world.settings.freshHours * HOUR : null };
  const withAdded = (lots: readonly Vials[]): Vials[] => {
    const alike = lots.find((lot) => lot.remedy === remedy && lot.freshUntil === added.freshUntil);
    return alike ? lots.map((lot) => (lot === alike ? { ...lot, count: lot.count + vials } : lot)) : [...lots, added];
  };
  update(world, "vials", withAdded, isUnseen);
  return added;
}

/** Pays for vials and adds them to the stock. Returns the end of the journal's line. */
function stock(scene: Scene, remedy: Remedy, vials: number, fresh: boolean, cost: number, isUnseen = false): string {
  purchase(scene, cost, `${count(vials, "vial")} of ${remedy}`);
  const { freshHours } = scene.world.settings;
  return `${vialsSaid(addVials(scene.world, remedy, vials, fresh, isUnseen))}${fresh ? `, good for ${duration(freshHours * HOUR)}` : ""}`;
}

const drinkField = reference("drink", "A potion or a remedy.");

function drinkCalled({ settings }: HeroWorld, typed: string): { item: string; remedy: Remedy | undefined } {
  const item = mustChoose(drinkNames(settings), typed, "potion or remedy", "item");
  return { item, remedy: REMEDIES.find((name) => name === item) };
}

export const buy = action(
  "Buys potions, or vials of a remedy, for the party's stock.",
  { item: drinkField, ...buyFields, fresh: maybe(z.boolean(), isFresh, false) },
  (scene: Scene, fields) => {
    const { world, journal } = scene;
    const { item, remedy } = drinkCalled(world, fields.item);
    const { vials = 1, fresh = false } = fields;
    if (!remedy) return buyPotions(scene, item, fields);
    const bought = stock(scene, remedy, vials, fresh, vials * vialPrice(world, remedy, fields.place));
    journal?.say("buy", [], `The party buys ${bought}.`);
  },
);

export const prepare = action(
  "Prepares a vial of a remedy.",
  { healer, item, fresh: maybe(z.boolean(), isFresh, true) },
  (scene: Scene, { item, fresh = true, ...fields }) => {
    const { settings } = scene.world;
    const healer = living(scene, fields.healer, "healer");
    if (!canPrepare(healer, settings)) refuse(`${healer.name} is neither a healer nor a herbalist.`, "healer");
    mustBeConscious(scene, healer);
    if (healer.preparedToday >= settings.vialsPerDay) {
      limit(scene, [healer], `${healer.name} has prepared today's ${count(settings.vialsPerDay, "vial")}.`);
    }
    healer.preparedToday++;
    const cost = vialPrice(scene.world, item, healer.place) * settings.prepareShare;
    const made = stock(scene, item, 1, fresh, cost, healer.hidden);
    scene.journal?.say("prepare", [healer], `${healer.name} prepares ${made}.`);
  },
);

/** The oldest fresh vial, or else a preserved one. */
function nextVial(vials: readonly Vials[], remedy: Remedy): Vials | undefined {
  const lots = vials.filter((lot) => lot.remedy === remedy);
  return lots.find(({ freshUntil }) => freshUntil !== null) ?? lots[0];
}

function takeVial(world: HeroWorld, remedy: Remedy, isUnseen = false): Vials {
  const taken =
    nextVial(world.vials, remedy) ?? refuse(`The party has no ${remedy}. Buy or prepare some first.`, "item");
  const lessOne = (vials: readonly Vials[]): Vials[] => {
    const lot = nextVial(vials, remedy);
    return vials.flatMap((other) => (other !== lot ? other : lot.count > 1 ? { ...lot, count: lot.count - 1 } : []));
  };
  update(world, "vials", lessOne, isUnseen);
  return taken;
}

function drinkRemedy(scene: Scene, hero: Hero, remedy: Remedy, buys = false): void {
  const { world, journal } = scene;
  if (buys) purchase(scene, vialPrice(world, remedy, hero.place), `${hero.name}'s ${remedy}`, [hero]);
  const kind = buys || takeVial(world, remedy, hero.hidden).freshUntil === null ? "preserved" : "fresh";
  const bonus = world.settings.remedies[remedy][kind];
  const lasts = world.settings[`${remedy}Hours`] * HOUR;
  hero.doses = [...hero.doses, { remedy, bonus, lasts }];
  const effect = `+${bonus} to saves against ${remedy === "antitoxin" ? "poison" : "disease"} for ${duration(lasts)}`;
  journal?.say("remedy", [hero], `${hero.name} drinks ${kind} ${remedy}: ${effect}.`, { tone: "good" });
}

export const drink = action(
  "Drinks a potion, or a remedy from the party's stock.",
  { patient, item: drinkField, buy: buyFirst, dice },
  (scene: Scene, fields) => {
    const hero = living(scene, fields.patient);
    const { item, remedy } = drinkCalled(scene.world, fields.item);
    if (remedy) return drinkRemedy(scene, hero, remedy, fields.buy);
    const { amount, healing } = takePotion(scene, hero, item, fields.buy);
    dose(scene, hero, amount, healing);
  },
);

export const discard = action(
  "Takes a vial out of the stock unused.",
  { item },
  ({ world, journal }: Scene, { item }) => {
    const lot = takeVial(world, item);
    journal?.say("discard", [], `The party parts with ${vialsSaid({ ...lot, count: 1 })}.`);
  },
);

const spoilsAt = ({ freshUntil }: Vials): number => (freshUntil ?? NEVER) + 1;

/** The minutes until a vial spoils, of those that there are or that the players believe in. */
export function untilSpoiling(world: HeroWorld): number {
  let next = NEVER;
  for (const lot of world.vials) next = Math.min(next, spoilsAt(lot));
  if ("vials" in world.believed) for (const lot of asBelieved(world).vials) next = Math.min(next, spoilsAt(lot));
  return next - world.minute;
}

export function spoilVials({ world, journal }: Scene): void {
  if (untilSpoiling(world) > 0) return;
  const isGood = (lot: Vials): boolean => spoilsAt(lot) > world.minute;
  const believed = asBelieved(world).vials;
  for (const lot of world.vials.filter((one) => !isGood(one))) {
    journal?.beginEvent({ gmOnly: !believed.some((one) => isSame(one, lot)) });
    journal?.say("spoil", [], `${vialsSaid(lot)} ${lot.count === 1 ? "has" : "have"} spoiled.`, { tone: "bad" });
  }
  update(world, "vials", (lots) => lots.filter(isGood));
}

export function wearOff({ journal }: StepScene, hero: Hero, minutes: number): void {
  hero.doses = hero.doses.flatMap((dose) => {
    if (dose.lasts > minutes) return { ...dose, lasts: dose.lasts - minutes };
    journal?.say("remedy-ends", [hero], `${hero.name}'s dose of ${dose.remedy} (+${dose.bonus}) wears off.`);
    return [];
  });
}
