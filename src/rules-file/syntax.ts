import jsep from "jsep";
import { DAY, HOUR } from "../core/clock.ts";
import { LIMITS } from "../core/limits.ts";
import { refuseAs } from "../core/refusal.ts";
import { figure, quoted } from "../core/words.ts";

// Formulas as a spreadsheet writes them, with dice and times. They are parsed here, and never run as code.

export type Node =
  | { type: "Literal"; value: number | string | boolean; isPercent?: boolean }
  | { type: "Identifier"; name: string }
  | { type: "MemberExpression"; object: Node; property: Node; computed: boolean }
  | { type: "CallExpression"; callee: Node; arguments: Node[] }
  | { type: "UnaryExpression"; operator: string; argument: Node }
  | { type: "BinaryExpression"; operator: string; left: Node; right: Node }
  | { type: "ConditionalExpression"; test: Node; consequent: Node; alternate: Node }
  | { type: "Dice"; count: number; sides: number }
  /** A round has no fixed number of minutes. */
  | { type: "Time"; amount: Node; unit: string; minutes: number | undefined };

export const mistake = (message: string): never => refuseAs("invalid", message);

const UNITS: Record<string, number | undefined> = {
  round: undefined,
  minute: 1,
  hour: HOUR,
  day: DAY,
  week: 7 * DAY,
  month: 30 * DAY,
  season: 90 * DAY,
  year: 365 * DAY,
};
const SHORT: Record<string, string> = { m: "minute", min: "minute", h: "hour", d: "day", w: "week" };
const END = "(?![\\p{L}\\p{N}_])";
const UNIT = new RegExp(`^ *(?:(${Object.keys(UNITS).join("|")})s?|(min|[mhdw]))${END}`, "iu");
export const isUnitOfTime = (word: string): boolean => Object.hasOwn(UNITS, word.toLowerCase());
export const DICE = new RegExp(`^(\\d*)d(\\d+|%)${END}`, "iu");
const NUMBER = /^(\d+\.?\d*|\.\d+)%?/;

/** Other ways to write an operator. */
const OPERATORS: Record<string, string> = {
  ...{ "==": "=", "!=": "<>", "≠": "<>", "≤": "<=", "≥": ">=", "×": "*", "÷": "/", "−": "-", "–": "-" },
  ...{ "&&": "and", "||": "or", "!": "not", AND: "and", OR: "or", NOT: "not" },
};
export const PRECEDENCE: Record<string, number> = {
  ...{ or: 1, and: 2, "=": 6, "<>": 6, "<": 6, "<=": 6, ">": 6, ">=": 6 },
  ...{ "+": 9, "-": 9, "*": 10, "/": 10 },
};
export const operatorOf = ({ operator }: { operator: string }): string => OPERATORS[operator] ?? operator;

function gobbleNumber(this: jsep.HookScope, found: { node?: jsep.Expression }): void {
  const rest = this.expr.slice(this.index);
  const [dice, count, sides] = DICE.exec(rest) ?? [];
  const [number] = NUMBER.exec(rest) ?? [];
  if (dice) found.node = { type: "Dice", count: Number(count || 1), sides: sides === "%" ? 100 : Number(sides) };
  else if (number) found.node = { type: "Literal", value: Number.parseFloat(number), isPercent: number.endsWith("%") };
  this.index += (dice ?? number ?? "").length;
}

function gobbleUnit(this: jsep.HookScope, found: { node?: jsep.Expression }): void {
  const [text, long, short = ""] = (found.node && UNIT.exec(this.expr.slice(this.index).toLowerCase())) || [];
  if (!text) return;
  const unit = long ?? (SHORT[short] as string);
  found.node = { type: "Time", amount: found.node, unit, minutes: UNITS[unit] };
  this.index += text.length;
}

let isSetUp = false;

function setUp(): void {
  isSetUp = true;
  jsep.removeAllBinaryOps();
  jsep.removeAllUnaryOps();
  jsep.removeAllLiterals();
  for (const operator of [...Object.keys(PRECEDENCE), ...Object.keys(OPERATORS), "not"]) {
    const meant = operatorOf({ operator });
    if (PRECEDENCE[meant]) jsep.addBinaryOp(operator, PRECEDENCE[meant]);
    if (["not", "-", "+"].includes(meant)) jsep.addUnaryOp(operator);
  }
  jsep.hooks.add("gobble-token", gobbleNumber);
  jsep.hooks.add("after-token", gobbleUnit);
}

/** A formula as the file gives it. */
export function textOf(source: unknown): string {
  if (typeof source === "object" && source !== null)
    mistake("This must be a formula, on one line. If it holds a colon, or starts with a bracket, put it in quotes.");
  const text = String(source ?? "").trim();
  if (text.length > LIMITS.formulaLength) mistake(`This is past the limit of ${figure(LIMITS.formulaLength)} letters.`);
  return text || mistake("This needs a value.");
}

export function parse(source: unknown): Node {
  if (!isSetUp) setUp();
  const text = textOf(source)
    .replace(/^=/, "")
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/[≠≤≥×÷−–]/g, " $& ");
  if (/\dD(?![\p{L}\p{N}%])/u.test(text)) mistake("Give the dice their sides, as in 2d6. For days, write 2d.");
  const hint = /(\)|\p{L} )\s*d\d/u.test(text)
    ? " For a number of dice that varies, write dice(count, 6)."
    : /\d ?s(ec(ond)?s?)?\b/.test(text)
      ? " The clock counts minutes and rounds, and no seconds."
      : "";
  let node: jsep.Expression;
  try {
    node = jsep(text);
  } catch (error) {
    const rest = text.slice((error as { index?: number }).index).trim();
    const isOpen = text.split("(").length > text.split(")").length;
    const why = isOpen ? "a bracket is not closed" : rest ? `it goes wrong at ${quoted(rest)}` : "it ends too soon";
    return mistake(`${quoted(text)} cannot be read as a formula: ${why}.${hint}`);
  }
  if (node.type === "Compound")
    mistake(
      `${quoted(text)} needs something between its parts, such as +, <= or "and". A name has no spaces, and a word that has one goes in quotes.${hint}`,
    );
  return node as unknown as Node;
}
