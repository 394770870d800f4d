import type { ReactNode } from "react";
import { placeNotes } from "../../core/card.ts";
import { named } from "../../core/names.ts";
import { reasonAgainst } from "../../core/refusal.ts";
import { verify } from "../../core/verify.ts";
import type { Place } from "../../core/world.ts";
import { type Game, useControls, useGame } from "../game.ts";
import { ADDING_PLACE } from "../party/offers.ts";
import { Dialog } from "../ui/Dialog.tsx";

/** The ready-made places that the house rules allow, each under a name that is free. */
function onOffer({ ruleset, world }: Game): Place[] {
  return ruleset.money.places.flatMap((place) => {
    let { name } = place;
    for (let number = 2; named(world.places, name); number++) name = `${place.name} ${number}`;
    return reasonAgainst(() => verify(ruleset, { ...world, places: [...world.places, place] }))
      ? []
      : { ...place, name };
  });
}

export function NewPlace(): ReactNode {
  const game = useGame();
  const controls = useControls();
  return (
    <Dialog title="Add a place" onClose={() => controls.show()}>
      <div className="dialog-body ready-made">
        <button type="button" className="item" data-first onClick={() => controls.begin(ADDING_PLACE)}>
          A place of your own
          <small>A camp, a road, a home. It needs no prices.</small>
        </button>
        {onOffer(game).map((place) => (
          <button
            key={place.name}
            type="button"
            className="item"
            onClick={() => controls.act({ do: "add-place", ...place })}
          >
            {place.name}
            <small>{placeNotes(game.ruleset, game.world, place).join(" · ")}</small>
          </button>
        ))}
        <p className="muted">Names and prices can be edited afterwards, from the place's menu.</p>
      </div>
    </Dialog>
  );
}
