import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { appOn, expect, test } from "./app.ts";
import { check } from "./looks.ts";

const SLOW = `title: Slow
character:
  hp: { type: pool, label: hit points }
fit: hp = maxHp
rules:
  - name: Rest
    every: night
    do: hp += 1
sample:
  - { name: Ada, maxHp: 10, hp: 4 }
`;

const textOf = ({ page }) => page.getByRole("textbox", { name: "The rules" });
const verdictOf = ({ page }) => page.locator("main").getByRole("status");
const linkTo = (text) => `#rules/link/${deflateSync(text).toString("base64url")}`;
const draftsOf = ({ page }) => page.getByRole("link", { name: /Last changed/ });

async function open({ page }, text, name = "ours.yaml") {
  await page.getByLabel("Open a copy").setInputFiles({ name, mimeType: "", buffer: Buffer.from(text) });
}

async function playSample(app) {
  await app.tap("Play");
  await app.confirm("Try a sample party");
  await expect(app.page.getByRole("link", { name: "Odds", exact: true })).toBeVisible();
}

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("the gallery and the parser are fetched when they are opened, and a game is one tap more", async ({ app }) => {
    const { page } = app;
    const scripts = [];
    page.on("request", (asked) => asked.url().endsWith(".js") && scripts.push(asked.url()));
    const fetched = async () => {
      const all = (await Promise.all(scripts.map(async (url) => (await page.request.get(url)).text()))).join();
      return ["Brother Aldous", "duplicated mapping key"].map((words) => all.includes(words));
    };
    await Promise.all([page.waitForResponse(/assets\/later.*\.js/), page.reload()]);
    expect(await fetched()).toEqual([false, false]);
    await page.getByRole("link", { name: /^Your own rules/ }).click();
    await app.start("Plain hit points");
    expect(await fetched()).toEqual([true, true]);
    await expect(app.card("Tamsin")).toContainText("5 / 17 hit points");
  });
});

test("the patient follows the text, and a mistake is shown at its line", async ({ app }) => {
  const { page } = app;
  await open(app, SLOW.replaceAll("\n", "\r\n"));
  await expect(app.card("Ada")).toContainText("Fit by Day 7");
  await textOf(app).fill(SLOW.replace("hp += 1", "hp += 3"));
  await expect(app.card("Ada")).toContainText("Fit by Day 3");
  await expect(page.getByText("Hit points 4 → 10")).toBeVisible();

  await textOf(app).fill(SLOW.replace("hp += 1", "hp += maxHpp"));
  await expect(verdictOf(app)).toContainText(/^Line 8.*maxHpp.*maxHp\b/);
  await expect(app.card("Ada")).toContainText("Fit by Day 3");
  await expect(page.getByRole("button", { name: "Play" })).toBeDisabled();
  await app.tap("Line 8");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("\nwhen: rested");
  await expect(textOf(app)).toHaveValue(SLOW.replace("hp += 1", "hp += maxHp\n    when: rested"));
  await expect(verdictOf(app)).toHaveText("Ada: Fit by dawn.");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(textOf(app)).not.toBeFocused();
});

test("a draft outlasts a reload, another tab, another game and a link", async ({ app, context, server }) => {
  const { page } = app;
  await page.goto(`${server.url}#rules`);
  await app.tab("Edit Plain hit points");
  await textOf(app).fill(SLOW);
  await page.reload();
  await expect(textOf(app)).toHaveValue(SLOW);
  const other = appOn(await context.newPage());
  await other.page.goto(page.url());
  const slower = SLOW.replace("Slow", "Slower");
  await textOf(other).fill(slower);
  await expect(textOf(app)).toHaveValue(slower);

  await other.page.goto(server.url + linkTo(SLOW));
  await expect(textOf(other)).toHaveValue(SLOW);
  await other.page.close();
  await page.goBack();
  await app.tab("Edit Plain hit points");
  await expect(textOf(app)).toHaveValue(readFileSync("rules/hit-points.yaml", "utf8"));
  await app.tab("Gallery");
  await draftsOf(app).click();
  await expect(textOf(app)).toHaveValue(slower);
  await app.tab("All campaigns");
  await expect(page.getByText("Start a game")).toBeVisible();
  await expect(page.getByText("Your campaigns")).toBeHidden();
});

test.describe(() => {
  test.use({ words: ["--lan"] });

  test("rules are shared as a file, and as a link that holds no secret", async ({ app, server }) => {
    await open(app, SLOW);
    await app.tap("Share");
    expect(readFileSync(await app.download(() => app.tap("Save as a file")), "utf8")).toBe(SLOW);
    const link = new URL(await app.field("The link to the rules").inputValue());
    expect(link.pathname).not.toContain("/gm/");
    await app.page.goto(server.url + link.hash);
    await expect(textOf(app)).toHaveValue(SLOW);
    await app.page.goto(server.url + link.hash.slice(0, -6));
    await expect(app.page.getByRole("alert")).toContainText("cut short");
    await app.page.goto(server.url + linkTo("#".repeat(30_000_000)));
    await expect(app.page.getByRole("alert")).toContainText("more than a rules file may");
  });
});

