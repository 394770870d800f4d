import "../../web/no-eval.ts";
import { type Archive, archiveOf } from "../../campaign/archive.ts";
import { Ledger } from "../../campaign/ledger.ts";
import { damageIn, headerIn, mustBeCampaign } from "../../campaign/sqlite/format.ts";
import { SqliteStore } from "../../campaign/sqlite/store.ts";
import { refuse } from "../../core/refusal.ts";
import { fetchEveryGame } from "../../rulesets/index.ts";
import { type Contents, MemoryStore } from "../storage/memory-store.ts";
import { loadSqlite, WasmConnection } from "./connection.ts";

// A file may be of any game, and the network may be gone by the time that one is saved.
const sqlite = Promise.all([loadSqlite(), fetchEveryGame()]).then(([sqlite]) => sqlite);
// The page hears of this, and starts another worker when it next needs one.
sqlite.catch(reportError);

async function withFile<T>(
  name: string,
  bytes: Uint8Array | undefined,
  work: (store: SqliteStore, connection: WasmConnection) => T,
): Promise<T> {
  const connection = new WasmConnection(await sqlite, name, bytes);
  try {
    return work(new SqliteStore(connection), connection);
  } finally {
    connection.close();
  }
}

const JOBS = {
  pack: (contents: Contents): Promise<Uint8Array<ArrayBuffer>> =>
    withFile("The copy", undefined, (store, connection) => {
      store.create(archiveOf(new Ledger(new MemoryStore(contents))), contents.state.stamp, contents.state.series);
      return connection.bytes();
    }),
  async unpack(name: string, bytes: Uint8Array): Promise<Archive> {
    const turnAway = (fault: string): never => refuse(`${name}: ${fault}.`);
    mustBeCampaign(headerIn(bytes), name, turnAway);
    return withFile(name, bytes, (store) => archiveOf(new Ledger(store))).catch((error) => {
      const damage = damageIn(error);
      return damage ? turnAway(damage) : Promise.reject(error);
    });
  },
};

export type Jobs = typeof JOBS;

addEventListener("message", ({ data: { job, input }, ports: [port] }: MessageEvent<{ job: keyof Jobs; input: [] }>) => {
  (JOBS[job] as () => Promise<unknown>)(...input).then(
    (value) => port?.postMessage({ value }),
    (error: Error) => port?.postMessage({ problem: damageIn(error) ?? error.message }),
  );
});
