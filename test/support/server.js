import { spawn } from "node:child_process";
import { once } from "node:events";

/** Starts the real command. Set CONVALESCE_BIN to try an installed copy in place of this build. */
export async function startServer(home, ...words) {
  const bin = process.env.CONVALESCE_BIN ?? "dist/bin/convalesce.js";
  const port = words.includes("--port") ? [] : ["--port", "0"];
  const child = spawn(process.execPath, [bin, "serve", "--no-open", ...port, ...words], {
    env: { ...process.env, CONVALESCE_HOME: home },
  });
  const closed = once(child, "close");
  const [said] = await Promise.race([once(child.stdout, "data"), once(child.stderr, "data")]);
  const [url] = /http\S+/.exec(said) ?? [];
  const stop = () => {
    child.kill();
    return closed;
  };
  return { url, said: String(said), stop, closed };
}
