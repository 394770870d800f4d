import { DAY } from "../core/clock.ts";
import type { Pace } from "../core/hints.ts";
import type { Character } from "../core/world.ts";
import type { Endings } from "./endings.ts";
import { type Game, type Opening, type Policy, type Position, perGame } from "./game.ts";
import type { Option } from "./options.ts";
import type { Ranked } from "./priorities.ts";
import { PerState, type State } from "./states.ts";

// A rule of thumb for a game of many short steps. Healers begin their work, then what heals at once goes to whoever
// keeps the party waiting, and then those with nothing else to do make ready for the next step.

export interface Style {
  /** The ruleset's own, for `Pace.wayFor`. */
  manner: number;
  /** How much more a long wait weighs than a short one. At 1, only the healers' total work counts. */
  power: number;
  /** Goods are bought once the budget holds this share of the healing that is still needed. */
  share: number;
  /** It gives the standing orders that there are, and hires the physician. */
  orders: boolean;
  hires: boolean;
}

export const PLAIN_STYLE: Style = { manner: 0, power: 2, share: 1, orders: true, hires: false };

/** What it is worth, in steps, that a healer is on their feet. */
const AWAKE = 20;
/** And, before a deadline, that a patient is done with. */
const FINISHING = 1000;

/** Its tables are made for each patient and each healer, which is too many for a larger party. */
const MOST_MEMBERS = 30;

export const paceOf = perGame(({ ruleset, states, size }) =>
  size > MOST_MEMBERS ? undefined : ruleset.hints.pace?.(states.world, ruleset.health.isFit),
);

const stepsIn = perGame((game) => {
  const pace = paceOf(game) as Pace;
  return new PerState(game.states, (state) => {
    const seat = game.seatOf(state);
    return (
      (game.counted.includes(seat) ? pace.stepsFor(state.character) : 0) +
      (state.isOut && game.isHealer[seat] ? AWAKE : 0)
    );
  });
});

/** How far an opening lowers a measure of its patient, on average. */
function dropIn(
  measure: (state: State) => number,
  before: State,
  { outcomes: { patients, chances } }: Opening,
): number {
  return chances.reduce((drop, chance, at) => drop - chance * measure(patients[at] as State), measure(before));
}

/** How much an opening seems to shorten the party's wait. */
export function promiseOf(game: Game, position: Position, opening: Opening, power = PLAIN_STYLE.power): number {
  const steps = stepsIn(game);
  game.budget.spend(opening.outcomes.chances.length / 2);
  return dropIn(({ id }) => steps.of(id) ** power, game.stateAt(position, opening.option.patient), opening);
}

/** For choosing among equals: what costs nothing, and is not used up for the day, comes first. */
export function rankedByPace(game: Game, position: Position, openings: readonly Opening[]): Ranked[] {
  const isSpent = ({ cost, option }: Opening): number => Number(cost > 0 || option.help.isDaily === true);
  const all = openings.map((one) => ({ ...one, gain: promiseOf(game, position, one) }));
  all.sort((a, b) => isSpent(a) - isSpent(b) || b.gain - a.gain);
  return all.map((one) => (isSpent(one) ? { ...one, gain: 0 } : one));
}

