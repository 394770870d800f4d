import { statSync } from "node:fs";
import { resolve } from "node:path";
import Database from "libsql";
import {
  type Entry,
  FORMAT_VERSION,
  type Head,
  REMEMBERED_REQUESTS,
  type Selection,
  type Standing,
  type Store,
} from "../store.ts";
import { APPLICATION_ID } from "./header.ts";

const SCHEMA = `
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT_VERSION};
  CREATE TABLE campaign (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    title TEXT NOT NULL,
    revision INTEGER NOT NULL,
    world TEXT NOT NULL
  ) STRICT;
  CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    at TEXT NOT NULL,
    standing TEXT NOT NULL,
    action TEXT NOT NULL,
    rolls TEXT NOT NULL,
    lines TEXT NOT NULL,
    changes TEXT NOT NULL
  ) STRICT;
  CREATE INDEX entries_by_standing ON entries (standing, id);`;

const GUARDS = `
  CREATE TABLE IF NOT EXISTS stamp (id INTEGER PRIMARY KEY CHECK (id = 1), stamp TEXT NOT NULL) STRICT;
  CREATE TABLE IF NOT EXISTS requests (id INTEGER PRIMARY KEY, request TEXT NOT NULL, entry INTEGER NOT NULL) STRICT;`;

/** The file is not as SQLite left it. */
export class Damaged extends Error {}

const parsed = <T>(text: unknown): T => {
  try {
    return JSON.parse(text as string);
  } catch {
    throw new Damaged("a record in it cannot be read");
  }
};

export class SqliteStore implements Store {
  /** Called before the first write. */
  beforeWriting: (() => void) | undefined;
  private readonly path: string;
  private readonly database: Database.Database;
  private readonly statements = new Map<string, Database.Statement>();
  private isInTransaction = false;

  constructor(path: string, lockWait = 60_000) {
    // An absolute path is never taken for a URL.
    this.path = resolve(path);
    this.database = new Database(this.path);
    // The rollback journal, unlike a write-ahead log, leaves one whole file at rest. EXTRA also syncs its removal.
    this.database.exec(`PRAGMA busy_timeout = ${lockWait}; PRAGMA synchronous = EXTRA`);
  }

  transaction<T>(kind: "read" | "write", work: () => T): T {
    if (this.isInTransaction) return work();
    if (kind === "write") this.beforeWriting?.();
    this.database.exec(kind === "write" ? "BEGIN IMMEDIATE" : "BEGIN");
    this.isInTransaction = true;
    try {
      this.mustBeWhole();
      if (kind === "write") this.database.exec(GUARDS);
      const result = work();
      this.database.exec("COMMIT");
      return result;
    } catch (error) {
      if (this.database.inTransaction) this.database.exec("ROLLBACK");
      throw error;
    } finally {
      this.isInTransaction = false;
    }
  }

  lay(): void {
    this.database.exec(SCHEMA);
  }

  head(): Head {
    const [row] = this.rows("SELECT title, revision, world FROM campaign");
    if (!row) throw new Damaged("its party is missing");
    return { title: parsed(row[0]), revision: row[1] as number, stamp: this.stamp(), world: parsed(row[2]) };
  }

  stamp(): string {
    const isStamped = this.rows("SELECT 1 FROM sqlite_schema WHERE name = 'stamp'").length > 0;
    const [row] = isStamped ? this.rows("SELECT stamp FROM stamp") : [];
    return String((row ?? this.rows("SELECT revision FROM campaign")[0])?.[0]);
  }

  remember(request: string, entry: number): void {
    const added = this.statement("INSERT INTO requests VALUES (NULL, ?, ?)").run([JSON.stringify(request), entry]);
    this.statement("DELETE FROM requests WHERE id <= ?").run([Number(added.lastInsertRowid) - REMEMBERED_REQUESTS]);
  }

  recall(request: string): number | undefined {
    return this.rows("SELECT entry FROM requests WHERE request = ?", JSON.stringify(request))[0]?.[0] as number;
  }

  setHead({ title, revision, stamp, world }: Head): void {
    this.statement("REPLACE INTO stamp VALUES (1, ?)").run([stamp]);
    this.statement("REPLACE INTO campaign VALUES (1, ?, ?, ?)").run([
      JSON.stringify(title),
      revision,
      JSON.stringify(world),
    ]);
  }

  entries({ standing, newestFirst, past, limit = -1 }: Selection): Entry[] {
    const where = `${standing ? "standing = ? AND" : ""} id ${newestFirst ? "<" : ">"} ?`;
    const from = past ?? (newestFirst ? Number.MAX_SAFE_INTEGER : 0);
    const query = `SELECT * FROM entries WHERE ${where} ORDER BY id ${newestFirst ? "DESC" : ""} LIMIT ?`;
    return this.rows(query, ...(standing ? [standing] : []), from, limit).map(
      ([id, at, standing, action, rolls, lines, changes]) => ({
        id: id as number,
        at: at as string,
        standing: standing as Standing,
        action: parsed(action),
        rolls: parsed(rolls),
        lines: parsed(lines),
        changes: parsed(changes),
      }),
    );
  }

  append({ at, standing, action, rolls, lines, changes }: Omit<Entry, "id">): number {
    const parts = [action, rolls, lines, changes].map((part) => JSON.stringify(part));
    return Number(
      this.statement("INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?)").run([at, standing, ...parts])
        .lastInsertRowid,
    );
  }

  setStanding(id: number, standing: Standing): void {
    this.statement("UPDATE entries SET standing = ? WHERE id = ?").run([standing, id]);
  }

  dropUndone(): void {
    this.database.exec("UPDATE entries SET standing = 'dropped' WHERE standing = 'undone'");
  }

  /** Reads every page, so it also finds damage. */
  copyTo(path: string): void {
    this.statement("VACUUM INTO ?").run([resolve(path)]);
  }

  isSound(): boolean {
    return this.transaction("read", () => this.head() && this.rows("PRAGMA quick_check")[0]?.[0] === "ok");
  }

  close(): void {
    this.statements.clear();
    this.database.close();
  }

  /** SQLite takes a last page that is cut short as ending in zeros. */
  private mustBeWhole(): void {
    const [[pages, pageSize] = []] = this.rows("SELECT * FROM pragma_page_count, pragma_page_size");
    const { size } = statSync(this.path);
    if (size > 0 && size < Number(pages) * Number(pageSize)) throw new Damaged("it is cut short");
  }

  private statement(sql: string): Database.Statement {
    const statement = this.statements.get(sql) ?? this.database.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private rows(sql: string, ...values: unknown[]): unknown[][] {
    return this.statement(sql).raw().all(values) as unknown[][];
  }
}
