import { type Dated, daySaid } from "./calendar.ts";
import { DAY, dayOf, timeOfDay } from "./clock.ts";
import { LIMITS } from "./limits.ts";
import { refuse } from "./refusal.ts";
import { type Condition, isSecret } from "./secrets.ts";
import { capital, figure } from "./words.ts";
import { type Healer, type Id, type Identity, identityIn, type Membership } from "./world.ts";

/** A value of the first character that a line mentions, before and after. */
export interface Change {
  field: string;
  from: number | number[];
  to: number | number[];
}

export interface Die {
  face: number;
  /** What it did: in a word for programs, as the page says it, and how the page draws it. */
  use: string;
  said: string;
  mark: "hit" | "partial" | "miss";
}

export interface Line {
  minute: number;
  rule: string;
  text: string;
  /** Everyone whom it mentions or concerns, by their names then. The first is the one that it is about. */
  characters: string[];
  /** The same characters. */
  ids: Id[];
  /** The injuries, diseases and poisonings that it mentions or concerns. */
  conditions: string[];
  /** The same, each as whose it is and its id. */
  conditionIds?: [owner: Id, id: number][];
  tone?: "good" | "bad" | "danger";
  change?: Change;
  dice?: Die[];
  /** What came into the purse, or below 0 went out, on all the line's days together. */
  sum?: number;
  /** What the purse held before, if this line counted it afresh. Null where none was kept. */
  purseWas?: number | null;
  /** The line stands for this many like days in a row, the first of them at `minute`. */
  days?: number;
  /** It happened at the day's end, so it belongs to the day before `minute`. */
  night?: true;
  /** The game master's own bookkeeping, or a secret when it was written. Players never see its text. */
  gmOnly?: true;
  /** What players read instead, if they may know what happened and not why. */
  forPlayers?: string;
  /** Goes with that, where they believe the value to be another. */
  believedChange?: Change;
}

export interface Detail
  extends Pick<Line, "tone" | "change" | "dice" | "sum" | "purseWas" | "gmOnly" | "forPlayers" | "believedChange"> {
  /** One that the first character has. */
  condition?: Condition | undefined;
  /** Others of theirs that it concerns. */
  concerns?: readonly Condition[];
}

/** Whether a line is about a condition that its owner keeps secret. */
export const tellsSecret = ({ conditionIds = [] }: Line, owner: Identity): boolean =>
  conditionIds.some(([whose, id]) => whose === owner.id && isSecret(owner, { id }));

/** A run of like days so far. */
export interface Run {
  days: number;
  /** The value that its change started from. */
  from: Change["from"] | undefined;
  /** The highest of the days' `score`s. */
  best: number;
}

/** A list is quicker to make each night than a sentence. */
type Likeness = Plain | readonly Plain[];
type Plain = string | number | boolean | undefined;

interface Daily extends Omit<Detail, "forPlayers" | "dice"> {
  /** Days fold only while this stays the same. It must cover all that the words say and that time alone can change. */
  like?: Likeness;
  /** Likewise, unless players know of no healer: then a break would give a hidden one away. */
  healerLike?: Likeness;
  score?: number;
  /** Only a line for one day shows them. */
  dice?: (() => Line["dice"]) | undefined;
  forPlayers?: ((run: Run) => string) | undefined;
}

interface OpenRun extends Run, Pick<Daily, "like" | "healerLike"> {
  line: Line;
  due: number;
}

type Mentioned = readonly (Identity | Healer | undefined)[];

/** What a journal reads of its world. */
type Setting = Membership & { readonly minute: number };

function same(a: Likeness, b: Likeness): boolean {
  if (typeof a !== "object" || typeof b !== "object") return a === b;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return a.length === b.length;
}

export class Journal {
  readonly lines: Line[] = [];
  /** Set while a day's end is being played. */
  night = false;
  /** Set by someone who wants the rules' remarks. */
  remarks: Map<Id, string[]> | undefined;
  private readonly world: Setting;
  private readonly runs = new Map<Id, OpenRun[]>();
  /** The first line of the present event. What follows from it concerns the same people, and is as secret. */
  private cause: Pick<Line, "ids" | "conditions" | "conditionIds" | "gmOnly"> | undefined;

  constructor(world: Setting) {
    this.world = world;
  }

  /** The next line does not follow from the earlier ones. */
  beginEvent({ gmOnly = false } = {}): void {
    this.cause = gmOnly ? { ids: [], conditions: [], gmOnly } : undefined;
  }

  /** The next lines follow neither from the earlier ones nor from each other. */
  beginSeparateEvents(): void {
    this.cause = { ids: [], conditions: [] };
  }

