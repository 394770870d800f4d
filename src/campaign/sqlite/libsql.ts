import { type Stats, statSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { crc32 } from "node:zlib";
import type Database from "libsql";
import { refuse } from "../../core/refusal.ts";
import { Connection } from "./connection.ts";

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
 * libsql does not let go of a file at `close()` until the garbage is collected, but it does at DETACH. So connections
 * are kept, and files come and go.
 */
export class FileConnection extends Connection {
  private static readonly idle: FileConnection[] = [];
  name = "";
  private readonly database = new (loadLibsql())(":memory:");
  private readonly statements = new Map<string, Database.Statement>();

  static to(path: string, lockWait = 60_000): FileConnection {
    const connection = FileConnection.idle.pop() ?? new FileConnection();
    // Absolute, so that it is never taken for a URL.
    connection.name = resolve(path);
    try {
      connection.exec(`PRAGMA busy_timeout = ${lockWait}`);
      connection.run("ATTACH ? AS file", connection.name);
    } catch (error) {
      FileConnection.idle.push(connection);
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

  stat(): Stats {
    return statSync(this.name);
  }

  crc32(data: string | Uint8Array): number {
    return crc32(data);
  }

  exec(sql: string): void {
    this.database.exec(sql);
  }

  run(sql: string, ...values: unknown[]): number {
    return Number(this.prepared(sql).run(values).lastInsertRowid);
  }

  rows<Row extends unknown[]>(sql: string, ...values: unknown[]): Row[] {
    return this.prepared(sql).raw().all(values) as Row[];
  }

  close(): void {
    this.exec("DETACH file");
    FileConnection.idle.push(this);
  }

  private prepared(sql: string): Database.Statement {
    const statement = this.statements.get(sql) ?? this.database.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}
