import { Timer } from "lucide-react";
import type { ReactNode } from "react";
import { deadlineAhead } from "../../core/calendar.ts";
import { DAY, duration } from "../../core/clock.ts";
import { isCounted } from "../../core/scene.ts";
import { type Character, withId } from "../../core/world.ts";
import { verdictOn } from "../forms/attempt.ts";
import { useControls, useGame } from "../game.ts";
import { Button } from "../ui/Button.tsx";

/** Before a deadline that is close, something that takes days to mend would leave the advice with nothing to aim at. */
function HitPointsOnly(): ReactNode {
  const { ruleset, world } = useGame();
  const controls = useControls();
  const { healedBy, isFit, share } = ruleset.health;
  const isClose = (deadlineAhead(world)?.minute ?? Number.POSITIVE_INFINITY) - world.minute <= DAY;
  const lingers = (one: Character): boolean => {
    const healed = verdictOn(world, { do: "set", who: one.name, ...healedBy?.(one, Number.MAX_SAFE_INTEGER) }, false)
      .outcome?.world;
    return healed !== undefined && !isFit(withId(healed.characters, one.id) as Character);
  };
  const isOfUse =
    share &&
    isClose &&
    world.ready.length === 0 &&
    world.characters.some((one) => isCounted(ruleset, one) && !isFit(one) && lingers(one));
  return (
    isOfUse && (
      <Button onClick={() => controls.act({ do: "ready", hitPoints: 100 })}>Aim only at full hit points</Button>
    )
  );
}

/** "We have an hour", in a tap: everyone rests, and the end of the game's first rest becomes the deadline. */
export function RestLimit(): ReactNode {
  const { ruleset, world } = useGame();
  const controls = useControls();
  const isTimed = deadlineAhead(world) || world.deadline?.minute === world.minute;
  const move = isTimed ? undefined : ruleset.partyMoves?.(world).find(({ rest }) => rest);
  if (!move?.rest) return <HitPointsOnly />;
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
