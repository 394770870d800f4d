import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { GAMES, rulesetCalled } from "../dist/lib/rulesets/index.js";
import { launchOptions } from "../test/support/chromium.js";
import { watchScripts } from "../test/support/first-load.js";
import { startServer } from "../test/support/server.js";
import { BIN, longStory, node, report } from "./measure.js";
import { timeTaps } from "./taps.js";

const home = mkdtempSync(join(tmpdir(), "convalesce-"));
node(BIN, "new", join(home, "long.campaign"), "--from", longStory(home, 10_000));
const server = await startServer(home);
const browser = await chromium.launch(launchOptions);
const said = ({ kB, files }) => `${kB} kB gzipped, in ${files} files`;

/** Opens a campaign on a first visit. */
async function firstLoad(name) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const scripts = await watchScripts(page);
  await page.goto(`${server.url}#/${name}/party`);
  await page.getByRole("heading", { name: "As things stand" }).waitFor();
  const first = await scripts.soFar();
  await scripts.carryOn();
  await page.locator(".advice > [aria-busy=false]").waitFor({ timeout: 120_000 });
  return { page, first, all: await scripts.soFar() };
}

const { page, first, all } = await firstLoad("long");
const taps = await timeTaps(page);
const games = [];
for (const { id } of GAMES) {
  const scenario = join(home, `${id}.json`);
  writeFileSync(scenario, JSON.stringify({ ...rulesetCalled(id).sample, ruleset: id }));
  node(BIN, "new", join(home, `${id}.campaign`), "--from", scenario);
  const { page, first, all } = await firstLoad(id);
  games.push([id, `${first.kB} kB, and ${all.kB} kB with the advice and the other screens`]);
  await page.close();
}
await browser.close();
await server.stop();
rmSync(home, { recursive: true });

report("The web app, with 12 characters and 10,000 entries", [
  taps,
  ["script in a first load", said(first)],
  ["with the advice and the screens that are fetched behind it", said(all)],
]);
report("Script in a first load, for each game's sample party", games);
