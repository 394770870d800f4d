import { Check, Copy } from "lucide-react";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { worldForPlayers } from "../../campaign/players.ts";
import { statusMarkdown } from "../../campaign/status.ts";
import { useControls, useGame } from "../game.ts";
import { useOdds } from "../odds/use-odds.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Tick } from "../ui/Tick.tsx";
import { outlookOf } from "./Card.tsx";

/** It is the players' version unless the game master says otherwise, since a chat is read by all. */
export function CopyStatus(): ReactNode {
  const { ruleset, world: whole } = useGame();
  const controls = useControls();
  const [hasSecrets, setSecrets] = useState(false);
  const [copied, setCopied] = useState<string>();
  const area = useRef<HTMLTextAreaElement>(null);
  const world = useMemo(() => (hasSecrets ? whole : worldForPlayers(ruleset, whole)), [ruleset, whole, hasSecrets]);
  const forecast = useOdds("forecast", world);
  // The last answer may be the other version's.
  const text = statusMarkdown(ruleset, world, (character) =>
    forecast.isStale ? "" : outlookOf({ ruleset, world }, { character, forecast }),
  );
  const copy = (): void => {
    area.current?.select();
    // A page on a home network has no navigator.clipboard.
    if (document.execCommand("copy")) setCopied(text);
  };
  return (
    <Dialog title="The party as Markdown" onClose={() => controls.show()}>
      <div className="dialog-body">
        <textarea ref={area} aria-label="The party's status" readOnly rows={12} value={text} />
        <Tick checked={hasSecrets} onChange={setSecrets}>
          With what is hidden from the players
        </Tick>
      </div>
      <div className="dialog-foot">
        <Button className="primary" icon={copied === text ? Check : Copy} disabled={forecast.isStale} onClick={copy}>
          {copied === text ? "Copied" : "Copy"}
        </Button>
      </div>
    </Dialog>
  );
}
