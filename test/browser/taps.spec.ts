import { expect, test } from "./app.ts";

async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The second tap comes once the page has changed under the first. The page's clock stands still between them. */
async function doubleTap(page, locator, changed) {
  await locator.click({ trial: true });
  const [x, y] = await middleOf(locator);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  await page.touchscreen.tap(x, y);
  await changed();
  await page.touchscreen.tap(x + 5, y - 4);
  await page.clock.resume();
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
  test.beforeEach(({ page }) => page.clock.install());
  const button = (scope, name) => scope.getByRole("button", { name, exact: true });

  test("a tap on an empty box asks first, and a double tap does not answer", async ({ app }) => {
    const { page } = app;
    await app.start("Shadowitz");
    const wounds = (name) => expect(app.card("Wisp").getByLabel(`Wounds: ${name}`, { exact: true })).toBeVisible();
    await app.open("Wisp");
    await doubleTap(page, button(page, "Box 2: wound Wisp"), () => expect(app.dialog).toBeVisible());
    await expect(app.dialog).toContainText("Wisp takes 2 damage");
    await app.confirm("Deal it");
    await wounds("box 2");
  });

  test("a double tap does not go through to the pad as it opens, or to the cards as it closes", async ({ app }) => {
    const { page, dialog } = app;
    await app.start("Swords & Wizardry");
    await app.tap("Show as cards");
    await app.tap("Damage Maud");
    const [, y] = await middleOf(button(dialog, "2"));
    await app.tap("Close");
    const [, from] = await middleOf(button(page, "Damage Maud"));
    await page.evaluate((by) => scrollBy(0, by), from - y);
    await doubleTap(page, button(page, "Damage Maud"), () => expect(dialog).toBeVisible());
    await doubleTap(page, button(dialog, "1"), () => expect(dialog).toBeHidden());
    await expect(app.card("Maud")).toContainText("21 / 22");
    await expect(dialog).toBeHidden();
  });

  test("Undo can be drummed on", async ({ app }) => {
    const { page } = app;
    await app.start("Shadowitz");
    const wounds = (name) => expect(app.card("Wisp").getByLabel(`Wounds: ${name}`, { exact: true })).toBeVisible();
    await app.tap("Damage Wisp");
    await app.confirm("2");
    await app.tap("Damage Wisp");
    await app.confirm("4");
    await wounds("boxes 2 and 4");
    await doubleTap(page, page.getByRole("button", { name: /^Undo/ }), () => wounds("box 2"));
    await wounds("none");
  });

  test("a double tap on Delete deletes one campaign", async ({ app }) => {
    const { page } = app;
    for (const title of ["One", "Two"]) {
      await app.start("Shadowitz", title);
      await app.tab("All campaigns");
    }
    const deletes = page.getByRole("button", { name: /^Delete (One|Two)$/ });
    await expect(deletes).toHaveCount(2);
    await doubleTap(page, deletes.first(), () => expect(deletes).toHaveCount(1));
    await page.reload();
    await expect(deletes).toHaveCount(1);
  });
});

test("a second press while the first is on its way is not a second action", async ({ app }) => {
  const { page } = app;
  await app.start("Swords & Wizardry");
  let letThrough = () => {};
  const isLetThrough = new Promise((resolve) => {
    letThrough = resolve;
  });
  await page.route("**/api/**", async (route) => {
    if (route.request().postData()?.includes("damage")) await isLetThrough;
    await route.continue();
  });
  await app.tap("Damage Maud");
  await page.keyboard.type("5\n\n");
  letThrough();
  await expect(app.dialog).toBeHidden();
  await page.getByRole("button", { name: /^Undo/ }).click();
  await expect(app.card("Maud")).toContainText("22 / 22");
});

test("digits typed as a heal dialog opens are its dice", async ({ app }) => {
  await app.start("Shadowitz");
  await app.tap("Box 2: wound Razor");
  await app.tap("Box 2: heal Razor");
  await app.page.keyboard.type("66666\n");
  await expect(app.dialog.getByRole("textbox", { name: /heal spell/ })).toHaveValue("66666");
  await expect(app.dialog.getByRole("alert")).toContainText("not 5");
});

test("cancelling the file picker leaves its dialog open", async ({ app }) => {
  await app.start("Shadowitz");
  await app.tap("Import");
  await app.dialog.locator("input[type=file]").dispatchEvent("cancel", { bubbles: true });
  await app.tap("Close");
  await app.tap("Import");
  await app.page.keyboard.press("Escape");
  await expect(app.dialog).toBeHidden();
});
