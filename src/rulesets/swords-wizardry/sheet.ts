import * as z from "zod";
import { HOUR } from "../../core/clock.ts";
import type { Definition } from "../../core/define.ts";
import { flag, label, maybe, time, whole } from "../../core/fields.ts";
import { counterpart, mustBeUnique, namesOf } from "../../core/names.ts";
import { refuse } from "../../core/refusal.ts";
import { newConditionId } from "../../core/secrets.ts";
import { assignFields, commonSheet, commonState, stateField } from "../../core/sheet.ts";
import { capital } from "../../core/words.ts";
import { byClass, settleBeds } from "../../mechanics/care.ts";
import { spellNames } from "../../mechanics/cure-spells.ts";
import { reassignDailies, verifySpells } from "../../mechanics/daily-casts.ts";
import { dead, editHitPoints, hitPointSheet, isHurt, settleHitPoints, unhurt } from "../../mechanics/hit-points.ts";
import { castToday, editSlots, NO_CASTS, spells } from "../../mechanics/spell-slots.ts";
import { disabling, fatalAfterHours, modifier, newDisease, newPoisoning } from "./ailments.ts";
import { magic } from "./cures.ts";
import type { Hero, HeroWorld, Scene } from "./hero.ts";
import { drinkNames } from "./medicines.ts";
import { REMEDIES } from "./settings.ts";
import { FOUR_WEEKS, weekOf } from "./weeks.ts";
import { tidy } from "./wounds.ts";

const score = (name: string): z.ZodOptional<z.ZodNumber> =>
  whole(1, 100)
    .optional()
    .meta({ title: name, description: `${name}.`, default: 10 });

const disease = { name: label, fatalAfterHours, modifier, disabling };

export const sheet = z.strictObject({
  ...commonSheet,
  ...hitPointSheet,
  con: score("Constitution"),
  int: score("Intelligence"),
  wis: score("Wisdom"),
  save: maybe(whole(1, 100).nullable(), "The saving throw. If left out, 16 − level, and at least 5.").meta({
    title: "Saving throw",
  }),
  poisonBonus: maybe(whole(-100, 100).nullable(), "Added to saves against poison. By class if left out."),
  restDays: maybe(whole(0, FOUR_WEEKS - 1), "Days of the four weeks that have healed.", 0),
  healer: byClass("Trained in medicine."),
  herbalist: byClass("Knows herbs or alchemy."),
  healingClass: byClass("Their level counts in the competency check."),
  spells,
  bleeding: flag("Their wounds are open."),
  poisoned: flag("They have just failed a save against poison."),
  diseases: maybe(z.array(z.strictObject(disease)).max(100), "Those that they have."),
  dead,
});

const yes = z.boolean();
const minutes = time("minutes", whole(1, 1e9));

export const state = z.strictObject({
  ...commonState,
  diseases: maybe(
    z
      .array(
        z.strictObject({
          ...disease,
          treated: flag("It has had its treatment."),
          triedToday: flag("A check against it has failed today."),
        }),
      )
      .max(100),
    "Those that they have.",
  ),
  easedDays: stateField(
    whole(0, FOUR_WEEKS - 1),
    "Days eased by cures",
    "They count towards the limit on activity only.",
  ),
  paidWeek: stateField(whole(0, 4), "Last week with a bonus", "The last week whose Constitution bonus was paid."),
  bound: stateField(yes, "Wounds bound", "They stay closed until the day ends."),
  castToday,
  dosedToday: stateField(yes, "Had a cure or potion today", "The next one is divided."),
  advancedToday: stateField(yes, "Gained a week today", "No other cure moves recovery on today."),
  aidedToday: stateField(yes, "Had first aid today", "It is once a day."),
  laidHandsToday: stateField(yes, "Laid on hands today", "It is once a day."),
  preparedToday: stateField(whole(0, 10_000), "Vials prepared today", "Against the day's limit."),
  poisonKillsIn: stateField(minutes.nullable(), "Poison kills in", "The time that is left."),
  poisonTreated: stateField(
    yes,
    "Poison treated",
    "Its one treatment has been given. Unticked, every healer can try again.",
  ),
  doses: stateField(
    z.array(z.strictObject({ remedy: z.enum(REMEDIES), bonus: whole(0, 100), lasts: minutes })).max(10_000),
    "Remedies at work",
    "Each with its bonus, and the time that is left.",
  ),
});

