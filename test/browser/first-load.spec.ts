import { GAMES } from "../../dist/lib/rulesets/index.js";
import { watchScripts } from "../support/first-load.js";
import { expect, test } from "./app.ts";

test.use({ serviceWorkers: "block" });

const reloadOn = (page) => page.getByRole("button", { name: "Reload", exact: true }).first();

const MOST_KB = 250;

test("a first visit has its first page in under 250 kB of script", async ({ page, server }) => {
  const scripts = await watchScripts(page);
  await page.goto(server.url);
  for (const { title } of GAMES) await expect(page.getByRole("region", { name: title, exact: true })).toBeVisible();
  expect((await scripts.soFar()).kB).toBeLessThan(MOST_KB);
});

for (const { id, title } of GAMES) {
  test(`a party in ${id} has its forecast in under 250 kB, and then its advice @server`, async ({ app, browser }) => {
    await app.start(title);
    const page = await browser.newPage();
    const scripts = await watchScripts(page);
    await page.goto(app.page.url());
    await app.page.close();
    await page.getByRole("heading", { name: "As things stand" }).waitFor();
    expect((await scripts.soFar()).kB).toBeLessThan(MOST_KB);

    await scripts.carryOn();
    await expect(page.locator(".advice > [aria-busy=false]")).toBeVisible({ timeout: 60_000 });
    await expect(page.getByRole("alert")).toHaveCount(0);
    await page.close();
  });
}

for (const [title, script] of [
  ["Shadowitz", "shadowitz"],
  [GAMES.find(({ id }) => id === "5e").title, "rules-file"],
]) {
  test(`a campaign whose ${script} script cannot be fetched says so, and opens after Reload`, async ({
    app,
    context,
  }) => {
    const { page } = app;
    await app.start(title);
    await context.route(`**/assets/${script}-*.js`, (route) => route.abort());
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("A part of Convalesce could not be fetched");
    await context.unrouteAll();
    await Promise.all([page.waitForEvent("load"), reloadOn(page).click()]);
    await expect(page.getByRole("article").first()).toBeVisible();
  });
}

test("without the planner's script there is still a forecast, and the advice says why there is none", async ({
  app,
  context,
}) => {
  const { page } = app;
  await context.route("**/assets/questions-*.js", (route) => route.abort());
  await app.start("Shadowitz");
  await expect(page.getByRole("heading", { name: "As things stand" })).toBeVisible();
  await expect(page.locator(".advice")).toContainText("could not be fetched");
  await expect(reloadOn(page)).toBeVisible();
});
