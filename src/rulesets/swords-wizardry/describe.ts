import { duration, untilDayEnds } from "../../core/clock.ts";
import { namesOf } from "../../core/names.ts";
import { exerts } from "../../core/party.ts";
import type { Glance } from "../../core/ruleset.ts";
import { capital, count, figure, list, spoken } from "../../core/words.ts";
import { SAID } from "../../core/world.ts";
import { reopens } from "./bleeding.ts";
import { castsLeft } from "./cures.ts";
import { type Hero, type HeroWorld, isConscious, isFit, isHurt, type Status, statusOf, type Vials } from "./hero.ts";
import { doomOf } from "./hours.ts";
import { vialsSaid } from "./medicines.ts";
import { cannotCast, careFor } from "./night.ts";
import { allowance, FOUR_WEEKS, isTooHard, lostDay, nightsGain, stageOf } from "./weeks.ts";

export interface HeroReport {
  name: string;
  place: string;
  status: Status;
  hp: number;
  maxHp: number;
  restDays: number;
  bleeding: boolean;
  poisoned: boolean;
  diseases: string[];
}

export const report = (hero: Hero, { settings }: HeroWorld): HeroReport => ({
  name: hero.name,
  place: hero.place,
  status: statusOf(hero, settings),
  hp: hero.hp,
  maxHp: hero.maxHp,
  restDays: hero.restDays,
  bleeding: hero.bleedsIn > 0,
  poisoned: hero.poisoning !== null,
  diseases: namesOf(hero.diseases),
});

function conditionOf(hero: Hero, { settings }: HeroWorld): string {
  if (!isConscious(hero, settings)) return statusOf(hero, settings);
  if (hero.bleedsIn > 0) return "bleeding";
  if (isHurt(hero)) return "hurt";
  return isFit(hero) ? "fit" : "gravely ill";
}

/** Whatever is counting down. */
export function countdowns(hero: Hero, { minute }: HeroWorld): { text: string; urgent: boolean; condition?: string }[] {
  const urgent = (text: string): { text: string; urgent: boolean } => ({ text, urgent: true });
  return [
    ...(hero.bleedsIn > 0 ? [urgent(`bleeding: next loss in ${duration(hero.bleedsIn)}`)] : []),
    ...(hero.poisoning ? [urgent(`poisoned: dies in ${duration(hero.poisoning.diesIn)}`)] : []),
    ...hero.diseases.map(({ name, diesIn, treated }) => ({
      text: `${name}${treated ? " (treated)" : ""}${diesIn === null ? "" : `: dies in ${duration(diesIn)}`}`,
      urgent: diesIn !== null,
      condition: name,
    })),
    ...hero.doses.map(({ remedy, bonus, until }) => ({
      text: `${remedy} +${bonus} for ${duration(until - minute)}`,
      urgent: false,
    })),
  ];
}

export function glance(hero: Hero, world: HeroWorld): Glance {
  const notes = countdowns(hero, world).map(({ text }) => text);
  if (!hero.dead) {
    if (isHurt(hero)) notes.push(`day ${hero.restDays} of 28; ${allowance(stageOf(hero), world.settings)}`);
    for (const { healer, spell } of hero.dailies)
      notes.push(`${spoken(spell)} each evening${healer ? ` from ${healer}` : ""}`);
    for (const [spell, casts] of Object.entries(hero.spells)) {
      if (casts > 0) notes.push(`${spoken(spell)}: ${castsLeft(hero, spell)} of ${casts} left`);
    }
  }
  return {
    status: conditionOf(hero, world),
    gauges: hero.dead ? [] : [{ kind: "bar", label: "hp", value: hero.hp, max: hero.maxHp }],
    notes,
  };
}

const freshness = ({ freshUntil }: Vials, minute: number): string =>
  freshUntil === null ? "keeps" : `good for ${duration(freshUntil - minute)} more`;

