import type { Backup } from "../campaign/store.ts";
import type { Line } from "../core/journal.ts";
import type { Id, Rules, World } from "../core/world.ts";
import type { Reading } from "../importers/draft.ts";

/**
 * All that the game master's screens can ask for. Each method takes one object of plain data, with a file under
 * `file`, so that a host can carry any call without knowing what it means.
 */
export interface Service {
  list(): Promise<Listing>;
  /** These start a campaign, and give its id. */
  create(
    asked: Once & { ruleset: string | Rules; title?: string; sample?: boolean; preset?: string },
  ): Promise<Campaign>;
  createFromFile(asked: Once & { file: File }): Promise<Campaign>;
  rename(asked: Campaign & { title: string }): Promise<void>;
  setDeleted(asked: Campaign & { isDeleted: boolean }): Promise<void>;
  /** Removes a deleted campaign and its backups for good. */
  erase(asked: Campaign): Promise<void>;

  /** These work even if the campaign itself is damaged. */
  backups(asked: Campaign): Promise<BackupListing>;
  /** Starts a new campaign from the backup, and gives its id. */
  restoreBackup(asked: Campaign & Once & { name: string }): Promise<Campaign>;
  eraseBackup(asked: Campaign & { name: string }): Promise<void>;

  /** Gives nothing if the view with this tag is still right. */
  view(asked: Campaign & { tag?: string }): Promise<View | undefined>;
  do(asked: Change & { action: unknown }): Promise<Done>;
  undo(asked: Change): Promise<Done>;
  redo(asked: Change): Promise<Done>;
  journal(asked: Campaign & { character?: Id; past?: number }): Promise<JournalPage>;
  /** The journal's money lines, strictly the latest first. */
  account(asked: Campaign & { past?: number }): Promise<JournalPage>;
  /** Changes nothing: the drafts come in by an `import` action. */
  readParty(asked: Campaign & { file: File; sheet?: string }): Promise<Reading>;

  /** Gives nothing if the view with this tag is still right. */
  playersView(asked: Campaign & { tag?: string }): Promise<PlayersView | undefined>;
  /** Every line that the players may read about a character, by their own id for them. The latest is first. */
  playersStory(asked: Campaign & { character: Id }): Promise<Line[]>;
  playersLinks(asked: Campaign): Promise<PlayersLink[]>;

  exportCampaign(asked: Campaign): Promise<File>;
  exportJournal(asked: Campaign & { format: "md" | "csv"; character?: Id; forPlayers?: boolean }): Promise<File>;
  exportRoster(asked: Campaign & { isBlank?: boolean }): Promise<File>;
}

/** All that the players' page can ask for. Its link says which campaign. */
export interface PlayersService {
  view(asked: { tag?: string }): Promise<PlayersView | undefined>;
  /** A snapshot has none. */
  story?(asked: { character: Id }): Promise<Line[]>;
}

/** No answer can be had just now, so a request may or may not have been applied. Ask again, with the same id. */
export class Unavailable extends Error {}

export interface Campaign {
  id: string;
}

export interface Once {
  /** The caller's id for this request. However often it is sent, it is applied once. */
  request: string;
}

export interface Change extends Campaign, Once {
  /** The tag of the view that the game master acted on. If the campaign has moved on, the change is refused. */
  seen: string;
}

/** What a list says of a campaign, or of a backup. */
export interface Summary {
  ruleset?: string;
  time?: string;
  party?: string[];
  /** Why it cannot be opened. */
  problem?: string;
}

export interface Listed extends Campaign, Summary {
  title: string;
  playedAt: number;
  /** When its latest action was taken. Unlike `playedAt`, this is the same for a copy, whenever that was opened. */
  lastActionAt?: string | undefined;
  isDeleted: boolean;
}

export type ListedBackup = Backup & Summary;

export interface BackupListing {
  title: string;
  /** The newest first. */
  backups: ListedBackup[];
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
  /** Counts the changes. */
  revision: number;
  /** Rises with each action, and falls back with each undo. */
  depth: number;
  /** What undo and redo would do, if they can. */
  undo: string | undefined;
  redo: string | undefined;
}

export interface Done {
  view: View;
  /** What was done, undone or redone: in a sentence, and in full. */
  summary: string;
  lines: Line[];
}

export interface JournalPage {
  lines: Line[];
  /** Asks for the page before this one, if there is one. */
  past: number | undefined;
}

export interface PlayersLink {
  url: string;
  /** The network that it is on. Without one, it works on this computer only. */
  network?: string;
}
