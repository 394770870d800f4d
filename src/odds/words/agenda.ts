import { duration, timeOfDay } from "../../core/clock.ts";
import type { Action } from "../../core/ruleset.ts";
import { count, list } from "../../core/words.ts";
import { actionFor } from "../../planner/actions.ts";
import type { Game } from "../../planner/game.ts";
import type { LegalMove } from "../../planner/legal-moves.ts";
import type { Made } from "../../planner/rollouts.ts";

// A plan in a game master's words.

function groupedBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

/** What a plan does over some steps, counted from 0 for the present one. */
export interface Stretch {
  from: number;
  to: number;
  said: string;
  /** Those of its first step. */
  actions: Action[];
}

export const nameAt = ({ states }: Game, seat: number): string => states.world.characters[seat]?.name ?? "";

const isDaily = ({ option, trip }: LegalMove): boolean =>
  option.action?.untilDawn === true || (option.isArrangement && trip?.lasts === "until dawn");

/** The words before the patient's name, the name, and the words after it. */
function partsOf(game: Game, { option: { help, healer, patient }, trip }: LegalMove): [string, string, string] {
  const said = `${help.said("\0", nameAt(game, healer))}${trip ? ` at ${trip.place}` : ""}`;
  const [start = "", end = ""] = said.split("\0");
  if (help.isForAll) return ["", "", said];
  if (healer !== patient || !start) return [start, nameAt(game, patient), end];
  return end.startsWith("'s") ? [start, "their", ` own${end.slice(2)}`] : [start, "themselves", end];
}

export const legalMoveSaid = (game: Game, legalMove: LegalMove): string =>
  partsOf(game, legalMove).join("") + (isDaily(legalMove) ? " until dawn" : "");

function howOften(legalMove: LegalMove, times: number, isRepeated: boolean): string {
  if (isDaily(legalMove)) return times === 1 ? " until dawn" : ` for ${count(times, "day")}`;
  if (!isRepeated) return "";
  return times === 1 ? " once" : times === 2 ? " twice" : ` ${times} times`;
}

type Repeat = { legalMove: LegalMove; times: number };

/** Moves that begin alike make one sentence, unless that would put one patient's moves out of order. */
function sentencesOf(game: Game, repeats: readonly Repeat[]): Repeat[][] {
  const sentences: { start: string; moves: Repeat[] }[] = [];
  for (const repeat of repeats) {
    const [start, patient] = [partsOf(game, repeat.legalMove)[0], repeat.legalMove.option.patient];
    const last = sentences.findLastIndex(({ moves }) => moves.some((one) => one.legalMove.option.patient === patient));
    const alike = sentences.find((one, at) => start && one.start === start && at >= last);
    if (alike) alike.moves.push(repeat);
    else sentences.push({ start, moves: [repeat] });
  }
  return sentences.map(({ moves }) => moves);
}

/** As in "Maud takes Aldric and Bryn into care." */
export function movesSaid(game: Game, made: readonly Made[]): string {
  const legalMoves = made.map(({ decision }) => decision.legalMove);
  const repeats = Array.from(groupedBy(legalMoves, (one) => legalMoveSaid(game, one)).values(), (same) => ({
    legalMove: same[0] as LegalMove,
    times: same.length,
  }));
  return Array.from(sentencesOf(game, repeats), (moves) => {
    const [start] = partsOf(game, moves[0]?.legalMove as LegalMove);
    const names = moves.map(({ legalMove }) => partsOf(game, legalMove)[1]);
    const isRepeated = moves.some(({ times }) => times > 1);
    const ends = moves.map(
      ({ legalMove, times }) => partsOf(game, legalMove)[2] + howOften(legalMove, times, isRepeated),
    );
    const [end = ""] = ends;
    const isShared = !/^('| own )/.test(end) && ends.every((one) => one === end);
    const isEach = isShared && moves.length > 1 && isRepeated;
    return `${start}${isShared ? list(names) + end : list(names.map((name, at) => name + ends[at]))}${isEach ? " each" : ""}.`;
  }).join(" ");
}

/** The same, with a word before the moves that wait for a rest within the step. */
function stretchSaid(game: Game, made: readonly Made[]): string {
  const { timeline } = game.question;
  const [first] = made;
  if (!game.hasReserves || made.some(({ tick }) => tick.step !== first?.tick.step)) return movesSaid(game, made);
  return Array.from(
    groupedBy(made, ({ tick }) => tick.from),
    ([minute, some]) => {
      const after = minute - timeline.minuteAt(first?.tick.step ?? 0);
      const when =
        first?.tick.step === 0
          ? `After ${duration(after)}`
          : `At ${timeOfDay(minute, game.question.world.settings.dawnHour)}`;
      return `${after > 0 ? `${when}: ` : ""}${movesSaid(game, some)}`;
    },
  ).join(" ");
}

const FEW_STEPS = 4;

/** One rollout's moves by step. In a long one, later steps with the same kinds of help are one stretch. */
export function agendaOf(game: Game, all: readonly Made[]): Stretch[] {
  const stretches: { from: number; to: number; kind: string; said: string; made: Made[] }[] = [];
  const steps = groupedBy(all, ({ tick }) => tick.step);
  for (const [step, made] of steps) {
    const kinds = made.map(({ decision: { legalMove } }) => partsOf(game, legalMove)[0] || legalMove.option.index);
    const kind = [...new Set(kinds)].sort().join();
    const said = movesSaid(game, made);
    const last = stretches.at(-1);
    const isAlike = steps.size > FEW_STEPS ? last?.kind === kind : last?.said === said;
    if (last && last.from > 0 && last.to === step - 1 && isAlike) {
      last.to = step;
      last.made.push(...made);
    } else stretches.push({ from: step, to: step, kind, said, made });
  }
  return stretches.map(({ from, to, made }) => ({
    from,
    to,
    said: stretchSaid(game, made),
    actions: made.flatMap(({ tick, decision }) => (tick.step === from ? actionFor(game, decision) : [])),
  }));
}
