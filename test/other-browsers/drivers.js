import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

// Playwright drives only its own builds of these browsers. The system's own speak WebDriver, of which this is enough:
// `go` loads an address, and `run` gives the result of an expression.

function started(command, words, home) {
  const folders = { HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home };
  const child = spawn(command, words, {
    detached: true,
    env: { ...process.env, ...folders },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const stop = () => {
    process.kill(-child.pid);
    return once(child, "exit");
  };
  return { child, stop };
}

export async function firefox(home) {
  const words = ["--headless", "--profile", home, "--remote-debugging-port", "0"];
  const { child, stop } = started(process.env.FIREFOX ?? "firefox-esr", words, home);
  await once(child, "spawn");
  let address;
  for await (const line of createInterface(child.stderr)) {
    [address] = /ws:\S+/.exec(line) ?? [];
    if (address) break;
  }
  child.stderr.resume();
  const socket = new WebSocket(`${address}/session`);
  await once(socket, "open");
  const ask = async (method, params) => {
    socket.send(JSON.stringify({ id: 1, method, params }));
    const { result, error, message } = JSON.parse((await once(socket, "message"))[0].data);
    if (error || result.exceptionDetails) throw new Error(message ?? result.exceptionDetails.text);
    return result;
  };
  await ask("session.new", { capabilities: {} });
  const { context } = await ask("browsingContext.create", { type: "tab" });
  return {
    go: (url) => ask("browsingContext.navigate", { context, url, wait: "complete" }),
    run: async (expression) =>
      (await ask("script.evaluate", { expression, target: { context }, awaitPromise: true })).result.value,
    stop,
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function webkit(home) {
  const port = await freePort();
  const { child, stop } = started("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], home);
  await once(child, "spawn");
  child.stderr.resume();
  const driver = `http://127.0.0.1:${port}`;
  for (let tries = 0; tries < 300 && !(await fetch(`${driver}/status`).catch(() => false)); tries++) await sleep(200);
  const ask = async (path, body) => {
    const { value } = await (await fetch(driver + path, { method: "POST", body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(value.message || value.error);
    return value;
  };
  const { sessionId } = await ask("/session", { capabilities: { alwaysMatch: { timeouts: { script: 180_000 } } } });
  return {
    go: (url) => ask(`/session/${sessionId}/url`, { url }),
    run: (expression) => ask(`/session/${sessionId}/execute/sync`, { script: `return ${expression}`, args: [] }),
    stop,
  };
}
