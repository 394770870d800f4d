import { folded, suggestion } from "../core/names.ts";
import { quoted } from "../core/words.ts";
import { valueSaid } from "./fields.ts";
import type { Frame, Kind, Term, Value } from "./scope.ts";
import { mistake, PRECEDENCE } from "./syntax.ts";

// Values, the kinds that they must have, and the operators between them.

export const constant = (kind: Kind, value: Value): Term => ({
  kind,
  constant: value,
  choices: kind === "text" ? [String(value)] : undefined,
  of: () => value,
  said: () => valueSaid(kind, value),
});

/** A term that the journal shows with the value that it had. */
export function noted(kind: Kind, of: Term["of"], said: (value: Value | undefined, frame: Frame) => string): Term {
  return {
    kind,
    of(frame) {
      const value = of(frame);
      frame.story?.seen.set(of, value);
      return value;
    },
    said: (frame) => said(frame.story?.seen.get(of), frame),
  };
}

const KINDS: Record<Kind, string> = { number: "a number", time: "a time", flag: "true or false", text: "a word" };

/** True counts as 1, and 0 needs no unit. */
const fits = (term: Term, kind: Kind): boolean =>
  term.kind === kind || (kind === "number" && term.kind === "flag") || (kind === "time" && term.constant === 0);

export function mustBe(term: Term, kind: Kind, what: string): Term {
  if (fits(term, kind))
    return term.kind === "flag" && kind === "number" ? { ...term, kind, of: (frame) => +term.of(frame) } : term;
  const hint =
    kind === "flag"
      ? " Compare it with something, as in hp > 0, and put brackets after not."
      : kind === "time" || term.kind === "time"
        ? " A time has its unit after it, as in 3 days or (1d3 + 3) weeks."
        : "";
  return mistake(`${what} must be ${KINDS[kind]}, and this is ${KINDS[term.kind]}.${hint}`);
}

/** Terms that must be of one kind, as that kind. */
export function alike(terms: Term[], what: string): Term[] {
  const kind = (["time", "text", "number", "flag"] as const).find((one) => terms.some((term) => term.kind === one));
  return terms.map((term) => mustBe(term, kind as Kind, what));
}

export function mustBeAmong(choices: readonly string[] | undefined, words: readonly string[] = []): void {
  const odd = choices && words.find((word) => !choices.includes(word));
  if (odd !== undefined) mistake(`${quoted(odd)} is not one of the choices here.${suggestion(odd, choices ?? [])}`);
}

export const bracketed = (term: Term, frame: Frame, below: number): string =>
  (term.precedence ?? below) < below ? `(${term.said(frame)})` : term.said(frame);

type Operation = (a: number, b: number) => Value;

/** Each with its sign, and the sign for when it fails. */
const COMPARISONS: Record<string, [Operation, string, string]> = {
  "=": [(a, b) => a === b, "=", "≠"],
  "<>": [(a, b) => a !== b, "≠", "="],
  "<": [(a, b) => a < b, "<", "≥"],
  "<=": [(a, b) => a <= b, "≤", ">"],
  ">": [(a, b) => a > b, ">", "≤"],
  ">=": [(a, b) => a >= b, "≥", "<"],
};

/** A choice as its place among some, from 1. */
export function ranked(term: Term, order: readonly string[] | undefined): Term {
  if (term.kind !== "text") return term;
  if (!order) return mistake("Only a field's choices have an order. Other words can be compared with = and <>.");
  mustBeAmong(order, term.choices);
  const of = (frame: Frame): number =>
    order.indexOf(String(term.of(frame))) + 1 || frame.fault(`${quoted(term.of(frame))} is not one of the choices`);
  return { kind: "number", of, said: term.said };
}

export const orderOf = (...terms: Term[]): readonly string[] | undefined =>
  terms.find(({ isOrdered }) => isOrdered)?.choices;

