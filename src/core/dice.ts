import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { dayOf } from "./clock.ts";
import { LIMITS } from "./limits.ts";
import { type Path, Refusal, refuse } from "./refusal.ts";
import { count, figure } from "./words.ts";

/** A roll that a rule asks for. */
export interface Roll {
  /** The action's field in which a table can type it. */
  field: "dice" | "check" | "save";
  count: number;
  sides: number;
  /** Whose roll it is and what for, as in "Doc's medicine test for Razor". */
  why: string;
  /** What one face adds to the total. Rules act on the total alone, so that the odds can merge rolls that act alike. */
  score?: (face: number) => number;
}

export interface Rolled {
  faces: readonly number[];
  total: number;
}

/** Rules do not know whether their dice are rolled, typed or enumerated. */
export interface Dice {
  roll(roll: Roll): Rolled;
}

export interface RollRecord extends Omit<Roll, "score"> {
  faces: readonly number[];
  typed: boolean;
}

export interface NeededRoll extends Omit<Roll, "score" | "field"> {
  minute: number;
  /** The action's field that takes it. */
  into: Roll["field"] | "rolls";
}

/** The table asked to roll its own dice, and has not given this roll yet. */
export class RollNeeded extends Refusal {
  override name = "RollNeeded";
  readonly roll: NeededRoll;

  constructor(roll: NeededRoll, given: number) {
    const next =
      roll.into === "rolls" ? `Roll ${given + 1}, on the night of day ${dayOf(roll.minute) - 1},` : "The next roll";
    const how =
      roll.into === "rolls" ? 'add the faces to rolls, as in rolls="4;1,2,5"' : `give the faces as ${roll.into}`;
    super(`${next} is ${roll.why}. Roll ${roll.count}d${roll.sides}, and ${how}.`);
    this.roll = roll;
  }
}

export const randomSeed = (): number => Math.floor(Math.random() * 1e9);

/** A generator's first state. Neighbouring seeds would give neighbouring rolls, so the seed is hashed. */
export function seeded(seed: number): number[] {
  let mixed = (seed | 0) ^ Math.imul(Math.floor(seed / 2 ** 32), 0x2c1b3c6d);
  return Array.from({ length: 4 }, () => {
    mixed = (mixed + 0x9e3779b9) | 0;
    let word = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
    word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
    return word ^ (word >>> 16);
  });
}

const totalOf = (faces: readonly number[], score: Roll["score"]): number =>
  faces.reduce((sum, face) => sum + (score ? score(face) : face), 0);

/** The rolls that came with an action. */
export interface TypedRolls {
  do?: string;
  dice?: readonly number[] | undefined;
  check?: number | undefined;
  save?: number | undefined;
  rolls?: readonly (readonly number[])[] | undefined;
  ask?: boolean | undefined;
}

/** The dice of one action: typed where the table gave them, and otherwise drawn from the world's generator. */
export class ActionDice implements Dice {
  private readonly world: { generator: readonly number[]; minute: number };
  private readonly typed: TypedRolls;
  private readonly record: RollRecord[] | undefined;
  private made = 0;

  /** Each roll is added to `record`, if there is one. */
  constructor(world: ActionDice["world"], typed: TypedRolls, record?: RollRecord[]) {
    this.world = world;
    this.typed = typed;
    this.record = record;
  }

  roll(roll: Roll): Rolled {
    const { field, count, sides, why } = roll;
    const given = this.given(roll);
    if (!given && this.typed.ask) {
      const into = this.typed.do === "wait" ? "rolls" : field;
      throw new RollNeeded({ count, sides, why, minute: this.world.minute, into }, this.made);
    }
    const faces = given ?? this.draw(roll);
    this.made++;
    if (this.record && this.made > LIMITS.entryRolls)
      refuse(`That is past the limit of ${figure(LIMITS.entryRolls)} rolls in one entry. Wait a shorter time.`);
    this.record?.push({ field, count, sides, why, faces, typed: given !== undefined });
    return { faces, total: totalOf(faces, roll.score) };
  }

  private given(roll: Roll): readonly number[] | undefined {
    const { rolls } = this.typed;
    const value = rolls ? rolls[this.made] : this.typed[roll.field];
    if (value === undefined) return undefined;
    // Percentile dice show 100 as 00.
    const faces = [value].flat().map((face) => (roll.sides === 100 && face === 0 ? 100 : face));
    mustFit(faces, roll, rolls ? ["rolls", this.made] : [roll.field]);
    return faces;
  }

  private draw(roll: Roll): number[] {
    const generator = xoroshiro128plusFromState(this.world.generator);
    const faces: number[] = [];
    while (faces.length < roll.count) faces.push(uniformInt(generator, 1, roll.sides));
    this.world.generator = generator.getState();
    return faces;
  }
}

function mustFit(faces: readonly number[], roll: Roll, path: Path): void {
  if (faces.length !== roll.count) {
    const apart =
      path[0] === "rolls" && faces.length > roll.count
        ? " Each roll is a list of its own: on a command line, part them with a semicolon."
        : "";
    const takes = count(roll.count, "die", "dice");
    refuse(`It takes ${takes} (${roll.count}d${roll.sides}) for ${roll.why}, not ${faces.length}.${apart}`, ...path);
  }
  const odd = faces.find((face) => face < 1 || face > roll.sides);
  if (odd !== undefined) refuse(`A d${roll.sides} cannot show ${odd}, in ${roll.why}.`, ...path);
}
