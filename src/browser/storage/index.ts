import { fileNameFor } from "../../app/file-name.ts";
import type { Status, Storage } from "../../app/storage.ts";
import type { Archive } from "../../campaign/archive.ts";
import { Ledger } from "../../campaign/ledger.ts";
import { newStamp } from "../../campaign/store.ts";
import { refuse } from "../../core/refusal.ts";
import { fetchGameOf } from "../../rulesets/index.ts";
import { unpack } from "../campaign-file/index.ts";
import { backUp, backupsOf } from "./backups.ts";
import { allOf, birthOf, read, StorageFailure, type Stored, type Transaction, write } from "./database.ts";
import { type Contents, contentsOf, headOf, MemoryStore, NotFetched, type State, upToDate } from "./memory-store.ts";

/** Rows are fetched this many at a time, so that a long campaign never holds up a tap. */
const BATCH = 500;

const GONE = "This browser no longer has this campaign. If it is still on the screen, save a copy before you leave.";
const LOST = "This browser has lost some of this campaign's history. To go on, use Open a copy on the first page.";

interface Seen extends Stored {
  birth: string | undefined;
}

/** The storage works, but has been cleared of this campaign. */
export class Gone extends StorageFailure {}

async function storedIn(transaction: Transaction<"readonly"> | Transaction<"readwrite">, id: string): Promise<Stored> {
  const stored = await transaction.objectStore("campaigns").get(id);
  if (!stored) throw new Gone(GONE);
  return stored;
}

/** Stores a campaign with its last few rows, which are new. */
function put(transaction: Transaction<"readwrite">, stored: Stored, rows: string[]): Promise<unknown> {
  const { series, standings } = stored.state;
  const first = standings.length - rows.length + 1;
  const entries = transaction.objectStore("entries");
  return Promise.all([
    transaction.objectStore("campaigns").put(stored),
    ...rows.map((row, at) => entries.put(row, [stored.id, series, first + at])),
  ]);
}

/** Campaigns in IndexedDB. No tab holds a lock: a change is stored only if its campaign is still as it was read. */
class BrowserStorage implements Storage {
  readonly folder = "this browser";
  readonly archiveIn = unpack;
  /** The rows that have been fetched, by series. */
  private readonly rows = new Map<string, string[]>();
  /** Each campaign as it was last seen, from which it can be saved if the storage fails. */
  private readonly known = new Map<string, Seen>();
  /** Each campaign as it was last played or shown, so that an old one is not upgraded again for every look. */
  private readonly current = new Map<string, { from: State; contents: Contents }>();

  async ids(): Promise<string[]> {
    const [ids, birth] = await read((transaction) =>
      Promise.all([transaction.objectStore("campaigns").getAllKeys(), birthOf(transaction)]),
    );
    // Another tab can delete one for good between two looks, and a later clearing must not bring it back.
    for (const seen of this.known.values()) if (seen.birth === birth && !ids.includes(seen.id)) seen.isDeleted = true;
    return ids;
  }

  async status(id: string): Promise<Status> {
    const { playedAt, isDeleted, state } = await this.stored(id);
    return { playedAt, isDeleted, version: state.stamp };
  }

  async open<T>(id: string, work: (ledger: Ledger) => T): Promise<T> {
    for (;;) {
      const seen = await this.stored(id);
      const { state } = seen;
      const contents = await this.upToDate(id, state);
      const [result, store] = await this.worked(id, contents, work);
      if (store.state === contents.state) return result;
      const isUpgrade = contents.state.series !== state.series;
      const rows = isUpgrade ? contents.rows.concat(store.added) : store.added;
      const isStored = await write(async (transaction) => {
        const stored = await storedIn(transaction, id);
        if (stored.state.stamp !== state.stamp) return false;
        await backUp(transaction, stored, isUpgrade);
        await put(transaction, { ...stored, playedAt: Date.now(), state: store.state }, rows);
        return true;
      });
      if (!isStored) continue;
      this.keep(store.state, store.state.standings.length - rows.length + 1, rows);
      this.known.set(id, { ...seen, state: store.state });
      return result;
    }
  }

  async add(archive: Archive, stamp: string): Promise<string> {
    const { state, rows } = contentsOf(archive, stamp);
    // An id is never used twice, so no tab can take a new campaign for one that was deleted.
    const id = `${fileNameFor(archive.title)}-${newStamp().slice(0, 8)}`;
    await write((transaction) => put(transaction, { id, playedAt: Date.now(), isDeleted: false, state }, rows));
    this.keep(state, 1, rows);
    // It may be a lost campaign, back from its copy.
    for (const seen of this.known.values()) {
      const { title, revision } = headOf(seen.state);
      if (title === archive.title && revision === archive.revision) this.known.delete(seen.id);
    }
    return id;
  }

