import { healersOf, withOrders } from "../core/orders.ts";
import type { Character } from "../core/world.ts";
import { CastsLeft } from "./casts-left.ts";
import { Ceiling } from "./ceiling.ts";
import type { Endings } from "./endings.ts";
import { ANY_TIME, Equivalence, MIDWAY, SPENT } from "./equivalence.ts";
import type { Game, Position } from "./game.ts";
import type { Option } from "./options.ts";
import { type Solo, soloOf } from "./solo.ts";
import { Supply } from "./supply.ts";

/** What lets a search leave positions out. Each part rests on a ruleset's hints, and does nothing without them. */
export interface Pruning {
  /** A cost that no play from here can beat. */
  floor(position: Position): number;
  /** Changes a position into the one that stands for all that play alike. */
  merge(position: Position): void;
  /** The same, but keeping apart any that a rule of thumb could tell apart. */
  mergeForAnyPlay?(position: Position): void;
  /** By seat, whether nothing that is done for them can change the party's odds. */
  readonly isAside: readonly boolean[];
}

/** How far ahead a floor looks during a search. */
const MOST_STEPS = 10;
/** Likeness is found by following a patient all the way to health, which must not be too far. */
const MOST_HARM = 150;

const asideIn = ({ states, counted, isHealer, isSettled, ruleset }: Game): boolean[] =>
  states.world.characters.map(
    (one, seat) =>
      !counted.includes(seat) &&
      !isHealer[seat] &&
      (isSettled || !ruleset.hints.reliesOn) &&
      !!ruleset.hints.atBest &&
      !!ruleset.hints.isSettled?.(one),
  );

/** Those who are aside all look the same: unhurt. */
function settingAside({ ruleset, states, start }: Game, isAside: readonly boolean[]): Pruning["merge"] | undefined {
  const fixed = isAside.flatMap((is, seat) =>
    is ? { seat, id: states.of(ruleset.hints.atBest?.(states.at(start[seat]).character) as Character).id } : [],
  );
  if (fixed.length === 0) return undefined;
  return (position) => {
    for (const { seat, id } of fixed) position[seat] = id;
  };
}

function forToday(game: Game, endings: Endings): Pruning {
  const { states, options, ruleset } = game;
  const { world } = states;
  const { oneCast } = ruleset.hints;
  const isAside = asideIn(game);
  const setAside = settingAside(game, isAside);
  if (!oneCast || game.timeline.events.length > 0)
    return { floor: () => 0, merge: (position) => setAside?.(position), isAside };

  const casters = [...new Set(options.map(({ healer }) => world.characters[healer] as Character))];
  const bestOf = (patient: Character): Character | undefined =>
    oneCast.afterAll(
      patient,
      casters.filter(({ place }) => place === patient.place),
      world,
    );
  const isBounded = world.characters.every(bestOf);
  const afterAll = endings.restingAs((character) => bestOf(character) ?? character);
  const casts = new CastsLeft(game, oneCast, isAside);
  return {
    isAside,
    floor: (position) => (isBounded ? endings.atRest(position, afterAll).cost : 0),
    merge(position) {
      setAside?.(position);
      casts.merge(position);
    },
    mergeForAnyPlay: (position) => casts.mergeForAnyPlay(position),
  };
}

/** Whether their nights depend on the spells that a caster has left. */
const hasDailyCasts = ({ ruleset }: Game, patient: Character): boolean =>
  healersOf(
    ruleset,
    withOrders(ruleset, patient, (_healer, kind) => kind === "magic"),
  ).length > 0;

/** The patients whom a ceiling can take in. */
function solosIn(game: Game): Solo[] {
  const follows = game.options.some(({ help }) => help.kind === "lodging");
  const unfit = game.counted.filter((seat) => {
    const state = game.stateAt(game.start, seat);
    const mayHarm = ({ shortcut, help }: Option): boolean =>
      shortcut !== undefined && !help.isHarmless?.(state.character, game.states.world);
    // Alone they would get every daily cast, even one that they are better off without.
    return !state.isFit && !(hasDailyCasts(game, state.character) && game.optionsFor(state).some(mayHarm));
  });
  return game.ruleset.hints.atBest ? unfit.map((seat) => soloOf(game, seat, follows)) : [];
}

