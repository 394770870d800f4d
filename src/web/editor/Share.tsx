import { Download } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { fileNameFor } from "../../app/file-name.ts";
import { host, saveAs } from "../client.ts";
import { Button, Problem } from "../ui/Button.tsx";
import { CopyLink } from "../ui/CopyLink.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { packed } from "../ui/packed.ts";
import { NO_SITE, siteAt } from "../ui/site.ts";
import { useStored } from "../ui/storage.ts";
import { titleIn } from "./drafts.ts";

/** Never the page's own address, which on a network holds the game master's secret. */
const OWN_COMPUTER = `127.0.0.1:${location.port || 4828}`;

export function Share({ text, onClose }: { text: string; onClose(): void }): ReactNode {
  const [rules, setRules] = useState<string>();
  useEffect(() => void packed(text).then(setRules), [text]);
  const [typed, setTyped] = useStored("site");
  const site = host.site ?? siteAt(typed || OWN_COMPUTER);
  const title = titleIn(text);
  const name = `${fileNameFor(title)}.${/^\s*\{/.test(text) ? "json" : "yaml"}`;
  return (
    <Dialog title={`Share ${title}`} onClose={onClose}>
      <div className="dialog-body">
        <p className="muted">The link holds the whole of the rules as they are now, and nothing of your campaigns.</p>
        {!host.site && (
          <label className="field">
            Where the link opens
            <input
              inputMode="url"
              autoCapitalize="off"
              placeholder={OWN_COMPUTER}
              value={typed}
              onChange={({ target }) => setTyped(target.value.trim())}
            />
            <small>
              The address of any Convalesce site. Left empty, it is Convalesce on the reader's own computer.
            </small>
          </label>
        )}
        <Problem>{!site && NO_SITE}</Problem>
        {site && rules && <CopyLink label="The link to the rules" link={new URL(`#rules/link/${rules}`, site).href} />}
      </div>
      <div className="dialog-foot">
        <Button className="primary" icon={Download} data-first onClick={() => saveAs(name, new Blob([text]))}>
          Save as a file
        </Button>
      </div>
    </Dialog>
  );
}
