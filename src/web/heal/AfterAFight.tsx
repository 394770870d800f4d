import { HeartPulse, ListOrdered } from "lucide-react";
import type { ReactNode } from "react";
import { DAY } from "../../core/clock.ts";
import { stepOf } from "../../odds/timeline.ts";
import { useGame } from "../game.ts";
import { Opener } from "../party/Opener.tsx";
import { barsIn } from "./bars.ts";

/** The usual case, in a game whose healing takes minutes. */
export function AfterAFight(): ReactNode {
  const game = useGame();
  return (
    stepOf(game.ruleset) < DAY && (
      <div className="row after-a-fight unprinted">
        {barsIn(game).length > 0 && (
          <Opener icon={ListOrdered} aria-keyshortcuts="P" opens={({ HitPoints }) => <HitPoints />}>
            Enter hit points
          </Opener>
        )}
        <Opener className="primary" icon={HeartPulse} aria-keyshortcuts="U" opens={({ HealUp }) => <HealUp />}>
          Heal up
        </Opener>
      </div>
    )
  );
}
