import type { Archive } from "../../campaign/archive.ts";
import { EntryList } from "../../campaign/entry-list.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Contents } from "../storage/memory-store.ts";
import type { Jobs } from "./worker.ts";
import SqliteWorker from "./worker.ts?worker";

// SQLite is large, and a long campaign takes it seconds, so it runs in a worker that starts only when it is wanted.

const UNREACHABLE = "The part of Convalesce that opens and saves files could not be fetched. Go online, and try again.";

let running: { worker: Worker; failure: Promise<never> } | undefined;

/** Once it runs, a copy can be saved with neither storage nor network. */
export function startSqlite(): NonNullable<typeof running> {
  if (running) return running;
  const worker = new SqliteWorker();
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      running = undefined;
      reject(new Refusal(UNREACHABLE));
    };
  });
  failure.catch(() => undefined);
  running = { worker, failure };
  return running;
}

function ask<K extends keyof Jobs>(job: K, ...input: Parameters<Jobs[K]>): Promise<Awaited<ReturnType<Jobs[K]>>> {
  const { worker, failure } = startSqlite();
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ job, input }, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => (data.problem ? reject(new Refusal(data.problem)) : resolve(data.value));
    failure.catch(reject);
  });
}

/** The bytes of a `.campaign` file. */
export const pack = (contents: Contents): Promise<Uint8Array<ArrayBuffer>> => ask("pack", contents);

export async function unpack(name: string, bytes: Uint8Array): Promise<Archive> {
  const archive = await ask("unpack", name, bytes);
  // It arrives with its fields, and without its class.
  return { ...archive, entries: Object.assign(new EntryList(), archive.entries) };
}
