import { DAY } from "../../core/clock.ts";
import { named } from "../../core/names.ts";
import { finishDay } from "../../core/party.ts";
import { isCounted } from "../../core/ruleset.ts";
import { spoken } from "../../core/words.ts";
import type { Chooser } from "../../search/chance.ts";
import type { Cast, Ending, Fall, Game, Kit, Position } from "../../search/game.ts";
import { NO_DICE } from "../../search/recovery.ts";
import { type State, States, TabledParty } from "../../search/states.ts";
import { castsADay, castsLeft, cure, PURGES, purge, spend } from "./cures.ts";
import { formulaOf, meanOf } from "./formula.ts";
import { type Hero, type HeroWorld, isConscious, isHurt, type Scene } from "./hero.ts";
import { type Case, Hopes, MOST_CASTS, MOST_NIGHTS } from "./hopes.ts";
import { doomOf } from "./hours.ts";
import { ANY_TIME, BEDTIME, EVENING, Likeness } from "./likeness.ts";
import { careFor } from "./night.ts";
import { isCalm, isHarmless, isSteady, standIn } from "./steady.ts";
import { FOUR_WEEKS, nightsGain } from "./weeks.ts";

// A position has each hero's state, and then the day: 0 for now, and d for the evening before the d-th day's end.

interface Spell extends Cast {
  spell: string;
  isPurge: boolean;
}

/** One caster's one spell, with a cast for each patient in the place. */
interface Slot {
  seat: number;
  spell: string;
  isPurge: boolean;
  casts: Spell[];
  /** The casts left, by the caster's state. */
  left: number[];
}

const isUrgent = (hero: Hero, spell: string): boolean =>
  spell === "neutralize-poison" ? hero.poisoning !== null : hero.diseases.some(({ diesIn }) => diesIn !== null);

/** Who gets each of the party's spells, today and every evening after. */
export class CuringGame implements Game<HeroWorld, Spell> {
  private readonly kit: Kit<HeroWorld>;
  private readonly world: HeroWorld;
  private readonly states: States<HeroWorld>;
  private readonly party: TabledParty<HeroWorld>;
  private readonly size: number;
  private readonly counted: number[];
  /** Purges first, and then the strongest cures. */
  private readonly slots: Slot[];
  /** Everyone rests, so that more hit points are never worse. */
  private readonly isMonotone: boolean;
  private readonly hopes: Hopes;
  private readonly likeness: Likeness;
  private readonly cases: Case[];
  /** The cases whose state matters to nobody else: they cast nothing, and stay conscious. */
  private readonly bystanders: Case[];
  private readonly castsADay: number;
  private readonly wholeDay: Scene;
  private readonly daytime: Scene;

  constructor(actual: HeroWorld, kit: Kit<HeroWorld>) {
    const { ruleset } = kit;
    const world = this.planned(ruleset.model.simplified(actual));
    const { characters, settings } = world;
    this.kit = kit;
    this.world = world;
    this.size = characters.length;
    this.states = new States(ruleset, world, kit.budget);
    this.party = new TabledParty(this.states, this.size, false);
    this.counted = characters.flatMap((hero, seat) => (isCounted(ruleset, hero) ? seat : []));
    this.isMonotone = characters.every(isCalm);
    this.wholeDay = { ruleset, world: { ...world }, dice: NO_DICE };
    this.daytime = { ...this.wholeDay, ruleset: { ...ruleset, endDay: () => {} } };

    const strength = ({ isPurge, spell }: Slot): number =>
      isPurge ? 1e6 : meanOf(formulaOf(settings.spells[spell] as string));
    const slots = characters.flatMap((caster, seat) =>
      Object.keys(caster.spells).map((spell) => {
        const isPurge = PURGES.includes(spell);
        const casts = characters.flatMap((patient, patientSlot) => {
          if (patient.place !== caster.place || !(isPurge ? isUrgent(patient, spell) : isHurt(patient))) return [];
          const action = { do: "cast", healer: caster.name, patient: patient.name, spell };
          const said = `${caster.name} casts ${spoken(spell)} on ${patient.name}`;
          return { casterSlot: seat, patientSlot, action, said, spell, isPurge };
        });
        kit.budget.spend(characters.length + 100 * casts.length);
        return { seat, spell, isPurge, casts, left: [] };
      }),
    );
    this.slots = slots.filter(({ casts }) => casts.length > 0).sort((a, b) => strength(b) - strength(a));

    const cures = this.slots.filter(({ isPurge }) => !isPurge);
    this.hopes = new Hopes(this.states);
    this.castsADay = cures.reduce((sum, { seat, spell }) => sum + castsADay(characters[seat] as Hero, spell), 0);
    this.cases = this.counted.flatMap((seat) => {
      const hero = characters[seat] as Hero;
      const healer = hero.care && named(characters, hero.care.healer);
      if (!isHurt(hero) || !isCalm(hero) || doomOf(hero) || (healer && !standIn(healer, world))) return [];
      const spells = cures.filter(({ seat }) => characters[seat]?.place === hero.place).map(({ spell }) => spell);
      return { seat, care: careFor(hero, characters, settings), spells: [...new Set(spells)] };
    });
    this.likeness = new Likeness(this.states);
    this.bystanders = this.cases.filter(
      ({ seat }) => isSteady(characters[seat] as Hero, world) && !this.slots.some((slot) => slot.seat === seat),
    );
  }

