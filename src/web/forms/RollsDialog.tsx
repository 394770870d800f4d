import type { ReactNode } from "react";
import { count } from "../../core/words.ts";
import { GuardedDialog } from "../screens/GuardedDialog.tsx";

interface Props {
  title: string;
  /** The rolls so far, and what is typed of the next. */
  rolls: readonly unknown[];
  typed: string;
  children: ReactNode;
}

/** A dialog that gathers rolls and saves them at its end, and so asks before it closes on any. */
export function RollsDialog({ rolls, typed, ...dialog }: Props): ReactNode {
  const unsaved = rolls.length + (typed.trim() ? 1 : 0);
  return <GuardedDialog {...dialog} unsaved={unsaved > 0 && count(unsaved, "roll")} />;
}
