import { filtered } from "../campaign/journal.ts";
import type { Ledger } from "../campaign/ledger.ts";
import { linesForPlayers, worldForPlayers } from "../campaign/players.ts";
import type { Entry } from "../campaign/store.ts";
import { summaryOf } from "../campaign/summary.ts";
import type { Line } from "../core/journal.ts";
import type { JournalPage, PlayersView, View } from "./service.ts";

const LATEST = 12;
const PAGE = 200;

/** The latest moment first, with what happened at each moment still in its order, and runs of days ahead of it. */
const latestFirst = (lines: readonly Line[]): Line[] =>
  lines.toSorted((a, b) => b.minute - a.minute || Number(!b.night) - Number(!a.night) || (b.days ?? 1) - (a.days ?? 1));

const linesOf = (entries: readonly Entry[]): Line[] => entries.flatMap(({ lines }) => latestFirst(lines));

export const viewOf = (ledger: Ledger): View =>
  ledger.reading(() => {
    const { title, revision, stamp, world } = ledger.now();
    const entries = ledger.latest(LATEST);
    const undone = ledger.toRedo();
    const lines = linesOf(entries).slice(0, LATEST);
    return {
      title,
      revision,
      tag: stamp,
      world,
      lines,
      undo: entries[0] && summaryOf(entries[0]),
      redo: undone && summaryOf(undone),
    };
  });

export const playersViewOf = (ledger: Ledger): Omit<PlayersView, "tag"> =>
  ledger.reading(() => {
    const { title, ruleset, world } = ledger.now();
    const lines = latestFirst(
      linesForPlayers(
        ledger
          .latest(PAGE)
          .reverse()
          .flatMap(({ lines }) => lines),
        world,
      ).slice(-LATEST),
    );
    return { title, world: worldForPlayers(ruleset, world), lines };
  });

/** The players' tag comes from what they see. The campaign's stamp would tell them of changes out of sight. */
export async function tagged(shown: Omit<PlayersView, "tag">): Promise<PlayersView> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(JSON.stringify(shown)));
  return { ...shown, tag: new DataView(digest).getBigUint64(0).toString(36) };
}

/** Reads back through the entries until it has a page of lines. */
export const journalPage = (ledger: Ledger, from: number | undefined, character: string | undefined): JournalPage =>
  ledger.reading(() => {
    const { world } = ledger.now();
    let lines: Line[] = [];
    let past = from;
    do {
      const entries = ledger.latest(PAGE, past);
      lines = lines.concat(filtered(linesOf(entries), world, { character }));
      past = entries.length === PAGE ? entries.at(-1)?.id : undefined;
    } while (past !== undefined && lines.length < PAGE / 2);
    return { lines, past };
  });
