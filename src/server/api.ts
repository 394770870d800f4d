import type { Line } from "../core/journal.ts";
import type { World } from "../core/world.ts";

// What the server and the page say to each other.

export interface Listed {
  id: string;
  title: string;
  playedAt: number;
  isDeleted: boolean;
  ruleset?: string;
  time?: string;
  party?: string[];
  /** Why it cannot be opened. */
  problem?: string;
}

export interface Listing {
  campaigns: Listed[];
  /** Absent when one file is being served. */
  folder?: string | undefined;
}

export interface PlayersView {
  title: string;
  /** Sent back to ask whether anything has changed. */
  tag: string;
  world: World;
  /** The latest lines, the latest first. */
  lines: Line[];
}

export interface View extends PlayersView {
  revision: number;
  /** What undo and redo would do, if they can. */
  undo: string | undefined;
  redo: string | undefined;
  players: { link: string; isOnNetwork: boolean };
}

export interface Done {
  view: View;
  lines: Line[];
}

export interface JournalPage {
  lines: Line[];
  /** Asks for the page before this one, if there is one. */
  past: number | undefined;
}
