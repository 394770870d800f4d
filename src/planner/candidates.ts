import type { Game } from "./game.ts";
import type { LegalMove } from "./legal-moves.ts";
import { isPaid, isReserve, type Option, takesAToll } from "./options.ts";

/** A plan that can be said in a sentence. `Greedy` plays it. */
export interface Candidate {
  /** How much more the slowest patient counts than the rest. */
  power: number;
  /** Before a deadline: 0 to finish those who can be finished, and 1 to bring on those who are furthest behind. */
  origin: number;
  /** What a day's wait must seem to gain, for acts with a toll to be put off. At 1, they never are. */
  patience: number;
  /** How many such acts it counts on for each patient. At 0 it gives no thought to the toll. */
  ahead: number;
  /** Whether it takes a standing order to be carried out whenever it could be. A busy healer's is not. */
  countsOnOrders: boolean;
  /** When it takes the longer form of some help: 0 never, 1 if nobody else is waiting, 2 always. */
  longer: number;
  /** Whether it makes a move that `prepares`, where it sees no gain in that yet. */
  isHopeful: boolean;
  /** Before a deadline, how long it keeps its reserves back. */
  holds: "never" | "until rested" | "to the last";
  /** The greatest `worth` that it draws on, and whether a large wound gets a dearer form of help than the cheapest. */
  dearest: number;
  fitsSize: boolean;
  /** How slowly it spends. At 0 it buys whatever helps, at once. */
  thrift: number;
  /** The paid arrangement that it counts on making every day, by its source, or -1. */
  routine: number;
  /** How much it keeps back of what the routine and the lodging are likely to cost. */
  reserve: number;
  /** When it pays to save a life. With "and the rest", it buys for others too while someone is in danger. */
  rescue: "at once" | "last" | "and the rest";
  /** The sources of help, and the single options, that it leaves out. */
  without: readonly number[];
  never: readonly number[];
  /** Its first move, if that is made for it. */
  first?: LegalMove | undefined;
}

const PLAIN: Candidate = {
  power: 4,
  origin: 0,
  patience: 0.25,
  ahead: 3,
  countsOnOrders: true,
  longer: 0,
  isHopeful: false,
  holds: "until rested",
  dearest: Number.POSITIVE_INFINITY,
  fitsSize: false,
  thrift: 0.1,
  routine: -1,
  reserve: 1,
  rescue: "at once",
  without: [],
  never: [],
};

const THRIFTS = [0, 0.1, 0.3, 1, 1000];
/** The most first moves that are tried in place of a candidate's own. */
const MOST_FIRSTS = 10;

const sourcesOf = (options: readonly Option[]): number[] => [...new Set(options.map(({ source }) => source))];
const hasToll = (game: Game): boolean => game.ruleset.harms.toll !== undefined;

/** The paid arrangements that can be made day after day. */
export const routinesIn = ({ options }: Game): number[] =>
  sourcesOf(options.filter((one) => isPaid(one) && one.isArrangement));

/** Whether help takes a healer's time, so that what one patient gets, another must wait for. */
export const takesTurns = ({ options }: Game): boolean => options.some(({ longer }) => longer);

/** The orders that the party's own healers can be given, and nothing else. */
export const standingCare = ({ options }: Game): Candidate => ({
  ...PLAIN,
  countsOnOrders: false,
  without: sourcesOf(options.filter(({ isArrangement, healer }) => !isArrangement || healer < 0)),
});

const hopeful = ({ options }: Game, one: Candidate): Candidate[] =>
  options.some(({ help }) => help.prepares) && !one.isHopeful ? [{ ...one, isHopeful: true }] : [];

/** Where a race starts, beside standing care. */
export function freeCandidates(game: Game): Candidate[] {
  if (game.hasReserves) {
    const holding = game.question.isDeadline ? (["to the last", "never"] as const) : [];
    const others = [{ dearest: 0 }, { fitsSize: true }, ...holding.map((holds) => ({ holds, fitsSize: true }))];
    return [PLAIN, ...others.map((dials) => ({ ...PLAIN, ...dials }))];
  }
  // Tomorrow can look better every day, so one never puts a cast off.
  if (!takesTurns(game))
    return [PLAIN, ...(game.casters > 0 ? [{ ...PLAIN, patience: 1 }] : []), ...hopeful(game, PLAIN)];
  // The ablest healer's turns are given by hand. The others have standing orders, and may take turns too.
  const sources = (isMeant: (option: Option) => unknown): number[] => sourcesOf(game.options.filter(isMeant));
  const ablest = game.options.find(({ longer }) => longer)?.healer;
  const care = sources(({ action, healer }) => action?.do === "care" && healer >= 0);
  const lesser = sources(({ longer, healer }) => longer && healer !== ablest);
  const atOnce = sources(
    ({ isArrangement, healer, help }) => !isArrangement && healer >= 0 && !help.minutes && !help.isDaily,
  );
  const byHand = { ...PLAIN, power: 2, countsOnOrders: false, longer: 1 };
  return [
    { ...byHand, without: [...care, ...lesser] },
    { ...byHand, without: [...care, ...lesser], longer: 0 },
    { ...byHand, without: [...care, ...lesser, ...atOnce], power: 1 },
    { ...byHand, without: care },
  ];
}

