import { countdown, duration } from "../../core/clock.ts";
import type { Calendar, Card, Display, Note } from "../../core/display.ts";
import { namesOf } from "../../core/names.ts";
import { capital } from "../../core/words.ts";
import { SAID, withId } from "../../core/world.ts";
import { bedsShown } from "../../mechanics/care.ts";
import { dailyNotes } from "../../mechanics/daily-casts.ts";
import { hpBar, hpGain, isHurt, type Status, statusOf } from "../../mechanics/hit-points.ts";
import { slotsShown } from "../../mechanics/spell-slots.ts";
import { reopens } from "./bleeding.ts";
import { doomOf, type Hero, type HeroWorld, isFit, isGrave, isOut, type Vials } from "./hero.ts";
import { vialsSaid } from "./medicines.ts";
import { subjects } from "./settings.ts";
import { allowance, isTooHard, limitIn, stageOf, tooHardSaid } from "./weeks.ts";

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

const report = (hero: Hero, { settings }: HeroWorld): HeroReport => ({
  name: hero.name,
  place: hero.place,
  status: statusOf(hero, isOut(hero, settings)),
  hp: hero.hp,
  maxHp: hero.maxHp,
  restDays: hero.restDays,
  bleeding: hero.bleedsIn > 0,
  poisoned: hero.poisoning !== null,
  diseases: namesOf(hero.diseases),
});

function conditionOf(hero: Hero, { settings }: HeroWorld): string {
  if (isOut(hero, settings)) return statusOf(hero, true);
  if (hero.bleedsIn > 0) return "bleeding";
  if (isHurt(hero)) return "hurt";
  return isFit(hero) ? "fit" : doomOf(hero) ? "gravely ill" : "ill";
}

function weeksShown(hero: Hero, { settings }: HeroWorld): Calendar {
  const stage = stageOf(hero);
  return {
    kind: "calendar",
    weeks: [1, 2, 3, 4].map((week) => ({ label: limitIn(week, settings), isNow: week === stage })),
    daysDone: hero.restDays,
    legend: `${hero.restDays} of 28 days done; ${allowance(stage, settings)}`,
  };
}

function notesOn({ bleedsIn, poisoning, diseases, doses, dosedToday, care }: Hero, { characters }: HeroWorld): Note[] {
  const notes: Note[] = [];
  if (bleedsIn > 0) notes.push({ text: `bleeding: next loss in ${duration(bleedsIn)}`, kind: "danger" });
  if (poisoning)
    notes.push({ text: `poisoned: dies in ${duration(poisoning.diesIn)}`, kind: "danger", condition: "poison" });
  for (const { name, diesIn, treated, disabling } of diseases) {
    const fate = diesIn !== null ? `: dies in ${duration(diesIn)}` : disabling ? ": not fit until it ends" : "";
    const text = `${name}${treated ? " (treated)" : ""}${fate}`;
    notes.push({ text, condition: name, ...(diesIn !== null && { kind: "danger" }) });
  }
  for (const { remedy, bonus, lasts } of doses) notes.push({ text: `${remedy} +${bonus} for ${duration(lasts)}` });
  if (dosedToday) notes.push({ text: "another cure or potion today heals less" });
  if (care?.difficult && !withId(characters, care.healer)?.dead) notes.push({ text: "a difficult case" });
  return notes;
}

function summaryOf(hero: Hero, { settings }: HeroWorld): string[] {
  const doom = doomOf(hero);
  const week = stageOf(hero);
  const limit = limitIn(week, settings);
  const said = [
    doom && `${doom.name}: dies in ${countdown(doom.diesIn, settings.roundMinutes)}`,
    isOut(hero, settings) && statusOf(hero, true),
    hero.bleedsIn > 0 && "bleeding",
    isHurt(hero) && `week ${week}: ${limit === "rest" ? "rest only" : `up to ${SAID[limit]}`}`,
    ...namesOf(hero.diseases).filter((name) => name !== doom?.name),
  ].filter((part) => typeof part === "string");
  return said.length > 0 ? said : ["fit"];
}

function card(hero: Hero, world: HeroWorld): Card {
  const head = { subtitle: `${capital(hero.class)} ${hero.level}`, status: conditionOf(hero, world) };
  if (hero.dead) return { ...head, gauges: [], notes: [] };
  const gauges = [
    hpBar(hero),
    ...(isHurt(hero) ? [weeksShown(hero, world)] : []),
    ...slotsShown(hero),
    ...bedsShown(hero, world),
  ];
  return {
    ...head,
    summary: summaryOf(hero, world),
    gauges,
    notes: [...notesOn(hero, world), ...dailyNotes(hero, world)],
  };
}

function hindrance(hero: Hero, { settings }: HeroWorld): string | undefined {
  if (hero.dead) return "dead";
  const doom = doomOf(hero);
  if (doom) return `${doom.name} kills in ${duration(doom.diesIn)}, unless it is cured`;
  const illness = hero.diseases.find(isGrave);
  if (illness) return `${illness.name} lasts until a save or a spell ends it`;
  if (!isHurt(hero)) return undefined;
  // What binding keeps shut today opens again tomorrow.
  if (reopens({ ...hero, bound: false, bleedsIn: 0 }, settings)) {
    return `${SAID[hero.activity]} reopens the wounds in week ${stageOf(hero)}, and they bleed`;
  }
  if (hero.bleedsIn > 0) return "the wounds bleed until someone binds them";
  return isTooHard(hero, hero.activity, settings) ? tooHardSaid(hero, hero.activity, settings) : undefined;
}

const freshness = ({ freshUntil }: Vials, minute: number): string =>
  freshUntil === null ? "keeps" : `good for ${duration(freshUntil - minute)} more`;

export const display: Partial<Display<HeroWorld>> = {
  blurb: "Four weeks to heal. Wounds that reopen on the road, a healer's six beds, poison, disease and fresh herbs.",
  exampleLine: "Maud, cleric 5, 14/22, int 13, CLW 2",
  essentials: ["place", "maxHp", "hp", "class", "level", "con", "int", "wis", "spells"],
  subjects,
  card,
  report,
  tracked: ({ hp }) => ({ hp }),
  gain: hpGain,
  hindrance,
  wants: (hero) => (hero.diseases.some(isGrave) ? "a cure" : hero.activity === "rest" ? "binding" : "rest"),
  stores: ({ vials, minute }) => ({
    notes: vials.map((lot) => `${vialsSaid(lot)} (${freshness(lot, minute)})`),
    fields: { vials },
  }),
};
