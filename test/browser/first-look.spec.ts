import { expect, test } from "./app.ts";

const PARTY = {
  ruleset: "old-school",
  seed: 1,
  characters: [
    { name: "Ox", maxHp: 30, hp: 24 },
    { name: "Pip", maxHp: 30 },
    { name: "Maud", class: "cleric", maxHp: 9, spells: { "cure-light-wounds": 1 } },
  ],
};

/** In the page: questions of the kinds in `held` do not reach their worker until they are let go. */
function holdQuestions() {
  const held = new Map([["plan", []]]);
  globalThis.hold = (kind) => held.set(kind, []);
  globalThis.letGo = (kind) => {
    for (const send of held.get(kind)) send();
    held.delete(kind);
  };
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (question, ...rest) {
    const send = () => postMessage.call(this, question, ...rest);
    if (held.has(question.kind)) held.get(question.kind).push(send);
    else send();
  };
}

async function opened(app) {
  const { page } = app;
  await page.setViewportSize({ width: 390, height: 844 });
  await page.evaluate(holdQuestions);
  const file = { name: "party.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(PARTY)) };
  await page.locator("input[type=file]").first().setInputFiles(file);
  const advice = page.locator(".advice");
  return {
    advice,
    move: advice.locator(".next b:not([inert])"),
    mark: advice.getByText("A first look"),
    promise: advice.locator(".promise:not([inert])"),
    doIt: advice.getByRole("button", { name: "Do it" }),
    hold: (kind) => page.evaluate((kind) => hold(kind), kind),
    letGo: (kind) => page.evaluate((kind) => letGo(kind), kind),
    async hurt(name, amount) {
      await app.tap(`Damage ${name}`);
      await app.fill({ "Any amount": amount });
      await page.keyboard.press("Enter");
      await expect(app.dialog).toBeHidden();
    },
  };
}

test("a first look can be acted on before there is a plan", async ({ app }) => {
  const { move, mark, promise, doIt } = await opened(app);
  await expect(move).toHaveText("Maud casts cure light wounds on Ox.");
  await expect(mark).toBeVisible();
  await expect(promise).toHaveCount(0);
  await doIt.click();
  await app.confirm("Roll and do it");
  await expect(app.page.getByRole("button", { name: /^Undo: .*Ox/ })).toBeEnabled();
  await expect(move).not.toContainText("casts");
});

test("the plan takes a first look's place, after two quick actions and after an undo", async ({ app }) => {
  const { advice, move, mark, promise, doIt, hold, letGo, hurt } = await opened(app);
  const placesOfButtons = () =>
    advice
      .getByRole("button")
      .evaluateAll((all) => all.map((one) => Math.round(one.getBoundingClientRect().top + scrollY)));
  const isRefined = async (patient) => {
    await expect(move).toContainText(`on ${patient}`);
    await expect(mark).toBeVisible();
    await expect(doIt).toBeEnabled();
    await expect(promise).toHaveCount(0);
    expect(await advice.locator(".agenda:not([inert] *)").count()).toBe(0);
    const before = await placesOfButtons();
    await letGo("plan");
    await expect(promise).toContainText("the party is fit in");
    await expect(mark).toHaveCount(0);
    await expect(move).toContainText(`on ${patient}`);
    expect(await placesOfButtons()).toEqual(before);
    await hold("plan");
    return promise.textContent();
  };
  const first = await isRefined("Ox");

  // The look at the first action is still out when the second is made.
  await hold("firstLook");
  await hurt("Ox", "1");
  await hurt("Pip", "25");
  await expect(move).toHaveCount(0);
  await expect(doIt).toBeDisabled();
  await expect(advice.locator(".promise")).toHaveCSS("color", "rgba(0, 0, 0, 0)");
  await letGo("firstLook");
  expect(await isRefined("Pip")).not.toBe(first);

  await app.page.getByRole("button", { name: /^Undo/ }).click();
  await isRefined("Ox");
});
