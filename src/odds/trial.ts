import { HOUR } from "../core/clock.ts";
import type { Harm } from "../core/harms.ts";
import { actionOf } from "../core/moves.ts";
import type { Move } from "../core/ruleset.ts";
import { type Character, seatWithId, type World } from "../core/world.ts";
import type { State, States } from "../model/states.ts";
import { type Bedside, remediesOf, type Side } from "./bedside.ts";
import { after, type Branch, chanceOfGain, daysTried, meanOver, membersOf, merged, timeUntilFit } from "./course.ts";

export interface Course {
  /** The chance of being fit within so many `days`: 60, or more in a game of long steps. */
  fit: number;
  days: number;
  /** The chance of dying in that time, if there is any. */
  death?: number;
  /** The mean hours from the harm until then, when they are. Null if they never are. */
  hours: number | null;
}

export interface Remedy extends Course {
  /** What the healer does, each once. */
  moves: string[];
  /** That the first try gains anything over rest. */
  chance: number;
  /** It works by degrees, or only opens the way, so that chance says little. */
  isGradual?: true;
  /** The chance of being fit at once. */
  atOnce: number;
  /** On average: the patient's penalty that goes at once, what the healer pays, and the penalty that they take on. */
  penaltyRemoved: number;
  drain: number;
  healerPenalty: number;
}

export interface Tried {
  /** What the harm costs the patient in a fight. */
  penalty: number;
  rest: Course;
  /** Null where the healer can do nothing, or there is none. */
  magic: Remedy | null;
  medicine: Remedy | null;
  /** Magic, and then medicine for what is left. */
  both: Course;
}

export type Weighed = Tried & Pick<Harm, "group" | "label">;

/** Magic beside medicine, harm by harm. */
export interface Weighing {
  mage: string | null;
  doctor: string | null;
  patient: string;
  place: string;
  /** Medicine, after magic if the game has healers who use any. */
  sides: Side[];
  /** The game's words for `penalty`, and for `drain` if it has any. */
  units: { penalty: string; short: string; drain: string | null };
  harms: Weighed[];
}

/** Each of the ways that a harm can fall, by its share, as one. Where a side can do nothing, the patient rests. */
export function meanOfTried(ways: readonly (readonly [Tried, number])[]): Tried {
  const [[first]] = ways as [[Tried, number]];
  if (ways.length === 1) return first;
  const mean = (of: (one: Tried) => number | undefined): number =>
    ways.reduce((sum, [one, share]) => sum + share * (of(one) ?? 0), 0);
  const course = (key: Side | "rest" | "both"): Course => {
    const fit = mean((one) => (one[key] ?? one.rest).fit);
    const hours = mean((one) => (one[key] ?? one.rest).fit * ((one[key] ?? one.rest).hours ?? 0));
    const death = mean((one) => (one[key] ?? one.rest).death);
    return {
      fit: Math.min(1, fit),
      ...(death > 0 && { death }),
      days: first.rest.days,
      hours: fit > 0 ? hours / fit : null,
    };
  };
  const remedy = (side: Side): Remedy | null => {
    const moves = [...new Set(ways.flatMap(([one]) => one[side]?.moves ?? []))];
    const figures = (["chance", "atOnce", "penaltyRemoved", "drain", "healerPenalty"] as const).map((key) => [
      key,
      mean((one) => one[side]?.[key]),
    ]);
    return moves.length > 0
      ? {
          moves,
          ...(ways.some(([one]) => one[side]?.isGradual) && { isGradual: true }),
          ...course(side),
          ...Object.fromEntries(figures),
        }
      : null;
  };
  return {
    penalty: mean(({ penalty }) => penalty),
    rest: course("rest"),
    magic: remedy("magic"),
    medicine: remedy("medicine"),
    both: course("both"),
  };
}

/** One harm to one patient, and what each side makes of it, through every roll. */
export class Trial {
  private readonly states: States;
  private readonly healers: Bedside["healers"];
  private readonly hurt: World;
  private readonly seat: number;
  private readonly members: readonly State[];
  private readonly start: Branch[];

