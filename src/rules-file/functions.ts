import { entryOf, squashed, suggestion } from "../core/names.ts";
import { quoted } from "../core/words.ts";
import { diceTerm, explodingTerm } from "./dice.ts";
import { called, listCalled, locate, nameIn, scopeOf, withItem } from "./names.ts";
import { type Frame, itemsOf, type Kept, type Pool, type Scope, type Term, Uses, type Value } from "./scope.ts";
import { mistake, type Node } from "./syntax.ts";
import { alike, constant, mustBe, noted, operation, orderOf, ranked } from "./terms.ts";

type Compile = (node: Node, scope: Scope) => Term;

const choicesOf = (terms: Term[]): string[] | undefined =>
  terms.every(({ choices }) => choices) ? terms.flatMap(({ choices = [] }) => choices) : undefined;

/** Works out only the value whose place `pick` gives, and says only that one. */
function oneOf(
  given: Term[],
  name: string,
  pick: (frame: Frame) => number,
  why: (at: number) => Term | undefined,
): Term {
  const values = alike(given, `Each value of ${name}`);
  const picked = noted("number", pick, (at = 0, frame) => {
    const said = (values[Number(at)] as Term).said(frame);
    const reason = said !== "0" && why(Number(at))?.said(frame);
    return reason ? `${said} (${reason})` : said;
  });
  return {
    kind: (values[0] as Term).kind,
    choices: choicesOf(values),
    precedence: values.some(({ precedence }) => precedence) ? 0 : undefined,
    of: (frame) => (values[picked.of(frame) as number] as Term).of(frame),
    said: picked.said,
  };
}

function ifTerm(terms: Term[]): Term {
  const isTest = (_term: Term, at: number): boolean => at % 2 === 0 && at < terms.length - 1;
  const tests = terms.filter(isTest).map((test) => mustBe(test, "flag", "The condition of if"));
  const values = terms.filter((term, at) => !isTest(term, at));
  if (values.length === tests.length) values.push(constant("number", 0));
  const pick = (frame: Frame): number => {
    const at = tests.findIndex((test) => test.of(frame));
    return at < 0 ? tests.length : at;
  };
  return oneOf(values, "if", pick, (at) => tests[at]);
}

function chooseTerm([first, ...values]: Term[]): Term {
  const which = mustBe(ranked(first as Term, orderOf(first as Term)), "number", "The first value of choose");
  const pick = (frame: Frame): number => Math.min(values.length, Math.max(1, Math.floor(Number(which.of(frame))))) - 1;
  return oneOf(values, "choose", pick, () => which);
}

/** Something just short of a whole number, such as 1 / 3 * 3, counts as that number. */
export const roundedDown = (value: number): number => Math.floor(value + 1e-9);

