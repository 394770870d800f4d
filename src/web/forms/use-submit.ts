import { useState } from "react";
import type { Action } from "../../core/ruleset.ts";
import { useControls } from "../game.ts";

interface Submitting {
  submit(action: Action, onDone?: () => void): void;
  isSaving: boolean;
  /** Why the last one was not applied. */
  problem: string | undefined;
  setProblem(problem?: string): void;
}

/** Submits a form's action, and keeps any refusal for the form to show. */
export function useSubmit(): Submitting {
  const controls = useControls();
  const [isSaving, setSaving] = useState(false);
  const [problem, setProblem] = useState<string>();
  const submit = (action: Action, onDone?: () => void): void => {
    setSaving(true);
    setProblem(undefined);
    controls
      .submit(action)
      .then(onDone, (error: Error) => setProblem(error.message))
      .finally(() => setSaving(false));
  };
  return { submit, isSaving, problem, setProblem };
}