  constructor(states: States, { patient, healers }: Bedside, hurt: World) {
    this.states = states;
    this.healers = healers;
    this.hurt = hurt;
    this.seat = seatWithId(hurt.characters, patient.id);
    this.members = membersOf(states, hurt);
    this.start = [{ members: this.members, chance: 1 }];
  }

  tried(): Tried {
    const { start } = this;
    const remedy = (side: Side): Remedy | null =>
      this.movesOf(side).length > 0 ? this.remedyIn(side, this.given(side, start)) : null;
    return {
      penalty: this.penaltyOf(this.hurt.characters[this.seat] as Character),
      rest: this.courseOf(start),
      magic: remedy("magic"),
      medicine: remedy("medicine"),
      both: this.courseOf(this.given("medicine", this.given("magic", start)), "magic", "medicine"),
    };
  }

  /** What the mage does for each of a row of such patients, with no rest between them. */
  inARow(patients: number): Remedy[] {
    const { seat, members } = this;
    let waiting = this.start;
    return Array.from({ length: this.movesOf("magic").length > 0 ? patients : 0 }, () => {
      const branches = this.given("magic", waiting);
      waiting = merged(branches.map((one) => ({ ...one, members: one.members.with(seat, members[seat] as State) })));
      return this.remedyIn("magic", branches);
    });
  }

  private penaltyOf(one: Character): number {
    return this.states.ruleset.health.penalty(one, this.hurt.settings);
  }

  /** These sides go on giving those of their remedies that come back, and that no order keeps up. */
  private courseOf(branches: readonly Branch[], ...sides: Side[]): Course {
    const daily = sides.flatMap((side) =>
      this.movesOf(side).flatMap((move) =>
        move.help?.renewsAtDawn || move.help?.isScarce ? actionOf(move, this.healers[side]) : [],
      ),
    );
    const { fit, died, minutes } = timeUntilFit(this.states, branches, this.seat, daily);
    return {
      fit,
      ...(died > 0 && { death: died }),
      days: daysTried(this.states.ruleset),
      hours: fit > 0 ? minutes / HOUR : null,
    };
  }

  private movesOf(side: Side): Move[] {
    const { states, hurt } = this;
    const healer = this.healers[side];
    const moves = healer ? remediesOf(states.ruleset, hurt, hurt.characters[this.seat] as Character, healer, side) : [];
    return moves.filter((move) => states.tryAction(actionOf(move, healer), this.members, hurt.minute, () => {}));
  }

  private given(side: Side, from: Branch[]): Branch[] {
    const healer = this.healers[side];
    return this.movesOf(side).reduce((branches, move) => after(this.states, branches, actionOf(move, healer)), from);
  }

  private remedyIn(side: Side, branches: readonly Branch[]): Remedy {
    const { states, members, seat } = this;
    const healer = seatWithId(this.hurt.characters, (this.healers[side] as Character).id);
    const rise = (at: number, measure: (one: Character) => number): number =>
      meanOver(branches, (now) => measure((now[at] as State).character) - measure((members[at] as State).character));
    const penaltyOf = this.penaltyOf.bind(this);
    const atOnce = meanOver(branches, (now) => Number(now[seat]?.isFit));
    return {
      moves: this.movesOf(side).map(({ label }) => label),
      ...(this.movesOf(side).some(({ help }) => help?.prepares) && { isGradual: true }),
      chance: chanceOfGain(states, branches, members, seat),
      atOnce: Math.min(1, atOnce),
      ...this.courseOf(branches, side),
      penaltyRemoved: 0 - rise(seat, penaltyOf),
      drain: rise(healer, (one) => states.ruleset.harms.toll?.of(one) ?? 0),
      // Someone who heals themselves has one penalty, and its change is already counted.
      healerPenalty: healer === seat ? 0 : rise(healer, penaltyOf),
    };
  }
}
