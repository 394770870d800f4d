import { namesOf } from "../../core/names.ts";
import { capital, spoken } from "../../core/words.ts";
import { castsADay, PURGES } from "../../rulesets/swords-wizardry/cures.ts";
import { type Hero, type HeroWorld, isHealer, isHerbalist, isOfClass } from "../../rulesets/swords-wizardry/hero.ts";
import { REMEDIES } from "../../rulesets/swords-wizardry/settings.ts";
import type { Offer } from "../forms/Menu.tsx";

const those = ({ characters }: HeroWorld, can: (hero: Hero) => boolean): string[] => namesOf(characters.filter(can));

const trained = (world: HeroWorld): Pick<Offer, "healers" | "lacking"> => ({
  healers: those(world, (one) => isHealer(one, world.settings)),
  lacking: "Nobody in the party is a trained healer.",
});

const casters = (world: HeroWorld, spell: string): Pick<Offer, "healers" | "lacking"> => ({
  healers: those(world, (one) => castsADay(one, spell) > 0),
  lacking: "Nobody in the party has it.",
});

/** Makes offers for one patient, under one heading. */
const offering =
  ({ name: patient }: Hero, group: string) =>
  (label: string, action: string, fields: object = {}, more: Partial<Offer> = {}): Offer => ({
    group,
    label: capital(label),
    title: `${capital(label)}: ${patient}`,
    action: { do: action, patient, ...fields },
    ...more,
  });

export function healingOffers(hero: Hero, world: HeroWorld): Offer[] {
  const { settings } = world;
  const [magic, drink, medicine] = [offering(hero, "Magic"), offering(hero, "Drinks"), offering(hero, "Medicine")];
  const purges = PURGES.filter((spell) => (spell === "cure-disease" ? hero.diseases.length > 0 : hero.poisoning));
  const paladins = {
    healers: those(world, (one) => isOfClass(one, settings.layOnHandsClasses)),
    lacking: "There is no paladin in the party.",
  };
  const [spell] = [...purges, ...Object.keys(settings.spells)];
  return [
    ...[...purges, ...Object.keys(settings.spells)].map((spell) =>
      magic(spoken(spell), "cast", { spell }, { ...casters(world, spell), verb: "Cast" }),
    ),
    magic("scroll or temple", "cast", { spell }, { only: ["spell"], verb: "Cast" }),
    magic("lay on hands", "lay-on-hands", {}, paladins),
    ...(hero.poisoning ? [medicine("treat poison", "treat-poison", {}, { ...trained(world), verb: "Treat" })] : []),
    medicine("first aid", "first-aid", {}, { ...trained(world), verb: "Give" }),
    medicine("bind wounds", "bind", {}, { atOnce: true }),
    medicine("take into care", "care", {}, { ...trained(world), verb: "Give the order" }),
    ...hero.diseases.flatMap(({ name: disease }) => [
      medicine(`treat ${disease}`, "treat-disease", { disease }, { ...trained(world), verb: "Treat" }),
      medicine(`save against ${disease}`, "resist", { disease }),
    ]),
    ...[...Object.keys(settings.potions), ...REMEDIES].map((item) =>
      drink(spoken(item), "drink", { item }, { verb: "Drink" }),
    ),
  ];
}

export function offers(hero: Hero, world: HeroWorld): Offer[] {
  const [harm, order] = [offering(hero, "Harm"), offering(hero, "Orders")];
  const cures = Object.keys(world.settings.spells);
  const given = { verb: "Give the order" };
  return [
    ...healingOffers(hero, world),
    harm("damage", "damage", {}, { probe: { amount: 1 } }),
    harm("poison", "poison"),
    harm("disease", "infect", {}, { probe: { disease: "?" } }),
    ...cures.map((spell) =>
      order(`${spoken(spell)} each evening`, "daily", { spell }, { ...casters(world, spell), ...given }),
    ),
    order("a temple's cure each evening", "daily", { spell: cures[0] }, { only: ["spell"], ...given }),
  ];
}

export function stockOffers(world: HeroWorld): Offer[] {
  const makers = {
    healers: those(world, (one) => isHealer(one, world.settings) || isHerbalist(one, world.settings)),
    lacking: "Nobody in the party is a healer or a herbalist.",
  };
  return REMEDIES.flatMap((item) => {
    const offer = (verb: string, more: Partial<Offer> = {}): Offer => ({
      group: capital(item),
      label: `${verb} ${item}`,
      title: `${verb} ${item}`,
      action: { do: verb.toLowerCase(), item },
      verb,
      ...more,
    });
    return [offer("Buy"), offer("Prepare", makers), offer("Discard", { atOnce: true })];
  });
}