  say(
    rule: string,
    who: Mentioned,
    text: string,
    { condition, concerns = [], forPlayers, ...detail }: Detail = {},
  ): Line {
    if (this.lines.length >= LIMITS.journalLines) {
      refuse(`The journal would pass its limit of ${figure(LIMITS.journalLines)} lines. Wait a shorter time.`);
    }
    const { cause } = this;
    const people = this.peopleIn(cause ? [...who, ...cause.ids] : who);
    const line: Line = {
      minute: this.world.minute,
      rule,
      // A physician's name is a phrase, which can begin a line.
      text: text.startsWith("the physician") ? capital(text) : text,
      characters: people.map(({ name }) => name),
      ids: people.map(({ id }) => id),
      conditions: cause?.conditions ?? [],
    };
    if (cause?.conditionIds) line.conditionIds = cause.conditionIds;
    for (const { id, name } of condition ? [...concerns, condition] : concerns) {
      if (!people[0]) break;
      line.conditions = [...new Set([name, ...line.conditions])];
      line.conditionIds = [[people[0].id, id], ...(line.conditionIds ?? [])];
    }
    Object.assign(line, detail);
    if ("dice" in line && !line.dice?.length) delete line.dice;
    if (this.night) line.night = true;
    if (cause?.gmOnly || people.some((one) => one.hidden || tellsSecret(line, one))) line.gmOnly = true;
    if (forPlayers !== undefined && !people[0]?.hidden) line.forPlayers = forPlayers;
    this.cause ??= line;
    if (people[0] && (people[0].hidden || !line.gmOnly || line.forPlayers)) this.endEarlierRuns(people[0].id, line);
    this.lines.push(line);
    return line;
  }

  /** Says something that may recur each day. If yesterday's line was alike, it is reworded to cover both. */
  daily(rule: string, who: readonly [Identity, ...Mentioned], daily: Daily, word: (run: Run) => string): void {
    const { minute } = this.world;
    const { like, healerLike, score = 0, forPlayers, change, sum } = daily;
    const { id } = who[0];
    const run = this.runFor(rule, who, daily);
    if (!run) {
      const first = { days: 1, from: change?.from, best: score };
      const { like: _like, healerLike: _healerLike, score: _score, dice, ...detail } = daily;
      const line = this.say(rule, who, word(first), { ...detail, dice: dice?.(), forPlayers: forPlayers?.(first) });
      this.runs.set(id, [...(this.runs.get(id) ?? []), { ...first, like, healerLike, line, due: minute + DAY }]);
      return;
    }
    const { line } = run;
    const isNews = run.days === 1 || score > run.best || change;
    this.cause ??= line;
    run.due += DAY;
    line.days = ++run.days;
    run.best = Math.max(run.best, score);
    if (line.change && change) line.change.to = change.to;
    if (line.dice) delete line.dice;
    if (sum) line.sum = sum * run.days;
    if (!isNews) return;
    line.text = word(run);
    if (line.forPlayers) line.forPlayers = (forPlayers ?? word)(run);
  }

  /** A few words on what is happening to someone, for the line that says what tonight will bring. They are not kept. */
  remark({ id }: Identity, text: () => string): void {
    this.remarks?.set(id, [...new Set([...(this.remarks.get(id) ?? []), text()])]);
  }

  /**
   * Days on either side of something that the party did, whose lines start at `from`, are not alike. If it befell
   * only the hidden, a break in the others' days would give them away.
   */
  breakRuns(from = this.lines.length): void {
    if (this.runs.size === 0) return;
    const subjects = this.lines.slice(from).map(({ ids }) => ids[0]);
    const isUnseen = subjects.length > 0 && subjects.every((id) => id !== undefined && this.isHidden(id));
    if (isUnseen) for (const id of subjects) this.runs.delete(id as Id);
    else this.runs.clear();
  }

  /** Takes out what a rule has said, from the line at `from` on. */
  strike(rule: string, from: number): void {
    for (const line of this.lines.splice(from)) if (line.rule !== rule) this.lines.push(line);
  }

  isHidden(one: Identity | Healer): boolean {
    return this.peopleIn([one]).some(({ hidden }) => hidden);
  }

  /** Yesterday's line, if it was like today's. */
  private runFor(rule: string, who: readonly [Identity, ...Mentioned], daily: Daily): OpenRun | undefined {
    const { id, hidden } = who[0];
    const healer = who[1];
    for (const open of this.runs.get(id) ?? []) {
      const { line } = open;
      if (open.due !== this.world.minute || line.rule !== rule || !same(open.like, daily.like)) continue;
      const looksUntended = line.gmOnly && !hidden && (healer === undefined || this.isHidden(healer));
      if ((looksUntended || same(open.healerLike, daily.healerLike)) && same(line.change?.to, daily.change?.from))
        return open;
    }
    return undefined;
  }

  private peopleIn(who: Mentioned): Identity[] {
    const people: Identity[] = [];
    for (const one of who) {
      const person = typeof one === "object" || one === undefined ? one : identityIn(this.world, one);
      if (person && !people.some(({ id }) => id === person.id)) people.push(person);
    }
    return people;
  }

  /** Today is unlike the days before it, so their lines must not reach past this one. */
  private endEarlierRuns(id: Id, line: Line): void {
    const open = this.runs.get(id)?.filter((run) => daysOf(run.line)[0] === daysOf(line)[0]);
    if (open) this.runs.set(id, open);
  }
}

/** The first and the last day that a line covers. */
export function daysOf(line: Line): [number, number] {
  const first = dayOf(line.minute) - (line.night ? 1 : 0);
  return [first, first + (line.days ?? 1) - 1];
}

export function whenOf(line: Line, world: Dated): { day: string; time: string } {
  const [first, last] = daysOf(line);
  const said = (day: number): string => daySaid(world, day, { brief: true });
  return {
    day: first === last ? said(first) : world.calendar ? `${said(first)} – ${said(last)}` : `Days ${first}–${last}`,
    time: line.night ? "night" : timeOfDay(line.minute, world.settings.dawnHour),
  };
}
