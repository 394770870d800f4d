import { closeSync, openSync, readSync, statSync } from "node:fs";
import { onDisk } from "../../files/disk.ts";
import { HEADER_BYTES, type Header, headerIn } from "./format.ts";

/** Read without SQLite, so that a file that is not ours is never opened for writing. */
export const headerOf = (path: string): Header =>
  onDisk(path, () => {
    const bytes = Buffer.alloc(HEADER_BYTES);
    const file = openSync(path, "r");
    try {
      return headerIn(bytes.subarray(0, readSync(file, bytes)));
    } finally {
      closeSync(file);
    }
  });

/** Whether a file is meant as a campaign, even a damaged one, and not as a scenario. */
export const isCampaignFile = (path: string): boolean =>
  onDisk(path, () => statSync(path).isFile()) && (path.endsWith(".campaign") || headerOf(path).isSqlite);
