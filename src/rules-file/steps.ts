import { LIMITS } from "../core/limits.ts";
import { named, suggestion } from "../core/names.ts";
import { isFields } from "../core/read.ts";
import { within } from "../core/refusal.ts";
import { quoted } from "../core/words.ts";
import { labelOf, mustBeName } from "./fields.ts";
import { formulaOf, mustHaveRoom, placedAt } from "./formula.ts";
import { listCalled, withItem } from "./names.ts";
import { type Branch, branching, keeping, resultsOf, rollOf, withLocal } from "./results.ts";
import { itemsOf, type Scope, type Step } from "./scope.ts";
import { eachItem, isBlank } from "./shape.ts";
import { statementOf } from "./statements.ts";
import { mistake, textOf } from "./syntax.ts";

// The steps of a rule or an action: rolls, results, conditions and loops around plain statements.

/** A step as the file has it: a statement, or a heading such as "if hp = 0" with what is under it. */
interface Written {
  heading: string;
  under?: unknown;
  path: (string | number)[];
}

/** Headings that share a group are taken in this order, except that a "do" which is written after the roll comes after its results. */
const HEADINGS = ["do", "roll", "results", "success", "failure", "if", "else", "each", "first"];
const firstWord = (heading: string): string => /^\p{L}*/u.exec(heading.trim().toLowerCase())?.[0] ?? "";

function writtenIn(block: unknown, path: Written["path"] = []): Written[] {
  if (isBlank(block)) return [];
  if (Array.isArray(block)) return eachItem(block, (step, at) => writtenIn(step, [...path, at])).flat();
  if (!isFields(block)) {
    // In quotes, a heading and its steps are one piece of text.
    const [, before, heading, under] =
      /^(?:(.*?);\s*)??((?:if|each|first)\s[^:;]*):\s(.*)$/is.exec(textOf(block)) ?? [];
    if (heading) return [...writtenIn(before, path), { heading, under, path }];
    return textOf(block)
      .split(/[;\n]/)
      .flatMap((statement) => (statement.trim() ? { heading: statement, path } : []));
  }
  const keys = Object.keys(block).map(firstWord);
  const isDoneLater = keys.includes("roll") && keys.indexOf("do") > keys.indexOf("roll");
  const rank = (heading: string): number =>
    isDoneLater && firstWord(heading) === "do" ? HEADINGS.indexOf("if") - 0.5 : HEADINGS.indexOf(firstWord(heading));
  const headings = Object.keys(block)
    .filter((key) => block[key] !== undefined)
    .sort((a, b) => rank(a) - rank(b));
  return headings.map((heading, at) =>
    within([heading], () => {
      const near = suggestion(firstWord(heading), HEADINGS);
      const hint = near.includes("Did you")
        ? near
        : " A change is written as hp += 1, and words with a colon go in quotes.";
      if (rank(heading) < 0) mistake(`${quoted(heading)} cannot have a colon after it.${hint}`);
      if (at > 0 && rank(headings[at - 1] as string) >= 5 && !/^else$/i.test(heading))
        mistake("Start each of these steps with a dash, so that they have an order.");
      return { heading, under: block[heading] ?? "", path: [...path, heading] };
    }),
  );
}

function loopOf({ heading, under }: Written, outer: Scope): Step {
  const [, word = "", name = "", condition] =
    /^(each|first)\s+(\S+)(?:\s+if\s(.*))?$/is.exec(heading.trim()) ??
    mistake('Write "each wounds", or "first wounds if" and a condition.');
  const list = listCalled(outer, name);
  const { scope, slot } = withItem(outer, list);
  const test = condition ? formulaOf(condition, scope, "flag", "A condition") : undefined;
  const step = blockOf(under, scope);
  return (frame) => {
    for (const item of itemsOf(frame.patient, list)) {
      frame.spend(2);
      frame.slots[slot] = item;
      if (!itemsOf(frame.patient, list).includes(item) || (test && !test.told(frame))) continue;
      step(frame);
      if (word.toLowerCase() === "first") return;
    }
  };
}

/** Named steps are compiled afresh for each use, as named formulas are. */
function namedStepOf(text: string, scope: Scope): Step | undefined {
  const { name, source } = named(scope.names.steps, text) ?? {};
  if (name === undefined) return undefined;
  if (scope.inside.includes(name)) mistake(`The steps called ${quoted(name)} lead back to themselves.`);
  return placedAt(["steps", name], () => {
    mustHaveRoom(scope);
    return blockOf(source, { ...scope, inside: [...scope.inside, name] });
  });
}

