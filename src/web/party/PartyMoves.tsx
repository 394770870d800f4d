import type { ReactNode } from "react";
import { type Listing, taskOf } from "../forms/Menu.tsx";
import { type Game, useControls, useGame } from "../game.ts";
import { Button } from "../ui/Button.tsx";
import { partyOffers } from "./offers.ts";

const listing = (game: Game): Listing => ({ title: "", offers: partyOffers(game) });

/** What the whole party can do together, such as a short rest. */
export function PartyMoves(): ReactNode {
  const controls = useControls();
  const offers = partyOffers(useGame());
  return (
    offers.length > 0 && (
      <div className="party-moves unprinted">
        {offers.map((offer, at) => (
          <Button
            key={offer.label}
            className={at === 0 ? "primary" : ""}
            title={offer.hint}
            onClick={() => controls.begin(taskOf(listing, offer, {}))}
          >
            {offer.label}
          </Button>
        ))}
      </div>
    )
  );
}
