import { LIMITS } from "../core/limits.ts";
import { squashed } from "../core/names.ts";
import { type Path, Refusal } from "../core/refusal.ts";
import { count, figure } from "../core/words.ts";
import { diceTerm, digitsTerm, keep, merged } from "./dice.ts";
import { isGauge, LONGEST, labelled, labelOf, valueSaid } from "./fields.ts";
import { functionTerm } from "./functions.ts";
import {
  builtInTerm,
  called,
  choiceTerm,
  fieldTerm,
  locate,
  type Name,
  nameIn,
  placeTerm,
  scopeOf,
  unknownName,
} from "./names.ts";
import { type Frame, type Kept, type Kind, type Names, type Scope, type Term, Uses } from "./scope.ts";
import { isUnitOfTime, mistake, type Node, operatorOf, PRECEDENCE, parse } from "./syntax.ts";
import { bracketed, constant, mustBe, noted, operation, unary } from "./terms.ts";

export const localCalled = ({ locals }: Scope, name: string): Kept | undefined =>
  [...locals].findLast(([key]) => squashed(key) === squashed(name))?.[1];

/** A mistake that knows its own place in the file, wherever it was met. */
export class PlacedMistake extends Refusal {
  readonly place: Path;

  constructor(message: string, place: Path) {
    super(message, [], "invalid");
    this.place = place;
  }
}

/** A mistake in `work` is placed at this path, and not where the work was called for. */
export function placedAt<T>(path: Path, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal && !(error instanceof PlacedMistake)
      ? new PlacedMistake(error.message, [...path, ...error.path])
      : error;
  }
}

export function mustHaveRoom({ names }: Scope): void {
  if (++names.size > LIMITS.rulesTerms)
    mistake(`With each named formula spelled out, the file is past the limit of ${figure(LIMITS.rulesTerms)} terms.`);
}

/** A named formula is compiled afresh for each use, since what it can see differs. */
function spelledOut(scope: Scope, formula: Names["formulas"][number], nodes: Node[]): Term {
  const { key, parameters, source, path } = formula;
  if (scope.inside.includes(key)) mistake(`${key} is worked out from itself: ${[...scope.inside, key].join(" → ")}.`);
  if (scope.inside.length >= 20) mistake("Formulas are inside each other more than 20 deep.");
  if (nodes.length !== parameters.length)
    mistake(`${key} takes ${count(parameters.length, "value")}, not ${nodes.length}.`);
  const given = nodes.map((node) => {
    const local = node.type === "Identifier" ? localCalled(scope, node.name) : undefined;
    if (local) local.readers++;
    const uses = new Uses();
    const term = local ? undefined : termOf(node, { ...scope, uses });
    scope.uses.add(uses);
    return { term, rolls: uses.rolls, kept: local ?? keep(scope, term as Term) };
  });
  const locals = new Map([...scope.locals, ...given.map(({ kept }, at) => [parameters[at] as string, kept] as const)]);
  const uses = new Uses();
  const term = placedAt(path, () => termOf(parse(source), { ...scope, uses, locals, inside: [...scope.inside, key] }));
  scope.uses.add(uses);
  const stored = given.filter((one) => one.term);
  const of = (frame: Frame): ReturnType<Term["of"]> => {
    for (const { kept } of stored) kept.store(frame);
    return term.of(frame);
  };
  const { kind, choices, precedence, pool } = term;
  if (uses.rolls && stored.length === 0) return { kind, choices, precedence, pool, of, said: term.said };
  const said: Parameters<typeof noted>[2] = (value, frame) => {
    const dice = [...stored.flatMap((one) => (one.rolls && one.term) || []), ...(uses.rolls ? [term] : [])];
    const name = value === undefined ? labelOf(key) : labelled(labelOf(key), kind, value);
    return dice.length > 0 ? `${name} (${dice.map((one) => one.said(frame)).join(", ")})` : name;
  };
  return { ...noted(kind, of, said), choices };
}

