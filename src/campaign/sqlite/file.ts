import { existsSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { Refusal, refuse } from "../../core/refusal.ts";
import { onDisk } from "../../files/disk.ts";
import { type Archive, mustBeKnownVersion } from "../archive.ts";
import { Ledger } from "../ledger.ts";
import { newStamp } from "../store.ts";
import { backUp, backupsOf, newestGoodBackup } from "./backups.ts";
import { headerOf } from "./header.ts";
import { Damaged, SqliteStore } from "./store.ts";

/** Another program holds the file. The same request may go through in a moment. */
export class Locked extends Refusal {}

export interface OpenOptions {
  /** Hears of a backup that could not be made. */
  warn?: ((message: string) => void) | undefined;
  /** How many milliseconds to wait for another program to let go of the file. A minute, if left out. */
  lockWait?: number | undefined;
}

function refuseAsDamaged(path: string, what: string): never {
  const backup = newestGoodBackup(path);
  const advice = backup ? ` The newest good backup is ${backup}. Copy it to a new name, and go on from there.` : "";
  return refuse(`${path}: ${what}. It has been left as it is.${advice}`);
}

/** By SQLite's primary result code. */
const CAUSES = new Map([
  [3, "the file is read-only"],
  [8, "the file or its folder is read-only"],
  [10, "the disk failed to read or write it, and may be full"],
  [13, "the disk is full"],
  [14, "the file or its folder cannot be opened for writing"],
]);

const codeOf = (error: unknown): number => ((error as { rawCode?: number }).rawCode ?? 0) & 0xff;
const isDamage = (error: unknown): boolean => error instanceof Damaged || [11, 26].includes(codeOf(error));

function withStore<T>(path: string, work: (store: SqliteStore) => T, lockWait?: number): T {
  let store: SqliteStore | undefined;
  try {
    store = new SqliteStore(path, lockWait);
    return work(store);
  } catch (error) {
    if (isDamage(error))
      refuseAsDamaged(
        path,
        `This campaign is damaged: ${error instanceof Damaged ? error.message : "it is cut short, or partly overwritten"}`,
      );
    if (codeOf(error) === 5) throw new Locked(`${path}: Nothing was changed, because another program holds the file.`);
    const cause = CAUSES.get(codeOf(error));
    if (cause) refuse(`${path}: Nothing was changed, because ${cause}.`);
    throw error;
  } finally {
    store?.close();
  }
}

function withOurStore<T>(path: string, work: (store: SqliteStore) => T, lockWait?: number): T {
  const { isSqlite, isOurs, isWhole, version } = headerOf(path);
  if (isSqlite && !isWhole) refuseAsDamaged(path, "This campaign is damaged: it is cut short");
  if (!isSqlite || !isOurs) refuseAsDamaged(path, "This is not a Convalesce campaign");
  mustBeKnownVersion(version, path);
  return withStore(path, work, lockWait);
}

/** A backup that cannot be made does not stop play, unless the reason is damage. */
function tryBackUp(path: string, store: SqliteStore, warn: OpenOptions["warn"]): void {
  store.transaction("read", () => store.head());
  try {
    backUp(path, store);
  } catch (error) {
    if (isDamage(error)) throw error;
    warn?.(`Today's backup could not be made in ${backupsOf(path)}: ${(error as Error).message}`);
  }
}

/** Makes today's backup ahead of the first change, so that the change need not wait for it. */
export const backUpEarly = (path: string, { warn, lockWait }: OpenOptions = {}): void =>
  withOurStore(path, (store) => tryBackUp(path, store, warn), lockWait);

export function withCampaign<T>(path: string, work: (ledger: Ledger) => T, { warn, lockWait }: OpenOptions = {}): T {
  return withOurStore(
    path,
    (store) => {
      store.beforeWriting = () => {
        // An administrator can write to any file, but whoever marked it read-only meant it.
        if ((statSync(path).mode & 0o222) === 0) refuse(`${path}: Nothing was changed, because the file is read-only.`);
        tryBackUp(path, store, warn);
      };
      return work(new Ledger(store));
    },
    lockWait,
  );
}

export function createCampaign(path: string, archive: Archive, stamp = newStamp()): void {
  if (existsSync(path)) refuse(`${path}: That file exists already, and is never overwritten. Choose another name.`);
  onDisk(path, () => writeFileSync(path, "", { flag: "wx" }));
  try {
    withStore(path, (store) =>
      store.transaction("write", () => {
        store.lay();
        store.setHead({ ...archive, stamp });
        for (const entry of archive.entries) store.append(entry);
      }),
    );
  } catch (error) {
    rmSync(path, { force: true });
    throw error;
  }
  // Backups of an earlier campaign of this name must be neither rotated away nor offered as this one's.
  const backups = backupsOf(path);
  if (existsSync(backups)) onDisk(backups, () => renameSync(backups, `${backups}-before-${Date.now()}`));
}
