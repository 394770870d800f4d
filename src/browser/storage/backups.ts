import { dayOfBackup, keptOf } from "../../campaign/sqlite/rotation.ts";
import { allOf, type Backup, type Stored, type Transaction } from "./database.ts";

/** The newest first. */
export const backupsOf = async (transaction: Transaction<"readonly">, id: string): Promise<Backup[]> =>
  (await transaction.objectStore("backups").getAll(allOf(id))).reverse();

/** Keeps the campaign's state, unless there is a backup from today or of just this state, and rotates the others. */
export async function backUp(
  transaction: Transaction<"readwrite">,
  { id, state }: Stored,
  isUpgrade = false,
): Promise<void> {
  const table = transaction.objectStore("backups");
  const day = dayOfBackup();
  const newest = (await table.openCursor(allOf(id), "prev"))?.value;
  if (!isUpgrade && (newest?.day === day || newest?.state.stamp === state.stamp)) return;
  await table.put({ id, serial: (newest?.serial ?? 0) + 1, madeAt: Date.now(), day, isUpgrade, state });
  const rotated = (await table.getAll(allOf(id))).reverse().filter((backup) => !backup.isUpgrade);
  const kept = keptOf(rotated);
  for (const backup of rotated) if (!kept.has(backup)) await table.delete([id, backup.serial]);
}
