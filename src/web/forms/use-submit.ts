import { useRef, useState } from "react";
import type { Action } from "../../core/action.ts";
import { useControls } from "../game.ts";

interface Submitting {
  /** Does nothing while the form's last action is on its way: an impatient second press is not a second action. */
  submit(action: Action, onDone?: () => void): void;
  /** Why the last one was not applied. */
  problem: string | undefined;
  setProblem(problem?: string): void;
}

export function useSubmit(): Submitting {
  const controls = useControls();
  const isWaiting = useRef(false);
  const [problem, setProblem] = useState<string>();
  const submit = (action: Action, onDone?: () => void): void => {
    if (isWaiting.current) return;
    isWaiting.current = true;
    controls
      .submit(action)
      .then(onDone, (error: Error) => setProblem(error.message))
      .finally(() => {
        isWaiting.current = false;
      });
  };
  return { submit, problem, setProblem };
}
