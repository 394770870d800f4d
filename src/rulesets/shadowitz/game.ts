import { named } from "../../core/names.ts";
import type { Distribution } from "../../search/chance.ts";
import type { Cast, Ending, Fall, Game, Kit, Position } from "../../search/game.ts";
import { drainIn, injuryFalls, landingIn, spellRolls, woundFalls } from "./cast-odds.ts";
import { drainClasses } from "./drain-classes.ts";
import { poolOf } from "./pool.ts";
import { type Injury, isDown, penaltyFor, type Runner, type RunnerWorld, type Sorcery } from "./runner.ts";
import type { Settings } from "./settings.ts";
import { baseDrain, boxFor, loweredTo, triedAfter, woundsAfter } from "./spell.ts";
import { BOXES, has, highest, landing, only, type Track } from "./track.ts";

// A position has a slot for each runner's wounds and marks, one for each mage's drain, and one for each injury.

const ALL = 2 ** BOXES - 1;
const slotOf = (wounds: Track, tried: Track): number => wounds | (tried << BOXES);
const woundsIn = (slot: number): Track => slot & ALL;
const triedIn = (slot: number): Track => slot >> BOXES;
const [GONE, TRIED, UNTRIED] = [0, 1, 2];

interface Mage {
  runner: Runner;
  sorcery: Sorcery;
  woundSlot: number;
  drainSlot: number;
  classOf(drain: Track, casts: number): Track;
}

interface Patient {
  runner: Runner;
  slot: number;
  injuries: { injury: Injury; slot: number }[];
  /** The mages who are with them. Empty if no cast on them could matter. */
  mages: Mage[];
  /** The most boxes that any of those can lower a wound by. */
  reach: number;
  /** Made as they are needed, by mage and then by box or injury. */
  casts: Heal[][];
}

interface Heal extends Cast {
  mage: Mage;
  patient: Patient;
  /** For an injury, the box whose drain it has. */
  box: number;
  injury: Injury | undefined;
  /** By pool, and the wounds below the box. */
  falls: Map<number, Distribution<number>>;
}

/** Which wounds and injuries to cast on today. After that the party rests. */
export class HealingGame implements Game<RunnerWorld, Heal> {
  private readonly world: RunnerWorld;
  private readonly settings: Settings;
  private readonly kit: Kit<RunnerWorld>;
  private readonly mages: Mage[] = [];
  private readonly patients: Patient[] = [];
  private readonly rolls = new Map<string, Distribution<number>>();
  /** Being down counts as rest, so for someone active a cure can slow recovery, and floors do not hold. */
  private readonly isMonotone: boolean;
  private readonly key: number[] = [];
  private readonly doctors: Set<string | undefined>;

  constructor(world: RunnerWorld, kit: Kit<RunnerWorld>) {
    const { settings, characters } = world;
    this.world = world;
    this.settings = settings;
    this.kit = kit;
    this.isMonotone = !characters.some((runner) => isDown(runner) && runner.activity !== "rest");
    this.doctors = new Set(characters.map(({ care }) => care?.healer));
    let slots = characters.length;
    characters.forEach((runner, woundSlot) => {
      if (!runner.sorcery) return;
      // A doctor's drain also matters after the casts, for as long as it takes to slide away.
      const look = this.doctors.has(runner.name) ? highest : (drain: Track): number => penaltyFor(drain, settings);
      const classOf = drainClasses(look, baseDrain(BOXES, settings));
      this.mages.push({ runner, sorcery: runner.sorcery, woundSlot, drainSlot: slots++, classOf });
    });
    characters.forEach((runner, slot) => {
      const matters = !runner.npc || runner.sorcery !== null || this.doctors.has(runner.name);
      const mages = this.mages.filter((mage) => matters && mage.runner.place === runner.place);
      kit.budget.spend(20 * mages.length);
      const injuries = runner.npc ? [] : runner.injuries.map((injury) => ({ injury, slot: slots++ }));
      const force = Math.max(0, ...mages.map(({ sorcery }) => sorcery.force));
      const reach = settings.oncePer === "box" && force > 0 ? BOXES : force;
      this.patients.push({ runner, slot, injuries, mages, reach, casts: mages.map(() => []) });
    });
  }