export function paced(game: Game, endings: Endings, style: Style): Policy {
  const { timeline, ruleset, budget } = game;
  const pace = paceOf(game) as Pace;
  const steps = stepsIn(game);
  const harmOf = ({ character, isFit }: State): number => (isFit ? 0 : ruleset.health.harm(character));
  const isWork = ({ help, healer }: Option): boolean => help.takesTime === true && healer >= 0;

  /** What the budget could heal, by the best that the worst hurt could have for it. */
  function reachAt(position: Position, goods: readonly Opening[]): number {
    const { left, stock } = game.fundsAt(position);
    let reach = 0;
    for (const opening of goods) {
      const { takes } = opening.outcomes.changes?.[0] ?? {};
      const count = Math.min(
        Math.floor((takes ? left : game.coinAt(position)) / opening.cost),
        takes ? (stock[takes] as number) : Number.POSITIVE_INFINITY,
      );
      const gain = count * dropIn(harmOf, game.stateAt(position, opening.option.patient), opening);
      reach = takes ? reach + gain : Math.max(reach, gain);
    }
    return reach;
  }

  return (position) => {
    const { characters } = game.look(position);
    const minutes = endings.isDeadline ? (endings.latest - game.stepAt(position)) * timeline.stepMinutes : DAY;
    const seats = characters
      .map((_, seat) => seat)
      .filter((seat) => game.optionsFor(game.stateAt(position, seat)).length > 0);
    seats.sort((a, b) => steps.of(position[b]) - steps.of(position[a]));
    const needy = seats.filter((seat) => steps.of(position[seat]) > 0);
    const openings = (among: readonly number[], test: (option: Option) => boolean): Opening[] => {
      const found: Opening[] = [];
      for (const seat of among)
        for (const option of game.optionsFor(game.stateAt(position, seat))) {
          const opening = test(option) && game.openingOf(position, option);
          if (opening) found.push(opening);
        }
      return found;
    };
    budget.spend(10 + 10 * seats.length);

    const ways = new Map<number, object | undefined>();
    const isApt = ({ patient, healer, help, shortcut }: Option): boolean => {
      if (!help.way) return true;
      const key = patient * game.size + healer;
      if (!ways.has(key)) {
        const isFree = shortcut && game.table.powerOf(shortcut, game.stateAt(position, healer)) !== undefined;
        ways.set(
          key,
          isFree
            ? pace.wayFor(
                characters[patient] as Character,
                characters[healer] as Character,
                characters,
                minutes,
                style.manner,
              )
            : undefined,
        );
        budget.spend(isFree ? 12 : 3);
      }
      return ways.get(key) === help.way;
    };
    const bestOf = (among: readonly Opening[], worth: (opening: Opening) => number): Opening | undefined => {
      const worths = among.map(worth);
      const best = Math.max(0, ...worths);
      return best > 0 ? among[worths.indexOf(best)] : undefined;
    };
    const promise = (opening: Opening): number => promiseOf(game, position, opening, style.power);
    const finishing = (opening: Opening): number =>
      endings.isDeadline
        ? FINISHING * dropIn(({ isFit }) => Number(!isFit), game.stateAt(position, opening.option.patient), opening)
        : 0;

    for (const seat of needy) {
      const works = openings([seat], (option) => isWork(option) && isApt(option));
      if (works.length > 0) return bestOf(works, (one) => promise(one) + finishing(one)) ?? works[0];
    }
    const isAtOnce = ({ help, settles }: Option): boolean => !help.takesTime && !settles;
    const own = bestOf(
      openings(needy, (option) => isAtOnce(option) && !option.isGoods),
      promise,
    );
    if (own) return own;

    const isLast = minutes <= timeline.stepMinutes;
    const down = needy.filter((seat) => game.isHealer[seat] && game.stateAt(position, seat).isOut);
    const goods = openings((down.length > 0 ? down : needy).slice(0, 1), ({ isGoods }) => isGoods);
    const needed = game.counted.reduce((sum, seat) => sum + harmOf(game.stateAt(position, seat)), 0);
    const isDue = down.length > 0 || (endings.isDeadline ? isLast : reachAt(position, goods) >= style.share * needed);
    const bought = bestOf(goods, (one) =>
      one.cost === 0 || isDue ? dropIn(harmOf, game.stateAt(position, one.option.patient), one) / (one.cost + 1e-9) : 0,
    );
    if (bought) return bought;

    const isWanted = ({ settles, help, healer }: Option): boolean =>
      settles !== 0 &&
      (healer >= 0
        ? style.orders && game.countAt(position) === 0
        : style.hires && help.kind === "medicine" && help.cost !== undefined);
    const [order] = openings(needy, isWanted);
    const ready = (option: Option): boolean => option.help.takesTime === true && !isWork(option);
    return (order && game.confirmed(position, order)) ?? openings(seats, ready)[0];
  };
}
