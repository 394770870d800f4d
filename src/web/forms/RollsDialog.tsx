import { type ReactNode, useEffect, useState } from "react";
import { count } from "../../core/words.ts";
import { useControls } from "../game.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";

interface Props {
  title: string;
  /** How many rolls closing it would lose. */
  unsaved: number;
  children: ReactNode;
}

/** A dialog that gathers rolls and saves them at its end, and so asks before it closes on any. */
export function RollsDialog({ title, unsaved, children }: Props): ReactNode {
  const controls = useControls();
  const [isAsking, setAsking] = useState(false);
  const isAtRisk = unsaved > 0;
  useEffect(() => {
    if (!isAtRisk) return;
    const open = new AbortController();
    const onBack = (event: NavigateEvent): void => {
      if (event.navigationType !== "traverse" || !event.cancelable) return;
      event.preventDefault();
      setAsking(true);
    };
    addEventListener("beforeunload", (event) => event.preventDefault(), open);
    globalThis.navigation?.addEventListener("navigate", onBack, open);
    return () => open.abort();
  }, [isAtRisk]);
  // Each has a key, since Escape has shut the element by the time that the other is shown.
  return isAsking ? (
    <Dialog key="asking" title="Throw away your rolls?" onClose={() => setAsking(false)}>
      <div className="dialog-body">
        <p>Nothing is saved yet, and {count(unsaved, "roll")} would be lost.</p>
      </div>
      <div className="dialog-foot">
        <Button onClick={() => controls.show()}>Throw away</Button>
        <button type="button" className="primary" data-first onClick={() => setAsking(false)}>
          Keep going
        </button>
      </div>
    </Dialog>
  ) : (
    <Dialog key="rolling" title={title} onClose={() => (unsaved > 0 ? setAsking(true) : controls.show())}>
      {children}
    </Dialog>
  );
}
