import { createHash } from "node:crypto";
import { filtered } from "../campaign/journal.ts";
import type { Ledger } from "../campaign/ledger.ts";
import { linesForPlayers, worldForPlayers } from "../campaign/players.ts";
import type { Entry } from "../campaign/store.ts";
import type { Line } from "../core/journal.ts";
import { spoken } from "../core/words.ts";
import type { JournalPage, PlayersView, View } from "./api.ts";

const LATEST = 12;
const PAGE = 200;

/** The latest moment first, with what happened at each moment still in its order, and runs of days ahead of it. */
const latestFirst = (lines: readonly Line[]): Line[] =>
  lines.toSorted((a, b) => b.minute - a.minute || Number(!b.night) - Number(!a.night) || (b.days ?? 1) - (a.days ?? 1));

const linesOf = (entries: readonly Entry[]): Line[] => entries.flatMap(({ lines }) => latestFirst(lines));

const summaryOf = (entry: Entry | undefined): string | undefined =>
  entry &&
  [spoken(entry.action.do), entry.action.patient ?? entry.action.who ?? entry.action.name ?? []].flat().join(", ");

export const viewOf = (ledger: Ledger, players: View["players"]): View =>
  ledger.reading(() => {
    const { title, revision, stamp, world } = ledger.now();
    const entries = ledger.latest(LATEST);
    const lines = linesOf(entries).slice(0, LATEST);
    return {
      title,
      revision,
      tag: stamp,
      world,
      lines,
      undo: summaryOf(entries[0]),
      redo: summaryOf(ledger.toRedo()),
      players,
    };
  });

export const playersViewOf = (ledger: Ledger): PlayersView =>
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
    const shown = { title, world: worldForPlayers(ruleset, world), lines };
    // Not the revision, which would tell them that something has happened out of sight.
    return { ...shown, tag: createHash("sha256").update(JSON.stringify(shown)).digest("hex").slice(0, 16) };
  });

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
