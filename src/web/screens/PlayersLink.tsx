import type { ReactNode } from "react";
import { encode } from "uqr";
import type { View } from "../../server/api.ts";
import { useControls } from "../game.ts";
import { Dialog } from "../ui/Dialog.tsx";

function QrCode({ text }: { text: string }): ReactNode {
  const { size, data } = encode(text, { border: 3 });
  const dots = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      className="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="The players' link as a QR code"
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={dots.join("")} fill="#000" />
    </svg>
  );
}

export function PlayersLink({ link, isOnNetwork }: View["players"]): ReactNode {
  const controls = useControls();
  return (
    <Dialog title="The players' view" onClose={() => controls.show()}>
      <div className="dialog-body">
        <p>It follows the game live and changes nothing. Whatever you hide, under More on a card, never reaches it.</p>
        {isOnNetwork && <QrCode text={link} />}
        <a className="address" href={link} target="_blank" rel="noreferrer" data-first>
          {link}
        </a>
        {!isOnNetwork && (
          <p className="muted">
            This link works on this computer only, for a second screen. For the players' phones, start with{" "}
            <code>convalesce serve --lan</code>.
          </p>
        )}
      </div>
    </Dialog>
  );
}
