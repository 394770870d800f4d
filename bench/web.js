import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../test/support/chromium.js";
import { startServer } from "../test/support/server.js";
import { BIN, longStory, ms, node, report } from "./measure.js";

const TAPS = 48;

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
await page.getByRole("heading", { name: "The whole party" }).waitFor();
async function scriptSoFar() {
  const sizes = await Promise.all(
    [...scripts].map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length),
  );
  return `${Math.round(sizes.reduce((sum, size) => sum + size) / 1000)} kB gzipped, in ${sizes.length} files`;
}
const firstScript = await scriptSoFar();
await page.evaluate(() => dispatchEvent(new Event("counted")));

/** In the page: from the tap on an amount until the frame that shows the row changed has been drawn. */
function timeTap([button, card]) {
  const points = () => card.querySelector(".glance").textContent;
  const before = points();
  const started = performance.now();
  button.click();
  return new Promise((resolve) => {
    const look = () =>
      points() === before ? requestAnimationFrame(look) : setTimeout(() => resolve(performance.now() - started));
    requestAnimationFrame(look);
  });
}

const taps = [];
for (let tap = 0; tap < TAPS; tap++) {
  const name = `Hero ${1 + (tap % 12)}`;
  await page.getByRole("button", { name: `Damage ${name}`, exact: true }).click();
  const targets = [
    page.getByRole("button", { name: "3", exact: true }),
    page.getByRole("article", { name, exact: true }),
  ];
  await page.waitForTimeout(300);
  taps.push(await page.evaluate(timeTap, await Promise.all(targets.map((target) => target.elementHandle()))));
}
const allScript = await scriptSoFar();
await browser.close();
await server.stop();
rmSync(home, { recursive: true });

taps.sort((a, b) => a - b);
report("The web app, with 12 characters and 10,000 entries", [
  ["tap to updated row (target 100 ms)", `median ${ms(taps[taps.length >> 1])}, slowest ${ms(taps.at(-1))}`],
  ["script in a first load (target 250 kB)", firstScript],
  ["with the screens that are fetched behind it", allScript],
]);
