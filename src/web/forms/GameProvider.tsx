import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import type { Action } from "../../core/ruleset.ts";
import type { World } from "../../core/world.ts";
import { rulesetOf } from "../../rulesets/index.ts";
import { type Controls, GameContext, type Live, type Task } from "../game.ts";
import { Notice, NoticeContext } from "../ui/Notice.tsx";
import { ActionDialog } from "./ActionDialog.tsx";
import { renamed } from "./current.ts";

interface Props {
  world: World;
  apply(action: Action): Promise<void>;
  onProblem(message: string): void;
  /** What to say of changes that are slow to be saved. */
  saving?: string | undefined;
  children: ReactNode;
}

/** One showing of a dialog, or the time between two. */
interface Showing {
  turn: number;
  node?: ReactNode;
  /** The actions that it has submitted, and that are not saved yet. */
  pending: Map<string, Promise<void>>;
}

/** Gives everything inside it a world, and the game master's means to act on it. */
export function GameProvider({ world, apply, onProblem, saving, children }: Props): ReactNode {
  const [dialog, setDialog] = useState<Showing>({ turn: 0, pending: new Map() });
  const [lateProblem, setLateProblem] = useState<string>();
  const showing = useRef(dialog);
  const game = useMemo(() => {
    const show: Controls["show"] = (node) => {
      if (!node && !showing.current.node) return;
      showing.current = { turn: showing.current.turn + 1, node, pending: new Map() };
      setDialog(showing.current);
      setLateProblem(undefined);
    };
    /** Rejects only while whoever submitted it is still in view. Afterwards, the problem is told here. */
    const submit: Controls["submit"] = (action) => {
      const from = showing.current;
      const key = JSON.stringify(action);
      // A dialog closes once its action is saved, so its button pressed again is not a second action.
      const again = from.node && from.pending.get(key);
      if (again) return again;
      const done = apply(action)
        .finally(() => from.pending.delete(key))
        .then(
          () => (showing.current === from ? show() : undefined),
          (error: Error) => {
            if (showing.current === from) throw error;
            onProblem(error.message);
            if (showing.current.node) setLateProblem(`Your earlier change was refused. ${error.message}`);
          },
        );
      from.pending.set(key, done);
      return done;
    };
    const controls: Controls = {
      submit,
      act(action) {
        submit(action).catch((error: Error) => {
          show();
          onProblem(error.message);
        });
      },
      begin(task) {
        const live: Live<Task> =
          typeof task === "function" ? task : (now) => ({ ...task, action: renamed(task.action, world, now) });
        show(<ActionDialog task={live} />);
      },
      show,
    };
    return { ruleset: rulesetOf(world), world, controls };
  }, [world, apply, onProblem]);
  // A dialog belongs to the screen that opened it.
  useEffect(() => {
    const close = (): void => game.controls.show();
    addEventListener("hashchange", close);
    return () => removeEventListener("hashchange", close);
  }, [game]);
  return (
    <GameContext value={game}>
      {children}
      <NoticeContext value={lateProblem ?? saving}>
        <div key={dialog.turn} className="dialogs">
          {dialog.node ?? <Notice />}
        </div>
      </NoticeContext>
    </GameContext>
  );
}
