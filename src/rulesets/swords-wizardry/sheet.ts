import * as z from "zod";
import { commonPlace } from "../../core/actions/places.ts";
import { HOUR } from "../../core/clock.ts";
import { flag, label, maybe, obvious, whole } from "../../core/fields.ts";
import { counterpart, mustBeUnique, mustChoose, namesOf } from "../../core/names.ts";
import { refuse } from "../../core/refusal.ts";
import { commonSheet } from "../../core/sheet.ts";
import type { Character } from "../../core/world.ts";
import { fatalAfterHours, modifier, newDisease, newPoisoning } from "./ailments.ts";
import { spellNames } from "./cures.ts";
import { deathPoint, type Hero, isHurt, type Scene } from "./hero.ts";
import { afterGain, afterLoss, die, endAilments } from "./hit-points.ts";
import { FOUR_WEEKS, weekOf } from "./weeks.ts";

const MOST_HP = 100_000;
const score = (name: string): z.ZodOptional<z.ZodNumber> =>
  whole(1, 100)
    .optional()
    .meta({ title: name, description: `${name}.`, default: 10 });
const byClass = (description: string): z.ZodOptional<z.ZodNullable<z.ZodBoolean>> =>
  maybe(z.boolean().nullable(), `${description} By class if left out.`);

export const sheet = z.strictObject({
  ...commonSheet,
  maxHp: whole(1, MOST_HP).meta({ title: "Max HP", description: "Hit points when unhurt." }),
  hp: whole(-1_000_000, MOST_HP)
    .optional()
    .meta({ title: "HP", description: "Hit points now. The maximum if left out." }),
  class: obvious(maybe(label, "Any class.", "fighter")),
  level: obvious(maybe(whole(0, 100), "Experience level.", 1)),
  con: score("Constitution"),
  int: score("Intelligence"),
  wis: score("Wisdom"),
  save: maybe(whole(1, 100).nullable(), "The saving throw. If left out, 16 − level, and at least 5."),
  poisonBonus: maybe(whole(-100, 100).nullable(), "Added to saves against poison. By class if left out."),
  restDays: maybe(whole(0, FOUR_WEEKS - 1), "Days of the four weeks that have healed.", 0),
  healer: byClass("Trained in medicine."),
  herbalist: byClass("Knows herbs or alchemy."),
  healingClass: byClass("Their level counts in the competency check."),
  spells: z
    .record(z.string(), whole(0, 100).nullable())
    .optional()
    .meta({ refers: "spell", description: "Casts a day of each spell." }),
  bleeding: flag("Their wounds are open."),
  poisoned: flag("They have just failed a save against poison."),
  diseases: maybe(
    z.array(z.strictObject({ name: label, fatalAfterHours, modifier })).max(100),
    "Those that they have.",
  ),
  dead: flag("They are dead."),
});

type Sheet = z.infer<typeof sheet>;

export const place = z.strictObject(commonPlace);

export const enrol = (character: Character, { maxHp }: Sheet): Hero => ({
  class: "fighter",
  level: 1,
  con: 10,
  int: 10,
  wis: 10,
  save: null,
  poisonBonus: null,
  healer: null,
  herbalist: null,
  healingClass: null,
  spells: {},
  maxHp,
  hp: maxHp,
  dead: false,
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
  castToday: [],
  dosedToday: false,
  advancedToday: false,
  aidedToday: false,
  laidHandsToday: false,
  preparedToday: 0,
  // Last, because V8 gives an object that starts with a spread and then grows a shape of its own, and many shapes are slow.
  ...character,
});

const PLAIN = [
  "class",
  "level",
  "con",
  "int",
  "wis",
  "save",
  "poisonBonus",
  "healer",
  "herbalist",
  "healingClass",
] as const;

