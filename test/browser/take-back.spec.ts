import { expect, test } from "./app.ts";

test("Edit takes back a hit on the wrong character, and the night heals again", async ({ app }) => {
  await app.start("Old school");
  const card = app.card("Piet");
  await app.tap("Damage Piet");
  await app.dialog.getByRole("button", { name: "2", exact: true }).click();
  await expect(card).toContainText("a day of fresh damage");
  await app.tap("More for Piet");
  await app.choose("Edit");
  await app.confirm("The 2 damage never happened");
  await expect(card).toContainText(/4\s*\/ 11/);
  await expect(card).toContainText("Regains 1 to 3 hit points");
});