function floorUnder(
  ceiling: Ceiling,
  game: Game,
  endings: Endings,
  position: Position,
  enough: number,
  most: number,
): number {
  const count = game.endAt(position);
  if (count !== undefined) return endings.fitAt(count).cost;
  let floor = 0;
  let reached = 0;
  ceiling.each(position, enough, most, (count, chance) => {
    floor += (chance - reached) * endings.fitAt(count).cost;
    reached = chance;
  });
  return floor;
}

/** The highest floor for the start that `steps` of work can give. A patient who takes too long is left out of it. */
export function floorAtStart(game: Game, endings: Endings, steps: number): number {
  const { start, timeline, budget } = game;
  const supply = new Supply(game);
  let floor = 0;
  /** Each further step that it looks ahead raises the floor, and costs more. */
  const raise = (solos: Solo[]): boolean => {
    const ceiling = new Ceiling(game, solos, supply);
    for (let most = 0, last = -1; most <= timeline.steps; most += 1 + (most >> 2)) {
      const found = floorUnder(ceiling, game, endings, start, 1 - 1e-4, most);
      floor = Math.max(floor, found);
      if (found > 0 && found === last) break;
      last = found;
    }
    floor = Math.max(floor, floorUnder(ceiling, game, endings, start, 1 - 1e-4, timeline.steps));
    return true;
  };
  const solos = solosIn(game);
  if (budget.within(0.7 * steps, () => raise(solos))) return floor;
  const worstFirst = solos.toSorted(
    (a, b) =>
      game.ruleset.health.harm(game.stateAt(start, b.seat).character) -
      game.ruleset.health.harm(game.stateAt(start, a.seat).character),
  );
  for (const solo of worstFirst.slice(0, 2)) budget.within(0.15 * steps, () => raise([solo]));
  const today = game.means.isTodayOnly ? budget.within(steps / 8, () => forToday(game, endings).floor(start)) : 0;
  return Math.max(today ?? 0, floor);
}

function forEveryStep(game: Game, endings: Endings): Pruning {
  const { states, options, ruleset } = game;
  const { world } = states;
  const { hints, health } = ruleset;
  const isAside = asideIn(game);
  const setAside = settingAside(game, isAside);
  const moves = options.some(({ help }) => help.kind === "lodging");
  const solos = solosIn(game);
  const supply = new Supply(game);
  const ceiling = new Ceiling(game, solos, supply);

  // A patient's states can be merged if the others do not depend on them, nor they on how the others are.
  const isSteady = world.characters.every((one, seat) => !game.isHealer[seat] || hints.isSteady?.(one, world));
  const isApart =
    game.isSettled && isSteady && !moves && hints.rivals?.(world).length === 0 && hints.lacksBeds?.(world) === false;
  const isAlone =
    game.isSettled && isSteady && options.every(({ help }) => help.shortcut) && hints.rivals?.(world).length === 0;
  const merged = solos.flatMap((solo) => {
    const character = world.characters[solo.seat] as Character;
    const isNear = health.harm(character) <= MOST_HARM && !game.isHealer[solo.seat] && !hasDailyCasts(game, character);
    return (isApart || isAlone) && isNear ? { seat: solo.seat, equivalence: new Equivalence(solo, states) } : [];
  });

  const isResting = game.timeline.events.length === 0 && world.characters.every(({ activity }) => activity === "rest");
  const casts = hints.oneCast && isResting ? new CastsLeft(game, hints.oneCast, isAside) : undefined;

  return {
    isAside,
    mergeForAnyPlay: (position) => casts?.mergeForAnyPlay(position),
    floor: (position) => floorUnder(ceiling, game, endings, position, 0.999, MOST_STEPS),
    merge(position) {
      setAside?.(position);
      casts?.merge(position);
      if (merged.length === 0) return;
      const step = game.timeline.likeStep(game.stepAt(position));
      const isSpent = step > 0 && isAlone && supply.leftAt(position) === 0;
      const time = step === 0 ? ANY_TIME : isSpent ? SPENT : MIDWAY;
      for (const { seat, equivalence } of merged) position[seat] = equivalence.of(position[seat], step, time);
    },
  };
}

export const pruningFor = (game: Game, endings: Endings): Pruning =>
  game.means.isTodayOnly ? forToday(game, endings) : forEveryStep(game, endings);