const plain =
  (name: string, work: (...values: number[]) => number) =>
  (given: Term[]): Term => {
    const terms = alike(given, `Each value of ${name}`).map((term) =>
      term.kind === "time" ? term : mustBe(term, "number", `Each value of ${name}`),
    );
    const [bound, other] = /^(min|max)$/.test(name) && terms.length === 2 ? terms : [];
    return {
      kind: (terms[0] as Term).kind,
      precedence: bound && other?.precedence,
      of(frame) {
        const values = terms.map((term) => term.of(frame) as number);
        const value = work(...values);
        frame.story?.seen.set(terms, value === values[1]);
        return Number.isFinite(value) ? value + 0 : frame.fault("it divides by 0");
      },
      // A plain limit that has made no difference is left out.
      said: (frame) =>
        other && frame.story?.seen.get(terms) && /^[^[+×/(]*$/.test(bound?.said(frame) ?? "")
          ? other.said(frame)
          : `${name}(${terms.map((term) => term.said(frame)).join(", ")})`,
    };
  };

const numbers = (terms: Term[]): [Term, Term] =>
  terms.map((term) => mustBe(term, "number", "Each value of dice")) as [Term, Term];

/** Each with how it is written, the fewest and the most values that it takes, and what it makes of them. */
const FUNCTIONS: Record<string, [string, number, number, (terms: Term[], scope: Scope) => Term]> = {
  if: ["if(condition, then, otherwise)", 2, 99, ifTerm],
  choose: ["choose(number, first, second)", 2, 101, chooseTerm],
  and: ["a and b", 2, 99, (terms) => terms.reduce((a, b) => operation("and", a, b))],
  or: ["a or b", 2, 99, (terms) => terms.reduce((a, b) => operation("or", a, b))],
  min: ["min(a, b)", 2, 99, plain("min", Math.min)],
  max: ["max(a, b)", 2, 99, plain("max", Math.max)],
  floor: ["floor(number)", 1, 1, plain("floor", roundedDown)],
  ceil: ["ceil(number)", 1, 1, plain("ceil", (value) => -roundedDown(-value))],
  round: ["round(number)", 1, 1, plain("round", (value) => roundedDown(value + 0.5))],
  abs: ["abs(number)", 1, 1, plain("abs", Math.abs)],
  mod: ["mod(number, divisor)", 2, 2, plain("mod", (a, b) => a - b * roundedDown(a / b))],
  dice: ["dice(count, sides)", 2, 2, (terms, scope) => diceTerm(scope, ...numbers(terms))],
  explode: ["explode(sides)", 1, 1, (terms, scope) => explodingTerm(scope, numbers(terms)[0])],
};
const SPREADSHEET: Record<string, string> = {
  ceiling: "ceil",
  roundup: "ceil",
  rounddown: "floor",
  int: "floor",
  ifs: "if",
  countif: "count",
};

const add = (a: number, b: number): number => a + b;
const AGGREGATES: Record<string, typeof add> = { count: add, sum: add, highest: Math.max, lowest: Math.min };

function scoreOf(name: string, term: Term): Term {
  const what = `The second value of ${name}`;
  return term.kind === "time" && name !== "count"
    ? term
    : mustBe(name === "count" ? mustBe(term, "flag", what) : term, "number", what);
}

function overList(outer: Scope, name: string, [first, second]: Node[], compile: Compile): Term {
  const whose = nameIn(first as Node) ?? mistake(`${name} needs a list or some dice first.`);
  const owner = scopeOf(outer, whose);
  const list = listCalled(owner, whose.name);
  if (!second && name !== "count")
    mistake(`Say what of the ${list.label} to take, as in ${name}(${list.key}, ${list.fields[0]?.key ?? 1}).`);
  const { scope, slot } = withItem({ ...owner, uses: new Uses() }, list);
  const score = scoreOf(name, second ? compile(second, scope) : constant("flag", true));
  outer.uses.add(scope.uses);
  const join = AGGREGATES[name] as typeof add;
  const of = (frame: Frame): number => {
    const items = itemsOf(frame[scope.subject], list);
    let all: number | undefined;
    frame.spend(items.length * (1 + scope.uses.size));
    for (const item of items) {
      frame.slots[slot] = item;
      const value = score.of(frame) as number;
      all = all === undefined ? value : join(all, value);
    }
    return all ?? 0;
  };
  const label = name === "count" ? list.label : `${name} of ${list.label}`;
  return noted(score.kind, of, (value) =>
    value === undefined ? label : `${label} ${constant(score.kind, value).said(undefined as never)}`,
  );
}

function overDice(outer: Scope, name: string, pool: Pool, second: Node | undefined, compile: Compile): Term {
  const slot = outer.names.slots++;
  const face: Term = { kind: "number", of: (frame) => frame.slots[slot] as Value, said: () => "face" };
  const locals = new Map<string, Kept>([...pool.scope.locals, ["face", { store() {}, term: () => face, readers: 0 }]]);
  const scope = { ...pool.scope, locals, uses: new Uses(), without: { ...pool.scope.without, dice: "for each face" } };
  const scored = second ? scoreOf(name, compile(second, scope)) : name === "count" ? constant("number", 1) : face;
  const score = mustBe(scored, "number", `The second value of ${name}`);
  outer.uses.add(scope.uses);
  return pool.measured({
    join: AGGREGATES[name] as typeof add,
    score(frame, shown) {
      frame.spend(scope.uses.size);
      frame.slots[slot] = shown;
      return score.of(frame) as number;
    },
    said: (dice) => `${name} of ${dice}`,
  });
}

function aggregate(scope: Scope, name: string, nodes: Node[], compile: Compile): Term {
  const [first, second] = nodes;
  if (!first || nodes.length > 2)
    return mistake(`Write ${name}(list or dice, what to take of each). For plain numbers there are +, min and max.`);
  const given = nameIn(first);
  const local =
    given &&
    !given.owner &&
    called(
      [...scope.locals].map(([key, kept]) => ({ key, kept })),
      given.name,
    )?.kept;
  if (local) local.readers++;
  else if (
    given &&
    (locate(scopeOf(scope, given), given.name)?.field.type === "list" || !called(scope.names.formulas, given.name))
  )
    return overList(scope, name, nodes, compile);
  const pool =
    (local || compile(first, scope)).pool ?? mistake(`${name} needs a list, or dice with nothing added to them.`);
  return overDice(scope, name, pool, second, compile);
}

export const FUNCTION_NAMES = [...Object.keys(FUNCTIONS), ...Object.keys(AGGREGATES)];

export function functionTerm(scope: Scope, typed: string, nodes: Node[], compile: Compile): Term {
  const name = entryOf(SPREADSHEET, squashed(typed)) ?? squashed(typed);
  if (entryOf(AGGREGATES, name)) return aggregate(scope, name, nodes, compile);
  const known = [
    ...FUNCTION_NAMES,
    ...scope.names.formulas.filter(({ parameters }) => parameters.length).map(({ key }) => key),
  ];
  const [written, fewest, most, make] =
    entryOf(FUNCTIONS, name) ?? mistake(`There is no function called ${quoted(typed)}.${suggestion(typed, known)}`);
  // A spreadsheet rounds to so many places.
  const [, places] = nodes;
  if (most === 1 && nodes.length === 2 && places?.type === "Literal" && places.value === 0)
    return functionTerm(scope, typed, nodes.slice(0, 1), compile);
  if (nodes.length < fewest || nodes.length > most) mistake(`Write ${typed} as ${written}.`);
  return make(
    nodes.map((node) => compile(node, scope)),
    scope,
  );
}
