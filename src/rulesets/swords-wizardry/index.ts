import { commonActions } from "../../core/actions/index.ts";
import { namesOf } from "../../core/names.ts";
import { refuse } from "../../core/refusal.ts";
import { spoken } from "../../core/words.ts";
import type { Modelled } from "../../search/model.ts";
import { infect, poison, resist, treatDisease, treatPoison } from "./ailments.ts";
import { bind } from "./bleeding.ts";
import { PURGES, spellNames } from "./cures.ts";
import { glance, hindrance, report, stockNotes, tonight } from "./describe.ts";
import { care, firstAid } from "./healers.ts";
import { type HeroWorld, isConscious, isFit, isHurt, type Scene } from "./hero.ts";
import { damage } from "./hit-points.ts";
import { beginSpan, endSpan, troubles } from "./hours.ts";
import { imports } from "./imports.ts";
import { cast, daily, endDaily, layOnHands } from "./magic.ts";
import { buy, discard, drink, drinkNames, prepare } from "./medicines.ts";
import { model } from "./model.ts";
import { endDay } from "./night.ts";
import { sample } from "./sample.ts";
import { presets, REMEDIES, settings } from "./settings.ts";
import { edit, enrol, place, settle, sheet, sheetOf } from "./sheet.ts";

function replaceHealer({ world, journal }: Scene, from: string, to: string | null): void {
  for (const hero of world.characters) {
    const { poisoning, dailies } = hero;
    hero.dailies = dailies.flatMap((order) => (order.healer !== from ? order : to ? { ...order, healer: to } : []));
    if (hero.dailies.length < dailies.length)
      journal?.say("daily", [hero, from], `${from}'s daily casts on ${hero.name} end.`);
    if (poisoning && to)
      hero.poisoning = { ...poisoning, triedBy: poisoning.triedBy.map((one) => (one === from ? to : one)) };
  }
}

function verify({ settings, characters }: HeroWorld): void {
  for (const [table, taken] of [
    ["spells", PURGES],
    ["potions", REMEDIES],
  ] as const) {
    const clash = taken.find((name) => Object.hasOwn(settings[table], name));
    if (clash) refuse(`${clash} has rules of its own, and cannot be given healing dice.`, "options", table, clash);
  }
  const known = spellNames(settings);
  for (const { name, spells, dailies } of characters) {
    const lost = [...Object.keys(spells), ...dailies.map(({ spell }) => spell)].find((spell) => !known.includes(spell));
    if (lost)
      refuse(`${spoken(lost)} cannot be taken away while ${name}'s sheet or orders name it.`, "options", "spells");
  }
}

export const swordsWizardry: Modelled<HeroWorld> = {
  id: "swords-wizardry",
  title: "Swords & Wizardry",
  aliases: ["swords-and-wizardry", "s&w"],
  settings,
  presets,
  sheet,
  place,
  imports,
  sample,
  actions: {
    damage,
    bind,
    "first-aid": firstAid,
    cast,
    "lay-on-hands": layOnHands,
    drink,
    buy,
    prepare,
    discard,
    poison,
    "treat-poison": treatPoison,
    infect,
    "treat-disease": treatDisease,
    resist,
    daily,
    "end-daily": endDaily,
    care,
    ...commonActions(sheet, place),
  },

  found: (world) => ({ ...world, vials: [], spent: 0 }) as unknown as HeroWorld,
  enrol,
  edit,
  sheetOf,
  verify,
  replaceHealer,
  settle,
  conditions: ({ diseases }) => namesOf(diseases),
  concealed: (hero, isShown, isSecret) => ({
    ...hero,
    poisoning:
      hero.poisoning && !isSecret("poison")
        ? { ...hero.poisoning, triedBy: hero.poisoning.triedBy.filter(isShown) }
        : null,
    diseases: hero.diseases.filter(({ name }) => !isSecret(name)),
    dailies: hero.dailies.filter(({ healer }) => healer === null || isShown(healer)),
  }),

  choices: (refers, { settings }, hero) =>
    refers === "spell"
      ? spellNames(settings)
      : refers === "drink"
        ? drinkNames(settings)
        : namesOf(hero?.diseases ?? []),

  isDead: (hero) => hero.dead,
  isOut: (hero, world) => !isConscious(hero, world.settings),
  isHealed: (hero) => !isHurt(hero),
  isFit,

  beginSpan,
  endSpan,
  endDay,
  troubles,

  report,
  reportStock: ({ spent, vials }) => ({ spent, vials }),
  tracked: ({ hp }) => ({ hp }),
  glance,
  placeNote: () => undefined,
  stockNotes,
  tonight,
  hindrance,

  model,
};