function comparison(operator: string, left: Term, right: Term): Term {
  const [compare, holds, fails] = COMPARISONS[operator] as [Operation, string, string];
  const sides = alike([left, right], `Each side of ${operator}`);
  const [a, b] = (/^(=|<>)$/.test(operator) ? sides : sides.map((side) => ranked(side, orderOf(...sides)))) as [
    Term,
    Term,
  ];
  if (left.precedence === PRECEDENCE["="] && right.kind !== "flag")
    mistake('Compare two things at a time, and join the comparisons with "and".');
  // A name is the same in any letter case.
  const isName = a.kind === "text" && !(a.choices && b.choices);
  const read = (term: Term, frame: Frame): number =>
    (isName ? folded(String(term.of(frame))) : term.of(frame)) as number;
  if (b.constant !== undefined) mustBeAmong(a.choices, b.choices);
  else if (a.constant !== undefined) mustBeAmong(b.choices, a.choices);
  return noted(
    "flag",
    (frame) => compare(read(a, frame), read(b, frame)),
    (value, frame) => `${bracketed(a, frame, 7)} ${value === false ? fails : holds} ${bracketed(b, frame, 7)}`,
  );
}

function logic(operator: string, left: Term, right: Term): Term {
  const [a, b] = [left, right].map((term) => mustBe(term, "flag", `Each side of "${operator}"`)) as [Term, Term];
  const decisive = operator === "or";
  const first = noted("flag", a.of, String);
  // Each part is said as it was found, so only the part that settled it is needed.
  return noted(
    "flag",
    (frame) => (first.of(frame) === decisive ? decisive : b.of(frame)),
    (value, frame) =>
      value === decisive
        ? (first.said(frame) === String(decisive) ? a : b).said(frame)
        : `${a.said(frame)} and ${b.said(frame)}`,
  );
}

/** Sums such as 0.1 + 0.2 come out as a table would have them. */
const tidy = (value: number): number =>
  Number.isInteger(value) || Math.abs(value) > 1e6 ? value : Math.round(value * 1e9) / 1e9;

const ARITHMETIC: Record<string, [(a: number, b: number) => number, string]> = {
  "+": [(a, b) => tidy(a + b), "+"],
  "-": [(a, b) => tidy(a - b), "−"],
  "*": [(a, b) => a * b, "×"],
  "/": [(a, b) => a / b, "/"],
};

function arithmetic(operator: string, left: Term, right: Term): Term {
  const [work, sign] = ARITHMETIC[operator] as [(a: number, b: number) => number, string];
  const isSum = operator === "+" || operator === "-";
  const isTime = left.kind === "time" || right.kind === "time";
  const what = `Each side of ${operator}`;
  const isRatio = operator === "/" && right.kind === "time";
  const [a, b] = [left, right].map((term, at) => {
    const takesTime = isTime && (isSum || isRatio || (term.kind === "time" && (at === 0 || left.kind !== "time")));
    return mustBe(term, takesTime ? "time" : "number", what);
  }) as [Term, Term];
  if (operator === "/" && b.constant === 0) mistake("This divides by 0.");
  const precedence = PRECEDENCE[operator] as number;
  return {
    kind: isTime && !isRatio ? "time" : "number",
    constant:
      a.constant === undefined || b.constant === undefined ? undefined : work(Number(a.constant), Number(b.constant)),
    of(frame) {
      const value = work(a.of(frame) as number, b.of(frame) as number);
      return Number.isFinite(value)
        ? value
        : frame.fault(operator === "/" ? "it divides by 0" : "a number is too large");
    },
    said(frame) {
      const [first, second] = [bracketed(a, frame, precedence), bracketed(b, frame, precedence + 1)];
      // An adjustment that does not apply is left out.
      return isSum && (/^([\p{L}' ]+ )?0$/u.test(second) || (right.kind === "flag" && second.startsWith("not ")))
        ? first
        : `${first} ${sign} ${second}`;
    },
  };
}

export function operation(operator: string, left: Term, right: Term): Term {
  const make = operator in COMPARISONS ? comparison : operator in ARITHMETIC ? arithmetic : logic;
  return { ...make(operator, left, right), precedence: PRECEDENCE[operator] };
}

export function unary(operator: string, argument: Term): Term {
  if (operator === "not") {
    const { of, said } = mustBe(argument, "flag", 'What follows "not"');
    return { kind: "flag", of: (frame) => !of(frame), said };
  }
  const term = argument.kind === "time" ? argument : mustBe(argument, "number", `What follows ${operator}`);
  if (operator === "+") return term;
  if (term.constant !== undefined) return constant(term.kind, 0 - Number(term.constant));
  return {
    kind: term.kind,
    of: (frame) => 0 - (term.of(frame) as number),
    said: (frame) => `−${bracketed(term, frame, 11)}`,
  };
}
