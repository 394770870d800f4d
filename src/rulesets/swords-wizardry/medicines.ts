import * as z from "zod";
import { action } from "../../core/action.ts";
import { duration, HOUR } from "../../core/clock.ts";
import { dice, healer, maybe, patient, reference, whole } from "../../core/fields.ts";
import { mustChoose } from "../../core/names.ts";
import { refuse } from "../../core/refusal.ts";
import { limit, living } from "../../core/scene.ts";
import { count, figure, spoken } from "../../core/words.ts";
import { dose } from "./cures.ts";
import {
  type Hero,
  type HeroWorld,
  isHealer,
  isHerbalist,
  mustBeConscious,
  mustBeHurt,
  type Scene,
  type Vials,
} from "./hero.ts";
import { REMEDIES, type Remedy, type Settings } from "./settings.ts";

const item = z.enum(REMEDIES).describe("Which remedy.");
const isFresh = "A fresh vial is stronger, and spoils.";

export const drinkNames = (settings: Settings): string[] => [...Object.keys(settings.potions), ...REMEDIES];

export const vialsSaid = ({ remedy, count: vials, freshUntil }: Vials): string =>
  `${count(vials, "vial")} of ${freshUntil === null ? "preserved" : "fresh"} ${remedy}`;

/** Adds to the stock, and returns the end of the journal's line. */
function stock(world: HeroWorld, remedy: Remedy, vials: number, fresh: boolean, cost: number): string {
  const keeps = world.settings.freshHours * HOUR;
  const added = { remedy, count: vials, freshUntil: fresh ? world.minute + keeps : null };
  const alike = world.vials.find((lot) => lot.remedy === remedy && lot.freshUntil === added.freshUntil);
  world.vials = alike
    ? world.vials.map((lot) => (lot === alike ? { ...lot, count: lot.count + vials } : lot))
    : [...world.vials, added];
  world.spent = Math.round((world.spent + cost) * 1e6) / 1e6;
  return `${vialsSaid(added)} for ${figure(cost)} gp${fresh ? `, good for ${duration(keeps)}` : ""}`;
}

export const buy = action(
  "Buys vials of a remedy for the party's stock.",
  { item, vials: maybe(whole(1, 10_000), "How many.", 1), fresh: maybe(z.boolean(), isFresh, false) },
  ({ world, journal }: Scene, { item, vials = 1, fresh = false }) => {
    const bought = stock(world, item, vials, fresh, vials * world.settings.remedies[item].price);
    journal?.say("buy", [], `The party buys ${bought}.`);
  },
);

export const prepare = action(
  "Prepares a vial of a remedy.",
  { healer, item, fresh: maybe(z.boolean(), isFresh, true) },
  (scene: Scene, { item, fresh = true, ...fields }) => {
    const { settings } = scene.world;
    const healer = living(scene, fields.healer, "healer");
    if (!isHealer(healer, settings) && !isHerbalist(healer, settings)) {
      refuse(`${healer.name} is neither a healer nor a herbalist.`, "healer");
    }
    mustBeConscious(healer, settings);
    if (healer.preparedToday >= settings.vialsPerDay) {
      limit(scene, [healer], `${healer.name} has prepared today's ${count(settings.vialsPerDay, "vial")}.`);
    }
    healer.preparedToday++;
    const made = stock(scene.world, item, 1, fresh, settings.remedies[item].price * settings.prepareShare);
    scene.journal?.say("prepare", [healer], `${healer.name} prepares ${made}.`);
  },
);

/** Takes the oldest fresh vial, or else a preserved one. */
function takeVial(world: HeroWorld, remedy: Remedy): Vials {
  const lots = world.vials.filter((lot) => lot.remedy === remedy);
  const lot = lots.find(({ freshUntil }) => freshUntil !== null) ?? lots[0];
  if (!lot) refuse(`The party has no ${remedy}. Buy or prepare some first.`, "item");
  world.vials = world.vials.flatMap((other) =>
    other !== lot ? other : lot.count > 1 ? { ...lot, count: lot.count - 1 } : [],
  );
  return lot;
}

function drinkRemedy({ world, journal }: Scene, hero: Hero, remedy: Remedy): void {
  const kind = takeVial(world, remedy).freshUntil === null ? "preserved" : "fresh";
  const bonus = world.settings.remedies[remedy][kind];
  const lasts = world.settings[`${remedy}Hours`] * HOUR;
  hero.doses = [...hero.doses, { remedy, bonus, until: world.minute + lasts }];
  const effect = `+${bonus} to saves against ${remedy === "antitoxin" ? "poison" : "disease"} for ${duration(lasts)}`;
  journal?.say("remedy", [hero], `${hero.name} drinks ${kind} ${remedy}: ${effect}.`, { tone: "good" });
}

export const drink = action(
  "Drinks a potion, or a remedy from the party's stock.",
  { patient, item: reference("drink", "A potion or a remedy."), dice },
  (scene: Scene, fields) => {
    const { settings } = scene.world;
    const hero = living(scene, fields.patient);
    const item = mustChoose(drinkNames(settings), fields.item, "potion or remedy", "item");
    const remedy = REMEDIES.find((name) => name === item);
    if (remedy) return drinkRemedy(scene, hero, remedy);
    mustBeHurt(hero);
    const healing = { rule: "potion", said: () => `${hero.name} drinks the ${spoken(item)}` };
    dose(scene, hero, settings.potions[item] as string, `${hero.name}'s ${spoken(item)}`, healing);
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

export const spoilsAt = ({ freshUntil }: Vials): number => (freshUntil ?? Number.POSITIVE_INFINITY) + 1;

export function spoilVials({ world, journal }: Scene): void {
  for (const lot of world.vials) {
    if (spoilsAt(lot) > world.minute) continue;
    world.vials = world.vials.filter((other) => other !== lot);
    journal?.say("spoil", [], `${vialsSaid(lot)} ${lot.count === 1 ? "has" : "have"} spoiled.`, { tone: "bad" });
  }
}

export function wearOff({ world, journal }: Scene, hero: Hero): void {
  for (const dose of hero.doses) {
    if (dose.until > world.minute) continue;
    hero.doses = hero.doses.filter((other) => other !== dose);
    journal?.say("remedy-ends", [hero], `${hero.name}'s dose of ${dose.remedy} (+${dose.bonus}) wears off.`);
  }
}
