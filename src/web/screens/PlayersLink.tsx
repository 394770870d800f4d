import { type ReactNode, useEffect, useState } from "react";
import type { PlayersLink as Link } from "../../app/service.ts";
import { host, service } from "../client.ts";
import { useControls } from "../game.ts";
import { Problem } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { QrCode } from "../ui/QrCode.tsx";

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
          <a className={host.Snapshot && "button"} href={link.url} target="_blank" rel="noreferrer">
            {host.Snapshot ? "Open it in a second window" : link.url}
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
        {host.Snapshot && <host.Snapshot id={id} />}
        {link && !link.network && !host.Snapshot && (
          <p className="muted">
            This link works on this computer only, for a second screen. For the players' phones, join their network and
            start with <code>convalesce serve --lan</code>.
          </p>
        )}
      </div>
    </Dialog>
  );
}
