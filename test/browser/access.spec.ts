import { expect, test } from "./app.ts";
import { check, LOOKS } from "./looks.ts";

test.use({ words: ["--lan"] });

for (const [ruleset, patient, harm, cure] of [
  ["Shadowitz", "Glitch", "12", "Heal box 2"],
  ["Swords & Wizardry", "Aldric", "12", "Cure light wounds"],
  ["Old school", "Hild", "1", "Cure light wounds"],
]) {
  test(`every screen of ${ruleset} is accessible`, async ({ app }) => {
    test.slow();
    const { page } = app;
    const look = (screen) => check(page, `${ruleset} ${screen}`);
    const lookAndClose = async (screen) => {
      await look(screen);
      await app.tap("Close");
    };
    await app.start(ruleset, "Empty");
    await look("empty party");
    await app.tab("All campaigns");
    await app.tap("Delete Empty");
    await app.start(ruleset);

    await app.tap(`Damage ${patient}`);
    await look("damage");
    await app.confirm(harm);
    await app.tap("Show as cards");
    await look("cards");
    await app.tap("Show as rows");
    await app.open(patient);
    await page
      .getByRole("checkbox", { name: /^Choose everyone/ })
      .first()
      .check();
    await look("an open row, and several chosen");
    await app.tap("Damage");
    await lookAndClose("damage to several");
    await page.keyboard.press("Escape");
    await app.tap("More");
    await lookAndClose("more");
    await app.tap("Enter harm");
    await lookAndClose("the party's grid");
    await page.setViewportSize(LOOKS[0].viewport);
    await app.tap("Keyboard shortcuts");
    await lookAndClose("shortcuts");
    await app.tap("Copy as Markdown");
    await lookAndClose("markdown");
    await app.tap(`Heal ${patient}`);
    await app.choose(cure);
    await look("cast");
    await app.cast();
    await look("party after a cast");
    // It may have gone by itself.
    await page.getByRole("button", { name: "Put this away" }).evaluateAll(([button]) => button?.click());
    await app.tap(`More for ${patient}`);
    await look("menu");
    await app.choose("Edit");
    await app.dialog.getByText("More", { exact: true }).click();
    await lookAndClose("edit");
    await app.tap("Week");
    await lookAndClose("wait");
    await app.tap("Import");
    const roster = "Name,HP,Sorcery,Medicine\nTank,9,6,3\nBlank,,,\n";
    await page
      .getByLabel("Choose files")
      .setInputFiles({ name: "party.csv", mimeType: "text/csv", buffer: Buffer.from(roster) });
    await expect(app.dialog).toContainText("Guessed");
    await lookAndClose("import");
    await app.tap("Players' view");
    await expect(app.dialog.getByRole("img", { name: /QR code/ })).toBeVisible();
    await lookAndClose("players' link");

    await app.tab("Odds");
    await app.tap("Compare them");
    await app.tap("House rule");
    await app.dialog.getByRole("combobox").first().selectOption({ label: "The day of a wound heals" });
    await app.dialog.getByRole("checkbox", { name: "The day of a wound heals" }).click();
    await look("what if");
    await app.confirm("Suppose so");
    await look("odds");
    await app.tab("Journal");
    await expect(page.getByRole("main")).toContainText(`takes ${harm} damage`);
    await look("journal");
    await app.tab("Rules");
    await app.field("The day of a wound heals", page).click();
    await look("rules");
    await app.tab("Party");
    const players = await app.players();
    await expect(players.card(patient)).toBeVisible();
    await check(players.page, `${ruleset} players`);
    await players.tap(`Pin ${patient}`);
    await players.tap(`Story of ${patient}`);
    await expect(players.dialog).toContainText("damage");
    await check(players.page, `${ruleset} story`);
    await app.tab("All campaigns");
    await expect(page.getByRole("heading", { name: "Deleted" })).toBeVisible();
    await look("campaigns");
  });
}

test("the screens that follow a fight are accessible", async ({ app }) => {
  const { page, dialog } = app;
  await app.start("Treat Wounds");
  await app.tap("Enter harm");
  await check(page, "hit points");
  await app.tap("Close");
  await page.keyboard.press("u");
  await expect(dialog.getByRole("button", { name: "Roll it all" })).toBeFocused();
  await dialog.getByLabel("We roll our own dice").check();
  await check(page, "heal up");
  await dialog.getByRole("button", { name: "Begin" }).click();
  await check(page, "check by check");
  await app.tap("Close");
  await app.tap("Heal Brannoc");
  await app.choose("Take into care");
  await app.confirm("Give the order");
  await app.tab("Odds");
  await expect(page.locator("table.odds").first()).toContainText(/\d min/);
  await check(page, "odds in minutes");
});
