import { readFileSync } from "node:fs";
import { expect, test } from "./app.ts";

const file = (name, text) => ({ name, mimeType: "text/csv", buffer: Buffer.from(text) });

const build = (name) => readFileSync(`test/fixtures/imports/pathbuilder/${name}.json`, "utf8");

async function choose(app, ...files) {
  if (!(await app.dialog.isVisible())) await app.tap("Import");
  await app.dialog.getByLabel("Choose files").setInputFiles(files);
}

const drafts = (app) => app.dialog.locator(".draft");

test("two files of one name are both read, and a namesake who is renamed keeps their wounds", async ({ app }) => {
  await app.start("Swords & Wizardry", "Keep");
  await choose(app, file("guard.csv", "Name,HP\nGuard,3/9\n"));
  await app.confirm("Import 1 character");

  await choose(app, file("guard.csv", "Name,HP\nGuard,11/11\n"), file("guard.csv", "Name,HP\nGuard,4/7\n"));
  const [first, second] = [drafts(app).first(), drafts(app).last()];
  await expect(first).toContainText("Max HP: 9 → 11; HP: 3 → 5.");
  await expect(second.getByRole("alert")).toContainText("names must differ");
  await app.fill({ Name: "Sentry" }, second);
  await expect(app.field("HP", second)).toHaveValue("4");
  await app.confirm("Import: 1 new, 1 changed");
  await expect(app.card("Sentry")).toContainText(/4\s*\/\s*7/);
});

test("a newcomer can be hidden, and a fault is shown by its field's title, in its row", async ({ app }) => {
  await app.start("Swords & Wizardry", "Keep");
  await choose(app, file("party.csv", "Name,HP,Max HP,Class\nOdo,5,9,Dwarf Clr\nCount,12,,\n"));
  await expect(drafts(app).first()).toContainText("is taken to heal as a cleric does");
  const count = drafts(app).last();
  await expect(count.getByRole("alert")).toContainText("Max HP");
  await app.fill({ "Max HP": "10" }, count);
  await expect(count.getByRole("alert")).toContainText("above");
  await expect(app.dialog).not.toContainText("maxHp");
  await app.fill({ "Max HP": "20" }, count);
  await app.field("Hidden", count).check();
  await app.confirm("Import 2 characters");

  const players = await app.players();
  await expect(players.card("Odo")).toBeVisible();
  await expect(players.page.locator("body")).not.toContainText("Count");
});

test("someone renamed in the file is matched in a tap, and the unchanged are folded away", async ({ app }) => {
  const { page, dialog } = app;
  await page.setViewportSize({ width: 390, height: 844 });
  await app.start("Swords & Wizardry", "Keep");
  await choose(app, file("party.csv", "Name,HP,Gold\nPip,9/9,\nHilda,17/22,\nSly,12/12,300\n"));
  await app.confirm("Import 3 characters");
  await choose(app, file("party.csv", "Name,HP,Gold\nPip,9/9,\nHilda,28/28,\nSly the Grey,12/12,300\n"));
  await expect(dialog.getByText("Sly the Grey is new, and Sly is in the party")).toBeInViewport();
  await expect(dialog.getByRole("button", { name: "Import: 1 new, 1 changed" })).toBeVisible();
  await expect(drafts(app).first()).toContainText("HP: 17 → 23.They keep the damage");
  await expect(drafts(app).first()).not.toContainText("Kept as in");
  await expect(dialog.getByText("Nothing changes for Pip")).toBeVisible();
  await expect(drafts(app).last()).toBeHidden();
  await app.tap("Sly the Grey is the same person as Sly");
  await app.confirm("Import: 0 new, 1 changed");
  await expect(page.getByRole("article")).toHaveCount(3);
});

test("cancelling the file picker keeps the drafts", async ({ app }) => {
  await app.start("Swords & Wizardry", "Keep");
  await choose(app, file("party.csv", "Name,HP\nOdo,5/9\n"));
  await expect(drafts(app)).toHaveCount(1);
  await app.dialog.getByLabel("Choose files").dispatchEvent("cancel", { bubbles: true });
  await app.confirm("Import 1 character");
  await expect(app.card("Odo")).toBeVisible();
});