  positionOf({ characters }: RunnerWorld): Position {
    const position = characters.map(({ wounds, tried }) => slotOf(wounds, tried));
    for (const { woundSlot, drainSlot } of this.mages) position[drainSlot] = (characters[woundSlot] as Runner).drain;
    for (const { slot, injuries } of this.patients) {
      for (const { injury, slot: at } of injuries) {
        const now = named((characters[slot] as Runner).injuries, injury.name);
        position[at] = !now ? GONE : now.tried ? TRIED : UNTRIED;
      }
    }
    return position;
  }

  casts(position: Position): Heal[] {
    const casts: Heal[] = [];
    for (const patient of this.patients) {
      const slot = position[patient.slot] as number;
      const open = woundsIn(slot) & ~triedIn(slot);
      for (let box = highest(open); box > 0; box--) if (has(open, box)) this.offer(position, patient, box, casts);
      patient.injuries.forEach(({ slot }, at) => {
        if (position[slot] === UNTRIED) this.offer(position, patient, BOXES + 1 + at, casts);
      });
    }
    return casts;
  }

  fall(position: Position, cast: Heal): Fall {
    const { mage, box, injury } = cast;
    const slot = position[cast.patientSlot] as number;
    const track = position[mage.drainSlot] as number;
    const { outcomes, chances } = this.fallsOf(position, cast);
    const castsLeft = this.settings.oncePer === "box" ? BOXES + 1 : this.castsLeft(position) - 1;
    const casters: number[] = [];
    const patients: number[] = [];
    let drain = 0;
    for (let at = 0; at < outcomes.length; at++) {
      const to = landingIn(outcomes[at] as number);
      const taken = drainIn(outcomes[at] as number);
      drain += taken * (chances[at] as number);
      casters.push(mage.classOf(taken > 0 ? track | only(landing(track, taken)) : track, castsLeft));
      patients.push(injury ? (to === 0 ? GONE : TRIED) : this.slotAfter(slot, box, to));
    }
    return { chances, casters, patients, drain };
  }

  mustCast(): undefined {}

  sleep(): void {}

  ending(position: Position): Ending {
    return this.resting(position, false);
  }

  /** As if every cast that is left went as well as it can, and cost no drain. */
  floor(position: Position): number {
    return this.isMonotone ? this.resting(position, true).cost : 0;
  }

  readonly habits = [
    (position: Position): Heal | undefined => this.pick(position, ({ box }) => box),
    // The top wound of whoever is furthest from fit, or a lower one of theirs if the top has nowhere to go.
    (position: Position): Heal | undefined =>
      this.pick(position, ({ patient, box, injury }) => {
        const slot = position[patient.slot] as number;
        const top = highest(woundsIn(slot));
        if (injury) return 1;
        if (has(triedIn(slot), top)) return 0;
        const isBlocked = loweredTo(woundsIn(slot), top, Math.min(2, patient.reach)) === top;
        const nights = top / Math.max(1, patient.runner.endurance);
        return (isBlocked ? box === top - 1 : box === top) ? 1 + nights + top : 0;
      }),
  ] as const;

  /** The cast that scores highest above 0, by the mage with the most dice. */
  private pick(position: Position, score: (cast: Heal) => number): Heal | undefined {
    let best: Heal | undefined;
    let most = 0;
    const casts = this.casts(position);
    this.kit.budget.spend(casts.length + this.patients.length);
    for (const cast of casts) {
      const scored = score(cast);
      if (
        scored > most ||
        (best && scored === most && this.poolFor(position, cast.mage) > this.poolFor(position, best.mage))
      ) {
        best = cast;
        most = scored;
      }
    }
    return best;
  }

  /** Adds each mage's cast on a target: a box, or past the boxes an injury. */
  private offer(position: Position, patient: Patient, target: number, casts: Heal[]): void {
    for (let at = 0; at < patient.mages.length; at++) {
      const mage = patient.mages[at] as Mage;
      const { downFromDrain, downFromWounds } = mage.runner;
      if (downFromDrain || (downFromWounds && has(position[mage.woundSlot] as number, BOXES))) continue;
      const known = patient.casts[at] as Heal[];
      known[target] ??= this.castOn(mage, patient, target);
      if (this.isSafe(position, known[target])) casts.push(known[target]);
    }
  }

