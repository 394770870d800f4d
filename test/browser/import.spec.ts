import { expect, test } from "./app.ts";

const file = (name, text) => ({ name, mimeType: "text/csv", buffer: Buffer.from(text) });

async function choose(app, ...files) {
  if (!(await app.dialog.isVisible()))
    await app.page
      .getByRole("button", { name: /^Import/ })
      .first()
      .click();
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
  await app.confirm("Import 2 characters");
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

test("cancelling the file picker keeps the drafts", async ({ app }) => {
  await app.start("Swords & Wizardry", "Keep");
  await choose(app, file("party.csv", "Name,HP\nOdo,5/9\n"));
  await expect(drafts(app)).toHaveCount(1);
  await app.dialog.getByLabel("Choose files").dispatchEvent("cancel", { bubbles: true });
  await app.confirm("Import 1 character");
  await expect(app.card("Odo")).toBeVisible();
});
