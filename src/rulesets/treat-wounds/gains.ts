import { each } from "../../core/chance.ts";
import { formulaOf, spreadOf } from "../../mechanics/formula.ts";
import type { Pathfinder } from "./character.ts";
import {
  ATTEMPTS,
  type Attempt,
  addedHealing,
  CRITICAL_FAILURE,
  degreeChances,
  diceFor,
  isOpenTo,
  type Skill,
} from "./check.ts";
import type { Settings } from "./settings.ts";

/** A figure for each number of hit points that a patient may be short, from 0. The higher, the better. */
export type Table = Float64Array;

/** For each shortfall, a mean and the attempt that gives it. */
export interface Best {
  means: Table;
  attempts: Attempt[];
}

/** One healer's checks on one patient, as arithmetic on tables. Nothing is lost past a table's end. */
export class Gains {
  readonly skill: Skill;
  /** Without the hour. */
  readonly attempts: readonly Attempt[];
  /** No cut and no critical failure takes anything. */
  private readonly isHarmless: boolean;
  /** The shortfall at which they are unconscious, and are not cut. */
  private readonly outAt: number;
  private readonly patient: Pathfinder;
  private readonly settings: Settings;

  constructor(skill: Skill, patient: Pathfinder, settings: Settings, { isHarmless = false, outAt = -1 } = {}) {
    this.outAt = outAt;
    this.isHarmless = isHarmless;
    this.skill = skill;
    this.patient = patient;
    this.settings = settings;
    this.attempts = ATTEMPTS.filter((one) => !one.hour && isOpenTo(skill, one, settings));
  }

  /**
   * The best mean of a table after one check. If there is a table for after the full hour,
   * a success has whichever is better.
   */
  best(after: Table, afterHour?: Table): Best {
    const means = new Float64Array(after.length).fill(Number.NEGATIVE_INFINITY);
    const attempts: Attempt[] = [];
    const byDegree = new Map<string, Table>();
    for (const attempt of this.attempts) {
      const mean = new Float64Array(after.length);
      degreeChances(this.skill, attempt, this.settings).forEach((chance, degree) => {
        if (chance === 0) return;
        const key = `${degree} ${attempt.tier}`;
        if (!byDegree.has(key)) byDegree.set(key, this.afterDegree(degree, attempt, after, afterHour));
        const table = byDegree.get(key) as Table;
        for (let short = 0; short < mean.length; short++)
          mean[short] = (mean[short] as number) + chance * (table[short] as number);
      });
      (attempt.risky && !this.isHarmless ? afterCut(mean, this.settings.cutDie) : mean).forEach((value, short) => {
        if (attempt.risky && short === this.outAt) return;
        if (value > (means[short] as number) + 1e-12) [means[short], attempts[short]] = [value, attempt];
      });
    }
    return { means, attempts };
  }

  private afterDegree(degree: number, { tier }: Attempt, after: Table, afterHour: Table | undefined): Table {
    const { skill, patient, settings } = this;
    const dice = diceFor(degree, settings);
    const isHarm = degree === CRITICAL_FAILURE;
    if (!dice || (isHarm && this.isHarmless)) return after;
    const { plus, levels } = formulaOf(dice);
    const added = isHarm ? 0 : addedHealing(skill, tier, patient, settings);
    const mean = new Float64Array(after.length);
    const last = after.length - 1;
    each(spreadOf(dice), (total, chance) => {
      const amount = Math.max(0, total + plus + levels * skill.level) + added;
      for (let short = 0; short <= last; short++) {
        const once = after[isHarm ? Math.min(last, short + amount) : Math.max(0, short - amount)] as number;
        const twice = afterHour && !isHarm ? (afterHour[Math.max(0, short - 2 * amount)] as number) : once;
        mean[short] = (mean[short] as number) + chance * Math.max(once, twice);
      }
    });
    return mean;
  }
}

const afterCut = (table: Table, sides: number): Table =>
  table.map((_, short) => {
    let sum = 0;
    for (let cut = 1; cut <= sides; cut++) sum += table[Math.min(table.length - 1, short + cut)] as number;
    return sum / sides;
  });

/** 1 for a patient who is short of nothing, and otherwise 0. */
export const fitOrNot = (length: number): Table => new Float64Array(length).fill(1, 0, 1);
