import type { ReactNode } from "react";
import { useControls } from "../game.ts";
import { Problem } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";

interface Props {
  title: string;
  problem: string | undefined;
  /** Nothing has been changed yet. */
  isBlank?: boolean;
  onSubmit(): void;
  children: ReactNode;
}

/** A dialog that ends in a supposition. */
export function SupposeDialog({ title, problem, isBlank, onSubmit, children }: Props): ReactNode {
  const controls = useControls();
  return (
    <Dialog title={title} onClose={() => controls.show()}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        <div className="dialog-body">{children}</div>
        <div className="dialog-foot">
          <Problem>{problem}</Problem>
          <button type="submit" className="primary" disabled={Boolean(problem) || isBlank} data-first>
            Suppose so
          </button>
        </div>
      </form>
    </Dialog>
  );
}
