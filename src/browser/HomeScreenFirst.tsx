import { Share } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../web/ui/Button.tsx";
import { Dialog } from "../web/ui/Dialog.tsx";

/** Only Apple's browsers have `standalone`. An iPad says that it is a Mac, but a Mac has no touch screen. */
export const isInAppleTab =
  (navigator as { standalone?: boolean }).standalone === false && navigator.maxTouchPoints > 0;

export function HomeScreenFirst({ onStart, onClose }: { onStart(): void; onClose(): void }): ReactNode {
  return (
    <Dialog title="First, add Convalesce to your Home Screen" onClose={onClose}>
      <div className="dialog-body">
        <p>
          In a tab, your campaigns can be erased after a week without a visit. On the Home Screen they are kept, but
          those that you start here do not move there.
        </p>
        <ol className="steps">
          <li>
            Tap <Share /> <b>Share</b>, in the browser's bar or its menu.
          </li>
          <li>
            Choose <b>Add to Home Screen</b>.
          </li>
          <li>Open Convalesce from its new icon, and start your campaign there.</li>
        </ol>
      </div>
      <div className="dialog-foot">
        <Button className="quiet" onClick={onStart}>
          Start in this tab anyway
        </Button>
        <Button className="primary" data-first onClick={onClose}>
          I will add it
        </Button>
      </div>
    </Dialog>
  );
}
