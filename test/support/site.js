import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { getMimeType } from "hono/utils/mime";

const BASE = "/somebody/their-games/";

/** Writes the site with the real command, and serves it under a sub-path as a plain host such as GitHub Pages does. */
export async function startSite(folder, send = (response, bytes) => response.end(bytes)) {
  execFileSync(process.execPath, [process.env.CONVALESCE_BIN ?? "dist/bin/convalesce.js", "site", folder]);
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const name = pathname.slice(BASE.length) || "index.html";
    const bytes = pathname.startsWith(BASE) && (await readFile(join(folder, name)).catch(() => undefined));
    if (!bytes) return response.writeHead(404).end();
    send(response.setHeader("content-type", getMimeType(name)).setHeader("cache-control", "max-age=600"), bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}${BASE}`, stop };
}
