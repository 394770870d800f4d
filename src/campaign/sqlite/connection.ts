/** SQLite, with a database in memory as `main` and one campaign attached as `file`. Each host brings its own. */
export abstract class Connection {
  /** The file, as its user knows it. */
  abstract readonly name: string;
  abstract get isInTransaction(): boolean;
  abstract stat(): { size: number; mtimeMs: number };
  abstract crc32(data: string | Uint8Array): number;
  abstract exec(sql: string): void;
  /** Returns the id of the row that it inserted, if it did. */
  abstract run(sql: string, ...values: unknown[]): number;
  abstract rows<Row extends unknown[]>(sql: string, ...values: unknown[]): Row[];
  abstract close(): void;

  /** The first column of the first row. */
  value<T>(sql: string, ...values: unknown[]): T | undefined {
    return this.rows<[T]>(sql, ...values)[0]?.[0];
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
}
