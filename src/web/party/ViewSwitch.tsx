import { LayoutGrid, Rows3 } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/Button.tsx";

export function ViewSwitch({ isCompact, switchView }: { isCompact: boolean; switchView(): void }): ReactNode {
  const word = isCompact ? "Cards" : "Rows";
  return (
    <Button
      className="quiet unprinted"
      icon={isCompact ? LayoutGrid : Rows3}
      label={`Show as ${word.toLowerCase()}`}
      aria-keyshortcuts="V"
      onClick={switchView}
    >
      {word}
    </Button>
  );
}