  setDeleted(id: string, isDeleted: boolean): Promise<void> {
    return write(async (transaction) => {
      await put(transaction, { ...(await storedIn(transaction, id)), isDeleted }, []);
    });
  }

  erase(id: string): Promise<void> {
    return write(async (transaction) => {
      for (const table of ["campaigns", "copies"] as const) await transaction.objectStore(table).delete(id);
      for (const table of ["entries", "backups"] as const) await transaction.objectStore(table).delete(allOf(id));
    });
  }

  /** A campaign must open even when there is no room for its backup. */
  backUp(id: string): Promise<void> {
    return write(async (transaction) => backUp(transaction, await storedIn(transaction, id))).catch(() => undefined);
  }

  async backups(id: string): Promise<{ name: string; madeAt: number; isUpgrade: boolean }[]> {
    const backups = await read((transaction) => backupsOf(transaction, id));
    return backups.map(({ serial, madeAt, isUpgrade }) => ({ name: String(serial), madeAt, isUpgrade }));
  }

  async readBackup<T>(id: string, name: string, work: (ledger: Ledger) => T): Promise<T> {
    const backup = await read((transaction) => transaction.objectStore("backups").get([id, Number(name)]));
    const { state } = backup ?? refuse("There is no such backup.");
    return (await this.worked(id, await this.upToDate(id, state), work))[0];
  }

  eraseBackup(id: string, name: string): Promise<void> {
    return write((transaction) => transaction.objectStore("backups").delete([id, Number(name)]));
  }

  /** The campaign's state, or if the storage has failed, the last that was seen. */
  async latest(id: string): Promise<{ state: State; isStored: boolean }> {
    try {
      return { state: (await this.stored(id)).state, isStored: true };
    } catch (error) {
      const { state } = this.known.get(id) ?? {};
      if (!state) throw error;
      return { state, isStored: false };
    }
  }

  /** The campaigns that this page saw before the storage was cleared. */
  async lost(): Promise<Stored[]> {
    const birth = await read(birthOf);
    return [...this.known.values()].filter((seen) => seen.birth !== birth && !seen.isDeleted);
  }

  /** Whether `whole` needs nothing more from the storage. */
  holds(state: State): boolean {
    return this.rowsOf(state).slice(0, state.standings.length).filter(Boolean).length === state.standings.length;
  }

  /** A state with all its rows. They stay in memory, so it can be had again whatever becomes of the storage. */
  async whole(id: string, state: State): Promise<Contents> {
    await this.fetch(id, state, 1, state.standings.length);
    return this.upToDate(id, state);
  }

  private async stored(id: string): Promise<Seen> {
    const seen = await read(async (transaction) => ({
      ...(await storedIn(transaction, id)),
      birth: await birthOf(transaction),
    }));
    this.known.set(id, seen);
    return seen;
  }

  private async upToDate(id: string, state: State): Promise<Contents> {
    const last = this.current.get(id);
    if (last?.from.stamp === state.stamp && last.from.version === state.version) return last.contents;
    await fetchGameOf(headOf(state).world);
    const contents = await this.fetching(id, state, () => upToDate({ state, rows: this.rowsOf(state) }));
    this.current.set(id, { from: state, contents });
    return contents;
  }

  private worked<T>(id: string, contents: Contents, work: (ledger: Ledger) => T): Promise<[T, MemoryStore]> {
    return this.fetching(id, contents.state, () => {
      const store = new MemoryStore(contents);
      return [work(new Ledger(store)), store];
    });
  }

  /** Begins `work` again until it has every row that it reads. It is given more each time, so that is soon. */
  private async fetching<T>(id: string, state: State, work: () => T): Promise<T> {
    for (let margin = 50; ; margin *= 8) {
      try {
        return work();
      } catch (error) {
        if (!(error instanceof NotFetched)) throw error;
        const [first, last] = error.ids;
        await this.fetch(id, state, Math.max(1, first - margin), Math.min(state.standings.length, last + margin));
      }
    }
  }

  private async fetch(id: string, state: State, first: number, last: number): Promise<void> {
    const rows = this.rowsOf(state);
    for (let from = first; from <= last; from++) {
      if (rows[from - 1] !== undefined) continue;
      const to = Math.min(last, from + BATCH - 1);
      const range = IDBKeyRange.bound([id, state.series, from], [id, state.series, to]);
      const found = await read((transaction) => transaction.objectStore("entries").getAll(range));
      if (found.length <= to - from) refuse(LOST);
      this.keep(state, from, found);
    }
  }

  private keep(state: State, first: number, found: string[]): void {
    const rows = this.rowsOf(state);
    for (const [at, row] of found.entries()) rows[first - 1 + at] = row;
  }

  private rowsOf({ series }: State): string[] {
    const rows = this.rows.get(series) ?? [];
    this.rows.set(series, rows);
    return rows;
  }
}

export const storage = new BrowserStorage();
