import { closeSync, openSync, readSync, statSync } from "node:fs";
import { onDisk } from "../../files/disk.ts";

/** "Cnvl", in the place that SQLite keeps for the program that owns a file. */
export const APPLICATION_ID = 0x436e766c;

export interface Header {
  isSqlite: boolean;
  isOurs: boolean;
  /** False if the file ends within its header. */
  isWhole: boolean;
  version: number;
  /** Goes up with every write. */
  writes: number;
}

/** Read without SQLite, so that a file that is not ours is never opened for writing. */
export const headerOf = (path: string): Header =>
  onDisk(path, () => {
    const bytes = Buffer.alloc(100);
    const file = openSync(path, "r");
    try {
      return {
        isWhole: readSync(file, bytes) === bytes.length,
        isSqlite: bytes.toString("latin1", 0, 16) === "SQLite format 3\0",
        isOurs: bytes.readUInt32BE(68) === APPLICATION_ID,
        version: bytes.readUInt32BE(60),
        writes: bytes.readUInt32BE(24),
      };
    } finally {
      closeSync(file);
    }
  });

/** Whether a file is meant as a campaign, even a damaged one, and not as a scenario. */
export const isCampaignFile = (path: string): boolean =>
  onDisk(path, () => statSync(path).isFile()) && (path.endsWith(".campaign") || headerOf(path).isSqlite);
