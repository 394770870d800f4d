import type { AddressInfo, Server } from "node:net";
import { fileURLToPath } from "node:url";
import { createAdaptorServer } from "@hono/node-server";
import envPaths from "env-paths";
import type { PlayersLink } from "../app/service.ts";
import { refuse } from "../core/refusal.ts";
import { Access, secretIn } from "../server/access.ts";
import { appOf } from "../server/app.ts";
import { networks } from "../server/network.ts";
import { FileStorage } from "../server/storage.ts";
import { opened } from "./campaign.ts";
import { paint, plain, print, printMessage } from "./terminal.ts";

const USUAL_PORT = 4828;
const PORTS_TRIED = 20;

/** Resolves to the system's code for why it could not listen, if it could not. */
function listen(server: Server, port: number, host: string): Promise<string | undefined> {
  return new Promise((resolve) => {
    server.once("error", (error: NodeJS.ErrnoException) => resolve(error.code ?? error.message));
    server.listen(port, host, () => resolve(undefined));
  });
}

function networkLinks(access: Access, storage: FileStorage): string[] {
  const listed = (heading: string, links: PlayersLink[]): string[] => [
    heading,
    ...links.map(({ url, network }) => plain(`  ${url}  (${network})`)),
  ];
  const master = networks().map(({ name, address }) => ({ url: access.masterLink(address), network: name }));
  if (master.length === 0) return ["This computer is on no network."];
  return [
    ...listed("From another device, the game master's link is", master),
    ...[...(storage.folder ? [] : storage.paths())].flatMap(([id, path]) =>
      listed("The players' link is", access.playersLinks(id, path)),
    ),
    ...(master.length > 1 ? ["Use the network that the device is on. The likeliest comes first."] : []),
    "Keep the game master's link to yourself. The Players button shows theirs as a QR code.",
  ];
}

export async function serve(
  file: string | undefined,
  options: { port?: number; open: boolean; lan?: boolean },
): Promise<void> {
  const home = process.env.CONVALESCE_HOME || envPaths("convalesce", { suffix: "" }).data;
  if (file !== undefined) opened(file, (ledger) => ledger.now());
  const storage = new FileStorage(file === undefined ? { folder: home } : { file }, printMessage);
  const access = new Access(options.lan ? secretIn(home) : undefined);
  const app = appOf({ storage, access, pages: fileURLToPath(new URL("../web", import.meta.url)), warn: printMessage });

  const first = options.port ?? USUAL_PORT;
  for (let port = first; access.port === 0; port++) {
    const server = createAdaptorServer({ fetch: app.fetch });
    const failure = await listen(server, port, options.lan ? "0.0.0.0" : "127.0.0.1");
    if (!failure) access.port = (server.address() as AddressInfo).port;
    else if (failure !== "EADDRINUSE") refuse(`Port ${port} cannot be used (${failure}). Choose another with --port.`);
    else if (options.port !== undefined || port >= first + PORTS_TRIED) {
      refuse(`Port ${port} is taken, perhaps by another Convalesce. Choose another with --port.`);
    }
  }

  print([
    `Convalesce is at ${paint("bold", access.masterLink())}`,
    ...(options.lan ? networkLinks(access, storage) : []),
    plain(storage.folder ? `Campaigns are kept in ${storage.folder}` : `Serving ${file}`),
    "Press Ctrl+C to stop.",
  ]);
  if (!options.open) return;
  const { default: open } = await import("open");
  const sorry = (): void => printMessage("No browser could be opened. Open the address above yourself.");
  await open(access.masterLink()).then((browser) => browser.on("error", sorry), sorry);
}
