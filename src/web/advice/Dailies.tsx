import type { ReactNode } from "react";
import { healersFor } from "../../core/moves.ts";
import { list } from "../../core/words.ts";
import { useGame } from "../game.ts";
import { Tick } from "../ui/Tick.tsx";
import { allowDailies, useDailies } from "./budget.ts";

/** The game master's leave to use what is limited by the day, where the party has any such thing. */
export function Dailies(): ReactNode {
  const { ruleset, world } = useGame();
  const isAllowed = useDailies() ?? false;
  const [anyone] = world.characters.filter((one) => !ruleset.health.isDead(one));
  const moves = (anyone ? ruleset.moves(anyone, world) : []).filter(
    (move) => move.help?.isDaily && (!move.healers || healersFor(move, world).length > 0),
  );
  // A label can go on to say which kind, after a comma.
  const names = new Set(moves.map(({ help, label }) => (help?.kind === "spell" ? "spells" : label.replace(/,.*/, ""))));
  return (
    moves.length > 0 && (
      <Tick checked={isAllowed} onChange={allowDailies}>
        It may use up today's {list([...names])}
      </Tick>
    )
  );
}
