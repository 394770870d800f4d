import { expect, test } from "./app.ts";

test.use({ viewport: { width: 390, height: 800 }, hasTouch: true });

test("a gritty party plays a fight, a short rest and a week in town, on a phone", async ({ app, page }) => {
  const clock = page.getByRole("banner");
  await app.start("Fifth edition");
  await app.tab("Rules");
  await expect(page.getByText("Our ruling").first()).toBeVisible();
  await expect(page.getByText(/System Reference Document 5\.2/)).toBeVisible();
  await page.getByRole("button", { name: /^Gritty realism/ }).click();
  await app.tap("Apply");
  await app.tab("Party");

  await app.tap("Damage Nim");
  await app.dialog.getByRole("button", { name: "12", exact: true }).click();
  await expect(app.card("Nim")).toContainText("unconscious");
  await app.tap("Heal Nim");
  await app.choose("Healing Word");
  await app.roll(/Ilsabet casts Healing Word at level 1 on Nim/, "5");
  await app.confirm("Apply");
  await expect(app.card("Nim")).toContainText("12 / 33");

  await app.tap("Short rest");
  await app.roll(/Brakka spends a hit die \(14\/49\)/, "10");
  await app.roll(/Brakka spends a hit die \(27\/49\)/, "10");
  await app.roll(/Brakka spends a hit die \(40\/49\)/, "1");
  await app.confirm("Roll and rest");
  await expect(clock).toContainText("14:00");
  await expect(app.card("Brakka")).toContainText("44 / 49");
  await page.getByRole("button", { name: /^Undo/ }).first().click();
  await expect(clock).toContainText("06:00");
  await expect(app.card("Brakka")).toContainText("14 / 49");
  await app.tap("Short rest");
  await app.confirm("Roll and rest");

  await app.tap("Long rest");
  await expect(app.dialog).toContainText("Day 8, 06:00");
  await app.confirm("Rest");
  await expect(page.locator(".advice")).toContainText("The party is fit.");
});

test("the advice plans an hour", async ({ app, page }) => {
  await app.start("Fifth edition");
  await expect(page.locator(".advice")).toContainText("with nothing used up");
  await app.tap("We have 1 hour");
  await expect(page.locator(".advice .move")).toHaveText("Brakka uses Second Wind");
  await app.tap("Skip ahead until fit");
  await app.confirm("Play it");
  await expect(page.getByRole("banner")).toContainText("07:00");
  await expect(page.locator(".advice")).toContainText("The party is fit.");
});

test("a new campaign starts with a preset, and a rest warns of someone who is down before any die", async ({
  app,
  page,
}) => {
  await page.getByRole("region", { name: "Fifth edition" }).getByRole("button", { name: "New campaign" }).click();
  await app.dialog.getByLabel("Preset").selectOption("Gritty realism");
  await app.confirm("Start");
  await app.addOne();
  await app.fill({ Name: "Zed", "Max hit points": "9", "Hit points": "0" });
  await app.confirm("Add");
  await app.tap("We have 8 hours");
  await app.tap("Short rest");
  await expect(app.dialog).toContainText("Zed misses the short rest");
});

test("a dialog closes at the first tap, though a field in it is at fault", async ({ app, page }) => {
  await app.start("Fifth edition");
  await app.open("Brakka");
  await page.getByRole("button", { name: /^More.*Brakka/ }).click();
  await app.choose("Lingering injury");
  await app.fill({ "Days of rest": "ribs" });
  await app.dialog.getByRole("button", { name: "Close" }).tap();
  await expect(app.dialog).toBeHidden();
});
