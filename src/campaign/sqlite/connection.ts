import { createRequire } from "node:module";
import type Database from "libsql";
import { refuse } from "../../core/refusal.ts";

/** Loaded only when a campaign is opened, since it is native code that some computers cannot run. */
function loadLibsql(): typeof Database {
  try {
    return createRequire(import.meta.url)("libsql");
  } catch (error) {
    const advice =
      process.platform !== "win32"
        ? "Install Convalesce again, with its optional dependencies."
        : process.arch === "x64"
          ? "Install Microsoft's Visual C++ Redistributable, or else install Convalesce again."
          : "Install the x64 build of Node.js, which Windows on Arm can run, and then Convalesce again.";
    const [cause] = String((error as Error).message).split("\n");
    return refuse(`Campaigns need the libsql package, which cannot load here (${cause}). ${advice}`);
  }
}

/**
 * SQLite, with a database in memory as `main` and one file attached as `file`. libsql does not let go of a file at
 * `close()` until the garbage is collected, but it does at DETACH. So connections are kept, and files come and go.
 */
export class Connection {
  private static readonly idle: Connection[] = [];
  private readonly database = new (loadLibsql())(":memory:");
  private readonly statements = new Map<string, Database.Statement>();

  /** The path must be absolute, so that it is never taken for a URL. */
  static to(path: string, lockWait: number): Connection {
    const connection = Connection.idle.pop() ?? new Connection();
    try {
      connection.exec(`PRAGMA busy_timeout = ${lockWait}`);
      connection.run("ATTACH ? AS file", path);
    } catch (error) {
      Connection.idle.push(connection);
      throw error;
    }
    // The rollback journal, unlike a write-ahead log, leaves one whole file at rest. EXTRA also syncs its removal.
    // Without fullfsync, macOS reports a write that is still in the drive's cache.
    connection.exec("PRAGMA file.synchronous = EXTRA; PRAGMA fullfsync = ON");
    return connection;
  }

  get isInTransaction(): boolean {
    return this.database.inTransaction;
  }

  transaction<T>(kind: "read" | "write", work: () => T): T {
    this.exec(kind === "write" ? "BEGIN IMMEDIATE" : "BEGIN");
    try {
      const result = work();
      this.exec("COMMIT");
      return result;
    } finally {
      if (this.isInTransaction) this.exec("ROLLBACK");
    }
  }

  exec(sql: string): void {
    this.database.exec(sql);
  }

  /** Returns the id of the row that it inserted, if it did. */
  run(sql: string, ...values: unknown[]): number {
    return this.using(sql, (statement) => Number(statement.run(values).lastInsertRowid));
  }

  rows<Row extends unknown[]>(sql: string, ...values: unknown[]): Row[] {
    return this.using(sql, (statement) => statement.raw().all(values) as Row[]);
  }

  /** The first column of the first row. */
  value<T>(sql: string, ...values: unknown[]): T | undefined {
    return this.rows<[T]>(sql, ...values)[0]?.[0];
  }

  close(): void {
    this.exec("DETACH file");
    Connection.idle.push(this);
  }

  private using<T>(sql: string, work: (statement: Database.Statement) => T): T {
    const statement = this.statements.get(sql) ?? this.database.prepare(sql);
    this.statements.set(sql, statement);
    return work(statement);
  }
}