  /** The plan takes the place of daily orders, and wastes no cure on an npc who is in no danger. */
  private planned(world: HeroWorld): HeroWorld {
    const characters = world.characters.map((hero) => ({
      ...((hero.npc && standIn(hero, world)) || hero),
      dailies: [],
    }));
    return { ...world, characters };
  }

  positionOf(world: HeroWorld): Position {
    const { characters } = this.planned(this.kit.ruleset.model.simplified(world));
    return [...characters.map((hero) => this.states.of(hero).id), 0];
  }

  casts(position: Position): Spell[] {
    const casts: Spell[] = [];
    if (this.isOver(position)) return casts;
    for (const slot of this.slots) {
      if (casts[0]?.isPurge && !slot.isPurge) break;
      if (!this.isReady(position, slot)) continue;
      for (const cast of slot.casts) if (this.isWanted(position, cast)) casts.push(cast);
    }
    const diesIn = (cast: Spell): number => doomOf(this.heroAt(position, cast.patientSlot))?.diesIn ?? 0;
    return casts[0]?.isPurge ? casts.sort((a, b) => diesIn(a) - diesIn(b)) : casts;
  }

  fall(position: Position, { casterSlot, patientSlot, spell, isPurge }: Spell): Fall {
    const { states } = this;
    const caster = states.after(this.stateAt(position, casterSlot), spend, spell).outcomes[0] as State<HeroWorld>;
    const patient = patientSlot === casterSlot ? caster : this.stateAt(position, patientSlot);
    const { outcomes, chances } = states.after(patient, isPurge ? purge : cure, spell);
    return { chances, casters: outcomes.map(() => caster.id), patients: outcomes.map(({ id }) => id), drain: 0 };
  }

  mustCast(position: Position, casts: readonly Spell[]): "urgent" | "no worse" | undefined {
    if (casts[0]?.isPurge) return "urgent";
    if (!this.isMonotone) return undefined;
    const { settings } = this.world;
    for (const { patientSlot, spell } of casts)
      if (isHarmless(this.heroAt(position, patientSlot), spell, settings)) return "no worse";
    return undefined;
  }

  ending(position: Position): Ending | undefined {
    const day = position[this.size] as number;
    if (this.isFit(position)) return this.kit.fitOn(day);
    return this.isOver(position) ? this.kit.fitOn(Number.POSITIVE_INFINITY) : undefined;
  }

  sleep(position: Position, chooser: Chooser): void {
    const { party, wholeDay, daytime, size } = this;
    party.seat(position, chooser);
    if (position[size] === 0) {
      wholeDay.world.minute = this.world.minute;
      finishDay(wholeDay, party);
      position[size] = 1;
    } else {
      wholeDay.world.minute = DAY;
      wholeDay.ruleset.endDay(wholeDay, party);
    }
    if (this.isFit(position)) return;
    position[size] = (position[size] as number) + 1;
    this.purgeAtDawn(position);
    daytime.world.minute = 0;
    finishDay(daytime, party);
  }

  /** A deadline does not wait for the evening. */
  private purgeAtDawn(position: Position): void {
    while (this.slots[0]?.isPurge) {
      const purges = this.casts(position).filter(({ isPurge }) => isPurge);
      const cast = purges.find(({ patientSlot }) => this.counted.includes(patientSlot)) ?? purges[0];
      if (!cast) return;
      this.party.apply(cast.casterSlot, spend, cast.spell);
      this.party.apply(cast.patientSlot, purge, cast.spell);
    }
  }

