import type { ReactNode } from "react";
import { outOfReach, outOfReachSaid } from "../../odds/advice-said.ts";
import { useControls, useGame } from "../game.ts";
import { Button } from "../ui/Button.tsx";

/** The places whose help the advice leaves out, each a tap from being let in. */
export function OutOfReach(): ReactNode {
  const controls = useControls();
  const places = outOfReach(useGame());
  return (
    places.length > 0 && (
      <div className="row">
        <p className="muted">{outOfReachSaid(places)}</p>
        {places.map(({ name, prices }) => (
          <Button
            key={name}
            onClick={() => controls.act({ do: "set-place", place: name, prices: { ...prices, lodging: 0 } })}
          >
            {`${name} is close by`}
          </Button>
        ))}
      </div>
    )
  );
}