test("Escape, the cross and Back ask before they drop corrections", async ({ app }) => {
  const { page, dialog } = app;
  await app.start("Swords & Wizardry", "Keep");
  await choose(app, file("party.csv", "Name,HP\nOdo,5/9\n"));
  await app.fill({ "Max HP": "20" });
  for (const close of [
    () => page.keyboard.press("Escape"),
    () => app.tap("Close"),
    () => page.evaluate(() => history.back()),
  ]) {
    await close();
    await expect(dialog).toContainText("Throw away your corrections?");
    await app.tap("Keep going");
    await expect(app.field("Max HP")).toHaveValue("20");
  }
  await page.keyboard.press("Escape");
  await app.confirm("Throw away");
  await expect(page.getByRole("article")).toHaveCount(0);
});

test("a file that is chosen again replaces itself, and keeps the corrections that still apply", async ({ app }) => {
  await app.start("Swords & Wizardry", "Keep");
  await choose(app, file("party.csv", "Name,Max HP,Level\nOdo,9,1\nPel,4,1\n"));
  await app.fill({ "Max HP": "20", Level: "2" }, drafts(app).first());
  await choose(app, file("party.csv", "Name,Max HP,Level\nOdo,9,3\nPell,4,1\n"));
  await expect(app.field("Name", drafts(app).last())).toHaveValue("Pell");
  await expect(drafts(app)).toHaveCount(2);
  await expect(app.field("Max HP", drafts(app).first())).toHaveValue("20");
  await expect(app.field("Level", drafts(app).first())).toHaveValue("3");
});

test("a value that both have changed is asked about, and the other parts follow the file", async ({ app }) => {
  const { dialog } = app;
  const mage = (essence, sorcery) => file("crew.csv", `Name,Essence,Sorcery,Force\nWisp,${essence},${sorcery},5\n`);
  await app.page.setViewportSize({ width: 390, height: 844 });
  await app.start("Shadowitz", "Run");
  await choose(app, mage(6, 5));
  await app.fill({ Method: "6", Essence: "5.5" });
  await app.confirm("Import 1 character");

  await choose(app, mage(4, 7));
  const essence = dialog.getByRole("group", { name: "Which essence?" });
  await expect(essence.getByRole("radio", { checked: false })).toHaveCount(2);
  await expect(dialog.getByRole("button", { name: /^Import:/ })).toBeHidden();
  await expect(dialog.getByRole("group", { name: "Which sorcery method?" }).getByLabel("Keep 6")).toBeChecked();
  await essence.getByLabel("Take the file's 4").check();
  await expect(dialog).toContainText("Essence: 5.5 → 4; Sorcery, pool: 5 → 7.");
  await essence.getByLabel("Keep 5.5").check();
  await expect(app.field("Essence")).toHaveValue("5.5");
  await app.confirm("Import: 0 new, 1 changed");
});

test("a hidden character's potions stay out unless they are ticked", async ({ app }) => {
  await app.start("Swords & Wizardry", "Keep");
  await choose(app, file("party.csv", "Name,HP,Potions\nOdo,5/9,1\nCount,9/9,3\n"));
  await app.field("Hidden", drafts(app).last()).check();
  await expect(app.dialog).toContainText("The stock gains 1 healing potion");
  await app.dialog.getByLabel("Put in what hidden characters carry").check();
  await expect(app.dialog).toContainText("The stock gains 4 healing potions");
});

test("Pathbuilder's number leads to its page, whose text is pasted", async ({ app }) => {
  const { page, dialog } = app;
  await page.setViewportSize({ width: 390, height: 844 });
  await app.start("Treat Wounds", "Vault");
  await app.tap("Import");
  const box = dialog.getByLabel("Or paste a character");
  await box.fill("123456");
  await expect(dialog.getByRole("link")).toHaveAttribute("href", "https://pathbuilder2e.com/json.php?id=123456");
  await box.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, build("gear"));
  await expect(dialog).toContainText("Sable: 73.19 gp and 3 lesser healing potions");
  await expect(box).toHaveValue("");
  await box.fill(build("focus-spell"));
  await dialog.getByRole("button", { name: "Read", exact: true }).click();
  await dialog.getByText("Spells: soothe 3 ×1").click();
  await app.fill({ "Soothe 3": "2" }, drafts(app).last());
  await expect(dialog).toContainText("Spells: soothe 3 ×2");
  await app.confirm("Import 2 characters");
  await expect(app.card("Wren")).toBeVisible();
});
