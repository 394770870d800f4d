import { Timer } from "lucide-react";
import type { ReactNode } from "react";
import { deadlineAhead } from "../../core/calendar.ts";
import { duration } from "../../core/clock.ts";
import { useControls, useGame } from "../game.ts";
import { Button } from "../ui/Button.tsx";

/** "We have an hour", in a tap: everyone rests, and the end of the game's first rest becomes the deadline. */
export function RestLimit(): ReactNode {
  const { ruleset, world } = useGame();
  const controls = useControls();
  const isTimed = deadlineAhead(world) || world.deadline?.minute === world.minute;
  const move = isTimed ? undefined : ruleset.partyMoves?.(world).find(({ rest }) => rest);
  if (!move?.rest) return null;
  const names = move.action.who as string[];
  const who = world.characters.flatMap(({ name, activity }) =>
    activity !== "rest" && names.includes(name) ? name : [],
  );
  const deadline = { do: "deadline", in: `${move.rest}m`, name: "The rest ends" };
  const action =
    who.length > 0 ? { do: "sequence", steps: [{ do: "activity", who, level: "rest" }, deadline] } : deadline;
  return (
    <Button icon={Timer} onClick={() => controls.act(action)}>
      We have {duration(move.rest)}
    </Button>
  );
}