type Fields = Partial<Omit<z.infer<typeof sheet>, "diseases"> & z.infer<typeof state>>;

function editAilments({ world }: Scene, hero: Hero, fields: Fields): void {
  const { bleeding, poisoned, poisonKillsIn, poisonTreated, diseases } = fields;
  if (bleeding && !isHurt(hero)) refuse("Only someone who is hurt can bleed.", "bleeding");
  if (bleeding !== undefined) hero.bleedsIn = bleeding ? hero.bleedsIn || world.settings.bleedMinutes : 0;
  if (poisoned !== undefined) hero.poisoning = poisoned ? (hero.poisoning ?? newPoisoning(world, hero)) : null;
  if (!hero.poisoning && poisoned === undefined && (poisonKillsIn || poisonTreated))
    refuse(`${hero.name} is not poisoned.`, "poisoned");
  if (hero.poisoning && poisonKillsIn) hero.poisoning = { ...hero.poisoning, diesIn: poisonKillsIn };
  if (hero.poisoning && poisonTreated !== undefined) {
    hero.poisoning = {
      ...hero.poisoning,
      treated: poisonTreated,
      triedBy: poisonTreated ? hero.poisoning.triedBy : [],
    };
  }
  if (!diseases) return;
  mustBeUnique(namesOf(diseases), "diseases", "diseases");
  hero.diseases = diseases.map(({ name, treated, triedToday, ...nature }, at) => {
    const known = counterpart(hero.diseases, diseases, at);
    return {
      ...newDisease(known?.id ?? newConditionId(hero), name, nature),
      treated: treated ?? known?.treated ?? false,
      triedToday: triedToday ?? known?.triedToday ?? false,
    };
  });
}

export const sheets: Definition<HeroWorld>["sheets"] = {
  create: ({ maxHp }: z.infer<typeof sheet>) => ({
    con: 10,
    int: 10,
    wis: 10,
    save: null,
    poisonBonus: null,
    healer: null,
    herbalist: null,
    healingClass: null,
    spells: {},
    restDays: 0,
    easedDays: 0,
    paidWeek: 0,
    bleedsIn: 0,
    bound: false,
    lastWound: null,
    poisoning: null,
    diseases: [],
    doses: [],
    dailies: [],
    castToday: NO_CASTS,
    dosedToday: false,
    advancedToday: false,
    aidedToday: false,
    laidHandsToday: false,
    preparedToday: 0,
    ...unhurt(maxHp),
  }),

  edit(scene, hero, fields: Fields) {
    const { maxHp, hp, dead, spells, castToday, diseases: _, ...plain } = fields;
    const { restDays = hero.restDays } = fields;
    if (weekOf(restDays) !== weekOf(hero.restDays)) hero.paidWeek = 0;
    if (restDays !== hero.restDays) hero.easedDays = 0;
    assignFields(hero, plain);
    editSlots(hero, { spells, castToday }, spellNames(magic, scene.world));
    editHitPoints(scene, hero, { maxHp, hp, dead });
    editAilments(scene, hero, fields);
  },

  read: ({ bleedsIn, poisoning, diseases }) => ({
    bleeding: bleedsIn > 0,
    poisoned: poisoning !== null,
    poisonKillsIn: poisoning?.diesIn ?? null,
    poisonTreated: poisoning?.treated ?? false,
    diseases: diseases.map(({ name, diesIn, modifier, disabling, treated, triedToday }) => ({
      name,
      ...(diesIn === null ? {} : { fatalAfterHours: Math.round((diesIn / HOUR) * 1000) / 1000 }),
      ...(modifier === 0 ? {} : { modifier }),
      ...(disabling && { disabling }),
      treated,
      triedToday,
    })),
  }),

  settle(scene, changed) {
    for (const hero of changed) {
      settleHitPoints(scene, hero);
      tidy(hero);
    }
    if (changed === scene.world.characters) settleBeds(scene, () => scene.world.settings.beds);
  },

  verify(world) {
    const clash = REMEDIES.find((name) => Object.hasOwn(world.settings.potions, name));
    if (clash)
      refuse(`${capital(clash)} has rules of its own, and cannot be given healing dice.`, "options", "potions", clash);
    verifySpells(magic, world);
  },

  choices(refers, world, hero) {
    if (refers === "spell") return spellNames(magic, world);
    return refers === "drink" ? drinkNames(world.settings) : namesOf(hero?.diseases ?? []);
  },

  reassign: reassignDailies,
};
