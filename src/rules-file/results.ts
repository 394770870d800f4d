import { isFields } from "../core/read.ts";
import { within } from "../core/refusal.ts";
import { keep, merged } from "./dice.ts";
import { type Formula, formulaFrom, formulaOf } from "./formula.ts";
import { type Frame, type Kept, type Scope, type Step, Uses } from "./scope.ts";
import { eachItem } from "./shape.ts";
import { mistake, type Node, operatorOf, PRECEDENCE, parse, textOf } from "./syntax.ts";

// A roll, and the choice between its results.

export const withLocal = (scope: Scope, name: string, kept: Kept): Scope => ({
  ...scope,
  locals: new Map([...scope.locals, [name, kept]]),
});

/** Works out a value and tells of it, so that it can be kept under a name. */
export function keeping(scope: Scope, value: Formula): Kept {
  if (!value.pool) return keep(scope, { ...value, of: value.told });
  const kept = keep(scope, value);
  const store = (frame: Frame): void => {
    kept.store(frame);
    frame.story?.events.push(value.said(frame));
  };
  return { ...kept, store };
}

export interface Branch {
  label: string;
  test: Formula | undefined;
  step: Step;
}

export interface Roll {
  /** What the steps after it call `roll`. A test of several rolls has no one value, and stores nothing. */
  kept: Kept | undefined;
  test: Formula | undefined;
}

/** Longer than any name that a file can give. */
const ROLLED = "the side of a test that has its dice, once they have been rolled";

/** In a test such as "1d100 <= skill", `roll` is the side that has the dice, so that a margin can be worked out. */
export function rollOf(source: unknown, scope: Scope): Roll {
  const node = parse(source);
  const isComparison = node.type === "BinaryExpression" && PRECEDENCE[operatorOf(node)] === PRECEDENCE["="];
  const rolls = (part: Node): boolean => formulaFrom(part, { ...scope, uses: new Uses() }).uses.rolls;
  const side = isComparison && (["left", "right"] as const).find((key) => rolls(node[key]));
  if (!side) {
    const value = formulaFrom(node, scope);
    return value.kind === "flag" ? { kept: undefined, test: value } : { kept: keeping(scope, value), test: undefined };
  }
  const value = formulaFrom(node[side], scope);
  const kept = keep(scope, value);
  const spelled = { ...kept, term: () => ({ ...kept.term(), said: value.said }) };
  const test = formulaFrom(
    { ...node, [side]: { type: "Identifier", name: ROLLED } },
    withLocal(scope, ROLLED, spelled),
  );
  const told = (frame: Frame): ReturnType<Formula["of"]> => {
    const holds = test.of(frame);
    frame.story?.events.push(test.said(frame));
    return holds;
  };
  test.uses.rolls = true;
  return { kept, test: { ...test, told } };
}

/** The first branch that holds, after the roll that goes with them, if there is one. */
export function branching(branches: Branch[], roll?: Kept): Step {
  const pick = (frame: Frame): number => {
    roll?.store(frame);
    return branches.findIndex(({ test }) => !test || test.told(frame));
  };
  const isChancy = roll || branches.some(({ test }) => test?.uses.rolls);
  const isNamed = branches.some(({ label }) => label);
  return (frame) => {
    const at = isChancy ? merged(frame, () => pick(frame)) : pick(frame);
    const label = branches[at]?.label || "nothing";
    if (isNamed) [frame.result, frame.lastResult] = [frame.result ?? label, label];
    if (isNamed) frame.story?.events.push(`, so ${label}${reasonFor(branches, at, frame)}`);
    branches[at]?.step(frame);
  };
}

/** The test that chose a result or, for the last of them, the nearest mark on the sheet that the roll missed. */
function reasonFor(branches: Branch[], at: number, frame: Frame): string {
  const own = branches[at]?.test;
  const reasons = (own ? [own] : branches.map(({ test }) => test)).flatMap((test) => {
    if (!test || test.uses.rolls || test.uses.reads.size === 0) return [];
    test.of(frame);
    return test.said(frame);
  });
  const reason = reasons.findLast((said) => own || /[<>≤≥]/.test(said));
  return reason ? ` (${reason})` : "";
}

export function resultsOf(list: unknown, scope: Scope, stepsOf: (under: unknown) => Step): Branch[] {
  return eachItem(list, (line, at) => {
    const [entry, other] = isFields(line) ? Object.entries(line) : [[textOf(line), ""] as const];
    if (!entry || other) return mistake("Start each result with a dash, and indent its steps further than its name.");
    const [, label = "", test] = /^(.*?)(?:(?:^|\s)if\s(.*))?$/is.exec(textOf(entry[0])) ?? [];
    if (!test && /[<>=]/.test(label)) mistake('Put "if" before the condition, as in "success if roll <= 10".');
    if (!test && at < (list as unknown[]).length - 1)
      mistake(`Only the last result can do without a condition. Write it as "success if roll <= 10".`);
    return {
      label: /^(else|otherwise)$/i.test(label) ? "" : label.trim(),
      test: test ? formulaOf(test, scope, "flag", "A condition") : undefined,
      step: within([entry[0]], () => stepsOf(entry[1])),
    };
  });
}
