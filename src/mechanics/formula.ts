import * as z from "zod";
import type { Dice } from "../core/dice.ts";
import { type Distribution, totalsOf } from "../core/distribution.ts";
import { remembered } from "../core/words.ts";

const TERM = /^([-+]?)(?:(\d{0,2})d(\d{1,3})|(\d{1,5})|(?:(\d{1,2})[*x×])?level|level[*x×](\d{1,2}))$/;

export interface Formula {
  /** 0 where nothing is rolled. */
  count: number;
  sides: number;
  plus: number;
  /** How many times the level is added. */
  levels: number;
}

const parse = remembered((text): Formula | undefined => {
  const terms = text
    .toLowerCase()
    .replace(/[−–]/g, "-")
    .replace(/\s*([-+d*x×])\s*/g, "$1")
    .split(/(?=[-+])/);
  const formula = { count: 0, sides: 1, plus: 0, levels: 0 };
  for (const [at, term] of terms.entries()) {
    const [whole, sign, count, sides, fixed, before, after] = TERM.exec(term) ?? [];
    if (!whole || (sign && at === 0)) return undefined;
    if (sides) {
      if (formula.count > 0 || sign === "-") return undefined;
      [formula.count, formula.sides] = [Number(count || 1), Number(sides)];
      if (formula.count < 1 || formula.sides < 1 || formula.sides > 100) return undefined;
    } else if (fixed) formula.plus += Number(`${sign}${fixed}`);
    else formula.levels += Number(`${sign}${before ?? after ?? 1}`);
  }
  return formula;
});

/** A sum, in any order, of numbers, the level and at most one lot of dice. */
export const formula = z
  .string()
  .refine(
    (text) => (parse(text)?.count ?? Number.POSITIVE_INFINITY) <= 20,
    "Healing is a number, dice such as 2d6+2, or a sum such as level+1 or 1d6+2*level, with 1 to 20 dice of at most 100 sides.",
  );

/** For text that the schema has passed. */
export const formulaOf = (text: string): Formula => parse(text) as Formula;

/** The same with `more` added so many times, or nothing if their dice differ or come to too many. */
export function heightened(text: string, more: string, times: number): string | undefined {
  const [base, extra] = [formulaOf(text), formulaOf(more)];
  if (base.count > 0 && extra.count > 0 && base.sides !== extra.sides) return undefined;
  const sum = (key: keyof Formula): number => base[key] + times * extra[key];
  const dice = sum("count") > 0 ? `${sum("count")}d${Math.max(base.sides, extra.sides)}` : "0";
  const terms = [dice, sum("plus") || [], sum("levels") ? `${sum("levels")}*level` : []].flat();
  const result = terms.join("+").replaceAll("+-", "-").replace(/^0\+/, "");
  return parse(result) && result;
}

export const mostOf = ({ count, sides, plus, levels }: Formula, level: number): number =>
  count * sides + plus + levels * level;

/** The chance of each total of its dice alone. */
export const spreadOf = remembered((text): Distribution<number> => totalsOf(formulaOf(text)));

export interface Amount {
  amount: number;
  /** As in "1d6+1 [4] = 5". */
  said(): string;
}

/** The result is at least `least`, before `added`. */
export function rollFormula(dice: Dice, text: string, why: string, { level = 1, least = 1, added = 0 } = {}): Amount {
  const { count, sides, plus, levels } = formulaOf(text);
  const rolled = count > 0 ? dice.roll({ field: "dice", count, sides, why }) : undefined;
  const amount = Math.max(least, (rolled?.total ?? 0) + plus + levels * level) + added;
  const said = (): string => {
    const faces = rolled ? ` [${rolled.faces.join(" ") || `total ${rolled.total}`}]` : "";
    const atLevel = levels === 0 ? "" : rolled ? ` at level ${level}` : ` [${level}]`;
    const worked = `${text}${faces}${atLevel}${added ? ` +${added}` : ""}`;
    return worked === String(amount) ? worked : `${worked} = ${amount}`;
  };
  return { amount, said };
}