test("markup in a file stays text, and a file that loops is refused", async ({ app, server }) => {
  const { page } = app;
  const markup = "<img src=x onerror=alert(1)>";
  const marked = SLOW.replace(/Slow|Rest|Ada|hit points/g, `"${markup}"`);
  await page.goto(server.url + linkTo(marked));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(markup);
  await expect(app.card(markup)).toContainText(`4 / 10 ${markup}`);
  await textOf(app).fill(marked.replace("rules:", "rules:\n  - { name: Again, changed: hp, do: hp = 9 - hp }"));
  await expect(verdictOf(app)).toContainText("without end");
  await textOf(app).fill(marked);
  await playSample(app);
  await expect(app.card(markup)).toContainText(`4 / 10 ${markup}`);
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test("a campaign's rules change after a preview, as one undo", async ({ app }) => {
  const { page } = app;
  await open(app, SLOW);
  await playSample(app);
  await app.tab("Rules");
  await app.tab("Edit or share the rules");
  const edited = SLOW.replace("hp += 1", "hp += 2").replace("fit:", "  grit: 3\nfit:");
  await textOf(app).fill(edited);
  await app.tap("Apply…");
  await expect(app.dialog).toContainText(/Ada.*grit 3/);
  await expect(app.dialog.getByRole("cell")).toHaveText(["", "Fit by Day 7.", "Fit by Day 4."]);
  await app.confirm("Apply");
  await expect(page.getByRole("button", { name: "Apply…" })).toBeDisabled();
  await app.tab("Party");
  await expect(app.card("Ada")).toContainText(/Grit 3.*Fit by Day 4/);
  await page.getByRole("button", { name: /^Undo/ }).click();
  await expect(app.card("Ada")).toContainText("Fit by Day 7");
  await page.goBack();
  await expect(textOf(app)).toHaveValue(edited);
});

test("hit locations are added, struck with real dice and edited @server", async ({ app, server }) => {
  await app.page.goto(`${server.url}#rules`);
  await app.start("Hit locations", "Limbs");
  await app.addOne();
  const part = (name) => app.dialog.getByRole("group", { name, exact: true });
  await app.fill({ Name: "Ox" });
  await part("left leg").getByLabel(/^Max/).fill("9");
  await check(app.page, "hit locations form");
  await app.confirm("Add");
  await app.tap("Damage Ox");
  await check(app.page, "hit locations damage");
  await app.tap("2");
  await app.roll(/1d8/, "8");
  await app.confirm("Deal it");
  await expect(app.card("Ox")).toContainText("left leg 7/9");
  // A limb's points are not the character's, so a bare number is a blow.
  await app.tap("Enter harm");
  await app.fill({ Ox: "3" });
  await expect(app.dialog).toContainText("left leg 7/9, and then a roll");
});

test("the gallery and the editor are accessible @server", async ({ app, server }) => {
  const { page } = app;
  await page.goto(`${server.url}#rules/gallery/daily-roll`);
  await expect(app.card("Kestrel")).toBeVisible();
  await check(page, "editor");
  await textOf(app).fill(SLOW.replace("fit:", "fitt:"));
  await expect(verdictOf(app)).toContainText("Line 4");
  await app.tap("Patient, as before");
  await check(page, "editor with a mistake");
  await app.tap("Reference");
  await page.locator(".reference details").evaluateAll((all) => all.map((one) => one.toggleAttribute("open")));
  await check(page, "reference");
  await app.tap("Share");
  await check(page, "share");
  await app.tap("Close");
  await app.tab("Gallery");
  await check(page, "gallery");
});

test("a rule that cannot be worked out in play is named, and the party stays on show", async ({ app }) => {
  const { page } = app;
  const odd = SLOW.replace("fit:", "  share: 1\nfit:").replace("hp += 1", "hp += 1 / share");
  await open(app, odd.replace("sample:", "damage: hp -= amount; share = 0\nsample:"));
  await playSample(app);
  await app.tap("Damage Ada");
  await app.tap("1");
  await expect(app.card("Ada")).toContainText("3 / 10");
  await page.reload();
  await expect(app.card("Ada")).toContainText("Rest cannot be worked out for Ada: it divides by 0.");
  await app.tap("Until dawn");
  await expect(page.getByRole("alert").filter({ hasText: "divides by 0" }).first()).toBeVisible();
  await expect(app.card("Ada")).toContainText("3 / 10");
});