/** What a budget might be used for, given what did best with less, and the best standing care. */
export function paidCandidates(game: Game, before: Candidate, standing: Candidate): Candidate[] {
  const paid = sourcesOf(game.options.filter(isPaid));
  const buying = (one: Candidate): Candidate => ({
    ...one,
    first: undefined,
    dearest: PLAIN.dearest,
    never: one.never.filter((index) => !isPaid(game.options[index] as Option)),
    without: one.without.filter((source) => !paid.includes(source)),
  });
  return [
    { ...before, first: undefined },
    ...(takesTurns(game) ? freeCandidates(game) : [PLAIN]),
    ...hopeful(game, buying(before)),
    ...(takesTurns(game) ? [0.1, 1].map((thrift) => ({ ...buying(standing), thrift })) : []),
    ...[-1, ...routinesIn(game)].flatMap((routine) =>
      [0.1, 1].map((thrift) => ({ ...buying(before), routine, thrift })),
    ),
  ];
}

/** The same without one of the orders that it gives: from that healer, or from any. */
export function withFewerOrders({ options }: Game, one: Candidate, made: readonly LegalMove[]): Candidate[] {
  const given = new Set(made.flatMap(({ option }) => (option.isArrangement && option.healer >= 0 ? option : [])));
  return [...given].flatMap(({ index, patient, action }) => {
    const alike = options.filter(
      (other) => other.patient === patient && other.healer >= 0 && other.action?.do === action?.do,
    );
    const lists = alike.length > 1 ? [alike.map((other) => other.index), [index]] : [[index]];
    return lists.map((never) => ({ ...one, never: [...one.never, ...never] }));
  });
}

/** The same, spending more slowly, and before a deadline only at the last moment. */
export function thriftier({ question }: Game, one: Candidate): Candidate[] {
  const slower = THRIFTS.filter((thrift) => thrift > 2 * one.thrift + 0.2);
  const thrifts = [slower[0] ?? 0, ...(question.isDeadline ? slower.slice(1).slice(-1) : [])];
  return thrifts.map((thrift) => ({ ...one, thrift }));
}

type Dials = { [Key in keyof Candidate]?: readonly Candidate[Key][] | false };

/** Each candidate that differs from this one in one thing. `made` is what it does in one rollout. */
export function neighboursOf(game: Game, one: Candidate, budget: number, made: readonly LegalMove[]): Candidate[] {
  const { options, question } = game;
  const start = game.start(budget);
  const weighsNeeds = !game.hasReserves || !options.every(isReserve);
  const worths = [...new Set(made.flatMap(({ option }) => option.help.worth ?? []))].sort((a, b) => a - b);
  const dials: Dials = {
    power: weighsNeeds && [1, 2, 4, 8],
    origin: weighsNeeds && question.isDeadline && [0, 1],
    holds: worths.length > 0 && question.isDeadline && ["never", "until rested", "to the last"],
    dearest: worths.slice(0, -1),
    fitsSize: worths.length > 0 && [true, false],
    patience: hasToll(game) && !question.isTodayOnly && [0.08, 0.25, 1],
    ahead: hasToll(game) && [1, 3],
    countsOnOrders: takesTurns(game) && [true, false],
    longer: takesTurns(game) && [0, 1, 2],
    isHopeful: options.some(({ help }) => help.prepares) && [true, false],
    thrift: weighsNeeds && budget > 0 && THRIFTS,
    routine: [-1, ...(budget > 0 ? routinesIn(game) : [])],
    reserve: weighsNeeds && budget > 0 && [0, 0.5, 1],
    rescue: budget > 0 && game.inDanger(start).length > 0 && ["at once", "last", "and the rest"],
  };
  const turned = Object.entries(dials).flatMap(([key, values]) =>
    (values || []).filter((value) => value !== one[key as keyof Candidate]).map((value) => ({ ...one, [key]: value })),
  );
  const used = made.map(({ option }) => option);
  const healerOf = (source: number): number | undefined => options.find((option) => option.source === source)?.healer;
  const swapped = (out: number[], back?: number): Candidate => ({
    ...one,
    without: [...one.without.filter((source) => source !== back), ...out],
  });
  const sources = [
    ...one.without.map((back) => swapped([], back)),
    ...sourcesOf(used).flatMap((out) => [
      swapped([out]),
      ...one.without
        .filter((back) => healerOf(out) !== -1 && healerOf(back) === healerOf(out))
        .map((back) => swapped([out], back)),
    ]),
  ];
  const singles = [
    ...new Set(
      used.filter((option) =>
        takesAToll(option, game.ruleset) ? budget === 0 : option.isArrangement && isPaid(option),
      ),
    ),
  ];
  const carers = new Set(options.flatMap(({ isArrangement, healer }) => (isArrangement && healer >= 0 ? healer : [])));
  const own = made[0]?.option;
  const isRescue = own !== undefined && game.inDanger(start).includes(own.patient);
  // Any other move could get ahead of a rescue only by lucky dice.
  const mayLead = ({ patient }: Option): boolean =>
    !isRescue || (game.isHealer[patient] === true && game.stateAt(start, patient).isOut);
  const firsts =
    budget > 0 || !weighsNeeds
      ? []
      : game
          .legalMovesAt(start)
          .filter(({ option }) => !option.isLonger && !isReserve(option) && option !== own && mayLead(option));
  return [
    ...turned,
    ...sources,
    ...(takesTurns(game) || carers.size > 1 ? withFewerOrders(game, one, made) : []),
    ...singles.map(({ index }) => ({ ...one, never: [...one.never, index] })),
    ...firsts.slice(0, MOST_FIRSTS).map((first) => ({ ...one, first })),
  ];
}