export const stockNotes = ({ vials, spent, minute }: HeroWorld): string[] => [
  ...vials.map((lot) => `${vialsSaid(lot)} (${freshness(lot, minute)})`),
  ...(spent > 0 ? [`${figure(spent)} gp spent`] : []),
];

/** The spells that tonight's orders would bring them, if nobody ahead in the queue is healed first. */
function spellsTonight(hero: Hero, { characters, settings }: HeroWorld): string[] {
  const queue = characters.flatMap((patient) => patient.dailies.map((order) => ({ patient, ...order })));
  const casters = new Map(characters.map((one) => [one.name, one]));
  const spells: string[] = [];
  for (const { patient, healer, spell } of queue.sort((a, b) => a.turn - b.turn)) {
    const caster = casters.get(healer ?? "");
    if (caster && cannotCast(caster, patient, spell, settings)) continue;
    if (caster) casters.set(caster.name, { ...caster, castToday: [...caster.castToday, spell] });
    if (patient.name === hero.name) spells.push(spoken(spell));
  }
  return spells;
}

function timesOver(spell: string, spells: readonly string[]): string {
  const casts = spells.filter((other) => other === spell).length;
  return casts > 1 ? `${spell} ×${casts}` : spell;
}

export function tonight(hero: Hero, world: HeroWorld): string {
  const { settings } = world;
  if (hero.dead) return "Dead.";
  const doom = doomOf(hero);
  if (doom && doom.diesIn <= untilDayEnds(world.minute))
    return `Dies of ${doom.name} in ${duration(doom.diesIn)}, unless saved.`;
  if (!isHurt(hero)) return "At full hit points.";

  const spells = hero.dailies.length > 0 ? spellsTonight(hero, world) : [];
  const hardestToday = exerts(hero, !isConscious(hero, settings)) ? hero.activity : hero.hardestToday;
  const bleeds = reopens(hero, settings) ? "Wounds reopen and bleed. " : "";
  const willBeBound =
    settings.autoBind &&
    hero.bleedsIn <= untilDayEnds(world.minute) &&
    world.characters.some((other) => other.place === hero.place && isConscious(other, settings));
  const why = lostDay({ ...hero, hardestToday, bleedsIn: willBeBound ? 0 : hero.bleedsIn }, settings);
  // A cure may move them into another week, so what follows it is not promised.
  if (spells.length > 0)
    return `${bleeds}${capital(list([...new Set(spells)].map((spell) => timesOver(spell, spells))))} in the evening${why ? "" : ", then a night's healing"}.`;
  if (why) return `${bleeds}No healing: ${why}.`;
  if (hero.restDays + 1 >= FOUR_WEEKS) return "Completes the four weeks, and is healed.";

  const care = careFor(hero, world.characters, settings);
  const gain = (underCare: boolean): number => Math.min(hero.maxHp - hero.hp, nightsGain(hero, underCare, settings));
  const regains = `Regains ${count(gain(care === "sure"), "hit point")}`;
  const healer = hero.care?.healer;
  if (care === "none") return `${regains}.`;
  if (care === "sure") return `${regains} under ${healer}'s care.`;
  return typeof care === "number"
    ? `${regains}, or ${gain(true)} if ${healer} rolls under ${care}.`
    : `${regains}: ${healer} is ${care}.`;
}

export function hindrance(hero: Hero, { settings }: HeroWorld): string | undefined {
  if (hero.dead) return "dead";
  const doom = doomOf(hero);
  if (doom) return `${doom.name} kills in ${duration(doom.diesIn)}, unless it is cured`;
  if (!isHurt(hero)) return undefined;
  if (hero.bleedsIn > 0) return "the wounds bleed until someone binds them";
  if (reopens(hero, settings)) return `${SAID[hero.activity]} reopens the wounds in week ${stageOf(hero)}`;
  return isTooHard(hero, hero.activity, settings)
    ? `${allowance(stageOf(hero), settings)}, not ${SAID[hero.activity]}`
    : undefined;
}
