import { type ReactNode, useMemo, useRef, useState } from "react";
import type { Action } from "../../core/action.ts";
import type { World } from "../../core/world.ts";
import { rulesetCalled } from "../../rulesets/index.ts";
import { type Controls, GameContext } from "../game.ts";
import { ActionDialog } from "./ActionDialog.tsx";

interface Props {
  world: World;
  apply(action: Action): Promise<void>;
  onProblem(message: string): void;
  children: ReactNode;
}

/** Gives everything inside it a world, and the game master's means to act on it. */
export function GameProvider({ world, apply, onProblem, children }: Props): ReactNode {
  const [dialog, setDialog] = useState<{ node: ReactNode; turn: number }>({ node: undefined, turn: 0 });
  // A second tap that lands while the first is on its way is a bounce, not a second action.
  const isBusy = useRef(false);
  const game = useMemo(() => {
    const controls: Controls = {
      async submit(action) {
        if (isBusy.current) return;
        isBusy.current = true;
        await apply(action).finally(() => {
          isBusy.current = false;
        });
        controls.show();
      },
      act(action) {
        controls.submit(action).catch((error: Error) => {
          controls.show();
          onProblem(error.message);
        });
      },
      begin: (task) => controls.show(<ActionDialog task={task} />),
      show: (node) => setDialog((open) => (node || open.node ? { node, turn: open.turn + 1 } : open)),
    };
    return { ruleset: rulesetCalled(world.ruleset), world, controls };
  }, [world, apply, onProblem]);
  return (
    <GameContext value={game}>
      {children}
      <div key={dialog.turn} className="dialogs">
        {dialog.node}
      </div>
    </GameContext>
  );
}
