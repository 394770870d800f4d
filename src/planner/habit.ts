import type { Game, Policy } from "./game.ts";
import { type LegalMove, meanAfter } from "./legal-moves.ts";
import { isReserve } from "./options.ts";

/** What a table does without thinking: all the free help, to whoever is worst hurt. */
export function worstFirst(game: Game): Policy {
  const seats = game.isCounted.flatMap((isCounted, seat) => (isCounted || game.isHealer[seat] ? seat : []));
  const harmAfter = (legalMove: LegalMove): number => meanAfter(legalMove, (id) => game.harmOf(id));
  return (position) => {
    if (!game.mayHelp(position)) return undefined;
    const harmOf = (seat: number): number => game.harmOf(position.ids[seat]);
    for (const seat of seats.toSorted((a, b) => harmOf(b) - harmOf(a))) {
      let best: LegalMove | undefined;
      for (const listed of game.listedFor(position, seat)) {
        if (isReserve(listed.option)) continue;
        const { isArrangement, isLonger, healer, action } = listed.option;
        const isNewCare = action?.do === "care" && healer >= 0 && !game.stateAt(position, seat).character.care;
        const legalMove = isLonger || (isArrangement && !isNewCare) ? undefined : game.legalMoveOf(position, listed);
        if (!legalMove || legalMove.price > 0 || legalMove.trip) continue;
        if ((!best || harmAfter(legalMove) < harmAfter(best)) && game.isAllowed(position, legalMove)) best = legalMove;
      }
      const reserves =
        best || !game.hasReserves ? [] : game.listedFor(position, seat).filter(({ option }) => isReserve(option));
      for (const listed of reserves.sort((a, b) => Number(a.option.help.worth) - Number(b.option.help.worth))) {
        best = listed.option.help.isForAll ? undefined : game.legalMoveOf(position, listed);
        if (best && best.price === 0 && !best.trip && harmAfter(best) < harmOf(seat)) break;
        best = undefined;
      }
      if (best) return { legalMove: best };
    }
    return undefined;
  };
}