function nameTerm(outer: Scope, given: Name, nodes?: Node[]): Term {
  const { owner, name } = given;
  if (owner === "place") return placeTerm(outer, name);
  const scope = owner ? { ...scopeOf(outer, given), isExplicit: true } : outer;
  const formula = called(scope.names.formulas, name);
  if (formula)
    return spelledOut(formula.path.length > 1 ? scope : { ...scope, isExplicit: true }, formula, nodes ?? []);
  if (nodes) return functionTerm(scope, name, nodes, termOf);
  const local = localCalled(scope, name);
  if (local) {
    local.readers++;
    return local.term();
  }
  const found = locate(scope, name);
  if (found) {
    const { field, holder, use } = found;
    const { key, derived, path } = field;
    if (derived !== undefined)
      return spelledOut({ ...scope, isExplicit: true }, { key, parameters: [], source: derived, path }, []);
    scope.uses.reads.add(use);
    if (!scope.isExplicit && !isGauge(field) && !field.isMaximum) scope.uses.bare.add(use);
    return fieldTerm(scope, field, holder, owner === "healer" ? "healer's " : "");
  }
  const setting = called(scope.names.settings, name);
  if (setting) return fieldTerm(scope, setting, (frame) => frame.world.settings);
  const term = builtInTerm(scope, name);
  if (term && squashed(name) === "sincehurt") scope.names.oldest = LONGEST;
  return term ?? choiceTerm(scope, name) ?? unknownName(scope, name);
}

function timeTerm({ amount, unit, minutes }: Extract<Node, { type: "Time" }>, scope: Scope): Term {
  const many = mustBe(termOf(amount, scope), "number", `What comes before "${unit}"`);
  if (many.constant !== undefined && minutes) return constant("time", Number(many.constant) * minutes);
  return {
    kind: "time",
    of: (frame) => Number(many.of(frame)) * (minutes ?? frame.world.settings.roundMinutes),
    said: (frame) => `${bracketed(many, frame, 11)} ${unit}s`,
  };
}

/** Comparisons that are well formed, and could never be what is meant. */
function mustMakeSense({ left, right, ...node }: Extract<Node, { type: "BinaryExpression" }>, scope: Scope): void {
  const operator = operatorOf(node);
  const [from, to] = right.type === "BinaryExpression" && operatorOf(right) === "-" ? [right.left, right.right] : [];
  const isRange = from?.type === "Literal" && to?.type === "Literal" && from.value < to.value;
  if (isRange && PRECEDENCE[operator] === PRECEDENCE["="])
    mistake('A dash takes away. For a range, write "roll <= 10", or "roll >= 4 and roll <= 6".');
  const { field } = (left.type === "Identifier" && locate(scope, left.name)) || {};
  const usual =
    right.type === "Identifier" && called([...scope.names.settings, ...scope.names.character], right.name)?.usual;
  const isNegative = right.type === "UnaryExpression" ? operatorOf(right) === "-" : Number(usual) < 0;
  const isBelowZero = isNegative
    ? /^(<|<=|=)$/.test(operator)
    : operator === "<" && right.type === "Literal" && right.value === 0;
  if (field && isGauge(field) && field.given.min === undefined && isBelowZero)
    mistake(
      `${field.key} stops at 0. To let it go lower, give it a min, as in { type: ${field.type}, max: 20, min: -10 }.`,
    );
}

function binaryTerm(node: Extract<Node, { type: "BinaryExpression" }>, scope: Scope): Term {
  const { names } = scope;
  const { oldest } = names;
  mustMakeSense(node, scope);
  const side = (part: Node): Term =>
    termOf(
      part.type === "Literal" && part.isPercent && operatorOf(node) === "*"
        ? { type: "Literal", value: Number(part.value) / 100 }
        : part,
      scope,
    );
  const [left, right] = [side(node.left), side(node.right)];
  const term = operation(operatorOf(node), left, right);
  // Where a wound's age is only held against a fixed time, all greater ages are alike, which keeps the odds small.
  const isAge = node.left.type === "Identifier" && squashed(node.left.name) === "sincehurt";
  if (isAge && term.kind === "flag" && right.constant !== undefined)
    names.oldest = Math.max(oldest, Math.floor(Number(right.constant)) + 1);
  return term;
}