  private castOn(mage: Mage, patient: Patient, target: number): Heal {
    this.kit.budget.spend(150);
    const { injury, slot = patient.slot } = patient.injuries[target - BOXES - 1] ?? {};
    const names = { healer: mage.runner.name, patient: patient.runner.name };
    return {
      casterSlot: mage.drainSlot,
      patientSlot: slot,
      action: { do: "heal", ...names, ...(injury ? { injury: injury.name } : { box: target }) },
      said: `${names.healer} heals ${names.patient}'s ${injury?.name ?? `box ${target}`}`,
      mage,
      patient,
      box: injury ? boxFor(injury.level, this.settings) : target,
      injury,
      falls: new Map(),
    };
  }

  /** Whether no roll can leave drain that finds no box. */
  private isSafe(position: Position, cast: Heal): boolean {
    const track = position[cast.mage.drainSlot] as number;
    if (!has(track, BOXES)) return true;
    return this.fallsOf(position, cast).outcomes.every((one) => drainIn(one) === 0 || landing(track, drainIn(one)) > 0);
  }

  private poolFor(position: Position, { sorcery, woundSlot, drainSlot }: Mage): number {
    const filled = woundsIn(position[woundSlot] as number) | (position[drainSlot] as number);
    return poolOf(sorcery, penaltyFor(filled, this.settings), 0, this.settings);
  }

  private fallsOf(position: Position, { mage, patient, box, injury, falls }: Heal): Distribution<number> {
    const pool = this.poolFor(position, mage);
    const { sorcery } = mage;
    // Only the boxes that the spell can reach can be in the way.
    const below = injury
      ? 0
      : woundsIn(position[patient.slot] as number) & (only(box) - only(Math.max(1, box - sorcery.force)));
    const key = (pool << BOXES) | below;
    let found = falls.get(key);
    if (!found) {
      const rollsKey = `${mage.drainSlot} ${pool} ${Math.floor(patient.runner.essence)}`;
      let rolls = this.rolls.get(rollsKey);
      if (!rolls) {
        rolls = spellRolls(sorcery, pool, patient.runner.essence, this.settings);
        this.kit.budget.spend(pool * rolls.outcomes.length);
        this.rolls.set(rollsKey, rolls);
      }
      this.kit.budget.spend(rolls.outcomes.length);
      found = injury
        ? injuryFalls(rolls, injury.level, sorcery.force, this.settings)
        : woundFalls(rolls, below | only(box), box, sorcery.force, this.settings);
      falls.set(key, found);
    }
    return found;
  }

  private slotAfter(slot: number, box: number, to: number): number {
    return slotOf(woundsAfter(woundsIn(slot), box, to), triedAfter(triedIn(slot), box, to, this.settings));
  }

  private castsLeft(position: Position): number {
    let casts = 0;
    for (const { slot, injuries } of this.patients) {
      for (let open = woundsIn(position[slot] as number) & ~triedIn(position[slot] as number); open; open &= open - 1)
        casts++;
      for (const injury of injuries) if (position[injury.slot] === UNTRIED) casts++;
    }
    return casts;
  }

  /** Rest depends only on each track's highest box, and on which injuries are left. */
  private resting(position: Position, atBest: boolean): Ending {
    const { key } = this;
    for (const { slot, reach } of this.patients) {
      const wounds = woundsIn(position[slot] as number);
      const fixed = highest(wounds & triedIn(position[slot] as number));
      key[slot] = atBest ? Math.max(fixed, highest(wounds) - reach) : highest(wounds);
    }
    for (const { drainSlot, runner } of this.mages) {
      key[drainSlot] = this.doctors.has(runner.name) ? highest(position[drainSlot] as number) : 0;
    }
    for (const { injuries, reach } of this.patients) {
      for (const { slot } of injuries) {
        key[slot] = position[slot] === GONE || (atBest && reach > 0 && position[slot] === UNTRIED) ? GONE : TRIED;
      }
    }
    return this.kit.resting(key, this.worldAtKey);
  }

  private readonly worldAtKey = (): RunnerWorld => {
    const { key } = this;
    const characters = this.patients.map(({ runner, slot, injuries }) => ({
      ...runner,
      wounds: only(key[slot] as number),
      downFromWounds: runner.downFromWounds && key[slot] === BOXES,
      injuries: injuries.flatMap(({ injury, slot }) => (key[slot] === GONE ? [] : injury)),
    }));
    for (const { woundSlot, drainSlot, runner } of this.mages) {
      if (this.doctors.has(runner.name)) (characters[woundSlot] as Runner).drain = only(key[drainSlot] as number);
    }
    return { ...this.world, characters };
  };
}
