import { expect, test } from "./app.ts";

const CAMP = {
  ruleset: "old-school",
  places: [{ name: "Camp" }, { name: "Home" }],
  options: { restHealing: 1 },
  characters: [{ name: "Ox", maxHp: 20, hp: 14 }],
};

const open = (app, scenario) =>
  app.page
    .getByLabel("Open a copy")
    .setInputFiles({ name: "camp.json", mimeType: "", buffer: Buffer.from(JSON.stringify(scenario)) });

test("waiting until ready stops at the deadline, and then at the standard", async ({ app }) => {
  await open(app, { ...CAMP, deadline: { in: 2 }, ready: { hitPoints: 90 } });
  for (const day of ["Day 3", "Day 5"]) {
    await app.tap("Until ready");
    await app.confirm("Pass the time");
    await expect(app.page.locator(".clock")).toContainText(day);
  }
});

test("medicine or magic is asked of the what-if", async ({ app }) => {
  await open(app, CAMP);
  await app.tab("Odds");
  await app.tap("Compare them");
  const median = app.page
    .locator(".kinds")
    .getByRole("row", { name: /^No help/ })
    .getByRole("cell")
    .nth(1);
  await expect(median).toHaveText("6 days");
  await app.tap("Journey");
  await app.confirm("Suppose so");
  await expect(median).toHaveText("9 days");
});

test("on a phone, a deadline gives up its row once it has passed", async ({ app }) => {
  await app.page.setViewportSize({ width: 360, height: 740 });
  await open(app, { ...CAMP, deadline: { in: 1 } });
  const aim = app.page.getByRole("region", { name: "Deadline and readiness" });
  await app.tap("Until dawn");
  await app.confirm("Pass the time");
  await expect(aim).toContainText("now");
  await app.tap("Round");
  await expect(aim).toBeHidden();
  await app.page.setViewportSize({ width: 1280, height: 740 });
  await expect(aim).toContainText("passed");
});