export function blockOf(block: unknown, outer: Scope): Step {
  if (++outer.names.depth > LIMITS.stepsDepth)
    mistake(`Steps are inside each other more than ${LIMITS.stepsDepth} deep.`);
  const written = writtenIn(block);
  const steps: Step[] = [];
  // Named steps can multiply those that have no formula to be counted by.
  if (outer.inside.length > 0) outer.names.size += written.length;
  let scope = outer;
  const at = <T>({ path }: Written, work: () => T): T => within(path, work);
  const take = (word: string): Written | undefined =>
    written[0]?.under !== undefined && firstWord(written[0].heading) === word ? written.shift() : undefined;
  const under = (one: Written | undefined): Step => (one ? at(one, () => blockOf(one.under, scope)) : () => {});

  function rolling(roll: Written): void {
    const { kept, test } = at(roll, () => rollOf(roll.under, scope));
    scope = kept
      ? withLocal(scope, "roll", kept)
      : { ...scope, locals: new Map([...scope.locals].filter(([key]) => key !== "roll")) };
    let isReadLater = false;
    const later = (work: () => Step): Step => {
      const readers = kept?.readers;
      const step = work();
      isReadLater ||= kept?.readers !== readers;
      return step;
    };
    const [results, success, failure] = [take("results"), take("success"), take("failure")];
    if (test ? results || !(success ?? failure) : (success ?? failure))
      at(roll, () =>
        mistake(
          'A roll that is a test, as in 3d6 <= health, is followed by "success" or "failure". Any other is followed by "results".',
        ),
      );
    const branches = test
      ? [
          { label: "success", test, step: later(() => under(success)) },
          { label: "failure", test: undefined, step: later(() => under(failure)) },
        ]
      : results && at(results, () => resultsOf(results.under, scope, (steps) => later(() => blockOf(steps, scope))));
    if (!branches && written.length === 0)
      at(roll, () =>
        mistake('Nothing comes of this roll. Follow it with "results". A change such as hp += 1d6 goes under "do".'),
      );
    // If only the result matters, the odds need not tell apart the rolls that give it.
    if (branches && !isReadLater && written.length === 0) steps.push(branching(branches, kept));
    else steps.push(...(kept ? [kept.store] : []), ...(branches ? [branching(branches)] : []));
  }

  function conditional(first: Written): Step {
    const branches: Branch[] = [];
    for (let one: Written | undefined = first; one; one = branches.at(-1)?.test && take("else")) {
      const condition = one.heading.trim().replace(/^else\s*/i, "");
      const test = at(one, () =>
        condition ? formulaOf(condition.replace(/^if\b/i, ""), scope, "flag", "A condition") : undefined,
      );
      branches.push({ label: "", test, step: under(one) });
    }
    return branching(branches);
  }

  for (let next = written.shift(); next; next = written.shift()) {
    const one = next;
    const word = firstWord(one.heading);
    const [, name, source] = /^\s*let\s+(\S+?)\s*=(.*)$/is.exec(one.heading) ?? [];
    if (one.under === undefined && name) {
      at(one, () => mustBeName(name, [...scope.names.taken, ...scope.locals.keys()]));
      const kept = at(one, () => keeping(scope, formulaOf(source, scope)));
      scope = withLocal(scope, name, kept);
      steps.push((frame) => frame.valueFor(labelOf(name), kept.store));
    } else if (one.under === undefined)
      steps.push(at(one, () => namedStepOf(one.heading.trim(), scope) ?? statementOf(one.heading.trim(), scope)));
    // What it keeps is there for the roll that follows.
    else if (word === "do") written.unshift(...at(one, () => writtenIn(one.under, one.path)));
    else if (word === "roll") rolling(one);
    else if (word === "results")
      steps.push(branching(at(one, () => resultsOf(one.under, scope, (some) => blockOf(some, scope)))));
    else if (word === "if") steps.push(conditional(one));
    else if (word === "each" || word === "first") steps.push(at(one, () => loopOf(one, scope)));
    else at(one, () => mistake(`"${word}" must follow ${word === "else" ? 'an "if"' : 'a "roll"'}.`));
  }
  outer.names.depth--;
  return (frame) => {
    for (const step of steps) if (!frame.patient.dead) step(frame);
  };
}
