import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../test/support/chromium.js";
import { startServer } from "../test/support/server.js";
import { BIN, longStory, node, report } from "./measure.js";
import { timeTaps } from "./taps.js";

const home = mkdtempSync(join(tmpdir(), "convalesce-"));
node(BIN, "new", join(home, "long.campaign"), "--from", longStory(home, 10_000));
const server = await startServer(home);
const browser = await chromium.launch(launchOptions);
const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
const scripts = new Set();
context.on("request", (request) => request.url().endsWith(".js") && scripts.add(request.url()));
const page = await context.newPage();
// What is fetched in idle time is held back until the first screen's script has been counted.
await page.addInitScript(() => {
  globalThis.requestIdleCallback = (work) => addEventListener("counted", work);
});
await page.goto(`${server.url}#/long/party`);
await page.getByRole("heading", { name: "As things stand" }).waitFor();
async function scriptSoFar() {
  const sizes = await Promise.all(
    [...scripts].map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length),
  );
  return `${Math.round(sizes.reduce((sum, size) => sum + size) / 1000)} kB gzipped, in ${sizes.length} files`;
}
const firstScript = await scriptSoFar();
await page.evaluate(() => dispatchEvent(new Event("counted")));

const taps = await timeTaps(page);
const allScript = await scriptSoFar();
await browser.close();
await server.stop();
rmSync(home, { recursive: true });

report("The web app, with 12 characters and 10,000 entries", [
  taps,
  ["script in a first load (target 250 kB)", firstScript],
  ["with the screens that are fetched behind it", allScript],
]);
