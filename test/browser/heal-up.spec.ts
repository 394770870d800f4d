import { expect, test } from "./app.ts";

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

const PARTY = {
  ruleset: "treat-wounds",
  seed: 2,
  characters: [
    { name: "Ash", level: 2, maxHp: 30 },
    { name: "Doc", level: 2, maxHp: 24, medicine: { rank: "trained", modifier: 7 } },
  ],
};

async function afterAFight(app, typed) {
  const file = { name: "party.json", mimeType: "", buffer: Buffer.from(JSON.stringify(PARTY)) };
  await app.page.getByLabel("Open a copy").setInputFiles(file);
  await app.tap("Enter harm");
  await expect(app.field("Ash")).toBeFocused();
  await app.page.keyboard.type(typed);
  await expect(app.dialog).toBeHidden();
}

test("healing up with the app's dice: for the time that there is, again, by a double tap, and undone", async ({
  app,
}) => {
  const { page, dialog } = app;
  const undo = page.getByRole("button", { name: /^Undo/ });
  await afterAFight(app, "0\n20\n");
  await expect(app.card("Ash")).toContainText("wounded 1");

  await app.tap("Heal up");
  await expect(dialog).toContainText("In Doc's care");
  await dialog.getByRole("button", { name: /^10 min \S+%$/ }).click();
  await app.confirm("Roll it all");
  await expect(page.locator(".clock")).toContainText("06:10");
  await expect(app.card("Ash")).toContainText("immune 50 min");
  const halfway = await app.card("Ash").textContent();

  await app.tap("Heal up");
  await dialog.getByRole("button", { name: "Roll it all" }).dblclick();
  await expect(app.card("Ash")).toContainText("30 / 30");
  await expect(app.card("Doc")).toContainText("24 / 24");
  await expect(undo).toHaveAccessibleName(/All are healed/);
  await undo.click();
  await expect(page.locator(".clock")).toContainText("06:10");
  await expect(app.card("Ash")).toHaveText(halfway);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("healing up with typed dice, check by check", async ({ app }) => {
  const { page, dialog } = app;
  await afterAFight(app, "12\n\n");
  await app.tap("Heal up");
  await dialog.getByLabel("We roll our own dice").check();
  await dialog.getByRole("button", { name: "Begin" }).click();
  await expect(dialog.getByRole("textbox", { name: /1d20 Doc's DC 15 check for Ash/ })).toBeFocused();
  await page.keyboard.type("21\n");
  await expect(dialog.getByRole("alert")).toContainText("cannot show 21");
  await app.roll(/1d20/, "3");
  await app.tap("Next");
  await expect(dialog).toContainText("= 10, a failure");
  await page.keyboard.type("18\n");
  await app.roll(/4d8/, "5 5 5 5");
  await page.keyboard.press("Enter");
  await app.confirm("Save it");
  await expect(page.locator(".clock")).toContainText("07:10");

  await app.tab("Journal");
  await expect(page.locator(".journal")).toContainText("a critical success. It heals 4d8 [5 5 5 5] = 20");
  await page.getByRole("button", { name: /^Undo/ }).click();
  await app.tab("Party");
  await expect(app.card("Ash")).toContainText("12 / 30");
});

test("a Pathbuilder export comes in, and its healer is put to work", async ({ app }) => {
  const build = {
    name: "Tam",
    class: "Cleric",
    level: 3,
    abilities: { con: 12, wis: 18 },
    attributes: { ancestryhp: 8, classhp: 8 },
    proficiencies: { medicine: 4 },
    feats: [],
  };
  await app.start("Treat Wounds", "Ruins");
  await app.tap("Import");
  const buffer = Buffer.from(JSON.stringify({ success: true, build }));
  await app.dialog.getByLabel("Choose files").setInputFiles({ name: "tam.json", mimeType: "", buffer });
  await app.confirm("Import 1 character");
  await expect(app.card("Tam")).toContainText("35 / 35");
  await app.tap("Damage Tam");
  await app.confirm("9");
  await app.tap("Heal up");
  await expect(app.dialog).toContainText("In their own care. First at DC 15.");
});

test("a total will do, and closing asks before typed rolls are lost", async ({ app }) => {
  const { page, dialog } = app;
  await afterAFight(app, "20\n\n");
  await app.tap("Heal up");
  await dialog.getByLabel("We roll our own dice").check();
  await dialog.getByRole("button", { name: "Begin" }).click();
  await app.roll(/1d20/, "10");
  await app.tap("Next");
  await app.roll(/2d8/, "12");
  await app.tap("Next");
  await page.keyboard.press("Escape");
  await expect(dialog).toContainText("2 rolls would be lost");
  await app.tap("Keep going");
  await page.evaluate(() => history.back());
  await expect(dialog).toContainText("2 rolls would be lost");
  await app.tap("Keep going");
  const mayLeave = () => page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  expect(await mayLeave()).toBe(false);
  await expect(dialog).toContainText("2d8 [total 12] = 12");
  await app.tap("Close");
  await app.confirm("Throw away");
  await expect(app.card("Ash")).toContainText("20 / 30");
  await expect.poll(mayLeave).toBe(true);
});

test("Lay on Hands goes on the sheet by its name, and healing up ends by refocusing", async ({ app }) => {
  const { dialog } = app;
  await app.start("Treat Wounds", "Ruins");
  await app.addOne();
  for (const [title, text] of Object.entries({ Name: "Cid", "Max HP": "20", HP: "15", "Focus points": "1" }))
    await dialog.getByLabel(title, { exact: true }).fill(text);
  await dialog.getByLabel("Focus healing", { exact: true }).fill("Lay on hands");
  await app.confirm("Add");
  await app.tap("Heal up");
  await expect(dialog.getByLabel("Then refocus, if there is time")).toBeChecked();
  await app.confirm("Roll it all");
  await app.tab("Journal");
  await expect(app.page.locator(".journal")).toContainText("with Lay on Hands");
  await expect(app.page.locator(".journal")).toContainText("Cid has refocused");
});

test("the table chooses the DC and what is good enough, tops up with a potion, and then sleeps", async ({ app }) => {
  const { page, dialog } = app;
  await app.start("Treat Wounds");
  await app.tap("Heal up");
  await dialog.getByRole("combobox", { name: "DC", exact: true }).selectOption("DC 15");
  await dialog.getByLabel("Good enough").selectOption("50%");
  await dialog.getByLabel("Potions").check();
  await dialog.getByRole("button", { name: /^Now / }).click();
  await expect(dialog).toContainText("Well enough already");
  await expect(dialog).toContainText(/Used on average: potions \d/);
  await app.confirm("Roll it all");
  await expect(page.locator(".clock")).toContainText("06:00");
  await app.tap("Wait…");
  await app.tap("Sleep");
  await app.confirm("Pass the time");
  await expect(page.locator(".clock")).toContainText("14:00");
  await app.tab("Journal");
  await expect(page.locator(".journal")).toContainText("Brannoc drinks the lesser healing potion");
  await expect(page.locator(".journal")).toContainText("Brannoc regains 15 from sleep");
});
