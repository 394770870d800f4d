import { type ReactNode, useState } from "react";
import { placeNotes } from "../../core/card.ts";
import { named, namesOf } from "../../core/names.ts";
import { reasonAgainst } from "../../core/refusal.ts";
import { verify } from "../../core/verify.ts";
import type { Place, World } from "../../core/world.ts";
import { verdictOn } from "../forms/attempt.ts";
import { type Game, livingIn, useControls, useGame } from "../game.ts";
import { addingPlace } from "../party/offers.ts";
import { Problem } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { addedAt, type Where } from "./placing.ts";
import { WhereFields } from "./Where.tsx";

function newName({ places }: World, wanted: string): string {
  let name = wanted;
  for (let number = 2; named(places, name); number++) name = `${wanted} ${number}`;
  return name;
}

/** The ready-made places that the house rules allow, each under a name that is free. */
function onOffer({ ruleset, world }: Game): Place[] {
  return ruleset.money.places.flatMap((place) => {
    return reasonAgainst(() => verify(ruleset, { ...world, places: [...world.places, place] }))
      ? []
      : { ...place, name: newName(world, place.name) };
  });
}

export function NewPlace(): ReactNode {
  const game = useGame();
  const controls = useControls();
  const { ruleset, world } = game;
  const [living] = livingIn(game);
  const [where, setWhere] = useState<Where>({ near: living?.place ?? (world.places[0] as Place).name });
  const trial = addedAt(world, { do: "add-place", name: newName(world, "New place") }, where);
  const { refusal } = verdictOn(world, trial);
  const problem = refusal?.path.includes("takes") ? "Say how far it is, such as 3 days or 4 hours." : refusal?.message;
  const addOwn = (): void =>
    controls.begin({ ...addingPlace(null), finish: (action, now) => addedAt(now, action, where) });
  return (
    <Dialog title="Add a place" onClose={() => controls.show()}>
      <div className="dialog-body ready-made">
        <WhereFields others={namesOf(world.places)} value={where} onChange={setWhere} />
        <Problem>{problem}</Problem>
        <button type="button" className="item" data-first disabled={Boolean(problem)} onClick={addOwn}>
          A place of your own
          <small>A camp, a road, a home. It needs no prices.</small>
        </button>
        {onOffer(game).map((place) => (
          <button
            key={place.name}
            type="button"
            className="item"
            disabled={Boolean(problem)}
            onClick={() => controls.act(addedAt(world, { do: "add-place", ...place }, where))}
          >
            {place.name}
            <small>{placeNotes(ruleset, world, place).join(" · ")}</small>
          </button>
        ))}
        <p className="muted">Names, prices and roads can be edited afterwards, from the place's menu.</p>
      </div>
    </Dialog>
  );
}
