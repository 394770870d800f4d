import type { Character } from "../core/world.ts";
import { Ceiling } from "./ceiling.ts";
import type { Endings } from "./endings.ts";
import { ANY_TIME, Equivalence, MIDWAY, SPENT } from "./equivalence.ts";
import type { Game, Position } from "./game.ts";
import { Solo, soloOf } from "./solo.ts";
import { PerState } from "./states.ts";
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
  const { today } = ruleset.hints;
  const isAside = asideIn(game);
  const setAside = settingAside(game, isAside);
  if (!today || game.timeline.events.length > 0)
    return { floor: () => 0, merge: (position) => setAside?.(position), isAside };

  const casters = [...new Set(options.map(({ healer }) => healer))];
  const castersAt = ({ place }: Character): Character[] =>
    casters.map((seat) => world.characters[seat] as Character).filter((one) => one.place === place);
  const isBounded = world.characters.every((one) => today.afterAll(one, castersAt(one), world));
  const afterAll = endings.restingAs(
    (character) => today.afterAll(character, castersAt(character), world) ?? character,
  );
  const best = new Map(
    casters.map((seat) => [seat, ruleset.hints.atBest?.(world.characters[seat] as Character) as Character]),
  );
  const castsOn = new PerState(states, (state) => {
    const open = game.optionsFor(state).filter(({ help: { shortcut }, healer }) => {
      const power = shortcut?.power(best.get(healer) as Character, world.settings);
      return power !== undefined && shortcut?.results(state.character, power as never, world.settings, false);
    });
    return new Set(open.map(({ move }) => move)).size;
  });
  const [inCompany, alone] = [false, true].map(
    (isAlone) => new PerState(states, ({ character }) => states.of(today.patientLike(character, isAlone, world)).id),
  ) as [PerState<number>, PerState<number>];
  const likes = casters.map((seat) => ({
    seat,
    like: today.casterLike(world.characters[seat] as Character, world),
    byCasts: [] as PerState<number>[],
  }));
  const mergeCasters = (position: Position, casts: number): void => {
    for (let at = 0; at < likes.length; at++) {
      const { seat, like, byCasts } = likes[at] as (typeof likes)[number];
      while (byCasts.length <= casts) {
        const left = byCasts.length;
        byCasts.push(new PerState(states, ({ character }) => states.of(like.of(character, left)).id));
      }
      position[seat] = (byCasts[casts] as PerState<number>).of(position[seat]);
    }
  };
  const patients = world.characters.flatMap((_, seat) =>
    castsOn.of(game.start[seat]) > 0 && !isAside[seat] ? seat : [],
  );
  return {
    isAside,
    floor: (position) => (isBounded ? endings.atRest(position, afterAll).cost : 0),
    merge(position) {
      setAside?.(position);
      let casts = 0;
      let last = -1;
      let lastCasts = 0;
      for (let at = 0; at < patients.length; at++) {
        const seat = patients[at] as number;
        const id = inCompany.of(position[seat]);
        const own = castsOn.of(id);
        position[seat] = id;
        casts += own;
        if (own === 0) continue;
        last = seat;
        lastCasts = own;
      }
      if (last >= 0 && casts === lastCasts) {
        position[last] = alone.of(position[last]);
        casts = castsOn.of(position[last]);
      }
      mergeCasters(position, casts);
    },
    mergeForAnyPlay(position) {
      let casts = 0;
      for (let seat = 0; seat < game.size; seat++) casts += castsOn.of(position[seat]);
      mergeCasters(position, casts);
    },
  };
}

/** The patients whom a ceiling can take in. */
function solosIn(game: Game): Solo[] {
  const follows = game.options.some(({ help }) => help.kind === "lodging");
  const unfit = game.counted.filter((seat) => !game.stateAt(game.start, seat).isFit);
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
  const floorOf = (solos: Solo[]): number =>
    floorUnder(new Ceiling(game, solos, supply), game, endings, start, 1 - 1e-6, timeline.steps);
  const solos = solosIn(game);
  const together = budget.within(steps / 2, () => floorOf(solos));
  if (together !== undefined) return together;
  const worstFirst = solos.toSorted(
    (a, b) =>
      game.ruleset.health.harm(game.stateAt(start, b.seat).character) -
      game.ruleset.health.harm(game.stateAt(start, a.seat).character),
  );
  const floors = worstFirst.slice(0, 4).map((solo) => budget.within(steps / 8, () => floorOf([solo])) ?? 0);
  const today = game.means.isTodayOnly ? budget.within(steps / 8, () => forToday(game, endings).floor(start)) : 0;
  return Math.max(today ?? 0, ...floors);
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
    const isNear = health.harm(character) <= MOST_HARM && !game.isHealer[solo.seat];
    return (isApart || isAlone) && isNear ? { seat: solo.seat, equivalence: new Equivalence(solo, states) } : [];
  });

  return {
    isAside,
    floor: (position) => floorUnder(ceiling, game, endings, position, 0.999, MOST_STEPS),
    merge(position) {
      setAside?.(position);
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
