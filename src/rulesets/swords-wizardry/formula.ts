import * as z from "zod";
import type { Dice } from "../../core/dice.ts";
import { remembered } from "../../core/words.ts";

const FORMULA = /^(\d{0,2})\s*d\s*(\d{1,3})\s*(?:([-+])\s*(\d{1,3}))?$/i;

interface Formula {
  count: number;
  sides: number;
  plus: number;
}

const parse = remembered((text): Formula | undefined => {
  const [, count, sides, sign, plus] = FORMULA.exec(text) ?? [];
  const formula = { count: Number(count || 1), sides: Number(sides), plus: plus ? Number(sign + plus) : 0 };
  return formula.count >= 1 && formula.count <= 20 && formula.sides >= 1 && formula.sides <= 100 ? formula : undefined;
});

/** Healing dice, such as 2d6+2. */
export const formula = z
  .string()
  .refine((text) => parse(text), "Healing dice are written like 2d6+2, with 1 to 20 dice of at most 100 sides.");

/** For text that the schema has passed. */
export const formulaOf = (text: string): Formula => parse(text) as Formula;

/** What the dice give when their faces add up to `total`: at least 1. */
export const amountOf = ({ plus }: Formula, total: number): number => Math.max(1, total + plus);

/** `said` is as in "1d6+1 [4] = 5". */
export function rollFormula(dice: Dice, text: string, why: string): { amount: number; said: () => string } {
  const formula = formulaOf(text);
  const { faces, total } = dice.roll({ field: "dice", count: formula.count, sides: formula.sides, why });
  const amount = amountOf(formula, total);
  return { amount, said: () => `${text} [${faces.join(" ")}] = ${amount}` };
}

export const meanOf = ({ count, sides, plus }: Formula): number => (count * (sides + 1)) / 2 + plus;

export const leastOf = (formula: Formula): number => amountOf(formula, formula.count);
