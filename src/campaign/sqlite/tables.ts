import { Damaged, type Entry, type Head, type Selection, type Standing } from "../store.ts";
import type { Connection } from "./connection.ts";

/** Entries are fetched this many at a time. */
const PAGE = 100;

const decoder = new TextDecoder("utf-8", { fatal: true });
const lenient = new TextDecoder();

/** A row's columns of JSON as one list. It is fetched as bytes, since libsql aborts on text that is not UTF-8. */
const recordOf = (...columns: string[]): string => `CAST('[' || ${columns.join(" || ',' || ")} || ']' AS BLOB)`;

const HEAD = recordOf("stamp", "title", "revision", "world");
const HEAD_1 = recordOf("'null'", "title", "revision", "world");
const ENTRY = recordOf("json_quote(at)", "action", "rolls", "lines", "changes");

/** A campaign's rows: in its `file`, or in a copy in memory, which SQLite calls `main`. */
export class Tables {
  private readonly connection: Connection;
  private readonly schema: "file" | "main";
  /** Format 1 had neither stamps nor checksums. */
  readonly hasChecksums: boolean;

  constructor(connection: Connection, schema: "file" | "main", version: number) {
    this.connection = connection;
    this.schema = schema;
    this.hasChecksums = version > 1;
  }

  /** Makes them anew, and empty. The stamp stands first, so that it is read without the world. */
  lay(): void {
    this.connection.exec(`
      DROP TABLE IF EXISTS ${this.schema}.campaign;
      DROP TABLE IF EXISTS ${this.schema}.entries;
      CREATE TABLE ${this.schema}.campaign (
        id INTEGER PRIMARY KEY CHECK (id = 1),
        stamp TEXT NOT NULL,
        title TEXT NOT NULL,
        revision INTEGER NOT NULL,
        world TEXT NOT NULL,
        checksum INTEGER NOT NULL
      ) STRICT;
      CREATE TABLE ${this.schema}.entries (
        id INTEGER PRIMARY KEY,
        at TEXT NOT NULL,
        standing TEXT NOT NULL,
        action TEXT NOT NULL,
        rolls TEXT NOT NULL,
        lines TEXT NOT NULL,
        changes TEXT NOT NULL,
        checksum INTEGER NOT NULL
      ) STRICT;
      CREATE INDEX ${this.schema}.entries_by_standing ON entries (standing, id);`);
  }

  stamp(): string {
    const column = this.hasChecksums ? recordOf("stamp") : HEAD_1;
    const bytes = this.connection.value<Uint8Array>(`SELECT ${column} FROM ${this.schema}.campaign`);
    if (!bytes) throw new Damaged("its party is missing");
    return this.hasChecksums
      ? this.parsed<[string]>("its stamp", bytes)[0]
      : `unstamped-${this.connection.crc32(bytes)}`;
  }

  head(): Head {
    const columns = `${this.hasChecksums ? HEAD : HEAD_1}, ${this.checksum}`;
    const [row] = this.connection.rows<[Uint8Array, number]>(`SELECT ${columns} FROM ${this.schema}.campaign`);
    if (!row) throw new Damaged("its party is missing");
    const [stamp, title, revision, world] = this.parsed<[string | null, string, number, Head["world"]]>(
      "its party",
      ...row,
    );
    if (typeof title !== "string" || !Number.isInteger(revision)) throw new Damaged("its party cannot be read");
    return { title, revision, stamp: stamp ?? this.stamp(), world };
  }

  setHead({ stamp, title, revision, world }: Head): void {
    const columns = [JSON.stringify(stamp), JSON.stringify(title), revision, JSON.stringify(world)];
    const checksum = this.checksumOf(...columns);
    this.connection.run(`REPLACE INTO ${this.schema}.campaign VALUES (1, ?, ?, ?, ?, ?)`, ...columns, checksum);
  }

  *entries({ standing, newestFirst, past, limit = Number.POSITIVE_INFINITY }: Selection): Iterable<Entry> {
    const query = `
      SELECT id, CAST(standing AS BLOB), ${ENTRY}, ${this.checksum} FROM ${this.schema}.entries
      WHERE ${standing ? "standing = ? AND" : ""} id ${newestFirst ? "<" : ">"} ?
      ORDER BY id ${newestFirst ? "DESC" : ""} LIMIT ?`;
    let from = past ?? (newestFirst ? Number.MAX_SAFE_INTEGER : 0);
    for (let left = limit; left > 0; left -= PAGE) {
      const values = [...(standing ? [standing] : []), from, Math.min(PAGE, left)];
      const rows = this.connection.rows<[number, Uint8Array, Uint8Array, number]>(query, ...values);
      for (const [id, stands, ...record] of rows) {
        if (newestFirst ? id >= from : id <= from) throw new Damaged("its entries are out of order");
        const [at, action, rolls, lines, changes] = this.partsOf(id, ...record);
        yield {
          id,
          at,
          standing: lenient.decode(stands) as Standing,
          action,
          rolls,
          lines,
          changes,
        } as unknown as Entry;
        from = id;
      }
      if (rows.length < PAGE) return;
    }
  }

  append({ at, standing, action, rolls, lines, changes }: Omit<Entry, "id">): number {
    const columns = [action, rolls, lines, changes].map((part) => JSON.stringify(part));
    const values = [at, standing, ...columns, this.checksumOf(JSON.stringify(at), ...columns)];
    return this.connection.run(`INSERT INTO ${this.schema}.entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)`, ...values);
  }

  /** A damaged entry of format 1 comes with no parts, so that those beyond it can be salvaged. */
  private partsOf(id: number, record: Uint8Array, checksum: number): unknown[] {
    try {
      return this.parsed(`entry ${id}`, record, checksum);
    } catch (error) {
      if (this.hasChecksums) throw error;
      return [];
    }
  }

  private checksumOf(...columns: (string | number)[]): number {
    return this.connection.crc32(`[${columns.join(",")}]`);
  }

  private parsed<T>(what: string, record: Uint8Array, checksum: number | null = null): T {
    try {
      if (checksum === null || this.connection.crc32(record) === checksum) return JSON.parse(decoder.decode(record));
    } catch {
      // It is damaged either way.
    }
    throw new Damaged(`${what} is not as it was written`);
  }

  private get checksum(): string {
    return this.hasChecksums ? "CAST(IFNULL(checksum, -1) AS INTEGER)" : "NULL";
  }
}
