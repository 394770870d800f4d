import { type ReactNode, useMemo } from "react";
import { extrasIn } from "../../odds/extras.ts";
import { useGame } from "../game.ts";
import { Tick } from "../ui/Tick.tsx";
import { changeLeave, useLeave } from "./use-leave.ts";

/** The game master's leave to use each thing that is limited by the day, where the party has any. */
export function Dailies(): ReactNode {
  const { ruleset, world } = useGame();
  const { dailies } = useLeave();
  const extras = useMemo(() => extrasIn(ruleset, world), [ruleset, world]);
  const allow = (name: string, isOn: boolean): void =>
    changeLeave({ dailies: isOn ? [...dailies, name] : dailies.filter((one) => one !== name) });
  return extras.map(
    ({ name, said, isDaily }) =>
      isDaily && (
        <Tick key={name} checked={dailies.includes(name)} onChange={(isOn) => allow(name, isOn)}>
          It may use up today's {said}
        </Tick>
      ),
  );
}
