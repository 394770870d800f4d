import { expect, test } from "./app.ts";

async function edit(app, name) {
  await app.tap(`More for ${name}`);
  await app.choose("Edit");
}

const consequences = (app) => app.page.getByRole("region", { name: "What will happen" }).getByRole("listitem");

test("Rules says first who would die, before it is applied", async ({ app }) => {
  await app.start("Swords & Wizardry");
  await edit(app, "Maud");
  await app.fill({ HP: "0" });
  await app.confirm("Save");
  await app.tab("Rules");
  await app.page.getByRole("button", { name: /^Grim/ }).click();
  await expect(consequences(app).first()).toContainText(/Maud dies/);
  await expect(consequences(app).filter({ hasText: "Dead at" })).toHaveText("Dead at: minus level → zero");
});

test("Edit shows its consequences, in view on a phone, and what it will save", async ({ app }) => {
  await app.page.setViewportSize({ width: 360, height: 740 });
  await app.start("Swords & Wizardry");
  await app.open("Maud");
  await edit(app, "Maud");
  await app.fill({ "Max HP": "30", Level: "" });
  await expect(app.field("HP")).toHaveValue("30");
  await expect(app.field("Level")).not.toHaveAttribute("placeholder", "1");
  await app.fill({ HP: "31" });
  await expect(app.dialog.getByRole("alert")).toBeInViewport();
  await app.fill({ HP: "-40" });
  await expect(consequences(app).first()).toContainText(/Maud dies/);
  await expect(consequences(app).first()).toBeInViewport();
  await app.fill({ HP: "22" });
  await app.confirm("Save");
  await expect(app.card("Maud")).toContainText("22 / 30");
});

test("a house rule's time is shown and typed as a time, and left empty it shows what stays", async ({ app }) => {
  const { page } = app;
  await app.start("Shadowitz");
  await app.tab("Rules");
  const time = app.field("Base time", page).last();
  await expect(time).toHaveValue("7 days");
  await time.fill("5");
  await expect(page.getByText("That is 5 minutes.")).toBeVisible();
  await time.fill("5d");
  await app.tap("Apply");
  await expect(time).toHaveValue("5 days");
  await time.fill("");
  await expect(time).toHaveAttribute("placeholder", "5 days");
  await time.fill("soon");
  await expect(page.getByRole("alert")).toContainText("“Base time” must be a time");
});

test("a cast's odds read a bonus however it is typed", async ({ app }) => {
  await app.start("Shadowitz");
  await app.tap("Box 2: wound Razor");
  await app.tap("Box 2: heal Razor");
  await app.dialog.getByText("More", { exact: true }).click();
  const odds = app.dialog.getByLabel("The odds of this roll");
  const plain = await odds.textContent();
  await app.fill({ Bonus: "-2" });
  await expect(odds).not.toHaveText(plain);
  const lowered = await odds.textContent();
  await app.fill({ Bonus: "−2" });
  await expect(odds).toHaveText(lowered);
});

test("a wait takes a later roll while an earlier one is left to the app", async ({ app }) => {
  await app.start("Swords & Wizardry");
  await app.tap("Damage Maud");
  await app.page.keyboard.type("21\n");
  await expect(app.dialog).toBeHidden();
  await app.tap("More for Maud");
  await app.choose("A temple's cure");
  await app.confirm("Give the order");
  await app.tap("Week");
  const rolls = app.dialog.getByRole("textbox", { name: /from a scroll/ });
  while ((await rolls.count()) < 2) await app.tap("Later rolls");
  await rolls.nth(1).fill("6");
  await expect(rolls.first()).toHaveValue("");
  const cures = app.dialog.getByLabel("Preview").getByText(/Maud gets/);
  await expect(cures.nth(1)).toContainText("[6]");
  await rolls.nth(1).fill("1");
  await expect(cures.nth(1)).toContainText("[1]");
});

test("paper has no secret on it unless the game master asks for their own sheet", async ({ app }) => {
  const { page } = app;
  await app.start("Swords & Wizardry");
  await app.tap("More for Maud");
  await app.choose("Hide from the players");
  await expect(app.card("Maud")).toContainText("Hidden");
  const printed = async () => {
    const text = await app.printed();
    expect(text).toContain("Aldric");
    await expect(page.locator(".players-sheet")).toBeEmpty();
    return text;
  };
  await page.evaluate(() => {
    window.print = () => {};
  });
  expect(await printed()).toMatch(/^(?!.*(Maud|Working out)).*Fit by/s);
  await app.tap("Print");
  await app.choose("The game master's");
  expect(await printed()).toContain("Maud");
  await app.tab("Journal");
  expect(await printed()).not.toContain("Maud");
  await page.keyboard.press("Control+p");
  await app.choose("The players'");
  expect(await printed()).not.toContain("Maud");
});

test("the page works where the browser keeps no site data, and breaks no security policy", async ({ app }) => {
  const { page } = app;
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
    addEventListener("securitypolicyviolation", ({ blockedURI }) => reportError(new Error(blockedURI)));
  });
  await page.reload();
  await app.start("Shadowitz");
  await app.tap("Light or dark");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect((await app.players()).card("Razor")).toBeVisible();
});

test("a new entry of a house rule's table opens with its first field in view", async ({ app }) => {
  const { page } = app;
  await page.setViewportSize({ width: 360, height: 740 });
  await app.start("Treat Wounds");
  await app.tab("Rules");
  const table = page.getByRole("group", { name: "Other healing", exact: true });
  await table.getByLabel("A new name for other healing").fill("Troll tonic");
  await table.getByRole("button", { name: "Add", exact: true }).last().click();
  const first = table.locator("details[open]").locator("input, select").first();
  await expect(first).toBeInViewport();
  const isOnTop = (input) => {
    const { x, y, width, height } = input.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === input;
  };
  await expect.poll(() => first.evaluate(isOnTop)).toBe(true);
});