function editHitPoints(hero: Hero, { maxHp = hero.maxHp, hp, restDays }: Partial<Sheet>): void {
  if (hp !== undefined && hp > maxHp) refuse(`hp ${hp} is above maxHp ${maxHp}.`, "hp");
  // A higher maximum, as from a new level, is no wound.
  hero.hp = hp ?? Math.min(maxHp, hero.hp + (hero.dead ? 0 : Math.max(0, maxHp - hero.maxHp)));
  hero.maxHp = maxHp;
  if (restDays === undefined || restDays === hero.restDays) return;
  if (weekOf(restDays) !== weekOf(hero.restDays)) hero.paidWeek = 0;
  hero.restDays = restDays;
  hero.easedDays = 0;
}

function editAilments({ world }: Scene, hero: Hero, { bleeding, poisoned, diseases }: Partial<Sheet>): void {
  if (bleeding && !isHurt(hero)) refuse("Only someone who is hurt can bleed.", "bleeding");
  if (bleeding !== undefined) hero.bleedsIn = bleeding ? hero.bleedsIn || world.settings.bleedMinutes : 0;
  if (poisoned !== undefined) hero.poisoning = poisoned ? (hero.poisoning ?? newPoisoning(world)) : null;
  if (!diseases) return;
  mustBeUnique(namesOf(diseases), "diseases", "diseases");
  hero.diseases = diseases.map(({ name, fatalAfterHours, modifier }, at) => {
    const { treated = false, failedOn = null } = counterpart(hero.diseases, diseases, at) ?? {};
    return { ...newDisease(name, fatalAfterHours, modifier), treated, failedOn };
  });
}

export function edit(scene: Scene, hero: Hero, sheet: Partial<Sheet>): void {
  const { settings } = scene.world;
  const before = hero.hp;
  for (const field of PLAIN) if (sheet[field] !== undefined) Object.assign(hero, { [field]: sheet[field] });
  if (sheet.spells) {
    const known = (spell: string): string => mustChoose(spellNames(settings), spell, "spell", "spells", spell);
    hero.spells = Object.fromEntries(
      Object.entries(sheet.spells).flatMap(([spell, casts]) => (casts ? [[known(spell), casts]] : [])),
    );
  }
  editHitPoints(hero, sheet);
  editAilments(scene, hero, sheet);

  const fatal = deathPoint(hero, settings);
  if (sheet.dead === false && hero.dead && hero.hp <= fatal) {
    refuse(`At ${hero.hp} hit points ${hero.name} cannot be alive. Set hp too.`, "dead");
  }
  // New hit points undo a death by wounds, and no other.
  const isRaised = sheet.dead === false || (sheet.hp !== undefined && before <= fatal && hero.hp > fatal);
  if (sheet.dead && !hero.dead) die(scene, hero, "on the game master's word");
  else if (isRaised && !sheet.dead) hero.dead = false;
}

/** What follows from a change of sheet or of house rules. */
export function settle(scene: Scene, changed: readonly Hero[]): void {
  for (const hero of changed) {
    if (hero.dead) endAilments(hero);
    else if (hero.hp <= deathPoint(hero, scene.world.settings)) afterLoss(scene, hero, hero.hp);
    else afterGain(scene, hero, hero.hp);
  }
}

export function sheetOf(hero: Hero): Omit<Sheet, "name"> {
  return {
    maxHp: hero.maxHp,
    hp: hero.hp,
    ...Object.fromEntries(PLAIN.map((field) => [field, hero[field]])),
    restDays: hero.restDays,
    spells: { ...hero.spells },
    bleeding: hero.bleedsIn > 0,
    poisoned: hero.poisoning !== null,
    diseases: hero.diseases.map(({ name, diesIn, modifier }) => ({
      name,
      ...(diesIn === null ? {} : { fatalAfterHours: Math.round((diesIn / HOUR) * 1000) / 1000 }),
      ...(modifier === 0 ? {} : { modifier }),
    })),
    dead: hero.dead,
  };
}
