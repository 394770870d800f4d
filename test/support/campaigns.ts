import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { archiveFromExport, exportOf } from "../../src/campaign/export.ts";
import { scratch } from "./command.ts";

export const restoredFrom = (archive) => archiveFromExport(Buffer.concat(exportOf(archive)), "export");

export function copied(source) {
  const path = join(scratch(), "copy.campaign");
  writeFileSync(path, readFileSync(source));
  return path;
}

/** Changes the first place where a file holds some text, as a failing disk might. */
export function spoil(path, text, into) {
  const bytes = readFileSync(path);
  if (!bytes.includes(text)) throw new Error(`${path} does not hold ${text}`);
  bytes.write(into, bytes.indexOf(text));
  writeFileSync(path, bytes);
}
