import { MIDDLING } from "../core/chance.ts";
import { isSame } from "../core/values.ts";
import { Endings, type Goal } from "./endings.ts";
import { Expectimax } from "./expectimax.ts";
import { Game, type Opening, type Policy, type Position } from "./game.ts";
import type { Option } from "./options.ts";
import { pruningFor } from "./pruning.ts";

/** With more harms or more casts than these to choose from, even one day is seldom searched in time. */
const MOST_HARMS = 8;
const MOST_CASTS = 12;

/** Gives a patient's free medicine with middling dice, so that the casts are judged by a fair picture of the rest. */
function prepare(game: Game, position: Position, options: readonly Option[]): Position {
  const prepared = position.slice();
  for (const option of options) {
    game.look(prepared);
    const isListed = game.optionsFor(game.stateAt(prepared, option.patient)).includes(option);
    const opening = isListed ? game.openingOf(prepared, option) : undefined;
    if (opening?.cost === 0) game.apply(prepared, opening, MIDDLING.choose(opening.outcomes.chances));
  }
  return prepared;
}

/**
 * Where each harm can have one cast, today's casts can often be searched even when every day's help cannot.
 * This makes the best of them as if no later cast were to come, and then leaves the rest to another policy.
 */
export function searchingToday(game: Game, goal: Goal): ((then: Policy) => Policy) | undefined {
  const { ruleset, states, timeline, means, start } = game;
  const openings = game.openings(start);
  const casts = openings.flatMap(({ option }) => (option.shortcut ? option.move : []));
  const isSmall = casts.length > 0 && casts.length <= MOST_CASTS && new Set(casts).size <= MOST_HARMS;
  if (!ruleset.hints.oneCast || means.isTodayOnly || timeline.events.length > 0 || !isSmall) return undefined;
  const medicine = openings.flatMap(({ option }) =>
    option.help.kind === "medicine" && option.healer >= 0 ? option : [],
  );
  const charactersAt = (position: Position): Game["states"]["world"]["characters"] =>
    prepare(game, position, medicine)
      .slice(0, game.size)
      .map((id) => states.at(id).character);
  const world = { ...states.world, characters: charactersAt(start) };
  const spells = { kinds: ["spell"] as const, isTodayOnly: true, withChoices: false, spend: 0, upkeep: 0 };
  const today = new Game(ruleset, world, timeline, spells, game.budget);
  const endings = new Endings(today, goal);
  const search = new Expectimax(today, endings, pruningFor(today, endings));
  search.valueAt(today.start);
  const same = today.options.map(({ action }) => game.options.find((option) => isSame(option.action, action)));

  return (then) => (position) => {
    if (game.countAt(position) > 0) return then(position);
    const seen = today.start.slice();
    today.catchUp(seen, charactersAt(position), 0);
    game.budget.spend(30 * game.size);
    const option = same[search.best(seen)?.option.index ?? -1];
    game.look(position);
    return (option && game.openingOf(position, option)) ?? then(position);
  };
}

/** Keeps every cast for a later day, when the wounds are smaller and the casters better. */
export const waitingADay =
  (game: Game) =>
  (then: Policy): Policy =>
  (position) => {
    if (game.countAt(position) > 0) return then(position);
    const isDue = (opening: Opening): boolean =>
      opening.option.help.kind === "medicine" &&
      (opening.option.settles ? game.isHarmless(position, opening) : opening.cost === 0);
    const due = game.openings(position).find(isDue);
    return due && game.confirmed(position, due);
  };
