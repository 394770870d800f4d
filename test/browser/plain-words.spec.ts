import { open, tenOf } from "../support/parties.js";
import { expect, test } from "./app.ts";

test.use({ viewport: { width: 390, height: 844 } });

test("a warning of death has its time, and the next wait says why it does not stop", async ({ app, server }) => {
  await open(app.page, server, tenOf("swords-wizardry"));
  const grave = app.dialog.getByRole("region", { name: "Grave news" });
  await app.tap("Week");
  await expect(grave).toContainText(/Day \d+, \d\d:\d\d.*Bartholomew will die/);
  await expect(grave).not.toContainText("last round");
  await app.confirm("Pass the time");
  await app.tap("Week");
  await expect(grave).toContainText("already the last round");
});

test("the news of a blow to several names them all, and no pin looks set", async ({ app, server }) => {
  const { page } = app;
  await open(page, server, tenOf("swords-wizardry"));
  for (const name of ["Aldric", "Corin"])
    await page.getByRole("checkbox", { name: `Choose ${name}`, exact: true }).check();
  await app.tap("Damage");
  await app.confirm("9");
  await expect(page.getByRole("status").getByText(/^Aldric \d+, Corin \d+ hit points now/)).toBeInViewport();
  const players = await app.players();
  const colour = (name) => players.page.getByRole("button", { name }).evaluate((one) => getComputedStyle(one).color);
  expect(await colour("Pin Aldric")).toBe(await colour("Story of Aldric"));
});

test("a preset that is tapped stays marked and named when it is altered, with a line a change", async ({ app }) => {
  const { page } = app;
  await app.start("Swords & Wizardry");
  await app.tab("Rules");
  const heroic = page.getByRole("button", { name: /^Heroic/ });
  await heroic.click();
  await expect(heroic).toContainText("Not applied yet");
  await app.fill({ "Hit points a day": "3" }, page);
  await expect(heroic).toContainText("Not applied yet, with 1 change");
  const pending = page.locator(".pending");
  const listed = pending.getByRole("listitem");
  await expect(listed.filter({ hasText: "Hit points a day" })).toHaveText("Hit points a day: 1 → 3");
  await expect(pending).toContainText(`Heroic, altered: ${await listed.count()} changes not applied yet`);
});
