import { existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { refuse } from "../../core/refusal.ts";
import { quoted } from "../../core/words.ts";
import { onDisk, remove, writeWhole } from "../../files/disk.ts";
import type { Backup } from "../store.ts";
import { FileConnection } from "./libsql.ts";
import { dayOfBackup, keptOf } from "./rotation.ts";
import { SqliteStore } from "./store.ts";

interface Copy {
  name: string;
  path: string;
  day: string;
  /** Counts the copies as they are made. Those of format 1 had none. */
  serial: number;
  isUpgrade: boolean;
}

const NAME = /^(\d{4}-\d\d-\d\d)(?:\.(\d+))?(\.before-upgrade)?\.campaign$/;

export const backupsOf = (path: string): string => `${path}.backups`;

const namesIn = (folder: string): string[] =>
  existsSync(folder) && statSync(folder).isDirectory() ? onDisk(folder, () => readdirSync(folder)) : [];

/** The newest first. */
function copiesOf(campaign: string): Copy[] {
  const folder = backupsOf(campaign);
  const copies = namesIn(folder).flatMap((name) => {
    const [, day, serial = 0, upgrade] = NAME.exec(name) ?? [];
    return day ? { name, path: join(folder, name), day, serial: Number(serial), isUpgrade: Boolean(upgrade) } : [];
  });
  return copies.sort((a, b) => b.serial - a.serial || b.day.localeCompare(a.day));
}

/** The newest first. None is opened. Each is dated by its name, since a file's time changes with copying. */
export const listBackups = (campaign: string): Backup[] =>
  copiesOf(campaign).map(({ name, day, isUpgrade }) => ({ name, madeAt: Date.parse(`${day}T12:00`), isUpgrade }));

/** A name is only ever looked up, and never made into a path. */
export const backupCalled = (path: string, name: string): string =>
  copiesOf(path).find((copy) => copy.name === name)?.path ?? refuse(`There is no backup called ${quoted(name)}.`);

export function deleteBackup(path: string, name: string): void {
  const backup = backupCalled(path, name);
  onDisk(backup, () => remove(backup));
}

function withCopy<T>(path: string, work: (store: SqliteStore) => T): T {
  const store = new SqliteStore(FileConnection.to(path, 0));
  try {
    return work(store);
  } finally {
    store.close();
  }
}

/** Nothing, if the copy cannot be read for any reason. */
function asked<T>({ path }: Copy, work: (store: SqliteStore) => T): T | undefined {
  try {
    return withCopy(path, (store) => store.transaction("read", () => work(store)));
  } catch {
    return undefined;
  }
}

const isSound = (copy: Copy): boolean => asked(copy, (store) => store.mustBeSound() ?? true) ?? false;

export const newestGoodBackup = (path: string): string | undefined => copiesOf(path).find(isSound)?.path;

/** It gets its name only when it has been read in full. */
const copyAs = (target: string, path: string): void =>
  writeWhole(target, (partial) => {
    withCopy(path, (store) => store.copyTo(resolve(partial)));
    withCopy(partial, (store) => store.mustBeSound());
  });

/**
 * Copies the campaign, whose stamp is given, unless there is a copy from today or one of just this state. Then drops
 * the copies that are no longer kept. Before an upgrade it makes a copy that is kept for good.
 */
export function backUp(path: string, stamp: string, isUpgrade: boolean): void {
  const today = dayOfBackup();
  const [newest] = copiesOf(path);
  const isSame = (copy: Copy): boolean => asked(copy, (store) => store.stamp()) === stamp;
  if (
    newest &&
    (isUpgrade ? newest.isUpgrade && isSame(newest) && isSound(newest) : newest.day === today || isSame(newest))
  )
    return;

  const folder = backupsOf(path);
  mkdirSync(folder, { recursive: true });
  copyAs(join(folder, `${today}.${(newest?.serial ?? 0) + 1}${isUpgrade ? ".before-upgrade" : ""}.campaign`), path);
  const rotated = copiesOf(path).filter((copy) => !copy.isUpgrade);
  const kept = keptOf(rotated);
  const spent = rotated.filter((copy) => !kept.has(copy)).map(({ name }) => name);
  const abandoned = namesIn(folder).filter((name) => name.includes(".partial") && !name.startsWith(today));
  for (const name of [...spent, ...abandoned]) remove(join(folder, name));
}
