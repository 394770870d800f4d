import { type Answer, chanceFigure, type Figure, roughly } from "../../core/answers.ts";
import { DAY, duration, HOUR, minutesIn } from "../../core/clock.ts";
import type { Subject } from "../../core/harms.ts";
import { refuse } from "../../core/refusal.ts";
import { capital, list, quoted } from "../../core/words.ts";
import { endsIn, NEVER, newInjury } from "./injuries.ts";
import { successesSaid } from "./pool.ts";
import type { RunnerWorld, Skill } from "./runner.ts";
import { LEVELS, type Level, type Settings } from "./settings.ts";
import { treatmentChances } from "./treatment.ts";

// How long an injury lasts under a doctor who keeps trying, and the numbers that would make it last as long as wished.

interface Times {
  /** That one roll reaches the threshold. */
  works: number;
  quickest: number;
  usual: number;
  slowest: number;
}

/** The slowest is as bad as one case in twenty. */
const SLOW = 0.95;
const MOST_TRIES = 200;

function timesOf(level: Level, skill: Skill, settings: Settings): Times {
  const treated = treatmentChances(level, skill, 0, settings);
  const works = Math.min(
    1,
    treated.reduce((sum, { chance }) => sum + chance, 0),
  );
  const ends = Array.from({ length: MOST_TRIES }, (_, failures) =>
    treated.map(({ minutes, chance }) => ({
      minutes: minutes + failures * settings.treatments[level].minimumMinutes,
      chance: chance * (1 - works) ** failures,
    })),
  )
    .flat()
    .sort((a, b) => a.minutes - b.minutes);
  const fades = endsIn(newInjury(0, level, level), settings);
  const quantile = (share: number): number => {
    let sum = 0;
    for (const { minutes, chance } of ends) {
      sum += chance;
      if (sum >= share) return Math.min(fades, minutes);
    }
    return fades;
  };
  return { works, quickest: quantile(0), usual: quantile(0.5), slowest: quantile(SLOW) };
}

const timeSaid = (minutes: number): string => (minutes === NEVER ? "never" : roughly(minutes));

/** What the posts want: a scene or two for a light one, days for the heavy ones, and never an hour for a deadly one. */
function faultsIn({ light, serious, deadly }: Record<Level, Times>): string[] {
  const heavy = (level: Level, { usual }: Times): string | false =>
    usual === NEVER
      ? `this doctor cannot end a ${level} injury`
      : usual < DAY && `a ${level} injury is over in less than a day`;
  return [
    light.usual > 2 * HOUR && "a light injury outlasts a scene or two",
    heavy("serious", serious),
    heavy("deadly", deadly),
    deadly.quickest <= HOUR && "a deadly injury can be over in an hour",
  ].filter((fault) => fault !== false);
}

const NUMBERS = "an? one two three four five six seven eight nine ten".split(" ");

/** Reads "serious=3d", or "serious takes about three days". */
function wishIn(text: string): { level: Level; minutes: number } {
  const plain = text.toLowerCase();
  const level = LEVELS.find((one) => plain.includes(one));
  const figured = NUMBERS.reduce(
    (words, number, at) => words.replace(new RegExp(`\\b${number} (?=min|hour|day|week)`), `${at || 1} `),
    plain.replace("scene", "hour").replace("half an hour", "30 minutes").replace("half a day", "12 hours"),
  );
  const minutes = minutesIn(/[\d.].*[a-z]/.exec(figured)?.[0] ?? "");
  if (level && minutes && minutes <= 100 * DAY) return { level, minutes };
  return refuse(
    `${quoted(text)} needs a level and a time of up to 100 days, as in "serious takes about 3 days".`,
    "wish",
  );
}

/** To a step that a table would write down. */
function rounded(minutes: number): number {
  const step = [DAY, 12 * HOUR, 6 * HOUR, HOUR, 15, 5].find((size) => 8 * size <= minutes || minutes % size === 0) ?? 1;
  return Math.max(1, step * Math.round(minutes / step));
}

/** The threshold comes down until the doctor usually reaches it, and the times keep their proportions. */
function suggestionFor(wish: string, skill: Skill, settings: Settings): NonNullable<Answer["suggestion"]> {
  const { level, minutes } = wishIn(wish);
  const numbers = { ...settings.treatments[level] };
  const changed = { ...settings, treatments: { ...settings.treatments, [level]: numbers } };
  while (numbers.threshold > 0 && timesOf(level, skill, changed).works < 0.5) numbers.threshold--;
  const scale = minutes / timesOf(level, skill, changed).usual;
  numbers.baseMinutes = Math.min(365 * DAY, rounded(scale * numbers.baseMinutes));
  numbers.cutMinutes &&= Math.min(numbers.baseMinutes, rounded(scale * numbers.cutMinutes));
  numbers.minimumMinutes = Math.min(minutes, rounded(scale * numbers.minimumMinutes));
  // The base time takes up what the rounding left over.
  const over = timesOf(level, skill, changed).usual - minutes;
  numbers.baseMinutes = Math.max(numbers.minimumMinutes, numbers.cutMinutes, numbers.baseMinutes - over);
  const { quickest, usual, slowest } = timesOf(level, skill, changed);
  const [base, cut, least] = [numbers.baseMinutes, numbers.cutMinutes, numbers.minimumMinutes].map(duration);
  return {
    said: `For a ${level} injury, ask for ${successesSaid(numbers.threshold)}, with a base time of ${base}, less ${cut} for each extra success, and at least ${least}. It then usually takes ${timeSaid(usual)}: ${timeSaid(quickest)} at the quickest, and ${timeSaid(slowest)} at the slowest.`,
    options: { treatments: changed.treatments },
  };
}

export function injuriesAnswer({ world: { settings }, doctor, wish }: Subject<RunnerWorld>): Answer {
  const skill = doctor?.medicine ?? settings.physician;
  const times = Object.fromEntries(LEVELS.map((level) => [level, timesOf(level, skill, settings)])) as Record<
    Level,
    Times
  >;
  const faults = faultsIn(times);
  const usual = list(LEVELS.map((level) => `${timeSaid(times[level].usual)} for ${level}`));
  const longest = Math.max(...LEVELS.map((level) => times[level].slowest).filter(Number.isFinite));
  const figure = (minutes: number): Figure => ({
    value: minutes === NEVER ? null : minutes,
    said: timeSaid(minutes),
    share: minutes === NEVER ? 1 : Math.min(1, minutes / longest),
  });
  return {
    question: "What threshold and times should an injury have?",
    verdict: `${faults.length > 0 ? `These times miss what the Shadowitz posts want: ${list(faults)}` : "These times do what the Shadowitz posts want"}. It usually takes ${usual}.`,
    caption: `${doctor?.name ?? "A street doctor"} keeps trying after a failed roll. The slowest is one case in twenty.`,
    heads: ["Successes needed", "Roll works", "Quickest", "Usual", "Slowest"],
    rows: LEVELS.map((level) => {
      const { works, quickest, usual, slowest } = times[level];
      return {
        label: `${capital(level)}: ${settings.treatments[level].threshold}`,
        figures: [chanceFigure(works), ...[quickest, usual, slowest].map(figure)],
      };
    }),
    exampleWish: "serious takes about three days",
    ...(wish && { suggestion: suggestionFor(wish, skill, settings) }),
  };
}
