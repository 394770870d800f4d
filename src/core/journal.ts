import { DAY, dayOf, timeOfDay } from "./clock.ts";
import { LIMITS } from "./limits.ts";
import { refuse } from "./refusal.ts";
import { figure } from "./words.ts";

/** A value of the first character that a line mentions, before and after. */
export interface Change {
  field: string;
  from: number | number[];
  to: number | number[];
}

export interface Line {
  minute: number;
  rule: string;
  text: string;
  /** Everyone whom it mentions or concerns. The first is the one that it is about. */
  characters: string[];
  /** The injuries, diseases and poisonings that the text mentions. */
  conditions: string[];
  tone?: "good" | "bad" | "danger";
  change?: Change;
  /** The dice of a test, each with what it did. */
  dice?: { face: number; use: "success" | "resist" | "miss" }[];
  /** The line stands for this many like days in a row, the first of them at `minute`. */
  days?: number;
  /** It happened at the day's end, so it belongs to the day before `minute`. */
  night?: true;
  /** The game master's own bookkeeping, which players never see. */
  gmOnly?: true;
}

export type Detail = Partial<Pick<Line, "conditions" | "tone" | "change" | "dice" | "gmOnly">>;

/** A run of like days so far. */
export interface Run {
  days: number;
  /** The value that its change started from. */
  from: Change["from"] | undefined;
  /** The highest of the days' `score`s. */
  best: number;
}

interface Daily extends Detail {
  /** Days fold only while this stays the same. */
  like?: string | number;
  score?: number;
}

type Mentioned = readonly ({ name: string } | string | undefined)[];

const same = (a: Change["to"] | undefined, b: Change["to"] | undefined): boolean => a === b || String(a) === String(b);

export class Journal {
  readonly lines: Line[] = [];
  /** Set while a day's end is being played. */
  night = false;
  private readonly clock: { minute: number };
  private readonly runs = new Map<string, (Run & { like: Daily["like"]; line: Line; due: number })[]>();

  constructor(clock: { minute: number }) {
    this.clock = clock;
  }

  say(rule: string, who: Mentioned, text: string, detail: Detail = {}): Line {
    if (this.lines.length >= LIMITS.journalLines) {
      refuse(`The journal would pass its limit of ${figure(LIMITS.journalLines)} lines. Wait a shorter time.`);
    }
    const names = who.flatMap((one) => (one === undefined ? [] : typeof one === "string" ? one : one.name));
    const line: Line = { minute: this.clock.minute, rule, text, characters: [...new Set(names)], conditions: [] };
    Object.assign(line, detail);
    if ("dice" in line && !line.dice?.length) delete line.dice;
    if (this.night) line.night = true;
    // Today is unlike the days before it, so their lines must not reach past this one.
    const open = this.runs.get(names[0] ?? "");
    if (open)
      this.runs.set(
        names[0] as string,
        open.filter((run) => daysOf(run.line)[0] === daysOf(line)[0]),
      );
    this.lines.push(line);
    return line;
  }

  /** Says something that may recur each day. If yesterday's line was alike, it is reworded to cover both. */
  daily(rule: string, who: readonly [{ name: string }, ...Mentioned], daily: Daily, word: (run: Run) => string): void {
    const { minute } = this.clock;
    const { like, score = 0, change } = daily;
    const runs = this.runs.get(who[0].name) ?? [];
    const run = runs.find(
      (open) =>
        open.due === minute &&
        open.line.rule === rule &&
        open.like === like &&
        same(open.line.change?.to, change?.from),
    );
    if (!run) {
      const { like: _like, score: _score, ...detail } = daily;
      const first = { days: 1, from: change?.from, best: score };
      const line = this.say(rule, who, word(first), detail);
      this.runs.set(who[0].name, [...(this.runs.get(who[0].name) ?? []), { ...first, like, line, due: minute + DAY }]);
      return;
    }
    const isNews = run.days === 1 || score > run.best || change;
    run.due += DAY;
    run.line.days = ++run.days;
    run.best = Math.max(run.best, score);
    if (run.line.change && change) run.line.change.to = change.to;
    if (run.line.dice) delete run.line.dice;
    if (isNews) run.line.text = word(run);
  }

  /** Days on either side of something that the party did are not alike. */
  breakRuns(): void {
    if (this.runs.size > 0) this.runs.clear();
  }
}

/** The first and the last day that a line covers. */
export function daysOf(line: Line): [number, number] {
  const first = dayOf(line.minute) - (line.night ? 1 : 0);
  return [first, first + (line.days ?? 1) - 1];
}

export function whenOf(line: Line, dawnHour: number): { day: string; time: string } {
  const [first, last] = daysOf(line);
  return {
    day: first === last ? `Day ${first}` : `Days ${first}–${last}`,
    time: line.night ? "night" : timeOfDay(line.minute, dawnHour),
  };
}
