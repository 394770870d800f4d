import { type Chooser, MIDDLING } from "../core/chance.ts";
import type { Action } from "../core/ruleset.ts";
import { count, list } from "../core/words.ts";
import { type Game, outcomeAt, type Policy } from "../search/game.ts";
import type { Option } from "../search/options.ts";

// A plan in a game master's words.

function groupedBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

/** A move that a plan makes in one line of play. */
export interface Deed {
  step: number;
  option: Option;
  cost: number;
}

/** What a plan does over some steps, counted from 0 for the present one. */
export interface Stretch {
  from: number;
  to: number;
  said: string;
  /** Those of its first step. */
  actions: Action[];
}

export function deedsOf(game: Game, policy: Policy, dice: Chooser): Deed[] {
  const deeds: Deed[] = [];
  for (const position = game.start.slice(); game.endAt(position) === undefined; ) {
    const decision = policy(position);
    if (!decision) game.wait(position, dice);
    else {
      const outcome = outcomeAt(decision, dice.choose(decision.outcomes.chances));
      const cost = decision.outcomes.changes?.[outcome]?.cost ?? 0;
      deeds.push({ step: game.stepAt(position), option: decision.option, cost });
      game.apply(position, decision, outcome);
    }
  }
  return deeds;
}

const nameAt = ({ states }: Game, seat: number): string => states.world.characters[seat]?.name ?? "";

const isDaily = ({ action }: Option): boolean => action.untilDawn === true;

export const optionSaid = (game: Game, option: Option): string =>
  option.help.said(nameAt(game, option.patient), nameAt(game, option.healer)) + (isDaily(option) ? " until dawn" : "");

/** The words before the patient's name, and those after it. */
const partsOf = (game: Game, { help, healer }: Option): string[] => help.said("\0", nameAt(game, healer)).split("\0");

function howOften(option: Option, times: number, isRepeated: boolean): string {
  if (isDaily(option)) return ` for ${count(times, "day")}`;
  if (!isRepeated) return "";
  return times === 1 ? " once" : times === 2 ? " twice" : ` ${times} times`;
}

/** Moves that begin alike make one sentence, as in "Maud takes Aldric and Bryn into care." */
export function deedsSaid(game: Game, deeds: readonly Deed[]): string {
  const sentences = groupedBy(
    groupedBy(deeds, ({ option }) => option),
    ([option]) => partsOf(game, option)[0] || option,
  );
  return Array.from(sentences.values(), (moves) => {
    const [start = ""] = partsOf(game, moves[0]?.[0] as Option);
    const names = moves.map(([option]) => nameAt(game, option.patient));
    const isRepeated = moves.some(([, { length }]) => length > 1);
    const ends = moves.map(([option, { length }]) => partsOf(game, option)[1] + howOften(option, length, isRepeated));
    const [end = ""] = ends;
    const isShared = !end.startsWith("'") && ends.every((one) => one === end);
    const isEach = isShared && moves.length > 1 && (moves[0]?.[1].length as number) > 1;
    return `${start}${isShared ? list(names) + end : list(names.map((name, at) => name + ends[at]))}${isEach ? " each" : ""}.`;
  }).join(" ");
}

const FEW_STEPS = 4;

/** What the plan does if the dice are middling. In a long one, later steps with the same kinds of help are one stretch. */
export function agendaOf(game: Game, policy: Policy): Stretch[] {
  const stretches: { from: number; to: number; kind: string; said: string; deeds: Deed[] }[] = [];
  const steps = groupedBy(deedsOf(game, policy, MIDDLING), ({ step }) => step);
  for (const [step, deeds] of steps) {
    const kind = [...new Set(deeds.map(({ option }) => partsOf(game, option)[0] || option.index))].sort().join();
    const said = deedsSaid(game, deeds);
    const last = stretches.at(-1);
    const isAlike = steps.size > FEW_STEPS ? last?.kind === kind : last?.said === said;
    if (last && last.from > 0 && last.to === step - 1 && isAlike) {
      last.to = step;
      last.deeds.push(...deeds);
    } else stretches.push({ from: step, to: step, kind, said, deeds });
  }
  return stretches.map(({ from, to, deeds }) => ({
    from,
    to,
    said: deedsSaid(game, deeds),
    actions: deeds.flatMap(({ step, option }) => (step === from ? option.action : [])),
  }));
}
