import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { Notice } from "./Notice.tsx";

interface Props {
  title: string;
  onClose(): void;
  wide?: boolean;
  children: ReactNode;
}

/** Focus goes to whatever is marked `data-first`, and back to where it came from on closing. */
export function Dialog({ title, onClose, wide, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>("[data-first]:not(:disabled)")?.focus({ preventScroll: true });
    return () => {
      element?.close();
      // A card that has moved is a new element, with the same buttons.
      const twin = `[aria-label="${CSS.escape(opener?.ariaLabel ?? "")}"]`;
      (opener?.isConnected ? opener : document.querySelector<HTMLElement>(twin))?.focus();
    };
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={id} className={wide ? "wide" : undefined} onCancel={onClose}>
      <div className="dialog-head">
        <h2 id={id}>{title}</h2>
        <button type="button" className="quiet icon" aria-label="Close" onClick={onClose}>
          <X />
        </button>
      </div>
      {children}
      <Notice />
    </dialog>
  );
}
