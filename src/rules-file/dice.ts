import { EveryRoll } from "../core/chance.ts";
import type { Dice } from "../core/dice.ts";
import { type Distribution, Tally, totalsOf } from "../core/distribution.ts";
import { LIMITS } from "../core/limits.ts";
import { valueSaid } from "./fields.ts";
import type { Figures, Frame, Kept, Measure, Pool, Scope, Term, Value } from "./scope.ts";
import { mistake } from "./syntax.ts";
import { constant } from "./terms.ts";

const TOTAL: Measure = { join: (a, b) => a + b, score: (_frame, face) => face, said: (dice) => dice };

/** Works something out once for each way that its dice can fall, so that the ways which end alike are one. */
export function merged<T extends Value>(frame: Frame, work: () => T): T {
  const { dice } = frame;
  if (!(dice instanceof EveryRoll)) return work();
  return dice.pick(() => {
    const [inner, tally] = [new EveryRoll(dice.known), new Tally<T>()];
    frame.dice = inner;
    do tally.add(work(), inner.chance);
    while (inner.next());
    frame.dice = dice;
    return tally;
  });
}

const joined = (measures: readonly Measure[], a: Figures | undefined, b: Figures): Figures =>
  a ? measures.map(({ join }, at) => join(a[at] as number, b[at] as number)) : b;

function totalsFor(frame: Frame, count: number, sides: number): Distribution<Figures> {
  frame.spend((count * sides) ** 2 / 2);
  const { outcomes, chances } = totalsOf({ count, sides });
  return { outcomes: outcomes.map((total) => [total]), chances };
}

function waysOf(frame: Frame, measures: readonly Measure[], count: number, die: Figures[]): Distribution<Figures> {
  let ways = new Map<string, { figures?: Figures; chance: number }>([["", { chance: 1 }]]);
  for (let rolled = 0; rolled < count; rolled++) {
    frame.spend(ways.size * die.length * (4 + measures.length));
    const next: typeof ways = new Map();
    for (const way of ways.values()) {
      for (const face of die) {
        const figures = joined(measures, way.figures, face);
        const key = figures.join();
        next.set(key, { figures, chance: (next.get(key)?.chance ?? 0) + way.chance / die.length });
      }
    }
    ways = next;
  }
  const all = [...ways.values()];
  return { outcomes: all.map(({ figures }) => figures as Figures), chances: all.map(({ chance }) => chance) };
}

function roll(frame: Frame, many: number, size: number, measures = [TOTAL], notes?: unknown): Figures {
  const [count, sides] = [Math.max(0, Math.floor(many)), Math.floor(size)];
  if (count > LIMITS.pool) frame.fault(`${count} dice are past the limit of ${LIMITS.pool}`);
  if (count > 0 && !(sides >= 1 && sides <= LIMITS.sides))
    frame.fault(`a die has 1 to ${LIMITS.sides} sides, not ${sides}`);
  const dice = frame.dice as Dice;
  const isTotal = measures.length === 1 && measures[0] === TOTAL;
  const scored = (face: number): Figures => measures.map(({ score }) => score(frame, face));
  frame.spend(4 + count + (isTotal ? 0 : sides));
  frame.story?.seen.set(notes, "no dice");
  if (count === 0) return measures.map(() => 0);
  if (dice instanceof EveryRoll) {
    return dice.pick(() => {
      const die = (): Figures[] => Array.from({ length: sides }, (_, at) => scored(at + 1));
      const key = `${count} of ${isTotal ? sides : `${measures.map(({ join }) => join(2, 3))} ${die()}`}`;
      if (!dice.known.has(key))
        dice.known.set(key, isTotal ? totalsFor(frame, count, sides) : waysOf(frame, measures, count, die()));
      return dice.known.get(key) as Distribution<Figures>;
    });
  }
  // A score tells the table that a total will not do.
  const { faces, total } = dice.roll({
    field: "dice",
    count,
    sides,
    why: `${frame.why}${frame.lastResult && `, after ${frame.lastResult}`}${frame.purpose && !frame.isWhyWhole ? `: ${frame.purpose}` : ""}`,
    ...(!isTotal && { score: Number }),
  });
  const sum = isTotal && count > 1 ? `${faces.length > 0 ? " =" : "total"} ${total}` : "";
  frame.story?.seen.set(notes, `${count}d${sides} [${faces.join(" ")}${sum}]`);
  if (frame.story) frame.story.isNews = true;
  if (isTotal) return [total];
  // Middling dice have no faces, so they are taken to be spread evenly.
  const shown =
    faces.length > 0 ? faces : Array.from({ length: count }, (_, at) => Math.ceil(((at + 0.5) * sides) / count));
  return shown.reduce<Figures | undefined>((all, face) => joined(measures, all, scored(face)), undefined) as Figures;
}