function termOf(node: Node, scope: Scope): Term {
  scope.uses.size++;
  mustHaveRoom(scope);
  switch (node.type) {
    case "Literal":
      if (node.isPercent)
        mistake(`% is only for a share of something, as in maxHp * 50%. For a skill, write ${node.value}.`);
      if (typeof node.value !== "string" && Number(node.value) > 1e12) mistake("That number is too large.");
      return constant(typeof node.value === "string" ? "text" : "number", node.value);
    case "Dice":
      if (node.count > LIMITS.pool || node.sides < 1 || node.sides > LIMITS.sides)
        mistake(`A roll has at most ${LIMITS.pool} dice, of 1 to ${figure(LIMITS.sides)} sides.`);
      if (node.count === 1 && /^66+$/.test(String(node.sides))) return digitsTerm(scope, String(node.sides).length);
      return diceTerm(scope, constant("number", node.count), constant("number", node.sides));
    case "Time":
      return timeTerm(node, scope);
    case "Identifier":
    case "MemberExpression":
      return nameTerm(scope, nameIn(node) as Name);
    case "CallExpression":
      return nameTerm(scope, nameIn(node.callee) ?? mistake("Put * between a value and a bracket."), node.arguments);
    case "UnaryExpression":
      return unary(operatorOf(node), termOf(node.argument, scope));
    case "BinaryExpression":
      return binaryTerm(node, scope);
    case "ConditionalExpression":
      return functionTerm(scope, "if", [node.test, node.consequent, node.alternate], termOf);
    default:
      return mistake("A formula has no lists. To pick one of several values, write choose(number, first, second).");
  }
}

/** A whole formula, which counts its work, and whose dice the odds take together. */
export interface Formula extends Term {
  uses: Uses;
  /** Its value, with the working in the frame's story if there is any to tell. */
  told(frame: Frame): ReturnType<Term["of"]>;
}

/** `what` names it in a message, if it must be of one `kind`. */
export function formulaOf(source: unknown, scope: Scope, kind?: Kind, what = "This"): Formula {
  const node = parse(source);
  const isUnit =
    kind === "time" && node.type === "Identifier" && isUnitOfTime(node.name) && !scope.names.taken.includes(node.name);
  return formulaFrom(isUnit ? parse(`1 ${node.name}`) : node, scope, kind, what);
}

export function formulaFrom(node: Node, scope: Scope, kind?: Kind, what = "This"): Formula {
  const uses = new Uses();
  const plain = termOf(node, { ...scope, uses });
  const term = kind ? mustBe(plain, kind, what) : plain;
  scope.uses.add(uses);
  const { size, rolls } = uses;
  const once = (frame: Frame): ReturnType<Term["of"]> => {
    frame.spend(size);
    return term.of(frame);
  };
  const of: Term["of"] = rolls ? (frame) => merged(frame, () => once(frame)) : once;
  function told(frame: Frame): ReturnType<Term["of"]> {
    const { story } = frame;
    story?.seen.clear();
    const value = of(frame);
    if (!story) return value;
    const [said, result] = [term.said(frame), valueSaid(term.kind, value)];
    if (term.kind === "flag") {
      if (rolls) story.events.push(said);
    } else if (said !== result && /\d/.test(said)) {
      const showsResult =
        said.startsWith(`${result} (`) || (!/[+−×/(]/.test(said) && said.replace(/[[\]]/g, "").endsWith(` ${result}`));
      story.events.push(showsResult ? said : `${said} = ${result}`);
    }
    return value;
  }
  return { ...term, of, told, uses };
}

/** A condition, as the parts that must all hold. */
export interface Condition {
  parts: Formula[];
  uses: Uses;
  holds(frame: Frame): boolean;
}

const conjuncts = (node: Node): Node[] =>
  node.type === "BinaryExpression" && operatorOf(node) === "and" ? [node.left, node.right].flatMap(conjuncts) : [node];

export function conditionOf(source: unknown, scope: Scope): Condition {
  const nodes = source === undefined ? [] : conjuncts(parse(source));
  const parts = nodes.map((node) => formulaFrom(node, scope, "flag", "A condition"));
  const uses = parts.reduce((all, part) => all.add(part.uses), new Uses());
  function holds(frame: Frame): boolean {
    for (const part of parts) if (!part.of(frame)) return false;
    return true;
  }
  return { parts, uses, holds };
}
