import { Droplet, Footprints, MapPin, Stethoscope, X } from "lucide-react";
import type { ReactNode } from "react";
import { useControls, useGame } from "../game.ts";
import { Button } from "../ui/Button.tsx";
import { caring } from "./caring.ts";
import { DamagePad } from "./DamagePad.tsx";
import { moveOffers, moving, stirring } from "./offers.ts";
import { useTable } from "./table.ts";

/** What can be done to all who are chosen, each as one undo. */
export function ChosenBar(): ReactNode {
  const game = useGame();
  const controls = useControls();
  const { chosen, choose } = useTable();
  const who = game.world.characters.filter(({ id }) => chosen.includes(id));
  const [first] = who;
  if (!first) return null;
  const cares = moveOffers(game, first).filter(({ action }) => action.do === "care");
  return (
    <section className="chosen" aria-label="Those chosen">
      <Button
        className="quiet"
        icon={X}
        label={`${who.length} chosen: clear`}
        aria-keyshortcuts="Escape"
        onClick={() => choose?.(chosen, false)}
      >
        <span>
          <b>{who.length}</b> chosen
        </span>
      </Button>
      <Button icon={Droplet} aria-keyshortcuts="D" onClick={() => controls.show(<DamagePad patients={who} />)}>
        Damage
      </Button>
      {cares.length > 0 && (
        <Button icon={Stethoscope} aria-keyshortcuts="C" onClick={() => controls.begin(caring(game, who, cares))}>
          Care
        </Button>
      )}
      <Button icon={Footprints} aria-keyshortcuts="T" onClick={() => controls.begin(stirring(who))}>
        Activity
      </Button>
      <Button icon={MapPin} aria-keyshortcuts="G" onClick={() => controls.begin(moving(game, who))}>
        Move
      </Button>
    </section>
  );
}