  merge(position: Position): void {
    let time = position[this.size] === 0 ? ANY_TIME : BEDTIME;
    for (const slot of this.slots) if (time === BEDTIME && this.left(position, slot) > 0) time = EVENING;
    for (const patient of this.bystanders) {
      position[patient.seat] = this.likeness.of(patient, position[patient.seat] as number, time);
    }
  }

  floor(position: Position): number {
    const ending = this.ending(position);
    if (ending) return ending.cost;
    const today = position[this.size] as number;
    let casts = 0;
    for (const slot of this.slots) if (!slot.isPurge) casts += this.left(position, slot);
    let floor = 0;
    let hoped = 0;
    for (let day = today; hoped < 1 - 1e-14; day++) {
      if (day > Math.max(1, today)) casts += this.castsADay;
      const nights = today === 0 ? day : day - today + 1;
      const isBeyond = nights > MOST_NIGHTS || casts > MOST_CASTS || day > this.kit.days || hoped > 0.999;
      const hope = isBeyond ? 1 : this.hopes.ofAll(this.cases, position, nights, casts);
      floor += (hope - hoped) * this.kit.fitOn(day).cost;
      hoped = hope;
      this.kit.budget.spend(this.cases.length);
    }
    return floor;
  }

  readonly habits = [
    (position: Position): Spell | undefined => this.pick(position, (hero) => hero.maxHp - hero.hp),
    // Whoever has the most days to go. A first dose is worth more than a second, and gains a week.
    (position: Position): Spell | undefined =>
      this.pick(position, (hero) => {
        const { settings } = this.world;
        const nights = (hero.maxHp - hero.hp) / Math.max(0.1, nightsGain(hero, hero.care !== null, settings));
        const daysLeft = isCalm(hero) ? Math.min(nights, FOUR_WEEKS - hero.restDays) : nights + FOUR_WEEKS;
        return (hero.dosedToday ? 0.6 : 1) * daysLeft + nights / 100 + (isSteady(hero, this.world) ? 0 : 2);
      }),
  ] as const;

  /** The first spell that is ready, on the patient who scores highest. */
  private pick(position: Position, score: (patient: Hero) => number): Spell | undefined {
    if (this.isOver(position)) return undefined;
    this.kit.budget.spend(this.slots.length + this.size);
    for (const slot of this.slots) {
      let best: Spell | undefined;
      let most = Number.NEGATIVE_INFINITY;
      for (const cast of this.isReady(position, slot) ? slot.casts : []) {
        if (!this.isWanted(position, cast)) continue;
        const patient = this.heroAt(position, cast.patientSlot);
        const scored = cast.isPurge ? -(doomOf(patient)?.diesIn ?? 0) : score(patient);
        if (scored <= most) continue;
        best = cast;
        most = scored;
      }
      if (best) return best;
    }
    return undefined;
  }

  private stateAt(position: Position, seat: number): State<HeroWorld> {
    return this.states.all[position[seat] as number] as State<HeroWorld>;
  }

  private heroAt(position: Position, seat: number): Hero {
    return this.stateAt(position, seat).character;
  }

  private left(position: Position, slot: Slot): number {
    const id = position[slot.seat] as number;
    slot.left[id] ??= castsLeft(this.heroAt(position, slot.seat), slot.spell);
    return slot.left[id];
  }

  private isReady(position: Position, slot: Slot): boolean {
    return this.left(position, slot) > 0 && isConscious(this.heroAt(position, slot.seat), this.world.settings);
  }

  private isWanted(position: Position, { patientSlot, spell, isPurge }: Spell): boolean {
    const patient = this.heroAt(position, patientSlot);
    return !patient.dead && (isPurge ? isUrgent(patient, spell) : isHurt(patient));
  }

  private isFit(position: Position): boolean {
    for (const seat of this.counted) if (!this.stateAt(position, seat).isFit) return false;
    return true;
  }

  /** Too late to be fit in time, or at all. */
  private isOver(position: Position): boolean {
    for (const seat of this.counted) if (this.stateAt(position, seat).isDead) return true;
    return (position[this.size] as number) > this.kit.days;
  }
}
