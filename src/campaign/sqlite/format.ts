import { mustBeKnownVersion } from "../archive.ts";
import { Damaged } from "../store.ts";

// How to tell a campaign's file, and a damaged one, on a disk or in a browser.

/** "Cnvl", in the place that SQLite keeps for the program that owns a file. */
export const APPLICATION_ID = 0x436e766c;
export const HEADER_BYTES = 100;

export interface Header {
  isSqlite: boolean;
  isOurs: boolean;
  /** False if the file ends within its header. */
  isWhole: boolean;
  version: number;
  /** Goes up with every write. */
  writes: number;
}

export function headerIn(file: Uint8Array): Header {
  const bytes = new Uint8Array(HEADER_BYTES);
  bytes.set(file.subarray(0, HEADER_BYTES));
  const numbers = new DataView(bytes.buffer);
  return {
    isWhole: file.length >= HEADER_BYTES,
    isSqlite: String.fromCharCode(...bytes.subarray(0, 16)) === "SQLite format 3\0",
    isOurs: numbers.getUint32(68) === APPLICATION_ID,
    version: numbers.getUint32(60),
    writes: numbers.getUint32(24),
  };
}

export function mustBeCampaign(header: Header, name: string, turnAway: (fault: string) => never): void {
  if (header.isSqlite && !header.isWhole) turnAway("This campaign is damaged: it is cut short");
  if (!header.isSqlite || !header.isOurs) turnAway("This is not a Convalesce campaign");
  mustBeKnownVersion(header.version, name);
}

/** SQLite's primary result code, under either host's name for it. */
export function codeOf(error: unknown): number {
  const { rawCode, resultCode } = error as { rawCode?: number; resultCode?: number };
  return (rawCode ?? resultCode ?? 0) & 0xff;
}

/** A table or a column is missing, a page makes no sense, a row breaks a rule, or the header is not SQLite's. */
const DAMAGE = [1, 11, 19, 26];

/** What is wrong with the campaign, if this error comes of damage. */
export function damageIn(error: unknown): string | undefined {
  if (error instanceof Damaged) return `This campaign is damaged: ${error.message}`;
  return DAMAGE.includes(codeOf(error))
    ? "This campaign is damaged: it is cut short, or partly overwritten"
    : undefined;
}
