import { existsSync, mkdirSync, mkdtempSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Cache } from "../app/cache.ts";
import { fileNameFor } from "../app/file-name.ts";
import { Unavailable } from "../app/service.ts";
import type { Status, Storage } from "../app/storage.ts";
import { type Archive, archiveOf } from "../campaign/archive.ts";
import type { Ledger } from "../campaign/ledger.ts";
import { deleteBackup, listBackups } from "../campaign/sqlite/backups.ts";
import {
  backUpEarly,
  createCampaign,
  deleteCampaign,
  identityOf,
  Locked,
  withBackup,
  withCampaign,
} from "../campaign/sqlite/file.ts";
import { headerOf } from "../campaign/sqlite/header.ts";
import type { Identity } from "../campaign/sqlite/store.ts";
import type { Backup } from "../campaign/store.ts";
import { Refusal, refuse } from "../core/refusal.ts";
import { onDisk, remove } from "../files/disk.ts";

const SUFFIX = ".campaign";
const ONLY = "campaign";
/** Milliseconds between tries at a file that another program holds. */
const PAUSES = [15, 50, 150, 500, 1500];

/** SQLite's own wait for a lock would stop the whole server, so the waiting is done here. */
async function whenFree<T>(work: () => T, [pause, ...later]: number[]): Promise<T> {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Locked)) throw error;
    if (pause === undefined) throw new Unavailable("Another program is holding this campaign's file.");
    await sleep(pause);
    return whenFree(work, later);
  }
}

/** The campaigns being served: a folder's, or one file. An id is only ever looked up, and never made into a path. */
export class FileStorage implements Storage {
  readonly folder: string | undefined;
  private readonly file: string | undefined;
  private readonly warn: (message: string) => void;
  private readonly identities = new Cache<Identity>();

  constructor(where: { folder: string } | { file: string }, warn: (message: string) => void) {
    this.warn = warn;
    if ("file" in where) this.file = resolve(where.file);
    else {
      this.folder = resolve(where.folder);
      onDisk(where.folder, () => mkdirSync(where.folder, { recursive: true }));
    }
  }

  paths(): Map<string, string> {
    const { folder, file } = this;
    if (!folder) return new Map([[ONLY, file as string]]);
    // Sync clients leave links in place of files, and macOS leaves a "._" twin beside each on some disks.
    const files = onDisk(folder, () => readdirSync(folder, { withFileTypes: true })).filter(
      (one) => !one.isDirectory() && one.name.endsWith(SUFFIX) && !one.name.startsWith("."),
    );
    return new Map(files.map(({ name }) => [name.slice(0, -SUFFIX.length), join(folder, name)]));
  }

  pathOf(id: string): string {
    return this.paths().get(id) ?? refuse("There is no such campaign.");
  }

  async ids(): Promise<string[]> {
    return [...this.paths().keys()];
  }

  async status(id: string): Promise<Status> {
    const path = this.pathOf(id);
    const { ino, size, mtimeMs, ctimeMs } = onDisk(path, () => statSync(path));
    // Some disks keep time only to the second, so SQLite's count of writes is part of it.
    const version = [ino, size, mtimeMs, ctimeMs, headerOf(path).writes].join();
    return { playedAt: mtimeMs, isDeleted: this.isDeleted(path), version };
  }

  async open<T>(id: string, work: (ledger: Ledger) => T, { wait } = { wait: true }): Promise<T> {
    return whenFree(() => withCampaign(this.pathOf(id), work, { warn: this.warn, lockWait: 0 }), wait ? PAUSES : []);
  }

  async identityOf(id: string): Promise<Identity> {
    const { version } = await this.status(id);
    return this.identities.get(id, version, () => whenFree(() => identityOf(this.pathOf(id), { lockWait: 0 }), PAUSES));
  }

  async archiveIn(name: string, bytes: Uint8Array): Promise<Archive> {
    const folder = onDisk(tmpdir(), () => mkdtempSync(join(tmpdir(), "convalesce-")));
    const path = join(folder, `upload${SUFFIX}`);
    try {
      onDisk(path, () => writeFileSync(path, bytes));
      return withCampaign(path, archiveOf);
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(error.message.replace(path, () => name)) : error;
    } finally {
      remove(folder);
    }
  }

  async add(archive: Archive, stamp: string): Promise<string> {
    const folder = this.mustBeFolder();
    const base = fileNameFor(archive.title.normalize("NFKD").replace(/[^ -~]/g, ""));
    const taken = new Set(onDisk(folder, () => readdirSync(folder)).map((name) => name.toLowerCase()));
    let id = base;
    for (let copy = 2; taken.has(id + SUFFIX); copy++) id = `${base}-${copy}`;
    createCampaign(join(folder, id + SUFFIX), archive, stamp);
    await this.setDeleted(id, false);
    return id;
  }

  isDeleted(path: string): boolean {
    return this.folder !== undefined && existsSync(`${path}.deleted`);
  }

  /** Deleting only leaves a mark beside the file, so that it can be taken back. */
  async setDeleted(id: string, isDeleted: boolean): Promise<void> {
    this.mustBeFolder();
    const mark = `${this.pathOf(id)}.deleted`;
    onDisk(mark, () => (isDeleted ? writeFileSync(mark, "") : remove(mark)));
  }

  async erase(id: string): Promise<void> {
    const path = this.pathOf(id);
    deleteCampaign(path);
    onDisk(path, () => remove(`${path}.deleted`));
  }

  async backUp(id: string): Promise<void> {
    try {
      backUpEarly(this.pathOf(id), { warn: this.warn, lockWait: 0 });
    } catch (error) {
      // The next change makes it instead.
      if (!(error instanceof Locked)) throw error;
    }
  }

  async backups(id: string): Promise<Backup[]> {
    return listBackups(this.pathOf(id));
  }

  async readBackup<T>(id: string, name: string, work: (ledger: Ledger) => T): Promise<T> {
    return withBackup(this.pathOf(id), name, work);
  }

  async eraseBackup(id: string, name: string): Promise<void> {
    deleteBackup(this.pathOf(id), name);
  }

  private mustBeFolder(): string {
    return this.folder ?? refuse("Only one campaign is being served. Start Convalesce without a file to keep several.");
  }
}
