import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../test/support/chromium.js";
import { startSite } from "../test/support/site.js";
import { BIN, longStory, ms, node, report } from "./measure.js";
import { timeTaps } from "./taps.js";

const SLOWER = 4;
const BYTES_A_MS = 1_600_000 / 8 / 1000;
const LATENCY = 150;
const PACKET = 4096;

const scripts = new Map();
let freeAt = 0;

/** One slow line for every request. The browser's own throttle would not hold its workers to it. */
async function sendSlowly(response, bytes) {
  const zipped = gzipSync(bytes);
  if (response.req.url.endsWith(".js")) scripts.set(response.req.url, zipped.length);
  await sleep(LATENCY);
  response.setHeader("content-encoding", "gzip");
  for (let at = 0; at < zipped.length; at += PACKET) {
    const packet = zipped.subarray(at, at + PACKET);
    freeAt = Math.max(freeAt, performance.now()) + packet.length / BYTES_A_MS;
    await sleep(freeAt - performance.now());
    response.write(packet);
  }
  response.end();
}
const weightOf = (paths) =>
  `${Math.round(paths.reduce((sum, path) => sum + scripts.get(path), 0) / 1000)} kB gzipped, in ${paths.length} files`;

/** In the page: takes the first sample party as soon as it is offered, and notes when its forecast is drawn. */
function firstVisit() {
  const times = {};
  globalThis.Worker = class extends Worker {
    postMessage(question) {
      const asked = performance.now();
      const onAnswer = ({ data }) =>
        data.value && !times.asked && Object.assign(times, { asked, answered: performance.now() });
      if (question.kind === "forecast" && question.world.characters.length > 0)
        this.addEventListener("message", onAnswer);
      super.postMessage(question);
    }
  };
  globalThis.visit = new Promise((resolve) => {
    new MutationObserver(() => {
      const sample = [...document.querySelectorAll("button:enabled")].find(({ textContent }) =>
        /sample/.test(textContent),
      );
      if (sample && !times.screen) {
        times.screen = performance.now();
        const fetched = performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname);
        times.firstScripts = fetched.filter((path) => path.endsWith(".js"));
        sample.click();
      }
      if ([...document.querySelectorAll("h2")].some(({ textContent }) => textContent === "As things stand"))
        requestAnimationFrame(() => resolve({ ...times, forecast: performance.now(), origin: performance.timeOrigin }));
    }).observe(document, { childList: true, subtree: true, attributes: true });
  });
}

const home = mkdtempSync(join(tmpdir(), "convalesce-"));
const long = join(home, "long.campaign");
node(BIN, "new", long, "--from", longStory(home, 10_000));
const site = await startSite(join(home, "site"), sendSlowly);
// With a profile, storage is on the disk, as a user's is.
const open = (profile, viewport) =>
  chromium.launchPersistentContext(join(home, profile), { ...launchOptions, viewport });

const laptop = await open("laptop", { width: 1440, height: 900 });
const page = await laptop.newPage();
await page.addInitScript(() => {
  globalThis.showSaveFilePicker = undefined;
});
await page.goto(site.url);
await page.getByText("works here offline").waitFor();

async function timed(work) {
  const started = performance.now();
  await work();
  return ms(performance.now() - started);
}
const party = () => page.getByRole("article").first().waitFor({ timeout: 120_000 });
const opening = await timed(() => page.getByLabel("Open a copy").setInputFiles(long).then(party));
const reloading = await timed(() => page.reload().then(party));
const taps = await timeTaps(page);
const saving = await timed(() =>
  Promise.all([
    page.waitForEvent("download", { timeout: 120_000 }),
    page.getByRole("button", { name: "Save a copy" }).click(),
  ]),
);
await laptop.close();

const phone = await open("phone", { width: 390, height: 800 });
const first = await phone.newPage();
await (await phone.newCDPSession(first)).send("Emulation.setCPUThrottlingRate", { rate: SLOWER });
await first.addInitScript(firstVisit);
await first.goto(site.url);
const { screen, firstScripts, asked, answered, forecast, origin } = await first.evaluate(() => visit);
// A worker that is waiting for its script is not working. Until one is ready, the page may answer by itself.
const lastFetch = () =>
  performance.timeOrigin +
  Math.max(0, ...performance.getEntriesByType("resource").map(({ responseEnd }) => responseEnd));
const inWorker = answered ? answered - Math.max(asked, (await first.workers()[0].evaluate(lastFetch)) - origin) : 0;
await first.locator(".advice > [aria-busy=false]").waitFor();
await phone.close();
await site.stop();
rmSync(home, { recursive: true });

report(`A first visit to the site, at a quarter of the CPU's speed, 1.6 Mbit/s and ${LATENCY} ms a request`, [
  ["script before the first screen", weightOf(firstScripts)],
  ["with all that is fetched behind it", weightOf([...scripts.keys()])],
  ["first screen", ms(screen)],
  // The browser slows only the page's thread, so the worker's time is multiplied here.
  ["a sample party's forecast", ms(forecast + inWorker * (SLOWER - 1))],
  ["of which in the worker", ms(inWorker * SLOWER)],
]);
report("The site, with 12 characters and 10,000 entries", [
  taps,
  ["reload to the party", reloading],
  ["open its file", opening],
  ["save a copy", saving],
]);
