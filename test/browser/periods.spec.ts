import { expect, test } from "./app.ts";

test("a game of weeks is waited, forecast and advised in weeks", async ({ app, page }) => {
  await page.getByRole("link", { name: /^Your own rules/ }).click();
  await app.start("Harm and a clock");
  await expect(page.locator(".advice")).toContainText("likely for 3 weeks");
  await expect(page.getByRole("button", { name: "Heal up" })).toHaveCount(0);
  await page.keyboard.press("s");
  await app.confirm("Pass the time");
  await expect(page.getByRole("banner")).toContainText("Day 8");
  await app.tab("Odds");
  await expect(page.getByRole("heading", { name: /^Fit within 4 weeks\?/ })).toContainText("Day 36, at dawn");
  await expect(page.getByRole("img", { name: "The chance of being fit, by weeks from now" }).first()).toBeVisible();
});
