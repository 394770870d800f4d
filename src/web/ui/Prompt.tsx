import { type ReactNode, useRef, useState } from "react";
import { Problem } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";

interface Props {
  title: string;
  verb: string;
  onSubmit(fields: FormData): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

/** A dialog with one thing to do. It closes once that is done, or says why it was not. */
export function Prompt({ title, verb, onSubmit, onClose, children }: Props): ReactNode {
  const [problem, setProblem] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        ref={form}
        onSubmit={(event) => {
          event.preventDefault();
          setBusy(true);
          onSubmit(new FormData(event.currentTarget))
            // If this dialog has gone, another may be in its place.
            .then(() => form.current && onClose())
            .catch((error: Error) => setProblem(error.message))
            .finally(() => setBusy(false));
        }}
      >
        <div className="dialog-body">{children}</div>
        <div className="dialog-foot">
          <Problem>{problem}</Problem>
          <button type="submit" className="primary" disabled={isBusy}>
            {verb}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
