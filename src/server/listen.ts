import type { AddressInfo, Server } from "node:net";
import { refuse } from "../core/refusal.ts";

const USUAL_PORT = 4828;
const PORTS_TRIED = 20;

/** Resolves to nothing if the port is taken. */
function bind(server: Server, port: number, host: string): Promise<Server | undefined> {
  return new Promise<NodeJS.ErrnoException | undefined>((resolve) => {
    server.once("error", resolve);
    server.listen(port, host, () => resolve(undefined));
  }).then((error) => {
    if (!error) return server;
    if (error.code === "EADDRINUSE") return undefined;
    return refuse(`Port ${port} cannot be used (${error.code ?? error.message}). Choose another with --port.`);
  });
}

/**
 * macOS and Windows let one program have a port on 127.0.0.1 while another has it on every address, and the first
 * then gets the second's visitors. So a server on the network holds both, where the system tells them apart.
 */
async function take(create: () => Server, wanted: number, isOnNetwork: boolean): Promise<number | undefined> {
  const local = await bind(create(), wanted, "127.0.0.1");
  if (!local) return undefined;
  const { port } = local.address() as AddressInfo;
  if (!isOnNetwork || (await bind(create(), port, "0.0.0.0"))) return port;
  await new Promise((resolve) => local.close(resolve));
  return (await bind(create(), port, "0.0.0.0")) && port;
}

/** Listens on the port that is asked for, or else on the usual one or the next that is free. Gives the port. */
export async function listen(create: () => Server, asked: { port?: number; lan?: boolean }): Promise<number> {
  for (let port = asked.port ?? USUAL_PORT; ; port++) {
    const taken = await take(create, port, Boolean(asked.lan));
    if (taken) return taken;
    if (asked.port !== undefined || port >= USUAL_PORT + PORTS_TRIED)
      refuse(`Port ${port} is taken, perhaps by another Convalesce. Choose another with --port.`);
  }
}
