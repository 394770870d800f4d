import type { OneCast } from "../core/hints.ts";
import type { World } from "../core/world.ts";
import type { Game } from "./game.ts";
import type { Pruning } from "./pruning.ts";
import { PerState } from "./states.ts";

/**
 * Keeps a search of today's casts to the patient who needs them most, and to casters whom a cast would make abler.
 * It no longer proves that its play is the best, but it is many times smaller, and seldom worse.
 */
export function narrowed(game: Game, pruning: Pruning, { isWide = false } = {}): Pruning {
  const hints = game.ruleset.hints.oneCast as OneCast<World>;
  const { states, ruleset, options } = game;
  const { settings } = states.world;
  const casters = new Set(options.map(({ healer }) => healer));
  const isDoctor = (seat: number): boolean => isWide && game.isHealer[seat] === true && !casters.has(seat);
  const givenUp = new PerState(states, ({ character }) => states.of(hints.givenUp(character)).id);
  const isHeldBack = new PerState(states, ({ character }) => {
    const best = hints.afterAll(character, states.world.characters, states.world) ?? character;
    return ruleset.health.penalty(best, settings) < ruleset.health.penalty(character, settings);
  });
  return {
    ...pruning,
    worthTrying(all, position) {
      const openings = pruning.worthTrying(all, position);
      const seats = [...new Set(openings.map(({ option }) => option.patient))];
      const needs = seats.map((seat) => pruning.floor(position.with(seat, givenUp.of(position[seat]))));
      const byNeed = seats.toSorted(
        (a, b) => (needs[seats.indexOf(b)] as number) - (needs[seats.indexOf(a)] as number),
      );
      // A doctor seems the neediest for the others' sake too, so a wide search keeps the next in need beside them.
      const neediest = byNeed.slice(0, isDoctor(byNeed[0] as number) ? 2 : 1);
      game.budget.spend(seats.length * position.length);
      return openings.filter(
        ({ option: { patient } }) =>
          neediest.includes(patient) || (casters.has(patient) && isHeldBack.of(position[patient])),
      );
    },
  };
}
