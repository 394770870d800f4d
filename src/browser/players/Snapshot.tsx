import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Campaign, PlayersView } from "../../app/service.ts";
import { service } from "../../web/client.ts";
import { useGame } from "../../web/game.ts";
import { whileWanted } from "../../web/live.ts";
import { Problem } from "../../web/ui/Button.tsx";
import { CopyLink } from "../../web/ui/CopyLink.tsx";
import { QrCode } from "../../web/ui/QrCode.tsx";
import { NO_SITE, siteAt } from "../../web/ui/site.ts";
import { snapshotOf, withStories } from "./snapshot.ts";

/** Past the first, a code is hard to read from a phone's screen. Past the second, there is no such code. */
const QR_LENGTH = { easy: 1200, most: 2900 };

interface Snapshots {
  whole: string;
  /** With as many of the latest lines as leave its code easy to read. */
  short: string;
}

async function snapshotsOf(id: string): Promise<Snapshots> {
  const view = (await service.playersView({ id })) as PlayersView;
  const stories = await Promise.all(
    view.world.characters.map((one) => service.playersStory({ id, character: one.id })),
  );
  const whole = await snapshotOf({ ...view, lines: withStories(view.lines, stories) });
  let short = whole;
  for (const kept of [view.lines.length, 6, 3, 0])
    if (short.length > QR_LENGTH.easy) short = await snapshotOf({ ...view, lines: view.lines.slice(0, kept) });
  return { whole, short };
}

const isFromDisk = location.protocol === "file:";

export default function Snapshot({ id }: Campaign): ReactNode {
  const [snapshots, setSnapshots] = useState<Snapshots>();
  const [typed, setTyped] = useState(isFromDisk ? "" : location.href);
  const [problem, setProblem] = useState<string>();
  const { world } = useGame();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new world means a new snapshot
  useEffect(() => whileWanted(snapshotsOf(id), setSnapshots, setProblem), [id, world]);
  const site = siteAt(typed);
  const [link, code] = [snapshots?.whole, snapshots?.short].map(
    (snapshot) => snapshot && site && new URL(`#snapshot/${snapshot}`, site).href,
  );
  const section = useRef<HTMLElement>(null);
  const hasLink = Boolean(link);
  // With the address box above it, the code would end below the edge of a laptop's screen.
  useEffect(() => {
    if (isFromDisk && hasLink) section.current?.scrollIntoView({ block: "end" });
  }, [hasLink]);
  return (
    <section ref={section} className="stack snapshot" aria-label="A snapshot for their phones">
      <h3>A snapshot for their phones</h3>
      <p className="muted">The party as they know it now. It is all in the link, and does not follow the game.</p>
      <Problem>{problem}</Problem>
      {isFromDisk && (
        <label className="field">
          A phone cannot open this file, so give the address of any Convalesce site
          <input
            type="url"
            placeholder="https://"
            value={typed}
            onChange={({ target }) => setTyped(target.value.trim())}
          />
        </label>
      )}
      <Problem>{typed && !site && NO_SITE}</Problem>
      {link && <CopyLink label="The snapshot's link" link={link} />}
      {code && (code.length <= QR_LENGTH.most ? <QrCode text={code} /> : <p>This party is too large for a QR code.</p>)}
    </section>
  );
}