function mustRoll({ without, uses }: Scope): void {
  if (without.dice) mistake(`Dice cannot be rolled ${without.dice}.`);
  uses.rolls = true;
}

export function diceTerm(scope: Scope, count: Term, sides: Term): Term {
  mustRoll(scope);
  const rolled = (frame: Frame, measures: Measure[]): Figures =>
    roll(frame, Number(count.of(frame)), Number(sides.of(frame)), measures, rolled);
  const said = (frame: Frame): string =>
    String(frame.story?.seen.get(rolled) ?? `${count.said(frame)}d${sides.said(frame)}`);
  const measured = (measure: Measure, measures = [measure]): Term => ({
    kind: "number",
    of: (frame) => rolled(frame, measures)[0] as number,
    said: (frame) => measure.said(said(frame), frame),
  });
  return { ...measured(TOTAL), pool: { scope, measured, roll: rolled } };
}

/** Kept dice hold only the figures that are asked of them, which are all known by the time that they are rolled. */
export function keep(scope: Scope, value: Term): Kept {
  const slot = scope.names.slots++;
  const { kind, choices, pool } = value;
  const reader = (of: Term["of"]): Term => ({ kind, choices, of, said: (frame) => valueSaid(kind, of(frame)) });
  const rolled = pool?.roll;
  if (!rolled) {
    const store = (frame: Frame): void => {
      frame.slots[slot] = value.of(frame);
    };
    return { store, term: () => reader((frame) => frame.slots[slot] as Value), readers: 0 };
  }
  const measures: Measure[] = [];
  const measured = (measure: Measure): Term => {
    if (!measures.includes(measure)) measures.push(measure);
    const at = measures.indexOf(measure);
    return reader((frame) => (frame.slots[slot] as Figures)[at] as number);
  };
  return {
    store(frame) {
      frame.slots[slot] = rolled(frame, measures.length > 0 ? measures : [TOTAL]);
    },
    term: () => measured(TOTAL),
    pool: { scope, measured },
    readers: 0,
  };
}

/** A d66 is two d6, read as tens and units. */
export function digitsTerm(scope: Scope, count: number): Term {
  const { pool } = diceTerm(scope, constant("number", count), constant("number", 6));
  return (pool as Pool).measured({ ...TOTAL, join: (tens, units) => 10 * tens + units });
}

/** A die that shows its highest face is rolled again and added, so many times at most. */
const EXPLOSIONS = 6;

export function explodingTerm(scope: Scope, size: Term): Term {
  mustRoll(scope);
  const of = (frame: Frame): number => {
    const sides = Math.floor(Number(size.of(frame)));
    const faces: number[] = [];
    do faces.push(roll(frame, 1, sides)[0] as number);
    while (faces.at(-1) === sides && faces.length <= EXPLOSIONS);
    frame.story?.seen.set(of, `d${sides}! [${faces.join(" ")}]`);
    return faces.reduce((sum, face) => sum + face);
  };
  return {
    kind: "number",
    of: (frame) => merged(frame, () => of(frame)),
    said: (frame) => String(frame.story?.seen.get(of) ?? `d${size.said(frame)}!`),
  };
}
