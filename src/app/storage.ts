import type { Archive } from "../campaign/archive.ts";
import type { Ledger } from "../campaign/ledger.ts";
import type { Backup } from "../campaign/store.ts";

export interface Status {
  playedAt: number;
  isDeleted: boolean;
  /** Differs whenever the campaign does. */
  version: string;
}

/** Where a host keeps campaigns. An unknown id or a damaged campaign is a `Refusal`. */
export interface Storage {
  /** Where they are kept, in words. Absent if there is only the one campaign, and no more can be added. */
  readonly folder: string | undefined;
  ids(): Promise<string[]>;
  /** This is asked all the time, so it must not open the campaign. */
  status(id: string): Promise<Status>;
  /**
   * What `work` changes is durable once this resolves. If another program holds the campaign, it is `Unavailable`:
   * after a short wait, in which `work` may be begun again, or without `wait` at once.
   */
  open<T>(id: string, work: (ledger: Ledger) => T, options?: { wait: boolean }): Promise<T>;
  /** Reads a campaign's own file, of any format up to today's. */
  archiveIn(name: string, bytes: Uint8Array): Promise<Archive>;
  /** Returns the id of the new campaign, which starts with this stamp. */
  add(archive: Archive, stamp: string): Promise<string>;
  setDeleted(id: string, isDeleted: boolean): Promise<void>;
  /** Removes a campaign and its backups for good. */
  erase(id: string): Promise<void>;

  /** Makes a backup now if one is due, so that the next change need not wait for it. */
  backUp(id: string): Promise<void>;
  /** The newest first. */
  backups(id: string): Promise<Backup[]>;
  readBackup<T>(id: string, name: string, work: (ledger: Ledger) => T): Promise<T>;
  eraseBackup(id: string, name: string): Promise<void>;
}
