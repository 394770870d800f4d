import { type ReactNode, useEffect, useState } from "react";
import { encode } from "uqr";
import type { PlayersLink as Link } from "../../app/service.ts";
import { service } from "../client.ts";
import { useControls } from "../game.ts";
import { Problem } from "../ui/Button.tsx";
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

export function PlayersLink({ id }: { id: string }): ReactNode {
  const controls = useControls();
  const [links, setLinks] = useState<Link[]>([]);
  const [chosen, setChosen] = useState(0);
  const [problem, setProblem] = useState<string>();
  useEffect(() => void service.playersLinks({ id }).then(setLinks, (error: Error) => setProblem(error.message)), [id]);
  const link = links[chosen];
  return (
    <Dialog title="The players' view" onClose={() => controls.show()}>
      <div className="dialog-body">
        <p>It follows the game live and changes nothing. Whatever you hide, under More on a card, never reaches it.</p>
        <Problem>{problem}</Problem>
        {link?.network && <QrCode text={link.url} />}
        {link && (
          <a className="address" href={link.url} target="_blank" rel="noreferrer">
            {link.url}
          </a>
        )}
        {links.length > 1 && (
          <label className="field">
            If a phone cannot open it, try another network
            <select value={chosen} onChange={({ target }) => setChosen(Number(target.value))}>
              {links.map(({ url, network }, at) => (
                <option key={url} value={at}>
                  {network} ({new URL(url).hostname})
                </option>
              ))}
            </select>
          </label>
        )}
        {link && !link.network && (
          <p className="muted">
            This link works on this computer only, for a second screen. For the players' phones, join their network and
            start with <code>convalesce serve --lan</code>.
          </p>
        )}
      </div>
    </Dialog>
  );
}
