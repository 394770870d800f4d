import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { inflateSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { appOn, expect, test } from "../app.ts";
import { downloadCopy, exported, hurtOx, isReadyOffline, openFile, startWithOx } from "./support.ts";

/** Uses every part that is fetched behind the first screen: odds, importers, SQLite and the players' page. */
async function useEverything(app) {
  await app.tap("Import");
  await app.dialog
    .locator("[type=file]")
    .setInputFiles({ name: "a.csv", mimeType: "", buffer: Buffer.from("Name,HP,Max HP\nPip,2,5") });
  await app.confirm("Import 1 character");
  await expect(app.card("Pip")).toContainText("Fit by Day 4");
  const copy = await downloadCopy(app);
  expect(exported(copy).world.characters.at(-1).name).toBe("Pip");
  return copy;
}

/** The editor, its gallery, its reference and its worker. */
async function useEditor(app) {
  await app.tab("All campaigns");
  await app.page.getByRole("link", { name: /^Your own rules/ }).click();
  await app.tab("Edit Plain hit points");
  await expect(app.card("Tamsin")).toContainText("Likely fit by");
  await app.tap("Reference");
  await expect(app.page.getByRole("region", { name: "Reference" })).toContainText("Formulas");
}

/** A game that is a rules file: its text, the YAML parser and the compiler, in the page and in the worker. */
async function useNamedFile(app) {
  await app.tab("All campaigns");
  await app.start("Fifth edition");
  await expect(app.page.getByRole("heading", { name: "As things stand" })).toBeVisible();
}

/** Replaces the site with a version that has none of its scripts' names, as a deployment does. */
function publishNext(folder) {
  const renamed = (text) => text.replace(/(-[\w-]{8})\.js\b/g, "$1.next.js");
  for (const name of readdirSync(join(folder, "assets")).filter((name) => name.endsWith(".js"))) {
    const path = join(folder, "assets", name);
    writeFileSync(renamed(path), renamed(readFileSync(path, "utf8")));
    rmSync(path);
  }
  const worker = join(folder, "service-worker.js");
  const [, json, code] = /^const BUILD = (.*);\n([\s\S]*)/.exec(renamed(readFileSync(worker, "utf8")));
  const build = { ...JSON.parse(json), version: "next" };
  for (const name of Object.keys(build.files))
    build.files[name] = `sha256-${createHash("sha256")
      .update(readFileSync(join(folder, name)))
      .digest("base64")}`;
  writeFileSync(join(folder, "index.html"), build.page);
  writeFileSync(worker, `const BUILD = ${JSON.stringify(build)};\n${code}`);
}

/** Has the browser look for a new version, and gives how that ends. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state))
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });

async function goOffline({ page }, server) {
  await server.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

test("after one visit it can be installed, and all of it works offline", async ({ app, context, server }) => {
  const { page } = app;
  await isReadyOffline(app);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await goOffline(app, server);
  await page.reload();
  await startWithOx(app);
  await page.reload();
  await useEverything(app);
  await expect((await app.players()).card("Pip")).toContainText("Fit by Day 4");
  await useEditor(app);
  await useNamedFile(app);
});

test("offline with its caches gone, the page says so", async ({ app, server }) => {
  const { page } = app;
  await isReadyOffline(app);
  await goOffline(app, server);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect(page.getByText("Convalesce has not loaded")).toBeVisible();
  await expect(page.getByRole("button", { name: "Reload" })).toBeVisible();
});

test("a new version leaves an open tab its own files, and takes over at the next load", async ({
  app,
  context,
  server,
}) => {
  const { page } = app;
  const versionsIn = (page) =>
    page.evaluate(() => {
      const scripts = performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".js"));
      return [...new Set(scripts.map(({ name }) => (name.includes(".next.") ? "next" : "first")))];
    });
  await isReadyOffline(app);
  await startWithOx(app);
  await page.evaluate(hurtOx, 1);
  await app.addOne();
  await app.fill({ Name: "Maud", "Max HP": "9" });

  publishNext(server.home);
  const late = join(
    server.home,
    "assets",
    readdirSync(join(server.home, "assets")).find((name) => /^later.*\.js$/.test(name)),
  );
  const whole = readFileSync(late);
  writeFileSync(late, "<p>Not here yet</p>");
  expect(await update(page)).toBe("redundant");
  writeFileSync(late, whole);
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  expect(await update(page)).toBe("activated");
  await goOffline(app, server);

  const next = appOn(await context.newPage());
  await next.page.goto(page.url());
  await app.confirm("Add");
  await useEverything(app);
  await expect(next.card("Pip")).toContainText("Fit by Day 4");
  expect([await versionsIn(page), await versionsIn(next.page)]).toEqual([["first"], ["next"]]);

  await Promise.all([page.close(), next.page.close()]);
  const later = appOn(await context.newPage());
  await later.page.goto(server.url);
  await expect(later.page.getByRole("link", { name: /Ox, Maud, Pip/ })).toBeVisible();
  await expect.poll(() => later.page.evaluate(async () => (await caches.keys()).length)).toBe(1);
});

test("the one file is the whole app, opened from disk", async ({ page, context, server }) => {
  const faults = [];
  const url = pathToFileURL(join(server.home, "convalesce.html")).href;
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (line) => ["error", "warning"].includes(line.type()) && faults.push(line.text()));
  context.on(
    "request",
    (asked) => asked.url() === url || /^(blob|data):/.test(asked.url()) || faults.push(asked.url()),
  );
  const app = appOn(page);
  await page.goto(url);
  await startWithOx(app);
  const copy = await useEverything(app);
  await page.reload();
  await expect((await app.players()).card("Pip")).toContainText("Fit by Day 4");
  await app.tap("Players' view");
  await app.dialog.getByLabel("the address of any Convalesce site").fill("example.org/heal/");
  await expect(app.field("The snapshot's link")).toHaveValue(/^https:\/\/example\.org\/heal\/#snapshot/);
  for (const part of [app.field("The snapshot's link"), app.dialog.getByRole("img", { name: /QR code/ })])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  await app.tap("Close");
  await app.tab("All campaigns");
  await openFile(app, copy);
  await expect(app.card("Pip")).toBeVisible();
  await useEditor(app);
  await useNamedFile(app);
  expect(faults).toEqual([]);
});

test("a snapshot opens on a phone that has no campaign, and has no secret in it", async ({ app, browser }) => {
  const { page } = app;
  const characters = [
    { name: "Ox", maxHp: 20, hp: 15 },
    { name: "Spy", maxHp: 9, hp: 2, hidden: true },
  ];
  await openFile(app, {
    name: "a.json",
    mimeType: "",
    buffer: Buffer.from(JSON.stringify({ ruleset: "swords-wizardry", characters })),
  });
  await app.tap("Damage Ox");
  await app.confirm("1");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await app.tap("Players' view");
  await expect(app.dialog.getByRole("img", { name: /QR code/ })).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const link = await app.field("The snapshot's link").inputValue();
  const inside = String(inflateSync(Buffer.from(link.split("#snapshot/")[1], "base64url")));
  expect([inside.includes("Ox"), inside.includes("Spy")]).toEqual([true, false]);

  const phone = appOn(await browser.newPage());
  await phone.page.goto(link);
  await expect(phone.card("Ox")).toContainText("14 / 20");
  await expect(phone.card("Ox")).toContainText("Fit by Day 8");
  await phone.page.goto(link.slice(0, -5));
  await expect(phone.page.getByRole("alert")).toContainText("cut short");
  await phone.page.close();
});
