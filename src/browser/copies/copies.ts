import { fileNameFor } from "../../app/file-name.ts";
import type { Head } from "../../campaign/store.ts";
import { refuse } from "../../core/refusal.ts";
import { saveAs } from "../../web/client.ts";
import { pack } from "../campaign-file/index.ts";
import { type Copy, read, write } from "../storage/database.ts";
import { storage } from "../storage/index.ts";
import type { State } from "../storage/memory-store.ts";

// What only Chromium has so far.
declare const showSaveFilePicker: ((options: object) => Promise<FileSystemFileHandle>) | undefined;
type Permissions = Record<"queryPermission" | "requestPermission", (options: object) => Promise<PermissionState>>;

const TYPE = "application/octet-stream";

/** How a campaign stands with its copies. */
export interface Safety {
  savedAt: number | undefined;
  /** The last copy was a download, which may have been cancelled. */
  isDownload: boolean;
  /** How many changes no copy holds. */
  unsaved: number;
  /** The name of the file that is being kept up to date. */
  keptIn: string | undefined;
  /** Whether the browser's storage still has it. */
  isStored: boolean;
}

const headOf = (state: State): Head => JSON.parse(state.head);

const mayWrite = async (handle: FileSystemFileHandle, how: keyof Permissions): Promise<boolean> =>
  (await (handle as unknown as Permissions)[how]({ mode: "readwrite" }).catch(() => "denied")) === "granted";

/** Notes of copies that the storage had no room for. */
const unstored = new Map<string, Copy>();

const lastCopy = async (id: string): Promise<Copy | undefined> =>
  unstored.get(id) ?? read((transaction) => transaction.objectStore("copies").get(id)).catch(() => undefined);

const note = (copy: Copy): Promise<unknown> =>
  write((transaction) => transaction.objectStore("copies").put(copy)).then(
    () => unstored.delete(copy.id),
    () => unstored.set(copy.id, copy),
  );

const noteSaved = (id: string, state: State, rest: Pick<Copy, "savedAt" | "isDownload" | "file">): Promise<unknown> =>
  note({ id, stamp: state.stamp, revision: headOf(state).revision, ...rest });

/** A campaign that this request has just made has no play to lose. If it came from a file, that is its copy. */
export async function noteStart(id: string, request: string, savedAt?: number): Promise<void> {
  const { state } = await storage.latest(id);
  if (state.stamp === request) await noteSaved(id, state, { savedAt });
}

export async function safetyOf(id: string): Promise<Safety> {
  const [{ state, isStored }, copy] = await Promise.all([storage.latest(id), lastCopy(id)]);
  const handle = isStored ? copy?.file?.handle : undefined;
  return {
    savedAt: copy?.savedAt,
    isDownload: copy?.isDownload ?? false,
    unsaved: copy?.stamp === state.stamp ? 0 : Math.max(1, headOf(state).revision - (copy?.revision ?? 0)),
    keptIn: handle && (await mayWrite(handle, "queryPermission")) ? handle.name : undefined,
    isStored,
  };
}

/** Tabs take turns at a campaign's file, so that an earlier state is never written over a later one. */
const inTurn = (id: string, work: () => Promise<void>): Promise<void> =>
  navigator.locks.request(`convalesce ${id}`, work);

/** The campaign as it is now, and the bytes of its file. */
async function packed(id: string): Promise<[State, Uint8Array<ArrayBuffer>]> {
  const { state } = await storage.latest(id);
  return [state, await pack(await storage.whole(id, state))];
}

async function writeTo(handle: FileSystemFileHandle, id: string, state: State, bytes: BufferSource): Promise<void> {
  try {
    // The browser writes beside the file, and swaps the two only once that is whole.
    const stream = await handle.createWritable();
    await stream.write(bytes);
    await stream.close();
  } catch (error) {
    refuse(`${handle.name} could not be written (${(error as Error).message}).`);
  }
  const { lastModified } = await handle.getFile();
  await noteSaved(id, state, { savedAt: Date.now(), file: { handle, lastModified } });
}

/** Brings the campaign's file up to date. One that cannot be is let go, and the next save asks for another. */
export const updateFile = (id: string): Promise<void> =>
  inTurn(id, async () => {
    const copy = await lastCopy(id);
    if (!copy?.file) return;
    const { handle, lastModified } = copy.file;
    const [state, bytes] = await packed(id);
    try {
      const file = await handle.getFile().catch(() => refuse(`${handle.name} has been moved or deleted.`));
      // It may have been played on with the command.
      if (file.lastModified !== lastModified)
        refuse(`${handle.name} has been changed by something else, so it is left as it is.`);
      await writeTo(handle, id, state, bytes);
    } catch (error) {
      await note({ ...copy, stamp: "", file: undefined });
      refuse(`${(error as Error).message} Save a copy under a new name.`);
    }
  });

/** Saves to a file that is then kept up to date, or where the browser cannot do that, as a download. */
export async function saveCopy(id: string): Promise<void> {
  const [{ state, isStored }, copy] = await Promise.all([storage.latest(id), lastCopy(id)]);
  if (isStored && copy?.file && (await mayWrite(copy.file.handle, "requestPermission"))) return updateFile(id);

  // The time in its name tells downloads apart, and keeps a new file from being offered the name of an older one.
  const when = new Date().toLocaleString("sv-SE", { dateStyle: "short", timeStyle: "short" }).replace(/\D/g, "-");
  const name = fileNameFor(headOf(state).title);
  const dated = `${name}-${when}.campaign`;
  if (typeof showSaveFilePicker === "function") {
    const suggestedName = copy?.savedAt ? dated : `${name}.campaign`;
    const types = [{ description: "Convalesce campaign", accept: { [TYPE]: [".campaign"] } }];
    const chosen = await showSaveFilePicker({ suggestedName, types }).catch((error: Error) => error);
    if (!(chosen instanceof Error)) return inTurn(id, async () => writeTo(chosen, id, ...(await packed(id))));
    if (chosen.name === "AbortError") return;
  }
  const [saved, bytes] = await packed(id);
  saveAs(dated, new Blob([bytes], { type: TYPE }));
  await noteSaved(id, saved, { savedAt: Date.now(), isDownload: true });
}
