import * as z from "zod";
import { type Distribution, totalsOf } from "../core/chance.ts";
import type { Dice } from "../core/dice.ts";
import { remembered } from "../core/words.ts";

const FORMULA = /^(?:(\d{0,2})d(\d{1,3})|(\d{1,4}))((?:[-+](?:\d{1,3}|level))*)$/;

export interface Formula {
  /** 0 for a plain number. */
  count: number;
  sides: number;
  plus: number;
  /** How many times the level is added. */
  levels: number;
}

const parse = remembered((text): Formula | undefined => {
  const bare = text
    .toLowerCase()
    .replace(/[−–]/g, "-")
    .replace(/\s*([-+d])\s*/g, "$1");
  const [whole, count, sides, fixed, added = ""] = FORMULA.exec(bare) ?? [];
  const formula = {
    count: fixed ? 0 : Number(count || 1),
    sides: Number(sides ?? 1),
    plus: Number(fixed ?? 0),
    levels: 0,
  };
  for (const [, sign, term] of added.matchAll(/([-+])(\w+)/g)) {
    if (term === "level") formula.levels += Number(`${sign}1`);
    else formula.plus += Number(`${sign}${term}`);
  }
  const isSound = (fixed || formula.count >= 1) && formula.count <= 20 && formula.sides >= 1 && formula.sides <= 100;
  return whole && isSound ? formula : undefined;
});

/** Healing dice such as 2d6+2 or 2d6+level, or a plain number. */
export const formula = z
  .string()
  .refine(
    (text) => parse(text),
    "Healing is a number, or dice such as 2d6+2 or 1d6+level, with 1 to 20 dice of at most 100 sides.",
  );

/** For text that the schema has passed. */
export const formulaOf = (text: string): Formula => parse(text) as Formula;

export const meanOf = ({ count, sides, plus, levels }: Formula): number => (count * (sides + 1)) / 2 + plus + levels;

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
    const worked = `${text}${rolled ? ` [${rolled.faces.join(" ") || `total ${rolled.total}`}]` : ""}${levels ? ` at level ${level}` : ""}${added ? ` +${added}` : ""}`;
    return worked === String(amount) ? worked : `${worked} = ${amount}`;
  };
  return { amount, said };
}
