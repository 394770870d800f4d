import type { Game, Policy } from "./game.ts";
import type { Option } from "./options.ts";
import { PerState } from "./states.ts";

/** What a table does without thinking: all the free help, to the worst wound first. */
export function worstFirst(game: Game, { castsNothing = false } = {}): Policy {
  const { ruleset, states, isHealer } = game;
  const ranked = new PerState(states, (state) => {
    const { character } = state;
    const isUsual = ({ patient, healer, settles, shortcut }: Option): boolean =>
      !(castsNothing && shortcut) &&
      (!character.npc || isHealer[patient] === true) &&
      (!settles || (!character.care && healer >= 0));
    const options = game.optionsFor(state).filter(isUsual);
    const all = options.map((option) => ({
      option,
      rank: option.help.rank?.(character) ?? ruleset.health.harm(character),
    }));
    return all.sort((a, b) => b.rank - a.rank);
  });
  return (position) => {
    if (game.means.isTodayOnly && game.countAt(position) > 0) return undefined;
    const openings = game.hasUrgency ? game.openings(position) : [];
    if (game.isUrgent(openings)) return openings.find(({ cost }) => cost === 0);
    game.look(position);
    let best: ReturnType<Policy>;
    let highest = Number.NEGATIVE_INFINITY;
    for (let seat = 0; seat < game.size; seat++) {
      game.budget.spend(3);
      for (const { option, rank } of ranked.of(position[seat])) {
        if (rank <= highest) break;
        const opening = game.openingOf(position, option);
        const confirmed = opening?.cost === 0 ? game.confirmed(position, opening) : undefined;
        if (confirmed) [best, highest] = [confirmed, rank];
      }
    }
    return best;
  };
}
