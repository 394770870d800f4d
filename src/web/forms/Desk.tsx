import { type ReactNode, useMemo, useRef, useState } from "react";
import type { Action } from "../../core/action.ts";
import type { World } from "../../core/world.ts";
import { rulesetCalled } from "../../rulesets/index.ts";
import { type Master, TableContext } from "../table.ts";
import { ActionDialog } from "./ActionDialog.tsx";

interface Props {
  world: World;
  apply(action: Action): Promise<void>;
  onProblem(message: string): void;
  children: ReactNode;
}

/** Gives everything inside it a world, and the game master's means to act on it. */
export function Desk({ world, apply, onProblem, children }: Props): ReactNode {
  const [dialog, setDialog] = useState<{ node: ReactNode; turn: number }>({ node: undefined, turn: 0 });
  // A second tap that lands while the first is on its way is a bounce, not a second action.
  const isBusy = useRef(false);
  const table = useMemo(() => {
    const master: Master = {
      async submit(action) {
        if (isBusy.current) return;
        isBusy.current = true;
        await apply(action).finally(() => {
          isBusy.current = false;
        });
        master.show();
      },
      act(action) {
        master.submit(action).catch((error: Error) => {
          master.show();
          onProblem(error.message);
        });
      },
      begin: (task) => master.show(<ActionDialog task={task} />),
      show: (node) => setDialog((open) => (node || open.node ? { node, turn: open.turn + 1 } : open)),
    };
    return { ruleset: rulesetCalled(world.ruleset), world, master };
  }, [world, apply, onProblem]);
  return (
    <TableContext value={table}>
      {children}
      <div key={dialog.turn} className="dialogs">
        {dialog.node}
      </div>
    </TableContext>
  );
}
