import { appOn, expect, test } from "../app.ts";
import { copies, downloadCopy, hurtOx, openFile, startWithOx } from "./support.ts";

async function clearStorage({ page }) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Storage.clearDataForOrigin", { origin: new URL(page.url()).origin, storageTypes: "indexeddb" });
}

test("the first page follows another tab, and a clearing", async ({ app, context, server }) => {
  const { page } = app;
  await page.setViewportSize({ width: 390, height: 664 });
  const other = appOn(await context.newPage());
  await other.page.goto(server.url);
  await startWithOx(other);
  await other.page.evaluate(hurtOx, 1);
  await expect(page.getByRole("link", { name: /^ox.*Last played/ })).toBeVisible();
  await other.tab("All campaigns");
  await other.tap("Rename ox");
  await other.fill({ Name: "Barrow" });
  await other.confirm("Rename");
  await expect(page.getByRole("link", { name: /^Barrow/ })).toBeVisible();
  await clearStorage(app);
  await expect(page.getByText("Your campaigns")).toBeHidden();
  await expect(page.getByText("Open a copy")).toBeInViewport({ ratio: 1 });
});

test("a cleared campaign leads to saving a copy, and then to opening it", async ({ app }) => {
  const { page } = app;
  await page.setViewportSize({ width: 390, height: 664 });
  await startWithOx(app);
  await page.evaluate(hurtOx, 2);
  const address = page.url();
  await clearStorage(app);
  await expect(page.getByRole("alert")).toContainText("save a copy");
  await expect(page.getByLabel("Open a copy")).toHaveCount(0);
  const copy = await downloadCopy(app);
  await expect(page.getByRole("alert")).toContainText("If your last download was saved, it holds all its play");
  await openFile(app, copy);
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(app.card("Ox")).toContainText("997 / 999");

  await page.goto(address);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("If you have a copy");
  await expect(page.getByText("Open a copy", { exact: true })).toBeVisible();
  await expect(page.getByText("Its backups")).toBeHidden();
  await openFile(app, copy);
  await expect(app.card("Ox")).toContainText("997 / 999");
});

test("after a clearing the save picker is still used, and cancelling it counts as no copy", async ({ app }) => {
  const { page } = app;
  await startWithOx(app);
  await page.evaluate(hurtOx, 2);
  await clearStorage(app);
  await expect(page.getByRole("alert")).toContainText("Before you leave, save a copy");
  await page.evaluate(() => {
    window.showSaveFilePicker = async () => {
      window.showSaveFilePicker = async () =>
        (await navigator.storage.getDirectory()).getFileHandle("ox.campaign", { create: true });
      console.log("cancelled");
      throw new DOMException("", "AbortError");
    };
  });
  await Promise.all([page.waitForEvent("console", (line) => line.text() === "cancelled"), app.tap("Save a copy")]);
  await expect(copies(app).getByRole("button", { name: "Save a copy" })).toBeEnabled();
  await expect(copies(app)).toContainText("2 changes not saved");
  await app.tap("Save a copy");
  await expect(page.getByRole("alert")).toContainText("Your last copy holds all its play");
});

test("the players' window speaks to players, in another browser and after a clearing", async ({ app, browser }) => {
  await startWithOx(app);
  const players = await app.players();
  await expect(players.card("Ox")).toBeVisible();
  const phone = await browser.newPage();
  await phone.goto(players.page.url());
  await clearStorage(app);
  for (const page of [phone, players.page])
    await expect(page.getByRole("alert")).toContainText("works only in the game master's browser");
  await phone.close();
});
