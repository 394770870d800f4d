import { named, seatOf } from "../../core/names.ts";
import { forgetToday, type Party } from "../../core/party.ts";
import { count, spoken } from "../../core/words.ts";
import { castsLeft, cure, spend } from "./cures.ts";
import { competencyOf, rollCheck } from "./healers.ts";
import { type Daily, type Hero, type HeroWorld, isConscious, isHealer, isHurt, type Scene, statusOf } from "./hero.ts";
import { afterGain, hpChange, hpSaid, startAfresh } from "./hit-points.ts";
import type { Settings } from "./settings.ts";
import { bonusDue, FOUR_WEEKS, lostDay, nightsGain, weekOf } from "./weeks.ts";

/** Why a caster cannot cast this on the patient now, if they cannot. */
export function cannotCast(caster: Hero, patient: Hero, spell: string, settings: Settings): string | undefined {
  if (!isConscious(caster, settings)) return `is ${statusOf(caster, settings)}`;
  if (caster.place !== patient.place) return "is elsewhere";
  return castsLeft(caster, spell) === 0 ? "has no cast of it left today" : undefined;
}

function castAsOrdered(scene: Scene, hero: Hero, turn: number): void {
  const { spell, healer } = hero.dailies.find((order) => order.turn === turn) as Daily;
  cure(scene, hero, spell, healer);
}

function eveningCasts({ world, journal }: Scene, party: Party<HeroWorld>): void {
  const { members } = party;
  const orders: [seat: number, order: Daily][] = [];
  for (let seat = 0; seat < members.length; seat++) {
    for (const order of (members[seat] as Hero).dailies) orders.push([seat, order]);
  }
  for (const [seat, { turn, healer, spell }] of orders.sort(([, a], [, b]) => a.turn - b.turn)) {
    const patient = members[seat] as Hero;
    if (!isHurt(patient)) continue;
    if (healer !== null) {
      const casterSeat = seatOf(members, healer);
      const why = cannotCast(members[casterSeat] as Hero, patient, spell, world.settings);
      if (why) {
        const text = (): string => `${patient.name} goes without the evening's ${spoken(spell)}: ${healer} ${why}.`;
        journal?.daily("daily-skipped", [patient, healer], { like: `${turn} ${why}` }, text);
        continue;
      }
      party.apply(casterSeat, spend, spell);
    }
    party.apply(seat, castAsOrdered, turn);
  }
}

/** Tonight's care: sure, a check under this number, or none, and why. */
export type Care = "sure" | number | "none" | "elsewhere" | "unconscious" | "dead" | "untrained";

export function careFor(patient: Hero, party: readonly Hero[], settings: Settings): Care {
  const healer = patient.care && named(party, patient.care.healer);
  if (!healer) return "none";
  const status = statusOf(healer, settings);
  if (status !== "conscious") return status;
  if (healer.place !== patient.place) return "elsewhere";
  if (!isHealer(healer, settings)) return "untrained";
  return patient.care?.difficult ? competencyOf(healer, settings) : "sure";
}

function loseDay({ world, journal }: Scene, hero: Hero, why: string): void {
  const lost = world.settings.lostDay === "restart" ? hero.restDays + hero.easedDays : 0;
  if (world.settings.lostDay === "restart") startAfresh(hero);
  journal?.daily("lost-day", [hero], { like: why + lost }, () => {
    const count =
      lost > 0 ? `The four weeks restart, from day ${lost} back to 0` : `Recovery stays at day ${hero.restDays} of 28`;
    return `${hero.name} regains nothing: ${why}. ${count}.`;
  });
}

function recover(scene: Scene, hero: Hero, care: Care): void {
  const { world, journal } = scene;
  const { settings } = world;
  const healer = hero.care?.healer;
  const check = typeof care === "number" ? rollCheck(scene, care, healer ?? "", hero.name) : undefined;
  const underCare = check?.passed ?? care === "sure";
  const bonus = bonusDue(hero, settings);
  const gain = nightsGain(hero, underCare, settings);
  const before = hero.hp;
  if (bonus > 0) hero.paidWeek = weekOf(hero.restDays);
  hero.restDays++;
  const isOver = hero.restDays >= FOUR_WEEKS;
  hero.hp = isOver ? hero.maxHp : Math.min(hero.maxHp, before + gain);

  if (journal) {
    const detail = { tone: "good", change: hpChange(before, hero) } as const;
    if (isOver) {
      const text = `${hero.name} completes the four weeks, which restore everything: ${hpSaid(before, hero)}.`;
      journal.say("four-weeks", [hero], text, detail);
    } else {
      journal.daily(
        "rest",
        [hero, healer],
        { ...detail, like: `${gain} ${bonus} ${underCare} ${care}` },
        ({ from, days }) => {
          const checked = !check
            ? ""
            : days === 1
              ? ` (${check.said})`
              : ` (each check ${underCare ? "" : "not "}under ${care})`;
          let how = underCare ? ` under ${healer}'s care${checked}` : "";
          if (!underCare && healer)
            how = check ? `, though ${healer}'s care fails${checked},` : ` without ${healer}, who is ${care},`;
          const rate = `${count(gain, "hit point")}${days > 1 ? " a day" : ""}${bonus ? ", with the week's Constitution bonus" : ""}`;
          return `${hero.name} rests${how} for ${rate}: ${hpSaid(from as number, hero)}, day ${hero.restDays} of 28.`;
        },
      );
    }
  }
  afterGain(scene, hero, before);
}

const NO_CASTS: readonly string[] = [];

export function night(scene: Scene, hero: Hero, care: Care): void {
  if (!hero.dead && isHurt(hero)) {
    const why = lostDay(hero, scene.world.settings);
    if (why) loseDay(scene, hero, why);
    else recover(scene, hero, care);
  }
  forgetToday(hero);
  hero.bound = false;
  hero.castToday = NO_CASTS;
  hero.dosedToday = false;
  hero.advancedToday = false;
  hero.aidedToday = false;
  hero.laidHandsToday = false;
  hero.preparedToday = 0;
}

function recoverAll({ world }: Scene, party: Party<HeroWorld>): void {
  // Every healer's condition is read before anyone recovers.
  const cares = party.members.map((member) => careFor(member, party.members, world.settings));
  for (let seat = 0; seat < cares.length; seat++) party.apply(seat, night, cares[seat] as Care);
}

export function endDay(scene: Scene, party: Party<HeroWorld>): void {
  eveningCasts(scene, party);
  recoverAll(scene, party);
}
