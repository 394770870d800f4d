import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "../app.ts";
import { command, copies, downloadCopy, exported, hurtOx, openFile, startWithOx } from "./support.ts";

for (const ruleset of ["shadowitz", "swords-wizardry"]) {
  test(`a format-1 ${ruleset} file goes from the command to the browser and back, whole`, async ({ app }) => {
    const path = test.info().outputPath("old.campaign");
    const original = `test/fixtures/format-1/${ruleset}.campaign`;
    copyFileSync(original, path);
    await openFile(app, original);
    await expect(copies(app)).toContainText("Last copy");
    expect(exported(await downloadCopy(app, "same"))).toEqual(exported(path));

    await app.page.keyboard.press("Control+z");
    await expect(copies(app)).toContainText("1 change not saved to a file");
    const played = await downloadCopy(app, "played");
    await expect(copies(app)).toHaveText(/^Last download: today at \d\d:\d\d\. Check that it was saved/);
    command("undo", path);
    expect(exported(played)).toEqual(exported(path));

    command("redo", played);
    await app.tab("All campaigns");
    await openFile(app, played);
    await expect(app.page.getByRole("heading", { level: 1 })).toContainText("Copy of");
    expect(exported(await downloadCopy(app, "again")).entries).toEqual(exported(played).entries);
  });
}

test("an older copy leaves newer play alone, and a damaged one is refused", async ({ app }) => {
  const { page } = app;
  await startWithOx(app);
  const [older, address] = [await downloadCopy(app), page.url()];
  await page.evaluate(hurtOx, 2);
  await app.tab("All campaigns");
  await expect(copies(app)).toContainText("2 changes not saved");
  for (const [buffer, fault] of [
    [readFileSync("test/fixtures/damaged/one-flipped-bit.campaign"), "This campaign is damaged"],
    [Buffer.from("ruleset: shadowitz"), "This is not a Convalesce campaign"],
    [readFileSync(older).subarray(0, -10), "This campaign is damaged"],
  ]) {
    await openFile(app, { name: "bad.campaign", mimeType: "", buffer });
    await expect(page.getByRole("alert")).toContainText(`bad.campaign: ${fault}`);
  }
  await openFile(app, older);
  await expect(app.card("Ox")).toContainText("999 / 999");
  await page.goto(address);
  await expect(app.card("Ox")).toContainText("997 / 999");
});

test("a file is kept up to date, until something else changes it", async ({ app }) => {
  const { page } = app;
  // No test can work the system's picker. This gives a real handle, to a file of the browser's own.
  await page.addInitScript(() => {
    window.showSaveFilePicker = async () =>
      (await navigator.storage.getDirectory()).getFileHandle("ox.campaign", { create: true });
    navigator.storage.persist = async () => console.log("asked to persist");
  });
  await page.reload();
  const bytes = () => page.evaluate(async () => [...(await (await (await showSaveFilePicker()).getFile()).bytes())]);
  await Promise.all([page.waitForEvent("console", (line) => line.text() === "asked to persist"), startWithOx(app)]);
  await app.tap("Save a copy");
  await expect(copies(app)).toContainText("ox.campaign is up to date");
  await page.reload();
  await expect(copies(app)).toContainText("ox.campaign is up to date");
  await page.evaluate(hurtOx, 3);
  await expect(copies(app)).toContainText("Updating ox.campaign");
  await expect(copies(app)).toContainText("ox.campaign is up to date");
  const path = test.info().outputPath("kept.campaign");
  writeFileSync(path, Buffer.from(await bytes()));
  expect(exported(path).entries).toHaveLength(3);

  command("undo", path);
  const elsewhere = [...readFileSync(path)];
  await page.evaluate(async (bytes) => {
    const stream = await (await showSaveFilePicker()).createWritable();
    await stream.write(new Uint8Array(bytes));
    await stream.close();
  }, elsewhere);
  await page.evaluate(hurtOx, 1);
  await expect(copies(app).getByRole("alert")).toContainText("changed by something else");
  expect(await bytes()).toEqual(elsewhere);
});

test("an iPhone is led to its Home Screen before a campaign of its own, but not before a sample", async ({ app }) => {
  const { page } = app;
  await page.addInitScript(() => {
    Object.defineProperties(navigator, { standalone: { value: false }, maxTouchPoints: { value: 5 } });
  });
  await page.reload();
  await app.start("Shadowitz");
  await app.tab("All campaigns");
  await page.getByRole("button", { name: "New campaign" }).first().click();
  await expect(app.dialog).toContainText("Add to Home Screen");
  await app.tap("Start in this tab anyway");
  await expect(app.field("Name")).toBeVisible();
});
