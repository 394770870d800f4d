import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { SqliteStore } from "./store.ts";

const KEPT = 5;

export const backupsOf = (path: string): string => `${path}.backups`;

/** The newest first. */
function backupsIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const dated = names.filter((name) => /^\d{4}-\d\d-\d\d\.campaign$/.test(name));
  return dated
    .sort()
    .reverse()
    .map((name) => join(folder, name));
}

/** Copies the campaign as it stands before the day's first change, and drops the oldest copies. */
export function backUp(path: string, store: SqliteStore): void {
  const folder = backupsOf(path);
  // Sweden writes its dates as ISO does, and this gives the table's own day, not Greenwich's.
  const today = new Date().toLocaleDateString("sv-SE");
  const target = join(folder, `${today}.campaign`);
  if (existsSync(target)) return;

  // It gets its name only when it is whole.
  const partial = `${target}.${process.pid}.partial`;
  mkdirSync(folder, { recursive: true });
  try {
    rmSync(partial, { force: true });
    store.copyTo(partial);
    const file = openSync(partial, "r+");
    fsyncSync(file);
    closeSync(file);
    renameSync(partial, target);
  } finally {
    rmSync(partial, { force: true });
  }
  const abandoned = readdirSync(folder).filter((name) => name.includes(".partial") && !name.startsWith(today));
  for (const old of [...backupsIn(folder).slice(KEPT), ...abandoned.map((name) => join(folder, name))])
    rmSync(old, { force: true });
}

function isGood(path: string): boolean {
  let store: SqliteStore | undefined;
  try {
    store = new SqliteStore(path);
    return store.isSound();
  } catch {
    return false;
  } finally {
    store?.close();
  }
}

export const newestGoodBackup = (path: string): string | undefined => backupsIn(backupsOf(path)).find(isGood);
